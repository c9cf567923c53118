"""Times every chat command and dashboard page at 50,000 and 500,000 members, the worst first.

    python -m benchmarks.large_community --help

It also measures how long another player waits meanwhile, at the larger size. The two sizes take
turns in one run, and each figure is the best of three, so that a busy machine matters little.
`connect`, `disconnect` and `link` are timed as far as asking for their code.
"""

import argparse
import asyncio
import re
import shutil
import time
from contextlib import AsyncExitStack, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientSession, ClientTimeout, CookieJar
from msgspec.structs import replace

from benchmarks import lived_in
from benchmarks.lived_in import CHATTING, FIRST, HERE, typed
from benchmarks.support import Report, running
from tests.support.postgres import Server
from upcard.config import Config
from upcard.store.upgrade import open_database
from upcard.surfaces.web.surface import serving

SIZES = (50_000, 500_000)
REPEATS = 3
MOST_TIMES, QUICK_ENOUGH, LONGEST_WAIT = 3, 0.05, 0.25

# Members' numbers. TIED holds the starting chips, as two thirds of the community do.
TIED, LAST, OTHER, BYSTANDER, FORGOTTEN = 2003, 9973, 2006, 2009, 3000
SOMEONE = f"player{FIRST + OTHER}"
ARGUMENTS = {
    **dict.fromkeys(("blackjack", "bet_together", "create_table"), "10"),
    **dict.fromkeys(("give", "addchips"), f"{SOMEONE} 1"),
    **dict.fromkeys(("block", "unblock"), f"player{FIRST + OTHER + 6}"),
    "set": "1 2 3",
}
MORE_LINES = (
    *("addchips all 1", "top page 100", "ranking here", "history rounds", f"chips {SOMEONE}"),
    *(f"ranking {which}" for which in ("week", "hall", "skill", "set", "puzzle")),
)
PLACES = ("top", "profile", "ranking", "ranking here")
MORE_PAGES = (
    *(f"/admin/{page}?search={SOMEONE}" for page in ("balances", "blocked")),
    f"/admin/player?player=discord:{FIRST + TIED}",
    f"/admin/round?player=discord:{FIRST + TIED}&round={10 + TIED}",
    "/admin/balances?page=100",
)
# These ask an outside service, or need what an earlier step made.
NOT_TIMED = re.compile(r"/admin/(discord|twitch|doctor)/|/(preview|outlook|player|round)$|\{")
# These go through every member by their nature, so only the wait of others has a target.
WHOLE = re.compile(r"export|search=")


class Community(NamedTuple):
    runtime: object
    client: ClientSession
    pages: list[str]

    async def say(self, member, line):
        """Types a line as a moderator."""
        asked = typed(member, f"!{line}")
        await self.runtime.submit(replace(asked, person=replace(asked.person, moderator=True)))

    async def load(self, path):
        async with self.client.get(path, params={"community": HERE.community}) as response:
            await response.read()

    async def export(self):
        async with self.client.get("/admin/downloads") as page:
            form = dict(
                re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', await page.text())
            )
        form["of"] = HERE.community
        async with self.client.post("/admin/downloads/export", data=form) as response:
            async for _ in response.content.iter_any():
                pass

    async def forget(self, members):
        member = next(members)
        await self.say(member, "forgetme")
        await self.say(member, "forgetme yes")


async def opened(stack, size, options, server):
    """Builds or copies a community of this size, and serves it until the stack is closed."""
    home = Path(stack.enter_context(TemporaryDirectory()))
    url = server.new_database() if server else f"sqlite:///{home / 'upcard.db'}"
    if options.keep and not server:
        kept = options.keep / f"members-{size}.db"
        if not kept.exists():
            await lived_in.build(f"sqlite:///{kept}", size)
        open_database(f"sqlite:///{shutil.copy(kept, home / 'upcard.db')}").close()
    else:
        await lived_in.build(url, size)
    runtime = await stack.enter_async_context(running(url, background=False))
    config = Config(home=home, database_url=url, public_url=None)
    with redirect_stdout(None):
        site = await stack.enter_async_context(serving(runtime, config, "127.0.0.1", 0, {}))
    address = f"http://127.0.0.1:{site.address.port}"
    client = ClientSession(
        address,
        cookie_jar=CookieJar(unsafe=True),
        headers={"Origin": address},
        raise_for_status=True,
        timeout=ClientTimeout(),
    )
    await stack.enter_async_context(client)
    await client.get("/admin", params={"key": site.keys.admin}, allow_redirects=False)
    await asyncio.gather(*(runtime.submit(typed(n, "!rules")) for n in range(1, CHATTING)))
    return Community(runtime, client, pages_of(runtime))


def pages_of(runtime):
    """Returns the address of each page of the features and of the dashboard itself."""
    parts = filter(None, (feature.part("page") for feature in runtime.services.features))
    paths = [route.path for part in parts for route in part.routes if route.method == "GET"]
    paths += ["/admin", *(f"/admin/{page}" for page in ("communities", "rooms", "doctor"))]
    return sorted({path for path in paths if not NOT_TIMED.search(path)})


def measures_of(community):
    """Returns, by name, a function that does each thing once."""
    names = community.runtime.services.vocabulary.by_name.values()
    commands = dict.fromkeys(each.name for each in names if each.name != "forgetme")
    lines = [*(f"{name} {ARGUMENTS.get(name, '')}".strip() for name in commands), *MORE_LINES]
    return {
        **{f"!{line}": partial(community.say, LAST, line) for line in PLACES},
        **{f"!{line}, in a tie": partial(community.say, TIED, line) for line in PLACES},
        **{f"!{x}": partial(community.say, OTHER + 3000, x) for x in lines if x not in PLACES},
        **{path: partial(community.load, path) for path in (*community.pages, *MORE_PAGES)},
        "!forgetme": partial(community.forget, iter(range(FORGOTTEN, FORGOTTEN + 99))),
        "export": community.export,
    }


async def timed(work, clock=time.perf_counter):
    started = clock()
    await work()
    return clock() - started


async def longest_wait(community, work):
    """Returns the longest that a player, who types every 10 ms, waits while the work is done."""

    async def play():
        await asyncio.sleep(0.01)
        await community.say(BYSTANDER, "stand")

    task, waits = asyncio.create_task(work()), []
    while not (waits and task.done()):
        waits.append(await timed(play) - 0.01)
    await task
    return max(waits)


async def main(report, options):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(Server()) if options.postgres else None
        small, large = [await opened(stack, size, options, server) for size in SIZES]
        of_small, of_large, found = measures_of(small), measures_of(large), []
        clock = time.process_time if options.processor else time.perf_counter
        for name in filter(re.compile(options.only).search, of_small):
            whole = WHOLE.search(name)
            if whole and options.quick:
                continue
            pairs = [
                (await timed(of_small[name], clock), await timed(of_large[name], clock))
                for _ in range(1 if whole else REPEATS)
            ]
            before, after = map(min, zip(*pairs, strict=True))
            found.append((after, before, await longest_wait(large, of_large[name]), name))
    for after, before, wait, name in sorted(found, reverse=True):
        figure = f"{1000 * before:.1f} ms, then {1000 * after:.1f} ms: {after / before:.1f} times"
        figure += f"; another player waits {1000 * wait:.0f} ms"
        target, met = "a wait of 250 ms", wait <= LONGEST_WAIT
        if not WHOLE.search(name):
            target = f"3 times or 50 ms, and {target}"
            met &= after <= max(MOST_TIMES * before, QUICK_ENOUGH)
        report.line(name, figure, target, met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--keep", type=Path, help="a folder for the built SQLite files, to reuse")
    parser.add_argument("--postgres", action="store_true", help="use a throwaway PostgreSQL")
    parser.add_argument("--only", default="", help="a pattern for the measures' names")
    parser.add_argument("--quick", action="store_true", help="leave out exports and searches")
    parser.add_argument("--processor", action="store_true", help="count only our processor time")
    with Report() as report:
        asyncio.run(main(report, parser.parse_args()))
