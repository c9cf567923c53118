"""What a batch costs, and that one action's trouble stays its own."""

import asyncio
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from tests.support.chat import NOON, Answer
from tests.support.databases import statements_sent
from upcard.engine import Expired, Step
from upcard.errors import Unavailable
from upcard.games.registry import GAMES
from upcard.runtime import jobs, writer
from upcard.store import communities, history, log, schema
from upcard.store.database import Database

WINNING = "KH 8C QD TS "


def in_one_batch(chat, requests):
    async def submit():
        with chat.runtime.database.writing():  # the writer waits, with the first in its hands
            first = asyncio.ensure_future(chat.runtime.set_meta("first", "yes"))
            await asyncio.sleep(0.05)
            waiting = [asyncio.ensure_future(chat.runtime.submit(each)) for each in requests]
            await asyncio.sleep(0.05)
        await first
        return await asyncio.gather(*waiting)

    return chat.run(submit())


def with_blackjack(**changes):
    return [replace(game, **changes) if game.name == "blackjack" else game for game in GAMES]


def test_a_batch_takes_hardly_more_statements_for_many_actions_than_for_few(chat):
    table, costs = chat(WINNING * 100, community="twitch:1"), []
    for size in (4, 64):
        places = [table.elsewhere(f"{size}/{n}", f"twitch:{n}") for n in range(size)]
        for where in places:
            where.say("ida", "!chips")
        with statements_sent(table.runtime.database) as sent:
            answers = in_one_batch(table, [w.request("ida", "!blackjack 10") for w in places])
        assert Answer(answers).keys == ["deal"] * size
        commits = sent.count("COMMIT")
        costs.append({"commits": commits, "statements": len(sent) - commits})
    few, many = costs
    assert many["commits"] == few["commits"] and many["statements"] < 2 * few["statements"]


def test_the_rounds_of_one_batch_keep_their_order_and_their_own_results(chat, database_url):
    table, names = chat(WINNING * 4, url=database_url), ("ida", "rui", "ana", "bo")
    for stake, name in enumerate(names, start=1):
        table.say(name, f"!blackjack {stake}0")
    table.say("ida", "!stand")
    in_one_batch(table, [table.request(name, "!stand") for name in names[1:]])
    rounds = table.read(lambda t: history.recent(t, "local", "blackjack", 0, 10))[::-1]
    assert [each.id for each in rounds] == [1, 2, 3, 4]
    results = [(result.player, result.score) for each in rounds for result in each.results]
    assert results == [(table.id_of(name), 10 * n) for n, name in enumerate(names, start=1)]


def test_later_actions_of_a_batch_see_the_earlier_ones(chat):
    table = chat(WINNING)
    lines = ("!blackjack all", "!give mod 1", "!stand", "!top", "!newgame", "!cancel", "!newgame")
    table.say("mod", "!chips")
    answer = Answer(in_one_batch(table, [table.request("ida", line) for line in lines]))
    assert answer.keys[:4] == ["deal", "notEnough", "win", "top"]
    assert answer.keys[4:] == ["gameStarted", "gameCancelled", "gameStarted"]
    assert "1. ida: 2,000" in answer.texts["top"]


@pytest.mark.parametrize("line", ["!history", "!verify", "!ranking week"])
def test_a_query_sees_a_round_that_ended_in_its_own_batch(chat, database_url, line):
    table = chat(WINNING, url=database_url)
    table.say("ida", "!blackjack 10")
    before = table.say("ida", line).text
    _, asked = in_one_batch(table, [table.request("ida", each) for each in ("!stand", line)])
    assert Answer([asked]).text == table.say("ida", line).text != before


def test_skill_does_not_break_a_batch_up(chat):
    table = chat(WINNING, games=with_blackjack(analyse=lambda past: ()))
    table.say("ida", "!blackjack 10")
    table.say("ida", "!stand")
    requests = [
        table.request("ida", "!skill"),
        *(table.request(f"p{n}", "!daily") for n in range(63)),
    ]
    with statements_sent(table.runtime.database) as sent:
        in_one_batch(table, requests)
    assert sent.count("COMMIT") <= 6


@pytest.mark.parametrize("community", ["discord:1", "twitch:1"])
def test_talk_costs_no_transaction_of_its_own(chat, community):
    table = chat(community=community, disabledCommands="points")
    with statements_sent(table.runtime.database) as sent:
        for n in range(200):
            line = ("hello there", "!uptime", "!points", "bj is fun")[n % 4]
            table.run(table.runtime.submit(table.request(f"p{n}", line)))
        assert sent == []
        table.run(table.runtime.talk.flush())
    assert sent.count("COMMIT") == 1
    assert table.read(lambda t: t.value(select(schema.channels.c.lines_heard))) == 200


def test_a_prefix_that_another_process_sets_is_learnt(chat, database_url):
    first, second = chat(url=database_url), chat(url=database_url)
    first.configure(commandPrefix="?")
    second.run(second.runtime.talk.refresh())
    assert second.say("ida", "?chips").keys == ["chips"]


def test_a_locked_community_holds_up_no_other(chat, postgres_server):
    url = postgres_server.migrated_database()
    free = chat(WINNING, url=url, community="twitch:1")
    locked = free.elsewhere("2", "twitch:2")
    free.say("rui", "!blackjack 10")
    free.run(free.runtime.shown("twitch:main", free.view().table.id, 1))
    locked.say("ida", "!chips")
    free.clock.skip_to(NOON + timedelta(seconds=20))
    free.runtime.database.lock_wait = 0.3

    async def play():
        waiting = asyncio.ensure_future(locked.runtime.submit(locked.request("ida", "!daily")))
        answered = await free.runtime.submit(free.request("ida", "!daily"))
        assert Answer([answered]).keys == ["daily"] and not waiting.done()
        with pytest.raises(Unavailable, match="locked"):
            await waiting

    with closing(Database(url)) as other, other.writing() as transaction:
        communities.lock_community(transaction, "twitch:2")
        free.run(play())
    assert free.wait(10).keys == ["timeout", "win"]
    assert locked.say("ida", "!daily").keys == ["daily"]


def test_a_game_that_ignores_its_deadline_is_logged_and_not_asked_again_at_once(chat, caplog):
    asked, blackjack = [], GAMES[0]

    def decide(action, context):
        if not isinstance(action, Expired):
            return blackjack.decide(action, context)
        asked.append(action)
        return Step()

    table = chat(WINNING, games=with_blackjack(decide=decide))
    table.runtime.follow(lambda place: True)
    table.say("ida", "!blackjack 10")
    table.clock.skip_to(NOON + timedelta(seconds=30))
    deadlines = jobs.Deadlines(table.runtime)
    for _ in range(3):
        table.run(deadlines.fire_due())
    assert len(asked) == 1 and "left the deadline" in caplog.text


def test_one_round_that_breaks_the_grader_stops_no_other(chat, caplog):
    graded = []

    def analyse(past):
        graded.append(1 // (past.id - 1))
        return ()

    table = chat(WINNING * 2, games=with_blackjack(analyse=analyse))
    for line in ("!blackjack 10", "!stand") * 2:
        table.say("ida", line)
    for _ in range(2):
        table.run(table.runtime.analysis.grade_ours())
    assert graded == [1] and caplog.text.count("Round 1 cannot be graded") == 1


def test_a_process_grades_its_own_rounds_and_only_later_those_left_over(chat, tmp_path):
    graded, url = [], f"sqlite:///{tmp_path / 'kept.db'}"
    games = with_blackjack(analyse=lambda past: graded.append(past.id) or ())
    playing, idle = chat(WINNING, url=url, games=games), chat(url=url, games=games)
    playing.say("ida", "!blackjack 10")
    playing.say("ida", "!stand")
    idle.run(idle.runtime.analysis.grade_ours())
    assert graded == []
    idle.clock.skip_to(NOON + timedelta(minutes=2))
    idle.run(idle.runtime.analysis.grade_ours())
    assert graded == [1]


def test_a_stored_setting_that_no_longer_holds_falls_back_alone(chat, caplog):
    table = chat(decks=2)
    stored = '{"decks": 99, "startingChips": 5, "disabledCommands": ["gone"]}'
    table.run(
        table.runtime.act(lambda t: t.run(update(schema.communities).values(settings=stored)))
    )
    assert table.say("ida", "!chips").text == "ida has 5 chips."
    assert table.say("mod", "!config minBet 1").keys == ["settingSaved"]
    assert "decks is not valid" in caplog.text


def test_a_snapshot_from_a_newer_release_is_refused_and_kept(chat):
    table = chat(WINNING)
    table.say("ida", "!blackjack 100")
    for number, keys in ((99, ["tableNewer"]), (1, ["win"])):
        change = update(schema.tables).values(format=number)
        table.run(table.runtime.act(lambda t, change=change: t.run(change)))
        assert table.say("ida", "!stand").keys == keys


def stored_text(chat):
    kinds = (schema.events, schema.tables)
    return str([chat.read(lambda t, kind=kind: t.rows(select(kind))) for kind in kinds])


def test_an_abandoned_channel_is_pruned_after_a_week(chat):
    table = chat(WINNING, community="twitch:1")
    table.say("ida", "!blackjack 100")
    table.say("ida", "!stand")
    table.run(table.runtime.act(lambda t: log.prune(t, NOON + timedelta(days=8))))
    assert stored_text(table) == "[[], []]" and not table.read(log.undelivered)


def test_forgetme_leaves_no_id_in_what_waits_to_be_delivered(chat, database_url):
    table = chat("2H 8C 3D TS 4C", url=database_url, community="twitch:1")
    for line in ("!blackjack 100", "!hit", "!stand"):
        table.say("ida", line)
    assert "twitch:ida" in stored_text(table)
    table.say("ida", "!forgetme confirm")
    assert "twitch:ida" not in stored_text(table)
    assert "someone" in Answer([table.run(table.runtime.view(table.place.channel, 0))]).text


def test_forgetme_reaches_an_event_whose_words_name_nobody(chat, database_url):
    table = chat(WINNING, url=database_url, community="twitch:1")
    for line in ("!blackjack 100", "!stand"):
        table.say("ida", line)
    table.run(table.runtime.act(lambda t: t.run(update(schema.events).values(phrases="[]"))))
    assert "twitch:ida" in str(table.read(lambda t: t.rows(select(schema.events))))
    table.say("ida", "!forgetme confirm")
    assert "twitch:ida" not in stored_text(table)


@pytest.mark.parametrize("deadlocks", [1, writer.ATTEMPTS])
def test_a_batch_that_loses_a_deadlock_runs_again_and_acts_once(chat, postgres_server, deadlocks):
    # A database of its own, as the next test must not get the trigger.
    table = chat(WINNING * 6, url=postgres_server.new_database())
    table.say("ida", "!chips")
    lose = f"""
        CREATE SEQUENCE tries;
        CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('tries') <= {deadlocks} THEN RAISE deadlock_detected; END IF; RETURN NULL;
        END $$;
        CREATE TRIGGER lose AFTER INSERT ON ledger EXECUTE FUNCTION lose()"""
    table.run(table.runtime.act(lambda t: t.connection.exec_driver_sql(lose)))
    bet = table.request("ida", "!blackjack 10")
    if deadlocks == writer.ATTEMPTS:
        with pytest.raises(Unavailable, match="keep changing"):
            table.submit(bet)
        assert table.chips("ida") == 1000
    assert not table.submit(bet).update.duplicate
    assert table.chips("ida") == 990
