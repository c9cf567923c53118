"""The browser's own check of a receipt."""

import copy
import json
import random

import pytest
from playwright.async_api import expect

from tests.blackjack.random_rounds import random_receipts, with_new_digest
from tests.crowd.test_afterwards import altered, leaves
from tests.web.browsing import button, command, hears, kept_hashes, play_with_others
from tests.web.test_pages import check as press_check
from upcard.games.blackjack.fairness.receipts import BadReceipt, check
from upcard.games.blackjack.rules.round import MOVES

OUTCOMES = {"blackjack", "win", "push", "lose", "bust", "dealerBlackjack", "surrender"}
HOWS = {"chosen", "hinted", "timeout", "left", "calledOff"}
TRUE = {"cards": True, "payouts": True, "whole": True}


async def checked(page, receipts):
    script = "(await import('/games/blackjack/receipt_check.js')).checkReceipt"
    return await page.evaluate(
        f"async (all) => JSON.parse(all).map({script})", json.dumps(receipts)
    )


def hands_of(receipt):
    return [hand for seat in receipt["seats"] for hand in seat["hands"]]


@pytest.mark.parametrize("format", [1, 2, 3])
async def test_true_receipts_of_many_random_rounds_hold(serve, browser, format):
    true = list(random_receipts(format, 500))
    assert {hand["outcome"] for each in true for hand in hands_of(each)} == OUTCOMES
    if format != 2:
        moves = [move for each in true for move in each["moves"]]
        assert {move[key] for move in moves for key in ("move", "how")} == {*MOVES, *HOWS}
    page = await browser.open((await serve()).url)
    assert await checked(page, true) == [TRUE] * len(true)


def with_wrong_payouts(receipt):
    """Forgeries whose sums still add up."""
    for place, seat in enumerate(receipt["seats"]):
        for number, hand in enumerate(seat["hands"]):
            forged = copy.deepcopy(receipt)
            outcome, chips = ("win", 1) if hand["outcome"] == "lose" else ("lose", -1)
            chips *= hand["stake"]
            forged["seats"][place]["hands"][number] |= {"outcome": outcome, "chips": chips}
            forged["seats"][place]["chips"] += chips - hand["chips"]
            yield with_new_digest(forged)
        if seat["insurance"]:
            unpaid = sum(hand["chips"] for hand in seat["hands"])
            yield with_new_digest(altered(receipt, ("seats", place, "chips"), unpaid))


@pytest.mark.parametrize("format", [1, 2, 3])
async def test_a_win_rewritten_as_a_loss_is_caught_by_its_payout(serve, browser, format):
    forged = [each for true in random_receipts(format, 60) for each in with_wrong_payouts(true)]
    page = await browser.open((await serve()).url)
    wrong = {"cards": True, "payouts": False, "whole": False}
    assert len(forged) >= 60 and await checked(page, forged) == [wrong] * len(forged)


def another(value, rng):
    for alike in OUTCOMES, HOWS, MOVES, ("AS", "TH", "5D"):
        if value in alike:
            return rng.choice(sorted({*alike} - {value}))
    if isinstance(value, int):
        return not value if isinstance(value, bool) else value + rng.choice([-1, 1])
    return (value or "a")[:-1] + "01"[(value or "a")[-1] == "0"]


def holds(receipt):
    try:
        check(receipt)
    except BadReceipt:
        return False
    return True


@pytest.mark.parametrize(("format", "rounds"), [(1, 8), (2, 40), (3, 16)])
async def test_the_browser_and_upcard_verify_agree_on_every_altered_value(
    serve, browser, format, rounds
):
    rng = random.Random(format)
    changes = [
        (path, altered(true, path, another(value, rng)))
        for true in random_receipts(format, rounds)
        for path, value in leaves(true)
    ]
    page = await browser.open((await serve()).url)
    assert not any(each["whole"] for each in await checked(page, [each for _, each in changes]))

    # Under a new digest a few are true of another round, as when a timeout is called a choice.
    forged = [with_new_digest(each) for path, each in changes if path != ("note",)]
    verdicts = [each["whole"] for each in await checked(page, forged)]
    assert [
        each for each, whole in zip(forged, verdicts, strict=True) if whole != holds(each)
    ] == []


async def test_what_is_no_receipt_at_all_is_false(serve, browser):
    (true,) = random_receipts(3, 1)
    broken = [{}, None, true | {"seats": []}, true | {"moves": [{}]}, true | {"rules": {}}]
    page = await browser.open((await serve()).url)
    assert not any(each["cards"] for each in await checked(page, broken))


async def stand_out(host, *pages):
    while not (await host.scene("blackjack")).settled:
        for page in pages:
            await command(page, "stand")


async def test_a_guest_at_a_hosted_table_confirms_every_round(serve, browser):
    host = await serve(turnOrder="together")
    ana, bo = [await browser.enter(host.url, name) for name in ("Ana", "Bo")]
    await play_with_others(ana, "A table for Win Points")
    await button(bo, "Join").click()
    await hears(ana, "Bo takes seat 2")
    for _ in range(3):
        kept = await kept_hashes(bo)
        await button(ana, "Deal").click()
        await kept_hashes(bo, len(kept) + 1)
        await stand_out(host, ana, bo)
        for page in ana, bo:
            await expect(await press_check(page)).to_have_text("This deal was fair")
            assert await page.locator(".receipt dd").first.text_content() in kept
            await page.keyboard.press("Escape")


async def test_an_entrant_confirms_a_tournaments_second_hand(serve, browser):
    host = await serve("TS 9D TC 8H")
    mod, page = await host.player("Mod", admin=True), await browser.enter(host.url, "Ana")
    await mod.say("!tournament 2")
    await button(page, "Enter").click()
    await expect(button(page, "Enter")).to_have_count(0)
    await mod.say("!deal")
    await button(page, "Stand").click()
    await expect(page.locator(".standings")).to_be_visible()
    kept = await kept_hashes(page, 2)
    await command(page, "chips")  # answered after the word
    await hears(page, "Ana has")
    await mod.say("!deal")
    await command(page, "stand")
    await expect(page.locator(".awards")).to_be_visible()
    await expect(await press_check(page)).to_have_text("This deal was fair")
    assert await page.locator(".receipt dd").first.text_content() in kept


@pytest.mark.parametrize("opening", ["A table for chips", "Everyone on one hand"])
async def test_whoever_opens_a_rooms_first_table_confirms_it_too(serve, browser, opening):
    host = await serve(joinWindowSec=600)
    page = await browser.enter(host.url, "Ana")
    await play_with_others(page, opening)
    await expect(button(page, "Leave")).to_be_visible()
    await button(page, "Deal").click()
    await command(page, "stand")
    await expect(await press_check(page)).to_have_text("This deal was fair")
