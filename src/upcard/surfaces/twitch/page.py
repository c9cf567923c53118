"""Connects Twitch: the Client ID, the code to confirm, and the channels."""

import asyncio

from aiohttp import web

from upcard.config import Config
from upcard.errors import UserError
from upcard.pages.context import DashboardContext, Refused, marking
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.status import Problem
from upcard.surfaces.supervisor import SUPERVISOR, Supervisor
from upcard.surfaces.twitch import login
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("twitch", "connections", 20, of_community=False)]


class PendingSignIn:
    """The sign-in that waits for its code to be confirmed. It goes on if the page is closed."""

    def __init__(self) -> None:
        self.code: login.DeviceCode | None = None
        self.client_id = ""  # kept for another try
        self.problem: Problem | None = None  # why the last one failed
        self._task: asyncio.Task[None] | None = None

    def start(self, config: Config, supervisor: Supervisor, code: login.DeviceCode) -> None:
        self.cancel()
        self.code, self.client_id = code, code.client_id
        self._task = asyncio.create_task(self._finish(config, supervisor, code))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self.code = self.problem = None

    async def _finish(self, config: Config, supervisor: Supervisor, code: login.DeviceCode) -> None:
        try:
            sign_in = await login.await_sign_in(config, code)
            async with supervisor.paused("twitch"):
                await login.replace_sign_in(config, sign_in)
        except UserError as error:
            self.problem = Problem.of(error)
        self.code = None


PENDING = web.AppKey("pending sign-in", PendingSignIn)


def attach(app: web.Application) -> None:
    async def cancel(_: web.Application) -> None:
        app[PENDING].cancel()

    app[PENDING] = PendingSignIn()
    app.on_shutdown.append(cancel)


@routes.get("/admin/twitch")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.page(
        "twitch",
        steps=login.STEPS,
        setup=login.current_setup(context.config),
        pending=request.app[PENDING],
        client_id_is_variable=context.config.twitch_client_id is not None,
        channels_are_variable=bool(context.config.twitch_channels),
    )


@routes.get("/admin/twitch/code")
async def show_code(request: web.Request) -> web.Response:
    return (await DashboardContext.open(request)).part("twitch-code", pending=request.app[PENDING])


@routes.post("/admin/twitch")
async def sign_in(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    config, channels = context.config, None
    if "channels" in form and not config.twitch_channels:
        with marking("channels"):
            channels = await login.check_channels(config, form["channels"])
    with marking("client_id"):
        code = await login.request_code(
            config, config.twitch_client_id or form.get("client_id", "")
        )
    if channels is not None:
        login.save_channels(config, channels)
    request.app[PENDING].start(config, context.request.app[SUPERVISOR], code)
    return context.done("", reload=True)


@routes.post("/admin/twitch/cancel")
async def cancel_sign_in(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    request.app[PENDING].cancel()
    return context.done("", reload=True)


@routes.post("/admin/twitch/channels")
async def choose_channels(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    if context.config.twitch_channels:
        raise Refused(say("web.overridden", variable="UPCARD_TWITCH_CHANNELS"))
    with marking("channels"):
        logins = await login.check_channels(context.config, form.get("channels", ""))
    async with context.request.app[SUPERVISOR].paused("twitch"):
        login.save_channels(context.config, logins)
    return context.done(say("web.twitch.channels.saved"), reload=True)


@routes.post("/admin/twitch/disconnect")
async def disconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    request.app[PENDING].cancel()
    async with context.request.app[SUPERVISOR].paused("twitch"):
        await login.replace_sign_in(context.config, None)
    return context.done(say("web.twitch.disconnected"), reload=True)
