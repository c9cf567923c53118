"""Suggests lines for `/bj`: the commands that this member can use here, then their arguments."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from upcard.engine.commands import WORD_PREFIX, Call, Command, Option
from upcard.engine.platforms import DISCORD, bare_id
from upcard.engine.settings import Setting
from upcard.errors import Unavailable
from upcard.features.basics import offered_commands
from upcard.features.economy.sql import active_since
from upcard.runtime.apply_step import update_of
from upcard.runtime.batch import Batch
from upcard.runtime.membership import RECENTLY
from upcard.runtime.messages import Request
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services
from upcard.surfaces.discord.inbound import slash
from upcard.surfaces.discord.outbound.layout import Json
from upcard.surfaces.discord.session import Session
from upcard.text.command_forms import local_word
from upcard.text.phrases import say
from upcard.text.voice import Name, Voice, languages, locale

MAX_CHOICES, MAX_VALUE = 25, 100


class Word(NamedTuple):
    shown: str
    note: str = ""
    sent: str = ""  # if it is not what is shown, as for a mention


async def choices(
    session: Session, request: Request, event: Json, guild: discord.Guild | None
) -> list[Json]:
    """Returns the suggestions, or none if the database is slow: the line can still be sent."""
    runtime, place = session.runtime, request.place
    name, given = slash.innermost(event["data"])
    line = slash.line_in(given, runtime.talk.rules(place.community).prefix)
    call = slash.call_in(line, runtime.services.vocabulary)
    wants_players = bool(call and any(each.kind == "player" for each in call.command.options))
    look = partial(_read, request, wants_players)
    with suppress(TimeoutError, Unavailable):
        async with asyncio.timeout(session.timing.look_up):
            if (known := await runtime.look(look)) is None:
                await asyncio.shield(session.start(runtime.introduce(place)))
                known = await runtime.look(look)
        if known:
            offered, voice, players = known
            for talker in runtime.talk.recent_talkers(place.community) if wants_players else ():
                players[talker.id] = talker.cleaned_name()
            completer = _Completer(runtime.services, offered, voice, players, guild)
            if name == WORD_PREFIX and slash.LINE.name in given:
                return _as_choices(completer.lines(line, call))
    return []


def _read(
    request: Request, wants_players: bool, batch: Batch
) -> tuple[list[Command], Voice, dict[str, Name]] | None:
    """Returns the member's commands, the voice, and who was here lately, by account."""
    if batch.channels.get(request.place.channel) is None:
        return None
    scope = Scope(batch, request.place.channel, request)
    community, players = scope.community_id, {}
    if wants_players:
        active = active_since(batch.transaction, community, scope.now - RECENTLY)
        names = batch.names(community, active)
        players = {name.account_id or player: name for player, name in names.items()}
    return (
        offered_commands.offered(scope),
        update_of(scope).voice.for_reader(request.language),
        players,
    )


@dataclass
class _Completer:
    services: Services
    offered: list[Command]
    voice: Voice
    players: dict[str, Name]
    guild: discord.Guild | None

    def lines(self, line: str, call: Call | None) -> Iterator[Word]:
        """Yields whole lines. Enter takes the first, so that is the line itself once it is one."""
        if call is None:
            yield from _matching(self._commands(), line)
            return
        command, words = call.command, call.args.split()
        if command not in self.offered:
            return
        name = self._name(command)
        start, whole = [name, *words], f"{name} {call.args}".strip()
        options = command.options
        hint = f"option.{options[min(len(words), len(options)) - 1].name}" if options else ""
        typed = Word(whole, self._say(hint if words and hint else f"command.{command.name}"))
        known = list(self._after(command, words[:-1])) if words else []
        last = words[-1].lower() if words else ""
        exact = [word for word in known if word.shown.lower() == last]
        alike = [_joined(start[:-1], word) for word in _matching(iter(known), last)]
        # Only a setting or a message is sure to be unfinished if it is not on the list.
        unfinished = len(words) == 1 and options and options[0].kind in ("setting", "message")
        if not (exact or (alike and unfinished)):
            yield typed
        yield from alike[:1] if exact else alike
        if exact or not words:
            yield from (_joined(start, word) for word in self._after(command, words))
        yield from alike[1:] if words else _matching(self._commands(), line)

    def _commands(self) -> Iterator[Word]:
        """Yields first those that the picker lacks, as they are what `/bj` is for."""
        for command in sorted(self.offered, key=lambda c: (c.in_picker, c.group == "moves")):
            yield Word(self._name(command), self._say(f"command.{command.name}"))

    def _name(self, command: Command) -> str:
        return local_word(command.name, locale(self.voice.language).texts)

    def _after(self, command: Command, words: list[str]) -> Iterator[Word]:
        """Yields what can come after these arguments."""
        settings = {each.name.lower(): each for each in self.services.schema.on(DISCORD)}
        options = command.options
        if words and options and options[0].kind == "setting":
            if (setting := settings.get(words[0].lower())) and len(words) == 1:
                yield from self._values(setting)
        elif len(words) < len(options):
            yield from self._arguments(options[len(words)])

    def _arguments(self, option: Option) -> Iterator[Word]:
        yield from map(Word, option.choices)
        if option.kind == "setting":
            for setting in self.services.schema.on(DISCORD):
                yield Word(setting.name, self.voice.say(setting.label))
        elif option.kind == "message":
            messages = locale(self.voice.language).messages.values()
            yield from (Word(each.key, each.label) for each in messages)
        elif option.kind == "player":
            for account, name in self.players.items():
                if account.startswith(f"{DISCORD.name}:"):
                    note = name.shown if name.shown != name.account else ""
                    yield Word(f"@{name.account}", note, f"<@{bare_id(account)}>")

    def _values(self, setting: Setting) -> Iterator[Word]:
        name = setting.name.lower()
        yield from map(Word, ("on", "off") if setting.kind == "switch" else setting.choices)
        if name == "language" and not setting.choices:
            yield from map(Word, languages())
        elif self.guild and name.endswith("role"):
            roles = (role for role in self.guild.roles if not role.is_default())
            yield from (Word(f"@{role.name}", sent=role.mention) for role in roles)
        elif self.guild and name.endswith(("channel", "channels")):
            # A private channel can be typed, but its name is not given away.
            seen = (each for each in self.guild.text_channels if self._is_open(each))
            yield from (Word(f"#{each.name}", sent=each.mention) for each in seen)

    def _is_open(self, channel: discord.TextChannel) -> bool:
        return channel.permissions_for(channel.guild.default_role).view_channel

    def _say(self, key: str) -> str:
        return self.voice.say(say(key))


def _matching(words: Iterator[Word], typed: str) -> Iterator[Word]:
    """Yields the exact word, those that start as typed, and then those that hold it anywhere."""
    typed = typed.lower().lstrip("@#")

    def rank(word: Word) -> tuple[bool, bool, bool]:
        shown = word.shown.lower().lstrip("@#")
        return shown != typed, not shown.startswith(typed), typed not in shown

    yield from sorted((w for w in words if typed in f"{w.shown} {w.note}".lower()), key=rank)


def _joined(start: list[str], word: Word) -> Word:
    shown, sent = (" ".join([*start, last]) for last in (word.shown, word.sent or word.shown))
    return Word(shown, word.note, sent)


def _as_choices(lines: Iterator[Word]) -> list[Json]:
    names: dict[str, str] = {}
    for line in lines:
        if len(line.shown) > MAX_VALUE or len(sent := line.sent or line.shown) > MAX_VALUE:
            continue
        names.setdefault(sent, slash.with_note(line.shown, line.note))
    return [{"name": name, "value": value} for value, name in names.items()][:MAX_CHOICES]
