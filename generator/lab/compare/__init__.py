"""Variants played side by side on the same seeds."""
