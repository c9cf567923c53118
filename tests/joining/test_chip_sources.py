"""An account has one lot of starting chips and its latest imported balance, whatever befalls it."""

import re
from pathlib import Path

import pytest
from sqlalchemy import delete, func, insert, select, update

import upcard
from tests.joining.conftest import Places
from tests.transfer.samples import Host
from upcard.features.import_export import runs
from upcard.features.import_export.undo import shortfall_after
from upcard.runtime.messages import Person
from upcard.store import chip_checks, schema, wallets
from upcard.text.voice import Voice

TWITCH = "twitch:7"
HER, VIEWER = "55", "66"  # one person, on Discord and on Twitch


@pytest.fixture(params=["twitch id", "name"])
def imports(request, host):
    return lambda chips: host.imports(f"{request.param},points\n{VIEWER},{chips}\n", TWITCH)


@pytest.fixture
def undo(host):
    def undo():
        host.undoes(TWITCH)
        kept = host.read(lambda t: shortfall_after(t, runs.latest(t, TWITCH)))
        return kept.chips, [Voice().say(line) for line in kept.lines]

    return undo


@pytest.fixture
def joined(places):
    places.connect(places.discord, places.twitch)
    return places


def all_chips(places):
    """In every wallet but the owners', those that wait under a name included."""
    members = schema.members.c
    total = select(func.sum(members.chips)).where(members.player.not_in(["discord:mod", TWITCH]))
    return places.room.read(lambda t: t.value(total))


def link(places):
    assert places.link(places.discord, HER, places.twitch, VIEWER).keys == ["linked"]


def test_a_newer_file_replaces_the_older_through_link_and_unlink(joined, imports):
    imports(50_000)
    link(joined)
    assert all_chips(joined) == 51_000
    imports(50_100)
    assert all_chips(joined) == 51_100
    joined.twitch.say(VIEWER, "!unlink confirm")
    imports(50_200)
    assert all_chips(joined) == 51_200
    assert joined.balance(joined.twitch, VIEWER) == 100


def test_linking_before_or_after_an_import_comes_to_the_same(joined, imports):
    link(joined)
    imports(50_000)
    assert all_chips(joined) == 51_000


@pytest.mark.parametrize("linked", [False, True])
def test_forgetme_does_not_let_a_balance_in_twice(joined, imports, linked):
    imports(50_000)
    link(joined) if linked else joined.twitch.say(VIEWER, "!chips")
    joined.twitch.say(VIEWER, "!forgetme confirm")
    imports(50_100)
    assert joined.balance(joined.twitch, VIEWER) == all_chips(joined) == 50_100 + 1000 * linked


def test_a_viewer_who_was_renamed_is_not_imported_twice(joined, host):
    host.imports("name,points\nana,50000\n", TWITCH)
    joined.twitch.say("", "hello", person=Person("twitch:71", "ana"))
    host.imports("name,points\nanna,50100\n", TWITCH)
    joined.twitch.say("", "hello", person=Person("twitch:71", "anna"))
    assert all_chips(joined) == 50_100
    host.undoes(TWITCH)
    assert all_chips(joined) == 50_000


def test_a_balance_that_stayed_in_the_other_place_is_not_imported_again(joined, imports):
    imports(50_000)
    link(joined)
    joined.as_owner(joined.twitch, "disconnect confirm")
    imports(50_100)
    assert (joined.balance(joined.discord, HER), all_chips(joined)) == (51_000, 51_100)


@pytest.mark.parametrize("between", ["", "forgetme confirm"])
def test_undo_finds_the_chips_after_a_link(joined, imports, undo, between):
    joined.twitch.say(VIEWER, "!chips")
    imports(50_000)
    link(joined)
    joined.twitch.say(VIEWER, f"!{between}")
    assert undo() == (0, [])
    assert all_chips(joined) == 1000
    imports(50_000)
    assert joined.balance(joined.twitch, VIEWER) == all_chips(joined) == 51_000


def test_undo_says_who_has_what_it_could_not_take_back(joined, imports, undo):
    imports(50_000)
    twitch = joined.twitch
    twitch.say("bo", "!chips")
    twitch.say(VIEWER, "!give bo 40000")
    twitch.stack("TS 9D 2H TC")
    twitch.say(VIEWER, "!blackjack 6000")
    twitch.say(VIEWER, "!stand")
    chips, (line,) = undo()
    assert chips == 45_000
    assert line.startswith("66 is 45,000 short: gave 40,000 to bo, the rest was lost in play")
    imports(50_000)
    assert joined.balance(twitch, VIEWER) == 4000


def test_undo_names_the_account_that_kept_the_chips_at_an_unlink(joined, imports, undo):
    imports(50_000)
    link(joined)
    joined.twitch.say(VIEWER, "!unlink confirm")
    assert undo() == (50_000, ["66 is 50,000 short: 50,000 stayed with the linked account 55."])


def test_unlink_says_who_would_keep_what_and_waits_for_confirm(joined):
    link(joined)
    asked = joined.twitch.say(VIEWER, "!unlink")
    assert "55 (Discord) has 1,000 chips, 66 (Twitch) has 0 chips" in asked.text
    assert joined.twitch.say(VIEWER, "!unlink no").keys == ["unlinkCancelled"]
    assert joined.balance(joined.twitch, VIEWER) == 1000
    assert joined.twitch.click(VIEWER, asked, "Unlink").keys == ["unlinked"]
    assert joined.twitch.click(VIEWER, asked, "Unlink").keys == ["cantLink"]


@pytest.mark.parametrize("typed_on", ["discord", "twitch"])
def test_a_wallet_stays_with_the_account_that_can_use_it(places, typed_on):
    places.discord.configure(chips="on")
    places.twitch.say(VIEWER, "!daily")
    link(places)
    where, name = (places.discord, HER) if typed_on == "discord" else (places.twitch, VIEWER)
    assert "55 (Discord) has 1,000 chips, 66 (Twitch) has 1,100" in where.say(name, "!unlink").text
    where.say(name, "!unlink confirm")
    held = places.balance(places.discord, HER), places.balance(places.twitch, VIEWER)
    assert held == (1000, 1100)
    assert places.twitch.say(VIEWER, "!daily").keys == ["dailyWait"]


def test_a_wallet_leaves_with_the_only_place_that_its_owner_can_enter(joined):
    joined.twitch.say(VIEWER, "!chips")
    joined.link(joined.room, "web", joined.twitch, VIEWER)
    joined.connect(joined.room, joined.discord)
    for where, name in ((joined.room, "web"), (joined.twitch, VIEWER)):
        where.say(name, "!chips")
    joined.twitch.say(VIEWER, "!unlink confirm")
    joined.as_owner(joined.room, "disconnect confirm")
    assert joined.balance(joined.room, "web") == 1000


def ledger_where(**values):
    return [schema.ledger.c[name] == value for name, value in values.items()]


def copy_of(**values):
    columns = [column for column in schema.ledger.c if column.name != "id"]
    return insert(schema.ledger).from_select(
        columns, select(*columns).where(*ledger_where(**values))
    )


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        (delete(schema.ledger).where(*ledger_where(reason="gift", amount=-5)), ("gift", 5)),
        (copy_of(reason="merged", player="discord:55"), ("merged", 50_000)),
        (copy_of(reason="start", account="twitch:bo"), ("start", 1000)),
        (copy_of(reason="import"), ("import", 50_000)),
        (update(schema.ledger).filter_by(reason="daily").values(reason="buyin"), ("bank", 100)),
        (update(schema.members).filter_by(player="twitch:bo").values(aside=7), ("aside", 7)),
    ],
    ids=lambda each: each[0] if isinstance(each, tuple) else "",
)
def test_the_doctor_sees_chips_from_nowhere_though_wallets_equal_their_ledgers(
    chat, tmp_path, damage, found
):
    url, file = f"sqlite:///{tmp_path / 'damaged.db'}", tmp_path / "points.csv"
    places = Places(chat(url=url))
    places.connect(places.discord, places.twitch)
    file.write_text("name,points\n66,50000\n")
    Host(url, lambda _: file).imports("", TWITCH)
    link(places)
    places.twitch.say("bo", "!daily")
    places.twitch.say("bo", "!give 66 5")
    assert places.room.read(chip_checks.imbalances) == []

    def spoil(transaction):
        transaction.run(damage)
        for community, player, _, total in wallets.mismatches(transaction):
            theirs = update(schema.members).filter_by(community=community, player=player)
            transaction.run(theirs.values(chips=total))

    places.room.run(places.room.runtime.act(spoil))
    assert places.room.read(wallets.mismatches) == []
    assert [each[:2] for each in places.room.read(chip_checks.imbalances)] == [found]


def test_one_module_writes_ledger_rows():
    adding = re.compile(r"insert\((schema\.)?ledger|(insert|put)\(transaction, (schema\.)?ledger\b")
    sources = Path(upcard.__file__).parent.rglob("*.py")
    writers = [path.name for path in sources if adding.search(path.read_text("utf-8"))]
    assert writers == ["ledger_rows.py"]
