"""The host connects a bank on the dashboard, tests it, and settles what it left unconfirmed."""

import time

from playwright.async_api import expect

from tests.banks.standins import TOKEN, StreamElements
from tests.banks.test_doctor import jwt
from tests.web.browsing import button
from upcard.config import load_config
from upcard.features.banks import restore_hold, setup
from upcard.features.banks.calls.worker import BankWorker
from upcard.runtime.batch import Task
from upcard.runtime.messages import Place
from upcard.surfaces.web.dashboard import routing

CHANNEL = Place("twitch:7", "twitch:7", "amy")


async def same_login(config, platform, user_id):
    return user_id


async def test_connecting_testing_settling_and_disconnecting(serve, browser, monkeypatch):
    monkeypatch.setattr(routing, "login_of", same_login)
    host, bank = await serve(), await StreamElements(ana=500).start()
    host.push_async_callback(bank.stop)
    await host.enter_async_context(BankWorker(host.runtime, load_config))
    await host.say("ana", "!chips", CHANNEL)
    page = await browser.open(host.admin_link, {"width": 375, "height": 667})
    page.on("dialog", lambda dialog: dialog.accept())
    await page.goto(f"{host.url}/admin/bank?community=twitch:7")
    await expect(page.get_by_text("Do not connect a currency that can be bought")).to_be_visible()
    await expect(page.get_by_role("link", name="UnbelievaBoat")).to_have_count(0)
    await page.get_by_role("link", name="StreamElements").click()
    await page.get_by_label("Address").fill(bank.address)
    await page.get_by_label("Token").fill("wrong")
    await page.get_by_label("Keep them aside").check()
    await button(page, "Connect").click()
    await expect(page.get_by_text("does not accept that token")).to_be_visible()
    await expect(page.get_by_label("Token")).to_be_focused()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 375
    await page.get_by_label("Token").fill(TOKEN)
    await page.get_by_label("Leave !points and !top").check()
    await button(page, "Connect").click()
    await button(page, "Read a balance").click()
    await expect(page.get_by_text("ana has 500 in StreamElements.")).to_be_visible()
    assert host.runtime.is_talk("twitch:7", "!points")

    bank.faults.append("500 after")
    await host.say("ana", "!buyin 100", CHANNEL)
    await page.goto(f"{host.url}/admin/balances?community=twitch:7")
    await expect(page.get_by_role("row", name="ana")).to_contain_text("1,000 kept aside")
    await page.goto(f"{host.url}/admin?community=local")
    await expect(page.get_by_text("that StreamElements did not confirm: 1")).to_be_visible()
    await page.get_by_role("link", name="Open the Bank page").click()
    await expect(page.get_by_text("500 before, 400 after")).to_be_visible()
    assert TOKEN not in await page.content()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 375
    await button(page, "They were taken").click()
    await expect(page.get_by_text("ana gets 100 chips here")).to_be_visible()
    await button(page, "Disconnect").click()
    await expect(page.get_by_text("every wallet has been paid back")).to_be_visible()
    assert bank.points == {"ana": 500}


async def test_the_host_is_told_of_held_wallets_and_an_ending_token_and_decides(serve, browser):
    host, bank = await serve(), await StreamElements(ana=500, bo=500, cy=500).start()
    host.push_async_callback(bank.stop)
    await host.enter_async_context(BankWorker(host.runtime, load_config))
    await host.runtime.introduce(CHANNEL)
    token = jwt(exp=int(time.time()) + 86400)
    bank.token = f"Bearer {token}"
    wish = setup.Wish("streamelements", "twitch:7", bank.address, token)
    await setup.connect(host.runtime, load_config(), wish)
    for name, chips in (("ana", 300), ("bo", 200), ("cy", 100)):
        await host.say(name, f"!buyin {chips}", CHANNEL)
    await host.runtime.run(Task(restore_hold.hold_everything))
    page = await browser.open(host.admin_link, {"width": 375, "height": 667})
    page.on("dialog", lambda dialog: dialog.accept())
    await expect(page.get_by_text("600 chips in amy came back with a backup")).to_be_visible()
    await expect(page.get_by_text("The token of StreamElements runs out")).to_be_visible()
    await page.get_by_role("link", name="Open the Bank page").first.click()
    await expect(page.get_by_text("The token of StreamElements runs out")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 375
    await button(page.locator("form", has_text="bo:"), "Pay it").click()
    await expect(page.get_by_text("200 chips are no longer on hold")).to_be_visible()
    await button(page, "Everyone was paid already").click()
    await expect(page.get_by_text("400 chips are marked as paid already")).to_be_visible()
    await expect(page.get_by_text("On hold since a restore")).to_have_count(0)
