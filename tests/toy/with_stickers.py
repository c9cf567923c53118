"""Tests of the toy feature. `test_feature.py` runs them on a copy of the package that has it."""

import re

import pytest
from sqlalchemy import select
from upcard.features.stickers import sql

from tests.joining.conftest import host, places  # noqa: F401
from tests.store.test_row_rules import (
    test_a_rule_covers_each_column_that_names_a_player_or_a_community,  # noqa: F401
)
from tests.store.test_schema import (
    test_the_migrations_build_the_schema_that_the_code_uses,  # noqa: F401
)
from tests.web.hosting import Host
from upcard.features.backups.migrate import migrate
from upcard.features.privacy import host_deletion
from upcard.store import people


def take(where, name, *stickers):
    for sticker in stickers:
        assert where.say(name, f"!sticker {sticker}").keys == ["stickersHeld"]


def held(where, name):
    return re.search(r"\[(.*)\]", where.say(name, "!sticker").text)[1]


def rows(where, table):
    return sorted(map(tuple, where.read(lambda t: t.rows(select(table)))))


@pytest.fixture
def stocked(places):  # noqa: F811
    take(places.discord, "ana", "cat", "cat", "dog")
    take(places.discord, "bo", "dog")
    take(places.twitch, "ana_tv", "cat", "owl")
    take(places.twitch, "cy", "owl")
    take(places.discord, "di", "dog")
    return places


def test_its_command_obeys_its_setting(chat):
    room = chat()
    room.say("mod", "!config mostStickers 2")
    take(room, "ana", "cat", "cat")
    assert room.say("ana", "!sticker dog").keys == ["stickersFull"]
    assert held(room, "ana") == "2 cat"


async def test_the_dashboard_shows_its_page_and_its_setting():
    async with Host() as served:
        await served.start()
        await served.say("ana", "!sticker <cat>")
        admin = await served.client(admin=True)
        assert "<li>&lt;cat&gt;</li>" in await (await admin.get("/admin/stickers")).text()
        settings = await (await admin.get("/admin/settings")).text()
        assert "Sticker album" in await (await admin.get("/admin/balances")).text()
        assert "Most stickers" in settings


@pytest.mark.parametrize("link_first", [True, False])
@pytest.mark.parametrize("leaves", ["twitch", "discord"])
def test_it_survives_link_connect_disconnect_and_forgetme(stocked, link_first, leaves):
    discord, twitch = stocked.discord, stocked.twitch
    if link_first:
        stocked.link(discord, "ana", twitch, "ana_tv")
        assert (held(discord, "ana"), held(twitch, "ana_tv")) == ("2 cat, 1 dog", "1 cat, 1 owl")
    stocked.connect(discord, twitch)
    if not link_first:
        stocked.link(discord, "ana", twitch, "ana_tv")
    assert held(discord, "ana") == held(twitch, "ana_tv") == "3 cat, 1 dog, 1 owl"
    assert [row[:2] for row in rows(discord, sql.album)] == [
        ("discord:1", each) for each in ("cat", "dog", "owl")
    ]

    assert "disconnected" in stocked.as_owner(getattr(stocked, leaves), "disconnect confirm").keys
    stays, goes = ((discord, "ana"), (twitch, "ana_tv"))[:: 1 if leaves == "twitch" else -1]
    assert (held(*stays), held(*goes)) == ("3 cat, 1 dog, 1 owl", "")
    assert (held(discord, "bo"), held(twitch, "cy")) == ("1 dog", "1 owl")
    for community in ("discord:1", "twitch:7"):
        assert discord.read(lambda t, c=community: sql.album_of(t, c)) == ["cat", "dog", "owl"]

    assert twitch.say("ana_tv", "!forgetme confirm").keys == ["forgotten"]
    assert "ana" not in str(rows(discord, sql.owned) + rows(discord, sql.album))
    assert len(rows(discord, sql.owned)) == 3


def test_unlink_gives_stickers_back_with_the_wallet(stocked):
    stocked.link(stocked.discord, "ana", stocked.twitch, "ana_tv")
    assert "unlinked" in stocked.discord.say("ana", "!unlink confirm").keys
    assert held(stocked.discord, "ana") == "2 cat, 1 dog"
    assert held(stocked.twitch, "ana_tv") == "1 cat, 1 owl"


@pytest.mark.parametrize("by_import", [False, True])
def test_stickers_follow_a_balance_that_waited_under_a_name(places, host, by_import):  # noqa: F811
    twitch = places.twitch
    twitch.say("cy", "!chips")
    host.imports("name,points\nzed,500\n", "twitch:7")
    waiting = twitch.read(lambda t: people.called(t, "twitch:7", "zed"))[0]
    twitch.run(twitch.runtime.act(lambda t: t.run(sql.giving("twitch:7", waiting, "fox", 0))))
    if by_import:
        host.imports("id,name,points\n770001234,zed,600\n", "twitch:7")
    else:
        twitch.say("zed", "!chips")
    owner = "twitch:770001234" if by_import else "twitch:zed"
    assert rows(twitch, sql.owned) == [(owner, "twitch:7", "fox", 1)]


def test_the_hosts_deletions_cover_its_tables(stocked):
    twitch = stocked.twitch
    twitch.run(host_deletion.delete_player(twitch.runtime, "twitch:7", "twitch:ana_tv"))
    assert "ana_tv" not in str(rows(twitch, sql.owned) + rows(twitch, sql.album))
    twitch.run(host_deletion.delete_community(twitch.runtime, "discord:1"))
    assert rows(twitch, sql.owned) == [("twitch:cy", "twitch:7", "owl", 1)]
    assert {row[0] for row in rows(twitch, sql.album)} == {"twitch:7"}


def test_migrate_copies_its_tables(stocked, database_url, chat, tmp_path):
    migrate(database_url, copy := f"sqlite:///{tmp_path / 'copy.db'}")
    assert rows(chat(url=copy), sql.owned) == rows(stocked.room, sql.owned) != []
