"""Private. A game in the browser: the workshop, which edits, tests, plays and prints it, and the read-only preview."""
