"""Random play, one action at a time, must end the same when its actions share batches."""

import asyncio
import random
import secrets
import threading
from itertools import cycle

import pytest
from sqlalchemy import select

from tests.runtime.test_random_play import RandomPlay
from upcard.engine import Chance
from upcard.runtime.batch import Task
from upcard.runtime.messages import Update
from upcard.runtime.writer import Writer
from upcard.store import schema


def seed_secrets(patches):
    chance = random.Random(0)
    patches.setattr(secrets, "choice", chance.choice)
    patches.setattr(secrets, "token_bytes", chance.randbytes)


def record(chat, url, seed):
    """Its chat, and the batches that it could have made: each a time, with tasks and outcomes."""
    batches, run = [], Writer.run

    def recording(writer, task):
        now = writer._services.clock()
        # A round is graded only after the batch that ended it.
        if not batches or batches[-1][0] != now or task.rounds:
            batches.append((now, []))
        batches[-1][1].append((task, outcome := run(writer, task)))
        return outcome

    with pytest.MonkeyPatch.context() as patches:
        seed_secrets(patches)
        patches.setattr(Writer, "run", recording)
        play = RandomPlay(chat, url, seed)
        play.run(300)
    return play.chat, batches


async def run_together(writer, tasks):
    held, free = threading.Event(), threading.Event()
    writer.run(Task(lambda _: held.set() or free.wait()))
    held.wait()
    outcomes = [*map(writer.run, tasks)]
    free.set()
    return await asyncio.gather(*outcomes)


def gist(outcome):
    if not isinstance(outcome, Update):
        return outcome
    return (
        (outcome.place, outcome.after, outcome.sequence, outcome.refused),
        [] if outcome.slow_reply else [reply.phrase for reply in outcome.replies],
        [each.event.phrase for each in outcome.announcements],
        [(view.id, view.step, view.closed) for view in outcome.tables],
        [*map(gist, outcome.elsewhere)],
    )


def stored(chat, table):
    columns = [each for each in table.c if each is not schema.ledger.c.id]
    return sorted(map(repr, chat.read(lambda transaction: transaction.rows(select(*columns)))))


@pytest.mark.parametrize("seed", [100])
def test_actions_in_batches_say_and_store_what_they_do_alone(
    chat, tmp_path, postgres_server, seed, monkeypatch, caplog
):
    alone, batches = record(chat, f"sqlite:///{tmp_path}/alone.db", seed)
    assert max(len(actions) for _, actions in batches) > 10
    for url in (f"sqlite:///{tmp_path}/batched.db", postgres_server.migrated_database()):
        seed_secrets(monkeypatch)
        one, other = chat(url=url), chat(url=url)
        chance = Chance(random.Random(seed), ids=random.Random(seed))
        one.runtime.services.chance = other.runtime.services.chance = chance
        # On PostgreSQL a channel that another process has moved waits a batch, behind later ones.
        turns = [one, one, other] if url.startswith("sqlite") else [one]
        for (time, actions), process in zip(batches, cycle(turns)):
            process.clock.skip_to(time)
            tasks, expected = zip(*actions, strict=True)
            outcomes = process.run(run_together(process.runtime._writer, tasks))
            for task, before, now in zip(tasks, expected, outcomes, strict=True):
                assert gist(now) == gist(before.result()), task
        for table in schema.metadata.sorted_tables:
            assert stored(one, table) == stored(alone, table), table.name
    assert not caplog.records
