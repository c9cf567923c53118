"""Makes slash commands from the vocabulary, and registers, reads and completes them."""

import logging
from collections.abc import Iterator

import discord

from upcard.engine.commands import Command, Option, Vocabulary
from upcard.engine.platforms import DISCORD
from upcard.runtime.services import Services
from upcard.surfaces.discord.failures import describe, is_temporary
from upcard.surfaces.discord.outbound.layout import Json, Payload
from upcard.surfaces.discord.outbound.rest import RateLimit, Rest
from upcard.text.cleaning import excerpt
from upcard.text.phrases import say
from upcard.text.voice import Voice, languages, locale

logger = logging.getLogger(__name__)

ENTRY_POINT = 4
SUBCOMMAND, STRING, USER = 1, 3, 6
MAX_DESCRIPTION = 100
MAX_CHOICES = 25
_CHAT_COMMAND = {"type": 1, "contexts": [0, 1], "integration_types": [0]}  # servers and DMs
_ALSO_OUTSIDE_GROUP = ("ranking",)
_COMPARED = (
    *("type", "name", "description", "description_localizations", "contexts", "integration_types"),
    *("required", "autocomplete", "value"),
)


async def register(rest: Rest, application: int, vocabulary: Vocabulary) -> None:
    """Registers the commands if Discord's differ, as it limits how often they can be made."""
    path, limit, wanted = (
        f"/applications/{application}/commands",
        RateLimit(),
        definitions(vocabulary),
    )
    try:
        found = await rest.as_bot(limit, "GET", f"{path}?with_localizations=true")
        # An overwrite that leaves out an Activity's entry point is refused whole (50240).
        kept = [command for command in found if command["type"] == ENTRY_POINT]
        if _by_name(found) != _by_name(wanted + kept):
            await rest.as_bot(limit, "PUT", path, Payload(wanted + kept))
    except discord.HTTPException as error:
        if is_temporary(error):
            raise
        logger.error("Discord did not take the slash commands (%s).", describe(error))


def _by_name(commands: list[Json]) -> dict[tuple[int, str], Json]:
    return {(command["type"], command["name"]): _essence(command) for command in commands}


def _essence(entry: Json) -> Json:
    """Returns what can be compared of a command: Discord adds fields, and drops empty ones."""
    inner = {key: list(map(_essence, entry.get(key) or ())) for key in ("options", "choices")}
    return {key: entry.get(key) or None for key in _COMPARED} | inner


def definitions(vocabulary: Vocabulary) -> list[Json]:
    made: dict[str, Json] = {}
    for command in vocabulary.typed:
        if group := command.slash_group:
            parent = _described(group, f"discord.group.{group}") | _CHAT_COMMAND | {"options": []}
            options = made.setdefault(group, parent)["options"]
            options.append(_command(command) | {"type": SUBCOMMAND})
        if not group or command.name in _ALSO_OUTSIDE_GROUP:
            made[command.name] = _command(command) | _CHAT_COMMAND
    return list(made.values())


def _command(command: Command) -> Json:
    options = [_option(option) for option in command.options]
    return _described(command.name, f"command.{command.name}") | {"options": options}


def _option(option: Option) -> Json:
    made = _described(option.name, f"option.{option.name}")
    made |= {"type": USER if option.kind == "player" else STRING, "required": option.required}
    if option.choices:
        made["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    if option.kind in ("setting", "message"):
        made["autocomplete"] = True
    return made


def _described(name: str, key: str) -> Json:
    def words(voice: Voice) -> str:
        return excerpt(voice.say(say(key)), MAX_DESCRIPTION)

    offered = [each.value for each in discord.Locale if each.value in languages()]
    translations = {language: words(Voice(language)) for language in offered}
    return {"name": name, "description": words(Voice()), "description_localizations": translations}


def _innermost(data: Json) -> tuple[str, dict[str, Json]]:
    options = data.get("options", [])
    if options and options[0]["type"] == SUBCOMMAND:
        return _innermost(options[0])
    return data["name"], {option["name"]: option for option in options}


def read_command(data: Json, vocabulary: Vocabulary) -> tuple[str, str]:
    """Reads a slash command, and puts its options in the order in which they would be typed."""
    name, given = _innermost(data)
    command = vocabulary.by_name.get(name)
    words = [
        ("<@{}>" if option.kind == "player" else "{}").format(given[option.name]["value"])
        for option in (command.options if command else ())
        if option.name in given
    ]
    return name, " ".join(words)


def suggestions(data: Json, services: Services, voice: Voice) -> list[Json]:
    name, given = _innermost(data)
    command = services.vocabulary.by_name.get(name)
    for option in command.options if command else ():
        if given.get(option.name, {}).get("focused"):
            typed = str(given[option.name]["value"]).strip().lower()
            rows = [(key, f"{key}: {label}") for key, label in _known(option, services, voice)]
            rows.sort(key=lambda row: not row[0].lower().startswith(typed))
            return [
                {"name": excerpt(text, MAX_DESCRIPTION), "value": key}
                for key, text in rows
                if typed in text.lower()
            ][:MAX_CHOICES]
    return []


def _known(option: Option, services: Services, voice: Voice) -> Iterator[tuple[str, str]]:
    if option.kind == "setting":
        yield from ((each.name, voice.say(each.label)) for each in services.schema.on(DISCORD))
    elif option.kind == "message":
        yield from ((each.key, each.label) for each in locale(voice.language).messages.values())
