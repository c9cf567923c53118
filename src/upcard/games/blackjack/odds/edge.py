"""Works out the house edge: the best move's value, averaged over every deal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product

from msgspec.structs import replace

from upcard.games.blackjack.odds.decision import move_values_from
from upcard.games.blackjack.odds.shoe import ACE, TEN, VALUES, Shoe, fresh_shoe
from upcard.games.blackjack.rules.options import Move, Rules


def house_edge(rules: Rules) -> float:
    """Returns the expected loss per round under best play, in percent of the initial bet.

    Insurance is never taken. A negative edge favours the player.
    """
    # What cannot change the edge gets one fixed value, so that such rules share a cache entry.
    may_double_split = rules.double_after_split and rules.allow_double and rules.max_hands > 1
    same_edge = replace(
        rules, allow_insurance=False, turn_order="seats", double_after_split=may_double_split
    )
    return house_edge_from(fresh_shoe(rules.decks), same_edge)


@lru_cache(maxsize=1024)
def house_edge_from(shoe: Shoe, rules: Rules) -> float:
    """Returns `house_edge` for any shoe that a round cannot exhaust."""
    win = 0.0
    for upcard, hand in product(VALUES, combinations_with_replacement(VALUES, 2)):
        orders = 1 if hand[0] == hand[1] else 2
        dealt = orders * _chance(shoe, (upcard, *hand))
        dealer_natural = 0.0
        if upcard in (ACE, TEN):
            dealer_natural = orders * _chance(shoe, (upcard, *hand, ACE + TEN - upcard))
        if hand != (ACE, TEN):
            win -= dealer_natural
        if dealt > dealer_natural:
            values = move_values_from(shoe, rules, hand, upcard, list(_first_moves(rules, hand)))
            win += (dealt - dealer_natural) * max(values.values())
    return -100 * win


def _chance(shoe: Shoe, cards: tuple[int, ...]) -> float:
    chance = 1.0
    for place, card in enumerate(cards):
        chance *= max(shoe[card - 1] - cards[:place].count(card), 0) / (sum(shoe) - place)
    return chance


def _first_moves(rules: Rules, hand: tuple[int, int]) -> Iterator[Move]:
    yield "stand"
    if hand == (ACE, TEN):
        return
    yield "hit"
    if rules.allow_double:
        yield "double"
    if rules.allow_surrender:
        yield "surrender"
    if rules.max_hands > 1 and hand[0] == hand[1]:
        yield "split"
