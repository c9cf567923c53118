"""The tables that a room's pages draw, each laid out once a language for every change."""

from collections.abc import Mapping

from upcard.engine import Game
from upcard.pages.rendering import in_room_words
from upcard.runtime.messages import TableView, Update
from upcard.surfaces.web import frames
from upcard.surfaces.web.frames import Json
from upcard.text.voice import Voice

OTHER_HANDS = 2
RESULT_SECONDS = 600
# How long another player's hand keeps its place at the side of a page when newer ones wait.
FOLLOWED_OPEN_SECONDS, FOLLOWED_CLOSED_SECONDS = 10, 3


class ShownTable:
    def __init__(self, view: TableView, games: Mapping[str, Game], voice: Voice) -> None:
        self.view = view
        self._games, self._voice = games, voice
        self._in_language: dict[str, Json] = {}
        self._for_player: dict[tuple[str, str], Json] = {}

    def age(self, now: float) -> float:
        return now - self.view.updated_at / 1e6

    def for_player(self, player: str, language: str) -> Json:
        if language not in self._in_language:
            voice = in_room_words(self._voice.for_reader(language))
            self._in_language[language] = frames.table(self.view, self._games, voice)
        if (key := (player, language)) not in self._for_player:
            self._for_player[key] = frames.for_player(self._in_language[language], player)
        return self._for_player[key]


class RoomTables:
    """Holds each game's latest shared table, and each player's latest table of their own."""

    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = games
        self._tables: dict[tuple[str, str], ShownTable] = {}  # by game and player; "" is shared
        self._followed: list[tuple[str, str]] = []

    def take(self, update: Update, *, has_every_seat: bool) -> None:
        if has_every_seat:
            current = {view.id for view in update.tables}
            self._tables = {
                key: shown
                for key, shown in self._tables.items()
                if shown.view.closed or shown.view.id in current
            }
        for view in update.tables:
            if view.overlay_only:
                continue
            for owner in [""] if view.shared else view.state.people():
                known = self._tables.get((view.game, owner))
                if known is None or _replaces(view, known.view):
                    self._tables[view.game, owner] = ShownTable(view, self._games, update.voice)

    def tidy(self, now: float) -> None:
        """Drops old results, and chooses the few private hands that everyone is shown."""
        self._tables = tables = {
            key: shown
            for key, shown in self._tables.items()
            if not shown.view.closed or shown.age(now) < RESULT_SECONDS
        }

        def rank(key: tuple[str, str]) -> tuple[bool, float]:
            shown = tables[key]
            held = FOLLOWED_CLOSED_SECONDS if shown.view.closed else FOLLOWED_OPEN_SECONDS
            return not (key in self._followed and shown.age(now) < held), shown.age(now)

        # One more than a page shows, since one of them may be its own.
        chosen = sorted((key for key in tables if key[1]), key=rank)[: OTHER_HANDS + 1]
        self._followed = sorted(chosen)

    def on_stage(self, player: str) -> list[ShownTable]:
        keys = ((game, owner) for game in self._games for owner in ("", player))
        return [self._tables[key] for key in keys if key in self._tables]

    def at_the_side(self, player: str) -> list[ShownTable]:
        return [self._tables[key] for key in self._followed if key[1] != player][:OTHER_HANDS]


def _replaces(view: TableView, known: TableView) -> bool:
    if view.id == known.id:
        return (view.step, view.updated_at) != (known.step, known.updated_at)
    return (not view.closed, view.updated_at) >= (not known.closed, known.updated_at)
