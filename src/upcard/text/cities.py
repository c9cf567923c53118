"""Finds the time zones of a city or a country. Nothing is loaded until a name is asked for.

`cities.tsv` lists the cities of half a million or more, the largest first. It comes from GeoNames
(geonames.org, CC BY 4.0) through `scripts/list-cities`. Babel gives each language's own names for
countries, and for the cities after which zones are named.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from upcard.text.typed_words import fold
from upcard.text.voice import languages

TABLE = Path(__file__).with_name("cities.tsv")


class City(NamedTuple):
    name: str  # as `key_of` spells it, like the other names
    country: str
    state: str
    people: int
    zone: str
    other_names: list[str]


def key_of(name: str) -> str:
    """Returns what `São Paulo`, `sao_paulo` and `Sao-Paulo` have in common."""
    return re.sub(r"[ _.'’‘`]|-(?!\d)", "", fold(name))


def zones_of_place(name: str) -> list[str]:
    """Returns the zone of `Lisboa`, `Japan` or `Valencia, Spain`; several if the name fits them."""
    cities, (translated, countries) = list(_cities()), _local_names()
    key = key_of(name)
    if key in translated:
        return [translated[key]]
    if named := [city for city in cities if city.name == key]:
        return _likeliest(named)
    if key in countries:
        return _zones_of_country(countries[key], cities)
    if named := [city for city in cities if key in city.other_names]:
        return _likeliest(named)
    for gap in re.finditer(r"[ ,/-]+", name):
        key, where = key_of(name[: gap.start()]), key_of(name[gap.end() :])
        country = countries.get(where, where.upper())
        for city in cities:
            there = city.country == country or city.state == where.upper()
            if there and where and key in (city.name, *city.other_names):
                return [city.zone]
    return []


def _cities() -> Iterator[City]:
    for line in TABLE.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, country, state, people, zone, *others = line.split("\t")
            yield City(name, country, state, int(people), zone, others)


def _local_names() -> tuple[dict[str, str], dict[str, str]]:
    """Returns the zones by their cities' translated names, and countries' codes by their names."""
    from babel import Locale

    zones, countries = dict[str, str](), dict[str, str]()
    for language in languages():
        names = Locale.parse(language, sep="-")
        zones |= {
            key_of(facts["city"]): zone
            for zone, facts in names.time_zones.items()
            if "city" in facts and not zone.startswith("Etc/")
        }
        countries |= {key_of(n): code for code, n in names.territories.items() if code.isalpha()}
    return zones, countries


def _likeliest(cities: list[City]) -> list[str]:
    """Returns the zones of these cities, leaving out any under half the size of the largest."""
    return _one_for_each_clock([c.zone for c in cities if 2 * c.people > cities[0].people])


def _zones_of_country(code: str, cities: list[City]) -> list[str]:
    """Returns the zones of a country's large cities, so that an outlying island is no rival."""
    from babel.core import get_global

    zones = [city.zone for city in cities if city.country == code]
    return _one_for_each_clock(zones or list(get_global("territory_zones").get(code, ())))


def _one_for_each_clock(zones: list[str]) -> list[str]:
    year = datetime.now(ZoneInfo("UTC")).year
    clocks: dict[object, str] = {}
    for zone in dict.fromkeys(zones):
        seasons = (datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        clocks.setdefault(tuple(moment.utcoffset() for moment in seasons), zone)
    return list(clocks.values())
