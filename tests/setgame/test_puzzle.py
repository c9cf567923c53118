import re
from datetime import timedelta

from tests.support import sets
from tests.support.chat import NOON
from tests.support.sets import typed


def begin(table, name="ida"):
    return list(sets.labels(table.say(name, "!puzzle").reply.screen.scene))


def solve(table, name="ida", seconds=10):
    found = begin(table, name)
    table.wait(seconds)
    return [table.say(name, f"!puzzle {typed(claim)}") for claim in found]


def test_six_sets_solve_it_and_no_reply_names_one(chat):
    answers = solve(chat(), seconds=75)
    assert [answer.text for answer in answers[:5]] == [
        f"ida has found {count} of 6 sets." for count in range(1, 6)
    ]
    assert "1 min 15 s" in answers[5].texts["puzzleSolved"]
    assert all(answer.reply.secret for answer in answers)


def test_misses_and_repeats_lose_no_set(chat):
    table = chat()
    opened = table.say("ida", "!puzzle")
    scene = opened.reply.screen.scene
    claim, miss = typed(next(sets.labels(scene))), typed(next(sets.labels(scene, legal=False)))
    said = [table.say("ida", f"!puzzle {labels}").keys for labels in (miss, claim, claim, "1 2 13")]
    assert said == [["puzzleMiss"], ["puzzleFound"], ["puzzleAgain"], ["badClaim"]]
    assert "0 of 6" in table.say("rui", "!puzzle").text


def test_it_is_the_same_everywhere_and_changes_at_midnight_utc(chat):
    table = chat()
    today = begin(table)
    table.wait(12 * 3600 - 1)
    assert begin(table.elsewhere("7", "discord:7")) == today
    table.wait(1)
    assert begin(table) != today


def test_time_runs_from_the_first_look_and_the_quickest_ranks_first(chat):
    table = chat()
    begin(table, "rui")
    solve(table, "ida", 20)
    assert "30 s and is #2" in solve(table, "rui")[-1].text
    assert "1. ida: 20 s\n2. rui: 30 s" in table.say("eva", "!ranking puzzle").text
    assert table.say("ida", "!puzzle").keys == ["puzzleDone"]


def test_a_streak_survives_a_restart_and_midnight_but_not_a_missed_day(chat, tmp_path):
    url = f"sqlite:///{tmp_path / 'kept.db'}"
    for day, hours, streak in ((0, 0, 1), (1, 13, 2), (2, 1, 3), (4, 0, 1)):
        table = chat(url=url, at=NOON + timedelta(days=day, hours=3 * (day == 2)))
        assert f"{streak}-day streak" in solve(table, seconds=hours * 3600)[-1].text


def test_buttons_pick_and_unpick_and_an_old_days_are_stale(chat):
    table = chat()
    opened = table.say("ida", "!puzzle")
    first, second, third = next(sets.labels(opened.reply.screen.scene))
    for label in (first, second, second):
        answer = table.click("ida", opened, str(label))
    assert answer.reply.screen.scene.picks == (first,)
    table.click("ida", opened, str(second))
    assert table.click("ida", opened, str(third)).keys == ["puzzleFound"]
    table.wait(2 * 86_400)
    assert table.click("ida", opened, "1").keys == ["stale"]


def test_the_overlay_shows_the_cards_for_a_while_but_never_a_set(chat):
    table = chat()
    answers = solve(table)
    assert not any(answer.update.tables for answer in answers)
    assert table.view().update.tables == []  # a viewer cannot put it there
    table.say("mod", "!puzzle")
    shown = table.view().table
    assert (shown.overlay_only, shown.closed, shown.screen.scene.found) == (True, False, ())
    table.wait(300)
    assert table.view().table.closed


def test_a_miss_says_why(chat):
    table = chat()
    miss = next(sets.labels(table.say("ida", "!puzzle").reply.screen.scene, legal=False))
    assert re.search(
        r"not a set: two .*, but one ", table.say("ida", f"!puzzle {typed(miss)}").text
    )


def test_reopened_after_midnight_it_keeps_its_sets_and_the_streak(chat):
    table = chat()
    solve(table)
    table.wait(86_400)
    first, *rest = begin(table)
    table.say("ida", f"!puzzle {typed(first)}")
    table.wait(13 * 3600)
    reopened = table.say("ida", "!puzzle")
    assert "1 of 6. This is yesterday's puzzle" in reopened.text
    assert [table.say("ida", f"!puzzle {typed(claim)}") for claim in rest][-1].keys[
        0
    ] == "puzzleSolved"
    assert "1. ida: 13 h" in table.say("ida", "!ranking puzzle yesterday").text
    assert "3-day streak" in solve(table)[-1].text


def test_yesterdays_can_be_skipped(chat):
    table = chat(at=NOON + timedelta(hours=11, minutes=59))
    begin(table)
    table.wait(120)
    reopened = table.say("ida", "!puzzle")
    assert reopened.reply.screen.scene.day == "2026-03-14"
    assert table.click("ida", reopened, "Today's puzzle").reply.screen.scene.day == "2026-03-15"


def test_the_ranking_of_another_day_is_refused_by_name(chat):
    assert "not monday" in chat().say("ida", "!ranking puzzle monday").text
