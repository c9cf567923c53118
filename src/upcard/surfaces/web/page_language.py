"""Works out the language of a player's page: the one chosen in the menu, or the browser's."""

from aiohttp import web

from upcard.text.own_language import accepted_language, language_for
from upcard.text.voice import Voice, languages, locale

LANGUAGE_COOKIE = "upcard_language"


def language_of(request: web.Request) -> str | None:
    """Returns None if upcard has none of the browser's languages, so that the room's is used."""
    # A page names its language to its socket, as another tab may have changed the cookie since.
    chosen = request.query.get("language") or request.cookies.get(LANGUAGE_COOKIE)
    return language_for(chosen) or accepted_language(request.headers.get("Accept-Language", ""))


def for_browser(request: web.Request, voice: Voice) -> Voice:
    return voice.for_reader(language_of(request))


def language_names() -> dict[str, str]:
    """Returns each language's name for itself, by its code."""
    return {code: locale(code).texts["language.name"] for code in languages()}
