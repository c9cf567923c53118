"""Shows the Schedule page, where the host adds posts and sets the time zone."""

from datetime import datetime
from typing import NamedTuple

from aiohttp import web
from msgspec.structs import replace

from upcard.engine.local_time import ZoneSettings
from upcard.features.moderation import channel_uses
from upcard.features.schedules import schedule
from upcard.features.schedules.when import When
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.platform_lookups import check_channels
from upcard.pages.rendering import form_in
from upcard.runtime.messages import HOST, Request
from upcard.store.schema import moment
from upcard.store.timers import timers_of
from upcard.text.cleaning import clean
from upcard.text.phrases import listing, say

routes = web.RouteTableDef()
MENU = [MenuEntry("schedule", "games", 30)]

# As `schedule` reads them, each with the end of its word's key.
_DAYS = {span: span for span in ("daily", "weekdays", "weekends")} | {
    typed: str(day) for day, typed in enumerate(("mon", "tue", "wed", "thu", "fri", "sat", "sun"))
}


class Scheduled(NamedTuple):
    channel: str
    post: str
    when: When
    due: datetime


@routes.get("/admin/schedule")
async def show_schedule(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    community, chosen = context.community, context.community.settings.of(ZoneSettings)
    timers = await context.runtime.read(lambda t: timers_of(t, community.id, schedule.TIMER))
    room = context.voice.say(say("web.room"))
    return context.page(
        "schedule",
        scheduled=[
            Scheduled(t.channel, schedule.post_of(t), When.from_json(t.data), moment(t.due_at))
            for t in timers
        ],
        channels={
            each.id: each.title or (room if each.id == "local:room" else each.id)
            for each in community.channels
        },
        posts=schedule.posts(context.runtime.services),
        days=_DAYS,
        timezone=chosen.timezone,
        local_time=f"{context.runtime.services.clock().astimezone(chosen.zone):%H:%M}",
    )


@routes.post("/admin/schedule")
async def save_schedule(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    when = "off" if "off" in form else f"{form.get('days', '')} {form.get('time', '')}"
    args = clean(f"{form.get('post', '')} {when}")
    place = replace(context.place, channel=form.get("channel", ""))
    if place.channel not in (each.id for each in context.community.channels):
        raise web.HTTPNotFound
    uses = () if "off" in form else channel_uses.scheduled_in(context.community, place.channel)
    doubts = await check_channels(context, uses, "channel")
    asked = Request(context.attempt, place, HOST, command="schedule", args=args)
    if (update := await context.runtime.submit(asked)).refused:
        raise Refused.by_runtime(update, "time")
    return context.done(listing([say("web.saved"), *doubts], " "), reload=True)


@routes.post("/admin/schedule/zone")
async def save_zone(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    update = await context.runtime.configure(context.place, {"timezone": form.get("timezone", "")})
    if update.refused:
        raise Refused.by_runtime(update, "timezone")
    return context.done(say("web.saved"), reload=True)
