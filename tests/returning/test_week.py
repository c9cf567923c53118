from datetime import date, timedelta

import pytest
from sqlalchemy import select

from tests.returning.month import Month
from tests.returning.playing import DAY, HOUR, LOSE, MONDAY, WIN, hand
from tests.setgame.playing import Game
from upcard.features.champions import role_grants
from upcard.store import forgetting_time, schema

SUNDAY = MONDAY + timedelta(days=6)


def hall(table):
    return table.say("leo", "!ranking hall").text.splitlines()[1:]


def test_the_week_is_by_net_and_by_contested_sets_and_wipes_nothing(chat, database_url):
    table = chat(url=database_url, at=SUNDAY, timezone="Sao Paulo")
    for cards in (WIN, WIN, LOSE, LOSE, LOSE):
        hand(table, "grinder", cards)
    hand(table, "ida", WIN)
    Game(table).finish("grinder", seconds=0)
    game = Game(table)
    for name in ("rui", "ida", "rui"):
        game.claim(name, game.a_set())
    table.say("ida", "!cancel")
    assert table.say("grinder", "!ranking week").text.splitlines() == [
        *(
            "Blackjack this week, by bets won minus bets lost:",
            "1. ida: +1",
            "2. grinder: −1",
            "grinder is #2.",
        ),
        *("SET this week, by sets found against rivals:", "1. rui: 2", "2. ida: 1"),
        "The week closes in 15 h.",
    ]
    table.wait(15 * HOUR - 1)
    assert "No champions yet" in hall(table)[0]
    assert table.wait(1).keys == []
    assert hall(table) == [
        "2027-03-08 🏆 Blackjack week: ida (+1)",
        "2027-03-08 🏆 SET week: rui (2)",
    ]
    assert "ida" not in table.say("leo", "!ranking week").text
    assert table.points("ida") == (1, 1)
    assert "🏆 Blackjack week" in table.say("ida", "!profile").text
    assert "Blackjack crown for ida" in hand(table, "ida", LOSE).texts["badge"]


def test_equals_share_a_title_that_the_blocked_lose_and_the_forgotten_leave(chat):
    table = chat(at=SUNDAY)
    for name in ("cheat", "cheat", "ida", "rui"):
        hand(table, name, WIN)
    table.say("mod", "!block cheat")
    table.wait(DAY)
    assert sorted(hall(table)[0].split(": ")[1].removesuffix(" (+1)").split(", ")) == ["ida", "rui"]
    table.say("rui", "!forgetme confirm")
    assert hall(table) == ["2027-03-08 🏆 Blackjack week: ida and 1 more (+1)"]
    boards = select(schema.notes).where(schema.notes.c.board != forgetting_time.BOARD)
    kept = (boards, select(schema.timers), select(schema.facts))
    assert "local:rui" not in str(table.read(lambda t: [t.rows(query) for query in kept]))


def race(chat, url=None):
    """Ten minutes before the week closes, with the champions' post at 09:00."""
    at = SUNDAY.replace(hour=23, minute=50)
    table = chat(url=url, at=at, community="discord:1", chips="on", championRole="77")
    for name in ("troll", "troll", "troll", "ida", "ida", "rui"):
        hand(table, name, WIN)
    table.say("mod", "!schedule week 9am")
    return table


def role(table):
    return table.run(role_grants.state_of(table.runtime, "discord:1")).champions


@pytest.mark.parametrize("blocked_after", [0, HOUR], ids=["before the close", "after it"])
@pytest.mark.parametrize(
    ("length", "champion"), [("15m", "troll"), ("1d", "troll"), ("25h", "ida"), ("", "ida")]
)
def test_only_a_block_of_over_a_day_passes_on_the_title_and_the_role(
    chat, database_url, blocked_after, length, champion
):
    table = race(chat, database_url)
    table.wait(blocked_after)
    table.say("mod", f"!block troll {length}")
    assert f"Blackjack week: {champion} (" in table.wait(10 * HOUR).texts["weekPost"]
    assert role(table) == [champion]
    table.wait(2 * DAY)
    table.say("mod", "!unblock troll")
    table.wait(1)
    assert [line.split(": ")[1].split()[0] for line in hall(table)] == role(table) == [champion]
    for name in ("troll", "ida"):
        assert ("Blackjack crown" in hand(table, name, LOSE).text) == (name == champion)


def test_a_long_block_that_is_nearly_over_still_costs_the_week(chat):
    table = chat(at=SUNDAY - timedelta(days=1))
    for name in ("troll", "troll", "ida"):
        hand(table, name, WIN)
    table.say("mod", "!block troll 37h")
    table.wait(2 * DAY)
    assert hall(table) == ["2027-03-08 🏆 Blackjack week: ida (+1)"]


@pytest.mark.parametrize("correction", ["!unblock troll", "!block troll 10m"])
def test_a_long_block_that_is_withdrawn_within_a_day_gives_the_title_back(chat, correction):
    table = race(chat)
    table.wait(HOUR)
    for _ in range(2):
        table.say("mod", "!block troll")
        table.wait(60)
    assert role(table) == ["ida"]
    table.say("mod", correction)
    table.wait(1)
    assert (role(table), hall(table)) == (["troll"], ["2027-03-08 🏆 Blackjack week: troll (+3)"])


def test_a_title_passes_again_but_never_back_to_one_who_was_passed_over(chat):
    table = race(chat)
    table.say("mod", "!block troll 2d")
    table.wait(3 * DAY)
    (asked,) = table.run(role_grants.waiting(table.runtime))
    table.say("mod", "!block ida")
    table.wait(1)
    assert role(table) == ["rui"]
    assert table.run(role_grants.waiting(table.runtime)) != [asked]


def test_nobody_is_champion_for_losing_least(chat):
    table = chat(at=SUNDAY)
    table.say("mod", "!schedule week 9am")
    hand(table, "ida", LOSE)
    assert table.wait(DAY).text.startswith("Last week: nobody finished ahead.")


def test_a_week_closes_at_the_new_zones_midnight_and_only_once(chat):
    table = chat(at=SUNDAY)
    hand(table, "ida", WIN)
    table.configure(timezone="UTC+10")
    table.wait(2 * HOUR)
    crowned = hall(table)
    assert crowned == ["2027-03-08 🏆 Blackjack week: ida (+1)"]
    table.configure(timezone="UTC")
    for _ in range(2):
        hand(table, "rui", WIN)
    table.wait(DAY)
    assert [line[11:] for line in hall(table)] == [crowned[0][11:]]


def test_linked_accounts_have_one_week_one_record_and_one_rescue(chat):
    here = chat(at=SUNDAY, community="discord:1", chips="on")
    hand(here, "ida", WIN)
    hand(here, "alt", WIN)
    here.say("alt", "!daily")
    asked = here.say("ida", "", command="link")
    shown = " ".join(asked.update.voice.say(each) for each in asked.reply.screen.values())
    code = next(
        word for word in shown.replace(".", " ").split() if len(word) > 5 and word.isupper()
    )
    for name, line in (("alt", code), ("ida", "confirm"), ("alt", "confirm")):
        here.say(name, f"!link {line}")
    profile = here.say("alt", "!profile").text
    assert "Net this week +2 (#1) · Won–lost–tied 2–0–0 · Win streak 2" in profile
    assert here.say("ida", "!daily").keys == ["dailyWait"]


def test_four_days_through_daylight_saving_and_kills_do_everything_once(tmp_path):
    month = Month(f"sqlite:///{tmp_path}/month.db", date(2027, 3, 12), 4, 6, kill_chance=0.002)
    counts = month.play().audit()
    assert month.kills
    assert counts["weekly titles"] and counts["weekPost"] == counts["tournamentOpen"] == 1


def test_whoever_is_forgotten_sits_that_week_out(chat, database_url):
    table = chat(url=database_url, at=SUNDAY)
    hand(table, "ida", WIN)
    for cards in (LOSE, LOSE):
        hand(table, "rui", cards)
    for _twice in range(2):
        table.say("rui", "!forgetme confirm")
        hand(table, "rui", WIN)
    hand(table, "rui", WIN)
    assert "rui" not in table.say("ida", "!ranking week").text
    table.wait(DAY)
    assert hall(table) == ["2027-03-08 🏆 Blackjack week: ida (+1)"]
    hand(table, "rui", WIN)
    assert "1. rui: +1" in table.say("ida", "!ranking week").text
