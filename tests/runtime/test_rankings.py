import re

import pytest

from upcard.engine.screen import Rows, Tabs


def page_of(answer):
    return answer.reply.screen.page.as_json(answer.update.voice.say)


def test_every_tab_opens_its_own_page(chat):
    table = chat()
    tabs = table.say("ida", "!ranking").reply.screen.page.parts[0].tabs
    assert len(tabs) == 7
    for tab in tabs:
        opened = table.say("ida", "", command=tab.command, args=tab.args).reply.screen.page
        assert isinstance(opened.parts[0], Tabs)
        assert [each.args for each in opened.parts[0].tabs if each.chosen] == [tab.args]


def test_what_is_switched_off_has_no_tab(chat):
    tabs = page_of(chat(chips="off", set="off").say("ida", "!ranking"))["parts"][0]["tabs"]
    assert [tab["label"] for tab in tabs] == ["This week", "Win Points", "Hall of fame", "Skill"]


def test_the_asker_is_shown_below_the_leaders(chat):
    table = chat()
    for name, gift in (("rui", 30), ("eva", 20), ("ida", 10)):
        table.say(name, "!chips")
        table.say("mod", f"!addchips {name} {gift}")
    answer = table.say("ida", "!top 1")
    assert isinstance(answer.reply.screen.page.parts[1], Rows)
    rows = [(row["cells"], row["style"]) for row in page_of(answer)["parts"][1]["rows"]]
    assert rows == [([1, "rui", 1030], "plain"), ([3, "ida", 1010], "own")]


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("!ranking sett", ["rankingEmpty", "unknownRanking"]),
        ("!top bo", ["top", "unknownRanking"]),
        ("!top Kappa", ["top"]),
        ("!top page 2", ["top"]),
        ("!top skill", ["skillRanking"]),
        ("!ranking skill 3", ["skillRanking", "argumentUnused"]),
    ],
)
def test_no_argument_is_dropped_without_a_word(chat, line, keys):
    assert chat().say("ida", line, emotes=frozenset({"Kappa"})).keys == keys


@pytest.mark.parametrize("command", ["top", "ranking", "ranking here"])
def test_pages_list_each_of_many_equals_once(chat, database_url, command):
    table = chat("TS 9D TC 8H " * 45, url=database_url, community="discord:1", chips="on")
    for number in range(45):
        table.say(f"p{number}", "!blackjack 10")
        table.say(f"p{number}", "!stand")
    # With figures to go by, PostgreSQL sorts a small table, and each page in its own way.
    table.run(table.runtime.act(lambda t: t.connection.exec_driver_sql("ANALYZE")))
    pages = [table.say("mod", f"!{command} page {page}").text for page in range(1, 6)]
    listed = re.findall(r"^1\. p(\d+)", "\n".join(pages), re.MULTILINE)
    assert sorted(map(int, listed)) == [*range(45)]
