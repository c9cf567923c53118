"""Shows the page on which the host rewrites the bot's replies, with a preview."""

from aiohttp import web
from msgspec.structs import replace

from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, Value, say
from upcard.text.voice import MAX_MESSAGE, Message, Voice, locale, unknown_placeholders

routes = web.RouteTableDef()
MENU = [MenuEntry("messages", "messages", 10)]


@routes.get("/admin/messages")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    voice = context.voice
    known = locale(voice.language).messages.values()
    rows = [(each, voice.rewritten.get(each.key), _example(voice, each)) for each in known]
    return context.page("messages", rows=rows, longest=MAX_MESSAGE)


@routes.get("/admin/preview")
async def preview(request: web.Request) -> web.Response:
    voice = (await DashboardContext.open(request)).voice
    message = _message(voice, request.query.get("message", ""))
    text = _tidy(request.query.get("text", ""))
    if unknown := unknown_placeholders(message, text):
        problem = say("web.messages.unknown", name=f"${excerpt(unknown[0])}")
        return web.json_response({"text": voice.say(problem)}, status=422)
    draft = replace(voice, rewritten={message.key: text})
    return web.json_response({"text": _example(draft, message)})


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


def _example(voice: Voice, message: Message) -> str:
    """Returns the reply filled in with samples.

    A placeholder's sample is `web.sample.<message>.<name>`, or else `web.sample.<name>`.
    """
    texts = locale(voice.language).texts
    samples: dict[str, Value] = {}
    for name in message.placeholders:
        keys = (f"web.sample.{message.key}.{name}", f"web.sample.{name}")
        samples[name] = next((Phrase(key) for key in keys if key in texts), f"‹{name}›")
    return voice.say(Phrase(message.key, samples))
