"""Plays one round of blackjack by the rules, with no clock and no chat."""
