"""Each joined chat has a field of its own for `chatMessagesPerMin` on the dashboard."""

from playwright.async_api import expect

from tests.web.browsing import button
from tests.web.test_dashboard_places import SERVER, STREAM, two_places
from upcard.features.joining.connect_command import join_as_host


async def test_a_joined_chats_budget_is_saved_for_that_chat(serve, browser):
    host = await two_places(serve)
    await join_as_host(host.runtime, SERVER.channel, STREAM.channel, 0)
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/settings?community={SERVER.community}")
    await page.locator("#advanced summary").click()
    await (field := page.get_by_label("Chat messages a minute (mia)")).fill("601")
    await button(page, "Save").click()
    await expect(field).to_have_attribute("aria-invalid", "true")
    await field.fill("12")
    await button(page, "Save").click()
    await expect(page.locator("main")).to_contain_text("Chat messages a minute: 12")
    assert (await host.runtime.view(STREAM.channel)).settings.values["chatMessagesPerMin"] == 12
    await page.reload()
    await expect(field).to_have_value("12")
