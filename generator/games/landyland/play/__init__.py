"""Landyland's rules, bots and figures."""

from generator.games.landyland.play.rules import LandylandRules

__all__ = ["LandylandRules"]
