import re

import pytest
from msgspec.structs import replace

from tests.support.books import faults_in_the_books
from tests.support.chat import Chat
from tests.transfer.samples import Host
from upcard.runtime.messages import Person, Place


def code_in(answer):
    return re.search(r"(?:connect|link) ([A-Z0-9]{6,12})\b", answer.text)[1]


class Places:
    """A Discord server, a Twitch channel and the room, on one database."""

    def __init__(self, chat):
        self.room = chat
        server = Place("discord:1", "discord:10", "Den", "games", frozenset({"10", "games"}))
        self.discord = Chat(chat.run, chat.runtime, chat.clock, server)
        self.twitch = Chat(chat.run, chat.runtime, chat.clock, Place("twitch:7", "twitch:7", "amy"))

    def as_owner(self, where, line):
        """As a slash command, which Discord answers in private."""
        command, _, args = line.partition(" ")
        request = where.request("mod", command=command, args=args)
        if where is self.twitch:
            request = replace(request, person=Person("twitch:7", "amy", moderator=True))
        return where.submit(request)

    def connect(self, first, second, choice=""):
        code = code_in(self.as_owner(first, "connect"))
        self.as_owner(second, f"connect {code}")
        return self.as_owner(first, f"connect confirm {choice}")

    def link(self, first, first_name, second, second_name):
        asked = first.say(first_name, "", command="link")
        if "linkCode" not in asked.keys:
            return asked
        second.say(second_name, f"!link {code_in(asked)}")
        first.say(first_name, "!link confirm")
        return second.say(second_name, "!link confirm")

    def balance(self, where, name):
        return int(re.search(r"has ([\d,]+)", where.say(name, "!chips").text)[1].replace(",", ""))


@pytest.fixture
def places(chat, database_url):
    places = Places(chat(url=database_url))
    yield places
    assert places.room.read(faults_in_the_books) == []


@pytest.fixture
def host(database_url, tmp_path):
    def save(content):
        (tmp_path / "file").write_text(content)
        return tmp_path / "file"

    return Host(database_url, save)
