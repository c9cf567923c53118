"""What importing balances does to the store, and what players then see."""

import pytest

from tests.transfer.samples import CHANNEL, SERVER, red_bank
from upcard.errors import Unavailable, UserError
from upcard.runtime.messages import Person, Place
from upcard.store import ledger_rows
from upcard.store.database import Conflict

WITH_IDS = "ID,Username,Gems\n71,Ana,1250\n72,bo,30"
BY_NAME = "name,points\nAna,1250\nbo,30\n"
ANA = Person("twitch:71", "ana")
WIN, LOSE = "TS 9D TH 8C", "TS 9D 2H TC"


@pytest.fixture
def stream(chat, host):
    return chat(community=CHANNEL, url=host.url)


def play(stream, cards, bet):
    stream.stack(cards)
    stream.say("ana", f"!blackjack {bet}", person=ANA)
    stream.say("ana", "!stand", person=ANA)


def test_an_imported_balance_takes_the_place_of_the_starting_chips(host, stream):
    assert "Took 2 players with 1,280 chips into twitch:500." in host.imports(WITH_IDS)
    assert "1,250" in stream.say("", "!chips", person=Person("twitch:71", "renamed")).text
    assert "1,000" in stream.say("newcomer", "!chips").text


def test_someone_who_has_only_talked_is_among_the_richest_once_imported(host, stream):
    stream.configure(startingChips=10, disabledCommands="give", decks=2)
    stream.say("ana", "hello", person=ANA)
    host.imports(WITH_IDS)
    assert "ana" in stream.say("cy", "!top").text


def test_an_imported_zero_stays_zero(host, stream):
    host.imports("name,points\nana,0\n")
    stream.say("ana", "!chips")
    assert stream.chips("ana") == 0


@pytest.mark.parametrize("content", [WITH_IDS, BY_NAME], ids=["ids", "names"])
def test_what_was_won_here_is_kept_and_a_newer_file_replaces_the_older(host, stream, content):
    play(stream, WIN, 100)
    host.imports(content)
    assert stream.chips("71") == 1350
    host.imports(content.replace("1250", "2000"))
    assert stream.chips("71") == 2100


def test_losses_here_take_a_balance_down_to_zero_and_no_further(host, stream):
    play(stream, LOSE, 900)
    assert "held at 0" in host.imports("name,points\nana,50\n")
    assert stream.chips("71") == 0
    host.imports("name,points\nana,2000\n")
    assert stream.chips("71") == 1100


def test_a_hand_in_play_is_settled_on_the_imported_balance(host, stream):
    stream.stack(WIN)
    stream.say("ana", "!blackjack 100", person=ANA)
    host.imports(WITH_IDS)
    stream.say("ana", "!stand", person=ANA)
    assert stream.chips("71") == 1350


def test_a_row_without_an_id_waits_until_that_player_first_speaks(host, stream):
    assert "until they first speak: 2" in host.imports(BY_NAME)
    stream.elsewhere("other", "twitch:600").say("ana", "hello", person=ANA)
    assert host.balances() == {("", "Ana"): 1250, ("", "bo"): 30}

    stream.say("ana", "hello", person=ANA)
    assert host.balances() == {("71", "ana"): 1250, ("", "bo"): 30}
    assert host.balances("twitch:600") == {("71", "ana"): 1000}
    stream.say("ana", "hello", person=Person("twitch:99", "ana"))
    assert stream.chips("99") == 1000


def test_an_account_name_counts_before_a_nickname(host, stream):
    host.imports(BY_NAME)
    stream.say("", "hello", person=Person("twitch:72", "bo", "Ana"))
    assert host.balances() == {("", "Ana"): 1250, ("72", "bo"): 30}


def test_a_file_with_ids_takes_over_from_one_with_names(host):
    host.imports(BY_NAME)
    host.imports(WITH_IDS.replace("30", "45"))
    assert host.balances() == {("71", "Ana"): 1250, ("72", "bo"): 45}


def test_a_name_that_two_members_have_goes_to_neither(host, stream):
    for player in ("twitch:1", "twitch:2"):
        stream.say("", "hello", person=Person(player, "ana"))
    assert "several members have that name" in host.imports(BY_NAME)
    assert stream.chips("1") == stream.chips("2") == 1000


@pytest.mark.parametrize("content", [WITH_IDS, BY_NAME], ids=["ids", "names"])
def test_running_it_twice_changes_nothing(host, stream, content):
    host.imports(content)
    play(stream, WIN, 100)
    stream.say("", "hello", person=Person("twitch:71", "renamed"))
    before = host.everything()
    for same in (content, "\ufeff" + content.replace(",", ";")):
        assert "Nothing changed in twitch:500: this data was imported on" in host.imports(same)
    assert host.everything() == before


def test_again_goes_back_to_an_earlier_file(host):
    host.imports(WITH_IDS)
    host.imports(WITH_IDS.replace("30", "999"))
    assert "Already as in the file: 1" in host.imports(WITH_IDS, again=True)
    assert host.balances()["72", "bo"] == 30


def test_the_report_names_what_was_skipped_and_adjusted(host, stream):
    stream.say("mod", "hello")
    content = "name,points\nana,1250\n,5\nbo,\ncy,-40\ndee,7.5\nANA,1250\n"
    assert host.imports(content).splitlines() == [
        'Read as a table of balances, column "points".',
        "Took 3 players with 1,257 chips into twitch:500.",
        "  Waiting under a name until they first speak: 3",
        "Skipped 1 row: no name or id.",
        "  line 3",
        "Skipped 1 row: no balance.",
        "  line 4 (bo)",
        "Skipped 1 row: a repeat of another row.",
        "  line 7 (ANA)",
        "Adjusted 1 row: below zero, so taken as 0.",
        "  line 5 (cy, -40)",
        "Adjusted 1 row: rounded down to whole chips.",
        "  line 6 (dee, 7.5)",
    ]


def test_a_dry_run_lists_every_skipped_row_and_changes_nothing(host):
    content, before = BY_NAME + "".join(f"idle{n},\n" for n in range(12)), host.everything()
    report = host.imports(content, dry_run=True)
    assert "Would take 2 players" in report and "(idle11)" in report
    assert host.everything() == before
    assert "and 2 more, which --dry-run lists" in host.imports(content)


@pytest.mark.parametrize(
    "content, community, cause",
    [
        (BY_NAME + "cy,lots\n", CHANNEL, 'line 4: "lots" is not a number'),
        (BY_NAME + "@ana,7\n", CHANNEL, "line 2 and line 4 are both @ana, with 1250 and 7"),
        (WITH_IDS, SERVER, "it holds Twitch ids"),
        ("user,points\n812345678901234567,5", None, "it holds Discord ids"),
        (WITH_IDS, "twitch:stranger", "has not joined a Twitch channel called stranger"),
        (WITH_IDS, "trovo:1", "write local, discord:"),
    ],
    ids=["bad row", "two balances", "other platform", "only ids", "unknown login", "no community"],
)
def test_one_fault_imports_nothing(host, content, community, cause):
    before = host.everything()
    with pytest.raises(UserError, match=cause):
        host.imports(content, community)
    assert host.everything() == before


def fail_at_the_ledger(monkeypatch, fault):
    """Once, when players and wallets have been written."""
    add, faults = ledger_rows.add, [fault]

    def failing(transaction, rows):
        if faults:
            raise faults.pop()
        add(transaction, rows)

    monkeypatch.setattr(ledger_rows, "add", failing)
    return faults


def test_a_failure_within_a_batch_stores_none_of_it(host, monkeypatch):
    before = host.everything()
    fail_at_the_ledger(monkeypatch, Unavailable("the disk is full"))
    with pytest.raises(UserError, match="the disk is full"):
        host.imports(WITH_IDS)
    assert host.everything() == before
    assert "Took 2 players" in host.imports(WITH_IDS)


def test_a_conflict_with_play_is_tried_again(host, monkeypatch):
    faults = fail_at_the_ledger(monkeypatch, Conflict())
    host.imports(WITH_IDS)
    assert not faults
    assert host.balances() == {("71", "Ana"): 1250, ("72", "bo"): 30}


def test_a_twitch_channel_can_be_named_by_its_login(host, stream):
    stream.say("mod", "hello", place=Place(CHANNEL, CHANNEL, "streamer", "streamer"))
    assert "into twitch:500." in host.imports(WITH_IDS, " Twitch:#Streamer")


def test_without_a_community_balances_go_to_local_by_name(host, chat):
    assert "--community twitch:" in host.imports(WITH_IDS, None)
    assert "1,250" in chat(url=host.url).say("ana", "!chips").text


def test_likely_mistakes_are_pointed_out(host):
    assert "Chips are off" in host.imports(BY_NAME, SERVER)
    report = host.imports("ID,Username,Points\n1,ana,5\n2,bo,5\n3,cy,5\n")
    assert "like row numbers" in report and "twitch:500 is new to upcard" in report


def test_on_discord_a_nickname_claims_no_row(host, chat):
    server = chat(community=SERVER, url=host.url, chips="on")
    server.say("", "!chips", person=Person("discord:9", "thief", "Ana"))
    host.imports(BY_NAME, SERVER)
    assert host.balances(SERVER) == {("9", "thief"): 1000, ("", "Ana"): 1250, ("", "bo"): 30}


def test_reds_banks_go_to_their_servers_and_its_nicknames_claim_nothing(host):
    host.imports("name,points\nana,77\n", SERVER)
    account = {"412345678901234561": {"name": "ana", "balance": 1250, "created_at": 1}}
    host.imports(red_bank(MEMBER={SERVER.partition(":")[2]: account, "5": account}), None)
    assert host.balances(SERVER) == {("", "ana"): 77, ("412345678901234561", "ana"): 1250}
    assert host.balances("discord:5") == {("412345678901234561", "ana"): 1250}


def test_an_import_gives_no_name_back_to_someone_forgotten(host, stream):
    stream.say("ana", "!forgetme confirm", person=ANA)
    host.imports(WITH_IDS)
    assert host.balances() == {("71", ""): 1250, ("72", "bo"): 30}
