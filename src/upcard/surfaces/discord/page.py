"""Connects Discord: the token, the invitation, and each server's permissions."""

from aiohttp import web

from upcard.config import Config
from upcard.errors import UserError
from upcard.pages.context import DashboardContext, Refused, marking
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.status import Problem
from upcard.surfaces.discord.setup import credentials
from upcard.surfaces.discord.setup.checkup import SERVERS_CHECKED, look_up_bot
from upcard.surfaces.discord.setup.login import check_token
from upcard.surfaces.supervisor import SUPERVISOR
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("discord", "connections", 30, of_community=False)]


@routes.get("/admin/discord")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.page(
        "discord",
        steps=credentials.STEPS,
        has_token=_usable_token(context.config) is not None,
        from_variable=context.config.discord_token is not None,
    )


@routes.get("/admin/discord/servers")
async def show_servers(request: web.Request) -> web.Response:
    """Lists the bot's servers. The page asks for this once it is up, as Discord can be slow."""
    context = await DashboardContext.open(request)
    token = _usable_token(context.config)
    try:
        bot, problem = await look_up_bot(context.config, token) if token else None, None
    except UserError as error:
        bot, problem = None, Problem.of(error)
    return context.part("discord-servers", bot=bot, problem=problem, most=SERVERS_CHECKED)


@routes.post("/admin/discord")
async def connect(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    _refuse_if_overridden(context.config)
    with marking("token"):
        token, bot = await check_token(context.config, form.get("token", ""))
    async with context.request.app[SUPERVISOR].paused("discord"):
        credentials.save_token(context.config, token)
    return context.done(say("web.discord.saved", name=bot.name), reload=True)


@routes.post("/admin/discord/disconnect")
async def disconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    _refuse_if_overridden(context.config)
    async with context.request.app[SUPERVISOR].paused("discord"):
        credentials.forget_token(context.config)
    return context.done(say("web.discord.disconnected"), reload=True)


def _usable_token(config: Config) -> str | None:
    try:
        return credentials.find_token(config)
    except UserError:  # the connection's state tells of the damage, and a new token mends it
        return None


def _refuse_if_overridden(config: Config) -> None:
    if config.discord_token:
        raise Refused(say("web.overridden", variable="UPCARD_DISCORD_TOKEN"))
