"""A bug in one surface leaves the others playing, and the host is told."""

import asyncio

import pytest

from tests.support.program import until
from upcard.config import load_config
from upcard.status import english
from upcard.surfaces import doctor, supervisor
from upcard.surfaces.supervisor import Supervised, Supervisor


async def plays(status, stop):
    status.set("connected")
    await stop.wait()
    status.set("off")


@pytest.mark.parametrize("bug", [KeyError("secret"), asyncio.CancelledError()], ids=repr)
async def test_a_crash_is_shown_ends_nothing_else_and_reconnect_starts_again(
    bug, monkeypatch, caplog
):
    monkeypatch.setattr(supervisor, "FIRST_PAUSE_SECONDS", 3600)
    bugs, stop = [bug], asyncio.Event()

    async def crashes_once(status, stop):
        if bugs:
            raise bugs.pop()
        await plays(status, stop)

    discord, twitch = Supervised(crashes_once, is_vital=lambda _: True), Supervised(plays)
    both = Supervisor({"discord": discord, "twitch": twitch})
    running = asyncio.create_task(both.run(stop))
    await until(lambda: discord.status.state == "failed" or running.done())
    assert (twitch.status.state, stop.is_set()) == ("connected", False)
    shown = english(discord.status.detail, discord.status.advice)
    assert f"Discord stopped because of a bug in upcard ({type(bug).__name__})" in shown
    assert "secret" not in shown
    assert "in crashes_once" in caplog.text

    async with both.paused("discord"):
        pass
    await until(lambda: discord.status.state == "connected")
    stop.set()
    await running


async def test_a_crashed_surface_is_started_again_ever_less_often(monkeypatch):
    pauses, stop = [], asyncio.Event()

    async def pause(seconds, waiting):
        waiting.close()
        pauses.append(seconds)

    async def crashes_nine_times(status, stop):
        if len(pauses) < 9:
            raise RuntimeError
        await plays(status, stop)

    monkeypatch.setattr(supervisor, "wait_at_most", pause)
    twitch = Supervised(crashes_nine_times)
    running = asyncio.create_task(Supervisor({"twitch": twitch}).run(stop))
    await until(lambda: twitch.status.state == "connected" or running.done())
    stop.set()
    await running
    assert pauses == [5, 10, 20, 40, 80, 160, 320, 600, 600]


async def test_a_bug_in_one_of_the_doctors_checks_is_a_finding(monkeypatch):
    async def crashes(_):
        raise KeyError

    monkeypatch.setitem(doctor.PARTS, "discord", crashes)
    (finding,) = await doctor.examine(load_config(), "discord")
    assert (finding.level, "KeyError" in english(finding.text)) == ("fault", True)
