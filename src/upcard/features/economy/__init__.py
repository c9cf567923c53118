"""Balances, gifts and a moderator's adjustments."""
