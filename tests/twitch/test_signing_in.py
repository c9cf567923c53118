"""`upcard login twitch`, `upcard doctor`, and starting up."""

import asyncio
import errno
import io
import os

import pytest

from tests.twitch.standin_auth import CLIENT_ID
from upcard.config import load_config
from upcard.errors import UserError
from upcard.status import english
from upcard.surfaces.doctor import examine
from upcard.surfaces.twitch.account import SignIn
from upcard.surfaces.twitch.login_command import log_in


@pytest.fixture
def saved(twitch, tmp_path):
    return tmp_path / "home" / "twitch.json"


async def findings():
    return [(each.level, english(each.text)) for each in await examine(load_config(), "twitch")]


async def test_from_nothing_to_a_first_answer(twitch, start, saved, monkeypatch, capsys):
    saved.unlink()
    monkeypatch.delenv("UPCARD_TWITCH_CLIENT_ID")
    monkeypatch.delenv("UPCARD_TWITCH_CHANNELS")
    monkeypatch.setattr("sys.stdin", io.StringIO(f" {CLIENT_ID} \n"))
    await asyncio.to_thread(log_in, load_config())
    printed = capsys.readouterr().out
    for words in ("Client Type: Public", "/activate", "code ABCDEFGH", "Signed in as dealerbot"):
        assert words in printed
    assert not [token for token in twitch.auth.issued if token in printed]
    assert twitch.auth.scopes == ["user:read:chat", "user:write:chat"]
    assert saved.stat().st_mode & 0o077 == 0

    twitch.channels = ["dealerbot"]
    await start()
    await twitch.say("ana", "!chips")
    await twitch.heard("ana has 1,000 chips.")


@pytest.mark.parametrize(
    ("client_id", "answer", "complaint"),
    [
        ("mistyped", None, "does not accept that Client ID"),
        ("two words", None, "That is no Client ID"),
        ("", None, "No Client ID was given"),
        (CLIENT_ID, "invalid device code", r"did not sign you in \(invalid device code\)"),
    ],
)
async def test_a_failed_sign_in_says_why_and_keeps_the_old_file(
    twitch, saved, monkeypatch, client_id, answer, complaint
):
    saved.write_text("old")
    monkeypatch.setenv("UPCARD_TWITCH_CLIENT_ID", client_id)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    twitch.auth.device_answers.append(answer)
    with pytest.raises(UserError, match=complaint):
        await asyncio.to_thread(log_in, load_config())
    assert saved.read_text() == "old"


async def test_without_a_sign_in_twitch_is_off_and_that_is_no_fault(start, saved, capsys):
    saved.unlink()
    bot = await start(wait=False)
    await bot.running
    assert bot.status.state == "off"
    assert capsys.readouterr().out == f"Twitch is off. {english(bot.status.advice)}\n"
    assert await findings() == [("note", "Not set up.")]


@pytest.mark.parametrize(
    ("channels", "complaint"),
    [("no-such!", "'no-such!' is not a Twitch login"), ("nobody", "no channel called nobody")],
)
async def test_a_bad_channel_is_named(start, monkeypatch, channels, complaint):
    monkeypatch.setenv("UPCARD_TWITCH_CHANNELS", channels)
    with pytest.raises(UserError, match=complaint):
        await (await start(wait=False)).running


async def test_doctor_names_a_misspelt_channel(twitch, monkeypatch):
    monkeypatch.setenv("UPCARD_TWITCH_CHANNELS", "#Streamer, https://www.twitch.tv/streamer, typo")
    assert (await findings())[:3] == [
        ("ok", "Signed in as dealerbot, who may read and write chat."),
        ("ok", "The channel #streamer exists."),
        ("fault", "Twitch has no channel called typo."),
    ]


async def test_doctor_tells_apart_a_missing_scope_an_outage_and_damage(twitch, saved):
    twitch.auth.scopes = ["user:read:chat"]
    assert await findings() == [("fault", "The Twitch sign-in lacks user:write:chat.")]
    twitch.down = True
    assert await findings() == [("fault", "Twitch (127.0.0.1) failed with status 503.")]
    saved.write_text('{"access_token": "secret"}')
    assert await findings() == [("fault", "The saved Twitch sign-in is damaged.")]


async def test_doctors_beside_a_running_bot_spend_the_refresh_token_once(twitch, start):
    await start()
    twitch.auth.expire()
    for found in await asyncio.gather(findings(), findings()):
        assert found[0][0] == "ok"
    await twitch.say("ana", "!chips")
    await twitch.heard("ana has")
    assert twitch.auth.refreshes == 1


async def test_a_full_disk_does_not_spend_the_refresh_token(twitch, start, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    bot = await start()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        twitch.auth.expire()
        await twitch.say("ana", "!daily")
        await bot.shows("No space left")
        assert twitch.auth.refreshes == 0
    await twitch.heard("ana collects")
    assert {SignIn.saved(load_config()).refresh_token} == twitch.auth.refresh
