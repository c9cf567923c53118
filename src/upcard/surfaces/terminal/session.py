"""Reads lines until the input ends."""

import asyncio
import random
import sys
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from upcard.config import load_config
from upcard.engine import Chance, Reply
from upcard.errors import Unavailable, UserError
from upcard.features.registry import FEATURES
from upcard.pages import standings
from upcard.runtime.background import Surroundings, open_background
from upcard.runtime.messages import Update
from upcard.runtime.runtime import open_runtime
from upcard.surfaces.terminal import output
from upcard.surfaces.terminal.chat import PLACE, Chat, ChatClock
from upcard.surfaces.terminal.keyboard import read_lines
from upcard.surfaces.terminal.second_person import to_you
from upcard.text.phrases import say
from upcard.text.voice import Voice

TICK_SECONDS = 0.2


@dataclass(frozen=True)
class Options:
    settings: Mapping[str, str]
    cards: Sequence[str]
    seed: int | None
    json: bool
    now: datetime | None = None


async def play(database_url: str, options: Options) -> None:
    clock = ChatClock(ticking=sys.stdin.isatty())
    if options.now:
        clock.skipped = options.now - clock.started
    seeded = options.seed is not None
    rng = random.Random(options.seed) if seeded else random.SystemRandom()
    chance = Chance(rng, deque(options.cards))
    async with (
        open_runtime(database_url, FEATURES, clock=clock, chance=chance) as runtime,
        open_background(runtime, Surroundings(load_config)) as background,
    ):
        chat = Chat(runtime, clock, rng, background)
        if (seeded or options.cards or options.now) and await runtime.is_served():
            raise UserError(Voice().say(say("terminalServed")))
        opening = list(map(to_you, await chat.open(options.settings)))
        if options.json:
            await _answer_in_json(chat, opening)
        else:
            await _answer_in_words(chat, opening)


async def _hear(chat: Chat, line: str | None) -> list[Update]:
    """Carries out the deadlines that have come, and the line if there is one."""
    updates: list[Update] = []
    try:
        if chat.clock.ticking:
            updates += await chat.pass_time(chat.clock())
        if line is not None:
            updates += await chat.hear(line)
    except Unavailable as error:
        print(error, file=sys.stderr)
        updates.append(Update(PLACE, Voice(), replies=[Reply(say(error.reply))]))
    return list(map(to_you, updates))


async def _answer_in_json(chat: Chat, unsaid: list[Update]) -> None:
    lines = read_lines()
    while line := await lines.get():
        updates, unsaid = unsaid + await _hear(chat, line), []
        found = await standings.figures(chat.runtime, PLACE, chat.speakers)
        output.print_json(updates, found)


async def _answer_in_words(chat: Chat, opening: list[Update]) -> None:
    printer, lines, interactive = (
        output.Printer(chat.runtime.services.vocabulary),
        read_lines(),
        chat.clock.ticking,
    )
    voice = (await chat.runtime.introduce(PLACE)).voice
    if interactive:
        printer.console.print(voice.say(say("terminal.welcome")), markup=False, end="\n\n")
    printer.show(opening)
    while True:
        try:
            async with asyncio.timeout(TICK_SECONDS if interactive else None):
                line = await lines.get()
        except TimeoutError:
            printer.show(await _hear(chat, None))
            continue
        if not line or (interactive and line.strip().lower() in ("quit", "exit")):
            return
        updates = await _hear(chat, line)
        printer.show(updates)
        if interactive and any(
            u.request and u.request.addressed and not u.command for u in updates
        ):
            printer.note(voice.say(say("terminal.unknown")))
