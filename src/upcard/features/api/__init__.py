"""Lets other programs read balances, run commands and follow results."""
