"""Shows the page on which the host rewrites the bot's replies, with a preview."""

import math
from typing import NamedTuple

from aiohttp import web
from msgspec.structs import replace

from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.matching import closeness
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, Value, say
from upcard.text.voice import MAX_MESSAGE, Message, Voice, locale, unknown_placeholders

routes = web.RouteTableDef()
MENU = [MenuEntry("messages", "messages", 10)]

ROWS_A_PAGE = 20
# The replies that chat sees most, in the order of a chat. The word `web.messages.typed.<key>`,
# where there is one, is what a player typed just before.
MOST_SEEN = (
    *("deal", "hit", "win", "lose", "bust", "blackjack"),
    *("daily", "chips", "top", "crowdOpen", "gameStarted", "setFound"),
)


class Row(NamedTuple):
    message: Message
    rewritten: str | None
    example: str
    variants: list[str]  # examples of the other wordings, which are used until it is rewritten
    typed: str


@routes.get("/admin/messages")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    voice, search = context.voice, clean(request.query.get("search", ""))[:100]
    known = locale(voice.language).messages
    views = {
        "chat": [known[key] for key in MOST_SEEN if key in known],
        "rewritten": [each for each in known.values() if each.key in voice.rewritten],
        "all": list(known.values()),
    }
    view = request.query.get("view", "")
    if "message" in request.query:
        view, listed = "", [_message(voice, request.query["message"])]
    elif search:
        view, listed = "all", [message for _, message in matching(voice, search)]
    else:
        view = view if view in views else "chat"
        listed = views[view]
    last_page = max(math.ceil(len(listed) / ROWS_A_PAGE), 1)
    page_number = min(context.number("page") or 1, last_page)
    shown = listed[(page_number - 1) * ROWS_A_PAGE :][:ROWS_A_PAGE]
    return context.page(
        "messages",
        rows=[_row(voice, each, in_chat=view == "chat") for each in shown],
        views={name: len(messages) for name, messages in views.items()},
        view=view,
        search=search,
        page_number=page_number,
        last_page=last_page,
        longest=MAX_MESSAGE,
    )


def matching(voice: Voice, query: str) -> list[tuple[int, Message]]:
    """Returns the replies that match, with their closeness, the closest first.

    A reply is found by its key, its label, or any wording that the host may have seen in chat.
    """
    lines, found = locale(voice.language), []
    for message in lines.messages.values():
        wordings = (voice.rewritten.get(message.key, ""), *lines.variants.get(message.key, ()))
        said = " ".join((*wordings, message.text, example(voice, message)))
        if (close := closeness(query, message.key, message.label, said)) is not None:
            found.append((close, message))
    return sorted(found, key=lambda each: each[0])


def _row(voice: Voice, message: Message, *, in_chat: bool) -> Row:
    lines, typed = locale(voice.language), f"web.messages.typed.{message.key}"
    return Row(
        message,
        voice.rewritten.get(message.key),
        example(voice, message),
        [example(voice, message, text) for text in lines.variants.get(message.key, ())[1:]],
        voice.say(say(typed)) if in_chat and typed in lines.texts else "",
    )


@routes.get("/admin/preview")
async def preview(request: web.Request) -> web.Response:
    voice = (await DashboardContext.open(request)).voice
    message = _message(voice, request.query.get("message", ""))
    text = _tidy(request.query.get("text", ""))
    if unknown := unknown_placeholders(message, text):
        problem = say("web.messages.unknown", name=f"${excerpt(unknown[0])}")
        return web.json_response({"text": voice.say(problem)}, status=422)
    return web.json_response({"text": example(voice, message, text)})


@routes.post("/admin/messages")
async def save(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    message = _message(context.voice, form.get("message", ""))
    text = message.text if "reset" in form else _tidy(form.get("text", ""))
    if not text:
        raise Refused(say("web.messages.empty"), "text")
    # Stored, the usual text would no longer follow the language.
    is_usual = text in (message.text, _tidy(message.text))
    await context.command("message", f"{message.key} {'reset' if is_usual else text}", "text")
    saved = await reports.community(context.runtime, context.community.id)
    rewritten = saved and saved.voice.rewritten.get(message.key)
    return context.done(
        say("web.saved"), value=rewritten or message.text, rewritten=bool(rewritten)
    )


def _message(voice: Voice, key: str) -> Message:
    if message := locale(voice.language).messages.get(key):
        return message
    raise web.HTTPNotFound


def _tidy(text: str) -> str:
    return "\n".join(map(clean, text.splitlines())).strip()


def example(voice: Voice, message: Message, wording: str = "") -> str:
    """Returns the reply, in this wording or else its present one, filled in with samples.

    A placeholder's sample is `web.sample.<message>.<name>`, or else `web.sample.<name>`.
    """
    texts = locale(voice.language).texts
    samples: dict[str, Value] = {}
    for name in message.placeholders:
        keys = (f"web.sample.{message.key}.{name}", f"web.sample.{name}")
        samples[name] = next((Phrase(key) for key in keys if key in texts), f"‹{name}›")
    wording = wording or voice.rewritten.get(message.key, message.text)
    return replace(voice, rewritten={message.key: wording}).say(Phrase(message.key, samples))
