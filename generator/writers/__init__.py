"""Private. Drawings to files. Only here are reportlab and svgwrite used."""
