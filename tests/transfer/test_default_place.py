"""The place that the Import page offers first."""

import pytest

from upcard.features.import_export import waiting_names
from upcard.features.import_export.file_import import import_file
from upcard.features.joining.connect_command import join_as_host
from upcard.runtime.messages import Person
from upcard.store import communities

ROOM, STREAM, SERVER = "local", "twitch:500", "discord:8"


@pytest.fixture
def default(host, save, chat):
    """The room is joined to a stream and to a server, and each has its own people."""
    room = chat(url=host.url)
    room.say("", "!chips", person=Person("local:~a1", "ida"))
    for place, id, name in ((STREAM, "twitch:4071", "ana"), (SERVER, "discord:9", "bo")):
        there = room.elsewhere("main", place)
        there.say("", "!chips", person=Person(id, name))
        room.run(join_as_host(room.runtime, room.place.channel, there.place.channel, 0))
    assert host.read(lambda t: communities.real_id(t, STREAM)) == ROOM

    def offered(content):
        return import_file(host.url, save(content), candidates=[ROOM], dry_run=True).community

    return offered


@pytest.mark.parametrize(
    "content, place",
    [
        ("Username,Seconds,Points\nida,0,5\n", STREAM),
        ("id,points\n812345678901234567,5\n", SERVER),
        ("user id,points\n40712345,5\n", STREAM),
        ("name,points\nana,5\nida,5\nzed,5\n", STREAM),
        ("name,points\nbo,5\nzed,5\n", SERVER),
        ("name,points\nida,5\n", ROOM),
    ],
)
def test_it_is_the_place_whose_viewers_the_file_lists(default, content, place):
    assert default(content) == place


def test_names_that_nobody_has_yet_are_not_for_the_room(default):
    assert default("name,points\nzed,5\n") != ROOM


def test_the_host_hands_over_in_a_room_that_is_joined(default, host, chat):
    host.imports("name,points\nIda,77\n", ROOM)
    room = chat(url=host.url)
    (waiting,) = room.run(waiting_names.in_the_room(room.runtime, "", 9)).names
    assert not room.run(waiting_names.hand_over(room.runtime, waiting.player, "local:~a1")).refused
    assert host.balances(ROOM)["~a1", "ida"] == 77
