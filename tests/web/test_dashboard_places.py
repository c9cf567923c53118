"""Places are joined and parted on the dashboard, which then treats them as one community."""

import json
import re

from playwright.async_api import expect

from tests.web.browsing import button
from tests.web.test_accessibility import check
from tests.web.test_dashboard_moderation import SERVER, as_moderator, post, read, source
from upcard.features.rooms import rooms
from upcard.runtime.messages import Person, Place, Request

STREAM = Place("twitch:7", "twitch:7", "mia", "mia")
BOTH = {"first": SERVER.channel, "second": STREAM.channel}
HERE = {"community": SERVER.community}


async def two_places(serve):
    host = await serve()
    await host.configure(SERVER, decks=2, chips="on")
    await host.configure(STREAM, decks=4)
    for name, place in (("ana", SERVER), ("bo", STREAM), ("cy", STREAM)):
        await host.say(name, "!chips", place)
    return host


async def test_two_places_are_joined_in_a_few_clicks_and_parted_again(serve, browser):
    host = await two_places(serve)
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/places?community=discord:1")
    await page.get_by_label("A channel of the other place").select_option("mia (Twitch)")
    await button(page, "See what would happen").click()
    await expect(page.locator("main")).to_contain_text("Moderators of either would moderate both")
    await expect(page.get_by_role("radio", name="mia (Twitch)")).to_be_checked()
    await check(page)
    await page.get_by_role("radio", name="The Guild (Discord)").check()
    await button(page, "Join them").click()
    await expect(page.locator("#ours")).to_contain_text(re.compile("Sharing tables:.*#cards"))
    await expect(page.locator(".switcher a")).to_have_count(2)
    assert json.loads(host.channel(STREAM.channel).settings)["decks"] == 2

    await page.get_by_role("link", name="Take out mia (Twitch)").click()
    await expect(page.locator("main")).to_contain_text("Going with it: 2 players, with 2,000 chips")
    await button(page, "Take out").click()
    await expect(page.locator("#last-answer")).to_contain_text("a community of its own again")
    await expect(page.locator(".switcher a")).to_have_count(3)
    assert host.channel(SERVER.channel).community == SERVER.community


async def test_a_joined_community_is_run_from_either_address_for_all_its_players(
    serve, database_url, monkeypatch
):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    host = await two_places(serve)
    admin = await host.client(admin=True)
    for _ in range(2):
        assert (await post(admin, "places/join", HERE, **BOTH))[0] == 200
    asked = Request("code", SERVER, Person("discord:ana", "ana"), command="link")
    code = (await host.runtime.submit(asked)).replies[0].phrase.values["code"]
    await host.say("bo", f"!link {code}", STREAM)
    await host.say("ana", "!link confirm", SERVER)
    await host.say("bo", "!link confirm", STREAM)
    await host.say("bo", "!daily", STREAM)

    for place in (SERVER, STREAM):
        there = {"community": place.community, "via": place.channel}
        settings = await source(admin, "settings", **there)
        assert 'name="liveOnly"' in settings and 'name="logChannel"' in settings
        for player in ("discord:ana", "twitch:bo", "twitch:cy"):
            assert (await post(admin, "balances", there, player=player, amount="1"))[0] == 200
    assert "bo Twitch 1,104" in await read(admin, "balances", search="ana", **HERE)
    page = await read(admin, "player", player="twitch:bo", **HERE)
    assert "Balance 1,104" in page and "Discord, Twitch" in page and "daily" in page
    assert (await post(admin, "block", HERE, player="twitch:bo"))[0] == 200
    assert await host.runtime.is_blocked(SERVER.community, "discord:ana")
    assert "blocked bo (Twitch)" in await read(admin, "audit", whom="ana", **HERE)
    assert "The Guild + mia" in await read(admin, "communities", search="guild")

    answers = [await post(admin, "places/leave", HERE, place="twitch:7") for _ in range(2)]
    assert [status for status, _ in answers] == [200, 200] and "already" in answers[1][1]


async def test_a_players_room_a_direct_message_and_a_game_in_play_are_not_joined(serve):
    host = await two_places(serve)
    own = (await rooms.open_room(host.runtime, "browser", "Zed", "Mine", "en")).place
    private = Place("discord:dm-5", "discord:5")
    await host.runtime.introduce(private)
    admin = await host.client(admin=True)
    offered = re.findall(r'<option value="([^"]+)"', await source(admin, "places", **HERE))
    assert set(offered) == {SERVER.channel, STREAM.channel, "local:room"}
    for other in (own.channel, private.channel, "nowhere"):
        status, text = await post(admin, "places/join", HERE, first=SERVER.channel, second=other)
        assert status == 422 and "only a server" in text
    assert "cannot be joined" in await read(admin, "places", community=own.community)

    await as_moderator(host, "mia", "!newgame", STREAM)
    assert "a game is in play in mia" in await read(admin, "places", **HERE, **BOTH)
    assert (await post(admin, "places/join", HERE, **BOTH))[0] == 422
    assert host.channel(STREAM.channel).community == STREAM.community
