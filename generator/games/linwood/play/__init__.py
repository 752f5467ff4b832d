"""Linwood in play: its rules, its bots, and what it adds to reports."""
