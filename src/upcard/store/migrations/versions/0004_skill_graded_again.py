"""Has blackjack graded again wherever a player's skill totals began under the first release.

That release kept no run of best moves, no sum in chips and no cost of hinted moves. Its rounds
are all stored, so the coach can work those out. Later totals only lose the count that told them
from the early ones.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SKILL = "board = 'blackjack.skill'"
_ONE_PLAYERS = f"player = :player AND community = :community AND {_SKILL}"
# A round's results can be in other communities than its own, once a place has been disconnected.
_SHARERS = (
    "SELECT DISTINCT rounds.community, results.community"
    " FROM rounds JOIN results ON results.round_id = rounds.id"
    " WHERE rounds.game = 'blackjack' AND rounds.community <> results.community"
)


def upgrade() -> None:
    early, rows = set(), []
    query = sa.text(f"SELECT player, community, data FROM notes WHERE {_SKILL}")
    for player, community, data in op.get_bind().execute(query).all():
        try:
            totals = json.loads(data)
            if totals.pop("itemised_rounds", 0) != totals["rounds"]:
                early.add(community)
            data = json.dumps(totals)
        except (ValueError, KeyError, TypeError, AttributeError):
            early.add(community)  # damaged, which grading again mends too
        rows.append({"player": player, "community": community, "data": data})
    # A round is graded for all of its players at once, so all of their totals start again.
    again = _with_sharers(early) if early else set()
    _run(
        f"UPDATE notes SET data = :data WHERE {_ONE_PLAYERS}",
        [row for row in rows if row["community"] not in again],
    )
    _run(
        f"DELETE FROM notes WHERE {_ONE_PLAYERS}",
        [row for row in rows if row["community"] in again],
    )
    _run(
        "UPDATE rounds SET awaits_study = TRUE WHERE community = :community AND game = 'blackjack'",
        [{"community": community} for community in sorted(again)],
    )


def _with_sharers(communities: set[str]) -> set[str]:
    """Returns these communities, and all that shared rounds lead to from them."""
    pairs = [set(pair) for pair in op.get_bind().execute(sa.text(_SHARERS))]
    found = set(communities)
    while more := {each for pair in pairs if pair & found for each in pair} - found:
        found |= more
    return found


def _run(statement: str, rows: list[dict[str, str]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)
