"""Grades finished rounds in a worker process, and counts each one's grades once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import timedelta
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from upcard.engine import Analysed, Game, PastRound
from upcard.runtime import actions
from upcard.runtime.batch import Batch, Task
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services
from upcard.runtime.system_actions import in_community
from upcard.runtime.workers import analyse_all
from upcard.runtime.writer import Writer
from upcard.store import history
from upcard.store.changes import Changes
from upcard.store.communities import a_channel_of_each
from upcard.store.database import Transaction

logger = logging.getLogger(__name__)

COMMUNITIES_AT_ONCE = 500
STORED_AT_ONCE = 10  # rounds, so that no batch of players' actions waits for many
SHARES_AT_ONCE = 4  # read and graded together, which competes with play for the processor
LEFT_OVER_AFTER = timedelta(minutes=1)  # the process that played such a round has gone

Call = Callable[[Any], Awaitable[Any]]


class Graded(NamedTuple):
    community: str
    past: PastRound
    grades: Sequence[Any]  # one for each result


class Analysis:
    """Reads the rounds that await grades, has them graded, and gives the games the results."""

    def __init__(self, services: Services, writer: Writer, read: Call, compute: Call) -> None:
        self._services = services
        self._writer = writer
        self._read = read
        self._compute = compute
        self._graders = {name: g.analyse for name, g in services.games.items() if g.analyse}
        self._one_at_a_time = asyncio.Lock()
        self.played_in: set[str] = set()  # by this process, since their rounds were last graded

    async def grade_ours(self) -> None:
        """Grades the rounds played in this process, and any that another has left behind."""
        before = self._services.clock() - LEFT_OVER_AFTER
        left_over = await self._read(lambda t: history.communities_to_analyse(t, before))
        communities, self.played_in = sorted({*left_over, *self.played_in}), set()
        for start in range(0, len(communities), COMMUNITIES_AT_ONCE):
            await self.catch_up(*communities[start : start + COMMUNITIES_AT_ONCE])

    async def catch_up(self, *communities: str) -> None:
        while await self._grade_some(communities):
            pass

    async def _grade_some(self, communities: Collection[str]) -> bool:
        """Grades some waiting rounds, and returns True if there may be more."""
        async with self._one_at_a_time:
            # Grades get a small share of each batch: at full load they wait, and play does not.
            share = max(STORED_AT_ONCE, self._writer.last_requests // 3)
            most = SHARES_AT_ONCE * share
            found, channels = await self._read(partial(_read_waiting, communities, most))
            if not found:
                return False
            rounds = [past for _, past in found]
            graded = await self._compute(partial(analyse_all, self._graders, rounds))
            waiting = []
            for (community, past), grades in zip(found, graded, strict=True):
                if isinstance(grades, str):
                    logger.error(
                        "Round %d cannot be graded (%s), and is left out.", past.id, grades
                    )
                    grades = ()
                waiting.append(Graded(community, past, grades))
            for start in range(0, len(waiting), share):
                together = groupby(waiting[start : start + share], attrgetter("community"))
                tasks = [self._task(id, channels.get(id), list(own)) for id, own in together]
                await asyncio.gather(*map(self._writer.run, tasks))
            return len(found) == most

    def _task(self, community: str, channel: str | None, graded: list[Graded]) -> Task[None]:
        rounds, games = [each.past for each in graded], self._services.games
        people = {(r.player, past.game) for past in rounds for r in past.results if r.player}
        return Task(
            partial(_count, community, channel, graded),
            channel,
            community,
            players=[account for account, _ in people],
            rounds=rounds,
            game_data=[
                (account, community, board)
                for account, game in people
                for feature in self._services.features
                if feature.graded_boards
                for board in feature.graded_boards(games[game])
            ],
        )


def _read_waiting(
    communities: Collection[str], most: int, transaction: Transaction
) -> tuple[list[tuple[str, PastRound]], dict[str, str]]:
    found = history.unanalysed(transaction, [*communities], most)
    return found, a_channel_of_each(transaction, {community for community, _ in found})


def _count(community: str, channel: str | None, graded: list[Graded], batch: Batch) -> None:
    """Adds grades to their players' totals. A round that has moved waits for a later pass."""
    locked = batch.community_of(channel, community)
    counted = []
    grades: dict[tuple[str, str], list[tuple[str, Any]]] = {}
    for _, past, found in graded:
        # Read again: another process may have counted it, or a player asked to be forgotten.
        mark = batch.rounds.get(past.id)
        if not (mark and mark.awaits_study and mark.community == locked):
            continue
        counted.append(past.id)
        for position, grade in enumerate(found):
            if (owner := batch.results.get(past.id, position)) and owner.player:
                theirs = grades.setdefault((owner.community, past.game), [])
                theirs.append((batch.player_of(owner.player), grade))
    batch.stage(Changes(analysed=counted))
    for (home, game), theirs in grades.items():
        batch.lock([home])  # another, if their place has been taken out since
        known = batch.channels.get(channel) if channel and home == locked else None
        if scope := Scope(batch, known.id) if known else in_community(batch, home):
            _tell_game(scope, batch.services.games[game], theirs)


def _tell_game(scope: Scope, game: Game, grades: list[tuple[str, Any]]) -> None:
    before = scope.batch.changes_made
    try:
        actions.apply(scope, (game, game.decide(Analysed(grades), scope.context(game))))
    except Exception as error:
        if scope.batch.is_spoilt_by(error, before):
            raise
        logger.exception(
            "The grades of %s cannot be counted, and are left out.", scope.community_id
        )
