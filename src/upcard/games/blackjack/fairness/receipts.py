"""Makes a round's receipt, and checks one offline by dealing and playing it again."""

import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert

from upcard.engine import Context, File, PastRound, Receipt, Reply, Result, Step
from upcard.games.blackjack.crowd import receipts as crowd_receipts
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.crowd.round import Choices
from upcard.games.blackjack.fairness import commitments, links
from upcard.games.blackjack.history import read_record
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.record import RoundRecord, record_of
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import How, Seat
from upcard.games.blackjack.rules.shoe import digest_of, input_hash, seed_hash
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables.table import HOSTED_SEATS
from upcard.games.blackjack.view.receipt_page import receipt_screen
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import say

DIGEST_LENGTH = 20
NO_INPUT = "No player sent input after the seed's hash was shown, so none counts in this shuffle."
NO_OWN_INPUT = "This player sent no input after the seed's hash was shown, so theirs is left out."


class BadReceipt(Exception):
    """Is raised for a receipt that fails its check. Its text is the reason."""


def _holders(record: RoundRecord, results: Sequence[Result], own: int) -> list[dict[str, Any]]:
    """Returns what a receipt says of who held each seat. Format 3 names only its own player."""
    named = [{"id": result.player, "input": result.trace} for result in results]
    if record.input_hashes is None:
        return named
    return [
        (named[place] if place == own else {}) | {"input_hash": hashed}
        for place, hashed in enumerate(record.input_hashes)
    ]


def _content(
    record: RoundRecord, holders: Sequence[dict[str, Any]], crowd: dict[str, Any] | None
) -> dict[str, Any]:
    """Builds a receipt's content.

    With `crowd`, the record is one player's part in a crowd's hand.
    """
    assert record.seed
    content = {
        "receipt": 2 if crowd else record.format,
        "seed": record.seed,
        "seed_hash": seed_hash(record.seed),
        "rules": record.rules.to_dict(),
        "seats": [
            holder | seat.to_dict(without="bets")
            for holder, seat in zip(holders, record.seats, strict=True)
        ],
        "moves": [{"seat": m.seat, "move": m.move, "how": m.how} for m in record.decisions],
        "dealer": record.dealer,
    }
    if crowd:
        content["crowd"] = crowd
    if not any(holder.get("input") or holder.get("input_hash") for holder in holders):
        content["note"] = NO_OWN_INPUT if crowd else NO_INPUT
    return content | {"digest": digest_of(content)[:DIGEST_LENGTH]}


def receipt_of(past: PastRound, place: int = 0) -> Receipt | None:
    """Returns the receipt; None for stacked cards, or if it would name a forgotten player."""
    record, results, crowd = read_record(past.data), past.results, None
    if not 0 <= place < len(results):
        return None
    if isinstance(record, CrowdRecord):
        crowd = crowd_receipts.crowd_part(past, record, place)
        record, results = record.own_round(place), [results[place]]
    holders = _holders(record, results, place)
    if record.seed is None or any(holder.get("id", "") is None for holder in holders):
        return None
    content = _content(record, holders, crowd)
    return Receipt(content["digest"], json.dumps(content, indent=1, ensure_ascii=False))


def verify(context: Context, _: str) -> Step:
    """Replies with the receipt of the asker's last round, and the hash for their next."""
    owner, step = _next_seed_owner(context), Step()
    next_hash = commitments.show(step, context, owner, commitments.current(context, owner))
    upcoming = say("nextHash", hash=next_hash)

    past = context.lookup.last_round()
    receipt = receipt_of(past, past.position) if past else None
    if past is None or receipt is None:
        reason = say("receipt.none" if past else "receipt.noRound")
        phrase = say("noReceipt", reason=reason, next=upcoming, hash=next_hash)
        step.replies.append(Reply(phrase, receipt_screen(phrase, None, next_hash), personal=True))
        return step
    in_public = context.platform.queues_replies
    link = links.link_or_seed(context.public_url, past, receipt) if in_public else ""
    # A link holds the digest already.
    is_link = link and isinstance(link, str)
    proof = link if is_link else say("receipt.digest", digest=receipt.digest, link=link)
    phrase = say(
        "verify", proof=proof, next=upcoming, digest=receipt.digest, link=link, hash=next_hash
    )
    screen = receipt_screen(phrase, receipt, next_hash, past.results[past.position].player)
    file = File("receipt.json", receipt.json)
    step.replies.append(Reply(phrase, screen, personal=True, file=file))
    return step


def _next_seed_owner(context: Context) -> str:
    clicked = context.lookup.table(context.click.table) if context.click else None
    if table := clicked or context.lookup.own_table():
        return commitments.SHARED if table.slot() else context.actor
    shared = context.settings.of(BlackjackSettings).max_players > 1
    return commitments.SHARED if shared else context.actor


class _Rules(Rules):
    decks: Annotated[int, Meta(ge=1, le=8)] = 6


class _Seat(Struct):
    stake: Annotated[int, Meta(ge=0, le=MAX_CHIPS)]
    id: str = ""
    input: str | None = None
    input_hash: Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?\Z")] = ""


class _Move(Struct):
    seat: Annotated[int, Meta(ge=0)]
    move: Move
    how: How


class _Inputs(Struct):
    """Holds the part of a receipt from which all the rest follows."""

    receipt: Literal[1, 2, 3]
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    rules: _Rules
    seats: Annotated[list[_Seat], Meta(min_length=1, max_length=HOSTED_SEATS)]
    moves: Annotated[list[_Move], Meta(max_length=1000)]
    crowd: crowd_receipts.CrowdPart | None = None

    @property
    def own(self) -> int:
        """Returns the place of the one seat that a receipt of format 3 names."""
        return next((place for place, seat in enumerate(self.seats) if seat.id), 0)


def check(claimed: Any) -> None:
    """Raises BadReceipt unless every value is what dealing the round again gives."""
    try:
        inputs = convert(claimed, _Inputs)
    except ValidationError as error:
        fault, _, path = str(error).partition(" - at `$")
        where = ".".join(re.findall(r"\w+", path)) or "the file"
        raise BadReceipt(f"{where} cannot be read as part of a receipt: {fault}") from None
    if claimed.get("seed_hash") != seed_hash(inputs.seed):
        raise BadReceipt("seed_hash is not the hash of the seed")
    round, crowd = _replay_crowd(inputs, inputs.crowd) if inputs.crowd else (_replay(inputs), None)
    record = record_of(round)
    assert isinstance(record.data, RoundRecord)
    record.data.seed = inputs.seed
    holders = _holders(record.data, record.results, inputs.own)
    for reason in _differences("", claimed, _content(record.data, holders, crowd)):
        raise BadReceipt(reason)


def _replay_crowd(inputs: _Inputs, crowd: crowd_receipts.CrowdPart) -> tuple[Round, dict[str, Any]]:
    own, rules = inputs.seats[0], Rules(**inputs.rules.to_dict())
    seat = Seat(player=own.id, bet=own.stake, input=own.input)
    choices = Choices(
        moves=tuple(made.move for made in inputs.moves if made.how == "chosen"),
        called_off=any(made.how == "calledOff" for made in inputs.moves),
    )
    try:
        return crowd_receipts.replay(rules, inputs.seed, crowd, seat, choices)
    except ValueError as error:
        raise BadReceipt(str(error)) from None


def _input_hashes(inputs: _Inputs) -> list[str]:
    own = inputs.seats[inputs.own]
    if own.input_hash != input_hash(own.input):
        raise BadReceipt(f"seats.{inputs.own}.input_hash is not the hash of that seat's input")
    return [seat.input_hash for seat in inputs.seats]


def _replay(inputs: _Inputs) -> Round:
    seats = [Seat(player=seat.id, bet=seat.stake, input=seat.input) for seat in inputs.seats]
    hashes = _input_hashes(inputs) if inputs.receipt == 3 else None
    round = Round.deal(Rules(**inputs.rules.to_dict()), inputs.seed, seats, deque(), hashes)
    for number, made in enumerate(inputs.moves):
        seat = round.seats[made.seat] if made.seat < len(seats) else None
        if seat and made.how == "left":
            round.abandon(seat, deque())
        elif seat and made.how == "calledOff":
            round.call_off(seat, deque())
        elif seat and not round.objection(seat, made.move):
            round.play(seat, made.move, made.how, deque())
        else:
            raise BadReceipt(f"moves.{number} ({made.move}) is not legal with the cards so dealt")
    if round.phase != "over":
        raise BadReceipt("the moves do not finish the round so dealt")
    return round


def _differences(path: str, claimed: Any, true: Any) -> Iterator[str]:
    if isinstance(claimed, dict) and isinstance(true, dict):
        for key in true | claimed:
            if key in claimed and key in true:
                yield from _differences(f"{path}{key}.", claimed[key], true[key])
            else:
                yield f"{path}{key} {'is missing' if key in true else 'does not belong'}"
    elif isinstance(claimed, list) and isinstance(true, list) and len(claimed) == len(true):
        for place, pair in enumerate(zip(claimed, true, strict=True)):
            yield from _differences(f"{path}{place}.", *pair)
    elif json.dumps(claimed) != json.dumps(true):
        yield f"{path[:-1]} is {json.dumps(claimed)[:80]}, but should be {json.dumps(true)[:80]}"
