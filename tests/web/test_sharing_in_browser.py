"""A host who touches only the pages, and friends who come through a stand-in tunnel with TLS."""

import re

from playwright.async_api import expect

from tests.web.browsing import button, command, shows, submit
from tests.web.sharing import FAR_PHONE, invite_by_pages, link_on_dashboard, open_to_internet
from upcard.runtime.messages import Place


async def test_the_host_invites_and_two_friends_play_through_the_tunnel(serve, cloudflare, browser):
    host = await serve("TS 9H 7D TH 9D TC", maxPlayers=2)
    page = await browser.open(host.admin_link)
    await page.goto(host.url)
    await submit(page, "Name", "Host")
    link = await invite_by_pages(page)
    assert link.startswith(f"{cloudflare.starts[0]['url']}/?invite=")

    ana, bo = [await browser.enter(link, name, **FAR_PHONE) for name in ("Ana", "Bo")]
    await command(ana, "bj 100")
    await expect(button(bo, "Join")).to_be_visible()
    await command(bo, "bj 50")
    for friend in (ana, bo):
        await button(friend, "Stand").click()
    await shows(ana, ".dealer", "7D TC")
    await expect(ana.locator("#purse")).to_contain_text("1,100")
    await expect(bo.locator("#purse")).to_contain_text("1,050")

    await button(ana, "Set a passphrase for next time").click()
    await button(bo, "Not now").click()
    await bo.reload()
    await expect(bo.locator("#purse")).to_contain_text("1,050")
    await expect(bo.locator("#passphrase-offer")).to_be_empty()
    await button(bo, "Menu").click()
    await button(bo, "Passphrase").click()
    for friend, name in ((ana, "Ana"), (bo, "Bo")):
        await submit(friend, "New passphrase", f"the words of {name}")
        await expect(friend.locator("#dialog")).to_contain_text("Saved!")

    address = await cloudflare.change_address(host)
    await page.reload()
    moved = await link_on_dashboard(page)
    assert moved == f"{address}/?{link.partition('?')[2]}" != link
    for name, chips in (("Bo", "1,050"), ("Ana", "1,100")):
        friend = await browser.open(moved, **FAR_PHONE)
        await submit(friend, "Name", name)
        await submit(friend, "Passphrase", f"the words of {name}")
        await expect(friend.locator("#purse")).to_contain_text(chips)

    await page.get_by_label("This computer").check()
    await button(page, "Save").click()
    await expect(page.locator("#last-answer")).to_contain_text("Guests can no longer come in")
    await expect(friend.locator("#connection")).to_contain_text("Reconnecting")


async def test_the_link_from_verify_checks_the_deal_in_the_browser(serve, cloudflare, browser):
    host, stream = await serve(), Place("twitch:1", "twitch:1")
    await open_to_internet(host)
    for line in ("!bj 100", "!stand", "!verify"):
        update = await host.say("ana", line, stream)
    (reply,) = update.replies
    link = re.search(r"https://\S+/receipt/\w+/\w+", update.voice.say(reply.phrase))[0]
    page = await browser.open(link, **FAR_PHONE)
    await expect(page.locator(".findings")).to_contain_text("The cards and payouts are right")
    saved = await page.evaluate("async () => (await fetch(document.links[0].href)).text()")
    assert saved == reply.file.content

    async def with_another_seed(route):
        await route.fulfill(body=forged, content_type="text/html")

    html = await (await page.reload()).text()
    forged = html.replace(re.search(r'"seed": "(\w+)"', saved)[1], "0" * 64)
    await page.route(link, with_another_seed)
    await page.reload()
    await expect(page.locator(".findings")).to_contain_text("This receipt is false")
