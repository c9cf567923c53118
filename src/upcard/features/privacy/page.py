"""Deleting a player, or a whole community, on request."""

from aiohttp import web

from upcard.engine import Refusal
from upcard.engine.platforms import platform_of
from upcard.features.privacy import host_deletion
from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.pages.reports import MemberReport
from upcard.text.cleaning import clean, clean_name, name_key
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("delete", "data", 30, of_community=False)]

MOST_FOUND = 20


@routes.get("/admin/delete")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    search = clean_name(request.query.get("search", ""))
    return context.page(
        "delete", search=search, found=await _find(context, search) if search else []
    )


async def _find(context: DashboardContext, search: str) -> list[MemberReport]:
    """By id first: someone who has used `forgetme` has no name left to search for."""
    runtime, community = context.runtime, context.community
    accounts = {f"{platform_of(place.id).name}:{search}" for place in community.places}
    by_id = [await reports.member(runtime, community.id, account) for account in sorted(accounts)]
    by_name = await reports.balances(runtime, community.id, search, 0, MOST_FOUND)
    return [*{each.player: each for each in (*by_id, *by_name) if each}.values()]


@routes.post("/admin/delete/player")
async def delete_player(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    runtime, community = context.runtime, context.community.id
    if member := await reports.member(runtime, community, clean(form.get("player", ""))):
        try:
            await host_deletion.delete_player(runtime, community, member.player)
        except Refusal as refusal:
            raise Refused(refusal.phrase) from None
    return context.done(say("web.delete.player.done"), reload=True)


@routes.post("/admin/delete/community")
async def delete_community(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    word = context.voice.say(say("web.delete.word"))
    if name_key(form.get("typed", "").strip()) != name_key(word):
        raise Refused(say("web.delete.mistyped", typed=word), "typed")
    try:
        await host_deletion.delete_community(context.runtime, context.community.id)
    except Refusal as refusal:
        raise Refused(refusal.phrase) from None
    return context.done(say("web.delete.community.done"), go="/admin")
