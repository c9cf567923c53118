"""Makes every dashboard form safe to repeat, and words its refusals.

A page names each attempt, and keeps the name until it gets an answer. A repeat waits for the first
try and is given the same answer.
"""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from upcard.errors import Unavailable, UserError
from upcard.pages.context import VOICE, Refused
from upcard.status import Problem
from upcard.text.phrases import listing
from upcard.text.voice import Voice

ATTEMPTS_KEPT = 256


@dataclass
class _Attempt:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    answer: web.Response | None = None


def answering_forms() -> Middleware:
    attempts: OrderedDict[str, _Attempt] = OrderedDict()

    @web.middleware
    async def answer(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method != "POST" or not request.path.startswith("/admin/"):
            return await handler(request)
        if "attempt" not in request.query:
            return await _carry_out(request, handler)
        attempt = attempts.setdefault(request.path_qs, _Attempt())
        if len(attempts) > ATTEMPTS_KEPT:
            attempts.popitem(last=False)
        async with attempt.turn:
            if attempt.answer is not None:
                return web.json_response(text=attempt.answer.text, status=attempt.answer.status)
            response = await _carry_out(request, handler)
            if isinstance(response, web.Response) and response.content_type == "application/json":
                attempt.answer = response
            return response

    return answer


async def _carry_out(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Unavailable:
        raise
    except UserError as error:
        problem = Problem.of(error)
        text = request.get(VOICE, Voice()).say(listing((problem.text, problem.advice), " "))
        fields = error.fields if isinstance(error, Refused) else ()
        return web.json_response({"text": text, "fields": fields}, status=422)
