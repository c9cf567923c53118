"""The shop in a browser: the host's editor, the room's page and the overlay."""

from playwright.async_api import expect

from tests.web.browsing import button, command, hears


async def test_a_reward_and_a_look_from_the_editor_to_the_overlay(serve, browser):
    host = await serve("TS 9D 7C TH", startingChips=9000)
    admin = await browser.open(host.admin_link)
    await admin.goto(f"{host.url}/admin/shop")
    adding = admin.locator("form", has_text="Offer nothing of real value")
    await adding.get_by_label("Name").fill("Pick <b>the</b> music")
    await adding.get_by_label("Price").fill("lots")
    await button(admin, "Add").click()
    await expect(adding).to_contain_text("Price must be a whole number")
    await adding.get_by_label("Price").fill("250")
    await adding.get_by_label("Stock").fill("3")
    await button(admin, "Add").click()
    await expect(admin.get_by_text("9. Pick <b>the</b> music")).to_be_visible()

    ana = await browser.enter(host.url, "ana")
    overlay = await browser.open(host.url + host.overlay_path())
    await command(ana, "!blackjack 10")
    await expect(overlay.locator(".seat")).to_be_visible()
    await command(ana, "!shop")
    await expect(ana.locator(".gallery img")).to_have_count(8)
    await button(ana, "Buy for 250").click()
    await expect(overlay.locator("#notice")).to_contain_text("ana bought Pick <b>the</b> music")
    await command(ana, "!buy night sky")
    await hears(ana, "bought Night sky")
    await command(ana, "!buy ruby")
    await hears(ana, "bought Ruby frame")
    await command(ana, "!stand")
    for page in (ana, overlay):
        await expect(page.locator(".own-back .seat.framed")).to_be_visible()

    await admin.reload()
    async with admin.expect_event("load"):  # the page reloads itself
        await button(admin, "Refund").first.click()
    await hears(ana, "ana got 250 chips back")
    await admin.goto(f"{host.url}/admin/economy?days=365")
    await expect(admin.get_by_text("Suggested prices")).to_be_visible()
