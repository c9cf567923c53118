"""Makes slash commands from the vocabulary, and registers and reads them."""

import logging
import re

import discord

from upcard.engine.commands import WORD_PREFIX, Call, Command, Option, Vocabulary
from upcard.surfaces.discord.failures import describe, is_temporary
from upcard.surfaces.discord.outbound.layout import Json, Payload
from upcard.surfaces.discord.outbound.rest import RateLimit, Rest
from upcard.text.cleaning import clean, excerpt
from upcard.text.own_language import language_for
from upcard.text.phrases import say
from upcard.text.voice import Voice

logger = logging.getLogger(__name__)

ENTRY_POINT = 4
SUBCOMMAND, STRING, USER = 1, 3, 6
MAX_DESCRIPTION = 100
LINE = Option("command", required=True)  # the one option of `/bj`
_CHAT_COMMAND = {"type": 1, "contexts": [0, 1], "integration_types": [0]}  # servers and DMs
_NOTE = re.compile("\N{EM SPACE}‹[^›]*›?")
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
    """Returns the picker: the commands that ask to be in it, and `/bj` for any command line."""
    listed = [_command(command) for command in vocabulary.typed if command.in_picker]
    line = _option(LINE) | {"autocomplete": True}
    any_other = _described(WORD_PREFIX, "discord.anyCommand") | {"options": [line]}
    return [each | _CHAT_COMMAND for each in (*listed, any_other)]


def _command(command: Command) -> Json:
    options = [_option(option) for option in command.options]
    return _described(command.name, f"command.{command.name}") | {"options": options}


def _option(option: Option) -> Json:
    made = _described(option.name, f"option.{option.name}")
    made |= {"type": USER if option.kind == "player" else STRING, "required": option.required}
    if option.choices:
        made["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    return made


def _described(name: str, key: str) -> Json:
    def words(voice: Voice) -> str:
        return excerpt(voice.say(say(key)), MAX_DESCRIPTION)

    known = {each.value: language_for(each.value) for each in discord.Locale}
    translations = {theirs: words(Voice(ours)) for theirs, ours in known.items() if ours}
    return {"name": name, "description": words(Voice()), "description_localizations": translations}


def innermost(data: Json) -> tuple[str, dict[str, Json]]:
    """Returns a command's name and options. A stale client may still send `/bj`'s subcommands."""
    options = data.get("options", [])
    if options and options[0]["type"] == SUBCOMMAND:
        return innermost(options[0])
    return data["name"], {option["name"]: option for option in options}


def read_command(data: Json, vocabulary: Vocabulary, prefix: str) -> tuple[str, str]:
    """Reads a slash command, and puts its options in the order in which they would be typed."""
    name, given = innermost(data)
    if name == WORD_PREFIX:
        line = line_in(given, prefix)
        call = call_in(line, vocabulary)
        return (call.command.name, call.args) if call else ("help", line)
    command = vocabulary.by_name.get(name)
    words = [
        ("<@{}>" if option.kind == "player" else "{}").format(given[option.name]["value"])
        for option in (command.options if command else ())
        if option.name in given
    ]
    return name, " ".join(words)


def line_in(given: dict[str, Json], prefix: str) -> str:
    """Returns the line that was given to `/bj`, without a prefix that was typed out of habit."""
    typed = _NOTE.sub("", str(given.get(LINE.name, {}).get("value", "")))
    return clean(typed).removeprefix(prefix).lstrip("/! ")


def call_in(line: str, vocabulary: Vocabulary) -> Call | None:
    """Reads `/bj`'s line as a typed one is read, so `/bj 100` is a bet too."""
    named = vocabulary.parse(line, "/", addressed=True)
    return named or (vocabulary.parse(f"{WORD_PREFIX} {line}", "/") if line else None)


def with_note(line: str, note: str) -> str:
    """Returns what a suggestion shows. Discord sends that back if the member types on after it."""
    room = MAX_DESCRIPTION - len(line) - 3
    return f"{line}\N{EM SPACE}‹{excerpt(note, room)}›" if note and room > 10 else line
