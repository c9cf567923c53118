"""A community's places: joining another to it, and taking one out."""

from urllib.parse import urlencode

from aiohttp import web

from upcard.engine import Refusal
from upcard.features.joining import previews
from upcard.features.joining.connect_command import join_as_host
from upcard.features.joining.previews import Preview
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.pages.reports import ChannelRow
from upcard.runtime.messages import Place
from upcard.text.cleaning import clean, clean_name
from upcard.text.phrases import Value, say

routes = web.RouteTableDef()
MENU = [MenuEntry("places", "connections", 60)]

MOST_CHANNELS = 200


@routes.get("/admin/places")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    runtime, community = context.runtime, context.community
    first, second = (clean(request.query.get(name, "")) for name in ("first", "second"))
    preview: Preview | None = None
    problem: Value = ""
    # After joining, the browser's Back button asks for a preview of what is already done.
    if _is_ours(context, first) and second and not _is_ours(context, second):
        try:
            preview = await previews.preview(runtime, first, second)
        except Refusal as refusal:
            problem = refusal.phrase.values["problem"]
    search = clean_name(request.query.get("search", ""))
    others = await previews.others(runtime, community.id, search, MOST_CHANNELS + 1)
    ours, leaving = community.channels, _channel_of(context, request.query.get("place"))
    return context.page(
        "places",
        can_join=bool(ours) and await previews.is_joinable(runtime, ours[0].id),
        others=others[:MOST_CHANNELS],
        has_more=len(others) > MOST_CHANNELS,
        search=search,
        first=first,
        second=second,
        preview=preview,
        problem=problem,
        leaving=leaving,
        parting=leaving and await previews.parting(runtime, leaving.id),
    )


@routes.post("/admin/places/join")
async def join(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    first, second = (clean(form.get(name, "")) for name in ("first", "second"))
    go = _own_page(context)
    if _is_ours(context, first) and _is_ours(context, second):
        return context.done(say("web.places.already"), go=go)
    try:
        await previews.preview(context.runtime, first, second)
    except Refusal as refusal:
        raise Refused(refusal.phrase.values["problem"]) from None
    update = await join_as_host(
        context.runtime, first, second, {"0": 0, "1": 1}.get(form.get("keep", ""))
    )
    if update.refused:
        raise Refused.by_runtime(update)
    joined = update.announcements[0].event.phrase.values
    return context.done(say("web.places.joined", **joined), update.voice, go=go)


@routes.post("/admin/places/leave")
async def take_out(request: web.Request) -> web.Response:
    context, place = await DashboardContext.open(request), (await form_in(request)).get("place")
    if (channel := _channel_of(context, place)) is None:
        return context.done(say("web.places.alreadyOut"), go=_own_page(context))
    update = await context.command("disconnect", "confirm", place=Place(channel.place, channel.id))
    return context.announced(update, go=_own_page(context))


def _channel_of(context: DashboardContext, place: str | None) -> ChannelRow | None:
    """Returns a channel of that place, if it is joined to this community's others."""
    theirs = (each for each in context.community.channels if each.place == place)
    return next(theirs, None) if len(context.community.places) > 1 else None


def _own_page(context: DashboardContext) -> str:
    return f"/admin/places?{urlencode({'community': context.community.id})}"


def _is_ours(context: DashboardContext, channel: str) -> bool:
    return any(each.id == channel for each in context.community.channels)
