"""The art of tiles that match: areas along their edges, and paths between their ports."""
