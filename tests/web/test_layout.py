"""Nothing that a player needs is covered or out of view, at any size."""

import pytest
from playwright.async_api import expect

from tests.support.sets import labels, typed
from tests.web.browsing import DESKTOP, OF_THE_ROOM, ON_ITS_SIDE, SMALL_PHONE, button, command
from upcard.text.voice import languages, locale

SIZES = (
    SMALL_PHONE,
    ON_ITS_SIDE,
    {"width": 768, "height": 1024},
    {"width": 1024, "height": 640},
    DESKTOP,
)
NEEDED = """#stage :is(.total, .plate, .net, .verdict, .ring, .said.note, .set-card, button, input),
    #stage :is(.own, .dealer) .card, #purse, #games button, #open-menu"""
# A card in a fan shows its top left corner. Anything else must be on top at its middle.
HIDDEN = """(needed) => [...document.querySelectorAll(needed)].flatMap((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const name = `${part.className.baseVal ?? part.className} ${part.textContent}`;
    if (!width) return [`${name}: not drawn`];
    const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    if (isOut) return [`${name}: out of view`];
    const [across, down] = part.matches(".card") ? [0.15, 0.15] : [0.5, 0.5];
    const over = document.elementFromPoint(left + width * across, top + height * down);
    if (!part.contains(over)) return [`${name}: under ${over.outerHTML.slice(0, 80)}`];
    const isCut = part.matches("button") && part.scrollWidth > part.clientWidth + 1;
    return isCut ? [`${name}: cut off`] : [];
})"""
OUTSIDE_ITS_TABLE = """() => {
    const table = document.querySelector(".frame").getBoundingClientRect();
    return [...document.querySelectorAll(".frame :is(.card, .plate, .stakes, .set-card)")]
        .map((part) => part.getBoundingClientRect())
        .filter((box) => box.width && (box.top < table.top - 1 || box.bottom > table.bottom + 1))
        .length;
}"""


async def all_in_view(page):
    # For 0.4 s after a press the bet's field lets clicks through, which would read as covered.
    await expect(page.locator("#controls")).not_to_have_attribute("aria-disabled", "true")
    for size in SIZES:
        await page.set_viewport_size(size)
        await page.evaluate("scrollTo(0, 0)")
        assert await page.evaluate(HIDDEN, NEEDED) == [], size
        assert await page.evaluate(OUTSIDE_ITS_TABLE) == 0, size
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size


async def test_a_private_hand_from_the_bet_to_its_result(serve, browser):
    host = await serve("8S 6D 8H TC 8D 2S 8C 3S TD 9C TH", turnTimeoutSec=600, startingChips="9m")
    page = await browser.enter(host.url, "W" * 40)
    await expect(button(page, "Play alone")).to_be_visible()
    await all_in_view(page)
    await page.get_by_label("Bet", exact=True).fill("1234567")
    await button(page, "Play alone").click()
    await button(page, "Hint").click()
    await expect(page.locator(".said.note")).to_be_visible()
    await all_in_view(page)
    for line in ["split"] * 3 + ["stand"] * 4:
        await command(page, line)
    await expect(page.locator(".verdict")).to_contain_text("+4,938,268 chips")
    await all_in_view(page)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lines", [["bj 100"], ["crowd 100", "deal"]], ids=["private", "crowd"])
async def test_every_way_to_play_is_offered_after_a_hand(serve, browser, lines, language):
    host = await serve("TS 9D TH 8C", turnTimeoutSec=600, crowdTurnSec=600)
    page = await browser.enter(host.url, "Ana", **OF_THE_ROOM)
    for line in (*lines, "stand"):
        await command(page, line)
    for label in ("Play again", "Review", "Play with others"):
        await expect(button(page, label)).to_be_visible()
    await host.configure(language=language)
    await expect(button(page, locale(language).texts["web.blackjack.review"])).to_be_visible()
    await all_in_view(page)


@pytest.mark.parametrize("language", languages())
async def test_the_table_keeps_its_size_when_a_private_hand_ends(serve, browser, language):
    host = await serve("TS 9D TH 8C", turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana", **OF_THE_ROOM)
    await host.configure(language=language)
    await expect(button(page, locale(language).texts["web.blackjack.alone"])).to_be_visible()
    frames = []
    for line, sign in (("bj 100", ".seat.active"), ("stand", ".review")):
        await page.locator("#command").fill(line)
        await page.keyboard.press("Enter")
        await expect(page.locator(sign)).to_be_visible()
        frames.append({})
        for size in SIZES:
            await page.set_viewport_size(size)
            frames[-1][size["width"]] = await page.locator(".frame").evaluate("f => f.offsetHeight")
    assert frames[1] == pytest.approx(frames[0], abs=2)


async def test_ultra_still_asks_for_four_cards_on_a_phone_once_there_are_scores(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    await command(page, "newgame ultra")
    await expect(page.get_by_text("Pick 4 cards")).to_be_visible()
    await host.say("bo", "!set " + typed(next(labels(await host.scene("set")))))
    await expect(page.locator(".scores li")).to_be_visible()
    await expect(page.get_by_text("Pick 4 cards")).to_be_visible()
    await all_in_view(page)


async def test_a_full_table_from_the_last_seat(serve, browser):
    cards = "8S " * 7 + "6C " + "8H " * 7 + "TD " + "8D 2S 8C 3S 4S 5S " * 4 + "TS"
    host = await serve(cards, turnTimeoutSec=600, turnOrder="together")
    others = [f"a_long_name_{number}" for number in range(6)]
    for name in others:
        await host.say(name, "!join_table" if name != others[0] else "!create_table")
    page = await browser.open(host.admin_link)
    await page.goto(host.url)
    await page.get_by_label("Name").fill("W" * 40)
    await button(page, "Come in").click()
    await expect(button(page, "Join")).to_be_visible()
    await all_in_view(page)
    await button(page, "Join").click()
    await button(page, "Deal").click()
    await button(page, "Hint").click()
    await expect(page.locator(".said.note")).to_be_visible()
    await all_in_view(page)

    for name in others:
        for line in ["!split"] * (name in others[::2]) * 3 + ["!stand"] * 4:
            await host.say(name, line)
    for line in ["split"] * 3 + ["stand"] * 4:
        await command(page, line)
    await expect(page.locator(".verdict")).to_be_visible()
    await all_in_view(page)


@pytest.mark.parametrize("language", [each for each in languages() if each != "en"])
async def test_a_translated_board_of_set_beside_a_live_table(serve, browser, language):
    host, words = await serve(), locale(language).texts
    page = await browser.enter(host.url, "Ana", **OF_THE_ROOM)
    await host.configure(language=language)
    await expect(button(page, words["web.blackjack.alone"])).to_be_visible()
    await all_in_view(page)
    await host.say("bo", "!create_table")
    await page.get_by_label(words["web.command"]).fill("newgame")
    await page.keyboard.press("Enter")
    await expect(page.locator("button.set-card").first).to_be_visible()
    await all_in_view(page)
