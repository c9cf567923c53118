"""The host's room goes on working when it is joined into a larger community."""

import pytest

from tests.support.chat import Chat
from upcard.features.joining.connect_command import join_as_host
from upcard.features.rooms import rooms
from upcard.runtime.messages import HOST
from upcard.store import communities


@pytest.mark.parametrize("leaves", ["room", "discord"])
def test_its_guests_and_its_bans_go_in_and_come_out_with_it(places, leaves):
    discord, runtime = places.discord, places.room.runtime
    chat, run = Chat(discord.run, runtime, discord.clock, rooms.FIRST), discord.run
    run(runtime.introduce(rooms.FIRST))
    room = run(rooms.standing(runtime, "", None)).room
    for browser, name in (("a1", "Ana"), ("t1", "Troll")):
        run(rooms.take_name(runtime, room, browser, name))
    run(rooms.put_out(runtime, room, room.account("t1"), HOST))
    for name in ("bo", "cy", "di"):
        discord.say(name, "!daily")

    def check(community):
        assert chat.read(lambda t: communities.real_id(t, "local")) == community
        assert run(rooms.standing(runtime, "", "a1")).member.name == "Ana"
        assert run(rooms.standing(runtime, "", "t1")).banned
        assert [each.name for each in run(rooms.members(runtime, room, "", 10))] == ["Ana"]
        assert run(rooms.joined_by(runtime, "a1")) == {"": ""}

    assert not run(join_as_host(runtime, chat.place.channel, discord.place.channel, None)).refused
    check("discord:1")
    parted = places.as_owner(chat if leaves == "room" else discord, "disconnect confirm")
    assert "disconnected" in parted.keys
    check("local")
