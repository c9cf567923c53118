"""Whatever happens while a round is being graded, it counts once, and for the right player."""

import asyncio
from functools import partial

import pytest
from sqlalchemy import select

from tests.support.databases import statements_sent
from upcard.games.blackjack.coach.skill import BOARD
from upcard.games.blackjack.coach.totals import Skill
from upcard.store import history, schema


def play(where, name):
    where.stack("KH 8C QD TS")
    where.say(name, "!blackjack 10")
    where.say(name, "!stand")


def grade_across(chat, meanwhile):
    analysis, graded, may_go_on = chat.runtime.analysis, asyncio.Event(), asyncio.Event()
    compute = analysis._compute

    async def compute_and_wait(work):
        analysis._compute = compute
        grades = await compute(work)
        graded.set()
        await may_go_on.wait()
        return grades

    async def start():
        grading = asyncio.create_task(analysis.grade_ours())
        await graded.wait()
        return [grading]

    async def finish():
        may_go_on.set()
        await grading

    analysis._compute = compute_and_wait
    (grading,) = chat.run(start())
    meanwhile()
    chat.run(finish())


def counted(chat):
    assert chat.read(history.communities_to_analyse) == []
    rows = chat.read(lambda t: t.rows(select(schema.notes).filter_by(board=BOARD)))
    return {row.player: Skill.from_json(row.data).rounds for row in rows}


def test_someone_forgotten_meanwhile_is_not_brought_back(places):
    for name in ("ida", "rui"):
        play(places.room, name)
    grade_across(places.room, lambda: places.room.say("ida", "!forgetme confirm"))
    assert counted(places.room) == {"local:rui": 1}


def test_a_round_that_another_process_counts_meanwhile_counts_once(places, chat, database_url):
    play(places.room, "ida")
    grade_across(places.room, lambda: chat(url=database_url).say("ida", "!skill"))
    assert counted(places.room) == {"local:ida": 1}


def test_places_joined_and_accounts_linked_meanwhile_get_their_grades(places):
    play(places.discord, "ida")
    play(places.twitch, "ida")

    def join_and_link():
        places.connect(places.discord, places.twitch)
        places.link(places.discord, "ida", places.twitch, "ida")

    grade_across(places.room, join_and_link)
    assert list(counted(places.room).values()) == [2]


@pytest.mark.parametrize("while_graded", [False, True])
@pytest.mark.parametrize("leaving", ["discord", "room"])
def test_grades_follow_their_players_when_a_place_is_taken_out(places, leaving, while_graded):
    places.connect(places.discord, places.room)
    play(places.discord, "ida")
    play(places.room, "rui")
    leave = partial(places.as_owner, getattr(places, leaving), "disconnect confirm")
    grade_across(places.room, leave) if while_graded else leave()
    places.discord.say("ida", "!skill")
    places.room.say("rui", "!skill")
    assert counted(places.room) == {"discord:ida": 1, "local:rui": 1}
    rows = places.room.read(lambda t: t.rows(select(schema.notes).filter_by(board=BOARD)))
    homes = sorted((row.player, row.community) for row in rows)
    assert homes == [("discord:ida", "discord:1"), ("local:rui", "local")]


def test_the_grades_of_many_communities_are_read_in_one_statement(chat, postgres_server):
    table = chat(url=postgres_server.migrated_database())
    for number in range(6):
        play(table.elsewhere(number, f"discord:{number}"), "ida")
    with statements_sent(table.runtime.database) as sent:
        grade_across(table, sent.clear)
    # The one before it reads only the channels, to learn which communities to lock.
    reads = ["FROM notes" in sql for sql in sent if "json_agg" in sql]
    assert reads == [False, True] * sent.count("COMMIT") != []
    assert list(counted(table).values()) == [1]
