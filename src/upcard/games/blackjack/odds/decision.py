"""Works out the value of each move on one hand."""

from collections.abc import Collection, Sequence

from upcard.games.blackjack.odds.dealer import Dealer
from upcard.games.blackjack.odds.hands import all_hands
from upcard.games.blackjack.odds.play import paybacks
from upcard.games.blackjack.odds.shoe import ACE, TEN, Shoe, fresh_shoe, without
from upcard.games.blackjack.odds.split import split_win
from upcard.games.blackjack.rules.options import NATURAL_PAYS, Move, Rules


def move_values(
    rules: Rules,
    hand: Sequence[int],
    upcard: int,
    moves: Collection[Move],
    hands_held: int = 1,
) -> dict[Move, float]:
    """Returns each move's expected win per unit of initial bet, given no dealer natural.

    Only the hand and the up card are out of the shoe. The caller passes legal moves only, and in
    `hands_held` the number of hands that the seat has now. `insure` and `decline` come before the
    peek, and value the side bet alone. Raises `ImpossibleHand` if the shoe cannot hold the cards.
    """
    return move_values_from(fresh_shoe(rules.decks), rules, hand, upcard, moves, hands_held)


def move_values_from(
    shoe: Shoe,
    rules: Rules,
    hand: Sequence[int],
    upcard: int,
    moves: Collection[Move],
    hands_held: int = 1,
) -> dict[Move, float]:
    """Returns `move_values` for any shoe, counted before the deal, that a round cannot exhaust."""
    unseen = without(shoe, [*hand, upcard])
    shoe = without(shoe, [upcard])
    dealer = Dealer(upcard, rules.dealer_hits_soft_17)
    row = all_hands().row(hand)

    def value(move: Move) -> float:
        match move:
            case "surrender":
                return -0.5
            case "decline":
                return 0.0
            case "insure":
                tens = unseen[TEN - 1] / sum(unseen)
                return 0.5 * (2 * tens - (1 - tens))
            case "stand" if hands_held == 1 and sorted(hand) == [ACE, TEN]:
                return float(NATURAL_PAYS[rules.blackjack_payout])
            case "stand" | "hit" | "double":
                play = paybacks(shoe, dealer, max(hand))
                payback = {"stand": play.stand, "hit": play.hit, "double": play.double}[move]
                return float(payback[row] / play.no_natural[row]) - 1
            case "split":
                win = _split_win(shoe, dealer, rules, hand, hands_held)
                return win / float(paybacks(shoe, dealer, max(hand)).no_natural[row])
        raise ValueError(f"{move!r} is not a move")

    return {move: value(move) for move in moves}


def _split_win(
    shoe: Shoe, dealer: Dealer, rules: Rules, hand: Sequence[int], hands_held: int
) -> float:
    if len(hand) != 2 or hand[0] != hand[1]:
        raise ValueError("Only two cards of equal value can be split")
    splits_left = rules.max_hands - hands_held
    if splits_left < 1:
        raise ValueError(f"No split is left with {hands_held} of {rules.max_hands} hands held")
    may_double = rules.allow_double and rules.double_after_split
    return split_win(shoe, dealer, hand[0], splits_left + 1, may_double)
