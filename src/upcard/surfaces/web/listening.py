"""Opens the port, and prints the links to it."""

import errno
import socket

from aiohttp import web

from upcard.errors import UserError
from upcard.surfaces.web.address import Address
from upcard.surfaces.web.site import Site

BACKLOG = 1024


async def listen(runner: web.AppRunner, address: Address) -> None:
    try:
        await web.TCPSite(runner, address.host, address.port, backlog=BACKLOG).start()
    except (OSError, UnicodeError) as error:
        raise UserError(
            f"Cannot listen on {address.host} port {address.port}: {_explain(error)}."
        ) from None
    address.port = runner.addresses[0][1]


def _explain(error: OSError | UnicodeError) -> str:
    # In our own words: os.strerror calls each of Windows' socket errors "Unknown error".
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return "it is already in use. Close the program that has it, or choose another with --port"
    if number == errno.EACCES:
        return "the system reserves that port. Choose another with --port"
    if number in (None, errno.EADDRNOTAVAIL) or isinstance(error, socket.gaierror):
        return "this machine has no such address. Choose another with --host"
    return f"{error}. Choose another with --host or --port"


def print_links(site: Site) -> None:
    address = site.address
    print(f"Play in the room: {site.room_link(address.url)}")
    if address.is_wildcard and not address.public_url:
        if (shared := address.main_url) != address.url:
            print(f"Friends on this network: {site.room_link(shared)}")
        print("For friends elsewhere, or from a container, set UPCARD_PUBLIC_URL.")
    print(f"Dashboard (keep it secret): {address.url}/admin?key={site.keys.admin}", flush=True)
