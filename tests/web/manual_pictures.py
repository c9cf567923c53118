"""Makes the manual's pictures. Only `scripts/make-pictures` runs this file.

Games are played by typed commands on stacked cards, so that a renamed button breaks no picture.
"""

import asyncio
import html
import re
import uuid
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from PIL import Image, ImageDraw, ImageOps
from playwright.async_api import expect

from tests.discord_surface import world
from tests.discord_surface.standin import Discord
from tests.pictures import scenes
from tests.support.program import until
from tests.support.sets import labels, typed
from tests.twitch.standin import Twitch, user_id
from tests.twitch.standin_auth import CLIENT_ID
from tests.web.browsing import DESKTOP, PHONE, cards_in
from tests.web.camera import IMAGES, Film, opened, save, side_by_side, still
from tests.web.test_connecting import Installation
from upcard.config import load_config
from upcard.engine.screen import Picture
from upcard.games.blackjack.view.picture import draw_table
from upcard.games.setgame.picture import draw_cards
from upcard.runtime.messages import HOST, Place, Request
from upcard.status import Status
from upcard.surfaces.discord import surface as discord_surface
from upcard.surfaces.twitch import surface as twitch_surface
from upcard.surfaces.web.site import ROOM

pytestmark = pytest.mark.painted

STREAM = Place(f"twitch:{user_id('streamer')}", f"twitch:{user_id('streamer')}")
FULL_HD = {"width": 1920, "height": 1080}
SETUP_PAGE = {"width": 1100, "height": 900}
# Long enough that no turn runs out while a slow machine takes its pictures.
UNHURRIED = {"turnTimeoutSec": 60, "crowdTurnSec": 60, "joinWindowSec": 60}


async def type_in(page, line):
    """Gives a command as that page's player, through a socket like the page's own."""
    await page.evaluate(
        """([id, text]) => new Promise((done) => {
            const socket = new WebSocket(`ws://${location.host}/socket`);
            socket.onopen = () => socket.send(JSON.stringify({ id, text }));
            socket.onmessage = ({ data }) => {
                if (JSON.parse(data).type === "answer") done(socket.close());
            };
        })""",
        [uuid.uuid4().hex, line],
    )


async def dealt(page, card):
    await expect(page.locator(f"[data-card='{card}']").first).to_be_attached()


async def test_game(serve, browser):
    """Ana doubles to 21, Bruno has a blackjack, Chloé hits, and the dealer busts."""
    host = await serve("AS 6H 9C 6D  KH 5S 3D TC  QD 7S 9H", maxPlayers=3, **UNHURRIED)
    size = {"width": 1024, "height": 640}
    page = await browser.enter(host.url, "Ana", viewport=size, reduced_motion="no-preference")
    bruno, chloe = await host.player("Bruno"), await host.player("Chloé")
    await bruno.say("blackjack 50")
    await type_in(page, "blackjack 100")
    await asyncio.sleep(1.5)
    film = await Film(page).start()
    await film.shoot(0.8)
    for move, card, seconds in (
        (chloe.say("blackjack 250"), "3D", 1.8),
        (type_in(page, "double"), "QD", 1.2),
        (chloe.say("hit"), "7S", 1),
        (chloe.say("stand"), "9H", 3),
    ):
        await move
        await dealt(page, card)
        await film.shoot(seconds)
    assert film.save("game") < 1_000_000


async def test_room(serve, browser):
    host = await serve("AS 8H 7C TD 9S 6D  KH 8C 4D 5C 3H TC  JS QD 9H 8D", **UNHURRIED)
    await host.configure(maxPlayers=5)
    friends = [await host.player(name) for name in ("Ana", "Bruno", "Chloé", "Dara")]
    page = await browser.enter(host.url, "Emi")
    for friend, bet in zip(friends, (100, 50, 25, 250), strict=True):
        await friend.say(f"blackjack {bet}")
    await type_in(page, "blackjack 100")
    _, bruno, chloe, dara = friends
    for friend, line in (
        (bruno, "split"),
        (bruno, "stand"),
        (bruno, "stand"),
        (chloe, "double"),
        (dara, "hit"),
    ):
        await friend.say(line)
    await dealt(page, "8D")
    desktop = await still(page)
    await page.set_viewport_size(PHONE | {"height": DESKTOP["height"]})
    save("room", side_by_side([desktop, await still(page)]))


def landscape(size):
    """Draws hills at dusk, to stand for the stream's video."""
    sky = ImageOps.colorize(
        Image.linear_gradient("L").resize(size), "#43358f", "#ffd9a0", "#ee8a6a"
    )
    draw, (width, height) = ImageDraw.Draw(sky), size
    draw.circle((0.46 * width, 0.42 * height), 0.11 * height, "#fff1c4")
    for middle, top, color in (
        (0.15, 0.46, "#7a5fa8"),
        (0.85, 0.5, "#5d5a9e"),
        (0.3, 0.66, "#3c7482"),
        (0.9, 0.8, "#2f7d5b"),
    ):
        box = ((middle - 0.7) * width, top * height, (middle + 0.7) * width, (top + 1) * height)
        draw.ellipse(box, color)
    return sky.convert("RGBA")


async def test_overlay(serve, browser):
    host = await serve("7D 7S 7H 9C  9H AC 5D 8S  8H 6C TS 9D QD  3C 5H 6D 9S 7C  TH 9C")
    await host.configure(**UNHURRIED)
    for name in ("noor", "moonlit_gamer"):
        await host.say(name, "!blackjack 250")
    await host.configure(maxPlayers=4, turnOrder="together")
    viewers = {"kofi": 200, "mira_plays": 500, "tomasz": 100, "lucia_gg": 1000}
    for name, bet in viewers.items():
        await host.say(name, f"!blackjack {bet}")
    await host.say("mira_plays", "!double")
    await host.say("tomasz", "!hit")
    await host.say("kofi", "!newgame")
    for name in ("kofi", "mira_plays", "kofi"):
        await host.say(name, "!set " + typed(next(labels(await host.scene("set")))))
    page = await browser.open(host.url + host.overlay_path(), FULL_HD)
    await dealt(page, "TH")
    games = await still(page, omit_background=True)
    save("overlay", Image.alpha_composite(landscape(games.size), games).resize((1600, 900)))


async def test_crowd(serve, browser):
    host = await serve("TS 9D 2C 8H 7D  9S 6D 2H TC", **UNHURRIED)
    moderator = await host.player("Mod", admin=True)
    await moderator.say("tournament")
    names = ["Rui", "Ana", "Eva", "Bo", "Ida", *(f"viewer{n}" for n in range(40))]
    for name in names:
        await host.say(name, "!enter")
    await moderator.say("deal")
    for name, move in zip(names, ["double"] * 2 + ["hit"] * 3 + ["stand"] * 40, strict=True):
        await host.say(name, f"!{move}")
    for name in names[2:5]:
        await host.say(name, "!stand")
    await moderator.say("deal")
    for name, move in zip(names, ["double"] * 22 + ["hit"] * 11 + ["stand"] * 5, strict=False):
        await host.say(name, f"!{move}")
    page = await browser.open(host.url + host.overlay_path(), FULL_HD)
    await dealt(page, "2H")
    table = await still(page, omit_background=True)
    table = ImageOps.expand(table.crop(table.getchannel("A").getbbox()), 16)
    save("crowd", Image.alpha_composite(Image.new("RGBA", table.size, "#39424e"), table))


async def test_dashboard(serve, browser):
    host = await serve()
    page = await browser.open(host.admin_link, {"width": 1200, "height": 560})
    save("dashboard", await still(page))


async def panels(page):
    """Returns the picture of a dashboard page without its menu or the empty space below."""
    box = await page.get_by_role("main").evaluate(
        """(main) => {
            const boxes = [...main.querySelectorAll(".panel")]
                .map((each) => each.getBoundingClientRect()).filter((box) => box.height);
            const x = Math.min(...boxes.map((box) => box.left)) - 20;
            const right = Math.max(...boxes.map((box) => box.right)) + 20;
            const bottom = Math.max(...boxes.map((box) => box.bottom)) + 20;
            const top = main.querySelector("h1").getBoundingClientRect().top - 12;
            return { x, y: scrollY + top, width: right - x, height: bottom - top };
        }"""
    )
    return await still(page, clip=box, full_page=True)


async def test_connecting(browser, tmp_path):
    async with Installation() as upcard:
        await upcard.prepare(tmp_path / "home")
        discord = upcard.discord
        ready, lacking = discord.servers[0], world.Server(2, discord.bot)
        ready.name, lacking.name = "Card Club", "Game Night"
        lacking.roles["@everyone"] = world.Role(lacking.id, world.USUAL & ~world.ATTACH)
        discord.servers.append(lacking)
        upcard.twitch.auth.device_answers = ["authorization_pending"] * 10_000
        await upcard.start()
        page = await browser.open(upcard.link, SETUP_PAGE)

        await page.goto(f"{upcard.served.url}/admin/discord")
        save("discord-token", await panels(page))
        await upcard.post("/discord", token=discord.token)
        await upcard.shows("/discord/state", "state connected")
        await page.reload()
        await expect(page.get_by_role("main")).to_contain_text("Game Night")
        save("discord-servers", await panels(page))

        await page.goto(f"{upcard.served.url}/admin/twitch")
        save("twitch-client-id", await panels(page))
        await upcard.post("/twitch", client_id=CLIENT_ID, channels="streamer")
        await page.reload()
        await expect(page.get_by_role("main")).to_contain_text("ABCDEFGH")
        save("twitch-code", await panels(page))


@asynccontextmanager
async def running(surface, host, *options):
    stop = asyncio.Event()
    task = asyncio.create_task(surface.run(host.runtime, load_config(), Status(), stop, *options))
    try:
        yield
    finally:
        stop.set()
        await task


async def connect(host, first, second):
    async def as_host(place, args=""):
        asked = Request(uuid.uuid4().hex, place, HOST, command="connect", args=args)
        update = await host.runtime.submit(asked)
        assert not update.refused, update.replies
        return update

    code = (await as_host(first)).replies[0].phrase.values["code"]
    await as_host(second, code)
    await as_host(first, "confirm")


_TOGETHER = """
<style>
  body {{ margin: 0; padding: 24px; width: 1452px; background: #f3f1ea; color: #1c2128;
         font: 18px/1.45 sans-serif; display: grid; grid-template-columns: 960px 1fr; gap: 0 24px }}
  h2 {{ margin: 0 0 8px; font-size: 22px }}
  img {{ width: 100%; border-radius: 8px }}
  p {{ background: white; padding: 12px; border-radius: 8px; white-space: pre-wrap }}
  small {{ grid-column: 1 / 3 }}
</style>
<div><h2>Rui, in the room</h2><img src="room.png"><h2>eva, on Twitch</h2><p>{chat}</p></div>
<div><h2>Amy, on Discord</h2><img src="table.png"><p>{post}</p><p>Buttons: {buttons}</p></div>
<small>One hand at one moment. The Discord and Twitch parts show what upcard sent to stand-ins of
those services; they are not screenshots of their apps.</small>
"""


async def test_together(serve, browser, monkeypatch, tmp_path):
    async with Discord(window=0.25) as discord, Twitch(speed=20) as twitch:
        twitch.badges["streamer"] = "moderator"
        for name, value in (discord.env | twitch.signed_in(tmp_path / "home")).items():
            monkeypatch.setenv(name, str(value))
        host = await serve("TS 5C AH 9D  9H QS 7C 8S")
        async with running(discord_surface, host, None, None), running(twitch_surface, host):
            await twitch.listening()
            await until(lambda: discord.gateway.connected)
            amy, posts = discord.person("Amy"), discord.channel.posts
            server = Place(f"discord:{discord.servers[0].id}", f"discord:{discord.channel.id}")
            await connect(host, ROOM, server)
            await connect(host, ROOM, STREAM)
            await host.configure(maxPlayers=3, turnOrder="together", **UNHURRIED)
            page = await browser.enter(host.url, "Rui")
            await twitch.say("eva", "!blackjack 100")
            await twitch.heard("eva")
            amy.type("!blackjack 100")
            await twitch.heard("Amy")
            await type_in(page, "blackjack 100")
            await expect(cards_in(page, ".seat")).to_have_count(6)
            await twitch.heard("9♦")
            (post,) = await until(lambda: [each for each in posts if "Stand" in each.labels])
            (await still(page)).save(tmp_path / "room.png")
            opened(post.files[0].content).save(tmp_path / "table.png")
            # Discord draws mentions, countdowns and emphasis itself.
            text = re.sub(r"<t:\d+:R>", "in a minute", re.sub(r"<@\d+>", "@Amy", post.text))
            text = re.sub(r"(?m)^(-?#+|>) |\*\*", "", text)
            chat = twitch.chat()
            chat = chat[chat.rfind("\n", 0, chat.index("eva")) + 1 :]
            sheet = _TOGETHER.format(
                chat=html.escape(chat), post=html.escape(text), buttons=", ".join(post.labels)
            )
    (tmp_path / "together.html").write_text(f"<!doctype html><meta charset=utf-8>{sheet}", "utf-8")
    page.origin = "file:"
    await page.goto((tmp_path / "together.html").as_uri())
    save("together", opened(await page.locator("body").screenshot()))


async def test_overlay_look(serve, browser):
    host = await serve()
    page = await browser.open(host.admin_link)
    await page.goto(host.url + "/admin/overlay")
    for label in ("Velvet", "During a break"):
        await page.get_by_label(label).check()
    await expect(page.frame_locator("#preview").locator(".break-sign")).to_be_visible()
    await expect(page.locator("#look output")).to_have_text("Saved.")
    save("overlay-look", opened(await page.locator(".studio").screenshot()))


async def test_profile(serve):
    """Ana plays a few hands on each of eight days, and a game of SET."""
    host = await serve()
    for _ in range(8):
        host.ahead += timedelta(days=1)
        await host.say("Ana", "!daily")
        for cards, moves in (
            ("AS 9D KH 8C", ()),
            ("7S 9D 7H 8C 7D", ("hit",)),
            ("TS TD 8H QC", ("stand",)),
            ("6S 6D 5H TC 9S 8H", ("double",)),
            ("TS TD 6H 9C", ("stand",)),
        ):
            host.stack(cards)
            for line in ("blackjack 50", *moves):
                await host.say("Ana", f"!{line}")
    await host.say("Ana", "!newgame")
    for name in ["Ana", "Ana", "Bo"] * 9:
        if claim := next(labels(await host.scene("set")), None):
            host.ahead += timedelta(seconds=12)
            await host.say(name, f"!set {typed(claim)}")
    blocks = (await host.say("Ana", "!profile")).replies[0].screen.blocks
    card = next(each for each in blocks if isinstance(each, Picture))
    (IMAGES / "profile.png").write_bytes(card.png())


def test_table_and_set():
    (IMAGES / "table.png").write_bytes(draw_table(scenes.SEVEN_SEATS))
    (IMAGES / "set.png").write_bytes(draw_cards(scenes.BOARD))
