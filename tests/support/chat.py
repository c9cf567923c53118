"""A chat to script in tests: the real runtime and store, with a clock that only `wait` moves."""

import asyncio
import itertools
import random
from collections import deque
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from tests.support.databases import prepared
from upcard.engine import Chance, Click
from upcard.engine.platforms import platform_of
from upcard.engine.screen import Buttons
from upcard.features.registry import FEATURES
from upcard.games.registry import GAMES
from upcard.runtime import jobs
from upcard.runtime.messages import Person, Place, Request
from upcard.runtime.runtime import Runtime
from upcard.store import points, tables, wallets
from upcard.store.upgrade import open_database
from upcard.surfaces.terminal.chat import ChatClock
from upcard.surfaces.terminal.output import spoken

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
_ids = itertools.count()
REQUEST_IDS = random.Random()  # seeded for each test, as an id goes into the shuffle


class Answer:
    """All that was said in answer to one line."""

    def __init__(self, updates):
        self.updates = [update for update in updates if update]
        said = list(spoken(self.updates))
        self.keys = [reply["key"] for reply in said]
        self.texts = {reply["key"]: reply["text"] for reply in said}
        self.text = "\n".join(reply["text"] for reply in said)

    @property
    def update(self):
        return self.updates[-1]

    @property
    def table(self):
        return self.update.tables[-1]

    @property
    def reply(self):
        return self.update.replies[0]


def buttons_of(screen, voice):
    rows = (block for block in screen.blocks if isinstance(block, Buttons))
    return {voice.say(button.label): button for row in rows for button in row.buttons}


class Chat:
    def __init__(self, runner, runtime, clock, place):
        self.run, self.runtime, self.clock, self.place = runner, runtime, clock, place

    def elsewhere(self, channel, community=None):
        """Another channel, of this community unless one is given."""
        community = community or self.place.community
        channel = f"{platform_of(community).name}:{channel}"
        return Chat(self.run, self.runtime, self.clock, Place(community, channel))

    def id_of(self, name):
        return f"{platform_of(self.place.community).name}:{name}"

    def request(self, name, text="", **fields):
        person = Person(self.id_of(name), name, moderator=name == "mod")
        return replace(Request(REQUEST_IDS.randbytes(16).hex(), self.place, person, text), **fields)

    def submit(self, request):
        update = self.run(self.runtime.submit(request))
        self.run(self.runtime.talk.flush())
        return Answer([update])

    def say(self, name, text, **fields):
        return self.submit(self.request(name, text, **fields))

    def click(self, name, shown, label):
        """Presses a button of the table, or else of the reply, in an earlier answer."""
        update = shown.update
        table = update.tables[-1] if update.tables else None
        screen = table.screen if table else update.replies[0].screen
        button = buttons_of(screen, update.voice)[label]
        click = table and Click(table.id, table.step)
        return self.say(name, "", command=button.command, args=button.args, click=click)

    def configure(self, **settings):
        changes = {name: str(value) for name, value in settings.items()}
        update = self.run(self.runtime.configure(self.place, changes))
        assert not update.refused, Answer([update]).text

    def wait(self, seconds):
        until, updates = self.clock() + timedelta(seconds=seconds), []
        while due := self.read(lambda t: jobs.due_by(self.runtime.services, t, until)):
            self.clock.skip_to(due[0].at)
            updates.append(self.run(jobs.fire(self.runtime, due[0])))
        self.clock.skip_to(until)
        return Answer(updates)

    def stack(self, cards):
        self.runtime.services.chance.script.extend(cards.split())

    def read(self, work):
        with self.runtime.database.reading() as transaction:
            return work(transaction)

    def chips(self, name):
        return self.read(lambda t: wallets.balance(t, self.place.community, self.id_of(name)))

    def points(self, name):
        """Win Points and net."""
        scope, who = self.place.community, self.id_of(name)
        won, halves = self.read(lambda t: points.COMMUNITY.totals(t, scope, who)) or (0, 0)
        return won, halves / 2

    def view(self):
        return Answer([self.run(self.runtime.view(self.place.channel))])

    def state(self, game):
        """The latest shared table, hidden cards and all."""
        row = self.read(lambda t: tables.latest_shared(t, self.place.channel, game))
        return row and self.runtime.services.games[game].readers[row.format](row.snapshot)


class Chats(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.runner = self.enter_context(asyncio.Runner())

    def open(
        self, cards="", *, community="local", url=None, seed=0, at=NOON, games=GAMES, **settings
    ):
        """Opening the same `url` again is a restart."""
        url = url or f"sqlite:///{self.folder / f'chat{next(_ids)}.db'}"
        database = self.enter_context(closing(open_database(prepared(url))))
        clock, chance = ChatClock(False, at), Chance(random.Random(seed), deque(cards.split()))

        async def start():
            return Runtime(
                database,
                FEATURES,
                games=games,
                clock=clock,
                chance=chance,
                public_url="http://upcard.test",
            )

        runtime = self.runner.run(start())
        self.callback(lambda: self.runner.run(runtime.__aexit__()))
        place = Place(community, f"{platform_of(community).name}:main")
        chat = Chat(self.runner.run, runtime, clock, place)
        if settings:
            chat.configure(**settings)
        return chat
