"""Dice: their faces, their nets, and a picture of them folded."""
