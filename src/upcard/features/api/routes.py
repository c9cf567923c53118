"""Lists the API's routes, and adds them to the host's web application."""

from aiohttp import web

from upcard.features.api import commands, events, keys, openapi, players, shapes
from upcard.features.api.operation import BASE, Failure, Operation, problem_response
from upcard.pages.context import DASHBOARD

OPERATIONS = (
    Operation(
        "GET",
        "/players/{name}",
        players.get_player,
        shapes.PlayerPath,
        shapes.Player,
        {404: "Nobody here has that name.", 409: "Several players have that name."},
    ),
    Operation("GET", "/ranking", players.get_ranking, shapes.RankingQuery, shapes.Ranking),
    Operation(
        "POST",
        "/commands",
        commands.run_command,
        shapes.Order,
        shapes.Outcome,
        {404: "The community has no such channel.", 409: "It has several channels, or none."},
    ),
    Operation(
        "GET",
        "/events",
        events.follow_events,
        shapes.EventsQuery,
        shapes.EventPage,
        {
            409: "The events that follow `after` are not kept.",
            429: "The key has too many sockets open.",
        },
        streams=shapes.Event,
    ),
)


async def _describe(request: web.Request) -> web.Response:
    runtime = request.app[DASHBOARD].runtime
    if not await runtime.read(keys.any_exist):
        off = "The API is off. Make a key on the dashboard, or with `upcard api-key`."
        return problem_response(Failure(404, "api_off", off))
    return web.json_response(openapi.document(OPERATIONS, runtime.services.features))


def add_api(app: web.Application) -> None:
    app[events.SOCKETS] = {}
    app.on_shutdown.append(events.close_all)
    app.router.add_get(BASE + openapi.PATH, _describe)
    for each in OPERATIONS:
        # aiohttp's own pattern leaves out braces and slashes, which a name may have.
        app.router.add_route(each.method, BASE + each.path.replace("}", r":[\s\S]*}"), each.serve)
