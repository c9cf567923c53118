"""The windows that tests share must hide nothing, and carry nothing over."""

from tests.support.program import until
from tests.web.browsing import DESKTOP, UNPAINTED, Browser

STORED = "[...Object.keys(localStorage), ...Object.keys(sessionStorage)]"


async def test_a_used_window_comes_back_clean_and_still_reports_faults(serve, launch):
    host, windows = await serve(), await launch(*UNPAINTED)
    async with Browser(windows) as first:
        page = await first.enter(host.url, "Ana", viewport={"width": 400, "height": 400})
        await page.evaluate("localStorage.forEver = sessionStorage.forNow = 1")
    async with Browser(windows) as second:
        assert await second.open(host.url) is page
        assert await page.get_by_label("Name").count() == 1
        assert (await page.evaluate(STORED), page.viewport_size) == ([], DESKTOP)
        elsewhere = host.url.replace("127.0.0.1", "localhost")
        await page.evaluate(f"new Image().src = '{elsewhere}/static/logo.svg'")
        await page.evaluate("setTimeout(() => missing())")
        await until(lambda: len(second.faults) >= 3)
        page.on("dialog", print)
    assert first.faults == [] and page.is_closed()
    assert "Content Security Policy" in str(second.faults) and "missing" in str(second.faults)
    assert f"{elsewhere}/static/logo.svg" in second.faults
