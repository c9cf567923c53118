"""Makes one player's receipt for a crowd's hand, and deals it again for the offline check."""

from collections import deque
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from upcard.engine import PastRound
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.crowd.round import Choices, CrowdRound, FinishedHand, Tally, crowd_rules
from upcard.games.blackjack.crowd.shuffle_inputs import InputTree, root_from
from upcard.games.blackjack.history import read_record
from upcard.games.blackjack.rules.options import Rules
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Seat
from upcard.games.blackjack.rules.shoe import input_hash

MOST_STEPS = 20  # a hand reaches 21 by then


class CrowdPart(Struct):
    """Holds what a crowd's receipt has besides a private hand's, under the key `crowd`."""

    players: Annotated[int, Meta(ge=1)]
    place: Annotated[int, Meta(ge=0)]
    proof: Annotated[list[str | None], Meta(max_length=32)]
    inputs: str
    cards: list[str]
    steps: Annotated[list[Tally], Meta(max_length=MOST_STEPS)]


@lru_cache(maxsize=4)
def _tree(data: str) -> InputTree:
    record = read_record(data)
    assert isinstance(record, CrowdRecord)
    return InputTree((seat.stake, seat.input_hash) for seat in record.seats)


def crowd_part(past: PastRound, record: CrowdRecord, place: int) -> dict[str, Any]:
    tree = _tree(past.data)
    return _part(record.hand, len(record.seats), place, tree.proof(place), tree.root)


def _part(
    hand: FinishedHand, players: int, place: int, proof: list[str | None], inputs: str
) -> dict[str, Any]:
    part: dict[str, Any] = to_builtins(
        CrowdPart(players, place, proof, inputs, hand.cards, hand.steps)
    )
    return part


def replay(
    rules: Rules, seed: str, claimed: CrowdPart, seat: Seat, choices: Choices
) -> tuple[Round, dict[str, Any]]:
    """Plays the player's round again, and returns it with the true `crowd`. Raises ValueError."""
    players, place, proof = claimed.players, claimed.place, claimed.proof
    inputs = root_from(players, place, seat.bet, input_hash(seat.input), proof)
    if inputs != claimed.inputs or place >= players:
        raise ValueError("crowd.inputs does not follow from this seat's stake, input and proof")
    round = CrowdRound.deal(crowd_rules(rules), seed, players, inputs, deque())
    for number, step in enumerate(claimed.steps):
        answers = {move: count for move, count in step.answers.items() if count > 0}
        if round.over or not answers.keys() <= {*round.options()}:
            raise ValueError(f"crowd.steps.{number} is not legal with the cards so dealt")
        tally = round.steps[-1]
        tally.answers, tally.called_off = answers, step.called_off
        if not 0 <= tally.called_off <= tally.silent:
            raise ValueError(f"crowd.steps.{number} has more answers than players")
        round.end_step(deque())
    if not round.over:
        raise ValueError("crowd.steps do not finish the hand so dealt")
    hand = round.finished()
    _check_was_counted(choices, hand)
    private = hand.as_private(choices, seat.bet, seat.player)
    private.seats[0].input = seat.input
    return private, _part(hand, players, place, proof, inputs)


def _check_was_counted(choices: Choices, hand: FinishedHand) -> None:
    moves, still_in = choices.moves, True
    for number, move in enumerate(moves):
        if not (still_in and number < len(hand.steps) and hand.steps[number].answers.get(move)):
            raise ValueError(f"moves.{number} ({move}) is not among the crowd's answers")
        still_in = move == "hit"
    if still_in and len(moves) < len(hand.steps):
        step = hand.steps[len(moves)]
        if not (step.called_off if choices.called_off else step.silent - step.called_off):
            raise ValueError(f"moves.{len(moves)} is not among the crowd's silences")
