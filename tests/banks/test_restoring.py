"""Nothing that comes back with a backup is paid until the host says so."""

import asyncio
import itertools

import pytest
from sqlalchemy import func, select

from tests.banks.standins import Firebot
from tests.banks.test_connecting import refusal_of
from tests.banks.test_parting import asking
from tests.joining.conftest import Places
from tests.support.program import upcard
from upcard.config import load_config
from upcard.features.backups.backup import back_up
from upcard.features.banks import setup
from upcard.features.banks.calls.worker import hold_if_backup
from upcard.store import backup_mark, schema


class Backups:
    """Opens a chat with a bank, backs it up, and starts on a backup that was copied by hand."""

    def __init__(self, banked, folder):
        self.banked, self.urls = banked, {}
        self.files = (folder / f"{n}.db" for n in itertools.count())

    def start(self, file=None, cards="", **options):
        url = f"sqlite:///{file or next(self.files)}"
        t = self.banked(Firebot, cards, url=url, connect=file is None, **options)
        self.urls[t] = url
        return t

    def back_up(self, t):
        back_up(self.urls[t], file := next(self.files))
        return file

    def restored(self, t):
        return self.start(self.back_up(t), bank=t.bank)


@pytest.fixture
def backups(banked, tmp_path):
    yield (backups := Backups(banked, tmp_path))
    for t in backups.urls:
        assert t.chat.read(ledger_less_transfers) == 0


def ledger_less_transfers(transaction):
    ledger = schema.ledger.c
    of_a_bank = ledger.reason.in_(("buyin", "cashout", "cashoutBack"))
    total = transaction.value(select(func.sum(ledger.amount)).where(of_a_bank)) or 0
    for row in transaction.rows(select(schema.transfers)):
        if row.amount > 0:
            total -= row.moved or 0
        else:
            total += -row.amount if row.moved is None else row.moved
    return total


def release(t, player=None, *, pay):
    said = t.run(setup.release(t.chat.runtime, t.community, player, pay=pay))
    t.wait(0)
    return said.key, said.values["amount"]


def test_a_wallet_that_was_cashed_out_since_the_backup_is_not_paid_again(backups):
    t = backups.start()
    t.say("ana", "!buyin 400")
    file = backups.back_up(t)
    t.say("ana", "!cashout")
    t = backups.start(file, bank=t.bank)
    t.wait(3600)
    assert t.say("ana", "!cashout").keys == ["bankWalletShort"]
    assert "0 chips here, 500 in Firebot, 400 from a backup" in t.say("ana", "!chips").text
    assert t.say("mod", "!settle 2 no").keys == ["badSettle"]
    assert release(t, pay=False) == ("bank.held.dropped", 400)
    assert release(t, pay=True) == ("bank.held.none", 0)
    t.wait(3600)
    assert (t.both("ana"), t.unsettled()) == ((0, 500), [])
    assert "400 chips from a backup were paid already" in t.say("mod", "!audit").text


def test_new_play_goes_on_and_the_host_decides_for_one_player_at_a_time(banked, database_url):
    t = banked(Firebot, url=database_url)
    for name in ("ana", "bo"):
        t.say(name, "!buyin 100")
    t.run(t.chat.runtime.set_meta(backup_mark.NAME, "2027-01-01T00:00:00+00:00"))
    t.run(hold_if_backup(t.chat.runtime))
    assert t.say("ana", "!buyin 30").keys == ["boughtIn"]
    t.run(hold_if_backup(t.chat.runtime))  # a restart holds nothing more
    t.wait(600)
    assert (t.both("ana"), t.both("bo")) == ((0, 400), (0, 400))
    assert release(t, "twitch:ana", pay=True) == ("bank.held.paying", 100)
    assert (t.both("ana"), t.both("bo")) == ((0, 500), (0, 400))
    assert release(t, pay=False) == ("bank.held.dropped", 100)
    assert (t.both("bo"), t.chat.read(ledger_less_transfers)) == ((0, 400), 0)


@pytest.mark.parametrize(
    "lines",
    [
        ["!blackjack 100"],
        ["!crowd 100"],
        ["!crowd 100", "!deal"],
    ],
    ids=" ".join,
)
def test_a_stake_on_a_table_is_held_too(backups, lines):
    t = backups.start(cards="TS 9D TH 8C")
    t.bank.points["mod"] = 500
    for line in lines:
        t.say("mod", line)
    assert t.both("mod") == (0, 400)
    t = backups.restored(t)
    t.say("mod", "!stand")
    t.wait(3600)
    assert t.both("mod") == (0, 400)
    assert release(t, pay=True)[1] == 100
    assert t.both("mod") == (0, 500)


def test_a_gift_to_someone_with_no_account_is_held_too(backups):
    t = backups.start()
    t.say("cy", "!chips")
    t.say("ana", "!buyin 100")
    t.say("ana", "!give cy 100")
    t = backups.restored(t)
    assert t.say("cy", "!give ana 100").update.refused
    release(t, pay=True)
    assert t.chips("cy") == 100


@pytest.mark.parametrize("pay", [True, False])
def test_queued_and_unconfirmed_transfers_wait_for_the_host(backups, pay):
    t = backups.start()
    t.say("ana", "!buyin 100")
    t.bank.read_faults += ["500"] * 3
    assert t.say("ana", "!cashout").keys == ["cashOutQueued"]
    t.bank.faults.append("500 after")
    assert t.say("bo", "!buyin 50").keys == ["bankUnsure"]
    t = backups.restored(t)
    t.wait(3600)
    assert t.say("mod", "!settle").keys == ["nothingToSettle"]
    assert t.say("ana", "!buyin 1").keys + t.say("ana", "!cashout").keys == [
        "boughtIn",
        "cashedOut",
    ]
    assert (t.both("ana"), t.both("bo")) == ((0, 400), (0, 450))
    release(t, pay=pay)
    assert t.say("mod", "!settle 3 yes").keys == ["settled" if pay else "badSettle"]
    assert (t.both("ana"), t.both("bo")) == (((0, 500), (50, 450)) if pay else ((0, 400), (0, 450)))


def test_a_hold_survives_connect_link_forgetme_and_a_second_restore(backups):
    t = backups.start()
    t.say("ana", "!buyin 100")
    t = backups.restored(t)
    places = Places(t.chat)
    assert "connected" in places.connect(places.discord, places.twitch).keys
    places.link(places.discord, "di", places.twitch, "ana")
    assert "100 from a backup" in places.discord.say("di", "!chips").text
    assert "The host must decide" in asking(t, "ana")()[0]
    assert "on hold" in refusal_of(t.disconnect)
    assert places.discord.say("di", "!forgetme confirm").keys == ["forgotten"]
    t.say("bo", "!buyin 20")
    t = backups.restored(t)
    t.wait(3600)
    assert t.bank.points == {"ana": 400, "bo": 480}
    assert release(t, pay=True)[1] == 120
    assert t.bank.points == {"ana": 500, "bo": 500}
    assert "ana" not in str(t.chat.read(lambda it: it.rows(select(schema.transfers))))


def test_a_community_without_a_bank_keeps_its_wallets(backups):
    t = backups.start()
    other = t.chat.elsewhere("10", "discord:1")
    other.configure(chips="on")
    other.say("di", "!chips")
    t = backups.restored(t)
    assert t.chat.elsewhere("10", "discord:1").chips("di") == 1000


async def test_the_program_holds_a_backup_and_can_be_told_to(tmp_path):
    bank = await Firebot(ana=500).start()
    play = ("play", "--db", load_config().database())

    async def run(*args, lines=""):
        done = await asyncio.to_thread(upcard, *args, input=lines)
        assert done.returncode == 0, done.stderr
        return done.stdout

    await run(*play, lines="ana: !chips\n")
    here = ("--community", "local")
    await run("bank", "firebot", *here, "--address", bank.address, "--existing", "keep")
    await run(*play, lines="ana: !buyin 100\n")
    await asyncio.to_thread(back_up, load_config().database(), file := tmp_path / "copy.db")
    assert "100 from a backup" in await run(
        "play", "--db", f"sqlite:///{file}", lines="wait 700\nana: !chips\n"
    )
    assert "100 chips are on hold" in await run("bank", "hold")
    await run(*play, lines="wait 700\n")
    assert bank.points == {"ana": 400}
    assert "no longer on hold" in await run("bank", "pay-held", *here)
    await run(*play, lines="wait 1\n")
    assert bank.points == {"ana": 500}
    await bank.stop()
