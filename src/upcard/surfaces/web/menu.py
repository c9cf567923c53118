"""Serves a room's menu as JSON: names, links, rooms, rules and who may stay."""

from collections.abc import Awaitable, Callable
from functools import wraps

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from upcard.engine import Refusal
from upcard.engine.platforms import platform_of
from upcard.features.rooms import device_links, passphrases, rooms
from upcard.pages.choice_names import choice_name
from upcard.pages.rendering import form_in
from upcard.surfaces.web import devices
from upcard.surfaces.web.frames import Json
from upcard.surfaces.web.keys import Keys
from upcard.surfaces.web.page_language import language_names
from upcard.surfaces.web.site import Site
from upcard.surfaces.web.visitor import Visitor, in_every_room, path_of
from upcard.text.cleaning import clean
from upcard.text.phrases import say

routes = web.RouteTableDef()

MEMBERS_LISTED = 50

Form = dict[str, str]
Action = Callable[[Visitor, Form], Awaitable[Json]]


def _route(method: str, name: str, *, moderators: bool = False) -> Callable[[Action], Handler]:
    """Declares an action for players of the room. A Refusal goes back as `problem`."""

    def register(action: Action) -> Handler:
        @wraps(action)
        async def handle(request: web.Request) -> web.Response:
            visitor = await Visitor.of(request)
            person = visitor.require_person()
            try:
                if moderators and not person.moderator:
                    raise Refusal("notAllowed", user=person.name)
                if not visitor.site.rates.commands.allows(person.id):
                    raise Refusal("web.tooFast")
                form = await form_in(request) if method == "post" else dict(request.query)
                return web.json_response(await action(visitor, form))
            except Refusal as refusal:
                status = 403 if refusal.phrase.key == "notAllowed" else 422
                problem = visitor.voice.say(refusal.phrase)
                return web.json_response({"problem": problem}, status=status)

        return in_every_room(routes, method, f"/menu/{name}")(handle)

    return register


def shareable(site: Site, link: str) -> Json:
    """Returns a link, its QR code, and whether only this computer can open it."""
    code = segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True)
    return {"link": link, "code": code, "private": not site.address.is_shared}


def _browser(visitor: Visitor) -> str:
    return rooms.browser_of(visitor.require_person().id)


@_route("get", "rooms")
async def own_rooms(visitor: Visitor, _: Form) -> Json:
    runtime, room = visitor.site.runtime, visitor.room
    joined = await rooms.joined_by(runtime, _browser(visitor))
    return {
        "others": [
            {"path": path_of(slug), "title": title}
            for slug, title in joined.items()
            if slug != room.slug
        ],
        "languages": language_names(),
        "canOpen": await rooms.limit(runtime) > 0,
        "dashboard": visitor.is_admin and f"/admin?community={room.place.community}",
    }


@_route("post", "open")
async def open_room(visitor: Visitor, form: Form) -> Json:
    site, name = visitor.site, visitor.require_person().name
    if not site.rates.rooms.allows(_browser(visitor)):
        raise Refusal("web.tooFast")
    title, language = form.get("title", ""), visitor.voice.language
    room = await rooms.open_room(site.runtime, _browser(visitor), name, title, language)
    return {"path": path_of(room.slug)}


@_route("post", "close", moderators=True)
async def close_room(visitor: Visitor, _: Form) -> Json:
    await rooms.close_room(visitor.site.runtime, visitor.room.slug)
    visitor.site.hub.wake(visitor.room.place.channel)
    return {}


@_route("post", "name")
async def rename(visitor: Visitor, form: Form) -> Json:
    site, room = visitor.site, visitor.room
    if not site.rates.names.allows(_browser(visitor)):
        raise Refusal("web.tooFast")
    await rooms.take_name(site.runtime, room, _browser(visitor), form.get("name", ""))
    site.hub.wake(room.place.channel)
    return {}


@_route("post", "passphrase")
async def take_passphrase(visitor: Visitor, form: Form) -> Json:
    site, member = visitor.site, visitor.require_member()
    if not site.rates.passphrases.allows(_browser(visitor)):
        raise Refusal("web.tooFast")
    await passphrases.take(site.runtime, visitor.room, member, form.get("passphrase", ""))
    return {"outcome": visitor.voice.say(say("web.passphrase.saved", name=member.name))}


@_route("post", "remove-passphrase")
async def remove_passphrase(visitor: Visitor, _: Form) -> Json:
    await passphrases.remove(visitor.site.runtime, visitor.room, visitor.require_member())
    return {"outcome": visitor.voice.say(say("web.passphrase.removed"))}


@_route("post", "device")
async def device_link(visitor: Visitor, _: Form) -> Json:
    site, lasts = visitor.site, device_links.OWN_LINK_LASTS
    token = await device_links.issue(site.runtime, visitor.room, _browser(visitor), lasts)
    minutes = int(lasts.total_seconds() // 60)
    return shareable(site, devices.link_to(site, token)) | {"minutes": minutes}


@_route("get", "invitation")
async def invitation(visitor: Visitor, _: Form) -> Json:
    """Returns the invitation. A guest gets the one that they came by, and never a newer one."""
    site, room = visitor.site, visitor.room
    if not visitor.may_enter:
        raise Refusal("web.invitation.askOwner")
    is_needed = visitor.needs_invitation or visitor.moderates or site.address.is_shared
    secret = f"?invite={room.invite}" if is_needed else ""
    choice = visitor.is_admin and f"/admin/sharing?room={room.slug}"
    link = site.address.shared_url + path_of(room.slug) + secret
    return shareable(site, link) | {"choice": choice}


@_route("post", "invitation", moderators=True)
async def replace_invitation(visitor: Visitor, _: Form) -> Json:
    site = visitor.site
    await rooms.replace_invite(site.runtime, visitor.room)
    site.keys = await Keys.load(site.runtime)
    return {}


@_route("get", "players", moderators=True)
async def players(visitor: Visitor, form: Form) -> Json:
    search = clean(form.get("search", ""))
    found = await rooms.members(visitor.site.runtime, visitor.room, search, MEMBERS_LISTED + 1)
    return {
        "players": [
            {"player": each.account, "name": each.name, "stays": _stays(visitor, each.account)}
            for each in found[:MEMBERS_LISTED]
        ],
        "more": len(found) > MEMBERS_LISTED,
    }


def _stays(visitor: Visitor, account: str) -> bool:
    return rooms.browser_of(account) in (visitor.browser, visitor.room.owner)


@_route("post", "put-out", moderators=True)
async def put_out(visitor: Visitor, form: Form) -> Json:
    site, room, account = visitor.site, visitor.room, clean(form.get("player", ""))
    if _stays(visitor, account):
        raise Refusal("web.players.stays")
    if member := await rooms.put_out(site.runtime, room, account, by=visitor.require_person()):
        site.hub.tell(room.place.channel, site.talk.erase(room.place.channel, member.player))
    site.keys = await Keys.load(site.runtime)
    site.hub.wake(room.place.channel)
    return {}


@_route("get", "rules")
async def rules(visitor: Visitor, _: Form) -> Json:
    room, voice = visitor.room, visitor.voice
    groups: dict[str, list[Json]] = {}
    for setting in visitor.site.runtime.services.schema.on(platform_of(room.place.community)):
        if room.slug and setting.name == "globalRanking":
            continue  # a room of one's own is never ranked with others
        value = room.settings.values[setting.name]
        groups.setdefault(setting.group, []).append(
            {
                "name": setting.name,
                "kind": setting.kind,
                "label": voice.say(setting.label),
                "help": voice.say(setting.help),
                "value": ", ".join(value) if isinstance(value, list) else value,
                "choices": {each: choice_name(voice, setting, each) for each in setting.choices},
            }
        )
    return {
        "groups": [
            {"title": voice.say(say(f"{group}.title")), "settings": settings}
            for group, settings in groups.items()
        ]
    }


@_route("post", "rules", moderators=True)
async def change_rules(visitor: Visitor, form: Form) -> Json:
    site, place = visitor.site, visitor.room.place
    update = await site.runtime.configure(place, form, by=visitor.require_person())
    if update.refused:
        raise Refusal("web.rules.notSaved", reason=update.replies[0].phrase.values["problem"])
    site.hub.wake(place.channel)
    return {}
