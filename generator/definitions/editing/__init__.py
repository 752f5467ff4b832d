"""Changing a user's file as text, so that all but the change stays as they wrote it."""
