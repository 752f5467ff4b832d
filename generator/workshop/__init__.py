"""Private. The page in the browser that edits, tests, plays and prints a game. `preview` is that page, read-only."""
