"""Linwood's pieces and diagrams."""
