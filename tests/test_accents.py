"""Typed words and searches ignore accents in the same way."""

import pytest
from sqlalchemy import create_engine, literal, select

from upcard.store.searching import any_holds
from upcard.text.accents import without_accents
from upcard.text.typed_words import fold


@pytest.mark.parametrize("text", ["São José", "Sa\u0303o Jose\u0301"])
def test_accents_go_whether_they_are_joined_to_their_letters_or_not(text):
    assert (without_accents(text), fold(text)) == ("Sao Jose", "sao jose")


@pytest.mark.parametrize(
    ("typed", "stored", "found"),
    [
        ("sao jose", "São José", True),
        ("JOSÉ", "jose", True),
        ("한국", "한국", True),
        ("jo.e", "José", False),
    ],
)
def test_a_search_ignores_case_and_accents_and_nothing_else(typed, stored, found):
    engine = create_engine("sqlite://")
    with engine.connect() as connection:
        assert bool(connection.scalar(select(any_holds(typed, literal(stored))))) is found
    engine.dispose()
