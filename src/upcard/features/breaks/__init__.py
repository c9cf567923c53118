"""Runs a stream's break: one game, round after round, for the whole chat."""
