"""Marked-up text: shaped, broken into lines and fitted to a box."""
