"""Runs private, quick and hosted tables: their seats, bets, clocks and commands."""
