import shutil
from contextlib import AsyncExitStack

import pytest

from tests.web.browsing import Browser
from tests.web.hosting import Host


@pytest.fixture
async def serve():
    """Serves the pages: `await serve("TS 9D TH 8C", decks=1)`."""
    async with AsyncExitStack() as hosts:

        async def serve(*cards, **settings):
            return await (await hosts.enter_async_context(Host())).start(*cards, **settings)

        yield serve


@pytest.fixture
async def browser():
    """Whatever a test does, no script may fail and nothing may load from another site."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        pytest.skip("Chromium is not installed (on Debian: apt-get install chromium)")
    async with Browser() as browser:
        yield await browser.start(program)
    assert browser.faults == []
