"""An action that fails at any statement or stage, or at its commit, leaves nothing."""

from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

import pytest
from msgspec.structs import replace
from sqlalchemy import event, select, text

from tests.joining.conftest import code_in, host, places  # noqa: F401
from tests.support.chat import Answer
from upcard.features.registry import whole_schema
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Person


class Broken(Exception):
    pass


@contextmanager
def breaking_at(database, point):
    """Raises after that many statements, stages and commits."""
    passed, stage = count(), Batch.stage

    def maybe_break(*_):
        if next(passed) == point:
            raise Broken

    def stage_and_maybe_break(batch, changes):
        stage(batch, changes)
        maybe_break()

    moments = ("after_cursor_execute", "commit")
    for moment in moments:
        event.listen(database.write_engine, moment, maybe_break)
    try:
        with patch.object(Batch, "stage", stage_and_maybe_break):
            yield
    finally:
        for moment in moments:
            event.remove(database.write_engine, moment, maybe_break)


def everything(transaction):
    tables = whole_schema().tables.items()
    if not transaction.is_sqlite:  # in one statement, as this is asked thousands of times
        each = (f"SELECT '{name}', whole::text FROM {name} AS whole" for name, _ in tables)
        return sorted(transaction.rows(text(" UNION ALL ".join(each))))
    return {name: sorted(map(repr, transaction.rows(select(table)))) for name, table in tables}


def fail_everywhere(where, name, line, cards=""):
    """Breaks the command at each point in turn, and returns its answer once none is left."""
    command, _, args = line.partition(" ")
    request = where.request(name, command=command, args=args)
    if name == "owner":
        request = replace(request, person=Person(where.place.community, name, moderator=True))
    before = where.read(everything)
    for point in count():
        where.runtime.services.chance.script.clear()
        where.stack(cards)
        try:
            with breaking_at(where.runtime.database, point):
                update = where.run(where.runtime.submit(request))
        except Broken:
            assert where.read(everything) == before, f"{line} left something at point {point}"
        else:
            break
    assert point > 5
    assert not (update.refused or update.duplicate), Answer([update]).text
    assert where.read(everything) != before
    return Answer([update])


@pytest.mark.parametrize(
    "lines",
    [
        ["ana: blackjack 100", "ana: double"],
        ["ana: create_table", "bo: join_table", "ana: deal"],
        ["ana: daily", "ana: give bo 50", "mod: addchips bo 500", "mod: addchips all 5"],
        ["ana: newgame", "mod: cancel"],
        ["mod: config minBet 20", "mod: block bo 1d", "mod: unblock bo"],
        ["ana: blackjack 100", "ana: stand", "ana: forgetme confirm"],
    ],
    ids=lambda lines: lines[-1].split()[1],
)
def test_play_and_moderation(places, lines):  # noqa: F811
    places.room.say("bo", "!chips")
    for name, line in (each.split(": ") for each in lines):
        fail_everywhere(places.room, name, line, "" if "newgame" in line else "5S 9D 6H 8C TD")


def test_joining_and_parting(places):  # noqa: F811
    discord, twitch = places.discord, places.twitch
    discord.configure(chips="on")
    discord.say("ana", "!daily")
    twitch.say("ana_tv", "!daily")
    code = code_in(fail_everywhere(discord, "mod", "connect"))
    fail_everywhere(twitch, "owner", f"connect {code}")
    assert "connected" in fail_everywhere(discord, "mod", "connect confirm").keys
    code = code_in(fail_everywhere(discord, "ana", "link"))
    fail_everywhere(twitch, "ana_tv", f"link {code}")
    discord.say("ana", "!link confirm")
    assert "linked" in fail_everywhere(twitch, "ana_tv", "link confirm").keys
    assert "disconnected" in fail_everywhere(twitch, "owner", "disconnect confirm").keys
    assert "unlinked" in fail_everywhere(discord, "ana", "unlink confirm").keys


def test_taking_over_a_waiting_balance(places, host):  # noqa: F811
    places.twitch.say("cy", "!chips")
    host.imports("name,points\nzed,500\n", "twitch:7")
    fail_everywhere(places.twitch, "zed", "give cy 400")
    assert places.balance(places.twitch, "zed") == 100
