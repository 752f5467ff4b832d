"""Played games as web pages: findings, charts and replays."""
