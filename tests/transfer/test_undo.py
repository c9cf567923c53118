import pytest

from tests.transfer.samples import CHANNEL, SERVER, blackjack_bot, setbot
from tests.transfer.test_balances import ANA, BY_NAME, LOSE, WIN, WITH_IDS, play
from tests.transfer.test_history import GAMES, PLAYERS, SETS
from upcard.errors import UserError
from upcard.features.import_export.export import COLUMNS
from upcard.features.import_export.undo import undo_import
from upcard.runtime.messages import Person
from upcard.store import points


@pytest.fixture
def stream(chat, host):
    return chat(community=CHANNEL, url=host.url)


def ranked(host, platform):
    return host.read(lambda t: points.GLOBAL.top(t, platform, 9))


@pytest.mark.parametrize("content", [WITH_IDS, BY_NAME], ids=["ids", "names"])
def test_undoing_leaves_things_as_they_were_and_the_file_can_come_in_again(host, stream, content):
    play(stream, WIN, 100)
    before = host.exports()
    host.imports(content)
    imported = host.exports()
    for _ in range(2):
        host.undoes(batch_rows=1)
        assert host.exports() == before
    host.imports(content)
    assert host.exports() == imported


def test_someone_who_came_after_the_import_keeps_their_winnings_and_hand(host, stream):
    host.imports(BY_NAME)
    play(stream, WIN, 100)
    stream.stack(WIN)
    stream.say("ana", "!blackjack 50", person=ANA)
    host.undoes()
    stream.say("ana", "!stand", person=ANA)
    assert host.balances() == {("71", "ana"): 1150}


def test_chips_that_are_already_lost_take_a_wallet_to_zero_and_no_further(host, stream):
    host.imports(WITH_IDS)
    play(stream, LOSE, 1200)
    host.undoes()
    assert stream.chips("71") == 0
    host.imports(WITH_IDS)
    assert stream.chips("71") == 50


def test_undoing_a_newer_file_goes_back_to_the_older_and_no_further(host):
    host.imports(WITH_IDS)
    host.imports(WITH_IDS.replace("30", "999"))
    host.undoes()
    assert host.balances() == {("71", "Ana"): 1250, ("72", "bo"): 30}
    with pytest.raises(UserError, match="no longer the latest"):
        undo_import(host.url, CHANNEL, 1)


def test_an_undo_that_was_cut_short_is_finished_before_another_import(host):
    def stop():
        raise KeyboardInterrupt

    host.imports(WITH_IDS)
    with pytest.raises(KeyboardInterrupt):
        host.undoes(batch_rows=1, progress=stop)
    with pytest.raises(UserError, match="only partly undone"):
        host.imports(BY_NAME)
    host.undoes()
    assert host.balances() == {}


def test_points_that_were_claimed_meanwhile_leave_the_global_ranking_too(host, stream):
    host.imports(f"{','.join(COLUMNS)}\n{CHANNEL},,ana,5,3,-1.5\n")
    stream.say("", "!chips", person=ANA)
    assert ranked(host, "twitch") == [(ANA.id, 3, -3)]
    host.undoes()
    assert ranked(host, "twitch") == []
    assert host.exports().splitlines()[1:] == [f"{CHANNEL},71,ana,1000,0,0"]


@pytest.mark.parametrize("community", [SERVER, None])
def test_scores_are_taken_back_and_count_once_when_they_return(host, community):
    host.imports(blackjack_bot(("1", "ana", 7)), community)
    for _ in range(2):
        host.imports(blackjack_bot(("1", "ana", 10), ("2", "bo", 4)), community)
        assert ranked(host, "discord") == [("discord:1", 10, 20), ("discord:2", 4, 8)]
        host.undoes(community or "discord")
        assert ranked(host, "discord") == [("discord:1", 7, 14)]


def test_games_leave_the_history_and_statistics(host, chat):
    server = chat(community=SERVER, url=host.url)
    host.imports(setbot(PLAYERS, GAMES[:1], [(2, 1, 9)]), SERVER)
    server.say("", "!help", person=Person("discord:2", "bo"))
    before = server.say("cy", "!showstats").text, host.exports(SERVER)
    later = [*GAMES, (4, GAMES[0][1], 0, "2022-09-01 10:00:00", "2022-09-01 10:20:00")]
    for _ in range(2):
        assert "2 games" in host.imports(
            setbot(PLAYERS, later, [*SETS, (1, 4, 5), (2, 4, 3)]), SERVER
        )
        host.undoes(SERVER, batch_rows=1)
        assert (server.say("cy", "!showstats").text, host.exports(SERVER)) == before
