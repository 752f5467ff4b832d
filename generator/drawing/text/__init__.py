"""Marked-up text, broken into lines and fitted to a box."""
