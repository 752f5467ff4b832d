"""Printing part of a game: chosen pieces, changed pieces, or an expansion."""
