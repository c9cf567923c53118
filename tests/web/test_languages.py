"""Each room page speaks its own browser's language, or the one chosen in its menu."""

from playwright.async_api import expect

from tests.web.browsing import PHONE, button, command, hears, submit


async def test_two_browsers_share_a_table_in_two_languages(serve, browser):
    host = await serve("TS 9D TH 8C", turnTimeoutSec=600, crowdTurnSec=600)
    ana = await browser.enter(host.url, "Ana")
    rui = await browser.open(host.url, PHONE, locale="pt-PT")
    await submit(rui, "Nome", "Rui")
    await expect(button(rui, "Jogar solo")).to_be_visible()
    await command(ana, "crowd 100")
    await button(rui, "Entrar").first.click()
    await command(ana, "deal")
    await expect(button(ana, "Stand")).to_be_visible()
    await expect(button(rui, "Parar")).to_be_visible()
    await hears(ana, "2 players")
    await expect(rui.locator("#log")).to_contain_text("2 jogadores")


async def test_the_menu_chooses_another_language_and_gives_it_back(serve, browser):
    page = await browser.enter((await serve()).url, "Ana")
    for panel, choice, code in [
        ("Language", "Português", "pt-BR"),
        ("Idioma", "Seguir meu navegador", "en"),
    ]:
        await button(page, "Menu").click()
        await button(page, panel).click()
        await page.get_by_role("link", name=choice).press("Enter")
        await expect(page.locator("html")).to_have_attribute("lang", code)
        await expect(page.locator("#present")).to_contain_text("Ana")


async def test_a_page_counts_in_russian_as_replies_do(serve, browser):
    page = await browser.enter((await serve()).url, "Ana")
    counting = """async () => {
        const data = document.getElementById("data");
        data.textContent = JSON.stringify({ words: {
            "n.one": "$count игрок", "n.alsoOne": "$count игрок",
            "n.few": "$count игрока", "n.many": "$count игроков",
        } });
        document.documentElement.lang = "ru";
        const { counted } = await import("/static/words.js?afresh");
        return [1, 2, 5, 21].map((count) => counted("n", count));
    }"""
    assert await page.evaluate(counting) == ["1 игрок", "2 игрока", "5 игроков", "21 игрок"]
