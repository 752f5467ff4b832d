"""Designing a card by hand: what the page shows of a template, and its edits as changes to the template's text."""
