"""On PostgreSQL a changed row stays behind, dead, until a vacuum. Jobs must not keep reading it."""

from datetime import timedelta
from functools import partial

import pytest

from tests.support.chat import NOON
from upcard.store import deadlines, tables

LATER = NOON + timedelta(hours=1)
FINISHED_PLAY = """
    INSERT INTO tables (id, channel, game, closed, shared, format, snapshot, stakes, said, deadline,
        updated_at, sequence)
    SELECT n, 'local:main', '', true, false, 1, repeat('x', 1500), '', '', n, 2 ^ 62, n
    FROM generate_series(1, 1000) n;
    UPDATE tables SET deadline = NULL"""


@pytest.mark.parametrize("analysed", [False, True])
@pytest.mark.parametrize(
    "poll", [partial(tables.due, now=LATER), deadlines.earliest, tables.count_open]
)
def test_a_poll_reads_finished_tables_only_once(chat, postgres_server, poll, analysed):
    # A database of its own, as the next test must not get the planner's statistics.
    table = chat(url=postgres_server.new_database())
    table.say("ida", "!chips")
    statements = FINISHED_PLAY + "; ANALYZE" * analysed
    table.run(table.runtime.act(lambda t: t.connection.exec_driver_sql(statements)))

    def pages_read(transaction):
        so_far = "SELECT pg_stat_get_xact_blocks_fetched('tables'::regclass)"
        before = transaction.connection.exec_driver_sql(so_far).scalar()
        assert not poll(transaction)
        return transaction.connection.exec_driver_sql(so_far).scalar() - before

    first, *later = (table.read(pages_read) for _ in range(15))  # till its plan is a kept one
    assert first > 100 and max(later) < 10
