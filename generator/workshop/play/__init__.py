"""A game that is being played in the browser: its turns, its pictures and its saved files."""
