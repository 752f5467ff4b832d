"""Private. The games, and the only code that knows one by name."""
