"""Rankings, statistics, the coach and receipts, as the room lays them out."""

import json
import re

from playwright.async_api import expect

from tests.blackjack.random_rounds import with_new_digest
from tests.support import sets
from tests.web.browsing import SMALL_PHONE, button, command, hears, kept_hashes

MARKUP = "<img src=x onerror=alert(1)>"


def cells(page, row):
    return page.locator(f"#sheet {row} td")


async def fits(page):
    """Nothing on the sheet needs scrolling sideways."""
    assert await page.locator("#sheet .content").evaluate("c => c.scrollWidth <= c.clientWidth")


async def test_each_games_ranking_has_tabs_for_the_others_and_names_stay_text(serve, browser):
    host = await serve()
    await host.say("bo", "!newgame junior")
    for name in (MARKUP, MARKUP, MARKUP, "bo"):
        await host.say(name, f"!set {sets.typed(next(sets.labels(await host.scene('set'))))}")
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    await host.say("bo", "!cancel")
    await page.locator("#shortcuts button", has_text="Ranking").dispatch_event("click")
    sheet = page.locator("#sheet")
    await expect(button(sheet, "This week")).to_have_attribute("aria-pressed", "true")
    await button(sheet, "More…").click()
    await button(sheet, "SET ratings").click()
    await expect(sheet.get_by_role("heading", level=2)).to_have_text("SET ratings")
    await button(sheet, "junior").click()
    await expect(cells(page, "tr")).to_have_text(
        ["1", MARKUP, "1", "–", "1207", "2", "bo", "1", "–", "1193"]
    )
    await fits(page)
    for tab, heading in (
        ("Puzzle", "Quickest at the daily puzzle"),
        ("Skill", "Fewest bets given away"),
        ("Win Points", "Most Win Points"),
        ("Balance", "Most chips"),
    ):
        await button(sheet, tab).click()
        await expect(sheet.get_by_role("heading")).to_have_text(heading)
        await expect(button(sheet, tab)).to_be_focused()
    await expect(cells(page, ".own-row")).to_have_text(["3", "Ana", "1,000"])  # the sets paid

    await command(page, "showstats")
    await expect(sheet.locator(".figures")).to_contain_text("Cancelled100%")
    await fits(page)
    await button(sheet, "#1").click()
    await expect(cells(page, "tr")).to_have_text(["1", MARKUP, "3", "2", "bo", "1"])


async def test_a_hint_marks_its_button_and_review_and_skill_agree_on_the_slip(serve, browser):
    host = await serve("7H 6C 4D TS KH")
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    await command(page, "bj 100")
    await button(page, "Hint").click()
    await expect(page.locator("button.best")).to_have_accessible_name("Double")
    await button(page, "Stand").click()
    await button(page, "Review").click()
    await expect(page.locator(".decision .best-move")).to_contain_text("Double")
    await expect(page.locator(".decision .slip")).to_contain_text("Stand")
    chips = re.search(r"([\d.]+) chips", await page.locator("#sheet .lead").text_content())[1]
    await fits(page)
    await button(page.locator("#sheet"), "Luck or skill").click()
    await expect(cells(page, "tr:has-text('after a hint')").last).to_have_text(f"−{chips}")
    await expect(cells(page, ".total-row")).to_have_text(["Result", "+100.0"])
    await expect(page.locator(".chart polyline")).to_have_count(2)
    await fits(page)


async def first_hand(host, page):
    """Plays it, and gives the hashes that the page had beforehand."""
    kept = await kept_hashes(page)
    await command(page, "bj 100")
    await expect(page.locator(".seat.own .card").first).to_be_visible()
    while not (await host.scene("blackjack")).settled:
        await command(page, "stand")
        await command(page, "decline")
    return kept


async def check(page):
    await command(page, "verify")
    await button(page, "Check this deal").click()
    return page.locator(".findings h3")


async def test_a_first_hand_is_checked_in_one_click_with_no_crypto_subtle(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await page.add_init_script("delete Crypto.prototype.subtle")
    # An open table has a hash too, which is not the one for a private hand.
    await host.say("bo", "!create_table")
    await page.reload()
    await kept_hashes(page, 2)
    assert await page.evaluate("crypto.subtle") is None
    kept = await first_hand(host, page)
    await page.reload()
    await expect(await check(page)).to_have_text("This deal was fair")
    shown = await page.locator(".receipt dd").first.text_content()
    assert shown in kept
    async with page.expect_download() as saving:
        await page.get_by_role("link", name="Download receipt.json").click()
    assert json.loads((await (await saving.value).path()).read_text())["seed_hash"] == shown

    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(await check(page)).to_have_text("This deal is only partly confirmed")
    await expect(page.locator(".findings")).to_contain_text("never got this seed's hash")
    await expect(page.locator(".findings")).to_contain_text("No word from this page")


async def test_a_shared_deal_is_checked_too(serve, browser):
    host = await serve(maxPlayers=2)
    await host.say("João", "!bj 10")
    page = await browser.enter(host.url, "Ana")
    await kept_hashes(page)
    await command(page, "bj 100")
    await hears(page, "Ana takes seat 2")
    while not (await host.scene("blackjack")).settled:
        for move in ("decline", "stand"):
            await host.say("João", f"!{move}")
            await command(page, move)
    await expect(await check(page)).to_have_text("This deal was fair")


def swap_the_upcard(receipt):
    """With a card that differs from it: a shoe has each several times."""
    dealer, own = receipt["dealer"], receipt["seats"][0]["hands"][0]["cards"]
    cards, n = next((c, n) for c in (dealer, own) for n, card in enumerate(c) if card != dealer[0])
    dealer[0], cards[n] = cards[n], dealer[0]


def change_the_last_card(receipt):
    dealer = receipt["dealer"]
    dealer[-1] = "AH" if dealer[-1] == "AS" else "AS"


def change_the_result(receipt):
    """With the sums and the digest mended to suit."""
    (seat,) = receipt["seats"]
    outcome, chips = ("win", 100) if seat["chips"] < 0 else ("lose", -100)
    seat["hands"][0] |= {"outcome": outcome, "chips": chips}
    seat["chips"] = chips
    receipt.update(with_new_digest(receipt))


FORGERIES = {
    "result": change_the_result,
    "seed": lambda receipt: receipt.update(seed="0" * 64),
    "stake": lambda receipt: receipt["seats"][0].update(stake=101),
    "order": swap_the_upcard,
    "card": change_the_last_card,
}


async def test_a_forged_receipt_is_called_false(serve, browser):
    host, forgery = await serve(), []
    page = await browser.enter(host.url, "Ana")

    def forge(message):
        for reply in (frame := json.loads(message)).get("replies", ()):
            if reply["key"] == "verify" and forgery:
                forgery[-1](reply["screen"]["page"]["parts"][0]["scene"]["receipt"])
        return json.dumps(frame)

    def stand_between(socket):
        socket.connect_to_server().on_message(lambda message: socket.send(forge(message)))

    await page.route_web_socket("**/socket*", stand_between)
    await page.reload()
    await first_hand(host, page)
    await expect(await check(page)).to_have_text("This deal was fair")
    for change in FORGERIES.values():
        forgery.append(change)
        await page.keyboard.press("Escape")
        await expect(await check(page)).to_have_text("This receipt is false")
