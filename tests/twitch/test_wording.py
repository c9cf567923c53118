import pytest
from hypothesis import given
from hypothesis import strategies as st

from upcard.surfaces.text_chat.message_text import (
    disarm,
    fingerprint,
    flatten,
    room_in,
    split,
    vary,
)

LONGEST_NAME = "W" * 25


@pytest.mark.parametrize(
    ("key", "cards", "move"),
    [
        ("deal", "AS TD 9H TC", "!chips"),
        ("win", "AS TD 9H 2C TH", "!stand"),
        ("win", "TS 2D TH 3C 2H 4S 3D TC", "!stand"),
        ("lose", "AS TD 7H 2C 8H", "!stand"),
        ("push", "AS TD 9H 2C 8H", "!stand"),
        ("bust", "TS TD TH TC TC", "!hit"),
    ],
)
def test_default_replies_are_short_enough_to_pack(chat, key, cards, move):
    stream = chat(cards, community="twitch:1", startingChips=50_000)
    said = stream.say(LONGEST_NAME, "!blackjack 1000").texts | stream.say(LONGEST_NAME, move).texts
    assert len(said[key]) < 95, said[key]


def test_lines_are_joined_readably():
    assert flatten("Most chips:\n1. ana: 5\n\n2. bo: 4") == "Most chips: 1. ana: 5 · 2. bo: 4"


def test_a_long_board_is_split_between_cards():
    cards = [f"{label}: two green striped squiggles" for label in range(1, 22)]
    first, second = split("; ".join(cards), room_in(500))
    assert first.endswith("squiggles;")
    assert f"{first} {second}".split("; ") == cards


@pytest.mark.parametrize(
    ("text", "prefix"),
    [("/ban x", "?"), (".ban x", "?"), ("!so x", "?"), ("?hit", "?"), ("BJ hit", "!"), ("»h", "»")],
)
def test_no_message_starts_like_a_command(text, prefix):
    said = disarm(flatten(f"\u200b \n{text}"), prefix)
    assert said in (f"» {text}", f"› {text}")
    assert not said.startswith(prefix)


def test_an_ordinary_start_is_left_alone():
    assert disarm("bjorn wins", "!") == "bjorn wins"


@given(st.lists(st.sampled_from(["!", "/", ". ", " ", "\n", "\r", "\u2028", "é", "x" * 300, "; "])))
def test_any_text_fits_twitch_and_loses_no_word(pieces):
    text = "".join(pieces)
    parts = split(flatten(text), room_in(500))
    for part in filter(None, parts):
        first = disarm(part, "!")
        again = vary(first, {fingerprint(first)})
        assert again != first
        assert len(again) <= 500
        assert again.splitlines() == [again]
        assert again[0] not in "/.! "
    assert "".join("".join(parts).replace("·", "").split()) == "".join(text.split())
