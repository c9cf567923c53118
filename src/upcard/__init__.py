"""Blackjack and SET for chat. Every module here is internal and may change."""

# The build reads it from here. The Windows launcher runs upcard without installing it.
__version__ = "0.3.0"
