"""One gesture is one action, and a press does what its button shows."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.web.browsing import (
    DESKTOP,
    SMALL_PHONE,
    button,
    command,
    hears,
    play_with_others,
    shows,
    submit,
)
from upcard.surfaces.web.room_broadcast import RoomBroadcast


class Presser:
    """A player who presses everything twice. `sent` is what their page told the server."""

    async def enter(self, browser, host, viewport):
        self.page, self.sent = await browser.enter(host.url, "Ana", viewport=viewport), []
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note))
        await self.page.reload()
        self._input = await self.page.context.new_cdp_session(self.page)
        return self

    def _note(self, frame):
        order = json.loads(frame)
        if order.get("command") not in ("verify", "shuffle_input"):  # the page sends these itself
            self.sent.append(
                " ".join(order.get(part, "") for part in ("command", "args", "talk")).strip()
            )

    async def twice(self, label, *expected):
        """Two clicks on one spot, stamped 200 ms apart however slow this machine is."""
        target, self.sent = button(self.page, label), []
        await expect(target).to_be_enabled()
        await target.scroll_into_view_if_needed()
        box = await target.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        began = await self.page.evaluate("Date.now() / 1000")
        for delay in (0, 0.2):
            await asyncio.sleep(delay)
            for kind in ("mousePressed", "mouseReleased"):
                event = {
                    "type": kind,
                    "button": "left",
                    "clickCount": 1,
                    "timestamp": began + delay,
                }
                await self._input.send("Input.dispatchMouseEvent", event | spot)
        await expect(self.page.locator("#controls")).not_to_have_attribute("aria-disabled", "true")
        assert self.sent == list(expected), label


@pytest.mark.parametrize("viewport", [DESKTOP, SMALL_PHONE], ids=["desktop", "phone"])
async def test_a_double_press_on_any_button_of_a_private_hand_acts_once(serve, browser, viewport):
    cards = "8S AD 8H 7C 2D 3D 2C 9C " + "TS 9D 6H 8C " + "TS AD 9H 7C"
    host = await serve(cards, allowInsurance="on", turnTimeoutSec=600)
    ana = await Presser().enter(browser, host, viewport)
    await ana.twice("10")
    await ana.twice("Play alone", "blackjack 10")
    for label in ("Insure", "Split", "Hint", "Hit", "Stand", "Double"):
        await ana.twice(label, label.lower())
    await ana.twice("Play again", "blackjack 10")
    await ana.twice("Surrender", "surrender")
    await ana.twice("Play again", "blackjack 10")
    await ana.twice("Decline", "decline")
    await ana.twice("Stand", "stand")
    await expect(ana.page.get_by_label("Bet", exact=True)).to_have_value("10")
    await ana.twice("Review", "review")
    await ana.twice("Close")
    await expect(ana.page.get_by_role("dialog")).to_be_hidden()


async def test_a_double_press_at_a_shared_table_or_on_the_side_acts_once(serve, browser):
    host = await serve("TS 9D 9H 8C", turnTimeoutSec=600)
    ana = await Presser().enter(browser, host, DESKTOP)
    await ana.twice("Play with others")
    await ana.twice("A table for chips", "bet_together 100")
    await ana.twice("Leave", "leave_table")
    await host.say("bo", "!create_table")
    await ana.twice("Join", "join_table")
    await host.say("cy", "!join_table")
    await host.say("bo", "!leave_table")
    await ana.twice("Kick")
    await ana.twice("Kick cy", "kick <@cy>")
    await ana.twice("Deal", "deal")
    await ana.twice("Stand", "stand")
    await ana.twice("Close table")
    await ana.twice("No, go back")
    await command(ana.page, "delete_table")
    await expect(button(ana.page, "Close table")).to_have_count(0)
    await ana.twice("Play with others")
    await ana.twice("A table for Win Points", "create_table")
    await ana.twice("Daily bonus", "daily")
    await ana.twice("Applaud", "👏")
    for label in ("Ranking", "Help"):
        await ana.twice(label, "help" if label == "Help" else "ranking week blackjack")
        await ana.twice("Close")


async def test_no_double_press_cancels_a_game_of_set(serve, browser):
    host = await serve()
    ana = await Presser().enter(browser, host, DESKTOP)
    await ana.twice("SET")
    await ana.twice("Daily puzzle", "puzzle")
    await ana.twice("Close")
    await ana.twice("New game", "newgame normal")
    await ana.twice("Hint", "set_hint")
    await ana.twice("Cancel game")
    await expect(button(ana.page, "No, go back")).to_be_enabled()
    await ana.page.get_by_role("dialog").get_by_role("button", name="Cancel game").dblclick()
    await expect(button(ana.page, "New game")).to_be_visible()
    assert ana.sent == ["cancel"]


async def test_buttons_stay_locked_until_the_new_table_has_come(serve, browser, monkeypatch):
    host = await serve("2S 9D 3H 8C 4D", turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana")
    await button(page, "Play alone").click()
    await expect(button(page, "Hit")).to_be_enabled()
    may_refresh, refresh = asyncio.Event(), RoomBroadcast.refresh

    async def held_up(self):
        await may_refresh.wait()
        await refresh(self)

    monkeypatch.setattr(RoomBroadcast, "refresh", held_up)
    await button(page, "Hit").click()
    await command(page, "chips")
    await hears(page, "Ana has 900 chips")  # so the answer to Hit has come too
    await page.wait_for_timeout(600)  # longer than the lock against a double press
    assert await button(page, "Stand").is_disabled()

    may_refresh.set()
    await button(page, "Stand").click()
    await hears(page, "Ana loses 100 chips: 9 vs")


async def test_insurance_that_pays_the_bet_back_is_no_loss(serve, browser):
    host = await serve("TS AD 9H KC", allowInsurance="on", turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana")
    overlay = await browser.open(host.url + host.overlay_path())
    await button(page, "Play alone").click()
    await button(page, "Insure").click()
    await expect(page.locator(".verdict.even")).to_have_text("Broke even")
    await expect(overlay.locator(".outcome")).to_have_text("Broke even")
    await expect(page.locator("#purse")).to_have_text("1,000 chips")


async def test_a_key_pressed_twice_or_held_down_is_one_move(serve, browser):
    host = await serve("2S 9D 3H 8C 2D 2C 2H", turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana")
    for label, key, cards in (("Play alone", "b", "2S 3H"), ("Hit", "h", "2S 3H 2D")):
        await expect(button(page, label)).to_be_enabled()
        await page.keyboard.type(key * 2)
        await shows(page, ".seat.own", cards)
    await button(page, "Hit").focus()
    for _ in range(2):
        await expect(button(page, "Hit")).to_be_enabled()
        await page.keyboard.down("Enter")
        await shows(page, ".seat.own", "2S 3H 2D 2C")
    await page.keyboard.up("Enter")
    await expect(button(page, "Hit")).to_be_enabled()
    await page.keyboard.press("ArrowRight")
    await expect(button(page, "Stand")).to_be_focused()
    await page.keyboard.press("s")
    await hears(page, "Ana loses 100 chips: 9 vs")


async def test_every_button_that_stakes_shows_and_stakes_the_chosen_bet(serve, browser):
    host = await serve("TS 9D 9H TC " + "5S 5D 9D 6H 6C 8C", turnTimeoutSec=600)
    ana, bo = await browser.enter(host.url, "Ana"), await browser.enter(host.url, "Bo")
    await command(ana, "bj 500")
    await button(ana, "Stand").click()
    await expect(button(ana, "Play again")).to_have_text("Play again500")
    await button(ana, "10").click()
    await ana.reload()
    await expect(button(ana, "Play again")).to_have_text("Play again10")

    await submit(bo, "Bet", "1001")
    await button(bo, "Play with others").click()
    await expect(button(bo, "A table for chips")).to_be_disabled()
    await bo.keyboard.press("Escape")
    await bo.get_by_label("Bet", exact=True).fill("600")
    await play_with_others(bo, "A table for chips")
    await button(ana, "Go to the table").click()
    await expect(button(ana, "Join")).to_have_text("Join10")
    await button(ana, "Join").click()
    await expect(ana.locator("#purse")).to_have_text("990 chips")
    await button(bo, "Deal").click()
    # Bo has 400 left, too little to double.
    await expect(button(bo, "Hit")).to_be_visible()
    await expect(button(bo, "Double")).to_have_count(0)
    await button(bo, "Stand").click()
    await expect(button(ana, "Double")).to_have_text("Double10")
