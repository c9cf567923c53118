from playwright.async_api import expect

from tests.returning.playing import LOSE
from tests.web.browsing import PHONE, button, command, hears


async def test_a_broke_player_presses_the_bright_button_and_sees_their_card(serve, browser):
    host = await serve(startingChips=5)
    ana = await browser.enter(host.url, "Ana", viewport=PHONE)
    await command(ana, "bj 10")
    await ana.locator("#sheet button.primary").click()
    await hears(ana, "Ana collects 100 chips")
    await command(ana, "profile")
    await expect(ana.get_by_role("img", name="Ana: chips 105 (#1)")).to_be_visible()


async def test_the_host_schedules_a_post_and_sees_the_chips(serve, browser):
    host = await serve(LOSE)
    for name, line in (("bo", "chips"), ("ana", "bj 300"), ("ana", "stand"), ("ana", "give bo 7")):
        await host.say(name, f"!{line}")
    page = await browser.open(host.admin_link)
    await page.get_by_role("link", name="Chips").click()
    await expect(page.locator(".causes tr")).to_have_text(
        ["CauseMadeLost", "New wallets 2,000", "Blackjack 300"]
    )

    await page.get_by_role("link", name="Games").click()
    await page.get_by_role("link", name="Schedule").click()
    await page.get_by_label("Time zone").fill("Atlantis")
    await button(page, "Save").click()
    await expect(page.get_by_text("no time zone called Atlantis")).to_be_visible()
    await page.get_by_label("Time zone").fill("lisbon")
    await button(page, "Save").click()
    await page.get_by_label("Time (Europe/Lisbon)").fill("20:00")
    await page.get_by_label("What").select_option("A tournament")
    await page.get_by_label("Days").select_option("Friday")
    await button(page, "Add").click()
    await expect(page.locator(".scheduled")).to_contain_text("A tournament · Friday at 20:00")
    await button(page, "Remove: A tournament").click()
    await expect(page.get_by_text("Nothing is scheduled yet.")).to_be_visible()
