import subprocess
import sys
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from upcard.text import cities
from upcard.text.durations import read_duration, split_duration
from upcard.text.time_zones import read_zone, zones_called
from upcard.text.times_of_day import split_time_of_day
from upcard.text.typed_words import values_of_words

MINUTES = {
    0.5: ("30s", "30 segundos", "half a minute"),
    1.5: ("1m30", "1 min 30 sec"),
    30: ("half an hour", "meia hora", "0.5h", "thirty minutes", "a half hour"),
    45: ("forty-five minutes", "quarenta e cinco minutos"),
    60: ("an hour", "for 1 hour", "uma hora", "por 1h", "1H", "60m"),
    90: (
        *("1h30m", "1h30", "1h 30min", "1 hour and 30 minutes", "1,5 h", "1.5h"),
        *("an hour and a half", "one and a half hours", "uma hora e meia"),
    ),
    36 * 60: ("1d12h", "1 day, 12 hours", "um dia e meio"),
    30 * 1440: ("1 month", "um mês", "1mo"),
    365 * 1440: ("a year", "1 ano"),
}


@pytest.mark.parametrize(("minutes", "typed"), [(m, t) for m in MINUTES for t in MINUTES[m]])
def test_a_length_of_time(minutes, typed):
    assert read_duration(typed) == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "10", "hour", "-5m", "1:30", "1h 2h", "30m 1h", "1h or 2", "5²m", "1d 12", ".5h"),
        *("1h and a day", "2 fortnights", "9" * 400 + "y", "1-2h", "1/2h", "1h five"),
    ],
)
def test_no_length_is_guessed(typed):
    assert split_duration(typed)[0] is None


TIMES = {
    time(0): ("midnight", "meia-noite", "12am", "12 da noite", "0h", "12 midnight"),
    time(2): ("2 at night", "duas da manhã"),
    time(12): ("noon", "12 noon", "ao meio dia", "12pm", "meio-dia"),
    time(12, 30): ("meio-dia e meia",),
    time(20): ("20hs", "às 20 horas", "20:00h", "8 p.m.", "eight in the evening", "20h da noite"),
    time(20, 30): ("20h30min", "2030", "8.30pm", "half past 8 pm", "8 e meia da noite", "20:30:00"),
    time(9): ("9 o'clock", "@9", "0900", "900"),
}


@pytest.mark.parametrize(("at", "typed"), [(at, each) for at in TIMES for each in TIMES[at]])
def test_a_time_of_day(at, typed):
    assert split_time_of_day(typed) == ("", at, "")


@pytest.mark.parametrize(
    "typed", ["24:00", "9:60", "13am", "9 10", "noon am", "9:5", "2²", "9:15 e meia", "afternoon"]
)
def test_no_time_of_day_is_guessed(typed):
    assert split_time_of_day(typed) is None


ZONES = {
    "America/New_York": ("EST", "edt", "Eastern Time", "Nova York", "Boston", "Washington DC"),
    "America/Los_Angeles": ("PST", "Pacific Standard Time", "San Francisco", "Portland, OR"),
    "America/Sao_Paulo": ("Brasília", "horário de Brasília", "BRT", "Rio de Janeiro", "Curitiba"),
    "Europe/Lisbon": ("Lisboa", "europe/lisbon"),
    "Europe/Madrid": ("Barcelona", "Valencia, Spain", "Espanha"),
    "Europe/Berlin": ("Munich", "München", "Munique", "Germany", "CEST"),
    "Asia/Kolkata": ("Mumbai", "Bangalore", "India", "Hyderabad"),
    "Asia/Shanghai": ("Beijing", "Pequim"),
    "Etc/GMT+3": ("Etc/GMT+3",),
    "Etc/GMT-3": ("Etc/GMT-3",),
    "UTC-03:00": ("gmt-3", "UTC −3", "-3h", "UTC-03:00"),
}


@pytest.mark.parametrize(("zone", "typed"), [(z, each) for z in ZONES for each in ZONES[z]])
def test_a_zone(zone, typed):
    assert str(read_zone(typed)) == zone


@pytest.mark.parametrize("typed", ["", "time", "Mars", "Europe", "Paris, Texas", "../UTC", "EST+1"])
def test_no_zone_is_guessed(typed):
    assert zones_called(typed) == ()


def test_a_name_that_fits_several_clocks_gives_them_all():
    assert {*map(str, zones_called("Valencia"))} == {"Europe/Madrid", "America/Caracas"}
    assert [*map(str, zones_called("Brasil"))][:2] == ["America/Sao_Paulo", "America/Manaus"]


def test_every_listed_zone_exists_and_reads_back_as_it_is_stored():
    for zone in {city.zone for city in cities._cities()}:
        assert read_zone(zone) == ZoneInfo(zone)
    for zone in cities._local_names()[0].values():
        assert read_zone(zone) is not None, zone
    for short, zone in values_of_words("zones").items():
        assert str(read_zone(short)).lower() == zone


def test_the_hundred_largest_cities_have_their_own_clocks():
    def offset(zone):
        return datetime(2027, 7, 1, tzinfo=zone).utcoffset()

    largest = {city.name: city for city in reversed(list(cities._cities())[:100])}
    for name, city in largest.items():
        assert offset(ZoneInfo(city.zone)) in map(offset, zones_called(name)), name


def test_a_stored_zone_loads_no_names_of_places():
    program = (
        "import sys, upcard.runtime.runtime; from upcard.text.time_zones import read_zone;"
        "print(read_zone('America/Sao_Paulo'), read_zone('EST'), 'babel' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["America/Sao_Paulo", "America/New_York", "False"]
