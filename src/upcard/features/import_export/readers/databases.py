"""Reads the SQLite files of PhantomBot, Nadeko, Blackjack-DiscordBot and setbot."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from upcard.features.import_export.readers.grids import Grid, Line, cell_text
from upcard.features.import_export.readers.people import without_tag
from upcard.features.import_export.readers.rows import read_rows
from upcard.features.import_export.source import (
    MAX_ROWS,
    Choices,
    Entry,
    ImportProblem,
    PastGame,
    Points,
    Remarks,
    Source,
    at,
    detailed,
    too_many_rows,
)
from upcard.features.import_export.sqlite_uri import read_only_uri
from upcard.text.amounts import MAX_CHIPS
from upcard.text.cleaning import clean_name, name_key
from upcard.text.phrases import say

_NADEKO_NO_NAME = ("??Unknown", "Unknown")


def read_database(file: Path, choices: Choices) -> Source:
    try:
        with closing(sqlite3.connect(read_only_uri(file.resolve()), uri=True)) as database:
            database.execute("BEGIN")  # one moment of it, should its bot still be running
            listed = _rows(database, "SELECT lower(name) FROM sqlite_master WHERE type = 'table'")
            tables = {name for (name,) in listed}
            if tables >= {"players", "games", "playersgames"}:
                return _setbot(database)
            if "phantombot_points" in tables:
                return _phantom_bot(database, choices)
            if "discorduser" in tables:
                return _nadeko(database, "bankusers" in tables, choices)
            if "user" in tables:
                return _blackjack_bot(database)
    except sqlite3.Error as error:
        raise ImportProblem(say("import.brokenDatabase", reason=str(error))) from None
    if tables >= {"members", "ledger"}:
        raise ImportProblem(say("import.ownDatabase"))
    raise ImportProblem(say("import.otherDatabase"))


def _rows(database: sqlite3.Connection, query: str) -> list[Any]:
    rows = database.execute(query).fetchmany(MAX_ROWS + 1)
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    return rows


def _is_id(value: object) -> bool:
    return re.fullmatch(r"[0-9]{1,20}", str(value)) is not None


def _phantom_bot(database: sqlite3.Connection, choices: Choices) -> Source:
    """Reads the points that PhantomBot keeps under each login, in the section with no name."""
    rows: list[Line] = []
    remarks = Remarks()
    query = "SELECT rowid, section, variable, value FROM phantombot_points ORDER BY rowid"
    for number, section, login, points in _rows(database, query):
        if section:
            where = detailed(at("row", number), clean_name(cell_text(login)))
            remarks.skip(say("import.skip.otherSection"), where)
        else:
            rows.append((number, [cell_text(login), cell_text(points)]))
    grid = Grid(["login", "points"], rows, "row", say("import.from.phantomBot"), "twitch")
    return read_rows(grid, choices, remarks)


def _nadeko(database: sqlite3.Connection, has_bank: bool, choices: Choices) -> Source:
    """Reads Nadeko's balances, with what each user has in its bank added."""
    banked = dict(_rows(database, "SELECT UserId, Balance FROM BankUsers")) if has_bank else {}
    rows: list[Line] = []
    query = "SELECT UserId, Username, CurrencyAmount FROM DiscordUser"
    for user_id, name, amount in _rows(database, query):
        saved = banked.pop(user_id, 0)
        total = amount + saved if isinstance(amount, int) and isinstance(saved, int) else amount
        shown = "" if name in _NADEKO_NO_NAME else str(name or "")
        rows.append((user_id, [str(user_id), shown, str("" if total is None else total)]))
    rows += [(user_id, [str(user_id), "", str(saved)]) for user_id, saved in banked.items()]
    grid = Grid(["discord id", "name", "balance"], rows, "id", say("import.from.nadeko"))
    return read_rows(grid, choices, Remarks())


def _blackjack_bot(database: sqlite3.Connection) -> Source:
    source = Source(say("import.from.blackjackBot"), "discord")
    seen = set()
    query = "SELECT rowid, id, name, wins FROM user ORDER BY rowid"
    for number, user_id, account, wins in _rows(database, query):
        name = clean_name(str(account or ""))
        where = at("row", number)
        if not _is_id(user_id):
            source.remarks.skip(say("import.skip.noDiscordId"), detailed(where, name))
        elif wins is None:
            source.remarks.skip(say("import.skip.noScore"), detailed(where, name))
        elif not isinstance(wins, int | float) or abs(wins) > MAX_CHIPS or wins * 2 % 1:
            raise ImportProblem(say("import.badWins", where=where, text=f"{wins!r:.40}"))
        elif str(user_id) in seen:
            # The bot updates every row of an id, so the oldest has seen every hand.
            source.remarks.skip(say("import.skip.repeat"), detailed(where, name))
        else:
            seen.add(str(user_id))
            points = Points(max(int(wins), 0), int(wins * 2))
            source.entries.append(Entry(where, str(user_id), name, name_key(name), points=points))
    return source


def _setbot(database: sqlite3.Connection) -> Source:
    source = Source(say("import.from.setbot"), "discord")
    names = _setbot_names(database, source)
    games = {}
    query = "SELECT GameUID, ServerID, Cancelled, GameStart, GameEnd FROM Games"
    for number, server, cancelled, start, end in _rows(database, query):
        if not _is_id(server):
            source.remarks.skip(say("import.skip.noServer"), at("game", number))
            continue
        times = _time(number, start), _time(number, end)
        games[number] = PastGame(f"discord:{server}", number, *times, bool(cancelled), {})

    query = "SELECT GameUID, PlayerUID, Score FROM PlayersGames ORDER BY rowid"
    for number, player, score in _rows(database, query):
        if number not in games or not names.get(player):
            source.remarks.skip(say("import.skip.strayScore"), at("game", number))
            continue
        if not isinstance(score, int) or not 0 <= score < 2**31:
            where, text = at("game", number), f"{score!r:.40}"
            raise ImportProblem(say("import.badScore", where=where, text=text))
        name, scores = names[player], games[number].scores
        if name in scores:
            source.remarks.skip(say("import.skip.lowerScore"), detailed(at("game", number), name))
        scores[name] = max(score, scores.get(name, 0))
    source.games = sorted(games.values(), key=lambda game: (game.ended, game.number))
    return source


def _setbot_names(database: sqlite3.Connection, source: Source) -> dict[int, str]:
    names: dict[int, str] = {}
    spellings: dict[str, str] = {}
    for player, tag in _rows(database, "SELECT PlayerUID, PlayerName FROM Players ORDER BY 1"):
        name = without_tag(str(tag))
        if name_key(name) in spellings:
            source.remarks.adjust(say("import.adjust.joined"), clean_name(str(tag)))
        names[player] = spellings.setdefault(name_key(name), name)
    return names


def _time(game: int, text: object) -> datetime:
    try:
        time = datetime.fromisoformat(str(text))
    except ValueError:
        where, shown = at("game", game), f"{text!r:.40}"
        raise ImportProblem(say("import.badTime", where=where, text=shown)) from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)
