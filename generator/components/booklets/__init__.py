"""Rules booklets, from their text to their pages."""
