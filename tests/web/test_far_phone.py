"""A room on a phone that is far away: its loading, its presses, and finding its way back."""

import re

from playwright.async_api import expect

from tests.support.program import until
from tests.web.browsing import PHONE, button, command, submit
from tests.web.sharing import far_client, open_to_internet

A_PHONE = """
window.felt = [];
navigator.vibrate = () => felt.push("buzz");
navigator.wakeLock.request = async () => {
  felt.push("awake");
  return { release: () => felt.push("asleep") };
};
"""


async def test_the_entrance_fetches_every_script_and_style_that_the_table_needs(serve, browser):
    page, asked = await browser.open((await serve()).url), []
    early = await page.evaluate("[...document.querySelectorAll('link')].map((each) => each.href)")
    page.on("request", lambda request: asked.append(request.url))
    await submit(page, "Name", "Ana")
    await expect(button(page, "Play alone")).to_be_visible()
    needed = {url for url in asked if url.endswith((".js", ".css"))}
    assert len(needed) > 20 and needed <= {*early}
    assert not [url for url in early if "menu_rules" in url]


async def test_a_stylesheet_comes_compressed_with_all_that_it_imports(serve):
    client = await (await serve()).client()
    versioned = re.search(r"/version/\w+", await (await client.get("/")).text())[0]
    answer = await client.get(f"{versioned}/static/base.css")
    text = await answer.text()
    assert answer.headers["Content-Encoding"] == "gzip"
    assert "@import" not in text and "--room:" in text and f"{versioned}/static/grain.svg" in text


async def test_a_press_shows_at_once_and_gets_past_a_socket_that_died_silently(serve, browser):
    page = await browser.enter((await serve("TS 9H 7D TH")).url, "Ana", viewport=PHONE)
    sockets, dead = [], set()

    def stand_between(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        socket.on_message(lambda frame: socket in dead or server.send(frame))
        server.on_message(lambda frame: socket in dead or socket.send(frame))

    await page.route_web_socket("**/socket*", stand_between)
    await page.reload()
    await expect(button(page, "Play alone")).to_be_enabled()
    dead.update(sockets)
    marked = "(button) => (button.click(), button.hasAttribute('data-taken'))"
    assert await button(page, "Play alone").evaluate(marked)
    await expect(button(page, "Stand")).to_be_visible()
    await expect(page.locator("[data-taken]")).to_have_count(0)

    for event in (
        "dispatchEvent(new Event('online'))",
        "document.dispatchEvent(new Event('visibilitychange'))",
    ):
        dead.update(sockets)
        await page.evaluate(event)
        await until(lambda: {*sockets} - dead)
    await button(page, "Stand").click()
    await expect(button(page, "Play again")).to_be_visible()


async def test_the_phone_buzzes_at_its_turn_and_stays_awake_for_the_game(serve, browser):
    page = await browser.enter((await serve("TS 9H 7D TH")).url, "Ana")
    await page.evaluate(f"() => {{{A_PHONE}}}")
    await command(page, "bj 100")
    await expect(page).to_have_title(re.compile("^Your turn"))
    assert await page.evaluate("felt") == ["buzz", "awake"]
    await button(page, "Stand").click()
    await expect(page).to_have_title("upcard")
    assert await page.evaluate("felt") == ["buzz", "awake", "asleep"]


async def test_only_a_lasting_address_is_offered_to_the_home_screen(serve, cloudflare):
    host = await serve()
    near = await host.client("Ana")
    assert 'rel="manifest" href="/manifest"' in await (await near.get("/")).text()
    described = await (await near.get("/manifest")).json()
    assert described["start_url"] == "/"
    assert (await near.get(described["icons"][0]["src"])).content_type == "image/png"

    await open_to_internet(host)
    far = await far_client(host)
    assert "/manifest" not in await (await far.post("/", data={"name": "Bo"})).text()
    assert (await far.get("/manifest")).status == 404
