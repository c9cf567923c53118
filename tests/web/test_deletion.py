"""The host deletes a player, or a whole community."""

import pytest
from playwright.async_api import expect
from sqlalchemy import select

from tests.banks.conftest import banked  # noqa: F401
from tests.banks.standins import Firebot
from tests.joining.conftest import Places
from tests.support.books import faults_in_the_books
from tests.transfer.samples import Host
from tests.web.browsing import button
from tests.web.test_accessibility import check
from tests.web.test_dashboard_moderation import SERVER, post, read
from upcard.engine import Refusal
from upcard.features.privacy import host_deletion
from upcard.store import schema

HERE = {"community": SERVER.community}


def tables_holding(chat, text):
    def found(transaction):
        every = schema.metadata.sorted_tables
        return [each.name for each in every if text in str(transaction.rows(select(each)))]

    return chat.read(found)


@pytest.fixture
def busy(chat, database_url, tmp_path):
    """A joined server and stream, where zelda has done a little of everything."""
    places, file = Places(chat(url=database_url)), tmp_path / "points.csv"
    discord, twitch = places.discord, places.twitch
    places.connect(discord, twitch)
    file.write_text("name,points\nzelda_tv,5000\n")
    Host(database_url, lambda _: file).imports("", "twitch:7")
    places.link(discord, "zelda", twitch, "zelda_tv")
    twitch.say("rui", "!chips")
    twitch.stack("AS 9D KS 9C")
    for line in ("!blackjack 100", "!daily", "!give rui 70", "!puzzle"):
        twitch.say("zelda_tv", line)
    twitch.say("mod", "!block zelda_tv 1d")
    yield places
    assert places.room.read(faults_in_the_books) == []


def test_nothing_of_a_deleted_player_is_left_and_others_keep_their_chips(busy):
    twitch = busy.twitch
    twitch.wait(3600)
    twitch.run(host_deletion.delete_player(twitch.runtime, "twitch:7", "twitch:zelda_tv"))
    assert tables_holding(twitch, "zelda") == []
    assert (busy.balance(twitch, "rui"), busy.balance(twitch, "zelda_tv")) == (1070, 1000)


@pytest.mark.parametrize("parted", [False, True])
def test_a_deleted_community_leaves_only_its_ids_and_can_start_afresh(busy, parted):
    discord, twitch = busy.discord, busy.twitch
    busy.room.say("eva", "!daily")
    discord.configure(commandPrefix="?")
    if parted:
        busy.as_owner(twitch, "disconnect confirm")
    community = discord.runtime.talk.real_community("discord:1")
    discord.run(host_deletion.delete_community(discord.runtime, community))
    assert tables_holding(discord, "discord:1'") == ["channels", "communities"]
    assert tables_holding(discord, "'Den'") == []
    assert bool(tables_holding(discord, "rui")) is parted
    assert busy.balance(busy.room, "eva") == 1100
    assert discord.say("zelda", "!create_table").keys == ["tableCreated"]


def test_a_player_is_deleted_only_out_of_play_and_once_the_bank_has_their_points(banked):  # noqa: F811
    t = banked(Firebot, "TS 9D TH 8C")

    def refusal(work, *args):
        try:
            t.run(work(t.chat.runtime, t.community, *args))
        except Refusal as refused:
            return refused.phrase.key

    t.say("ana", "!blackjack 100")
    assert refusal(host_deletion.delete_player, "twitch:ana") == "web.delete.playing"
    assert refusal(host_deletion.delete_community) == "web.delete.inPlay"
    t.say("ana", "!stand")
    assert refusal(host_deletion.delete_community) == "web.delete.bank"
    assert refusal(host_deletion.delete_player, "twitch:ana") == "web.delete.owed"
    t.wait(0)
    assert refusal(host_deletion.delete_player, "twitch:ana") is None
    assert (t.bank.points["ana"], tables_holding(t.chat, "twitch:ana")) == (600, [])
    assert t.chat.read(faults_in_the_books) == []


async def test_the_page_finds_a_forgotten_player_by_id_and_asks_twice(serve, browser):
    host = await serve()
    await host.configure(SERVER, chips="on")
    for name, line in (("4242", "!forgetme confirm"), ("bo", "!chips")):
        await host.say(name, line, SERVER)
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/delete?community=discord:1&search=4242")
    await check(page)
    page.once("dialog", lambda dialog: dialog.accept())
    await button(page, "Delete someone").click()
    await expect(page.locator("#player")).to_contain_text("Nothing")

    admin = await host.client(admin=True)
    assert (await post(admin, "delete/player", HERE, player="discord:4242"))[0] == 200
    assert "deleted a player" in await read(admin, "audit", **HERE)
    assert (await post(admin, "delete/community", HERE, typed="yes"))[0] == 422
    assert "bo" in await read(admin, "delete", search="bo", **HERE)
    assert (await post(admin, "delete/community", HERE, typed=" Delete "))[0] == 200
    assert "Nothing" in await read(admin, "delete", search="bo", **HERE)
