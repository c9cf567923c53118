"""Joins places into one community, and accounts into one player."""
