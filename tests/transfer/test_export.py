import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from tests.transfer.samples import CHANNEL, SERVER, Host
from upcard.features.import_export import waiting_names
from upcard.features.import_export.export import COLUMNS
from upcard.features.import_export.overwrites import NeedsConfirming
from upcard.runtime.messages import Person
from upcard.store import points, schema
from upcard.text.spreadsheet_cells import as_text, from_text

ANA = Person("twitch:71", "ana")
AWKWARD = ["=1+1", "+1", "-1", "@x", "'quoted", 'a,"b"', "a;=1+1;", "Zoë 🂡", "1.0", "total"]


@pytest.fixture
def second(tmp_path, save):
    return Host(f"sqlite:///{tmp_path / 'second.db'}", save)


@pytest.fixture
def stream(host, chat):
    """ana has won 150 with a natural, given up 50 by surrendering, and has 200 at stake."""
    cards = "AS 9D KH 8C  TS 9D 6H 8C  TS 9D TH 8C"
    stream = chat(cards, community=CHANNEL, url=host.url, allowSurrender="on")
    for line in ("!blackjack 100", "!blackjack 100", "!surrender", "!blackjack 200"):
        stream.say("", line, person=ANA)
    return stream


def test_it_leaves_out_stakes_in_play(host, stream):
    assert host.exports().splitlines() == [
        "community,player_id,name,chips,win_points,net_points",
        "twitch:500,71,ana,900,1,0.5",
    ]


def test_an_export_moves_every_community_to_another_database(host, stream, second):
    host.imports("name,points\nwaiting,77\n")
    stream.elsewhere("main", SERVER).say("412345678901234561", "!help")
    stream.say("72", "!forgetme confirm")
    exported = host.exports("all")
    assert len(exported.splitlines()) == 5

    for source, target in ((host, second), (second, host)):
        target.imports(source.exports("all"), None, again=True)
        assert target.exports("all") == exported
        assert target.read(lambda t: points.GLOBAL.totals(t, "twitch", ANA.id)) == (1, 1)
    assert second.mismatches() == []


def test_importing_an_export_where_it_was_made_undoes_no_play_unless_asked(host, stream):
    exported = host.exports()
    stream.say("", "!stand", person=ANA)
    assert "exported from here" in host.imports(exported)
    assert stream.chips("71") == 1300
    host.imports(exported, again=True)
    assert host.exports() == exported


def test_an_edited_export_sets_the_balances(host, stream):
    host.imports(host.exports().replace("900", "5000"), None)
    assert (stream.chips("71"), stream.points("71")) == (5000, (1, 0.5))


@pytest.fixture
def edited(host, stream):
    """An export in which only 73's chips were edited. Since then ana and 72 have won some."""
    for name in ("72", "73", "74"):
        stream.say(name, "!chips")
    exported = host.exports()
    stream.say("", "!stand", person=ANA)
    stream.say("72", "!daily")
    return exported.replace("73,1000", "73,5")


@pytest.mark.parametrize("exported_again", [False, True])
def test_an_edited_export_asks_before_it_undoes_play(host, stream, edited, exported_again):
    if exported_again:
        host.exports()
    before = host.everything()
    with pytest.raises(NeedsConfirming, match=r"2 wallets have changed since.*--yes"):
        host.imports(edited, None)
    assert "2 wallets have changed since" in host.imports(edited, None, dry_run=True)
    assert host.everything() == before
    host.imports(edited, None, confirmed=True)
    assert [stream.chips(name) for name in ("71", "72", "73")] == [900, 1000, 5]


def test_the_edited_row_alone_changes_one_player_without_asking(host, stream, edited):
    host.imports("\n".join(line for line in edited.splitlines() if re.search("73|chips", line)))
    assert [stream.chips(name) for name in ("71", "72", "73")] == [1300, 1100, 5]


def test_points_won_since_an_export_count_as_a_change(host, chat):
    server = chat("AS 9D KH 8C", community=SERVER, url=host.url)
    server.say("41", "!help")
    server.say("42", "!help")
    edited = host.exports(SERVER).replace("42,1000,0", "42,1000,9")
    server.say("41", "!blackjack")
    with pytest.raises(NeedsConfirming, match="1 wallet has changed since"):
        host.imports(edited, None)


def test_another_databases_export_asks_before_it_overwrites_a_wallet(host, stream, second):
    second.imports("user_id,name,points\n71,ana,5\n")
    with pytest.raises(NeedsConfirming, match="1 wallet here differs"):
        host.imports(second.exports(), None)


def test_agreeing_for_one_community_leaves_an_unedited_one_alone(host, stream, chat):
    room = chat(url=host.url)
    room.say("bo", "!chips")
    exported = host.exports("all")
    room.say("bo", "!daily")
    host.imports(exported.replace("ana,900", "ana,5"), None, confirmed=True)
    assert (stream.chips("71"), room.chips("bo")) == (5, 1100)


def test_an_export_can_go_to_another_community(host, stream):
    host.imports(host.exports(), "twitch:600")
    assert host.balances("twitch:600") == {("71", "ana"): 900}


def test_a_visitors_balance_waits_for_the_host_in_another_database(host, chat, second):
    chat(url=host.url).say("", "!daily", person=Person("local:~old", "ana"))
    exported = host.exports("local")
    host.imports(exported, None, again=True)
    assert host.exports("local") == exported

    second.imports(exported, None)
    returning = Person("local:~new", "ana")
    room = chat(url=second.url)
    assert "1,000" in room.say("", "!chips", person=returning).text
    (waiting,) = room.run(waiting_names.in_the_room(room.runtime, "", 9)).names
    room.run(waiting_names.hand_over(room.runtime, waiting.player, returning.id))
    assert second.balances("local") == {("~new", "ana"): 1100}


def test_wallets_that_differ_from_the_ledger_start_afresh_in_a_new_database(host, stream, second):
    def set_chips(chips):
        with stream.runtime.database.writing() as transaction:
            hers = update(schema.members).filter_by(community=CHANNEL, player=ANA.id)
            transaction.run(hers.values(chips=chips))

    set_chips(7)
    assert host.mismatches()
    second.imports(host.exports("all"), None)
    assert (second.balances(), second.mismatches()) == ({("71", "ana"): 7}, [])
    set_chips(900)
    assert not host.mismatches()


@pytest.mark.parametrize("by", ["speaking", "a later import"])
def test_points_that_waited_reach_the_global_ranking_with_their_player(host, chat, by):
    host.imports(f"{','.join(COLUMNS)}\n{CHANNEL},,ana,5,3,-1.5\n{CHANNEL},,bo,5,9,9\n")
    if by == "speaking":
        chat(community=CHANNEL, url=host.url).say("", "hello", person=ANA)
    else:
        host.imports("user_id,name,points\n71,ana,5\n")
    assert host.read(lambda t: points.GLOBAL.top(t, "twitch", 9)) == [(ANA.id, 3, -3)]
    assert host.exports().splitlines()[1] == f"{CHANNEL},71,ana,5,3,-1.5"


def test_names_stay_text_in_a_spreadsheet_and_come_back_whole(host, chat, second):
    room = chat(url=host.url)
    for name in AWKWARD:
        room.say(name, "!chips")
    exported = host.exports("local")
    assert "local,'=1+1,'=1+1,1000,0,0" in exported
    for separator in ",;":
        cells = [c for row in csv.reader(io.StringIO(exported), delimiter=separator) for c in row]
        assert not [cell for cell in cells if re.match("[-=+@]", cell)]

    second.imports(exported, None)
    assert second.exports("local") == exported
    assert "=1+1" in chat(url=second.url).say("cy", "!give =1+1 5").texts["gave"]


@given(st.text("=+-@'\"; a\t"))
def test_marking_a_cell_as_text_can_be_undone(cell):
    assert from_text(as_text(cell)) == cell
    assert not any(part.lstrip(' "').startswith(tuple("=+-@")) for part in as_text(cell).split(";"))
