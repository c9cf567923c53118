"""A break in the room."""

from playwright.async_api import expect

from tests.web.browsing import button


async def test_a_bet_during_a_hand_is_offered_for_the_next(serve, browser):
    host = await serve("TS 9D TH 8C")
    ana = await browser.enter(host.url, "Ana")
    for name, line in (("mod", "!break"), ("bo", "!join"), ("mod", "!deal")):
        await host.say(name, line)
    await ana.get_by_role("button", name="Join the next hand").click()
    await expect(ana.get_by_text("you are in the next hand").first).to_be_visible()
    await expect(ana.get_by_role("button", name="Play alone")).to_have_count(0)
    await expect(button(ana, "Stand")).to_have_count(0)
