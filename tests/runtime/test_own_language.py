import pytest

from upcard.runtime.messages import Place
from upcard.text import own_language
from upcard.text.own_language import accepted_language, host_language, language_for
from upcard.text.phrases import say
from upcard.text.voice import Voice


@pytest.fixture(autouse=True)
def known(monkeypatch):
    monkeypatch.setattr(own_language, "languages", lambda: ("en", "es", "pt", "pt-BR", "zh-TW"))


def test_a_tag_gets_the_nearest_language():
    tags = ["es-419", "es-ES", "en-US", "pt-BR", "PT_br", "pt-PT", "zh", "est", "", None]
    nearest = ["es", "es", "en", "pt-BR", "pt-BR", "pt", "zh-TW", None, None, None]
    assert [language_for(tag) for tag in tags] == nearest


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("fr-CH, fr;q=0.9, es;q=0.8, en;q=0.7, *;q=0.5", "es"),
        ("en;q=0.2,pt-BR", "pt-BR"),
        ("es;q=0, ja", None),
        (";;q=,=", None),
    ],
)
def test_a_browsers_wishes_count_in_order(header, expected):
    assert accepted_language(header) == expected


def test_the_computers_language_comes_from_its_variables(monkeypatch):
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    monkeypatch.setenv("LC_ALL", "")
    assert host_language() == "es"
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert host_language() is None


def test_advice_to_a_reader_of_another_language_names_a_command_that_works_here():
    advice = say("crowd.command", command="hit")
    assert Voice().for_reader("pt-BR").say(advice) == "!hit"
    assert Voice("pt-BR").for_reader("en").say(advice) == "!pedir"


def test_only_a_new_community_takes_the_hosts_language(chat):
    table = chat()

    def language_in(community, channel, **more):
        return table.run(table.runtime.introduce(Place(community, channel, **more))).voice.language

    assert language_in("discord:71", "discord:710") == "en"
    table.runtime.services.host_language = "pt-BR"
    assert language_in("discord:71", "discord:711") == "en"
    assert language_in("twitch:72", "twitch:72") == "pt-BR"
    assert language_in("discord:73", "discord:730", language="en") == "en"
