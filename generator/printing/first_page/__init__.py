"""A job's first page: what to print, on what, how to put it together, and what to count."""
