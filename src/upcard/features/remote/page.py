"""Shows the dashboard's page on which the host makes a remote's link, and replaces it."""

from collections.abc import Callable

import segno
from aiohttp import web

from upcard.features.remote import pad, sql
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("remote", "stream", 50)]
# Returns the address at which a phone reaches the remote, if it can. The web surface sets it.
PHONE_URL: web.AppKey[Callable[[], str | None]] = web.AppKey("phone_url")


def attach(app: web.Application) -> None:
    app.add_routes(pad.routes)


def _link(context: DashboardContext, token: str) -> str:
    return f"{context.config.public_url or f'http://{context.request.host}'}/remote/{token}"


def _codes_for_phones(context: DashboardContext, tokens: dict[str, str]) -> dict[str, str]:
    """Returns each channel's QR code, or none while only this computer can reach the remote."""
    base = context.request.app[PHONE_URL]()
    if base is None:
        return {}
    codes = {id: segno.make_qr(f"{base}/remote/{token}") for id, token in tokens.items()}
    return {id: qr.svg_data_uri(light="#fff", border=3, omitsize=True) for id, qr in codes.items()}


@routes.get("/admin/remote")
async def show_links(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    ids = [each.id for each in context.community.channels]
    tokens = await context.runtime.read(lambda t: sql.tokens_of(t, ids))
    return context.page(
        "remote",
        links={channel: _link(context, token) for channel, token in tokens.items()},
        codes=_codes_for_phones(context, tokens),
        buttons=pad.buttons_of(context.runtime),
    )


@routes.post("/admin/remote")
async def make_link(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    channel, replace = form.get("channel", ""), "replace" in form
    if channel not in (each.id for each in context.community.channels):
        raise web.HTTPNotFound
    token = await context.runtime.act(lambda t: sql.make_link(t, channel, replace=replace))
    said = say("web.remote.replaced" if replace else "web.remote.made")
    return context.done(said, reload=True, link=_link(context, token))
