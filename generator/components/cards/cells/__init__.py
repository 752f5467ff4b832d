"""Rows laid out as small pieces within a larger one: tracks, maps, tables and score sheets."""
