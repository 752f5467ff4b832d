"""Private. YAML and spreadsheets to frozen, typed values that know their file and line."""
