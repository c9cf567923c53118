"""Carries out the host's choice of who can come in, and knows whether the link works."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack, suppress

import aiohttp
from aiohttp import web
from msgspec.structs import replace

from upcard.config import Config
from upcard.status import Problem, Status
from upcard.surfaces.certificates import certificate_problem
from upcard.surfaces.web.address import GuestDoor
from upcard.surfaces.web.sharing import cloudflared
from upcard.surfaces.web.sharing.choice import Choice, ForThisRun, load_choice, save_choice
from upcard.surfaces.web.sharing.listener import DOOR_HEADER, listening_for_guests
from upcard.surfaces.web.sharing.tunnel import Tunnel, open_tunnel
from upcard.surfaces.web.site import Site
from upcard.text.phrases import Value, say

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 30.0  # for a tunnel to connect, before the page says that it cannot
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 300.0  # between a tunnel's restarts
CHECK_SECONDS = 10.0  # between two visits to the host's own address


class Doorkeeper:
    def __init__(self, site: Site, config: Config, for_this_run: ForThisRun) -> None:
        self._site, self._config = site, config
        self.for_this_run = for_this_run
        saved = load_choice(config)
        self.choice = replace(saved, way=for_this_run.way or saved.way)
        self.status = Status()
        self.needs_download = False
        self.application: web.Application | None = None  # the guests', while they can come in
        self._opened = AsyncExitStack()
        self._turn = asyncio.Lock()
        self._tunnel: Tunnel | None = None  # once it has connected
        self._check_after = 0.0
        self._is_closed = False

    async def open(self) -> None:
        async with self._turn:
            await self._reopen()

    async def close(self) -> None:
        async with self._turn:
            self._is_closed = True
            await self._opened.aclose()

    async def choose(self, choice: Choice) -> None:
        """Saves and applies a choice. Choosing the same again keeps a link that works."""
        async with self._turn:
            is_new = replace(choice, remote=self.choice.remote) != self.choice
            self.choice, self.for_this_run.way = choice, None
            # Applied first, so that a full disk cannot keep the door open.
            if is_new or (self.status.state == "failed" and not self._site.address.guest_url):
                await self._reopen()
            self._check_after = 0.0
            await asyncio.to_thread(save_choice, self._config, choice)

    async def download(self) -> None:
        """Starts to fetch cloudflared, which the host has just agreed to."""
        async with self._turn:
            if self.needs_download:
                await self._reopen(may_download=True)

    def remote_url(self) -> str | None:
        """Returns the address at which a phone reaches the remote, if it can."""
        address = self._site.address
        for_guests = address.guest_url if self.choice.remote else None
        return for_guests or (None if address.is_private else address.main_url)

    async def check(self) -> Status:
        """Looks at whether the link works. Only the page asks, so that an idle upcard sleeps."""
        door, tunnel = self._site.address.guests, self._tunnel
        if tunnel:
            is_ready = await tunnel.is_ready()
            if tunnel is self._tunnel:
                self.status = _tunnel_status(is_ready)
        elif door and self.choice.way == "network":
            self.status = _network_status(door)
        elif door and self.choice.way == "own" and time.monotonic() >= self._check_after:
            self._check_after = time.monotonic() + CHECK_SECONDS
            status = await _own_status(door)
            if door is self._site.address.guests:
                self.status = status
        return self.status

    async def _reopen(self, *, may_download: bool = False) -> None:
        await self._opened.aclose()
        self.status, self.needs_download = Status(), False
        if (way := self.choice.way) == "off" or self._is_closed:
            return
        door = GuestDoor(way)
        try:
            listener = listening_for_guests(
                self._site, self._config, door, lambda: self.choice.remote
            )
            self.application = await self._opened.enter_async_context(listener)
        except OSError as error:
            reason = error.strerror or str(error)
            self._fail(say("web.sharing.noPort", reason=reason), say("web.sharing.noPort.cure"))
            return
        self._site.address.guests = door
        self._opened.callback(self._forget_door)
        if way == "internet":
            await self._start_tunnel(door, may_download)
            return
        self._publish(door, self.choice.own_url if way == "own" else None)
        checking = Status("connecting", say("web.sharing.checking"))
        self.status = checking if way == "own" else _network_status(door)

    def _forget_door(self) -> None:
        self._site.address.guests = self.application = None
        self._site.runtime.services.public_url = self._site.address.shared_url

    def _publish(self, door: GuestDoor, url: str | None) -> None:
        """Makes invitations, and the links that commands give, lead to this address."""
        door.public_url = url
        self._site.runtime.services.public_url = self._site.address.shared_url
        if door.url:
            print(f"Invite friends: {self._site.room_link(door.url)}", flush=True)

    def _fail(self, text: Value, advice: Value) -> None:
        if self.status.detail != text:
            logger.warning("%s", Problem(text, advice))
        self.status = Status("failed", text, advice)

    async def _start_tunnel(self, door: GuestDoor, may_download: bool) -> None:
        try:
            program = cloudflared.find(self._config)
        except Problem as problem:
            self._fail(problem.text, problem.advice)
            return
        if not (program or may_download):
            self.needs_download = True
            self._fail(say("web.sharing.missing"), say("web.sharing.missing.cure"))
            return
        doing = "web.sharing.starting" if program else "web.sharing.downloading"
        self.status = Status("connecting", say(doing))
        task = asyncio.create_task(self._keep_tunnel(door, program))
        self._opened.push_async_callback(_cancel, task)

    async def _keep_tunnel(self, door: GuestDoor, program: str | None) -> None:
        """Runs cloudflared, and again whenever it ends, with longer pauses if it keeps ending."""
        if program is None:
            try:
                program = await cloudflared.download(self._config)
            except Problem as problem:
                self.needs_download = True
                self._fail(problem.text, problem.advice)
                return
            self.status = Status("connecting", say("web.sharing.starting"))
        pause = FIRST_PAUSE_SECONDS
        while True:
            started = time.monotonic()
            reason = await self._run_tunnel(door, program)
            self._fail(say("web.sharing.stopped", reason=reason), say("web.sharing.stopped.cure"))
            if time.monotonic() - started > LONGEST_PAUSE_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _run_tunnel(self, door: GuestDoor, program: str) -> str:
        """Runs cloudflared until it ends, and returns its last words."""
        try:
            async with open_tunnel(program, door.port) as tunnel:
                if url := await self._await_url(tunnel):
                    self._tunnel, self.status = tunnel, _tunnel_status(is_ready=True)
                    self._publish(door, url)
                    await asyncio.wait([tunnel.ended])
                return tunnel.last_line
        except OSError as error:
            return str(error)
        finally:
            self._tunnel = None
            self._publish(door, None)

    async def _await_url(self, tunnel: Tunnel) -> str | None:
        """Returns the tunnel's address once it has connected, or None if it ends first."""
        late_at = time.monotonic() + PATIENCE_SECONDS
        while not tunnel.ended.done():
            if await tunnel.is_ready() and (url := await tunnel.url()):
                return url
            if is_late := time.monotonic() > late_at:
                self._fail(say("web.sharing.cutOff"), say("web.sharing.cutOff.cure"))
            await asyncio.wait([tunnel.ended], timeout=2 if is_late else 0.2)
        return None


DOORKEEPER = web.AppKey("doorkeeper", Doorkeeper)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


def _tunnel_status(is_ready: bool) -> Status:
    if is_ready:
        return Status("connected", say("web.sharing.ready"), say("web.sharing.ready.advice"))
    return Status("failed", say("web.sharing.cutOff"), say("web.sharing.cutOff.cure"))


def _network_status(door: GuestDoor) -> Status:
    if door.url:
        return Status("connected", say("web.sharing.listening"), say("web.sharing.firewall"))
    return Status("failed", say("web.sharing.noNetwork"), say("web.sharing.noNetwork.cure"))


async def _own_status(door: GuestDoor) -> Status:
    """Visits the host's own address, to see whether it leads to the guests' listener."""
    cure = say("web.sharing.proxy.cure", target=f"127.0.0.1:{door.port}")
    timeout = aiohttp.ClientTimeout(total=5)
    try:
        async with aiohttp.request(
            "GET", f"{door.url}/", timeout=timeout, allow_redirects=False
        ) as answer:
            if answer.headers.get(DOOR_HEADER) == door.id:
                return Status("connected", say("web.sharing.reached"))
            return Status("failed", say("web.sharing.elsewhere"), cure)
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        return Status("failed", *certificate_problem(error) or (say("web.sharing.silent"), cure))
