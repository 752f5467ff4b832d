"""Trial layings of tiles that match, for `simulate` and `compare`."""
