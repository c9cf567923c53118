"""Advice names a command in the form that its reader uses, in rewritten replies too."""

import pytest

from upcard.text.command_forms import CommandForm, Pressed, Slash, Typed, write_command
from upcard.text.phrases import duration, say
from upcard.text.voice import Voice

SLASH = Slash(frozenset({"blackjack"}), "bj")


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (Typed(), "Try ?blackjack 100, ?create_table or ?top 3. Start with ?"),
        (SLASH, "Try /blackjack 100, /bj create_table or /bj top 3. Start with ?"),
    ],
)
def test_a_rewritten_reply_follows_the_form(form: CommandForm, expected: str) -> None:
    text = "Try ${prefix}blackjack 100, ${prefix}create_table or $prefix$command 3. "
    voice = Voice(prefix="?", rewritten={"usage": text + "Start with $prefix"}, commands=form)
    assert voice.say(say("usage", command="top")) == expected


def test_what_a_player_typed_is_never_rewritten() -> None:
    voice = Voice(rewritten={"usage": "$name ${prefix}hit"}, commands=SLASH)
    assert voice.say(say("usage", name="!hit ${prefix}hit")) == "!hit ${prefix}hit /bj hit"


def test_a_button_is_named_without_the_example() -> None:
    words = {"commandButton.blackjack": "Deal"}
    assert write_command(Pressed(), "!", "blackjack 1,000.", words, quoted=False) == "Deal."
    assert write_command(Pressed(), "!", "blackjack 5.", words, quoted=True) == "!blackjack 5."
    assert write_command(Pressed(), "!", "link now", words, quoted=False) == "!link now"


def test_a_language_may_have_its_own_word() -> None:
    words = {"commandWord.hit": "pedir"}
    assert write_command(Typed(), "!", "hit.", words, quoted=False) == "!pedir."
    assert write_command(SLASH, "!", "hit.", words, quoted=False) == "/bj pedir."


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(600, "10 min"), (605, "10 min 5 s"), (7200, "2 h"), (259200, "3 days"), (0, "0 s")],
)
def test_a_duration_has_no_part_that_is_zero(seconds: int, words: str) -> None:
    assert Voice().say(duration(seconds)) == words


def test_an_event_from_before_the_streak_was_told_still_reads():
    said = Voice().say(say("daily", user="ana", amount=100, balance=1100))
    assert said == "ana collects 100 chips and has 1,100."
