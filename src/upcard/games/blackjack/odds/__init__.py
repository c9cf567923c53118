"""Exact blackjack odds. Cards are values here: 1 (ace) to 10.

Every function is pure and safe to call from threads: cached arrays are never written again.
"""

from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.odds.shoe import ImpossibleHand

__all__ = ["ImpossibleHand", "house_edge", "move_values"]
