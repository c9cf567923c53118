"""Answers `help` and `rules`, and lets moderators change settings and replies."""
