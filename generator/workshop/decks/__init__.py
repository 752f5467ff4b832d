"""A deck as a whole: its cut, its tiles, the set that it generates, and its make-up."""
