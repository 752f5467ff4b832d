"""Any table to rows that know their file and line."""
