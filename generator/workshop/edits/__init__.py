"""The edits that the page may ask for. Each becomes one undoable change to one file."""
