"""Scheduled posts, the chart of chips made and lost, and the offer to switch new payouts on."""

from aiohttp import web
from msgspec.structs import replace

from upcard.features.economy import causes as returning_reports
from upcard.features.moderation import channel_uses
from upcard.features.rewards.settings import PAYOUTS, ReturningSettings
from upcard.features.schedules import schedule
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.runtime.messages import HOST, Request
from upcard.surfaces.web.dashboard.channel_check import check_channels
from upcard.text.cleaning import clean
from upcard.text.phrases import Number, listing, say
from upcard.text.voice import locale

routes = web.RouteTableDef()
MENU = [MenuEntry("schedule", "community", 44), MenuEntry("economy", "community", 46)]

PERIODS = (1, 7, 30)  # days
_DECLINED = "payoutsDeclined/"
# As `schedule` reads them, each with the end of its word's key.
_DAYS = {span: span for span in ("daily", "weekdays", "weekends")} | {
    typed: str(day) for day, typed in enumerate(("mon", "tue", "wed", "thu", "fri", "sat", "sun"))
}


@routes.get("/admin/schedule")
async def show_schedule(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    community, chosen = context.community, context.community.settings.of(ReturningSettings)
    room = context.voice.say(say("web.room"))
    return context.page(
        "schedule",
        scheduled=await returning_reports.scheduled(context.runtime, community.id),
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
    doubts = await check_channels(context.config, uses, "channel")
    asked = Request(context.attempt, place, HOST, command="schedule", args=args)
    if (update := await context.runtime.submit(asked)).refused:
        raise Refused.by_runtime(update, "time")
    return context.done(listing([say("web.saved"), *doubts], " "), reload=True)


@routes.post("/admin/schedule/zone")
async def save_zone(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    return await _configure(context, {"timezone": form.get("timezone", "")}, "web.saved")


async def _configure(context: DashboardContext, changes: dict[str, str], said: str) -> web.Response:
    update = await context.runtime.configure(context.place, changes)
    if update.refused:
        raise Refused.by_runtime(update, *changes)
    return context.done(say(said), reload=True)


@routes.get("/admin/economy")
async def show_economy(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    days = next((each for each in PERIODS if str(each) == request.query.get("days")), PERIODS[-1])
    causes = await returning_reports.chips_by_cause(context.runtime, context.community.id, days)
    words = locale(context.voice.language).texts
    made, lost = sum(each.made for each in causes), sum(each.lost for each in causes)
    return context.page(
        "economy",
        periods=PERIODS,
        days=days,
        causes=[
            (say(key if (key := f"web.cause.{c.name}") in words else f"reason.{c.name}"), c)
            for c in causes
        ],
        made=made,
        lost=lost,
        change=Number(made - lost, signed=True),
        payouts=_payouts_to_offer(context),
    )


def _payouts_to_offer(context: DashboardContext) -> dict[str, int]:
    """Each with its usual amount, where all are off although daily chips are made."""
    settings, usual = context.community.settings, ReturningSettings().model_dump(by_alias=True)
    makes_chips = settings.community.chips and settings.community.daily_chips
    if not makes_chips or any(settings.values[name] for name in PAYOUTS):
        return {}
    return {name: usual[name] for name in PAYOUTS}


@routes.get("/admin/payouts")
async def offer(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    declined = await context.runtime.meta(_DECLINED + context.community.id)
    payouts = {} if declined else _payouts_to_offer(context)
    return context.part("payouts-offer", payouts=payouts, can_decline=True)


@routes.post("/admin/payouts")
async def answer_offer(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    if "decline" in form:
        await context.runtime.set_meta(_DECLINED + context.community.id, "yes")
        return context.done(say("web.payouts.declined"), reload=True)
    return await _configure(
        context, dict.fromkeys(_payouts_to_offer(context), "reset"), "web.payouts.on"
    )
