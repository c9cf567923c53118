"""Exact blackjack odds. Cards are values here: 1 (ace) to 10.

Every function is pure and safe to call from threads: cached arrays are never written again.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from upcard.games.blackjack.odds.decision import move_values
    from upcard.games.blackjack.odds.edge import house_edge
    from upcard.games.blackjack.odds.shoe import ImpossibleHand
else:

    def __getattr__(name: str) -> Any:
        """Imported when first used, as NumPy is slow to load."""
        if name not in __all__:
            raise AttributeError(name)
        module = {"move_values": "decision", "house_edge": "edge"}.get(name, "shoe")
        return globals().setdefault(name, getattr(import_module(f".{module}", __name__), name))


__all__ = ["ImpossibleHand", "house_edge", "move_values"]
