"""Landyland's pieces and diagrams."""
