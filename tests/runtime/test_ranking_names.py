"""The global ranking keeps everyone's place, and names them only where they may be named."""

import json

import pytest

from upcard.runtime.messages import Person
from upcard.surfaces.web import frames

EVA, LEO = Person("discord:77", "eva_account"), Person("discord:88", "leo")


def win(server, person):
    server.stack("TS 9D TH 8C")
    for line in ("!blackjack", "!stand"):
        server.say("", line, person=person)


@pytest.fixture
def servers(chat, database_url):
    hers = chat(url=database_url, community="discord:1")
    his = hers.elsewhere("20", "discord:2")
    for server, person in ((hers, EVA), (hers, EVA), (his, LEO)):
        win(server, person)
    return hers, his


def leader(server, asker=LEO):
    return server.say("", "!ranking", person=asker).text.splitlines()[1]


def test_a_stranger_keeps_her_place_and_nothing_of_her_is_sent(servers):
    hers, his = servers
    answer = his.say("", "!ranking", person=LEO)
    assert answer.text.splitlines()[1:] == [
        "1. someone: 2 (net +2)",
        "2. leo: 1 (net +1)",
        "leo is #2 with 1 (net +1).",
        "Players from other communities are named here only if they use !ranking show.",
    ]
    voice = answer.update.voice
    page = json.dumps(frames.reply(answer.reply, his.runtime.services.games, voice, LEO.id))
    assert "someone" in page
    assert [each for each in (EVA.id, EVA.name) if each in page + repr(answer.update)] == []
    assert leader(hers).startswith("1. eva_account")


def test_she_is_named_once_she_has_played_there_but_not_for_a_look(servers):
    _, his = servers
    assert leader(his, asker=EVA).startswith("1. eva_account")
    assert leader(his).startswith("1. someone")
    win(his, EVA)
    assert leader(his).startswith("1. eva_account")


def test_ranking_show_names_her_everywhere_until_she_hides(servers):
    hers, his = servers
    hers.say("", "!ranking show", person=EVA)
    win(hers, EVA)
    assert leader(his).startswith("1. eva_account")
    hers.say("", "!ranking hide", person=EVA)
    assert leader(his).startswith("1. leo")
    assert not hers.run(hers.runtime.look(lambda batch: batch.players.get(EVA.id))).name_shown


def test_forgetme_takes_ranking_show_back(servers):
    hers, his = servers
    hers.say("", "!ranking show", person=EVA)
    hers.say("", "!forgetme confirm", person=EVA)
    for _ in range(2):
        win(hers, EVA)
    assert leader(his).startswith("1. someone")
