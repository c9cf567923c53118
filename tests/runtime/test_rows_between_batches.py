"""On SQLite a batch starts from the last one's rows. None of them may ever be out of date."""

import pytest
from sqlalchemy import update

from tests.support.databases import statements_sent
from upcard.errors import Unavailable
from upcard.runtime.batch import Task
from upcard.store import changes, schema

WINNING = "KH 8C QD TS "
SEVEN_CHIPS = update(schema.members).values(chips=7)


@pytest.fixture
def table(chat, database_url):
    table = chat(WINNING * 3, url=database_url)
    table.say("ida", "!blackjack 10")
    table.say("ida", "!stand")
    return table


def stakes_at_most_seven(table):
    return table.say("ida", "!blackjack 10").keys == ["notEnough"] and table.chips("ida") == 7


def test_rows_are_read_once_through_play_grading_and_posting(chat):
    table = chat(WINNING * 3)
    shown = table.say("ida", "!blackjack 10").table
    table.say("ida", "!stand")
    with statements_sent(table.runtime.database) as sent:
        table.run(table.runtime.set_message(shown.id, "1"))
        table.run(table.runtime.analysis.grade_ours())
        table.say("ida", "!blackjack 10")
        assert table.say("ida", "!stand").keys == ["win"]
    assert any("JOIN requests" in sql for sql in sent)
    assert not any("JOIN members" in sql or "JOIN tables" in sql for sql in sent)


def test_a_table_knows_the_message_that_was_set_between_two_moves(chat, database_url):
    table = chat("2H 8C 3D TS 2C 2D 2S", url=database_url)
    shown = table.say("ida", "!blackjack 10").table
    for message in ("1", "2", None):
        table.run(table.runtime.set_message(shown.id, message))
        assert table.say("ida", "!hit").table.message == message


def test_a_table_that_another_process_has_played_on_is_read_again(chat, database_url):
    table = chat("2H 8C 3D TS 4C", url=database_url)
    table.say("ida", "!blackjack 10")
    chat("5D", url=database_url).say("ida", "!hit")
    assert table.say("ida", "!hit").table.state.round.seats[0].hands[0].points == 14


def test_what_another_process_writes_is_seen(table, chat, database_url):
    chat(url=database_url).say("ida", "!blackjack 1003")
    assert table.say("ida", "!blackjack 10").keys == ["already"]
    assert table.say("ida", "!chips").texts["chips"].endswith(" 7 chips.")


def test_what_this_process_writes_outside_a_batch_is_seen(table):
    table.run(table.runtime.act(lambda transaction: transaction.run(SEVEN_CHIPS)))
    assert stakes_at_most_seven(table)


def test_what_an_action_writes_in_plain_sql_is_seen(table):
    table.run(table.runtime.run(Task(lambda loaded: loaded.transaction.run(SEVEN_CHIPS))))
    assert stakes_at_most_seven(table)


def test_a_batch_that_was_rolled_back_leaves_nothing(table, monkeypatch):
    def fail(*_):
        raise Unavailable("The disk is full.")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(changes, "write", fail)
        table.say("ida", "!blackjack all")
    assert table.say("ida", "!blackjack 10").keys == ["deal"]
    assert table.chips("ida") == 1000


def test_a_channel_that_another_process_has_removed_is_made_again(table):
    with table.runtime.database.writing() as transaction:
        for name in ("events", "tables", "members", "channels", "communities"):
            transaction.run(schema.metadata.tables[name].delete())
    assert table.say("ida", "!blackjack 10").keys == ["deal"]
