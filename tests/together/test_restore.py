"""A restore from the dashboard, while Discord, Twitch and the room are all in use."""

from playwright.async_api import expect

from tests.web.browsing import button
from upcard.features.backups.backup import back_up


async def test_all_three_places_come_back_on_the_restored_data(places, tmp_path):
    await places.start(tmp_path)
    await places.configure(chips="on")
    await places.on_twitch("eva", "!chips", "eva has 1,000")
    await places.in_room("chips", "has 1,000")
    back_up(places.url, tmp_path / "monday.db")
    await places.on_twitch("eva", "!daily", "collects")
    await places.in_room("daily", "collects")
    await expect(places.page.locator("#purse")).to_have_text("1,100 chips")

    dashboard = await places.browser.open(places.dashboard)
    dashboard.on("dialog", lambda question: question.accept())
    await dashboard.goto(f"{places.served.url}/admin/downloads")
    await dashboard.locator("input[type=file]").set_input_files(tmp_path / "monday.db")
    await button(dashboard, "Restore this file").click()
    said = dashboard.get_by_role("main")
    await expect(said).to_contain_text("Nothing needs to be signed in again", timeout=60_000)

    await places.until(lambda: places.served.output.count("Discord: connected") == 2)
    await places.twitch.listening()
    await places.on_twitch("eva", "!chips", "eva has 1,000")
    assert "Amy" in (await places.amy.slash("profile").shown()).text
    # The room's page was left open, and catches up by itself.
    await expect(places.page.locator("#purse")).to_have_text("1,000 chips", timeout=30_000)
    await places.in_room("bj 100", "Dealer")
