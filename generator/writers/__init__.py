"""Drawings to files: PDF, SVG, PNG and cutters' paths."""
