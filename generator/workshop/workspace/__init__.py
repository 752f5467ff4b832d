"""The open game's files: reading them as they change, and writing edits to them with undo."""
