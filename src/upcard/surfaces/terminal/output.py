"""Shows updates: as coloured cards for a person, or as one JSON line for a script."""

import json
import re
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from upcard.engine import Reply
from upcard.engine.commands import Vocabulary
from upcard.engine.screen import Buttons, Screen, Tile
from upcard.runtime.messages import Update
from upcard.runtime.spoken import spoken
from upcard.text.command_forms import local_word
from upcard.text.voice import Voice, locale

_INKS = {
    "red": "#c81e1e",
    "black": "#111111",
    "blue": "#1d3f8f",
    "green": "#00794d",
    "purple": "#5b21b6",
}


def print_json(updates: Sequence[Update], found: dict[str, Any]) -> None:
    print(json.dumps({"replies": list(spoken(updates)), **found}, ensure_ascii=False), flush=True)


class Printer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._typed = vocabulary.by_word
        self.console = Console(highlight=False, soft_wrap=True)

    def note(self, text: str) -> None:
        self.console.print(Text(text, "dim"))

    def show(self, updates: Sequence[Update]) -> None:
        for update in updates:
            for announcement in update.announcements:
                event = announcement.event
                self._line(update.voice.say(event.phrase), "dim" if event.aside else "")
            for reply in update.replies:
                self._reply(reply, update)
            for view in update.tables:
                self._cards(view.screen, update.voice)
                if not view.closed:
                    self._moves(view.screen, update.voice)

    def _reply(self, reply: Reply, update: Update) -> None:
        self._line(update.voice.say(reply.phrase), "yellow" if update.refused else "")
        if reply.screen:
            self._cards(reply.screen, update.voice)
        if reply.file:
            self.console.print(Text(reply.file.content))

    def _line(self, words: str, style: str) -> None:
        text = Text(words, style)
        text.highlight_regex(re.compile(r"(?:10|[2-9AJQK])[♥♦]"), "bold bright_red")
        text.highlight_regex(re.compile(r"(?:10|[2-9AJQK])[♠♣]"), "bold")
        self.console.print(text)

    def _cards(self, screen: Screen, voice: Voice) -> None:
        rows = screen.tiles() if screen.tiles else ()
        if not rows:
            return
        width = max(len(tile.face) for row in rows for tile in row.tiles)
        widest = max(sum(len(_tile(tile, width)) for tile in row.tiles) for row in rows)
        self.console.print()
        for row in rows:
            line = Text.assemble("  ", *(_tile(tile, width) for tile in row.tiles))
            line.pad_right(widest + 3 - len(line))
            self.console.print(line + Text(voice.say(row.words)), end="\n\n")

    def _moves(self, screen: Screen, voice: Voice) -> None:
        rows = (block for block in screen.blocks if isinstance(block, Buttons))
        bare = (button.command for row in rows for button in row.buttons if not button.args)
        words = locale(voice.language).texts
        if commands := [local_word(command, words) for command in bare if command in self._typed]:
            self.note("  " + " · ".join(commands))


def _tile(tile: Tile, width: int) -> Text:
    face = Text(f" {tile.face:^{max(width, 3)}} ", f"bold {_INKS[tile.color]} on #fdfcf7")
    caption = f"{tile.caption:>3} " if tile.caption else ""
    return Text.assemble((caption, "bold"), face, " ")
