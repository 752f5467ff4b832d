"""Private. The live preview: a local page that follows a definition as it is edited."""
