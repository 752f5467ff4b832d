"""Played games as web pages: reports, comparisons and replays."""
