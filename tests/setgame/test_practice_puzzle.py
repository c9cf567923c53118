"""The practice puzzle, and which of the daily puzzle's times count."""

from tests.setgame.test_puzzle import begin, solve
from tests.support import sets
from tests.support.sets import typed


def practise(table, name="ida"):
    return list(sets.labels(table.say(name, "!puzzle practice").reply.screen.scene))


def test_a_practice_puzzle_counts_for_nothing_and_leaves_the_days_clock_alone(chat, database_url):
    table = chat(url=database_url)
    found = practise(table)
    table.wait(30)
    end = [table.say("ida", f"!puzzle {typed(claim)}") for claim in found][-1]
    assert (len(found), end.keys, table.chips("ida")) == (6, ["practiceSolved"], 1000)
    assert table.say("ida", f"!puzzle {typed(found[-1])}").keys == ["practiceSolved"]
    assert "Nobody yet" in table.say("ida", "!ranking puzzle").text
    assert "Best puzzle" not in table.say("ida", "!profile").text
    assert "in 20 s and is #1" in solve(table, seconds=20)[-1].text


def test_each_is_new_and_an_older_ones_buttons_are_stale(chat):
    table = chat()
    first, second = (table.say("ida", "!puzzle practice") for _ in range(2))
    assert first.reply.screen.scene.cards != second.reply.screen.scene.cards
    assert table.click("ida", first, "1").keys == ["stale"]
    assert table.click("ida", second, "1").reply.screen.scene.picks == (1,)


def test_the_days_puzzle_keeps_its_sets_through_a_practice(chat):
    table = chat()
    table.say("ida", f"!puzzle {typed(begin(table)[0])}")
    claim = practise(table)[0]
    assert "1 of 6" in table.say("ida", f"!puzzle practice {typed(claim)}").text
    assert "2 of 6" in table.say("ida", f"!puzzle {typed(begin(table)[1])}").text


def test_a_pasted_puzzle_is_solved_but_not_ranked_even_with_misses(chat):
    table = chat()
    miss = next(sets.labels(table.say("ida", "!puzzle").reply.screen.scene, legal=False))
    for _ in range(3):
        table.say("ida", f"!puzzle {typed(miss)}")
    pasted = solve(table, seconds=0)[-1]
    assert "too quick to be ranked" in pasted.texts["puzzleSolved"]
    assert "Lightning" not in pasted.text
    assert "is #1" in solve(table, "rui", 50)[-1].text
    assert "ida: " not in table.say("ida", "!ranking puzzle").text
    assert "Best puzzle" not in table.say("ida", "!profile").text


def test_each_miss_adds_five_seconds(chat):
    table = chat()
    miss = next(sets.labels(table.say("ida", "!puzzle").reply.screen.scene, legal=False))
    for _ in range(2):
        assert "That adds 5 s" in table.say("ida", f"!puzzle {typed(miss)}").text
    solve(table, "ida", 20)
    solve(table, "rui", 25)
    assert "1. rui: 25 s\n2. ida: 30 s" in table.say("eva", "!ranking puzzle").text
