"""Builds a large Discord community that looks lived in, with bulk SQL.

    python -m benchmarks.lived_in MEMBERS FILE_OR_URL

A third of the members have only talked. The rest have played, and half of those still hold
exactly the starting chips. Every wallet equals its ledger. The numbers of bots, blocked players
and people who are chatting just now are the same at every size.
"""

import asyncio
import sys

from sqlalchemy import text

from benchmarks.support import place, request, running
from upcard.engine.local_time import monday_of
from upcard.store.people import FOR_GOOD
from upcard.store.schema import stamp

FIRST = 10**17  # Discord's ids are this long, and the size of an index follows that
HERE = place(FIRST)
START = 1000  # chips
CHATTING, BLOCKED, BOTS, AUDIT_LINES = 200, 50, 5, 2000
DAY = 86_400 * 10**6

# Member `n` has the id FIRST + n and the name player<id>. `luck` is spread over 0 to 9972.
_PEOPLE = f"""
CREATE TEMPORARY TABLE people AS
WITH RECURSIVE numbers(n) AS (
    SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < :size
)
SELECT n, 'discord:' || ({FIRST} + n) AS id, 'player' || ({FIRST} + n) AS name,
    n % 3 != 0 AS played, n * 7919 % 9973 AS luck,
    CASE WHEN n % 3 = 1 THEN n * 7919 % 9973 % 1900 - 900 ELSE 0 END AS gain,
    :now - {DAY} - (:size - n) * (365 * CAST({DAY} AS BIGINT) / :size) AS seen
FROM numbers
"""
_POINTS = "CASE WHEN played THEN luck % 200 END, CASE WHEN played THEN luck % 41 - 20 ELSE 0 END"
_LEDGER = "INSERT INTO ledger (community, player, amount, reason, at, balance"
_ROWS = (
    f"""INSERT INTO players (id, platform, name, name_key, hidden, win_points, net_halves)
    SELECT id, 'discord', name, name, false, {_POINTS} FROM people""",
    f"""INSERT INTO members (player, community, chips, win_points, net_halves, chatted, active_at,
        talker, bot, blocked_until)
    SELECT id, :here, {START} + gain, {_POINTS}, false, seen, CASE WHEN NOT played THEN true END,
        CASE WHEN n BETWEEN 901 AND {900 + BOTS} THEN true END,
        CASE WHEN n BETWEEN 801 AND {800 + BLOCKED} THEN {FOR_GOOD} END FROM people""",
    f"""{_LEDGER}, source, account)
    SELECT :here, id, {START}, 'start', seen, {START}, 'start/' || :here, id FROM people""",
    f"""{_LEDGER}, actor, round_key)
    SELECT :here, id, -900, 'bet', seen, {START} - 900, id, n FROM people WHERE played""",
    f"""{_LEDGER}, actor, round_key)
    SELECT :here, id, 900 + gain, 'payout', seen, {START} + gain, id, n FROM people WHERE played""",
    """INSERT INTO rounds (id, community, game, ended_at, data, round_key)
    SELECT 10 + n, :here, 'blackjack', seen,
        (SELECT data FROM rounds WHERE game = 'blackjack' ORDER BY id LIMIT 1), n
    FROM people WHERE played""",
    """INSERT INTO results (round_id, position, community, game, player, score, win_points,
        net_halves)
    SELECT 10 + n, 0, :here, 'blackjack', id, gain, 1, 2 FROM people WHERE played""",
    """INSERT INTO notes (player, community, board, score, data)
    SELECT id, :here, :week, luck % 80 - 40, '{"score"\\:' || (luck % 80 - 40) || '}'
    FROM people WHERE played AND n % 10 = 1""",
    f"""INSERT INTO audit (community, at, actor, action, target, old_value, new_value)
    SELECT :here, seen, 'host', 'grant', id, '0', '10' FROM people WHERE n <= {AUDIT_LINES}""",
    "DROP TABLE people",
)


def typed(member, line):
    """Returns the request that member number `member` makes by typing this line."""
    return request(HERE, FIRST + member, line)


async def build(url, size):
    """Fills an empty database."""
    async with running(url, background=False) as runtime:
        await runtime.configure(HERE, {"chips": "on"})
        for line in ("!blackjack 10", "!decline", "!stand", "!newgame", "!cancel"):
            await runtime.submit(typed(0, line))
        now = runtime.services.clock()
        week = f"week/blackjack/{monday_of(now, now.tzinfo)}"
        values = {"size": size, "here": HERE.community, "now": stamp(now), "week": week}

        def fill(transaction):
            for statement in (_PEOPLE, *_ROWS):
                transaction.run(text(statement), **values)
            if not transaction.is_sqlite:
                transaction.run(text("SELECT setval('rounds_id_seq', max(id)) FROM rounds"))

        await runtime.act(fill)
        if not runtime.database.file:  # as autovacuum would have
            with runtime.database.engine.connect() as connection:
                connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.exec_driver_sql("VACUUM ANALYZE")


if __name__ == "__main__":
    members, where = sys.argv[1:]
    asyncio.run(build(where if "://" in where else f"sqlite:///{where}", int(members)))
