"""A Discord server, a Twitch channel and the room in Chromium, round the real `upcard serve`."""

import asyncio
import html
import re
from contextlib import AsyncExitStack, closing

from playwright.async_api import async_playwright, expect

from tests.discord_surface.standin import Discord
from tests.support.program import Served, until
from tests.twitch.standin import Twitch, user_id
from tests.web.browsing import CHROMIUM, UNPAINTED, Browser, command, submit
from tests.web.windows import Windows
from upcard.store import wallets
from upcard.store.upgrade import open_database

STREAM = f"twitch:{user_id('streamer')}"
CODE = re.compile(r"(?:connect|link) ([A-Z0-9]{6,12})\b")


class Places(AsyncExitStack):
    """Amy owns the server, "streamer" the channel, and Rui, in `page`, holds the dashboard."""

    def __init__(self, keepalive=10):
        """A shorter one shows an outage sooner, but a busy machine can pass for one."""
        super().__init__()
        self._keepalive = keepalive

    async def start(self, folder, url=None, *, apart=False, env=None, prepare=None, enter=True):
        """With `apart`, Twitch has a process of its own. `prepare` runs before any starts."""
        self.url = url or f"sqlite:///{folder / 'upcard.db'}"
        self.discord = await self.enter_async_context(Discord(window=0.25))
        self.twitch = await self.enter_async_context(Twitch(keepalive=self._keepalive))
        self.twitch.badges["streamer"] = "moderator"
        self.amy = self.discord.person("Amy", roles=["Managers"])
        for_discord = self.discord.env | {"UPCARD_HOME": folder / "discord"}
        for_twitch = self.twitch.signed_in(folder / "twitch")
        shared = {"UPCARD_DATABASE_URL": self.url, **(env or {})}
        self.programs = [
            Served(each | shared)
            for each in ((for_discord, for_twitch) if apart else (for_discord | for_twitch,))
        ]
        self.served = self.programs[0]
        if prepare:
            prepare()
        for each in self.programs:
            self.push_async_callback(each.kill)
        await asyncio.gather(self._start_programs(), self._start_browser())
        self.dashboard = re.search(r"http://\S+/admin\?key=[\w-]+", self.served.output)[0]
        if enter:
            self.page = await self.browser.open(self.dashboard)
            await self.page.goto(self.served.url)
            await submit(self.page, "Name", "Rui")
            await expect(self.page.locator("#present")).to_contain_text("Rui")
        return self

    async def _start_browser(self):
        playwright = await self.enter_async_context(async_playwright())
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=UNPAINTED)
        self.push_async_callback(chromium.close)
        self.browser = await self.enter_async_context(Browser(Windows(chromium)))

    async def _start_programs(self):
        connections = self.served.output.count("Discord: connected")
        await asyncio.gather(*(each.start() for each in self.programs))
        await self.until(lambda: self.served.output.count("Discord: connected") > connections)
        await self.twitch.listening()

    async def kill_and_restart(self):
        await asyncio.gather(*(each.kill() for each in self.programs))
        await self._start_programs()
        await expect(self.page.locator("#connection")).to_be_empty()

    async def until(self, condition, seconds=30):
        try:
            return await until(condition, seconds)
        except TimeoutError:
            raise AssertionError(f"Still waiting, after:\n{await self.transcript()}") from None

    async def transcript(self):
        printed = "".join(each.output for each in self.programs)
        return f"Discord:\n{self.posted()}\n\nTwitch:\n{self.twitch.chat()}\n\nPrinted:\n{printed}"

    def posted(self):
        return "\n".join(post.text for post in self.discord.channel.posts)

    async def post_with(self, label, skip=0):
        """The latest message that has this button."""
        posts = self.discord.channel.posts
        return (await self.until(lambda: [p for p in posts[skip:] if label in p.labels]))[-1]

    async def on_twitch(self, name, line, answer):
        """Types a line, and returns what the bot says up to the pattern `answer`."""
        before = len(self.twitch.chat())
        await self.twitch.say(name, line)
        await self.until(lambda: re.search(answer, self.twitch.chat()[before:]))
        return self.twitch.chat()[before:]

    async def in_room(self, line, answer, page=None):
        """Types a command, and returns the text of the page once it holds the pattern `answer`."""
        body = (page or self.page).locator("body")
        await command(page or self.page, line)
        await expect(body).to_contain_text(re.compile(answer), use_inner_text=True)
        return await body.inner_text()

    async def configure(self, **settings):
        for name, value in settings.items():
            await self.on_twitch("streamer", f"!config {name} {value}", "is now")

    async def connect(self):
        """Discord and Twitch first, and then the room."""
        code = CODE.search(await self.amy.slash("connect").told())[1]
        await self.on_twitch("streamer", f"!connect {code}", "must be confirmed")
        await self.until(lambda: "connect confirm" in self.posted())
        self.amy.type("!connect confirm")
        await self.twitch.heard("now share their")

        code = CODE.search(await self.in_room("connect", CODE))[1]
        await self.amy.slash("connect", code=code).shown()
        await expect(self.page.get_by_role("log")).to_contain_text("connect confirm")
        await self.in_room("connect confirm", "now share their")

    async def link(self, member, viewer):
        """A member of the server with a viewer of the channel."""
        code = CODE.search(await member.slash("link").told())[1]
        await self.on_twitch(viewer, f"!link {code}", "is YOU")
        await self.on_twitch(viewer, "!link confirm", "must type")
        await member.slash("link", code="confirm").shown()
        await self.twitch.heard("are now one player")

    async def overlay_links(self):
        """As the dashboard lists them."""
        page = await self.page.context.request.get(f"{self.served.url}/admin/overlay")
        found = re.findall(r"/overlay/[\w-]{20,}", html.unescape(await page.text()))
        return [self.served.url + path for path in dict.fromkeys(found)]

    async def balances(self, viewer):
        """Amy's, that viewer's and Rui's, as each is told in their own place."""
        asked = await self.amy.slash("chips").shown()
        told = (
            asked.text,
            await self.on_twitch(viewer, "!chips", rf"{viewer} has \d"),
        )
        numbers = [re.search(r"has ([\d,]+)", text)[1] for text in told]
        numbers.append((await self.page.locator("#purse").inner_text()).split()[0])
        return [int(number.replace(",", "")) for number in numbers]

    def check(self):
        """No limit was broken, no click left hanging, no script failed and no chip went astray."""
        assert self.discord.broken == self.discord.unanswered == []
        assert self.twitch.rules.broken == self.browser.faults == []
        assert not [each.output for each in self.programs if "Traceback" in each.output]
        with closing(open_database(self.url)) as database, database.reading() as transaction:
            assert not wallets.mismatches(transaction)
