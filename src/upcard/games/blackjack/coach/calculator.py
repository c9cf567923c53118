"""Works out odds away from a table, for `upcard odds`. Bad input raises ValueError."""

import re
from collections.abc import Mapping

from upcard.engine.platforms import LOCAL
from upcard.engine.settings import BadSetting, Schema
from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.lone_hand import legal_moves
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.text.voice import Voice

__all__ = ["house_edge", "rules_from", "values_of"]


def rules_from(changes: Mapping[str, str]) -> Rules:
    schema = Schema([BlackjackSettings], ())
    try:
        stored = schema.change(LOCAL, "{}", changes)
    except BadSetting as bad:
        raise ValueError(f"--set: {Voice().say(bad.problem)}") from None
    return schema.load(LOCAL, stored).of(BlackjackSettings).rules


def values_of(rules: Rules, hand_text: str, upcard_text: str) -> dict[Move, float]:
    """Returns the expected win of each legal move, best first."""
    held, up = _read(hand_text), _read(upcard_text)
    if len(held) < 2 or len(up) != 1:
        raise ValueError("Give two or more cards with --hand, and one with --upcard.")
    if (points := cards.total(held).points) >= 21:
        raise ValueError(f"That hand totals {points}, so it has no move to make.")

    legal = legal_moves(rules, held)
    values = move_values(rules, list(map(cards.value, held)), cards.value(up[0]), legal)
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def _read(text: str) -> list[cards.Card]:
    """Reads cards typed as ranks, with or without suits, which make no difference."""
    words = re.findall(r"[^\s,;+-]+", text.upper().replace("10", "T"))
    return cards.read_cards(" ".join(w + "S" if w in set(cards.RANKS) else w for w in words))
