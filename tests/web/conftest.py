"""These tests share one browser, and so one event loop: async fixtures need its `loop_scope`."""

from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.support.program import free_port
from tests.web.browsing import CHROMIUM, QUICKER, UNPAINTED, Browser
from tests.web.hosting import Host
from tests.web.sharing import Cloudflare
from tests.web.windows import Windows

USUAL_PORT = free_port()  # a browser's cache is by address


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(loop_scope="session")
async def serve():
    """Serves the pages: `await serve("TS 9D TH 8C", decks=1)`."""
    async with AsyncExitStack() as hosts:

        async def serve(*cards, port=None, **settings):
            host = await hosts.enter_async_context(Host())
            return await host.start(*cards, port=port or free_port(USUAL_PORT), **settings)

        yield serve


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    """Puts a stand-in in cloudflared's place. Ask for it before calling `serve`."""
    return Cloudflare(tmp_path, monkeypatch)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def launch():
    """Starts one Chromium for each list of flags, and keeps it for the run."""
    if CHROMIUM is None:
        pytest.skip("Chromium is not installed (on Debian: apt-get install chromium)")
    started = {}
    async with async_playwright() as playwright, AsyncExitStack() as browsers:

        async def launch(*flags):
            if flags not in started:
                chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
                started[flags] = Windows(await browsers.enter_async_context(chromium))
            return started[flags]

        yield launch


@pytest_asyncio.fixture(loop_scope="session")
async def browser(launch, request):
    """Whatever a test does, no script may fail and nothing may load from another site."""
    painted = bool(request.node.get_closest_marker("painted"))
    windows = await launch(*(QUICKER if painted else UNPAINTED))
    async with Browser(windows, painted=painted) as browser:
        yield browser
    assert browser.faults == []
