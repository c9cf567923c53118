"""Chat is never asked to repeat a command that may still go through."""

import asyncio
import threading
from contextlib import contextmanager

from upcard.errors import Unconfirmed

WIN = "TS 9D TH 8C"


@contextmanager
def stalled_commits(monkeypatch, database):
    """Yields an event that is set once a commit is waiting."""
    writing, stalled, free = database.writing, threading.Event(), threading.Event()

    @contextmanager
    def slowly():
        with writing() as transaction:
            yield transaction
            stalled.set()
            free.wait(60)

    monkeypatch.setattr(database, "writing", slowly)
    try:
        yield stalled
    finally:
        free.set()


async def test_a_slow_write_is_waited_for_and_only_those_behind_it_are_asked_to_repeat(
    twitch, start, monkeypatch
):
    bot = await start(WIN, command_life=1, slow_write=1.2)
    submit, submitted = bot.runtime.submit, asyncio.Queue()
    await twitch.say("cy", "!chips")
    await twitch.heard("cy has")
    await asyncio.sleep(0.5)
    monkeypatch.setattr(
        bot.runtime, "submit", lambda *args: submitted.put_nowait(args) or submit(*args)
    )
    with stalled_commits(monkeypatch, bot.database) as stalled:
        await twitch.say("ana", "!blackjack 100")
        await submitted.get()
        await asyncio.to_thread(stalled.wait, 60)
        await twitch.say("cy", "!blackjack 100")
        await submitted.get()
        await twitch.heard("Please wait for my answer")
        await asyncio.sleep(1.1)
        assert "again" not in twitch.chat()
    await twitch.heard("ana: 10♠ 10♥")
    await twitch.heard("cy: chat is too busy right now, so that did not go through")
    assert (bot.chips("ana"), bot.chips("cy")) == (900, 1000)
    assert "cannot be saved" not in twitch.chat()


async def test_a_command_that_may_have_been_stored_is_not_asked_for_again(
    twitch, start, monkeypatch
):
    bot = await start(command_retry=0.1)

    async def lose_the_commit(*_):
        raise Unconfirmed("The server closed the connection")

    monkeypatch.setattr(bot.runtime, "submit", lose_the_commit)
    await twitch.say("ana", "!daily")
    await twitch.heard("it may have counted")
    assert "try again" not in twitch.chat()
