"""Lets a visitor into a room: with an invitation where one is needed, and then a name."""

import secrets

from aiohttp import web

from upcard.engine import Refusal
from upcard.features.rooms import passphrases, rooms
from upcard.features.rooms.rooms import Member
from upcard.pages.rendering import files_of, form_in, notice, page, redirect, script_data
from upcard.surfaces.web.home_screen import has_lasting_address
from upcard.surfaces.web.keys import PLAYER_COOKIE, matches
from upcard.surfaces.web.page_language import LANGUAGE_COOKIE
from upcard.surfaces.web.talk import MAX_TALK
from upcard.surfaces.web.visitor import Visitor, in_every_room, invite_cookie, path_of
from upcard.text.cleaning import MAX_NAME, clean
from upcard.text.own_language import language_for
from upcard.text.phrases import Phrase, say

routes = web.RouteTableDef()


def _turned_away(visitor: Visitor, request: web.Request) -> web.Response:
    key = "web.refused.oldInvite" if "invite" in request.query else "web.refused.invite"
    if not visitor.site.address.is_shared and not visitor.room.slug:
        key = "web.refused.forwarded"  # its host has not been shown any invitation to send
    return notice(visitor.voice, key, 403)


def _room_files(visitor: Visitor) -> list[str]:
    """Returns what the room's page needs, which the entrance loads while a name is typed."""
    data = script_data(visitor.site.runtime.services, visitor.voice)
    return files_of("room", data=data | {"words": {}}, room_files=[])


def _door(
    visitor: Visitor,
    name: str = "",
    problem: Phrase | None = None,
    *,
    asks_passphrase: bool = False,
) -> web.Response:
    return page(
        "entrance",
        visitor.voice,
        status=422 if problem else 200,
        title=visitor.room.title,
        action=path_of(visitor.room.slug),
        can_link=not visitor.room.slug,
        name=name,
        problem=problem,
        asks_passphrase=asks_passphrase,
        replaces=asks_passphrase and bool(visitor.browser),
        longest=MAX_NAME,
        room_files=_room_files(visitor),
    )


@in_every_room(routes, "get")
async def front_door(request: web.Request) -> web.Response:
    visitor = await Visitor.of(request)
    site, room, path = visitor.site, visitor.room, path_of(visitor.room.slug)
    if matches(request.query.get("invite", ""), room.invite):
        return site.set_cookie(request, redirect(path), invite_cookie(room), room.invite, path)
    if (chosen := request.query.get("language")) is not None:  # empty for the browser's own
        return site.set_cookie(request, redirect(path), LANGUAGE_COOKIE, language_for(chosen) or "")
    if (person := visitor.member) and visitor.browser:
        data = script_data(site.runtime.services, visitor.voice) | {
            "account": person.account,
            "me": person.player,
            "moderator": visitor.moderates,
            "base": path.rstrip("/"),
            "title": room.title,
            "longestName": MAX_NAME,
            "ownLanguage": visitor.language,
            "hasPassphrase": await passphrases.has_one(site.runtime, person.account),
        }
        response = page(
            "room",
            visitor.voice,
            person=person,
            data=data,
            longest_talk=MAX_TALK,
            room_files=_room_files(visitor),
            manifest=has_lasting_address(request) and f"{data['base']}/manifest",
        )
        response.enable_compression()
        cookie = site.keys.player_cookie(visitor.browser)
        return site.set_cookie(request, response, PLAYER_COOKIE, cookie)
    if not visitor.may_enter:
        return _turned_away(visitor, request)
    return _door(visitor)


@in_every_room(routes, "post")
async def pick_name(request: web.Request) -> web.Response:
    visitor = await Visitor.of(request)
    site, inside = visitor.site, redirect(path_of(visitor.room.slug))
    if visitor.member:
        return inside
    if not visitor.may_enter:
        return _turned_away(visitor, request)
    if not site.rates.names.allows(site.address.client(request)):
        return notice(visitor.voice, "web.tooFast", 429)

    form = await form_in(request)
    name = form.get("name", "")
    if kept := await passphrases.kept_under(site.runtime, visitor.room, name):
        return await _come_back(request, visitor, form, kept)
    # Someone who was forgotten keeps their id, so that starting over mints no chips.
    browser = visitor.browser or secrets.token_hex(8)
    try:
        await rooms.take_name(site.runtime, visitor.room, browser, name)
    except Refusal as refusal:
        return _door(visitor, clean(name), refusal.phrase)
    return site.set_cookie(request, inside, PLAYER_COOKIE, site.keys.player_cookie(browser))


async def _come_back(
    request: web.Request, visitor: Visitor, form: dict[str, str], kept: dict[Member, str]
) -> web.Response:
    """Asks for the passphrase of a name that has one, and makes this browser its player."""
    site, name, typed = visitor.site, clean(form["name"]), form.get("passphrase")
    if not typed:
        return _door(visitor, name, say("web.passphrase.ask", name=name), asks_passphrase=True)
    player, rates = min(member.player for member in kept), site.rates
    try:
        may_guess = rates.guesses.allows(f"{site.address.client(request)} {player}")
        if not (may_guess and rates.guessed.allows(player)):
            raise Refusal("web.passphrase.wait")
        browser = await passphrases.browser_for(kept, typed)
    except Refusal as refusal:
        return _door(visitor, name, refusal.phrase, asks_passphrase=True)
    inside = redirect(path_of(visitor.room.slug))
    return site.set_cookie(request, inside, PLAYER_COOKIE, site.keys.player_cookie(browser))
