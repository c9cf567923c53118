"""Runs the computer rival, which has no player id and so is never stored as a player."""
