"""Files as other bots write them, and ways to look at what an import did."""

import csv
import io
import json
import sqlite3
from contextlib import closing

from openpyxl import Workbook
from sqlalchemy import select

from upcard.features.import_export import runs
from upcard.features.import_export.export import export
from upcard.features.import_export.file_import import import_file
from upcard.features.import_export.undo import undo_import
from upcard.store import schema, wallets
from upcard.store.upgrade import open_database

CHANNEL = "twitch:500"
SERVER = "discord:812345678901234567"
GUID = "3d1c7a52-90be-4f06-8c1d-5be27a6f40e9"
MIX_IT_UP_HEADER = (
    "MixItUpID TwitchID TwitchUsername YouTubeID YouTubeUsername TrovoID TrovoUsername {} Minutes "
    "CustomTitle TotalStreamsWatched TotalAmountDonated TotalSubsGifted TotalSubsReceived "
    "TotalChatMessagesSent TotalTimesTagged TotalCommandsRun TotalMonthsSubbed LastSeen"
)


def mix_it_up_users(currencies, *users):
    """Each user is a Twitch id and name, a YouTube name, a title and amounts."""
    rows = [MIX_IT_UP_HEADER.format(currencies).split()] + [
        [GUID, id, name, tube and "UCx1", tube, "", "", *amounts, 90, title, *[3] * 8, "1/2/2025"]
        for id, name, tube, title, *amounts in users
    ]
    return "".join("\t".join(map(str, row)) + "\r\n" for row in rows)


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def database(definitions, **tables):
    with closing(sqlite3.connect(":memory:")) as made:
        made.executescript(definitions)
        for table, rows in tables.items():
            for row in rows:
                made.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        made.commit()
        return made.serialize()


def blackjack_bot(*users):
    return database("CREATE TABLE user(id text, name text, wins integer)", user=users)


def nadeko(users, banked):
    definitions = """
        CREATE TABLE DiscordUser(Id integer, UserId integer, Username text, CurrencyAmount integer);
        CREATE TABLE BankUsers(Id integer, UserId integer, Balance integer);
    """
    numbered = [[(n, *row) for n, row in enumerate(rows)] for rows in (users, banked)]
    return database(definitions, DiscordUser=numbered[0], BankUsers=numbered[1])


def phantom_bot(*points):
    definition = "CREATE TABLE phantombot_points(section string, variable string, value string)"
    return database(definition, phantombot_points=points)


def red_bank(**groups):
    return json.dumps({"384734293238749": groups})


def setbot(players, games, scores):
    definitions = """
        CREATE TABLE Players(PlayerUID integer PRIMARY KEY, PlayerName varchar(37));
        CREATE TABLE ServersPlayers(ServerID integer, PlayerUID integer);
        CREATE TABLE Games(GameUID integer PRIMARY KEY, ServerID integer, Cancelled integer,
            GameStart timestamp, GameEnd timestamp);
        CREATE TABLE PlayersGames(PlayerUID integer, GameUID integer, Score integer);
    """
    return database(definitions, Players=enumerate(players, 1), Games=games, PlayersGames=scores)


class Host:
    """Someone with a database, who imports and exports."""

    def __init__(self, url, save):
        self.url, self._save = url, save

    def imports(self, content, community=CHANNEL, **options):
        return "\n".join(import_file(self.url, self._save(content), community, **options).lines())

    def undoes(self, community=CHANNEL, **options):
        run = self.read(lambda transaction: runs.latest(transaction, community))
        undo_import(self.url, community, run.number, **options)

    def exports(self, community=CHANNEL):
        out = io.StringIO()
        export(self.url, community, out)
        return out.getvalue()

    def rows(self, community=CHANNEL):
        return list(csv.DictReader(io.StringIO(self.exports(community))))

    def balances(self, community=CHANNEL):
        rows = self.rows(community)
        return {(row["player_id"], row["name"]): int(row["chips"]) for row in rows}

    def read(self, work):
        with closing(open_database(self.url)) as opened, opened.reading() as transaction:
            return work(transaction)

    def everything(self):
        """Every row of every table."""
        tables = schema.metadata.sorted_tables
        return self.read(lambda t: {x.name: sorted(map(repr, t.rows(select(x)))) for x in tables})

    def mismatches(self):
        return self.read(wallets.mismatches)
