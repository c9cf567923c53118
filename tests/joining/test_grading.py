"""Whatever happens while a round is being graded, it counts once, and for the right player."""

import asyncio

from sqlalchemy import select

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
    assert chat.read(history.communities_to_analyse) == []


def counted(chat):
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
