"""The terminal speaks correct English to `you`."""

import pytest

from upcard.surfaces.terminal.second_person import SecondPerson
from upcard.text.phrases import Who, listing, say
from upcard.text.voice import Name

NAMES = {"1": Name("you", "you"), "2": Name("ana", "ana")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$user wins 1,100 and has 2.5 more.", "You win 1,100 and have 2.5 more."),
        ("Blackjack! $user pushes. $ana wins.", "Blackjack! You push. ana wins."),
        ("$user is #1 and now has 5.", "You are #1 and now have 5."),
        ("$user, only moderators can.", "Only moderators can."),
        ("$ana gives $user chips.", "ana gives you chips."),
        ("$user ran out of time and stands.", "You ran out of time and stand."),
        ("It is $user's hand.", "It is your hand."),
        ("$both tie.", "You, ana tie."),
    ],
)
def test_english(text, expected):
    voice = SecondPerson(names=NAMES, rewritten={"win": text})
    both = listing([Who("1"), Who("2")])
    assert voice.say(say("win", user=Who("1"), ana=Who("2"), both=both)) == expected


def test_portuguese_keeps_its_verbs():
    voice = SecondPerson("pt-BR", names=NAMES)
    assert voice.say(say("chips", user=Who("1"), balance=5)) == "Você tem 5 fichas."
