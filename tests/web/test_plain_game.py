"""A game with no web folder is played in the room from its screen's text and buttons."""

from typing import ClassVar

from playwright.async_api import expect
from pydantic import Field

from tests.web.browsing import SMALL_PHONE, button
from tests.web.hosting import Host
from upcard.engine import Game, Step, Table
from upcard.engine.commands import Command
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.engine.settings import GameSettings
from upcard.games.registry import GAMES


class TallySettings(GameSettings):
    group: ClassVar[str] = "tally"
    enabled: bool = Field(True, alias="tally")


class Tally(Table, kw_only=True):
    count: int = 0

    def slot(self):
        return "shared"

    def deadline(self):
        return None

    def resume(self, now):
        pass


def decide(action, context):
    match action:
        case ("tally", _):
            return Step.on(Tally(id=context.chance.table_id()))
        case ("more", _):
            table = context.lookup.open_table("shared")
            table.count += 1
            table.closed = table.count == 2
            return Step.on(table)
    return Step()


def screen(table):
    more = [] if table.closed else [Buttons((Button("One more", "more"),))]
    return Screen([Text("Tally", "title"), Text(f"<i>{table.count}</i> so far"), *more])


TALLY = Game(
    name="tally",
    settings=TallySettings,
    commands=(Command("tally", "quick", starts_play=True), Command("more", None)),
    decide=decide,
    readers={1: Tally.from_json},
    screen=screen,
    summarise=lambda past: "",
)


async def test_it_is_started_played_and_watched(browser):
    async with Host() as host:
        await host.start(games=[*GAMES, TALLY])
        page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
        overlay = await browser.open(host.url + host.overlay_path())
        # It has no words either, so their keys show.
        await button(page, "tally.title").click()
        await button(page, "command.tally").click()
        for count in (1, 2):
            await button(page, "One more").click()
            for each in (page, overlay):
                await expect(each.get_by_text(f"<i>{count}</i> so far")).to_be_visible()
        await expect(button(page, "command.tally")).to_be_visible()
