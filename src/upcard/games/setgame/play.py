"""Runs a game from `newgame` to its end: the board, hints, cancelling and idling."""

from datetime import datetime, timedelta

from upcard.engine import Context, Event, NotMine, Refusal, Reply, Step
from upcard.engine.screen import Screen, Text
from upcard.engine.step import AuditEntry
from upcard.games.setgame import records
from upcard.games.setgame.board import Board
from upcard.games.setgame.card_phrases import (
    cards_words,
    leaderboard,
    new_bests_words,
    rating_changes_words,
    scores_at,
)
from upcard.games.setgame.cards import Card
from upcard.games.setgame.modes import Mode, mode_named
from upcard.games.setgame.rivals import invitation
from upcard.games.setgame.screen import board_tiles, card_scenes
from upcard.games.setgame.set_times import times_at, times_words
from upcard.games.setgame.settings import SetSettings
from upcard.games.setgame.table import IDLE_WARNING, SetTable
from upcard.text.phrases import Value, duration, lines, listing, say

HINT_AFTER = timedelta(seconds=30)
MOST_HINTS = 2


def new_game(context: Context, args: str) -> Step:
    if context.lookup.open_table("shared"):
        raise Refusal("gameRunning")
    mode_words, level = invitation.split_level(args)
    mode = mode_named(mode_words)
    table = deal(context, mode)
    step = Step.on(table)
    example = listing(range(1, mode.claim_size + 1), " ")
    named = say("set.mode.withGoal", mode=_mode_words(mode), goal=mode.goal)
    step.announce("gameStarted", mode=named if mode.goal else _mode_words(mode), example=example)
    if level:
        invitation.seat(step, table, context, level)
    show_first_cards(step, context, table)
    return step


def _mode_words(mode: Mode) -> Value:
    return say(f"set.mode.{mode.name}")


def add_rival(context: Context, args: str) -> Step:
    return invitation.invite(running(context), context, args)


def deal(context: Context, mode: Mode) -> SetTable:
    settings = context.settings.of(SetSettings)
    return SetTable(
        id=context.chance.table_id(),
        board=Board.deal(mode, context.chance.rng),
        starter=context.actor,
        started_at=context.now,
        active_at=context.now,
        lockout_seconds=settings.set_lockout_sec,
        penalty=settings.set_penalty,
        grace_seconds=settings.set_grace_sec,
        hints=context.settings.community.hints,
        time_up_at=context.now + mode.time_limit if mode.time_limit else None,
    )


def show_first_cards(step: Step, context: Context, table: SetTable) -> None:
    if _chats(context) and _is_on_screen(context):
        step.events.append(Event(say("cardsOnScreen"), table.id, without_pictures=True))
    read_out(step, context, table, table.board.cards)


def running(context: Context, refusal: type[Refusal] = Refusal) -> SetTable:
    lookup, click = context.lookup, context.click
    table = lookup.table(click.table) if click else lookup.open_table("shared")
    if not isinstance(table, SetTable) or table.closed:
        raise refusal("noGame")
    return table


def _chats(context: Context) -> list[str]:
    return [outlet for outlet, platform in context.outlets.items() if platform.queues_replies]


def _is_on_screen(context: Context) -> bool:
    """Tells whether every chat that shows no pictures has an overlay open, which does."""
    return all(context.open_overlays.get(chat) for chat in _chats(context))


def read_out(step: Step, context: Context, table: SetTable, cards: list[Card]) -> None:
    """Announces the new cards in words, for the chats that show no pictures and no overlay."""
    if cards and not _is_on_screen(context):
        phrase = say("newCards", cards=cards_words(card_scenes(table, cards)))
        step.events.append(Event(phrase, table.id, without_pictures=True))


def show_board(context: Context, _: str) -> Step:
    table = running(context)
    last_set: Value = ""
    if table.board.last_set:
        last_set = say("set.lastSet", cards=cards_words(card_scenes(table, table.board.last_set)))
    cards = cards_words(card_scenes(table, table.board.cards))
    clock = say("set.clock.played", time=_between(table.started_at, context.now))
    if table.time_up_at:
        clock = say("set.clock.left", time=_between(context.now, table.time_up_at))
    phrase = say("board", cards=cards, lastSet=last_set, clock=clock)
    return Step(replies=[Reply(phrase, Screen([Text(phrase)], tiles=lambda: board_tiles(table)))])


def _between(start: datetime, until: datetime) -> Value:
    return duration(max((until - start).total_seconds(), 0))


def hint(context: Context, _: str) -> Step:
    table = running(context, NotMine)
    if not context.settings.community.hints:
        raise Refusal("hintsOff")
    quiet_since = table.found[-1].at if table.found else table.started_at
    if (left := quiet_since + HINT_AFTER - context.now) > timedelta(0):
        raise Refusal("hintWait", wait=duration(max(left.total_seconds(), 1)))
    legal = None if table.ends_at else table.board.find_claim()
    if legal is None or len(table.marked) >= MOST_HINTS:
        raise Refusal("noMoreHints")
    table.marked, table.hinted = list(legal[: len(table.marked) + 1]), True
    table.note_activity(context.now)
    step = Step.on(table)
    step.announce("setHint", cards=cards_words(card_scenes(table, table.marked)))
    return step


def cancel(context: Context, _: str) -> Step:
    table = running(context, NotMine)
    if context.actor != table.starter and not context.moderator:
        raise Refusal("notStarter")
    table.last_of_break |= table.for_break and context.moderator
    step = _finish(table, context)
    step.audit.append(AuditEntry("cancel", subject="set"))
    return step


def time_out(table: SetTable, context: Context) -> Step:
    """Ends a game whose time is up. An idle one is warned first."""
    if table.time_up_at and not table.ends_at:
        return _end_sprint(table, context)
    if table.ends_at or table.closes_at:
        return _finish(table, context)
    table.closes_at = context.now + IDLE_WARNING
    step = Step.on(table)
    warning = say("gameIdle", wait=duration(IDLE_WARNING.total_seconds()))
    step.events.append(Event(warning, table.id))
    return step


def _end_sprint(table: SetTable, context: Context) -> Step:
    step = Step.on(table)
    if table.for_break and not table.scores:
        # A break in an empty chat must not fill the statistics with games that nobody played.
        table.closed, table.picks = True, {}
        step.events.append(Event(say("sprintUnplayed"), outdates=(table.id,)))
    else:
        end(step, table, context, cancelled=False)
    return step


def _finish(table: SetTable, context: Context) -> Step:
    """Cancels a game, unless its last set is already taken."""
    step = Step.on(table)
    end(step, table, context, cancelled=table.ends_at is None)
    return step


def end(step: Step, table: SetTable, context: Context, *, cancelled: bool) -> None:
    table.closed, table.picks, table.cancelled = True, {}, cancelled
    step.record, notes = records.close_books(table, context, cancelled=cancelled)
    step.game_data += notes
    phrase = say(
        "gameCancelled" if cancelled else "gameOver",
        id=str(step.record.number),
        scores=lines(
            [
                leaderboard(scores_at(table), table.rival.level if table.rival else None),
                rating_changes_words(table),
                new_bests_words(table),
            ]
        ),
        time=duration(records.length_of(table, context, cancelled=cancelled)),
    )
    step.events.append(Event(phrase, outdates=(table.id,)))
    if not table.for_break and (times := times_words(times_at(table))):
        # The table's last screen holds the times, so only chats that lack it say them aloud.
        aloud = bool(_chats(context))
        said = say("setTimes", times=times)
        step.events.append(Event(said, aside=not aloud, without_pictures=aloud))
