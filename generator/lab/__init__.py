"""Private. The work behind `simulate`, `referee`, `compare` and `tune`, and the pages that they write."""
