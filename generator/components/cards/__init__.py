"""Pieces that are made from rows and a template: cards, tokens, tiles and mats."""
