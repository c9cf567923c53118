"""Two processes play under load while things break; then the database is audited.

Each runs the real runtime with its background work, and tells us of every request before it is
sent and after it is answered. One that a fault cut off is sent again with the same id.
"""

import asyncio
import itertools
import logging
import random
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path

from sqlalchemy import func, select

from tests.support.chat import Chats
from tests.support.forking import PROCESSES
from upcard.errors import Unavailable
from upcard.features.registry import FEATURES
from upcard.games.registry import GAMES
from upcard.runtime.jobs import run_jobs
from upcard.runtime.messages import Person, Place, Request
from upcard.runtime.runtime import Runtime
from upcard.runtime.services import real_time
from upcard.store import schema, wallets
from upcard.store.upgrade import open_database
from upcard.text.phrases import dump_phrases

COMMUNITIES = {
    "discord:1": {"maxPlayers": "1"},
    "discord:2": {"maxPlayers": "3", "turnOrder": "together", "allowInsurance": "on"},
}
SETTINGS = {"chips": "on", "startingChips": "1000b", "turnTimeoutSec": "5"}
# {amount} differs in every request, so the ledger shows how often each was applied.
LINES = [
    *["!blackjack {amount}", "!stand", "!hit"] * 3,
    *("!give player0 {amount}", "!double", "!split", "!insure", "!deal", "!newgame", "!cancel"),
]
AT_ONCE = 8
# A process that lives for a moment would spend all of it on the coach's first house edge.
UNGRADED_GAMES = [replace(game, analyse=lambda past: ()) for game in GAMES]


def _play(url, number, unanswered, pipe):
    logging.disable(logging.WARNING)
    rng, amounts = random.Random(number), itertools.count(number * 100_000 + 10)

    def fresh():
        community, name = rng.choice(list(COMMUNITIES)), f"player{rng.randrange(8)}"
        place = Place(community, f"{community}/{rng.randrange(2)}")
        amount = next(amounts)
        line = rng.choice(LINES).format(amount=amount)
        return Request(str(amount), place, Person(f"discord:{name}", name), line)

    async def player(runtime):
        while True:
            request = unanswered.pop() if unanswered else fresh()
            pipe.send(("sent", request, None))
            try:
                update = await runtime.submit(request)
            except Unavailable:
                pipe.send(("failed", request, None))
                unanswered.append(request)
                await asyncio.sleep(0.1)
                continue
            said = dump_phrases([each.event.phrase for each in update.announcements])
            acted = not (update.refused or update.duplicate)
            pipe.send(("answered", request, (update.sequence, said) if acted else None))

    async def main():
        async with Runtime(open_database(url), FEATURES, games=UNGRADED_GAMES) as runtime:
            runtime.follow(lambda place: True)
            await asyncio.gather(run_jobs(runtime), *(player(runtime) for _ in range(AT_ONCE)))

    asyncio.run(main())


class Load:
    def __init__(self, url, seed=0):
        self.url, self.rng = url, random.Random(seed)
        self.numbers = itertools.count(1)
        self.workers = {}  # each pipe's process, and its unanswered requests
        self.acknowledged = {}
        self.failures = 0

    def __enter__(self):
        with self._chat() as chat:
            for community, own in COMMUNITIES.items():
                where = chat.elsewhere(community, community)
                where.configure(**SETTINGS, **own)
                where.say("player0", "!chips")
        for _ in range(2):
            self._start({})
        self.until_answered()
        return self

    def __exit__(self, *_):
        for pipe in list(self.workers):
            self._kill(pipe)

    @contextmanager
    def _chat(self):
        with Chats(None) as chats:
            yield chats.open(url=self.url, at=real_time())

    def _start(self, unanswered):
        ours, theirs = PROCESSES.Pipe(duplex=False)
        arguments = (self.url, next(self.numbers), list(unanswered.values()), theirs)
        process = PROCESSES.Process(target=_play, args=arguments, daemon=True)
        process.start()
        theirs.close()
        self.workers[ours] = (process, unanswered)

    def _hear(self, pipe):
        kind, request, outcome = pipe.recv()
        unanswered = self.workers[pipe][1]
        unanswered[request.id] = request
        self.failures += kind == "failed"
        if kind == "answered":
            del unanswered[request.id]
        if outcome:
            assert request.id not in self.acknowledged, f"{request.text} acted twice"
            self.acknowledged[request.id] = (request, *outcome)
        return bool(outcome)

    def _kill(self, pipe):
        process, unanswered = self.workers[pipe]
        process.kill()
        process.join()
        with suppress(EOFError, OSError):
            while True:
                self._hear(pipe)
        del self.workers[pipe]
        return unanswered

    def run(self, seconds):
        """Returns the pipes of the processes that acted. One that dies raises EOFError."""
        end, acted = time.monotonic() + seconds, set()
        while (left := end - time.monotonic()) > 0:
            acted.update(pipe for pipe in wait(self.workers, left) if self._hear(pipe))
        return acted

    def until_answered(self):
        acted = set()
        for _ in range(1200):
            acted |= self.run(0.05)
            if acted == self.workers.keys():
                return
        raise AssertionError("a process stopped answering")

    def until_failing(self):
        before = self.failures
        for _ in range(1200):
            self.run(0.05)
            if self.failures > before:
                return
        raise AssertionError("the fault was never felt")

    def kill_one(self):
        self.run(self.rng.uniform(0, 0.15))
        self._start(self._kill(self.rng.choice(list(self.workers))))
        self.until_answered()

    def audit(self):
        """Stops the load, lets every deadline pass, and checks every promise."""
        self.run(0.2)
        self.until_answered()
        self.__exit__()
        with self._chat() as chat:
            chat.wait(3600)
            chat.read(self._check)
        return len(self.acknowledged)

    def _check(self, transaction):
        def total(column, *conditions):
            return transaction.value(select(func.sum(column)).where(*conditions))

        ledger = schema.ledger.c
        log = {(e.channel, e.sequence): e.phrases for e in transaction.rows(select(schema.events))}
        debits = select(ledger.amount).where(ledger.reason.in_(["bet", "gift"]), ledger.amount < 0)
        applied = Counter(str(-amount) for (amount,) in transaction.rows(debits))
        assert set(applied.values()) == {1}, "a bet or gift was applied twice"
        for request, sequence, said in self.acknowledged.values():
            assert log[request.place.channel, sequence] == said, f"{request.text} is not as told"
            assert request.id not in request.text or applied[request.id], f"{request.text} is lost"

        assert all(table.closed for table in transaction.rows(select(schema.tables)))
        assert not transaction.rows(select(schema.seats))
        assert not wallets.mismatches(transaction)
        minted = total(ledger.amount, ledger.reason == "start")
        assert total(schema.members.c.chips) == minted + total(schema.results.c.score)
        points = [total(t.c.win_points) for t in (schema.results, schema.members, schema.players)]
        assert points[0] == points[1] == points[2] > 0


def restart_database(load, server):
    server.stop()
    load.until_failing()
    server.start()
    load.until_answered()


def lock_file(load, file):
    with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        load.until_failing()
    load.until_answered()


def can_make_small_disk():
    try:
        with small_disk():
            return True
    except (OSError, subprocess.CalledProcessError):
        return False


@contextmanager
def small_disk():
    """A folder on a file system of its own. Needs root."""
    with tempfile.TemporaryDirectory(prefix="upcard-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=200m,mode=0777", "tmpfs", folder]
        subprocess.run(mount, check=True, capture_output=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def fill_disk(load, disk, server=None):
    """`disk` must come from `small_disk`."""
    with (disk / "filler").open("wb", buffering=0) as filler, suppress(OSError):
        while True:
            filler.write(bytes(4096))
    load.until_failing()
    load.run(1)
    (disk / "filler").unlink()
    if server:
        # PostgreSQL may shut itself down on a full disk; its keeper starts it again.
        server.stop(check=False)
        server.start()
    load.until_answered()
