"""Shows and saves a community's settings. The page uses their labels; chat uses their names."""

from functools import partial
from typing import Any, cast

from aiohttp import web

from upcard.engine.platforms import bare_id, platform_of
from upcard.engine.settings import MAKE_CHIPS, Schema, Setting, Settings
from upcard.features.moderation import channel_uses
from upcard.pages import reports
from upcard.pages.choice_names import choice_name
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.platform_lookups import check_channels
from upcard.pages.rendering import form_in
from upcard.pages.reports import CommunityReport
from upcard.runtime.messages import Update
from upcard.text.cleaning import clean
from upcard.text.phrases import Phrase, Value, lines, listing, say
from upcard.text.voice import Voice

routes = web.RouteTableDef()
MENU = [MenuEntry("settings", "games", 10)]


@routes.get("/admin/settings")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    platforms = {platform_of(place.id) for place in context.community.places}
    offered = [
        s for s in context.runtime.services.schema.settings if any(map(s.applies_on, platforms))
    ]
    advanced = [each for each in offered if not each.is_basic]
    settings = context.community.settings
    return context.page(
        "settings",
        basic=sorted((each for each in offered if each.is_basic), key=_position),
        groups={each.group: [s for s in advanced if s.group == each.group] for each in advanced},
        unmet=partial(_unmet, context.runtime.services.schema, settings),
        fields=partial(_fields, context.community),
        held_by_bank=MAKE_CHIPS if settings.no_new_chips else (),
        channels=_named_channels(context.community),
        choice_name=partial(choice_name, context.voice),
    )


@routes.get("/admin/outlook")
async def summarise(request: web.Request) -> web.Response:
    """Returns the games' remarks on the settings. The page asks later, as it can take seconds."""
    context = await DashboardContext.open(request)
    runtime, settings = context.runtime, context.community.settings
    remarks = [
        context.voice.say((await runtime.compute(game.settings_summary(settings))).phrase)
        for game in runtime.services.games.values()
        if game.settings_summary
    ]
    return web.json_response({"text": " ".join(remarks)})


@routes.post("/admin/settings")
async def save(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    schema = context.runtime.services.schema
    uses = channel_uses.asked_for(schema, context.community, form)
    doubts = await check_channels(context, uses)
    update = await context.runtime.configure(context.place, form)
    if update.refused:
        raise _refusal(context.voice, schema, update, form)

    saved = await reports.community(context.runtime, context.community.id)
    assert saved
    changed = {name: schema.find(name) for name in form}
    values = {name: _value(saved, each, name) for name, each in changed.items()}
    said = [
        say("web.settings.now", label=each.label, value=_shown(saved, each, values[name]))
        for name, each in changed.items()
    ]
    said += [reply.phrase for reply in update.replies if reply.phrase.key != "settingSaved"]
    said += doubts
    return context.done(
        lines(said) if said else say("web.saved"),
        update.voice,
        values={
            (name if "@" in name else each.name): values[name] for name, each in changed.items()
        },
        reload=saved.voice.language != context.voice.language,
    )


def _fields(community: CommunityReport, setting: Setting) -> list[tuple[str, Any, str]]:
    """Returns the name, value and place of each field that a setting has on the page."""
    if not setting.is_of_place or len(community.places) == 1:
        return [(setting.name, community.settings.values[setting.name], "")]
    return [
        (key := setting.key_in(place.id), _value(community, setting, key), place.title or place.id)
        for place in community.places
        if setting.applies_on(platform_of(place.id))
    ]


def _value(community: CommunityReport, setting: Setting, field: str) -> Any:
    return community.of_places.get(field.partition("@")[2], community.settings).values[setting.name]


def _position(setting: Setting) -> tuple[bool, bool]:
    """Puts the games' switches first, and what depends on a switch after it."""
    return setting.name != setting.group, bool(setting.needs)


def _unmet(schema: Schema, settings: Settings, setting: Setting) -> Phrase | None:
    """Returns the reason why a setting has no effect just now, or None if it has one."""
    if setting.name in MAKE_CHIPS and settings.no_new_chips:
        return settings.no_new_chips
    off = [schema.find(name).label for name in setting.needs if settings.values.get(name) is False]
    return say("web.settings.needs", label=off[0]) if off else None


def _named_channels(community: CommunityReport) -> dict[str, str]:
    """Returns the channels' names, by the ids that settings hold."""
    known = [each for each in community.channels if platform_of(each.id).has_channels]
    several = len({each.place for each in known}) > 1
    return {
        bare_id(each.id): f"#{each.title or bare_id(each.id)}" + f" ({each.place_title})" * several
        for each in sorted(known, key=lambda each: (each.place, each.title or ""))
    }


def _shown(community: CommunityReport, setting: Setting, value: Any) -> Value:
    voice, settings = community.voice, community.settings
    if value and setting.name in (*settings.channel_lists, "logChannel"):
        names, listed = _named_channels(community), value if setting.kind == "list" else [value]
        return listing(names.get(each, f"#{each}") for each in listed)
    return shown_value(voice, setting, value)


def shown_value(voice: Voice, setting: Setting, value: Any) -> Value:
    """Returns a setting's value in the dashboard's words."""
    if setting.kind == "switch":
        return say("web.settings.on") if value else say("web.settings.off")
    if setting.kind == "choice":
        return choice_name(voice, setting, value)
    if value in ("", []):
        return say("web.settings.none")
    return listing(value) if setting.kind == "list" else cast(Value, value)


def _refusal(voice: Voice, schema: Schema, update: Update, form: dict[str, str]) -> Refused:
    problem = update.replies[0].phrase.values.get("problem")
    if not isinstance(problem, Phrase):
        return Refused.by_runtime(update)
    if problem.key == "problem.cannotDisable":
        return Refused(problem, "disabledCommands")
    if problem.key == "problem.value":
        setting = schema.find(str(problem.values["name"]))
        field = next((name for name in form if name.startswith(f"{setting.name}@")), setting.name)
        return Refused(_cause(setting, clean(form.get(field, ""))), field)
    # A conflict between settings quotes their labels.
    text = voice.say(problem)
    return Refused(text, *(s.name for s in schema.settings if f"“{voice.say(s.label)}”" in text))


def _cause(setting: Setting, typed: str) -> Phrase:
    if not typed and setting.kind != "list":
        return say("web.settings.empty", label=setting.label, allowed=setting.allowed)
    if setting.kind == "text" and " " in typed and len(typed) <= setting.maximum:
        return say("web.settings.spaces", label=setting.label)
    return say("web.settings.takes", label=setting.label, allowed=setting.allowed)
