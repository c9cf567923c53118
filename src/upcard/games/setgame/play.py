"""Runs a game from `newgame` to its end: the board, hints, cancelling and idling."""

from datetime import timedelta

from upcard.engine import Context, Event, NotMine, Refusal, Reply, Step
from upcard.engine.screen import Screen, Text
from upcard.engine.step import AuditEntry
from upcard.games.setgame import records
from upcard.games.setgame.board import Board
from upcard.games.setgame.card_phrases import cards_words, leaderboard, rating_changes_words
from upcard.games.setgame.cards import Card
from upcard.games.setgame.modes import mode_named
from upcard.games.setgame.screen import board_tiles, card_scenes
from upcard.games.setgame.settings import SetSettings
from upcard.games.setgame.table import IDLE_WARNING, SetTable
from upcard.text.phrases import Value, duration, lines, listing, say

HINT_AFTER = timedelta(seconds=30)
MOST_HINTS = 2


def new_game(context: Context, args: str) -> Step:
    if context.lookup.open_table("shared"):
        raise Refusal("gameRunning")
    mode, settings = mode_named(args), context.settings.of(SetSettings)
    table = SetTable(
        id=context.chance.table_id(),
        board=Board.deal(mode, context.chance.rng),
        starter=context.actor,
        started_at=context.now,
        active_at=context.now,
        lockout_seconds=settings.set_lockout_sec,
        penalty=settings.set_penalty,
        grace_seconds=settings.set_grace_sec,
        hints=context.settings.community.hints,
    )
    step = Step.on(table)
    example = listing(range(1, mode.claim_size + 1), " ")
    step.announce("gameStarted", mode=say(f"set.mode.{mode.name}"), example=example)
    if _chats(context) and _is_on_screen(context):
        step.events.append(Event(say("cardsOnScreen"), table.id, without_pictures=True))
    read_out(step, context, table, table.board.cards)
    return step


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
    phrase = say("board", cards=cards, lastSet=last_set)
    return Step(replies=[Reply(phrase, Screen([Text(phrase)], tiles=lambda: board_tiles(table)))])


def hint(context: Context, _: str) -> Step:
    table = running(context, NotMine)
    if not context.settings.community.hints:
        raise Refusal("hintsOff")
    quiet_since = table.found[-1].at if table.found else table.started_at
    if (left := quiet_since + HINT_AFTER - context.now) > timedelta(0):
        raise Refusal("hintWait", wait=duration(max(left.total_seconds(), 1)))
    legal = table.board.find_claim()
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
    step = _finish(table, context)
    step.audit.append(AuditEntry("cancel", subject="set"))
    return step


def time_out(table: SetTable, context: Context) -> Step:
    """Warns an idle game, and cancels it if it stays idle."""
    if table.ends_at or table.closes_at:
        return _finish(table, context)
    table.closes_at = context.now + IDLE_WARNING
    step = Step.on(table)
    warning = say("gameIdle", wait=duration(IDLE_WARNING.total_seconds()))
    step.events.append(Event(warning, table.id))
    return step


def _finish(table: SetTable, context: Context) -> Step:
    """Cancels a game, unless its last set is already taken."""
    step = Step.on(table)
    end(step, table, context, cancelled=table.ends_at is None)
    return step


def end(step: Step, table: SetTable, context: Context, *, cancelled: bool) -> None:
    table.closed, table.picks = True, {}
    step.record, notes = records.close_books(table, context, cancelled=cancelled)
    step.game_data += notes
    phrase = say(
        "gameCancelled" if cancelled else "gameOver",
        id=str(step.record.number),
        scores=lines([leaderboard(table.scores.items()), rating_changes_words(table)]),
        time=duration(records.length_of(table, context, cancelled=cancelled)),
    )
    step.events.append(Event(phrase, outdates=(table.id,)))
