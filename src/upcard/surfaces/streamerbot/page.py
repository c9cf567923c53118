"""Connects Streamer.bot on the dashboard, and offers to join the streamer's places."""

from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from upcard.engine.platforms import platform_of
from upcard.errors import UserError
from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.pages.reports import CommunityReport
from upcard.status import Problem
from upcard.surfaces.streamerbot import checkup, login
from upcard.surfaces.streamerbot.accounts import PLATFORMS
from upcard.surfaces.streamerbot.connection import WrongPassword
from upcard.surfaces.supervisor import SUPERVISOR
from upcard.text.phrases import listing, say

routes = web.RouteTableDef()
MENU = [MenuEntry(login.NAME, "connections", 35, of_community=False)]
MOST_OFFERS = 4


class Offer(NamedTuple):
    """Two communities that could be one. The first keeps its settings."""

    home: CommunityReport
    other: CommunityReport


def _is_only_relayed(community: CommunityReport) -> bool:
    return all(platform_of(place.id) in PLATFORMS for place in community.places)


async def _offers(context: DashboardContext) -> list[Offer]:
    """Pairs each YouTube or Kick community with the streams that were here before it."""
    streams = [
        report
        for each in context.at_hand
        if any(platform_of(place.id).has_streams for place in each.places)
        and (report := await reports.community(context.runtime, each.id))
        and report.channels
    ]
    new = sorted(filter(_is_only_relayed, streams), key=lambda each: -len(each.places))
    homes = [each for each in streams if not _is_only_relayed(each)] or new[:1]
    return [Offer(home, other) for home in homes for other in new if other is not home][
        :MOST_OFFERS
    ]


@routes.get("/admin/streamerbot")
async def show_page(request: web.Request) -> web.Response:
    context, saved = await DashboardContext.open(request), None
    with suppress(UserError):  # the connection's state tells of a damaged file
        saved = login.current_login(context.config)
    return context.page(
        login.NAME,
        steps=login.STEPS,
        is_set_up=saved is not None,
        url=saved.url if saved else login.USUAL_URL,
        url_is_variable=bool(context.config.streamerbot_url),
        password_is_variable=bool(context.config.streamerbot_password),
    )


@routes.get("/admin/streamerbot/offers")
async def show_offers(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.part("streamerbot-offers", offers=await _offers(context))


@routes.post("/admin/streamerbot")
async def connect(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    try:
        typed = login.typed_login(context.config, form.get("url", ""), form.get("password", ""))
        await checkup.try_login(typed)
    except Problem as problem:
        field = "password" if isinstance(problem, WrongPassword) else "url"
        raise Refused(listing([problem.text, problem.advice], " "), field) from None
    async with request.app[SUPERVISOR].paused(login.NAME):
        login.save_login(context.config, typed)
    return context.done(say("web.streamerbot.connected"), reload=True)


@routes.post("/admin/streamerbot/disconnect")
async def forget(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    if context.config.streamerbot_url or context.config.streamerbot_password:
        name = "URL" if context.config.streamerbot_url else "PASSWORD"
        raise Refused(say("web.overridden", variable=f"UPCARD_STREAMERBOT_{name}"))
    async with request.app[SUPERVISOR].paused(login.NAME):
        context.config.forget_credentials(login.NAME)
    return context.done(say("web.streamerbot.forgotten"), reload=True)
