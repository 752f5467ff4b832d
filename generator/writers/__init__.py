"""Private. Drawings to files. Only here are reportlab's canvas and svgwrite used."""
