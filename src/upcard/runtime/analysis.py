"""Grades finished rounds in a worker process, and counts each one's grades once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import timedelta
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from upcard.engine import Analysed, Game, PastRound
from upcard.runtime import actions
from upcard.runtime.builtins.returning import badges
from upcard.runtime.loaded import Loaded, Task
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services
from upcard.runtime.workers import analyse_all
from upcard.runtime.writer import Writer
from upcard.store import history
from upcard.store.changes import Changes, Key
from upcard.store.communities import a_channel_of_each
from upcard.store.rows import Rows

logger = logging.getLogger(__name__)

COMMUNITIES_AT_ONCE = 500
KEPT_AT_ONCE = 10  # rounds, so that no batch of players' actions waits for many
SHARES_AT_ONCE = 4  # read and graded together, which competes with play for the processor
LEFT_OVER_AFTER = timedelta(minutes=1)  # the process that played such a round has gone

Call = Callable[[Any], Awaitable[Any]]


class Graded(NamedTuple):
    community: str
    past: PastRound
    grades: Sequence[Any]  # one for each result


class Analysis:
    def __init__(self, services: Services, writer: Writer, read: Call, compute: Call) -> None:
        self._services = services
        self._writer = writer
        self._read = read
        self._compute = compute
        self._graders = {name: g.analyse for name, g in services.games.items() if g.analyse}
        self._one_at_a_time = asyncio.Lock()
        self.played_in: set[str] = set()  # by this process, since their rounds were last graded

    async def grade_ours(self) -> None:
        before = self._services.clock() - LEFT_OVER_AFTER
        left_over = await self._read(lambda t: history.communities_to_analyse(t, before))
        communities, self.played_in = sorted({*left_over, *self.played_in}), set()
        for start in range(0, len(communities), COMMUNITIES_AT_ONCE):
            await self.catch_up(*communities[start : start + COMMUNITIES_AT_ONCE])

    async def catch_up(self, *communities: str) -> None:
        while await self._grade_some(communities):
            pass

    async def _grade_some(self, communities: Collection[str]) -> bool:
        """True if there may be more."""
        async with self._one_at_a_time:
            # Grades get a small share of each batch: at full load they wait, and play does not.
            share = max(KEPT_AT_ONCE, self._writer.last_batch_size // 3)
            most = SHARES_AT_ONCE * share
            found = await self._read(lambda t: history.unanalysed(t, [*communities], most))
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
                await self._keep(waiting[start : start + share])
            return len(found) == most

    async def _keep(self, rounds: list[Graded]) -> None:
        """Together where their communities are free, and then each of the others in its turn."""
        homes = {each.community for each in rounds}
        left = await self._writer.run(Task(partial(_count, rounds), if_free=homes))
        for community, own in groupby(left, key=lambda each: each.community):
            await self._writer.run(Task(partial(_count, list(own)), community=community))


def _count(rounds: list[Graded], loaded: Loaded) -> list[Graded]:
    """Adds grades to their players' totals. Returns the rounds whose community is not locked."""
    homes = {each.past.id: loaded.real_community(each.community) for each in rounds}
    ours = [id for id, home in homes.items() if home in loaded.held]
    # Read again, as someone may have asked to be forgotten meanwhile.
    results = history.results_to_analyse(loaded.transaction, ours)
    channels = a_channel_of_each(loaded.transaction, {homes[id] for id in results})
    games = loaded.services.games
    seats = [
        (result.player, homes[past.id], past.game, grade)
        for _, past, found in rounds
        for result, grade in zip(results.get(past.id, ()), found, strict=False)
        if result.player
    ]
    people = {seat[:3] for seat in seats}

    def boards(player_of: Callable[[str], str]) -> list[Key]:
        return [
            (player_of(account), home, board)
            for account, home, game in people
            for board in badges.boards_of(games[game])
        ]

    Rows.fetch_together(
        {
            loaded.players: [(account,) for account, _, _ in people],
            loaded.game_data: boards(lambda account: account),
            loaded.channels: [(id,) for id in channels.values()],
        }
    )
    loaded.game_data.fetch(boards(loaded.player_of))  # of those who have linked since
    grades: dict[tuple[str, str], list[tuple[str, Any]]] = {}
    for account, home, game, grade in seats:
        grades.setdefault((home, game), []).append((loaded.player_of(account), grade))
    loaded.keep(Changes(analysed=list(results)))
    for (home, name), theirs in grades.items():
        if home in channels:
            _tell_game(Scope(loaded, channels[home]), games[name], theirs)
    return [each for each in rounds if homes[each.past.id] not in loaded.held]


def _tell_game(scope: Scope, game: Game, grades: list[tuple[str, Any]]) -> None:
    try:
        actions.keep(scope, (game, game.decide(Analysed(grades), scope.context(game))))
    except Exception as error:
        if scope.loaded.is_spoilt_by(error):
            raise
        logger.exception(
            "The grades of %s cannot be counted, and are left out.", scope.community_id
        )
