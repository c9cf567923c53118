"""Screens and replies as the JSON that pages draw. Nothing here is hidden from a player."""

import base64
import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from upcard.engine import Game, Reply
from upcard.engine.screen import Button, Buttons, Countdown, Latest, Picture, Screen, Text
from upcard.graphics.ornaments import address_of
from upcard.pages.rendering import in_room_words
from upcard.runtime.messages import TableView, Update
from upcard.text.phrases import Who, lines, say
from upcard.text.voice import Voice

Json = dict[str, Any]
Games = Mapping[str, Game]


def encode(kind: str, **fields: Any) -> bytes:
    return json.dumps({"type": kind, **fields}, separators=(",", ":")).encode()


def speech(voice: Voice) -> Json:
    currency = voice.say(say("help.currency"))
    return {"language": voice.language, "prefix": voice.prefix, "currency": currency}


def table(view: TableView, games: Games, voice: Voice) -> Json:
    """Returns what everyone sees of a table. Only `for_player` makes that fit for JSON."""
    return {
        "id": view.id,
        "step": view.step,
        "shared": view.shared,
        "filler": view.overlay_only,  # on an overlay while its game has no shared table
        "closed": view.closed,
        "updated": view.updated_at // 1000,
        "names": {player: voice.say(Who(player)) for player in view.state.people()},
        "outfits": _outfits(view, voice),
        **_screen(view.screen, games, voice, view),
        "game": view.game,
    }


def _outfits(view: TableView, voice: Voice) -> Json:
    """Returns what the players wear, if the table's picture shows that."""
    if not any(isinstance(block, Picture) and block.dress for block in view.screen.blocks):
        return {}
    worn = ((id, voice.names[id].outfit) for id in view.state.people() if id in voice.names)
    return {
        player: {"back": address_of(back), "frame": address_of(frame)}
        for player, (back, frame, _) in worn
        if back or frame
    }


def for_player(screen: Json, player: str | None) -> Json:
    """Returns the table with only this player's buttons and picks. An overlay has no player."""
    blocks = []
    for block in screen["blocks"]:
        if block["kind"] != "buttons":
            blocks.append(block)
        elif player and (usable := list(_usable(block["buttons"], player))):
            blocks.append({"kind": "buttons", "buttons": usable})
    scene = screen["scene"]
    if player and scene and isinstance(picks := scene.get("picks"), dict):
        scene = scene | {"picks": {player: picks[player]} if player in picks else {}}
    return screen | {"blocks": blocks, "scene": scene}


def _usable(buttons: list[tuple[Button, Json]], player: str) -> Iterator[Json]:
    for button, worded in buttons:
        if (is_theirs := button.is_for(player)) or button.moderators_too:
            yield worded | {"players": [player] if is_theirs else []}


def reply(answer: Reply, games: Games, voice: Voice, player: str) -> Json:
    return {
        "key": answer.phrase.key,
        "text": voice.say(answer.phrase),
        "screen": answer.screen and for_player(_screen(answer.screen, games, voice), player),
        "file": answer.file and answer.file._asdict(),
    }


class LogLine(NamedTuple):
    json: Json
    table: str | None
    owners: frozenset[str] | None  # of a private table; None where the line is for everyone
    is_result: bool

    def is_for(self, player: str, *followed: str | None) -> bool:
        """Says whether a page hears this. Of others' tables, it hears how followed ones end."""
        if self.owners is None or player in self.owners:
            return True
        return self.is_result and self.table in followed


def log_lines(update: Update) -> list[LogLine]:
    voice = in_room_words(update.voice)
    private = {view.id: view for view in update.tables if not view.shared}
    found = []
    for said in update.announcements:
        event, view = said.event, private.get(said.table or "")
        if text := voice.say(event.phrase):
            line = {"sequence": said.sequence, "key": event.phrase.key, "text": text}
            owners = frozenset(view.state.people()) if view else None
            is_result = bool(view and view.closed and view.step == said.step and not event.aside)
            found.append(LogLine(line | {"aside": event.aside}, said.table, owners, is_result))
    return found


def _screen(screen: Screen, games: Games, voice: Voice, view: TableView | None = None) -> Json:
    game = games.get(screen.game or "")
    scene = screen.scene if game and game.web else None
    return {
        "game": screen.game,
        "scene": scene and scene.to_dict(),
        "blocks": list(_blocks(screen, scene is not None, voice, view)),
        "page": screen.page and screen.page.as_json(voice.say),
        "marks": [
            {"command": mark.command, "note": voice.say(mark.note), "best": mark.best}
            for mark in screen.marks
        ],
    }


def _blocks(screen: Screen, drawn: bool, voice: Voice, view: TableView | None) -> Iterator[Json]:
    for block in screen.blocks:
        match block:
            case Text() if text := voice.say(block.words):
                style = "spoken" if drawn and block.in_scene else block.style
                yield {"kind": "text", "style": style, "text": text}
            case Latest() if view and (text := voice.say(lines(view.latest(block, voice)))):
                yield {"kind": "text", "style": "latest", "text": text}
            case Countdown():
                yield {
                    "kind": "countdown",
                    "text": voice.say(block.words),
                    "ends": round(block.ends.timestamp() * 1000),
                    "seconds": block.seconds,
                    "players": block.players,
                }
            case Picture() if not (drawn or screen.page):
                source = "data:image/png;base64," + base64.b64encode(block.png()).decode()
                yield {"kind": "picture", "source": source, "alt": voice.say(block.alt)}
            case Buttons() if not (drawn and block.in_scene):
                buttons = [(button, _button(button, voice)) for button in block.buttons]
                yield {"kind": "buttons", "buttons": buttons}


def _button(button: Button, voice: Voice) -> Json:
    return {
        "label": voice.say(button.label),
        "command": button.command,
        "args": button.args,
        "style": button.style,
        "moderators": button.moderators_too,
        "confirm": button.confirm and voice.say(button.confirm),
    }
