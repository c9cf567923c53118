"""What each release stored opens whole, on both databases, and its games can be finished."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, func, select, text

from tests.releases.make import claim_a_set
from tests.support import sets
from tests.support.books import faults_in_the_books
from tests.support.chat import NOON
from upcard.games.blackjack.fairness import receipts
from upcard.games.registry import GAMES
from upcard.store.database import Database
from upcard.store.upgrade import MIGRATIONS, REVISIONS

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


def load(dump, file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    return f"sqlite:///{file}"


def copy_to_postgresql(source_url, url):
    """In the schema of the release that made it."""
    with (
        closing(Database(source_url)) as source,
        closing(Database(url)) as target,
        source.engine.connect() as reader,
        target.engine.begin() as writer,
    ):
        config = Config(attributes={"connection": writer})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, reader.scalar(text("SELECT version_num FROM alembic_version")))
        schema = MetaData()
        schema.reflect(writer, only=lambda name, _: name != "alembic_version")
        for table in schema.tables.values():
            if rows := reader.execute(select(table)).mappings().all():
                writer.execute(table.insert(), rows)
                if table.autoincrement_column is not None:
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    writer.execute(select(func.setval(sequence, func.max(table.c.id))))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def upgraded(request, chat, empty_database_url, tmp_path):
    """The release's chat, an hour after it stopped."""
    url = load(request.param, tmp_path / "release.db")
    if empty_database_url.startswith("postgresql"):
        copy_to_postgresql(url, empty_database_url)
        url = empty_database_url
    opened = chat(url=url, at=NOON + timedelta(hours=1))
    yield opened
    assert opened.read(faults_in_the_books) == []


@pytest.mark.parametrize(
    ("upgraded", "decisions"),
    list(zip(DUMPS, ["1 decision", "2 decisions", "1 decision"], strict=True)),
    ids=[dump.stem for dump in DUMPS],
    indirect=["upgraded"],
)
def test_balances_settings_and_history_are_whole(upgraded, decisions):
    assert upgraded.say("ida", "!chips").text == "ida has 850 shells."
    assert upgraded.say("ida", "!daily").keys == ["dailyWait"]
    assert "decks is 2" in upgraded.say("mod", "!config decks").text
    assert "1. ida: 6\n2. rui: 1" in upgraded.say("ida", "!showstats 1").text
    assert "1. ida 1223" in upgraded.say("ida", "!ranking set junior").text
    assert "1-day streak" in upgraded.say("ida", "!puzzle").texts["puzzleDone"]
    assert "2 of 6" in upgraded.say("rui", "!puzzle").text
    assert upgraded.say("eva", "!skill all").text.startswith(f"eva, you made {decisions}:")
    receipts.check(json.loads(upgraded.say("eva", "!verify").texts["receipt"]))


def test_blackjack_in_play_is_finished(upgraded):
    split = upgraded.elsewhere("split")
    split.stack("KS KH")
    assert "21" in split.say("ida", "!hit").texts["hit"]
    assert split.say("ida", "!stand").texts["win"] == "ida takes 100 shells!"
    assert split.chips("ida") == 1250

    insured = upgraded.elsewhere("insured")
    assert "insurancePaid" in insured.say("rui", "!insure").keys
    assert insured.chips("rui") == 1000

    hosted = upgraded.elsewhere("hosted", "discord:1")
    assert "ida: 20 wins" in hosted.say("rui", "!stand").texts["results"]

    stream = upgraded.elsewhere("7", "twitch:7")
    stream.stack("AS 9D KS 9C")
    assert "eva: blackjack, +60" in stream.say("eva", "!deal").texts["results"]


@pytest.mark.parametrize("mode", ["normal", "chain", "ultra"])
def test_set_in_play_goes_on_with_its_scores_and_picks(upgraded, mode):
    game = upgraded.elsewhere(mode)
    scene = game.view().table.screen.scene
    assert (scene.mode, scene.picks) == (mode, {"local:ida": (scene.cards[0].label,)})
    assert next(sets.labels(scene))
    assert "has 2" in claim_a_set(game, "rui").texts["setFound"]


@pytest.mark.parametrize("upgraded", DUMPS[1:], ids=lambda dump: dump.stem, indirect=True)
def test_a_joined_community_goes_on_with_its_crowd_link_block_and_schedule(upgraded):
    server, stream = upgraded.elsewhere("20", "discord:2"), upgraded.elsewhere("8", "twitch:8")
    assert "crowdResults" in server.say("rui", "!stand").keys
    assert server.say("bo", "!chips").text == "bo has 1,050 chips."
    assert "mod blocked troll" in server.say("mod", "", command="audit").text
    assert stream.say("troll", "!chips").keys == ["youAreBlocked"]
    assert "tournamentResults" in upgraded.elsewhere("contest").say("eva", "!stand").keys
    assert "puzzlePost" in server.wait(86_400).keys
    assert stream.say("troll", "!chips").keys == ["chips"]


@pytest.mark.parametrize("upgraded", DUMPS[2:], ids=lambda dump: dump.stem, indirect=True)
def test_a_break_a_rival_a_drill_and_a_purchase_go_on(upgraded):
    pause = upgraded.elsewhere("pause")
    assert "crowdResults" in pause.say("ana", "!stand").keys
    assert (pause.chips("ana"), pause.chips("bo")) == (1100, 950)
    pause.stack("TS 9D TC 8H")
    pause.say("mod", "!deal")
    pause.say("bo", "!stand")
    assert pause.chips("bo") == 1050

    alone = upgraded.elsewhere("alone")
    assert "Computer (easy)" in alone.say("cy", "!cancel").text
    assert alone.say("cy", "!stand").keys[0] in ("drillRight", "drillWrong")
    assert "bought" not in alone.say("cy", "!buy 1").keys
    assert alone.chips("cy") == 900


@pytest.mark.parametrize("upgraded", DUMPS[:1], ids=lambda dump: dump.stem, indirect=True)
def test_the_first_releases_communities_get_no_surprises(upgraded):
    stream = upgraded.elsewhere("7", "twitch:7")
    for word in ("rules", "bet 10", "stats"):
        assert stream.say("rui", f"!{word}").keys == []
    values = stream.say("rui", "!chips").update.settings.values
    assert [values[f"{name}Chips"] for name in ("streak", "rescue", "puzzle", "set")] == [0] * 4


def test_sqlite_is_copied_before_it_is_upgraded(chat, tmp_path):
    chat(url=load(DUMPS[0], tmp_path / "upcard.db"))
    (copy,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as saved:
        assert saved.execute("SELECT version_num FROM alembic_version").fetchall() == [("0001",)]


def test_todays_formats_have_a_saved_database(tmp_path):
    with closing(Database(load(DUMPS[-1], tmp_path / "last.db"))) as last, last.reading() as saved:
        assert saved.value(text("SELECT version_num FROM alembic_version")) == REVISIONS[-1]
        formats = saved.rows(text("SELECT DISTINCT game, format FROM tables"))
    assert dict(formats) == {game.name: max(game.readers) for game in GAMES}
