"""Connects another bot's points, tries the connection, and settles what it left unconfirmed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlencode

from aiohttp import web

from upcard.engine import Refusal
from upcard.engine.platforms import LOCAL
from upcard.features.banks import bank_connection, host_report, setup
from upcard.features.banks.calls.services import SERVICES
from upcard.features.banks.concerns import concerns, token_concern
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.notices import Notice
from upcard.pages.platform_lookups import LOOKUPS
from upcard.pages.rendering import form_in
from upcard.status import Problem
from upcard.text.cleaning import clean, clean_name
from upcard.text.phrases import listing, say

routes = web.RouteTableDef()
MENU = [MenuEntry("bank", "chips", 30)]

_FIELDS = {"address": "address", "down": "address", "currency": "currency", "existing": "existing"}
_FIELDS |= dict.fromkeys(("token", "noToken", "nothing"), "token")
_EXISTING: dict[str, bank_connection.Existing] = {"keep": "keep", "pay": "pay"}


async def notices(context: DashboardContext) -> list[Notice]:
    """Returns what waits for the host at any bank, for the Overview."""
    banks, now = await context.runtime.read(host_report.connected), context.runtime.services.clock()
    return [
        Notice(
            concern.text,
            f"/admin/bank?{urlencode({'community': bank.community})}",
            say("web.bank.open"),
        )
        for bank in banks
        for concern in concerns(context.config, bank, now)
    ]


async def _report(context: DashboardContext) -> host_report.BankReport:
    connecting = "service" in context.request.query
    report = partial(
        host_report.report, context.community.id, search=_search(context), connecting=connecting
    )
    return await context.runtime.look(report)


def _search(context: DashboardContext) -> str:
    return clean_name(context.request.query.get("search", "")).removeprefix("@")


@contextmanager
def _marking_fields() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        cause = refusal.phrase.key.removeprefix("bank.refused.").partition(".")[0]
        raise Refused(refusal.phrase, _FIELDS.get(cause, "")) from None


@routes.get("/admin/bank")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    report = await _report(context)
    # Beside a real place, the terminal is not what a host means.
    places = [id for id in report.places if id != LOCAL.name] or list(report.places)
    offered = {
        name: suited
        for name, service in SERVICES.items()
        if (suited := [id for id in places if setup.suits(service, id)])
    }
    chosen = report.link.service if report.link else request.query.get("service", "")
    disabled = context.community.settings.community.disabled_commands
    now = context.runtime.services.clock()
    return context.page(
        "bank",
        report=report,
        link=report.link,
        search=_search(context),
        token_concern=report.link and token_concern(context.config, report.link, now),
        services=SERVICES,
        offered=offered,
        service=SERVICES[chosen] if report.link or chosen in offered else None,
        words_left=set(bank_connection.OTHER_BOTS_WORDS) <= set(disabled),
    )


@routes.post("/admin/bank")
async def connect(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    report = await _report(context)
    if form.get("service") not in SERVICES or form.get("place") not in report.places:
        raise Refused(say("web.bank.outdated"))
    wish = setup.Wish(
        service=form["service"],
        place=form["place"],
        address=form.get("address", ""),
        token=form.get("token", ""),
        currency=form.get("currency", ""),
        existing=_EXISTING.get(form.get("existing", "")),
        makes_chips="makesChips" in form,
        leave_words="leaveWords" in form,
    )
    with _marking_fields():
        link = await setup.connect(context.runtime, context.config, wish)
    return context.done(say("bank.connected", bank=link.title), reload=True)


@routes.post("/admin/bank/test")
async def test(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    if (link := (await _report(context)).link) is None:
        raise Problem(say("web.bank.outdated"))
    name = clean_name(form.get("name", "")).removeprefix("@")
    try:
        return context.done(await setup.try_reading(context.runtime, context.config, link, name))
    except Refusal as refusal:
        raise Problem(refusal.phrase) from None


@routes.post("/admin/bank/disconnect")
async def disconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    community = (await _report(context)).community
    with _marking_fields():
        said = await setup.disconnect(
            context.runtime, context.config, community, request.app[LOOKUPS].login_of
        )
    return context.done(said, reload=True)


@routes.post("/admin/bank/settle")
async def settle(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    update = await context.command("settle", clean(form.get("choice", "")))
    said = listing(each.event.phrase for each in update.announcements)
    return context.done(said, update.voice, reload=True)


@routes.post("/admin/bank/held")
async def release(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    if form.get("outcome") not in ("pay", "drop") or not (form.get("player") or "everyone" in form):
        raise Refused(say("web.bank.outdated"))
    player, pay = clean(form["player"]) if form.get("player") else None, form["outcome"] == "pay"
    said = await setup.release(context.runtime, context.community.id, player, pay=pay)
    return context.done(said, reload=True)
