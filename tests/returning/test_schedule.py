import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from tests.returning.playing import DAY, HOUR, MONDAY
from tests.setgame.test_puzzle import solve
from tests.support.chat import Answer
from tests.support.program import upcard
from upcard.runtime import jobs
from upcard.store import meta


def fire_due(table):
    """As a process that has just started: at the time it is now, not at each timer's own."""
    due = table.read(lambda t: jobs.due_by(table.runtime.services, t, table.clock()))
    return Answer([table.run(jobs.fire(table.runtime, each)) for each in due]).keys


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("daily 09:00", "every day at 09:00"),
        ("9", "every day at 09:00"),
        ("Every Friday at 8:30 PM", "Friday at 20:30"),
        ("12am sun", "Sunday at 00:00"),
        ("thu, mon 20.15", "Monday, Thursday at 20:15"),
        ("mon-fri 0900", "weekdays at 09:00"),
        ("fri to mon 7 p.m.", "Monday, Friday, Saturday, Sunday at 19:00"),
        ("toda sexta-feira às 20h30", "Friday at 20:30"),
        ("sábado e domingo 20h", "weekends at 20:00"),
        ("daily noon", "every day at 12:00"),
        ("todo dia 20hs", "every day at 20:00"),
        ("sexta feira 20h", "Friday at 20:00"),
        ("de segunda-feira a quarta à 1h", "Monday, Tuesday, Wednesday at 01:00"),
        ("todo dia de semana às 8 da noite", "weekdays at 20:00"),
        ("fim de semana meio-dia", "weekends at 12:00"),
        ("weekly on fri - 20:00.", "Friday at 20:00"),
        ("8pm every day", "every day at 20:00"),
    ],
)
def test_days_and_times_are_read_as_people_type_them(chat, typed, read):
    assert f"the puzzle, {read} (UTC)" in chat().say("mod", f"!schedule puzzle {typed}").text


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "daily",
        "24:00",
        "9:60",
        "13am",
        "9:00 10:00",
        "someday 9:00",
        "9:00 EST",
        "9:5",
        "東京 9",
        *("weekly 20:00", "every week 20:00", "toda semana 20h", "weekly daily 9:00"),
        *("every 2h", "every 2 days", "a cada 2 horas", "dia 5", "in 2 hours", "daily fri 9:00"),
        *("até sexta 20h", "every other fri 9:00", "weekdays no fri 9:00", "mon-mon 9:00"),
    ],
)
def test_what_is_not_understood_is_refused_and_changes_nothing(chat, typed):
    table = chat()
    table.say("mod", "!schedule puzzle 7:00")
    assert table.say("mod", f"!schedule puzzle {typed}").keys == ["badSchedule"]
    assert table.say("mod", "!schedule").text.endswith("the puzzle, every day at 07:00")


def test_weekly_needs_a_day_unless_the_post_has_its_own(chat):
    table = chat()
    assert "on which day?" in table.say("mod", "!schedule tournament weekly 20:00").text
    assert "Monday at 20:00" in table.say("mod", "!schedule week weekly 20:00").text
    assert "every day at 20:00" in table.say("mod", "!schedule week every day 20:00").text


def test_it_is_silent_to_others_and_posts_where_it_was_typed_until_it_is_off(chat):
    table = chat(at=MONDAY)
    there = table.elsewhere("other")
    assert table.say("ida", "!schedule puzzle 13:00").keys == []
    assert "poker cannot be scheduled" in table.say("mod", "!schedule poker 13:00").text
    there.say("mod", "!schedule puzzle 11:00")
    solve(table, seconds=61)
    posted = table.wait(DAY)
    assert posted.keys == ["puzzlePost"] and posted.update.place.channel == there.place.channel
    assert posted.text.endswith("Quickest yesterday: ida (1 min 1 s).")
    there.say("mod", "!schedule puzzle off")
    assert table.wait(2 * DAY).keys == []
    assert "mod scheduled puzzle: off" in table.say("mod", "!audit").text


@pytest.mark.parametrize(
    ("late", "posts"), [(HOUR, ["puzzlePost"]), (HOUR + 1, []), (3 * DAY + 60, ["puzzlePost"])]
)
def test_a_late_post_goes_out_once_or_is_skipped(chat, late, posts):
    table = chat(at=MONDAY)
    table.say("mod", "!schedule puzzle 13:00")
    table.clock.skipped = timedelta(seconds=HOUR + late)
    assert fire_due(table) == posts
    table.clock.skipped -= timedelta(hours=3)
    assert table.wait(DAY + 3 * HOUR).keys == ["puzzlePost"]


def test_two_processes_post_once(chat, database_url):
    both = [chat(url=database_url, at=MONDAY) for _ in range(2)]
    both[0].say("mod", "!schedule puzzle 13:00")
    for table in both:
        table.clock.skipped = timedelta(hours=1)
    (due,) = both[0].read(lambda t: jobs.due_by(both[0].runtime.services, t, both[0].clock()))

    async def race():
        return await asyncio.gather(*(jobs.fire(table.runtime, due) for table in both))

    assert Answer(both[0].run(race())).keys == ["puzzlePost"]


def test_a_repeated_hour_and_a_change_of_zone_post_once(chat):
    table = chat(at=datetime(2027, 11, 7, 4, tzinfo=UTC), timezone="New York")
    table.say("mod", "!schedule puzzle 1:30")
    assert table.wait(3 * HOUR).keys == ["puzzlePost"]
    table.configure(timezone="Los Angeles")
    assert table.wait(DAY + 2.5 * HOUR - 1).keys == []
    assert table.wait(1).keys == ["puzzlePost"]


def test_nothing_is_posted_off_air_for_a_game_that_is_off_or_in_a_deleted_channel(chat):
    stream = chat(community="twitch:1", liveOnly="on")
    stream.say("mod", "!schedule puzzle 13:00")
    for live, set_is, posts in ((False, "on", []), (True, "off", []), (True, "on", ["puzzlePost"])):
        stream.run(stream.runtime.introduce(stream.place, live=live))
        stream.configure(set=set_is)
        assert stream.wait(DAY).keys == posts
    stream.run(stream.runtime.channel_deleted(stream.place))
    assert stream.wait(DAY).keys == []


def test_a_tournament_waits_for_the_table_in_its_way(chat):
    table = chat(at=MONDAY)
    table.say("mod", "!schedule tournament mon 12:01")
    table.say("ida", "!create_table")
    assert "tournamentOpen" not in table.wait(90).keys
    table.say("ida", "!delete_table")
    assert table.wait(DAY).keys.count("tournamentOpen") == 1


def test_now_is_checked_and_refused_on_a_served_database(chat, tmp_path):
    assert "--now: write a time" in upcard("play", "--now", "tomorrow").stderr
    url = f"sqlite:///{tmp_path}/served.db"
    table = chat(url=url)
    table.run(table.runtime.set_meta(meta.SERVED, "yes"))
    done = upcard("play", "--db", url, "--now", "2027-03-01T12:00:00Z", input="daily\n")
    assert done.returncode == 2 and "--now and wait are refused" in done.stderr
