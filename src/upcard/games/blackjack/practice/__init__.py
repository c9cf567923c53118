"""Teaches blackjack: the strategy chart, drills, Coach me, the trend and Hi-Lo counting."""
