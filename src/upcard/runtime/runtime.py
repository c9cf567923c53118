"""Offers surfaces all that they need. A method raises `Unavailable` while the database is."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime
from functools import partial
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from upcard.engine import Chance, Delayed, Game, Shown, Step
from upcard.engine.commands import Call
from upcard.engine.platforms import platform_of
from upcard.engine.slow_work import SlowWork
from upcard.errors import TooLate, Unavailable, Unconfirmed
from upcard.games.registry import GAMES
from upcard.runtime import actions, metrics, rejections, system_actions, views
from upcard.runtime.activity import Activity
from upcard.runtime.analysis import Analysis
from upcard.runtime.batch import Batch, Task
from upcard.runtime.feature import Feature
from upcard.runtime.feed import Feed, Follower, Listener, Reachable, Serves
from upcard.runtime.messages import HOST, Answer, Person, Place, Request, Update
from upcard.runtime.renderer import Renderer
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services, real_time
from upcard.runtime.settings_change import change_settings
from upcard.runtime.slow_work import SlowWorker
from upcard.runtime.talk import Speaker, Talk
from upcard.runtime.workers import WorkerPool
from upcard.runtime.writer import Writer
from upcard.store import claims, communities, health, meta
from upcard.store.changes import Member
from upcard.store.database import Conflict, Database, Transaction
from upcard.store.upgrade import open_database
from upcard.text.phrases import Who
from upcard.text.voice import Voice

T = TypeVar("T")

UNHEALTHY_SECONDS = 10  # after a commit failed, unless another goes through


class Runtime:
    """Runs the games of one database, in `async with`. Deadlines need `jobs.run_jobs` too."""

    def __init__(
        self,
        database: Database,
        features: Sequence[Feature],
        *,
        games: Sequence[Game] = GAMES,
        clock: Callable[[], datetime] = real_time,
        chance: Chance | None = None,
        public_url: str | None = None,
        executor: Executor | None = None,  # for slow work; threads by default
    ) -> None:
        self.database = database
        self.services = Services(games, features, clock, chance or Chance(), public_url)
        with database.reading() as transaction:
            configured = communities.settings_since(transaction, None)
        self._executor = executor
        self._workers = executor if isinstance(executor, WorkerPool) else None
        self._renderer = Renderer(own_process=self._workers is not None)
        self.activity = Activity(database, clock)
        self._writer = Writer(database, self.services, self.activity.note)
        self._healthy_until = 0.0
        # By the type of a step's `question`. Each is given the request's last answer too.
        self.answerers: dict[type, Callable[[Any, Any], Awaitable[Answer]]] = {}
        self.answerers[SlowWork] = SlowWorker(self.compute).ask
        self.feed = Feed(self.services, self._writer, self.read)
        self.analysis = Analysis(self.services, self._writer, self.read, self.compute)
        self.talk = Talk(self.services, self._writer, self.read)
        self.talk.note_stored(configured)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        with suppress(Unavailable):
            await asyncio.gather(self.talk.flush(), self.feed.store_marks())
        await self._writer.close()
        await self._renderer.close()
        await self.activity.close()

    # What players say

    async def submit(
        self,
        request: Request,
        on_waiting: Callable[[], None] | None = None,
        start_by: float = math.inf,
    ) -> Update:
        """Carries out what a player said. The same request acts once, however often it comes.

        `on_waiting` is called if it has to wait for an answer, as from a bank. If its
        turn comes after `start_by`, by `time.monotonic`, it raises `TooLate`. Use that, and never
        a timeout: a write that has begun goes through even if this call is cancelled.
        """
        started, place = time.perf_counter(), request.place
        rules = self.talk.rules(place.community)
        call = actions.call_in(self.services.vocabulary, request, rules)
        if call is None:
            if request.person.id:
                self.hear_talk(place.community, place.channel, lambda: (place, request.person))
            return Update(place, Voice(prefix=rules.prefix), request=request)
        await self._prepare_for(call, place)
        self.talk.queue_speakers(place.community)
        if call.command.names_talkers and call.command.names_talkers(call.args):
            talkers = self.talk.recent_talkers(place.community)
            request = replace(request, mentions=request.mentions or talkers)
        update = await self._carry_out(request, call, start_by)
        if update.unanswered:
            answered = await self.look(partial(actions.read, request, call))
            update = answered or await self._carry_out(request, call, again=True)
        try:
            while ask := self.answerers.get(type(update.question)):
                if on_waiting:
                    on_waiting()
                request = replace(request, answer=await ask(update.question, request.answer))
                update = await self._carry_out(request, call)
        except Unavailable as error:  # a transfer that was stored is still carried out
            raise Unconfirmed(str(error)) from None
        if update.unreached and not platform_of(place.channel).tracks_delivery:
            with suppress(Unavailable):  # the answer goes straight to them
                await self.reached(place.community, update.unreached & {update.player})
        outcome = "duplicate" if update.duplicate else "refused" if update.refused else "done"
        metrics.count_action(
            platform_of(place.channel).name, outcome, time.perf_counter() - started
        )
        if update.slow_reply and (reply := await self.compute(update.slow_reply)):
            reply.phrase.values.setdefault("user", Who(update.player))
            update.replies.append(reply)
        return update

    async def _carry_out(
        self, request: Request, call: Call, start_by: float = math.inf, *, again: bool = False
    ) -> Update:
        def decide(batch: Batch) -> Update:
            if time.monotonic() > start_by:
                raise TooLate("The command waited too long for the database.")
            return actions.handle(request, call, batch, again=again)

        place, players = request.place, [request.person.id] if request.person.id else []
        table = request.click.table if request.click else None
        return await self.run(Task(decide, place.channel, place.community, players, table, request))

    async def _prepare_for(self, call: Call, place: Place) -> None:
        if self._workers and call.command.name not in self.services.handlers:
            self._workers.expect_work()  # it is a game's command, so a hint may follow
        games = self.services.games.values()
        which = (
            call.args.lower().partition(" ")[0]
            if call.command.name in self.services.handlers
            else ""
        )
        if call.command.reads_analysis or any(g.analyse and which in g.rankings for g in games):
            await self.analysis.catch_up(self.talk.real_community(place.community))

    def is_talk(self, community: str, text: str, addressed: bool = False) -> bool:
        rules = self.talk.rules(community)
        return actions.typed_call(self.services.vocabulary, text, rules, addressed) is None

    def hear_talk(self, community: str, channel: str, speaker: Speaker) -> None:
        """Counts a line of talk within seconds. `speaker` is called only if it is needed."""
        self.talk.hear(community, channel, speaker)

    # What hosts and surfaces change

    async def configure(
        self, place: Place, changes: Mapping[str, str], by: Person = HOST
    ) -> Update:
        """Changes settings, all or none. A bad one comes back as a refusal."""
        return await self.apply(place, lambda scope: change_settings(scope, changes), by)

    async def apply(
        self, place: Place, choose: Callable[[Scope], Step], by: Person = HOST
    ) -> Update:
        """Applies the step that `choose` returns in this channel, as a command's would be."""
        return await self._in(place, partial(system_actions.act, place, by, choose))

    async def introduce(self, place: Place, *, live: bool | None = None) -> Update:
        """Makes a channel known before anyone plays there, and notes whether it is streaming."""
        return await self._in(place, partial(system_actions.introduce, place, live))

    async def admit(self, place: Place, person: Person, *, unique_name: bool = False) -> Update:
        """Makes someone a member, or renames them. A name that is taken is refused."""
        return await self._in(place, partial(system_actions.admit, place, person, unique_name))

    async def channel_deleted(self, place: Place) -> None:
        await self._in(place, partial(system_actions.drop_channel, place))

    async def _in(self, place: Place, decide: Callable[[Batch], T]) -> T:
        return await self.run(Task(decide, place.channel, place.community))

    # Delivery

    def follow(
        self, serves: Serves, listener: Listener | None = None, reachable: Reachable | None = None
    ) -> Callable[[], None]:
        """Takes on these channels, until the function that it returns is called.

        Their deadlines fire here, while `reachable` says that players could move. The listener gets
        every stored update once and in order, those of its own requests too (before `submit`
        returns), and at first whatever was not marked `delivered`.
        """
        follower = Follower(serves, listener, reachable)
        self.feed.followers.append(follower)
        self.activity.note()

        def unfollow() -> None:
            self.feed.followers = [each for each in self.feed.followers if each is not follower]

        return unfollow

    def watch(self, listener: Listener) -> None:
        """Tells `listener` of this process's updates in any channel, with no promise of order."""
        self.feed.watchers.append(listener)

    def give_fresh_turns(self, where: Callable[[Place], bool]) -> None:
        """Restarts the clocks of the tables in these places, as when a connection comes back."""
        self.services.fresh_turns.give(where)

    def delivered(self, channel: str, sequence: int) -> None:
        """Notes that everything up to here has reached the chat, and stores that in a moment."""
        self.feed.mark_delivered(channel, sequence)
        self.activity.note()

    def note_overlay(self, channel: str) -> None:
        """Notes that an overlay was sent this channel's tables, so its hands count as seen."""
        self.feed.mark_watched(channel)
        self.activity.note()

    async def delayed(self, channel: str, table: str, step: int) -> None:
        """Notes that the table was not shown from this step on, so its clocks wait for `shown`."""
        tell = partial(system_actions.tell_game, channel, table, lambda t: Delayed(t, step))
        await self.run(Task(tell, channel, table=table))

    async def shown(self, channel: str, table: str, step: int) -> None:
        """Notes that the table has gone out up to this step, which starts its waiting clocks."""
        tell = partial(system_actions.tell_game, channel, table, lambda t: Shown(t, step))
        await self.run(Task(tell, channel, table=table))

    async def rejected(self, channel: str, table: str, step: int, players: Collection[str]) -> bool:
        """Notes that this chat refuses a joined table's step, meant for these players.

        Once another place has shown it, the clocks start and their bets wait for `reached`. Until
        then it returns False, and should be called again.
        """
        reject = partial(rejections.reject, channel, table, step, players)
        return await self.run(Task(reject, channel, table=table)) is not rejections.NOT_SHOWN_YET

    async def reached(self, community: str, players: Collection[str]) -> None:
        """Notes that a message which names these players of `Update.unreached` has gone out."""
        mark = partial(system_actions.mark_reached, community, players)
        await self.run(Task(mark, community=community))

    async def set_message(
        self, table: str, message: str | None, channel: str | None = None
    ) -> None:
        await self.run(Task(lambda batch: batch.set_message(table, message, channel)))

    # Reading

    async def view(
        self, channel: str, after: int | None = None, players: Sequence[str] = ()
    ) -> Update | None:
        """Returns a channel as it stands, with the events since `after`, or None if unknown."""
        return await self.look(partial(views.channel_view, channel, after, players))

    async def view_table(self, table: str, channel: str | None = None) -> Update | None:
        return await self.look(partial(views.table_view, table, channel))

    async def is_blocked(self, community: str, player: str) -> bool:
        def read(batch: Batch) -> Member | None:
            return batch.members.get(batch.player_of(player), batch.real_community(community))

        member = await self.look(read)
        return bool(member and member.blocked_until)

    async def meta(self, name: str) -> str | None:
        return await self.read(lambda transaction: meta.get(transaction, name))

    async def is_served(self) -> bool:
        """Tells whether `upcard serve` has ever used this database."""
        return await self.meta(meta.SERVED) is not None

    async def set_meta(self, name: str, value: str) -> None:
        await self.run(Task(lambda batch: meta.put(batch.transaction, name, value)))

    def claim(self, name: str) -> claims.Claim:
        return claims.claim(self.database, name)

    async def check_health(self) -> None:
        """Raises `Unavailable` unless the database can be written."""
        await self.is_served()  # any read: the write is tried once a second at most
        failure, now = self._writer.failure, time.monotonic()
        if now > self._healthy_until or failure:
            await asyncio.to_thread(health.check_writable, self.database)
            self._healthy_until = now + 1
        # A small write can fit on a server's full disk when an action's did not.
        if failure and now - failure[0] < UNHEALTHY_SECONDS and "space" in str(failure[1]):
            raise Unavailable(str(failure[1]))

    # What the rest is built on

    async def run(self, task: Task[T]) -> T:
        """Runs an action in the writer's next batch, and announces the update that it returns."""
        outcome = await self._writer.run(task)
        if isinstance(outcome, Update):
            await self._announce(outcome)
        return outcome

    async def _announce(self, update: Update) -> None:
        self.talk.note_update(update)
        if update.needs_analysis:
            self.analysis.played_in.add(update.community)
        # It is stored, so the asker must hear of it; the feed's next poll makes up the rest.
        with suppress(Unavailable):
            await self.feed.publish(update)
        for other in update.elsewhere:
            await self._announce(other)

    async def look(self, work: Callable[[Batch], T]) -> T:
        """Reads as an action would, but locks and changes nothing."""

        def read(transaction: Transaction) -> T:
            batch = Batch(transaction, self.services)
            outcome = work(batch)
            batch.finish()
            return outcome

        return await self.read(read)

    async def act(self, work: Callable[[Transaction], T]) -> T:
        """Writes in a transaction of its own, for what is no action of a channel."""

        def write() -> T:
            with self.database.writing() as transaction:
                return work(transaction)

        return await self._on_a_thread(write)

    async def read(self, work: Callable[[Transaction], T]) -> T:
        def read() -> T:
            with self.database.reading() as transaction:
                return work(transaction)

        return await self._on_a_thread(read)

    async def _on_a_thread(self, transact: Callable[[], T]) -> T:
        """Runs a transaction, and once more after a deadlock or on a stale connection."""
        try:
            return await asyncio.to_thread(transact)
        except Unavailable as error:
            if not error.disconnected:
                raise
            self.services.fresh_turns.give()
        except Conflict:
            pass
        return await asyncio.to_thread(transact)

    async def compute(self, work: Callable[[], T]) -> T:
        """Runs slow work, such as the coach's, away from the event loop. It must be picklable."""
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)

    async def render(self, work: Callable[[], T]) -> T:
        """Runs the layout of a message or picture as `compute` would, never behind the coach."""
        return await self._renderer.run(work)

    async def end_idle_workers(self) -> None:
        self._renderer.end_if_idle()
        if self._workers:
            self._workers.end_if_idle()


@asynccontextmanager
async def open_runtime(
    database_url: str, features: Sequence[Feature], **options: Any
) -> AsyncIterator[Runtime]:
    with closing(open_database(database_url)) as database:
        async with Runtime(database, features, **options) as runtime:
            yield runtime
