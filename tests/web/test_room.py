"""Blackjack in the room, in Chromium. Cards go to each seat, the dealer, and round again."""

import json
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.support.program import Served, until, upcard
from tests.web.browsing import button, command, hears, play_with_others, shows, submit

OWN, DEALER = "#stage .seat.own", "#stage .dealer"


async def test_two_browsers_play_a_round_together(serve, browser):
    host = await serve("TS 5H 9D KH 6C 8C 4D", turnTimeoutSec=600)
    ana, bo = await browser.enter(host.url, "Ana"), await browser.enter(host.url, "Bo")
    await play_with_others(ana, "A table for Win Points")
    await button(bo, "Join").click()
    await expect(button(bo, "Leave")).to_be_visible()
    await expect(button(bo, "Deal")).to_have_count(0)
    await button(ana, "Deal").click()

    await expect(ana.get_by_role("timer")).to_contain_text("Your turn")
    await expect(bo.get_by_role("timer")).to_contain_text("Ana to play. Time runs out in")
    await expect(button(bo, "Hit")).to_have_count(0)
    await shows(bo, DEALER, "9D")
    await button(ana, "Stand").click()
    place = await button(bo, "Hit").bounding_box()
    await button(bo, "Hit").click()
    await shows(bo, OWN, "5H 6C 4D")
    # Double and Surrender have gone, and Hit is still under the pointer.
    assert await button(bo, "Hit").bounding_box() == pytest.approx(place, abs=place["width"] / 4)
    await button(bo, "Stand").click()

    for page, verdict in ((ana, "Win+1 Win Point"), (bo, "Loss")):
        await shows(page, DEALER, "9D 8C")
        await expect(page.locator(".verdict")).to_have_text(verdict)


async def test_the_verdict_counts_insurance(serve, browser):
    host = await serve("TS AD KH 8C", allowInsurance="on")
    page = await browser.enter(host.url, "Ana")
    await command(page, "bj 100")
    await button(page, "Insure").click()
    await button(page, "Stand").click()
    await expect(page.locator(".verdict")).to_have_text("Win+50 chips")
    await expect(page.locator(".insured")).to_have_text("Insurance −50")


async def test_a_bet_a_hint_a_review_and_a_receipt_need_no_typing(serve, browser, tmp_path):
    host = await serve("TS 9D KH 8C")
    page = await browser.enter(host.url, "Ana", reduced_motion="no-preference")
    await button(page, "50").click()
    await button(page, "Play alone").click()
    await expect(page.locator("#purse")).to_have_text("950 chips")
    await button(page, "Hint").click()
    await expect(page.locator(".said")).to_contain_text("Ana, stand: ")
    await button(page, "Stand").click()
    await expect(page.locator(".verdict")).to_be_visible()
    await expect(page.locator("#purse")).to_have_text("1,050 chips")

    await button(page, "Review").click()
    await expect(page.get_by_role("dialog")).to_contain_text("stand", ignore_case=True)
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_be_hidden()

    # Only a round that was not stacked has a receipt. It may be over at once, with no button.
    await button(page, "Play again").click()
    await command(page, "stand")
    await button(page, "Verify").click()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download receipt.json").click()
    await (await download.value).save_as(receipt := tmp_path / "receipt.json")
    assert len(json.loads(receipt.read_text())["seats"][0]["input"]) == 32
    assert upcard("verify", receipt).returncode == 0


async def test_a_reload_a_restart_and_a_kill_keep_the_seat(serve, browser):
    served = Served()
    host = await serve("2S 9D 3H 8C", port=served.port, turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana")
    await command(page, "bj 100")
    await shows(page, OWN, "2S 3H")
    await page.reload()
    await shows(page, OWN, "2S 3H")

    await host.aclose()
    await expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    async with served:
        await button(page, "Hit").click()
        await expect(page.locator(f"{OWN} [data-card]")).to_have_count(3)
        await served.kill()
        await expect(page.get_by_role("status")).to_have_text("Reconnecting…")
        await served.start()
        await expect(page.get_by_role("status")).to_be_empty()
        await button(page, "Stand").click()
        await expect(page.locator(".verdict")).to_have_text("Loss−100 chips")


async def test_a_command_given_while_the_server_is_away_is_carried_out_once(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await host.aclose()
    await expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    await command(page, "daily")
    await serve(port=host.site.address.port)
    await expect(page.locator("#purse")).to_have_text("1,100 chips")
    await expect(page.get_by_role("log")).to_have_text(
        "Ana collects 100 chips and has 1,100. That is day 1 of 7, and day 7 pays a bonus of 500!"
    )


async def test_a_hand_is_played_by_keyboard_alone(serve, browser):
    async def press(label):
        await expect(button(page, label)).to_be_enabled()
        for _ in range(12):
            if await page.evaluate("document.activeElement.firstChild?.data") == label:
                return await page.keyboard.press("Enter")
            await page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {label}")

    host = await serve("2S 9D 3H 8C 5D TC")
    page = await browser.enter(host.url, "Ana")
    await press("Play alone")
    await press("Hit")
    await shows(page, OWN, "2S 3H 5D")
    await expect(button(page, "Hit")).to_be_focused()
    await press("Hit")
    await shows(page, OWN, "2S 3H 5D TC")
    await press("Stand")
    await hears(page, "Ana wins 100 chips")


async def test_a_result_a_hint_and_the_chosen_game_stay_until_the_player_moves_on(serve, browser):
    host = await serve("TS 9D KH 8C", turnTimeoutSec=600)
    await host.say("bo", "!create_table")
    page = await browser.enter(host.url, "Ana")

    async def wait(seconds):
        await page.clock.set_system_time(await page.evaluate("Date.now() / 1000") + seconds)
        await submit(page, "Say something", f"{seconds} s later")
        await hears(page, f"{seconds} s later")

    await button(page, "Play alone").click()
    await button(page, "Hint").click()
    await expect(button(page, "Stand")).to_contain_class("best")
    await wait(20)
    await expect(button(page, "Stand")).to_contain_class("best")
    await button(page, "Stand").click()
    await wait(60)
    await expect(page.locator(".verdict")).to_be_visible()
    await button(page, "Go to the table").click()
    await expect(button(page, "Join")).to_be_visible()
    await button(page, "SET").click()
    await page.reload()
    await expect(button(page, "SET")).to_have_attribute("aria-pressed", "true")


async def test_a_late_answer_does_not_undo_the_choice_of_another_game(serve, browser):
    page = await browser.enter((await serve()).url, "Ana")
    late, sockets, is_slow = [], [], False

    def stand_between(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda frame: late.append(frame) if is_slow else socket.send(frame))

    await page.route_web_socket("**/socket*", stand_between)
    await page.reload()
    await expect(button(page, "Play with others")).to_be_enabled()
    is_slow = True
    await play_with_others(page, "A table for Win Points")
    await until(lambda: '"type":"answer"' in "".join(late) and '"shared":true' in "".join(late))
    await button(page, "SET").click()
    for frame in late:
        sockets[-1].send(frame)
    await expect(page.locator("#games .news")).to_be_visible()
    await expect(page.locator("#controls")).not_to_have_attribute("data-unanswered", "")
    await expect(button(page, "SET")).to_have_attribute("aria-pressed", "true")


async def test_when_the_host_walks_away_the_others_get_the_hosts_buttons(serve, browser):
    host = await serve("TS 9H 9D KH 9C 8C")
    await host.say("bo", "!create_table")
    page = await browser.enter(host.url, "Ana")
    await button(page, "Join").click()
    await expect(button(page, "Leave")).to_be_visible()
    await expect(button(page, "Kick")).to_have_count(0)
    host.ahead += timedelta(seconds=61)
    await expect(page.get_by_role("timer")).to_contain_text("The host is away")
    await expect(button(page, "Deal")).to_be_visible()
    await button(page, "Close table").click()
    await page.get_by_role("dialog").get_by_role("button", name="Close table").click()
    await hears(page, "The table is closed.")


async def test_a_player_with_no_chips_is_offered_the_daily_ones_instead_of_a_bet(serve, browser):
    page = await browser.enter((await serve(startingChips=0)).url, "Ana")
    await expect(button(page, "Play alone")).to_have_count(0)
    await button(page.locator("#controls"), "Daily bonus").click()
    await expect(button(page, "Play alone")).to_have_text("Play alone100")
    await expect(button(page, "500")).to_be_disabled()


async def test_split_hands_that_both_lose_without_a_bet_are_a_loss(serve, browser):
    host = await serve("8S TD 8H KC 2D 3D", chips="off")
    page = await browser.enter(host.url, "Ana")
    await button(page, "Play alone").click()
    await button(page, "Split").click()
    await button(page, "Stand").click()
    await expect(page.locator(f"{OWN} .hand").last).to_contain_class("active")
    await button(page, "Stand").click()
    await expect(page.locator(".verdict")).to_have_text("Loss")


async def test_nothing_moves_for_someone_who_asks_for_less_motion(serve, browser):
    host = await serve("TS 9D KH 8C " * 2)
    animation = "card => getComputedStyle(card).animationName"
    for motion, expected in (("reduce", "none"), ("no-preference", "deal")):
        page = await browser.enter(host.url, motion, reduced_motion=motion)
        await command(page, "bj 100")
        assert await page.locator(f"{OWN} .card").first.evaluate(animation) == expected


async def test_a_new_table_does_not_take_anyone_from_a_game(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await host.say("bo", "!newgame")
    await expect(button(page, "SET")).to_have_attribute("aria-pressed", "true")
    await host.say("bo", "!create_table")
    await expect(button(page, "Blackjack Live")).to_have_attribute("aria-pressed", "false")


async def test_names_are_unique_and_a_forgotten_player_starts_at_the_door(serve, browser):
    host = await serve()
    ana, other = await browser.enter(host.url, "Ana"), await browser.open(host.url)
    await submit(other, "Name", " ANA ")
    await expect(other.get_by_role("alert")).to_contain_text("already called")
    await command(ana, "daily")
    await command(ana, "forgetme")
    await button(ana, "Forget me").click()
    await submit(ana, "Name", "Anew")
    await expect(ana.locator("#purse")).to_have_text("1,100 chips")
