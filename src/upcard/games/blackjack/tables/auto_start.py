"""Opens an empty quick table every `autoStartMin` minutes."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal

from upcard.engine import Context, Reply, Step, Table
from upcard.engine.table import Audience, Slot
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables.bets import play_words
from upcard.games.blackjack.tables.dealer import Dealer
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.text.phrases import say

EMPTY_TABLES_BEFORE_PAUSE = 3


class AutoStart(Table, kw_only=True):
    """Times a community's next automatic table. Saving it moves it to the channel of the action."""

    kind: Literal["opener"] = "opener"
    minutes: int
    next_at: datetime
    unanswered: int = 0  # tables opened since anyone last sat down
    lines_heard: int = 0  # when it last opened one

    def slot(self) -> Slot:
        return "community"

    def audience(self) -> Audience:
        return "nobody"

    def deadline(self) -> datetime:
        return self.next_at

    def resume(self, now: datetime) -> None:
        """Keeps to its period, and skips the openings that were missed."""
        period = timedelta(minutes=self.minutes)
        if self.next_at <= now:
            self.next_at += ((now - self.next_at) // period + 1) * period
        self.next_at = min(self.next_at, now + period)


def _current(context: Context) -> AutoStart | None:
    timer = context.lookup.open_table("community")
    return timer if isinstance(timer, AutoStart) else None


def _scheduled(context: Context, replacing: AutoStart | None) -> AutoStart:
    minutes = context.settings.of(BlackjackSettings).auto_start_min
    return AutoStart(
        id=replacing.id if replacing else context.chance.table_id(),
        minutes=minutes,
        next_at=context.now + timedelta(minutes=minutes),
        closed=not minutes,
    )


def reconfigure(names: Collection[str], context: Context) -> Step:
    settings, step = context.settings.of(BlackjackSettings), Step()
    if "autoStartMin" in names:
        step.other_tables.append(_scheduled(context, _current(context)))
    concerned = "autoStartMin" in names or "maxPlayers" in names
    if concerned and settings.auto_start_min and settings.max_players == 1:
        step.replies.append(Reply(say("autoStartIdle")))
    return step


def follow_play(step: Step, context: Context) -> None:
    if context.settings.of(BlackjackSettings).auto_start_min:
        timer = _current(context) or _scheduled(context, None)
        timer.unanswered = 0
        step.other_tables.append(timer)


def tick(timer: AutoStart, context: Context) -> Step:
    settings = context.settings.of(BlackjackSettings)
    timer.resume(context.now)
    if (
        timer.unanswered >= EMPTY_TABLES_BEFORE_PAUSE
        and context.chat_line_count != timer.lines_heard
    ):
        timer.unanswered = 0
    paused = timer.unanswered >= EMPTY_TABLES_BEFORE_PAUSE
    wanted = settings.enabled and settings.max_players > 1 and context.live and not paused
    if not wanted or context.lookup.open_table("shared"):
        return Step(other_tables=[timer])

    timer.unanswered, timer.lines_heard = timer.unanswered + 1, context.chat_line_count
    table = BlackjackTable(
        id=context.chance.table_id(),
        kind="quick",
        seat_count=settings.max_players,
        join_bet=settings.min_bet if context.settings.community.chips else 0,
        payout=settings.blackjack_payout,
        self_opened=True,
    )
    dealer = Dealer(table, context)
    table.lobby_clock = dealer.start_clock(settings.join_window_sec)
    dealer.step.announce(
        "tableAuto",
        play=play_words(context),
        seconds=settings.join_window_sec,
        seats=table.seat_count,
    )
    dealer.narrator.prompt()
    commitments.open_table(
        dealer.step, context, table, commitments.current(context, commitments.SHARED)
    )
    dealer.step.other_tables.append(timer)
    return dealer.step
