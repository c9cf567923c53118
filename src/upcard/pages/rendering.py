"""Pages, from templates and a community's words."""

import re
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec.structs import replace

from upcard.engine.commands import Command
from upcard.graphics.chip_values import CHIP_VALUES
from upcard.pages import files
from upcard.pages.file_contents import FileContents
from upcard.runtime.services import Services
from upcard.text.command_forms import Pressed
from upcard.text.phrases import Phrase, say
from upcard.text.voice import Voice, locale

_FOLDERS = FileSystemLoader(Path(__file__).parent / "templates")
_TEMPLATES = Environment(
    loader=_FOLDERS,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ADDRESSES: dict[str, Any] = {}
_NOT_FOR_SCRIPTS = ("import.", "room.", "setting.", "typed.", "web.data.", "web.sample.")


def add_templates(module: ModuleType) -> None:
    """Makes the `templates` folder beside a module known. No two may have a file of one name."""
    folder = str(Path(module.__file__ or "").parent / "templates")
    if folder not in _FOLDERS.searchpath:
        _FOLDERS.searchpath.append(folder)


def set_addresses(addresses: files.Addresses) -> None:
    """Tells the templates where scripts and styles are."""
    _ADDRESSES.update(addresses._asdict())


def _feature_styles(template: str) -> list[str]:
    """Returns the addresses of the stylesheets of the feature that this template belongs to."""
    folder = Path(_TEMPLATES.get_template(f"{template}.html").filename or "").parent.parent
    return [
        f"{address}/{file.name}"
        for address, served in _ADDRESSES["feature_folders"].items()
        if served == folder / "static"
        for file in sorted(served.glob("*.css"))
    ]


def files_of(template: str, **values: Any) -> list[str]:
    """Returns the plain addresses of all that a page needs at once, read from its `head` block."""
    found = _TEMPLATES.get_template(f"{template}.html")
    head = "".join(found.blocks["head"](found.new_context(values | {"versioned": ""})))
    named = re.findall(r'(?:href|src)="([^"]+\.(?:css|js))"', head)
    # games.js imports each game's view by its name, which no reading of the script would show.
    views = [each.replace("/view.css", "/view.js") for each in named]
    contents: FileContents = _ADDRESSES["contents"]
    return contents.needed_by([*named, *views])


def page(template: str, voice: Voice, *, status: int = 200, **values: Any) -> web.Response:
    html = _TEMPLATES.get_template(f"{template}.html").render(
        values,
        **_ADDRESSES,
        feature_styles=_feature_styles(template),
        language=voice.language,
        say=voice.say,
        word=lambda key, /, **parts: voice.say(Phrase(key, parts)),
    )
    return web.Response(text=html, status=status, content_type="text/html")


def notice(voice: Voice, key: str, status: int) -> web.Response:
    return page("notice", voice, status=status, text=voice.say(say(key)))


def redirect(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})


async def form_in(request: web.Request) -> dict[str, str]:
    """Its fields, without any uploaded files."""
    try:
        form = await request.post()
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(text="This form is not readable text.") from None
    return {name: value for name, value in form.items() if isinstance(value, str)}


@cache
def _room_words(language: str) -> dict[str, str]:
    texts = locale(language).texts.items()
    return {key.removeprefix("room."): text for key, text in texts if key.startswith("room.")}


def in_room_words(voice: Voice) -> Voice:
    """The word `room.KEY`, which names buttons, stands in for KEY unless that was rewritten."""
    rewritten = {**_room_words(voice.language), **voice.rewritten}
    return replace(voice, rewritten=rewritten, commands=Pressed())


@cache
def _script_words(language: str) -> dict[str, str]:
    lines = locale(language)
    return {
        key: text
        for key, text in lines.texts.items()
        if key not in lines.messages and not key.startswith(_NOT_FOR_SCRIPTS)
    }


def script_data(services: Services, voice: Voice) -> dict[str, Any]:
    """What the scripts of a room and the overlay start from."""
    games = services.games.values()
    return {
        "games": [game.name for game in games],
        # The commands that start each game that has no view of its own.
        "plainGames": {
            game.name: [each.name for each in game.commands if _starts_by_itself(each)]
            for game in games
            if not game.web
        },
        # Each command of a room's menu, with the settings that must be on for it.
        "menu": {
            each.name: [name for name in (each.switch, each.group == "chips" and "chips") if name]
            for each in services.vocabulary.typed
            if each.in_menu
        },
        "chipValues": CHIP_VALUES,
        "words": _script_words(voice.language),
        "choices": {
            command.name: [choice for option in command.options for choice in option.choices]
            for command in services.vocabulary.typed
        },
    }


def _starts_by_itself(command: Command) -> bool:
    return command.starts_play and not any(option.required for option in command.options)
