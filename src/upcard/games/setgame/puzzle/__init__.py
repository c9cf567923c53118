"""Runs the daily puzzle, in which each player looks for six sets among twelve cards."""
