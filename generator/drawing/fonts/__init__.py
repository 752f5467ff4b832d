"""Loading fonts, the glyphs that they give, and making fonts to embed."""
