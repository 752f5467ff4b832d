"""Users' picture files, made ready to print: at their printed size, in sRGB, and with no metadata."""
