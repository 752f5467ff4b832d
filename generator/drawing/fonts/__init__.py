"""Loading fonts, and shaping characters into glyphs."""
