"""`forgetme` takes one player out of a finished round, and leaves the others their receipts."""

import json
import re

import pytest
from sqlalchemy import select

from tests.blackjack.random_rounds import receipt_of
from upcard.games.blackjack.fairness.receipts import check
from upcard.store import schema

MESSAGE_ID = "1190000000000000042"


def everything_in(table, *names):
    return repr(table.read(lambda t: [t.rows(select(getattr(schema, name))) for name in names]))


@pytest.mark.parametrize("bet", ["!blackjack 10", "!crowd 10"])
def test_the_others_keep_their_receipts_and_nothing_of_the_forgotten_is_kept(
    chat, database_url, bet
):
    table = chat(url=database_url, maxPlayers=3)
    table.say("ida", "!verify")
    table.say("bojangles", bet, id=MESSAGE_ID)
    for name in "ida", "rui":
        table.say(name, bet)
    table.wait(200)
    assert receipt_of(table, "bojangles")["seats"][0]["input"] == MESSAGE_ID
    before = [receipt_of(table, name) for name in ("ida", "rui")]
    assert not re.search(f"bojangles|{MESSAGE_ID}", json.dumps(before))

    assert table.say("bojangles", "!forgetme confirm").keys == ["forgotten"]
    assert [receipt_of(table, name) for name in ("ida", "rui")] == before
    stored = everything_in(table, "rounds", "results", "tables", "events", "notes")
    stored = stored.replace("'local:bojangles', 'local', 'kept.forgotten'", "")  # when they asked
    assert not re.search(f"bojangles|{MESSAGE_ID}", stored)
    check(json.loads(table.say("mod", "!history round 1").reply.file.content))
    assert table.say("bojangles", "!verify").keys == ["noReceipt"]


def test_a_hosted_table_that_stays_open_keeps_nothing_of_a_forgotten_guest(chat, database_url):
    table = chat(url=database_url)
    table.say("ida", "!create_table")
    table.say("bojangles", "!join_table", id=MESSAGE_ID)
    table.say("ida", "!deal")
    table.wait(60)
    before = receipt_of(table, "ida")
    table.say("bojangles", "!leave_table")
    assert table.say("bojangles", "!forgetme confirm").keys == ["forgotten"]
    assert receipt_of(table, "ida") == before
    stored = everything_in(table, "rounds", "results", "tables", "events")
    assert not re.search(f"bojangles|{MESSAGE_ID}", stored)
    assert table.say("ida", "!delete_table").keys == ["tableClosed"]
