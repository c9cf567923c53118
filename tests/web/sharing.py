"""Lets guests in for a test: through the dashboard, and through a stand-in tunnel."""

import os
import signal
import socket

import aiohttp
from aiohttp.abc import AbstractResolver
from playwright.async_api import expect

from tests.support import cloudflared
from tests.support.program import until
from tests.web.browsing import PHONE, button

# For `browser.open` and `browser.enter`. The stand-in's certificate is self-signed.
FAR_PHONE = {"viewport": PHONE, "ignore_https_errors": True}


class Cloudflare:
    def __init__(self, tmp_path, monkeypatch):
        self.folder = tmp_path / "cloudflare"
        self.program = cloudflared.install(self.folder)
        monkeypatch.setenv("UPCARD_CLOUDFLARED", str(self.program))

    @property
    def starts(self):
        return cloudflared.starts_in(self.folder)

    async def change_address(self, host):
        """Ends the tunnel as a crash would, and returns the address of the one that follows."""
        old = host.site.address.guest_url
        os.kill(self.starts[-1]["pid"], signal.SIGKILL)
        await until(lambda: host.site.address.guest_url not in (old, None))
        return host.site.address.guest_url


async def choose(host, way, **fields):
    """Sends the dashboard's form, and returns the answer."""
    admin = await host.client(admin=True)
    return await admin.post("/admin/sharing", data={"way": way, **fields})


async def open_to_internet(host):
    """Returns the tunnel's address."""
    assert (await choose(host, "internet")).status == 200
    await until(lambda: host.site.address.guest_url)
    return host.site.address.guest_url


def guests_port(host):
    """Returns the guests' listener as this computer reaches it."""
    return f"http://127.0.0.1:{host.site.address.guests.port}"


class _Loopback(AbstractResolver):
    async def resolve(self, host, port=0, family=0):
        kind = {"family": socket.AF_INET, "proto": 0, "flags": 0}
        return [{"hostname": host, "host": "127.0.0.1", "port": port, **kind}]

    async def close(self):
        pass


async def far_client(host, visitor="203.0.113.1", *, invited=True):
    """Returns a client that comes through the tunnel from this address."""
    url = host.site.address.guest_url
    connector = aiohttp.TCPConnector(resolver=_Loopback(), ssl=False)
    headers = {"Origin": url, "Stand-In-Visitor": visitor}
    client = aiohttp.ClientSession(url, connector=connector, headers=headers)
    await host.enter_async_context(client)
    if invited:
        assert (await client.get("/", params={"invite": host.site.keys.invite})).status == 200
    return client


async def invite_by_pages(page):
    """From a room that the host has open, lets the internet in. Returns the invitation's link."""
    await expect(page.locator("#present li")).not_to_have_count(0)
    await button(page, "Invite friends").first.click()
    await page.get_by_role("link", name="Choose who can come in").click()
    await page.get_by_label("The internet").check()
    await button(page, "Save").click()
    return await link_on_dashboard(page)


async def link_on_dashboard(page):
    await expect(page.locator(".invitation")).to_contain_text("Friends anywhere can open the link")
    return await page.get_by_label("Invite link").input_value()
