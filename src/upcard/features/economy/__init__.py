"""Shows balances, and handles gifts and a moderator's adjustments."""
