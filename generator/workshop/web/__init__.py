"""The local server, and what it sends: JSON, problems and pictures."""
