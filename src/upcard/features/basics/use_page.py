"""Asks how a place will be used, and applies the preset that the host chooses."""

from typing import NamedTuple

from aiohttp import web

from upcard.engine.platforms import CHATS, platform_of
from upcard.features.basics import presets
from upcard.features.basics.settings_page import shown_value
from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.pages.reports import CommunityReport
from upcard.text.phrases import Phrase, Value, say

routes = web.RouteTableDef()
MENU = [MenuEntry("use", "games", 20)]


class Question(NamedTuple):
    """Holds what `use-question.html` shows."""

    community: CommunityReport
    options: dict[str, list[tuple[Phrase, Value]]]  # each preset's settings, as label and value
    current: str | None


def question_for(context: DashboardContext, community: CommunityReport) -> Question:
    find = context.runtime.services.schema.find
    options = {
        name: [
            (find(setting).label, shown_value(context.voice, find(setting), value))
            for setting, value in preset.items()
        ]
        for name, preset in presets.presets_for(community.settings).items()
    }
    is_decided = presets.is_decided(community.chosen)
    return Question(
        community, options, presets.in_force(community.settings) if is_decided else None
    )


async def chat_places(context: DashboardContext, platform: str = "") -> list[CommunityReport]:
    """Returns the communities at hand in which a chat platform, or this one, has a channel."""
    wanted = [platform] if platform else [each.name for each in CHATS]
    ids = (c.id for c in context.at_hand if any(platform_of(p.id).name in wanted for p in c.places))
    found = [await reports.community(context.runtime, id) for id in ids]
    return [each for each in found if each and each.channels]


def next_question(context: DashboardContext, places: list[CommunityReport]) -> Question | None:
    """Returns the question for the first of these places whose use has not been chosen."""
    waiting = next((each for each in places if not presets.is_decided(each.chosen)), None)
    return question_for(context, waiting) if waiting else None


@routes.get("/admin/use")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.page("use", question=question_for(context, context.community))


@routes.get("/admin/use/{platform}")
async def ask_when_connected(request: web.Request) -> web.Response:
    """Answers the part of a connection's page that asks about a place as soon as it is known."""
    context, platform = await DashboardContext.open(request), request.match_info["platform"]
    status = context.dashboard.statuses.get(platform)
    if status is None:
        raise web.HTTPNotFound
    places = await chat_places(context, platform)
    awaited = platform if status.state == "connected" and not places else None
    return context.part("use-prompt", question=next_question(context, places), awaited=awaited)


@routes.post("/admin/use")
async def apply(request: web.Request) -> web.Response:
    context, name = await DashboardContext.open(request), (await form_in(request)).get("use", "")
    preset = presets.presets_for(context.community.settings).get(name)
    if preset is None:
        raise Refused(say("web.use.unknown"))
    typed = {
        setting: ("on" if value else "off") if isinstance(value, bool) else str(value)
        for setting, value in preset.items()
    }
    update = await context.runtime.configure(context.place, typed)
    if update.refused:
        raise Refused.by_runtime(update)
    return context.done(say("web.use.applied", name=say(f"web.use.{name}")), reload=True)
