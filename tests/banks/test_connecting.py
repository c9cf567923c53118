"""The host connects a bank, and nothing else makes chips meanwhile."""

import asyncio
import json
import subprocess

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from tests.banks.standins import TOKEN, Firebot, StreamElements, UnbelievaBoat
from tests.joining.conftest import Places, code_in
from tests.support.program import UPCARD, environment, upcard
from upcard.config import load_config
from upcard.engine import Refusal
from upcard.engine.settings import MAKE_CHIPS
from upcard.features.import_export.file_import import import_file
from upcard.features.import_export.source import ImportProblem
from upcard.store import schema
from upcard.text.voice import Voice


def refusal_of(attempt, **wishes):
    with pytest.raises(Refusal) as refused:
        attempt(**wishes)
    return Voice().say(refused.value.phrase)


def test_nothing_else_makes_chips_until_the_host_allows_it(banked, tmp_path):
    url = f"sqlite:///{tmp_path / 'banked.db'}"
    t = banked(Firebot, url=url, chatChips=5)
    values = t.say("ana", "!chips").update.settings.values
    assert {name for name in values if name.endswith(("Chips", "Prize"))} == set(MAKE_CHIPS)
    assert not any(values[name] for name in MAKE_CHIPS)
    assert t.say("ana", "!daily").keys == ["dailyOff"]
    for line in ("!addchips ana 5", "!addchips all 5", "!config dailyChips 5"):
        assert "while Firebot is the bank" in t.say("mod", line).text
    assert t.say("mod", "!config bank off").keys == ["badSetting"]
    t.say("mod", "!config startingChips reset")
    (file := tmp_path / "points.csv").write_text("name,points\nana,70\n")
    with pytest.raises(ImportProblem, match="while Firebot is the bank"):
        import_file(url, file, "twitch:7")
    t.wait(700)
    assert t.both("ana") == (0, 500)

    t.connect(makes_chips=True)
    t.say("ana", "!daily")
    t.wait(599)
    t.say("ana", "!cashout 100")
    assert t.bank.points["ana"] == 600


def test_chips_from_before_are_kept_aside_until_the_bank_goes(banked, database_url):
    t = banked(StreamElements, connect=False, url=database_url)
    t.say("ana", "!chips")
    assert "already hold 1,000 chips" in refusal_of(t.connect)
    t.connect(existing="keep", leave_words=True)
    assert "0 chips here, 500 in StreamElements, 1,000 kept aside" in t.say("ana", "!chips").text
    assert t.say("ana", "!points").keys + t.say("ana", "!top").keys == []
    assert t.say("ana", "!cashout").keys == ["bankWalletShort"]
    t.say("ana", "!buyin 100")
    assert t.disconnect().key == "bank.off"
    assert t.both("ana") == (1000, 500)
    assert list(load_config().home.glob("bank-*")) == []
    assert t.say("ana", "!daily").keys[0] == "daily"


def test_chips_from_before_are_paid_out_only_to_those_with_an_account(banked):
    t = banked(Firebot, connect=False)
    for name in ("ana", "cy"):
        t.say(name, "!chips")
    t.connect(existing="pay")
    t.wait(0)
    assert (t.both("ana"), t.chips("cy")) == ((0, 1500), 1000)


def test_a_dead_bank_can_be_disconnected_and_the_chips_stay(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    t.bank.read_faults += ["500"] * 9
    assert "100 chips could not be paid back" in Voice().say(t.disconnect())
    assert (t.both("ana"), t.unsettled()) == ((100, 400), [])


def test_a_stake_never_crosses_a_connection(banked):
    t = banked(Firebot, "TS 9D TH 8C", connect=False)
    t.say("ana", "!blackjack 100")
    assert "being played" in refusal_of(t.connect, existing="keep")


def test_a_wrong_connection_names_its_cause_and_saves_nothing(banked):
    t = banked(UnbelievaBoat, connect=False)
    address = t.bank.address
    for wishes, cause in (
        ({"token": "wrong"}, "does not accept that token"),
        ({"token": "two words"}, "no spaces"),
        ({"address": f"{address}/api"}, "no path"),
        ({"address": f"{address}?x"}, "no path"),
        ({"address": address.replace("//", "//me@")}, "no path"),
        ({"currency": "gold"}, "cash, bank"),
        ({"place": "discord:8"}, "Authorize it"),
        ({"place": "twitch:7"}, "community on Discord"),
    ):
        assert cause in refusal_of(t.connect, **wishes)
    assert (t.say("ana", "!buyin 5").keys, list(load_config().home.glob("*"))) == (["bankOff"], [])
    t.connect(address=f" {address}/ ", token=f" {TOKEN}\n")
    assert t.connect(token="").address == address
    assert "Disconnect it first" in refusal_of(t.connect, currency="bank")
    (file,) = load_config().home.glob("bank-*")
    assert file.stat().st_mode & 0o077 == 0
    assert TOKEN not in str(t.chat.read(lambda it: it.rows(select(schema.communities))))


def test_joined_places_share_the_wallets_but_not_the_accounts(banked):
    t = banked(Firebot, connect=False)
    t.say("bo", "!chips")
    t.connect(existing="keep")
    places = Places(t.chat)
    twitch, discord = places.twitch, places.discord
    discord.configure(chips="on")
    for name in ("ana", "bo", "cy"):
        discord.say(name, "!chips")
    assert "connected" in places.connect(discord, twitch).keys
    assert "0 chips here, 1,000 kept aside" in discord.say("ana", "!chips").text
    assert "no account" in discord.say("ana", "!buyin 5").text
    twitch.say("bo", "!buyin 30")
    places.link(discord, "cy", twitch, "bo")
    assert "30 chips here, 470 in Firebot, 1,000 kept aside" in discord.say("cy", "!chips").text
    assert discord.say("cy", "!buyin 70").keys == ["boughtIn"]
    t.wait(600)
    assert t.bank.applied == [("bo", -30), ("bo", -70), ("bo", 100)]

    assert "disconnected" in places.as_owner(twitch, "disconnect confirm").keys
    assert discord.say("ana", "!chips").text == "ana has 1,000 chips."
    assert twitch.say("ana", "!buyin 5").keys == ["boughtIn"]


def joined_and_linked(t):
    """ana has bought 400 points in, and is `ida` on Discord, where her wallet would stay."""
    places = Places(t.chat)
    places.connect(places.discord, places.twitch)
    places.link(places.discord, "ida", places.twitch, "ana")
    assert places.twitch.say("ana", "!buyin 400").keys == ["boughtIn"]
    return places


@pytest.mark.parametrize("leaving", ["discord", "twitch"])
def test_points_go_back_to_the_bank_and_never_become_play_chips(banked, leaving):
    places = joined_and_linked(t := banked(Firebot))
    where = getattr(places, leaving)
    if leaving == "twitch":
        assert "400 points go back to Firebot" in places.as_owner(where, "disconnect").text
        assert places.as_owner(where, "disconnect confirm").keys == ["disconnectWaiting"]
        assert "disconnected" not in t.wait(2).keys
        assert "disconnected" in t.wait(2).keys
    else:
        assert places.as_owner(where, "disconnect confirm").keys == ["disconnected"]
        t.wait(600)
    assert (t.bank.points["ana"], places.balance(places.discord, "ida")) == (500, 0)


def test_nothing_is_parted_while_a_payout_is_unconfirmed(banked):
    places = joined_and_linked(t := banked(Firebot))
    t.bank.faults.append("500 after")
    places.as_owner(places.twitch, "disconnect confirm")
    t.wait(0)
    assert "is still joined" in t.wait(2).texts["disconnectFailed"]
    assert "transfer 2" in places.as_owner(places.twitch, "disconnect confirm").texts["cantConnect"]
    places.twitch.say("mod", "!settle 2 yes")
    assert places.as_owner(places.twitch, "disconnect confirm").keys == ["disconnected"]


@pytest.mark.parametrize("joined", [False, True])
def test_bought_in_points_stay_with_the_account_that_the_bank_can_pay(banked, joined):
    places = Places((t := banked(Firebot)).chat)
    if joined:
        places.connect(places.discord, places.twitch)
    places.twitch.say("ana", "!buyin 400")
    places.link(places.discord, "ida", places.twitch, "ana")
    assert places.discord.say("ida", "!unlink confirm").keys == ["unlinked"]
    t.wait(600)
    assert t.bank.points["ana"] == 500


def test_two_communities_with_banks_cannot_be_joined(banked, tmp_path):
    url = f"sqlite:///{tmp_path / 'two.db'}"
    places = Places(banked(Firebot, url=url).chat)
    other = banked(UnbelievaBoat, url=url)
    places.discord.place = replace(places.discord.place, community="discord:7")
    code = code_in(places.as_owner(places.discord, "connect"))
    assert "both places have a bank" in places.as_owner(places.twitch, f"connect {code}").text
    assert other.say("ana", "!buyin 5").keys == ["boughtIn"]


def test_forgetme_covers_transfers(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 5")
    assert t.say("ana", "!forgetme confirm").keys == ["forgotten"]
    t.wait(0)
    assert t.both("ana") == (0, 500)
    assert "ana" not in str(t.chat.read(lambda it: it.rows(select(schema.transfers))))


async def test_the_program_connects_plays_and_survives_a_real_kill():
    bank = await StreamElements(ana=500).start()
    play = ("play", "--db", load_config().database(), "--json")

    async def run(*args, lines):
        done = await asyncio.to_thread(upcard, *args, input=lines)
        assert (done.returncode, TOKEN in done.stdout + done.stderr) == (0, False), done.stderr
        return done.stdout

    await run(*play, lines="ana: !chips\n")
    connect = ("bank", "streamelements", "--community", "local", "--address", bank.address)
    assert "ana has 500 in StreamElements" in await run(*connect, lines=f"{TOKEN}\nkeep\n")

    process = await asyncio.create_subprocess_exec(
        *UPCARD, *play, stdin=subprocess.PIPE, env=environment()
    )

    async def kill_once_charged(method):
        if method == "PUT":
            process.kill()
            await process.wait()

    bank.on_call = kill_once_charged
    await process.communicate(b"ana: !buyin 30\n")
    bank.on_call = None

    lines = "wait 60\n!settle 1 yes\nana: !blackjack 100\nana: !stand\nwait 600\n"
    answers = map(
        json.loads, (await run(*play, "--cards", "TS 9D TH 8C", lines=lines)).splitlines()
    )
    assert [each["chips"].get("ana") for each in answers] == [None, None, 0, 200, 0]
    assert bank.points == {"ana": 600}
    assert "disconnected" in await run("bank", "off", "--community", "local", lines="")
    await bank.stop()
