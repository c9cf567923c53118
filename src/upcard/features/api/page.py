"""Shows the page on which the host makes and revokes keys."""

from aiohttp import web

from upcard.features.api import keys
from upcard.features.api.operation import BASE
from upcard.features.api.routes import add_api
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.store.schema import moment, stamp
from upcard.text.cleaning import clean
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("api", "connections", 95)]
attach = add_api


@routes.get("/admin/api")
async def show_keys(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    found = await context.runtime.read(lambda t: keys.of_community(t, context.community.id))
    base = context.config.public_url or f"http://{request.host}"
    return context.page("api", keys=[(each, moment(each.at)) for each in found], base=base + BASE)


@routes.post("/admin/api/keys")
async def make_key(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    name, place = clean(form.get("name", "")), form.get("place") or context.community.id
    if place not in (each.id for each in context.community.places):
        raise web.HTTPNotFound
    if not name:
        raise Refused(say("web.api.needsName"), "name")
    now = stamp(context.runtime.services.clock())
    secret = await context.runtime.act(lambda t: keys.make(t, place, name, now))
    return context.done(say("web.api.made"), key=secret)


@routes.post("/admin/api/revoke")
async def revoke_key(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    digest, now = clean(form.get("digest", "")), stamp(context.runtime.services.clock())
    await context.runtime.act(lambda t: keys.revoke(t, context.community.id, digest, now))
    context.runtime.activity.note()  # its sockets close at once
    return context.done(say("web.api.revoked"), reload=True)
