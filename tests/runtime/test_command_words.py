"""Commands in a community's own language."""

import pytest

from tests.support.preloaded import services
from upcard.text.typed_words import command_words, fold
from upcard.text.voice import languages, locale


@pytest.mark.parametrize("language", languages())
def test_every_word_gives_its_own_command(language):
    lines = locale(language).texts.items()
    listed = [(k.partition(".")[2], line) for k, line in lines if k.startswith("commandWord.")]
    assert len(listed) > 40
    for english, line in listed:
        for word in (*line.split(), fold(line.split()[0]).upper().replace("_", " ")):
            call = services.vocabulary.parse(f"!{word}", "!", language=language)
            assert call.command is services.vocabulary.by_word[english], word


def test_no_word_means_two_things_in_two_languages():
    meanings = {pair for language in languages() for pair in command_words(language).items()}
    assert len(meanings) == len(dict(meanings))


def test_a_hand_is_played_and_advised_in_the_communitys_words(chat):
    here = chat("TS 9D 2C 8H 8D", language="pt-BR")
    assert "!pedir" in here.say("ana", "!ajuda all").text
    here.say("ana", "!apostar 100")
    assert "hit" in here.say("ana", "!pedir").keys
    assert "win" in here.say("ana", "!stand").keys


def test_other_languages_words_are_talk_unless_they_are_said_to_us(chat):
    here = chat()
    assert here.say("ana", "!fichas").keys == []
    assert here.say("ana", "fichas", addressed=True).keys == ["chips"]


def test_a_word_can_be_left_to_another_bot(chat):
    here = chat(language="pt-BR", disabledCommands="saldo, daily")
    assert here.say("ana", "!saldo").keys == here.say("ana", "!diário").keys == []
    assert here.say("ana", "!fichas").keys == ["chips"]
