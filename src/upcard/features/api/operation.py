"""Describes one route, and does what all share: the key, reading the input and wording errors."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from aiohttp import web
from msgspec import Struct

from upcard.errors import Unavailable
from upcard.features.api import keys
from upcard.features.api.shapes import Problem
from upcard.pages.context import DASHBOARD
from upcard.runtime.runtime import Runtime

BASE = "/api/v1"
NO_KEY = (
    "Send a key as `Authorization: Bearer KEY`. It must not have been revoked."
    " Make one on the dashboard, or with `upcard api-key`."
)


class Failure(Exception):
    """Ends a request with a `Problem`. Its words are for programmers, and so in English."""

    def __init__(self, status: int, error: str, message: str, resume_after: int | None = None):
        self.status, self.problem = status, Problem(error, message, resume_after)


class Caller(NamedTuple):
    request: web.Request
    runtime: Runtime
    key: keys.Key


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    # Its name and docstring go into the OpenAPI document. It is given a value of `takes`.
    handler: Callable[[Caller, Any], Awaitable[Struct | web.StreamResponse]]
    takes: type[Struct]  # the body of a POST, or else the path's and the query's parameters
    gives: type[Struct]
    failures: Mapping[int, str] = field(default_factory=dict)  # besides those of every route
    streams: type[Struct] | None = None  # what it sends, if it can be opened as a WebSocket

    async def serve(self, request: web.Request) -> web.StreamResponse:
        try:
            caller = await _caller_of(request)
            answer = await self.handler(caller, await self._input_of(request))
        except Failure as failure:
            return problem_response(failure)
        except Unavailable:
            down = "The database cannot be reached just now. Send the same request again."
            return problem_response(Failure(503, "unavailable", down))
        return answer if isinstance(answer, web.StreamResponse) else _json(answer)

    async def _input_of(self, request: web.Request) -> Struct:
        try:
            if self.method == "POST":
                return msgspec.json.decode(await request.read(), type=self.takes)
            if twice := [name for name in request.query if len(request.query.getall(name)) > 1]:
                raise ValueError(f"`{twice[0]}` is given twice")
            given = {**request.query, **request.match_info}
            return msgspec.convert(given, self.takes, strict=False)
        except (ValueError, RecursionError) as error:
            raise Failure(400, "bad_request", f"The request cannot be read: {error}.") from None
        except web.HTTPRequestEntityTooLarge:
            raise Failure(400, "bad_request", "The request is too long.") from None


async def _caller_of(request: web.Request) -> Caller:
    runtime = request.app[DASHBOARD].runtime
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        digest = keys.digest_of(secret.strip())
        if key := await runtime.read(lambda transaction: keys.find(transaction, digest)):
            return Caller(request, runtime, key)
    raise Failure(401, "bad_key", NO_KEY)


def problem_response(failure: Failure) -> web.Response:
    response = _json(failure.problem, failure.status)
    if failure.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _json(value: Struct, status: int = 200) -> web.Response:
    return web.json_response(body=msgspec.json.encode(value), status=status)
