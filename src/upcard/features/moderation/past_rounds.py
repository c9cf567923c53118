"""Words a player's finished rounds, for `history` and the dashboard alike."""

from collections.abc import Sequence
from typing import NamedTuple

from upcard.engine import PastRound, Receipt
from upcard.engine.screen import Rows
from upcard.features.moderation import rounds_sql
from upcard.features.moderation.rounds_sql import Played
from upcard.runtime.batch import Batch
from upcard.store import history
from upcard.text.phrases import Number, Phrase, Value, listing, say


class OpenedRound(NamedTuple):
    past: PastRound
    place: int  # the player's, in its results
    title: Phrase
    summary: Phrase
    details: Sequence[Rows]
    receipt: Receipt | None
    receipt_note: Value  # empty in a game that gives none


def open_round(
    batch: Batch, community: str, round_id: int, player: str | None
) -> OpenedRound | None:
    """Returns a round's details if the player (with None, anyone from here) was in it."""
    transaction = batch.flush()
    place = rounds_sql.place_in(transaction, community, round_id, player)
    past = None if place is None else history.by_id(transaction, round_id)
    if place is None or past is None or past.game not in batch.services.games:
        return None
    game = batch.services.games[past.game]
    receipt = game.receipt(past, place) if game.receipt else None
    note = say("history.receipt", digest=receipt.digest) if receipt else say("history.noReceipt")
    return OpenedRound(
        past,
        place,
        title_of(past.game, past.id),
        game.summarise(past),
        game.details(past, place) if game.details else (),
        receipt,
        note if game.receipt else "",
    )


def title_of(game: str, round_id: int) -> Phrase:
    return say("history.roundOf", game=say(f"{game}.title"), round=str(round_id))


def result_of(row: Played) -> Value:
    if row.win_points is None:
        return say("history.score", score=row.score)
    verdict = "won" if row.net_halves > 0 else "lost" if row.net_halves < 0 else "even"
    change = Number(row.score, signed=True) if row.score else ""
    return listing([say(f"history.{verdict}"), change], " ")
