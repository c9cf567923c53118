"""Judges claims, typed or picked card by card, as a set, a miss, or too late."""

from collections.abc import Sequence
from datetime import timedelta

from upcard.engine import Context, Refusal, Reply, Step
from upcard.games.setgame import play
from upcard.games.setgame.card_phrases import fault_in, found_words, read_labels, rival_name
from upcard.games.setgame.cards import Card
from upcard.games.setgame.records import GameRecord
from upcard.games.setgame.table import Found, SetTable
from upcard.text.phrases import duration, listing, say

# For this long after a game, a claim on its last set lost a race. Later there is just no game.
LAST_RACE = timedelta(seconds=10)
PICKS_OF_A_RACER = 2


def claim(context: Context, args: str) -> Step:
    labels = read_labels(args) or []
    table = _table_for(context, labels)
    named = [table.board.card(label) for label in labels]
    cards = {card for card in named if card is not None}
    if not len(named) == len(cards) == table.board.rules.claim_size:
        raise _bad_claim(table)
    _refuse_if_locked_out(table, context)
    return _judge(table, context, sorted(cards))


def pick(context: Context, args: str) -> Step:
    labels = read_labels(args) or []
    table = _table_for(context, labels)
    card = table.board.card(labels[0]) if len(labels) == 1 else None
    if card is None:
        raise _bad_claim(table)
    if not table.board.shows(card) or _crossed_a_set(table, context, card):
        return _too_late(table, context)
    _refuse_if_locked_out(table, context)

    picks = table.picks.pop(context.actor, [])
    picks = [other for other in picks if other != card] if card in picks else [*picks, card]
    if len(picks) == table.board.rules.claim_size:
        if table.board.last_set and sum(each in table.board.last_set for each in picks) != 1:
            raise Refusal("badClaim", problem=say("set.problem.chain"))
        return _judge(table, context, sorted(picks))
    if picks:
        table.picks[context.actor] = picks
    table.note_activity(context.now)
    return Step.on(table)


def _table_for(context: Context, labels: Sequence[int]) -> SetTable:
    try:
        return play.running(context)
    except Refusal:
        if _in_last_set_of_game_just_over(context, labels):
            raise Refusal("setTaken") from None
        raise


def _in_last_set_of_game_just_over(context: Context, labels: Sequence[int]) -> bool:
    for past in context.lookup.recent_rounds(0, 1):
        game = GameRecord.from_json(past.data)
        if game.sets and not game.cancelled and context.now - past.ended_at < LAST_RACE:
            return any(game.dealt.index(card) + 1 in labels for card in game.sets[-1].cards)
    return False


def _crossed_a_set(table: SetTable, context: Context, card: Card) -> bool:
    """Tells whether the click was made before a set took this card, or another of their picks."""
    if context.click is None:
        return False
    seen = context.click.step
    return seen < table.outrun_at.get(context.actor, 0) or any(
        seen < found.step and card in found.cards for found in table.found
    )


def _bad_claim(table: SetTable) -> Refusal:
    size = table.board.rules.claim_size
    example = listing(map(table.board.label, table.board.cards[:size]), " ")
    return Refusal("badClaim", problem=say("set.problem.labels", count=size, example=example))


def _refuse_if_locked_out(table: SetTable, context: Context) -> None:
    until = table.locked_until.get(context.actor)
    if until and until > context.now:
        raise Refusal("lockedOut", wait=duration(max((until - context.now).total_seconds(), 1)))


def _judge(table: SetTable, context: Context, cards: list[Card]) -> Step:
    board, grace = table.board, timedelta(seconds=table.grace_seconds)
    for found in table.found:
        in_time = context.now < found.at + grace
        if found.cards == cards and in_time and context.actor not in found.players:
            step = _score(table, context, found)
            if table.is_decided():
                table.ends_at = table.ends_at or found.at + grace
            return step

    linked = sum(card in board.last_set for card in cards)
    # Two cards of the last set mean that this claim crossed the one that made it.
    if linked > 1 or not all(map(board.shows, cards)):
        return _too_late(table, context)
    if table.ends_at and board.rules.goal:
        raise Refusal("sprintWon")
    if board.last_set and not linked:
        raise Refusal("badClaim", problem=say("set.problem.chain"))
    return _take(table, context, cards) if board.accepts(cards) else _miss(table, context, cards)


def _begin_claim(table: SetTable, context: Context, points: int) -> Step:
    table.scores[context.actor] = table.scores.get(context.actor, 0) + points
    table.picks.pop(context.actor, None)
    table.note_activity(context.now)
    return Step.on(table)


def _too_late(table: SetTable, context: Context) -> Step:
    """Answers a late claim.

    It costs nothing, clears the picks, and puts the player in the result.
    """
    actor, lost_at = context.actor, table.found[-1].step if table.found else 0
    if table.outrun_at.get(actor) == lost_at and actor in table.scores and actor not in table.picks:
        raise Refusal("setTaken")
    table.outrun_at[actor] = lost_at
    step = _begin_claim(table, context, 0)
    step.replies.append(Reply(say("setTaken"), personal=True))
    return step


def _score(table: SetTable, context: Context, found: Found) -> Step:
    found.players.append(context.actor)
    step = _begin_claim(table, context, 1)
    labels = found_words(table.board, found.cards)
    step.announce("setFound", labels=labels, score=table.scores[context.actor])
    return step


def _take(table: SetTable, context: Context, cards: list[Card]) -> Step:
    found = Found(cards=cards, at=context.now, players=[])
    table.found.append(found)
    step = _score(table, context, found)
    _clear_away(step, table, context, found)
    return step


def rival_claims(table: SetTable, context: Context) -> Step:
    """Gives the rival its set. That is no sign of life, so a game that nobody plays still ends."""
    assert table.rival
    found = Found(cards=table.rival.cards, at=context.now, players=[], by_rival=True)
    table.found.append(found)
    step, labels = Step.on(table), found_words(table.board, found.cards)
    name = rival_name(table.rival.level)
    step.announce("setFound", user=name, labels=labels, score=table.rival_sets())
    _clear_away(step, table, context, found)
    return step


def _clear_away(step: Step, table: SetTable, context: Context, found: Found) -> None:
    """Replaces a set's cards, and ends the game if that set decided it."""
    board, before = table.board, set(table.board.cards)
    found.step = table.step
    board.take(found.cards, context.chance.rng)
    table.marked = []
    _drop_picks_of_gone_cards(table, found)

    if not table.is_decided():
        if table.rival:
            table.rival.look_at(board, context.now, context.chance.rng)
        play.read_out(step, context, table, [card for card in board.cards if card not in before])
    elif table.grace_seconds:
        table.ends_at = context.now + timedelta(seconds=table.grace_seconds)
    else:
        play.end(step, table, context, cancelled=False)


def _drop_picks_of_gone_cards(table: SetTable, found: Found) -> None:
    held, table.picks = table.picks, {}
    for player, picks in held.items():
        kept = [card for card in picks if card in table.board.cards]
        if kept:
            table.picks[player] = kept
        if kept != picks:
            table.outrun_at[player] = found.step
        if sum(card in found.cards for card in picks) >= PICKS_OF_A_RACER:
            table.scores.setdefault(player, 0)


def _miss(table: SetTable, context: Context, cards: list[Card]) -> Step:
    step = _begin_claim(table, context, -1 if table.penalty else 0)
    table.locked_until[context.actor] = context.now + timedelta(seconds=table.lockout_seconds)
    penalty = say("set.penalty", score=table.scores[context.actor]) if table.penalty else ""
    phrase = say("notASet", reason=fault_in(cards), penalty=penalty)
    step.replies.append(Reply(phrase, personal=True))
    return step
