"""Linwood's rules, bots and figures."""

from generator.games.linwood.play.rules import LinwoodRules

__all__ = ["LinwoodRules"]
