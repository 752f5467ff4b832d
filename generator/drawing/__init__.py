"""Private. Shapes, colours, fonts and fitted text, in mm with y downward, for no device in particular."""
