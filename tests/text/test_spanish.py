"""Spanish is read as people type it, and takes no word from another language."""

from datetime import time, timedelta

import pytest

from upcard.features.schedules.when import EVERY_DAY, When, read_when
from upcard.surfaces.terminal.second_person import SecondPerson
from upcard.text.durations import mentions_time, read_duration
from upcard.text.phrases import Who, say
from upcard.text.time_zones import read_zone
from upcard.text.typed_amounts import AmountReader
from upcard.text.voice import Name

SPANISH = AmountReader("es", ["fichas"])
CHIPS = {
    11: ("once",),
    35: ("treinta y cinco fichas",),
    100: ("cien", "100 por favor", "10%", "10 por ciento"),
    500: ("quinientas", "mitad", "la mitad"),
    1000: ("mil", "1.000", "1,000", "todo"),
    2500: ("dos mil quinientos", "2 mil 500", "2,5 mil"),
    21_000: ("veintiún mil", "21 mil y suerte"),
    1_500_000: ("un millón y medio", "1,5 millones"),
    2 * 10**9: ("dos mil millones",),
}


@pytest.mark.parametrize(("chips", "typed"), [(n, each) for n in CHIPS for each in CHIPS[n]])
def test_an_amount(chips, typed):
    assert SPANISH.read(typed).of(1000) == chips


@pytest.mark.parametrize("typed", ["2 mil dos", "2 billones", "5 docenas", "100 o once", "5 miles"])
def test_no_amount_is_guessed(typed):
    assert SPANISH.read(typed) is None


MINUTES = {
    30: ("media hora", "treinta minutos"),
    35: ("treinta y cinco minutos",),
    90: ("una hora y media", "1 hora y 30 minutos", "por 90 min"),
    150: ("dos horas y media", "dos y media horas"),
    11 * 1440: ("once días",),
    365 * 1440: ("un año", "1y"),
    367 * 1440: ("1y 2d", "1y two days"),
}


@pytest.mark.parametrize(("minutes", "typed"), [(m, t) for m in MINUTES for t in MINUTES[m]])
def test_a_length_of_time(minutes, typed):
    assert read_duration(typed) == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("typed", "days", "at"),
    [
        ("todos los viernes a las 8 de la noche", (4,), time(20)),
        ("de lunes a miércoles a las once", (0, 1, 2), time(11)),
        ("martes y jueves a la una y media de la tarde", (1, 3), time(13, 30)),
        ("los fines de semana al mediodía", (5, 6), time(12)),
        ("todos los días a las dos de la mañana", EVERY_DAY, time(2)),
        ("once a week on friday at 8pm", (4,), time(20)),
    ],
)
def test_a_schedule(typed, days, at):
    assert read_when(typed, EVERY_DAY) == When(days=days, at=at)


def test_a_post_is_named_by_its_command(chat):
    said = chat(language="es").say("mod", "!programar torneo los viernes a las 8 de la noche")
    assert "un torneo, viernes a las 20:00" in said.text


def test_a_zone():
    assert str(read_zone("hora de España")) == "Europe/Madrid"
    assert str(read_zone("Ciudad de México")) == "America/Mexico_City"


def test_english_and_portuguese_words_are_no_spanish_numbers():
    assert AmountReader("en").read("100 once more").chips == 100
    assert AmountReader("pt-BR").read("100 dos meus").chips == 100
    assert not mentions_time("spammed once on social media")
    assert read_when("friday once", EVERY_DAY) is None
    assert read_when("at once", EVERY_DAY) is None


def test_the_terminal_speaks_to_its_player_as_tu():
    voice, you = SecondPerson("es", names={"1": Name("you", "you")}), Who("1")
    assert voice.say(say("chips", user=you, balance=5)) == "Tú tienes 5 fichas."
    late = voice.say(say("timeout", user=you, total=12))
    assert late == "Tú te quedaste sin tiempo y te plantas con 12."
