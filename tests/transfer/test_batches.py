"""Play goes on between the batches of an import, and one that stops can be finished."""

import itertools

import pytest
from sqlalchemy import select

from tests.transfer.samples import CHANNEL, SERVER, blackjack_bot, setbot
from upcard.errors import Unavailable, UserError
from upcard.features.import_export.export import COLUMNS
from upcard.runtime.messages import Person
from upcard.store import points, schema

NAMES = ["ana", "bo", "cy", "dee", "eva"]
BY_NAME = "name,points\n" + "".join(f"{name},500\n" for name in NAMES)


def after_batch(number, work):
    """For `progress`, which is told once that a text file has been read, then of each batch."""
    calls = itertools.count()
    return {"batch_rows": 2, "progress": lambda _: next(calls) == number and work()}


def cut_short(host, content, community=CHANNEL):
    def fail():
        raise Unavailable("The disk is full.")

    with pytest.raises(UserError, match=r"stopped after \d of \d rows.*again to finish.*is full"):
        host.imports(content, community, **after_batch(1, fail))


def test_people_play_between_batches_and_keep_what_they_win(host, chat):
    stream = chat("TS 9D TH 8C " * 2, community=CHANNEL, url=host.url)

    def play():
        for name in ("ana", "eva"):  # one imported already, and one yet to be
            stream.say(name, "!blackjack 100")
            assert "win" in stream.say(name, "!stand").keys

    assert "Took 5 players" in host.imports(BY_NAME, **after_batch(1, play))
    assert list(host.balances().values()) == [600, 500, 500, 500, 600]


def test_finishing_an_import_applies_no_row_twice(host, chat):
    export = ",".join(COLUMNS) + "".join(f"\n{CHANNEL},{70 + n},p{n},500,3,1" for n in range(5))
    cut_short(host, export)
    assert len(host.balances()) == 2
    stream = chat(community=CHANNEL, url=host.url)
    stream.say("", "!daily", person=Person("twitch:70", "p0"))

    header, *rows = export.splitlines()
    assert "before this import was cut short: 2" in host.imports("\n".join([header, *rows[::-1]]))
    assert list(host.balances().values()) == [600, 500, 500, 500, 500]
    assert host.read(lambda t: points.GLOBAL.totals(t, "twitch", "twitch:70")) == (3, 2)
    assert "Nothing changed" in host.imports(export)


def test_finishing_counts_each_score_and_game_once(host, chat):
    cut_short(host, scores := blackjack_bot(*[(str(n), f"p{n}", 7) for n in range(5)]), None)
    host.imports(scores, None)
    assert [row[1] for row in host.read(lambda t: points.GLOBAL.top(t, "discord", 9))] == [7] * 5

    day = "2022-07-31 18:00:00"
    games = [(n, int(SERVER.partition(":")[2]), 0, day, day) for n in (1, 2, 3)]
    cut_short(host, content := setbot(["ana#0"], games, [(1, n, 9) for n in (1, 2, 3)]), None)
    host.imports(content, None)
    assert "completed: 3" in chat(community=SERVER, url=host.url).say("cy", "!showstats").text


def test_the_same_file_started_twice_shares_the_work(host):
    host.imports(BY_NAME, **after_batch(1, lambda: host.imports(BY_NAME)))
    assert list(host.balances().values()) == [500] * 5
    assert len(host.read(lambda t: t.rows(select(schema.ledger)))) == 5


def test_an_import_that_is_undone_meanwhile_stops(host):
    with pytest.raises(UserError, match="stopped after 2 of 5 rows, as it was undone"):
        host.imports(BY_NAME, **after_batch(1, host.undoes))
    assert host.balances() == {}


def test_an_import_and_its_undoing_are_in_the_ledger_and_the_audit_log(host, chat):
    chat(community=CHANNEL, url=host.url).say("ana", "!chips")
    host.imports(BY_NAME, batch_rows=2, name="points.csv")
    host.undoes(batch_rows=2)
    ledger, audit = schema.ledger.c, schema.audit.c
    hers = select(ledger.reason, ledger.amount, ledger.balance).where(ledger.player == "twitch:ana")
    assert host.read(lambda t: t.rows(hers.order_by(ledger.id)))[1:] == [
        ("import", 500, 1500),
        ("startReplaced", -1000, 500),
        ("start", 1000, 1500),
        ("undoImport", -500, 1000),
    ]
    done = select(audit.actor, audit.action, audit.subject, audit.new_value).order_by(audit.id)
    assert host.read(lambda t: t.rows(done)) == [
        ("host", action, "points.csv", "5") for action in ("import", "undoImport")
    ]
