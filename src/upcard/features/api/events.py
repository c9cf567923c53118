"""Sends events over a WebSocket. Each is read from the database, so a restart loses none."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, cast

import msgspec
from aiohttp import WSCloseCode, web

from upcard.errors import Unavailable
from upcard.features.api import event_log, keys, shapes
from upcard.features.api.operation import NO_KEY, Caller, Failure
from upcard.runtime.batch import Batch

SOCKETS_PER_KEY = 20
PAUSE_SECONDS = 0.1  # between two looks at a busy database
RETRY_SECONDS = 2
START_HEADER = "Upcard-After"
# Each open socket, with its key's digest.
SOCKETS = web.AppKey("api_sockets", dict[web.WebSocketResponse, str])


async def follow_events(
    caller: Caller, query: shapes.EventsQuery
) -> web.StreamResponse | shapes.EventPage:
    """Opens a WebSocket that sends each event as one JSON message.

    Events are kept for a day. The socket closes with 4401 if its key is revoked, and with 4409 if
    the next event is not kept. A plain request gets the next events at once.
    """
    request, sockets = caller.request, caller.request.app[SOCKETS]
    socket = web.WebSocketResponse(heartbeat=30, max_msg_size=1024)
    if isinstance(query.after, int):
        after = query.after
    else:
        after = await caller.runtime.read(lambda t: event_log.last_id(t, caller.key.place))
    # A gap is found before the socket opens, while the answer can still say what to do.
    waiting = await caller.runtime.look(partial(_next_events, caller.key.digest, after))
    if not socket.can_prepare(request):
        return shapes.EventPage(cast(list[shapes.Event], waiting), after + len(waiting))
    if [*sockets.values()].count(caller.key.digest) >= SOCKETS_PER_KEY:
        raise Failure(429, "too_many_sockets", f"A key may have {SOCKETS_PER_KEY} open at once.")

    socket.headers[START_HEADER] = str(after)
    sockets[socket] = caller.key.digest
    try:
        await socket.prepare(request)
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(_send(caller, socket, after))
            async for _ in socket:  # reading is what answers pings, and notices a close
                pass
            if not sending.done() and socket in sockets:
                sending.cancel()
    finally:
        sockets.pop(socket, None)
    return socket


async def _send(caller: Caller, socket: web.WebSocketResponse, after: int) -> None:
    runtime = caller.runtime
    with suppress(ConnectionError):
        while True:
            upcoming = runtime.activity.upcoming()
            try:
                events = await runtime.look(partial(_next_events, caller.key.digest, after))
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Failure as failure:
                del caller.request.app[SOCKETS][socket]  # so that this close is not cancelled
                reason = failure.problem.error.encode()
                await socket.close(code=4000 + failure.status, message=reason)
                return
            for event in events:
                await socket.send_str(msgspec.json.encode(event).decode())
                after = event["id"]
            if not events:
                await asyncio.sleep(PAUSE_SECONDS)
                await upcoming.wait()


def _next_events(digest: str, after: int, batch: Batch) -> list[dict[str, Any]]:
    if (key := keys.find(batch.transaction, digest)) is None:
        raise Failure(401, "bad_key", NO_KEY)
    try:
        return event_log.read(batch, key, after)
    except event_log.Gap as gap:
        message = (
            f"The events after {after} are not kept: that id is more than a day old, was never"
            " sent, or is from before a restore. Read the figures that you need again, and then"
            f" connect with ?after={gap.resume_after}."
        )
        raise Failure(409, "events_gone", message, gap.resume_after) from None


async def close_all(app: web.Application) -> None:
    await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in [*app[SOCKETS]]))
