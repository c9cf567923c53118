"""What the runtime promises, on both databases."""

import asyncio
from datetime import timedelta

import pytest
from msgspec.structs import replace
from sqlalchemy import func, select, update

from tests.support.chat import NOON, Answer
from upcard.engine import LedgerEntry, Step
from upcard.runtime import jobs
from upcard.runtime.apply_step import apply_step
from upcard.runtime.batch import Task
from upcard.runtime.scope import Scope
from upcard.store import log, schema, wallets
from upcard.store.changes import Changes
from upcard.store.database import BadStatement

WINNING = "KH 8C QD TS"


@pytest.fixture
def start(chat, database_url):
    """Each call is another process, or a restart, on one database."""
    return lambda *cards, **options: chat(*cards, url=database_url, **options)


def count(table, rows):
    return table.read(lambda t: t.value(select(func.count()).select_from(rows)))


def together(table, *awaitables):
    async def gather():
        return await asyncio.gather(*awaitables, return_exceptions=True)

    return table.run(gather())


def test_a_request_acts_once_even_if_it_was_refused_or_the_bot_restarted(start):
    table = start(WINNING)
    early, daily = table.request("ida", "!stand"), table.request("ida", "!daily")
    assert (table.submit(early).keys, table.submit(daily).keys) == (["noHand"], ["daily"])
    table.say("ida", "!blackjack 100")
    table = start(at=NOON + timedelta(days=2))
    assert table.submit(early).update.duplicate and table.submit(daily).update.duplicate
    assert table.chips("ida") == 1000


def test_one_wallet_bet_from_many_channels_at_once_never_goes_below_zero(start):
    processes = [start("KH 8C 7D TS " * 30, minBet=1) for _ in range(3)]
    channels = [processes[number % 3].elsewhere(str(number)) for number in range(30)]
    bets = [where.runtime.submit(where.request("ida", "!blackjack 90")) for where in channels]
    keys = [Answer([outcome]).keys[0] for outcome in together(processes[0], *bets)]
    assert (keys.count("deal"), keys.count("notEnough")) == (11, 19)
    assert processes[0].chips("ida") == 10
    assert not processes[0].read(wallets.mismatches)


def test_the_store_itself_refuses_an_overdraft_and_calls_it_a_bug(start):
    table = start()
    table.say("ida", "hello")
    with pytest.raises(BadStatement, match="no_overdraft"):
        table.run(table.runtime.act(lambda t: t.run(update(schema.members).values(chips=-1))))
    assert table.chips("ida") == 1000


def test_a_deadline_fires_once_however_many_processes_see_it(start):
    processes = [start(WINNING) for _ in range(3)]
    table = processes[0]
    table.say("ida", "!blackjack 100")
    for process in processes:
        process.clock.skip_to(NOON + timedelta(seconds=30))
    (due,) = table.read(lambda t: jobs.due_by(table.runtime.services, t, table.clock()))
    fired = together(table, *(jobs.fire(process.runtime, due) for process in processes))
    assert Answer(fired).keys == ["timeout", "win"]
    assert table.chips("ida") == 1100


def test_after_downtime_a_table_gets_one_fresh_turn(start):
    table = start("KH 9H 8C 9D 4D TS", maxPlayers=2, turnOrder="together")
    table.say("ida", "!blackjack 100")
    table.say("rui", "!blackjack 100")
    table = start(at=NOON + timedelta(hours=5))
    assert table.wait(29).keys == []
    assert table.wait(1).keys == ["timeout", "timeout", "results"]


def overdraw(loaded):
    entries = [LedgerEntry("local:ida", 500, "half done"), LedgerEntry("local:ida", -9000, "bet")]
    apply_step(Scope(loaded, "local:main"), (None, Step(ledger=entries)))


def break_a_constraint(loaded):
    member = loaded.members.get("local:ida", "local").replace(chips=-1)
    loaded.stage(Changes(members={("local:ida", "local"): member}))


def stop_halfway_through_sql(loaded):
    loaded.run_sql(lambda t: t.run(update(schema.members).values(chips=5)) / 0)


@pytest.mark.parametrize(
    ("fail", "error"),
    [
        (overdraw, ValueError),
        (break_a_constraint, BadStatement),
        (stop_halfway_through_sql, ZeroDivisionError),
    ],
)
def test_one_failing_action_does_not_undo_those_that_shared_its_commit(start, fail, error):
    table = start()
    table.say("ida", "hello")
    daily = [table.runtime.submit(table.request(name, "!daily")) for name in ("ida", "rui")]
    outcomes = together(table, daily[0], table.runtime.run(Task(fail, "local:main")), daily[1])
    assert isinstance(outcomes[1], error)
    assert (table.chips("ida"), table.chips("rui")) == (1100, 1100)
    assert not table.read(wallets.mismatches)


@pytest.mark.parametrize("damage", [{"snapshot": '{"kind": "private", "x": "9S"'}, {"format": 0}])
@pytest.mark.parametrize("met_by", ["a move", "its deadline"])
def test_an_unreadable_snapshot_is_refunded_and_stops_nothing_else(start, caplog, damage, met_by):
    table = start(f"8H 7C 8D TS 2H 3H {WINNING}")
    table.say("ida", "!blackjack 100")
    broken = table.say("ida", "!split").table.id
    table.say("rui", "!blackjack 100")
    with table.runtime.database.writing() as transaction:
        transaction.run(update(schema.tables).where(schema.tables.c.id == broken).values(damage))

    assert len(table.view().update.tables) == 1
    assert table.say("rui", "!stand").keys == ["win"]
    answer = table.say("ida", "!hit") if met_by == "a move" else table.wait(30)
    assert answer.keys[0] == "tableDamaged"
    assert table.chips("ida") == 1000
    assert "deal" in table.say("ida", "!blackjack 10").keys
    assert (
        table.read(lambda t: t.value(select(schema.damaged_tables.c.stakes))) == '{"local:ida":200}'
    )
    assert broken in caplog.text and "9S" not in caplog.text


def follow(table):
    heard = []
    table.runtime.follow(lambda place: True, heard.append)
    return heard


def test_what_was_not_delivered_is_handed_over_once_after_a_restart(start):
    table = start(WINNING, community="twitch:1")
    heard = follow(table)
    table.say("ida", "!blackjack 100")
    table.runtime.delivered(table.place.channel, heard[-1].sequence)
    table.run(table.runtime.feed.store_marks())
    result = table.say("ida", "!stand").text

    table = start(community="twitch:1")
    heard = follow(table)
    table.say("rui", "!daily")
    table.run(table.runtime.feed.poll())
    assert [Answer([update]).keys for update in heard] == [["win"], ["daily"]]
    assert Answer(heard[:1]).text == result


def test_a_busy_channels_mark_is_stored_by_its_next_action_or_once_it_is_quiet(start):
    table = start(WINNING, community="twitch:1")
    runtime, channel = table.runtime, table.place.channel

    def stored():
        return table.read(lambda t: t.value(select(schema.channels.c.delivered)))

    runtime.delivered(channel, first := table.say("ida", "!blackjack 100").update.sequence)
    table.run(runtime.feed.store_marks(quiet_only=True))
    assert stored() < first
    runtime.delivered(channel, second := table.say("ida", "!stand").update.sequence)
    assert stored() == first
    for _ in range(2):
        table.run(runtime.feed.store_marks(quiet_only=True))
    assert stored() == second > first


def test_another_processs_events_reach_the_one_that_serves_the_channel(start):
    serving, other = start(community="twitch:1"), start(community="twitch:1")
    heard = follow(serving)
    serving.say("ida", "!daily")
    other.say("mod", "!addchips ida 5")
    for _ in range(2):
        serving.run(serving.runtime.feed.poll())
    assert Answer(heard).keys == ["daily", "addedChips"]


def test_pruning_leaves_history_open_games_and_whatever_is_undelivered(start):
    table = start(f"{WINNING} {WINNING}", community="twitch:1")
    unheard = table.elsewhere("2", "twitch:2")
    for where in (table, unheard):
        where.say("ida", "!blackjack 100")
        where.say("ida", "!stand")
    table.runtime.delivered(table.place.channel, table.say("ida", "!newgame").update.sequence)
    table.run(table.runtime.feed.store_marks())
    with table.runtime.database.writing() as transaction:
        log.prune(transaction, NOON + timedelta(days=2))
    kinds = (schema.requests, schema.events, schema.tables, schema.rounds)
    assert [count(table, kind) for kind in kinds] == [0, 2, 2, 2]


def test_a_rename_shows_in_what_was_stored_before_it(start):
    table = start(WINNING)
    table.say("ida", "!blackjack 100")
    request = table.request("ida", "hi")
    table.submit(replace(request, person=replace(request.person, name="Ida II")))
    assert Answer([table.run(table.runtime.view(table.place.channel, 0))]).text.startswith(
        "Ida II:"
    )
