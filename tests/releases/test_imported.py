"""What the second release imported is still known, by account, after the upgrade.

In the saved database a server and a stream are joined. The stream's first file gave `linked`
50,000, `forgotten` 7,000, `played` 300 and `waiting` 90. Then `linked` linked with `ida`,
`forgotten` and `started` used `forgetme`, and `played` won 150. A second file gave `played` 500,
`waiting` 95 and `new` 40.
"""

from pathlib import Path

import pytest

from tests.joining.conftest import Places
from tests.releases.test_releases import copy_to_postgresql, load
from tests.support.books import faults_in_the_books
from tests.transfer.samples import Host

TWITCH = "twitch:7"


@pytest.fixture
def upgraded(chat, empty_database_url, tmp_path):
    def save(content):
        (tmp_path / "file").write_text(content)
        return tmp_path / "file"

    url = load(Path(__file__).parent / "imported" / "0002.sql", tmp_path / "release.db")
    if empty_database_url.startswith("postgresql"):
        copy_to_postgresql(url, url := empty_database_url)
    places = Places(chat(url=url))
    assert places.room.read(faults_in_the_books) == []
    yield places, Host(url, save)
    assert places.room.read(faults_in_the_books) == []


def balances(places, *names):
    return [places.balance(places.twitch, name) for name in names]


def test_a_newer_file_adds_only_the_difference(upgraded):
    places, host = upgraded
    names = ("linked", "forgotten", "played", "waiting", "started")
    host.imports(
        "name,points\nlinked,50001\nforgotten,7001\nplayed,501\nwaiting,96\nstarted,2000\n", TWITCH
    )
    assert balances(places, *names) == [51_001, 7001, 100 + 150 + 501, 96, 100 + 5 + 2000]


def test_its_latest_import_can_be_undone(upgraded):
    places, host = upgraded
    host.undoes(TWITCH)
    assert ("", "new") not in host.balances(TWITCH)
    assert balances(places, "linked", "played", "waiting") == [51_000, 100 + 150 + 300, 90]


def test_a_forgotten_players_starting_chips_are_still_given_back_at_a_link(upgraded):
    places, _ = upgraded
    places.link(places.discord, "a", places.twitch, "started")
    assert balances(places, "started") == [1000 + 100 + 5]


def test_a_place_that_leaves_takes_its_older_records_along(upgraded):
    places, _ = upgraded
    places.as_owner(places.twitch, "disconnect confirm")
    assert "receipt" in " ".join(places.twitch.say("played", "!verify").keys).lower()
    audits = [
        where.say("mod", "", command="audit").text for where in (places.twitch, places.discord)
    ]
    assert ["+5" in text or "1,105" in text for text in audits] == [True, False]
