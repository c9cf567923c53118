import random
import re

import pytest

from tests.joining.conftest import Places
from tests.returning.playing import DAY, HOUR, MONDAY

ZONES = ("UTC", "Kiritimati", "Pago Pago", "Tokyo", "Los Angeles", "UTC+1", "UTC-12")


def days_running(table, name):
    return int(re.search(r"Day streak (\d+)", table.say(name, "!profile").text)[1])


@pytest.mark.parametrize("seed", range(8))
def test_whoever_asks_on_each_of_the_communitys_days_keeps_the_streak(chat, seed):
    chance = random.Random(seed)
    table, paid = chat(at=MONDAY, timezone="UTC-12"), 0
    for _ in range(12):
        paid += "daily" in table.say("ida", "!daily").keys
        assert days_running(table, "ida") == paid
        for _ in range(3):
            table.wait(8 * HOUR)
            if chance.random() < 0.3:
                table.configure(timezone=chance.choice(ZONES))


def test_a_second_change_does_not_cut_short_the_day_that_the_first_gave(chat):
    table = chat(at=MONDAY)
    table.say("ida", "!daily")
    table.configure(timezone="UTC-10")
    table.wait(44 * HOUR)  # Tuesday at 22:00 there, and Wednesday in UTC
    table.configure(timezone="UTC")
    table.wait(HOUR)
    table.say("ida", "!daily")
    assert days_running(table, "ida") == 2


@pytest.mark.parametrize("changed_after", [0, 3])
def test_a_change_of_zone_does_not_forgive_days_that_are_really_missed(chat, changed_after):
    table = chat(at=MONDAY)
    table.say("ida", "!daily")
    table.wait(changed_after * DAY)
    table.configure(timezone="Tokyo")
    table.wait((3 - changed_after) * DAY)
    assert days_running(table, "ida") == 0


def collect_and_link(chat, url, days):
    """Each letter is a day, on which the main account collects, the other, both or neither."""
    places = Places(chat(url=url, at=MONDAY))
    places.connect(places.discord, places.twitch)
    for letter in days:
        places.discord.wait(DAY)
        if letter in "mb":
            places.discord.say("ida", "!daily")
        if letter in "ob":
            places.twitch.say("ida_tv", "!daily")
    places.link(places.discord, "ida", places.twitch, "ida_tv")
    return places.discord


@pytest.mark.parametrize(
    ("days", "streak"), [("mmmo", 4), ("ooomm", 5), ("mmbo", 4), ("mmb", 3), ("mmmm-o", 1)]
)
def test_a_day_counts_whichever_linked_account_collected_it(chat, database_url, days, streak):
    table = collect_and_link(chat, database_url, days)
    assert days_running(table, "ida") == streak
    table.wait(DAY)
    table.say("ida", "!daily")
    assert days_running(table, "ida") == streak + 1


@pytest.mark.parametrize(
    ("days", "bonuses"), [("mmmmmmo", [True, False]), ("mmmmmmmo", [False] * 2)]
)
def test_a_seventh_day_that_a_link_completes_pays_its_bonus_once(chat, days, bonuses):
    table = collect_and_link(chat, None, days)
    for bonus in bonuses:
        table.wait(DAY)
        assert ("streakBonus" in table.say("ida", "!daily").keys) == bonus
