"""Private. From a definition to print files, and from a built PDF back to its counts."""
