"""Turns screens and words into a message's JSON (Components V2) and files.

It runs in the worker process for pictures, which should not have to load discord.py.
"""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from upcard.engine import Click, Reply
from upcard.engine.platforms import bare_id
from upcard.engine.screen import Block, Button, Buttons, Countdown, Latest, Picture, Text
from upcard.engine.step import File
from upcard.runtime.messages import TableView, Update
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Value, lines, markup_in, say
from upcard.text.voice import Name, TableColors, Voice

Json = dict[str, Any]

ROW, BUTTON, TEXT, GALLERY, FILE, CONTAINER = 1, 2, 10, 12, 13, 17
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
MAX_COMPONENTS = 40
MAX_TEXT = 4000
MAX_LABEL = 80
MAX_ALT = 1024
FELT = 0x1B7A4B

_BUTTON_STYLES = {"primary": 1, "plain": 2, "success": 3, "danger": 4}
_LINE_STARTS = {"title": "### ", "body": "", "small": "-# "}
_MARKDOWN = re.compile(
    r"""
    (?P<link>https?://[\w./%:?=&\#+~-]+)  # a backslash would become part of it
    | (?P<mention><(?:@&?|\#)\d+>)
    | (?P<crowd>@(?=everyone|here))
    | ^\ *(?:\d+(?=\.\ )|(?=[-\#>]))(?P<opener>.)  # of a list, heading or quote
    | [\\*_~|`<\[] | :(?=[a-z_]\w*:)
    | [♠♥♦♣]  # as emoji, the black suits vanish in the dark theme
    """,
    re.MULTILINE | re.VERBOSE,
)


class Payload(NamedTuple):
    json: Any
    files: Mapping[str, bytes] = {}


@dataclass(slots=True)
class Draft:
    """A message whose pictures are not drawn yet."""

    components: list[Json] = field(default_factory=list)
    pictures: list[tuple[Picture, Json]] = field(default_factory=list)  # with its `media` to fill
    files: list[File] = field(default_factory=list)
    pings: list[str] = field(default_factory=list)
    colors: TableColors = field(default_factory=TableColors)


Content = Draft | tuple[TableView, Voice]


def warm_up() -> None:
    """Has a new worker load what every message needs, so that the first players do not wait."""
    from upcard.graphics.colors import PALETTE

    PALETTE.warm_up()
    Voice().say(say("discord.done"))


def pack(content: Content, held: Mapping[str, str]) -> tuple[Payload, list[str]]:
    """Returns the encoded message and its pictures' names. Those in `held` need no upload."""
    draft = content if isinstance(content, Draft) else _table_draft(*content)
    files, shown = {file.name: file.content.encode() for file in draft.files}, []
    for picture, media in draft.pictures:
        subject = hashlib.blake2b(encode(picture.subject, enc_hook=repr), digest_size=8)
        if any(draft.colors):
            subject.update(encode(draft.colors))
        name = f"cards-{subject.hexdigest()}.png"
        if name not in held:
            files[name] = _drawn(picture, draft.colors)
        media["url"] = f"attachment://{name}"
        shown.append(name)

    ids = {name: held[name] for name in shown if name in held} | {
        name: n for n, name in enumerate(files)
    }
    json = {
        "flags": COMPONENTS_V2,
        "components": draft.components,
        "attachments": [{"id": id, "filename": name} for name, id in ids.items()],
        "allowed_mentions": {"parse": [], "users": draft.pings},
    }
    return Payload(json, files), shown


def _drawn(picture: Picture, colors: TableColors) -> bytes:
    from upcard.graphics.repainting import repaint

    return repaint(picture.png(), *colors) if any(colors) else picture.png()


def _table_draft(view: TableView, voice: Voice) -> Draft:
    page = _Page(voice, Click(view.id, view.step))
    for block in view.screen.blocks:
        if isinstance(block, Latest):
            page.say(lines(view.latest(block, voice)), "> ")
        elif isinstance(block, Countdown) and view.shared:
            page.call_on(block)
        else:
            page.add(block)
    return page.finish(framed=True)


def text_draft(words: Value, voice: Voice) -> Draft:
    page = _Page(voice)
    page.say(words)
    return page.finish(framed=False)


def text_payload(words: Value, voice: Voice) -> Payload:
    return pack(text_draft(words, voice), {})[0]


def replies_draft(replies: Sequence[Reply], update: Update, *, private: bool) -> Draft:
    """Lays out replies. In public, a button that asks in private replaces a secret screen."""
    request = update.request
    asked_about = re.findall(r"<@\d+>", request.text + request.args) if request else []
    page = _Page(update.voice, mentions=asked_about)
    for reply in replies:
        blocks: Iterable[Block] = reply.screen.blocks if reply.screen else [Text(reply.phrase)]
        if reply.secret and not private:
            again = Button(say("discord.showMe"), update.command or "", style="primary")
            blocks = [Text(reply.phrase), Buttons((again,))]
        for block in blocks:
            page.add(block)
        if reply.file:
            page.attach(reply.file)
    return page.finish(framed=bool(page.draft.pictures))


def escape(text: str, mentions: Collection[str] = ()) -> str:
    """Makes Discord show the text as it is. Only links and these mentions stay live."""

    def literal(found: re.Match[str]) -> str:
        if found["link"] or found["mention"] in mentions:
            return found[0]
        if found["crowd"]:
            return "@\N{ZERO WIDTH SPACE}"
        if found["opener"]:
            return f"{found[0][:-1]}\\{found['opener']}"
        return "\\" + found[0]

    return _MARKDOWN.sub(literal, text)


class _Page:
    def __init__(self, voice: Voice, click: Click | None = None, mentions: Sequence[str] = ()):
        self.draft = Draft(colors=voice.colors)
        self._voice = voice
        self._click = click
        self._mentions = mentions

    def add(self, block: Block) -> None:
        match block:
            case Text():
                self.say(block.words, _LINE_STARTS[block.style])
            case Countdown():
                self._count_down(block, escape(self._voice.say(block.words)))
            case Picture():
                item: Json = {"media": {}}
                item["description"] = excerpt(self._voice.say(block.alt), MAX_ALT)
                outfits = {id: name.outfit for id, name in self._voice.names.items()}
                self.draft.pictures.append((block.dressed(outfits), item["media"]))
                self.draft.components.append({"type": GALLERY, "items": [item]})
            case Buttons():
                buttons = [self._button(button) for button in block.buttons]
                self.draft.components.append({"type": ROW, "components": buttons})

    def say(self, words: Value, line_start: str = "") -> None:
        text = self._voice.say(words)
        if markup := list(markup_in(words)):
            text = replace(self._voice, with_markup=True).say(words)
        text = escape(text, [*self._mentions, *markup])
        if line_start:
            text = "\n".join(line_start + line for line in text.splitlines() if line)
        self._write(text)

    def call_on(self, countdown: Countdown) -> None:
        """Names whose turn it is by a mention, which lights the message up for them."""
        known = self._voice.names
        accounts = {p: (known[p].account_id if p in known else "") or p for p in countdown.players}
        ids = {p: bare_id(id) for p, id in accounts.items() if id.startswith("discord:")}
        names = {player: Name(f"<@{id}>", f"<@{id}>") for player, id in ids.items()}
        words = replace(self._voice, names={**known, **names}).say(countdown.words)
        self._count_down(countdown, escape(words, [name.shown for name in names.values()]))
        self.draft.pings += ids.values()

    def attach(self, file: File) -> None:
        self.draft.files.append(file)
        self.draft.components.append({"type": FILE, "file": {"url": f"attachment://{file.name}"}})

    def finish(self, *, framed: bool) -> Draft:
        if not self.draft.components:
            self.say(say("discord.done"))
        components = self.draft.components
        _shorten([component for component in components if component["type"] == TEXT])
        count = sum(1 + len(component.get("components", ())) for component in components)
        if framed and count < MAX_COMPONENTS:
            stripe = int(felt[1:], 16) if (felt := self.draft.colors.felt) else FELT
            frame = {"type": CONTAINER, "accent_color": stripe, "components": components}
            self.draft.components = [frame]
        return self.draft

    def _count_down(self, countdown: Countdown, words: str) -> None:
        self._write(f"{words} <t:{int(countdown.ends.timestamp())}:R>")

    def _write(self, text: str) -> None:
        """Adds a text. Adjacent ones share a component, as large boards have none to spare."""
        if not text.strip():
            return
        components = self.draft.components
        if components and components[-1]["type"] == TEXT:
            components[-1]["content"] += "\n" + text
        else:
            components.append({"type": TEXT, "content": text})

    def _button(self, button: Button) -> Json:
        # The id holds all that a click needs, so that the button outlives the process.
        table = f"{self._click.table}@{self._click.step}" if self._click else ""
        made: Json = {
            "type": BUTTON,
            "style": _BUTTON_STYLES[button.style],
            "custom_id": f"{table}:{button.command}:{button.args}",
        }
        if button.emoji:
            made["emoji"] = {"name": button.emoji}
        else:
            made["label"] = excerpt(self._voice.say(button.label), MAX_LABEL)
        return made


def _shorten(texts: list[Json]) -> None:
    """Cuts the longest text until all fit one message."""
    while (excess := sum(len(text["content"]) for text in texts) - MAX_TEXT) > 0:
        longest = max(texts, key=lambda text: len(text["content"]))
        length = len(longest["content"])
        longest["content"] = excerpt(longest["content"], max(length - excess, length // 2))
