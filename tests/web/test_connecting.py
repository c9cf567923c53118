"""A host connects Discord and Twitch on the dashboard of the real program, with no restart."""

import asyncio
import re
from contextlib import AsyncExitStack

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.discord_surface import world
from tests.discord_surface.standin import Discord
from tests.support.program import Served, until
from tests.twitch.standin import Twitch
from tests.twitch.standin_auth import CLIENT_ID
from tests.web.browsing import button
from tests.web.test_accessibility import check as check_accessibility

BAD_TOKEN = "MTIz.not-the-token"


class Installation(AsyncExitStack):
    """An empty home, and variables that only say where the stand-ins are."""

    async def prepare(self, home):
        self.home, self.pages = home, []
        self.discord = await self.enter_async_context(Discord())
        self.twitch = await self.enter_async_context(Twitch())
        self.addresses = self.discord.addresses | {
            name: value for name, value in self.twitch.env.items() if name.endswith("_URL")
        }

    async def start(self, **variables):
        self.served = await self.enter_async_context(Served(self.addresses | variables))
        self.link = re.search(r"http://\S+/admin\S+", self.served.output)[0]
        jar, origin = aiohttp.CookieJar(unsafe=True), {"Origin": self.served.url}
        self.admin = aiohttp.ClientSession(cookie_jar=jar, headers=origin)
        await self.enter_async_context(self.admin)
        await (await self.admin.get(self.link)).read()

    async def get(self, path):
        answer = await self.admin.get(f"{self.served.url}/admin{path}")
        is_part = answer.content_type == "application/json"
        self.pages.append((await answer.json())["text"] if is_part else await answer.text())
        return self.pages[-1]

    async def post(self, path, **form):
        answer = await self.admin.post(f"{self.served.url}/admin{path}", data=form)
        self.pages.append((await answer.json())["text"])
        return answer.status, self.pages[-1]

    async def shows(self, path, words):
        for _ in range(600):
            if words in await self.get(path):
                return
            await asyncio.sleep(0.05)
        raise AssertionError(f"No {words!r} in {self.pages[-1]}")

    async def read_every_page(self):
        parts = ("discord/state", "discord/servers", "twitch/state", "twitch/code")
        for path in ("discord", "twitch", "doctor", "doctor/discord", "doctor/twitch", *parts):
            await self.get(f"/{path}")


@pytest_asyncio.fixture(loop_scope="session")
async def upcard(tmp_path):
    """Whatever a test does, no token may reach a page or the log."""
    async with Installation() as upcard:
        await upcard.prepare(tmp_path / "home")
        yield upcard
        if upcard.served.process.poll() is None:
            await upcard.read_every_page()
            assert await upcard.served.terminate() == 0
    seen = "\n".join((upcard.served.output, *upcard.pages))
    tokens = (BAD_TOKEN, upcard.discord.token, *upcard.twitch.auth.issued)
    assert not [token for token in tokens if token in seen]
    assert "Traceback" not in seen


def link(page, name):
    return page.get_by_role("main").get_by_role("link", name=name, exact=True)


async def test_from_an_empty_home_to_a_hand_on_discord(upcard, browser):
    discord = upcard.discord
    server = discord.servers.pop()
    await upcard.start()
    page = await browser.open(upcard.link)
    page.on("dialog", lambda dialog: dialog.accept())
    await button(page, "Skip this step").click()
    await link(page, "Connect Discord").click()
    token = page.get_by_label("Bot token")
    await token.fill(BAD_TOKEN)
    await button(page, "Connect").click()
    await expect(page.locator("output")).to_contain_text("does not accept the token")
    await expect(token).to_have_attribute("aria-invalid", "true")
    await token.fill(f" {discord.token} ")
    await button(page, "Connect").click()
    invitation = link(page, "Add the bot to a server")
    await expect(invitation).to_have_attribute("href", re.compile(f"client_id={discord.bot.id}"))
    await expect(page.locator(".findings")).to_contain_text("The bot is in no server yet.")
    await expect(page.locator(".state")).to_have_text("Connected")
    await expect(token).to_have_value("")

    # The host adds the bot on Discord's site, a permission short, and returns to the tab.
    server.roles["@everyone"] = world.Role(server.id, world.USUAL & ~world.ATTACH)
    discord.servers.append(server)
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await expect(page.locator(".findings")).to_contain_text("Server 0 the bot lacks: Attach Files")
    await check_accessibility(page)
    cure = link(page, "Grant them")
    await expect(cure).to_have_attribute("href", re.compile(f"guild_id={server.id}"))
    server.roles["@everyone"] = world.Role(server.id, world.USUAL)
    await button(page, "Reconnect").click()
    await expect(page.locator(".findings")).to_contain_text("Server 0 is ready")
    await expect(page.locator(".state")).to_have_text("Connected")
    table = await discord.person("ana").slash("blackjack").shown()
    assert {"Stand", "Play again"} & set(table.labels)
    await upcard.read_every_page()

    await button(page, "Disconnect").click()
    await expect(button(page, "Connect")).to_be_visible()
    await until(lambda: not discord.gateway.connected)
    assert not (upcard.home / "discord.json").exists()
    assert discord.broken == []


async def test_from_an_empty_home_to_a_hand_on_twitch(upcard, browser):
    twitch = upcard.twitch
    twitch.auth.device_answers = ["authorization_pending"] * 10_000
    await upcard.start()
    page = await browser.open(upcard.link)
    page.on("dialog", lambda dialog: dialog.accept())
    await button(page, "Skip this step").click()
    await link(page, "Connect Twitch").click()
    await page.get_by_label("Client ID").fill("mistyped")
    await page.get_by_label("Channels").fill("https://www.twitch.tv/Streamer")
    await button(page, "Sign in with Twitch").click()
    await expect(page.locator("output")).to_contain_text("does not accept that Client ID")
    await check_accessibility(page)
    await page.get_by_label("Client ID").fill(CLIENT_ID)
    await button(page, "Sign in with Twitch").click()
    await expect(page.locator(".device-code")).to_have_text("ABCDEFGH")
    await expect(link(page, "Open Twitch")).to_have_attribute("href", re.compile("/activate"))

    twitch.auth.device_answers.clear()  # the host confirms it
    await expect(page.locator(".connection")).to_contain_text("Playing in #streamer.")
    await button(page, "Choose: A casino channel").click()
    await expect(page.locator("#last-answer")).to_contain_text("“A casino channel” applies")
    await twitch.say("ana", "!blackjack 100")
    await twitch.heard("ana")
    assert re.search("Dealer shows|Now [0-9]", twitch.chat())

    await page.get_by_label("Channels").fill("streamer, typo")
    await button(page, "Save").click()
    await expect(page.get_by_text("Twitch has no channel called typo.")).to_be_visible()
    await page.get_by_label("Channels").fill("#streamer dealerbot")
    await button(page, "Save").click()
    await expect(page.locator(".connection")).to_contain_text("Playing in #streamer, #dealerbot.")
    await upcard.read_every_page()

    await button(page, "Disconnect").click()
    await expect(page.get_by_role("heading", name="Register an application")).to_be_visible()
    await expect(page.get_by_label("Channels")).to_have_value("streamer, dealerbot")
    await until(lambda: not twitch.eventsub.sessions)
    assert not (upcard.home / "twitch.json").exists()
    assert twitch.rules.broken == []


async def test_damaged_files_stop_nothing_else_and_are_mended_in_portuguese(upcard):
    upcard.home.mkdir()
    for name in ("discord", "twitch", "twitch-channels"):
        (upcard.home / f"{name}.json").write_text('{"token": "MTIz')
    await upcard.start()
    await upcard.post("/settings", language="pt-BR")
    for path in ("/discord/state", "/twitch/state", "/doctor/discord", "/doctor"):
        await upcard.shows(path, ".json está danificado")

    assert (await upcard.post("/discord", token=upcard.discord.token))[0] == 200
    assert (await upcard.post("/twitch", client_id=CLIENT_ID, channels="streamer"))[0] == 200
    await upcard.shows("/discord/state", "state connected")
    await upcard.shows("/twitch/state", "state connected")


async def test_refused_sign_ins_leave_the_dashboard_running_to_renew_them(upcard):
    auth = upcard.twitch.auth
    upcard.twitch.signed_in(upcard.home)
    (upcard.home / "discord.json").write_text(f'{{"token": "{BAD_TOKEN}"}}')
    auth.expire()
    auth.refresh.clear()
    await upcard.start()
    await upcard.shows("/discord/state", "does not accept the token")
    await upcard.shows("/twitch/state", "has been revoked")
    await upcard.read_every_page()

    auth.device_answers = ["access_denied"]
    await upcard.post("/twitch", client_id=CLIENT_ID)
    await upcard.shows("/twitch", "did not sign you in (access_denied)")
    auth.device_answers = ["authorization_pending"] * 10_000
    await upcard.post("/twitch", client_id=CLIENT_ID)
    await upcard.post("/twitch/cancel")
    assert "ABCDEFGH" not in await upcard.get("/twitch")

    auth.device_answers.clear()
    await upcard.post("/twitch", client_id=CLIENT_ID)
    await upcard.post("/discord", token=upcard.discord.token)
    await upcard.shows("/twitch/state", "Playing in #dealerbot.")
    await upcard.shows("/discord/state", "Signed in as Dealer")


async def test_a_variable_that_overrides_is_named(upcard):
    await upcard.start(**upcard.discord.env | upcard.twitch.signed_in(upcard.home))
    assert "UPCARD_DISCORD_TOKEN is set" in await upcard.get("/discord")
    for name in ("UPCARD_TWITCH_CHANNELS", "UPCARD_TWITCH_CLIENT_ID"):
        assert f"{name} is set" in await upcard.get("/twitch")
    for path in ("/discord", "/discord/disconnect", "/twitch/channels"):
        status, text = await upcard.post(path, token=upcard.discord.token, channels="dealerbot")
        assert (status, "overrides this page" in text) == (422, True)
    assert [path.name for path in upcard.home.glob("[dt]*.json")] == ["twitch.json"]


@pytest.mark.parametrize("channels", ["no-such!", "nobody"])
async def test_a_wrong_channel_in_the_variable_still_ends_the_program(upcard, channels):
    variables = upcard.twitch.signed_in(upcard.home) | {"UPCARD_TWITCH_CHANNELS": channels}
    upcard.served = await upcard.enter_async_context(Served(variables))
    assert await upcard.served.ended() == 1
    assert channels in upcard.served.output
