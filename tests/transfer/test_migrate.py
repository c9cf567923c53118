import psycopg
import pytest

from tests.support.program import upcard
from tests.transfer.samples import CHANNEL, Host
from tests.transfer.test_backup import check_that_they_go_on, start_games
from upcard.errors import UserError
from upcard.features.backups.migrate import migrate


@pytest.fixture
def other_kind(host, postgres_server, tmp_path):
    is_sqlite = host.url.startswith("sqlite")
    return postgres_server.new_database() if is_sqlite else f"sqlite:///{tmp_path}/other.db"


def test_every_row_moves_and_games_in_play_finish_there(host, other_kind, chat):
    host.imports("name,points\nZoë 🂡,1000000000000000\n")
    finished = chat("TS 9D TH 8C", url=host.url)
    finished.say("cy", "!blackjack 10")
    finished.say("cy", "!stand")
    board = start_games(chat, host.url).state("set").board

    ran = upcard("migrate", other_kind, env={"UPCARD_DATABASE_URL": host.url})
    assert "set UPCARD_DATABASE_URL" in ran.stdout, ran.stderr
    moved = Host(other_kind, host._save)
    assert moved.everything() == host.everything()
    # These add to the ledger, the rounds and the audit log, whose numbering must go on.
    check_that_they_go_on(chat, other_kind, board)
    moved.undoes()
    assert moved.balances() == {}


def test_a_target_that_is_not_empty_is_left_alone(host, other_kind, save):
    host.imports("name,points\nana,5\n")
    target = Host(other_kind, save)
    target.imports("name,points\nbo,7\n")
    for url in (other_kind, host.url):
        with pytest.raises(UserError, match="is not empty"):
            migrate(host.url, url)
    assert (host.balances(), target.balances()) == ({("", "ana"): 5}, {("", "bo"): 7})


def test_another_programs_database_is_left_alone(postgres_server, save, tmp_path):
    source, target = Host(f"sqlite:///{tmp_path}/live.db", save), postgres_server.new_database()
    source.imports("name,points\nana,5\n")
    with psycopg.connect(target, autocommit=True) as connection:
        connection.execute("CREATE TABLE cats (name text)")
        with pytest.raises(UserError, match="it has the table cats"):
            migrate(source.url, target)
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("cats",)]


def test_play_during_the_copy_cancels_it_and_it_can_be_run_again(host, other_kind, chat):
    stream = chat(community=CHANNEL, url=host.url)
    stream.say("ana", "!chips")
    with pytest.raises(UserError, match="people played meanwhile"):
        migrate(host.url, other_kind, lambda _: stream.say("ana", "!daily"))
    migrate(host.url, other_kind)
    assert Host(other_kind, None).balances() == {("ana", "ana"): 1100}
