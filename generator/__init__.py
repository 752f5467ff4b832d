"""Tilepress: print-and-play sheets, deck checks and test games from one definition."""

__version__ = "1.0.0"
