"""Finds any page, setting or reply of the dashboard, and leads straight to it."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlencode

from aiohttp import web

from upcard.engine.platforms import platform_of
from upcard.engine.settings import Setting
from upcard.features.basics import messages_page
from upcard.pages.context import DashboardContext
from upcard.pages.matching import closeness
from upcard.pages.rendering import redirect
from upcard.text.cleaning import clean
from upcard.text.phrases import say
from upcard.text.voice import locale

routes = web.RouteTableDef()

SUGGESTED, LISTED, LONGEST_QUERY = 8, 40, 100


class Match(NamedTuple):
    closeness: int
    kind: str  # page, setting or reply
    title: str
    detail: str
    address: str


@routes.get("/admin/search")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    query, found = _search(context)
    if len(found) == 1:
        return redirect(found[0].address)
    return context.page("search", query=query, found=found[:LISTED], more=len(found) > LISTED)


@routes.get("/admin/search/suggestions")
async def suggest(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.part("search-matches", found=_search(context)[1][:SUGGESTED])


def _search(context: DashboardContext) -> tuple[str, list[Match]]:
    """Returns the request's query and its matches, the closest first."""
    query = clean(context.request.query.get("find", ""))[:LONGEST_QUERY]
    found = [*_pages(context, query), *_settings(context, query), *_replies(context, query)]
    # Replies are many and use every word, so only an exact one comes before a page or a setting.
    return query, sorted(found, key=lambda m: (m.kind == "reply" and m.closeness > 0, m.closeness))


def _address(path: str, community: str, **query: str) -> str:
    return f"{path}?{urlencode({'community': community, **query})}"


def _pages(context: DashboardContext, query: str) -> Iterator[Match]:
    words = locale(context.voice.language).texts
    for entry in context.dashboard.menu.pages.values():
        title, section = words[f"web.{entry.name}"], words[f"web.section.{entry.section}"]
        about = words.get(f"web.about.{entry.name}", "")
        if (close := closeness(query, title, f"{entry.name} {section}", about)) is not None:
            path = title if title == section else f"{section} › {title}"
            yield Match(close, "page", path, about, _address(entry.address, context.community.id))


def _settings(context: DashboardContext, query: str) -> Iterator[Match]:
    for setting in context.runtime.services.schema.settings:
        label, help = context.voice.say(setting.label), context.voice.say(setting.help)
        if (close := closeness(query, label, setting.name, help)) is not None:
            yield _leading_to(context, setting, Match(close, "setting", label, help, ""))


def _leading_to(context: DashboardContext, setting: Setting, match: Match) -> Match:
    """Leads to the setting. One for another platform leads to a community there, or its set-up."""
    for community in context.at_hand:
        if any(setting.applies_on(platform_of(each.id)) for each in community.places):
            address = f"{_address('/admin/settings', community.id)}#{setting.name}"
            return match._replace(address=address)
    only = say("web.finder.only", platform=say(f"web.platform.{setting.platform}"))
    page = setting.platform if setting.platform in context.dashboard.statuses else "connections"
    address = _address(f"/admin/{page}", context.community.id)
    return match._replace(detail=context.voice.say(only), address=address)


def _replies(context: DashboardContext, query: str) -> Iterator[Match]:
    for close, message in messages_page.matching(context.voice, query):
        address = _address("/admin/messages", context.community.id, message=message.key)
        example = messages_page.example(context.voice, message)
        yield Match(close, "reply", message.label, example, address)
