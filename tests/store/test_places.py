"""Places are exact, and what a large community asks often is answered from an index."""

import random
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event, insert

from tests.support.chat import NOON
from upcard.features.economy.sql import active_since
from upcard.store import game_data, points, reports, schema, wallets
from upcard.store.upgrade import open_database

HERE, THERE = "discord:1", "discord:2"


@pytest.fixture
def filled(database_url):
    """Gives a transaction with two communities full of ties, and the rows that it holds."""
    pick = random.Random(0).choice
    players = [
        {
            "id": f"discord:{n:03}",
            "platform": "discord",
            "hidden": pick([False, False, True]),
            "win_points": pick([None, *range(5)]),
            "net_halves": 0,
        }
        for n in range(120)
    ]
    members = [
        {
            "player": player["id"],
            "community": community,
            "chips": pick([None, *range(5)]),
            "win_points": pick([None, *range(5)]),
            "net_halves": 0,
            "chatted": False,
            "talker": pick([None, None, True]),
            "bot": pick([None, None, None, True]),
            "blocked_until": pick([None, None, None, 9]),
        }
        for community, theirs in ((HERE, players[:90]), (THERE, players[30:]))
        for player in theirs
    ]
    notes = [
        {"player": m["player"], "community": m["community"], "score": m["chips"]} for m in members
    ]
    with closing(open_database(database_url)) as database, database.writing() as transaction:
        transaction.connection.execute(insert(schema.players), players)
        transaction.connection.execute(insert(schema.members), members)
        transaction.connection.execute(insert(schema.notes).values(board="b", data=""), notes)
        yield transaction, players, [m for m in members if m["community"] == HERE]


def is_ranked(member):
    return not (member["bot"] or member["blocked_until"])


def place_among(rows, column, score):
    return 1 + sum((row[column] or 0) > score for row in rows)


def test_every_place_is_one_more_than_those_ranked_ahead(filled):
    transaction, players, members = filled
    ranked = list(filter(is_ranked, members))
    in_top = [m for m in ranked if not m["talker"]]
    for score in range(5):
        assert wallets.place(transaction, HERE, score) == place_among(in_top, "chips", score)
        assert game_data.place(transaction, HERE, "b", score) == place_among(ranked, "chips", score)
    for member in (m for m in members if m["win_points"] is not None):
        rank = points.COMMUNITY.place(transaction, HERE, member["player"])
        assert rank.place == place_among(ranked, "win_points", member["win_points"])
    left_out = {m["player"] for m in members if not is_ranked(m)}
    listed = [p for p in players if not p["hidden"] and p["id"] not in left_out]
    for player in (p for p in players if p["win_points"] is not None):
        rank = points.GLOBAL.place(transaction, "discord", player["id"], here=HERE)
        assert rank.place == place_among(listed, "win_points", player["win_points"])
    leaders = {row[0] for row in points.COMMUNITY.top(transaction, HERE, 999)}
    assert leaders == {m["player"] for m in ranked if m["win_points"] is not None}
    assert reports.member_count(transaction, HERE) == sum(not m["bot"] for m in members)


def test_the_pages_of_balances_list_every_wallet_once_and_in_order(filled):
    transaction, _, members = filled
    pages = [reports.balances(transaction, HERE, "", skip, 7) for skip in range(0, 99, 7)]
    held = [(m["chips"], m["player"]) for m in members if m["chips"] is not None]
    assert [(row.chips, row.player) for page in pages for row in page] == sorted(held, reverse=True)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("ask", "index"),
    [
        (lambda t: wallets.place(t, HERE, 1), "COVERING INDEX members_in_top"),
        (lambda t: wallets.richest(t, HERE, 10), "COVERING INDEX members_in_top"),
        (lambda t: wallets.pay_chatters(t, HERE, 1, NOON), "members_chatted"),
        (lambda t: active_since(t, HERE, NOON - timedelta(minutes=10)), "members_active"),
        (lambda t: reports.blocked(t, HERE), "members_bot_or_blocked"),
        (lambda t: reports.member_count(t, HERE), "members_bot_or_blocked"),
        (lambda t: reports.balances(t, HERE, "", 0, 10), "COVERING INDEX members_outside_top"),
        (lambda t: game_data.place(t, HERE, "b", 1), "members_bot_or_blocked"),
    ],
)
def test_no_member_is_looked_up_without_need(filled, ask, index):
    transaction, sent = filled[0], []
    event.listen(transaction.connection, "before_cursor_execute", lambda *a: sent.append(a[2:4]))
    ask(transaction)
    for statement, values in list(sent):
        plan = transaction.connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
        assert index in " ".join(row[3] for row in plan)
