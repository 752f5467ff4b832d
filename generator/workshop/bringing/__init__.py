"""Spreadsheets, pictures and pasted rows that the user brings, and the columns of a deck's table."""
