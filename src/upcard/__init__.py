"""Blackjack and SET for chat. Every module here is internal and may change."""
