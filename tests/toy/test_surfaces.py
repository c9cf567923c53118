"""The real program plays a game that it has never heard of, beside blackjack."""

import json
import re

from playwright.async_api import expect

from tests.support.program import upcard
from tests.web.browsing import button, command, hears, play_with_others


def test_in_the_terminal(with_the_toy):
    lines = {
        "help all": "High card: !highcard",
        "config highCardStake 40": "highCardStake is now 40",
        "config minBet": "minBet is 10",
        "ana: !create_table": "ana hosts a table",
        "bo: !highcard": "bo antes 40 chips",
        "highcard": "You ante 40 chips",
        "bo: !deal": "take the pot of 80",
        "config language pt-BR": "pt-BR",
        "cy: !highcard": "cy põe 40 fichas no pote",
        "ana: !deal": "ana: ",
        "wait 60": "leva o pote de 40",
    }
    run = upcard("play", "--json", "--seed", "1", input="\n".join(lines), env=with_the_toy)
    assert run.stderr == ""
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    for answer, words in zip(answers, lines.values(), strict=True):
        assert words in " ".join(reply["text"] for reply in answer["replies"])
    chips = answers[-1]["chips"]
    assert (sorted([chips["you"], chips["bo"]]), chips["cy"]) == ([960, 1040], 1000)


async def on_discord(places):
    amy, bob = places.amy, places.discord.person("Bob")
    await amy.slash("config", name="chips", value="on").shown()
    assert "The highest card takes the pot" in await amy.slash("bj help", topic="highcard").told()
    blackjack = await amy.slash("bj create_table").shown()
    pot = await bob.slash("highcard").shown()
    await amy.click(pot, "Draw").shown()  # though her seat is at blackjack
    assert re.search(r"Bob draws \d+ and takes the pot of 5", pot.text)
    assert "Dealer:" not in blackjack.text

    pot = await bob.slash("highcard").shown()
    await amy.click(pot, "Ante").shown()
    bob.type("!deal")
    await places.until(lambda: "takes the pot of 10" in pot.text)
    await amy.click(blackjack, "Deal").shown()
    assert "Dealer:" in blackjack.text


async def on_twitch(places):
    await places.on_twitch("eva", "!help", "High card: !highcard")
    await places.on_twitch("eva", "!highcard", "eva antes 5 chips")
    await places.on_twitch("kim", "!deal", "eva draws")  # kim has no seat, and one table is open
    await places.on_twitch("kim", "!create_table", "kim hosts")
    await places.configure(highCardSec=1, highCardStake=7)
    await places.on_twitch("eva", "!highcard", "eva draws .* pot of 7")
    await places.on_twitch("kim", "!deal", "Dealer shows")


async def in_the_room(places):
    page = places.page
    dashboard = await page.context.new_page()
    await dashboard.goto(f"{places.served.url}/admin/settings?community=local")
    await dashboard.get_by_text("Advanced").click()
    await dashboard.get_by_label("Ante", exact=True).fill("25")
    await dashboard.get_by_label("Ante", exact=True).press("Enter")
    await expect(dashboard.locator("body")).to_contain_text("Ante: 25.")
    await dashboard.close()

    await play_with_others(page, "A table for Win Points")
    await button(page, "High card").click()
    await button(page, "Play high card").click()
    await expect(page.locator("#purse")).to_have_text("975 chips")
    await expect(page.get_by_role("timer")).to_contain_text("The cards are drawn")
    await button(page, "Draw").click()  # Rui sits at both tables
    await hears(page, "takes the pot of 25")
    await expect(page.locator("#purse")).to_have_text("1,000 chips")
    await command(page, "deal")
    await hears(page, "Dealer shows")


async def test_on_discord_on_twitch_and_in_the_room(places, with_the_toy, tmp_path):
    await places.start(tmp_path, env=with_the_toy)
    await on_discord(places)
    await on_twitch(places)
    await in_the_room(places)
