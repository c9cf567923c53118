"""Browser windows that go from test to test, as a new one must fetch and compile every script."""

from collections import defaultdict

# The page runs on until it is left, and would store more.
_FORGET = """try {
    Storage.prototype.setItem = () => {};
    localStorage.clear(), sessionStorage.clear();
} catch {}"""


class Windows:
    """A window comes back with no cookies or storage, and only its cache of our files."""

    def __init__(self, chromium):
        self._chromium = chromium
        self._spare = defaultdict(list)  # by their options
        self._altered = set()

    async def take(self, viewport, **options):
        if spare := self._spare[repr(options)]:
            page = spare.pop()
            if page.viewport_size != viewport:
                await page.set_viewport_size(viewport)
            return page
        context = await self._chromium.new_context(viewport=viewport, **options)
        page = await context.new_page()
        page.spares = spare
        _note_faults(page)
        self._notice_lasting_changes(page)
        return page

    async def give_back(self, page):
        if page in self._altered or page.is_closed():
            self._altered.discard(page)
            await page.context.close()
            return
        await page.evaluate(_FORGET)
        await page.goto("about:blank")
        await page.context.clear_cookies()
        await page.mouse.move(0, 0)
        page.spares.append(page)

    def _notice_lasting_changes(self, page):
        def noting(method):
            return lambda *args, **options: self._altered.add(page) or method(*args, **options)

        shared = ("on", "once", "route", "route_web_socket", "add_init_script")
        for part, names in (
            (page, (*shared, "emulate_media")),
            (page.context, (*shared, "new_page", "grant_permissions", "set_offline")),
            (page.clock, ("install", "pause_at", "set_fixed_time", "set_system_time")),
        ):
            for name in names:
                setattr(part, name, noting(getattr(part, name)))


def _note_faults(page):
    """`Browser.open` gives the page its `faults`, and the `origin` that it may call."""

    def note_breach(message):
        if "Content Security Policy" in message.text:
            page.faults.append(message.text)

    def note_call_elsewhere(sent):
        if not sent.url.startswith(page.origin):
            page.faults.append(sent.url)

    page.on("pageerror", lambda error: page.faults.append(error.stack))
    page.on("console", note_breach)
    page.on("request", note_call_elsewhere)
