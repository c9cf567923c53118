"""Adds another bot's SET games to one community's history and statistics, or takes them back."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import count
from typing import cast

from upcard.engine import GameData, Lookup, Record
from upcard.engine.context import ModelT
from upcard.features.import_export import places, sql
from upcard.features.import_export.report import Taken
from upcard.features.import_export.roster import Listed, Roster
from upcard.features.import_export.runs import Change, Run
from upcard.features.import_export.source import Entry, PastGame, at
from upcard.features.import_export.sql import Changes, Removals
from upcard.games.setgame.game import SET
from upcard.games.setgame.records import AVERAGES, TOTALS, Average, GameRecord, Totals, enter_game
from upcard.store import history
from upcard.store.bulk import Row
from upcard.store.database import Transaction
from upcard.store.people import is_waiting
from upcard.store.schema import stamp
from upcard.text.cleaning import name_key

GAMES_A_ROW = 0.2  # a game takes as long to write as several balances


class _Statistics:
    """Stands in for the `Lookup` that `enter_game` uses, in memory until the batch ends."""

    def __init__(self, transaction: Transaction, community: str, players: Iterable[str]) -> None:
        self._community = community
        self._stored = {
            TOTALS: sql.board(transaction, community, TOTALS, [""]),
            AVERAGES: sql.board(transaction, community, AVERAGES, players),
        }
        self._numbers = count(history.next_number(transaction, SET.name))
        self._changed: dict[tuple[str, str], GameData] = {}

    def game_data(self, board: str, player: str, model: type[ModelT]) -> ModelT | None:
        if changed := self._changed.get((board, player)):
            return cast(ModelT, changed.data)
        stored = self._stored[board].get(player)
        return model.from_json(stored) if stored else None

    def next_number(self) -> int:
        return next(self._numbers)

    def change(self, *notes: GameData) -> None:
        self._changed |= {(note.board, note.player): note for note in notes}

    def store(self, changes: Changes) -> None:
        for board, player, data, score in self._changed.values():
            assert data
            changes.note(player, self._community, board, data.to_json(), score)


class Games:
    """Imports one community's games. Each is marked, so a later file adds only what is new."""

    batch_share = GAMES_A_ROW

    def __init__(self, community: str, games: Sequence[PastGame]) -> None:
        self.community = community
        self.rows = [(f"{_marks(community)}{g.number}/{stamp(g.started)}", g) for g in games]
        digest = hashlib.sha256(" ".join(mark for mark, _ in self.rows).encode()).hexdigest()
        self.mark = f"import/{community}/{digest}"
        self._listed = Listed(_players(games))

    def is_new(self, transaction: Transaction) -> bool:
        marks = {mark for mark, _ in self.rows}
        return marks != sql.known_facts(transaction, marks)

    def take(self, transaction: Transaction, run: Run, rows: slice, changes: Changes) -> Taken:
        to, marked = places.destination(transaction, self.community), dict(self.rows[rows])
        community = to.community
        known = sql.known_facts(transaction, marked)
        fresh = {mark: game for mark, game in marked.items() if mark not in known}
        entries, taken = _players(fresh.values()), Taken(to.place, games=len(fresh))
        roster = Roster(transaction, to, entries, self._listed)
        holders = roster.match(changes, taken.remarks)
        ids = {entry.name: holder.player for entry, holder in zip(entries, holders, strict=True)}
        taken.players = set(ids)
        taken.waiting = {name for name, player in ids.items() if is_waiting(player)}
        for holder in holders:
            if not holder.stored_as:
                changes.members.append(holder.row(to))
                Change(was_member=False).store(changes, run, community, holder.player)

        statistics = _Statistics(transaction, community, ids.values())
        for mark, game in fresh.items():
            seconds = max((game.ended - game.started).total_seconds(), 0)
            record, notes = enter_game(
                cast(Lookup, statistics),
                GameRecord(seconds=seconds, cancelled=game.cancelled),
                {ids[name]: score for name, score in game.scores.items()},
            )
            statistics.change(*notes)
            changes.rounds.append(_rows(community, game, record))
            changes.facts.append({"name": mark, "value": f"{run.number}:{record.number}"})
        statistics.store(changes)
        return taken


def take_back_games(
    transaction: Transaction, run: Run, limit: int, changes: Changes, removals: Removals
) -> bool:
    """Takes back up to `limit` of the run's games, and returns False once none are left."""
    community = places.destination(transaction, run.community).community
    marks = sql.facts_starting(transaction, _marks(run.community), f"{run.number}:", limit)
    if not marks:
        return False
    numbers = (int(value.partition(":")[2]) for value in marks.values())
    games = [
        game for n in numbers if (game := history.by_number(transaction, community, SET.name, n))
    ]
    players = {result.player for game in games for result in game.results if result.player}
    statistics = _Statistics(transaction, community, players)
    totals = statistics.game_data(TOTALS, "", Totals) or Totals()
    for game in games:
        record = GameRecord.from_json(game.data)
        if record.cancelled:
            totals.cancelled -= 1
            continue
        totals.completed -= 1
        totals.seconds = max(totals.seconds - record.seconds, 0)
        for result in game.results:
            player = result.player or ""
            if before := statistics.game_data(AVERAGES, player, Average):
                after = Average(games=before.games - 1, points=before.points - result.score)
                statistics.change(GameData(AVERAGES, player, after, after.games and after.score))
                if not after.games:
                    removals.notes.append((player, community, AVERAGES))
    statistics.change(GameData(TOTALS, "", totals))
    statistics.store(changes)
    removals.rounds += [game.id for game in games]
    removals.facts += [(mark,) for mark in marks]
    return True


def _marks(community: str) -> str:
    return f"import/{community}/set/"


def _players(games: Iterable[PastGame]) -> list[Entry]:
    last_game = {name: game.number for game in games for name in game.scores}
    return [Entry(at("game", n), "", name, name_key(name)) for name, n in last_game.items()]


def _rows(community: str, game: PastGame, record: Record) -> tuple[Row, list[Row]]:
    place = {"community": community, "game": SET.name}
    data = record.data.to_json()
    results = [
        {**place, "position": n, "player": result.player, "score": result.score, "net_halves": 0}
        for n, result in enumerate(record.results)
    ]
    return {**place, "number": record.number, "ended_at": stamp(game.ended), "data": data}, results
