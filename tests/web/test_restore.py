"""Restoring from the dashboard of a running `upcard serve`."""

import re
import sqlite3
from contextlib import closing
from datetime import date

import aiohttp
import pytest
from playwright.async_api import expect

from tests.support.program import Served, until
from tests.transfer.samples import Host
from tests.web.browsing import SMALL_PHONE, button
from tests.web.test_accessibility import check
from upcard.config import load_config
from upcard.features.backups.backup import back_up, back_up_for_the_day
from upcard.store.upgrade import open_database

MONDAY, TODAY = {("", "ana"): 5}, {("", "ana"): 5, ("", "bo"): 7}
RESTART_MS = 60_000


@pytest.fixture
def live(tmp_path):
    """Monday is in a daily backup and in monday.db, and bo has joined since."""

    def save(text):
        (file := tmp_path / "points.csv").write_text(text)
        return file

    config = load_config()
    host = Host(config.database(), save)
    host.imports("name,points\nana,5\n")
    back_up(host.url, tmp_path / "monday.db")
    back_up_for_the_day(host.url, config.home / "upcard.db", date(2030, 1, 1))
    host.imports("name,points\nbo,7\n")
    return host


def admin_link(served):
    return re.search(r"http://\S+/admin\S+", served.output)[0]


async def test_a_host_restores_a_daily_backup_undoes_it_and_uploads_one(live, browser, tmp_path):
    async with Served() as served:
        page = await browser.open(admin_link(served), SMALL_PHONE)
        page.on("dialog", lambda question: question.accept())
        await page.goto(f"{served.url}/admin/downloads")
        main = page.get_by_role("main")

        await page.get_by_label("Restore daily-2030-01-01.db").click()
        await expect(main).to_contain_text("with 1 player.", timeout=RESTART_MS)
        await expect(main).to_contain_text("Sign in to Twitch again")
        await check(page)
        assert live.balances() == MONDAY

        await page.get_by_label("Restore replaced-").click()
        await expect(main).to_contain_text("with 2 players.", timeout=RESTART_MS)
        assert live.balances() == TODAY

        for name, said in ("points.csv", "not an upcard backup"), ("monday.db", "with 1 player."):
            await page.locator("input[type=file]").set_input_files(tmp_path / name)
            await button(page, "Restore this file").click()
            await expect(main).to_contain_text(said, timeout=RESTART_MS)
        assert live.balances() == MONDAY
        assert await served.terminate() == 0
    assert served.output.count("Restored the backup") == 3 and "Traceback" not in served.output
    assert not list(load_config().home.glob(".upcard-restore-*"))


async def test_a_restore_that_cannot_be_made_leaves_upcard_running_as_it_was(live):
    jar = aiohttp.CookieJar(unsafe=True)
    async with Served() as served, aiohttp.ClientSession(served.url, cookie_jar=jar) as client:

        async def ask(name, origin=served.url):
            form = {"kept": name}
            return await client.post("/admin/restore", data=form, headers={"Origin": origin})

        assert (await ask("daily-2030-01-01.db")).status == 403
        await client.get(admin_link(served).removeprefix(served.url))
        assert (await ask("daily-2030-01-01.db", "http://other.test")).status == 403
        assert "no longer kept" in await (await ask("../upcard.db")).text()

        with closing(open_database(live.url)):  # as an import would have it
            assert (await ask("daily-2030-01-01.db")).status == 200
            await until(lambda: served.output.count("Dashboard (keep") == 2, 60)
        page = await (await client.get("/admin/downloads?restored")).text()
        assert "Nothing was restored. Another program has the database open" in page
        assert live.balances() == TODAY


async def test_damage_while_it_runs_leads_the_host_to_a_restore(live, browser):
    async with Served() as served:
        page = await browser.open(admin_link(served))
        page.on("dialog", lambda question: question.accept())
        with closing(sqlite3.connect(load_config().home / "upcard.db", timeout=30)) as damage:
            (version,) = damage.execute("PRAGMA schema_version").fetchone()
            damage.executescript(
                "PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = 999999"
                f" WHERE name = 'facts'; PRAGMA schema_version = {version + 1}"
            )
        await page.reload()
        await expect(page.get_by_role("alert")).to_contain_text("The database is damaged")
        await page.get_by_label("Restore daily-2030-01-01.db").click()
        await expect(page.get_by_role("main")).to_contain_text("with 1 player.", timeout=RESTART_MS)
        assert live.balances() == MONDAY
