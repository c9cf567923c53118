"""Bets with the points of another bot."""
