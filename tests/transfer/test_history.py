"""The databases of Blackjack-DiscordBot and setbot."""

import pytest

from tests.transfer.samples import SERVER, blackjack_bot, setbot
from upcard.errors import UserError
from upcard.runtime.messages import Person
from upcard.store import points

ANA, BO = "412345678901234561", "412345678901234562"
SCORES = blackjack_bot((ANA, "ana", 7), (BO, "bo", -3), (ANA, "ana", 7), (None, "ghost", 1))

HERE, THERE = int(SERVER.partition(":")[2]), 912345678901234569
PLAYERS = ["Ana Lu#1234", "bo#0"]
GAMES = [
    (1, HERE, 0, "2022-07-31 18:00:00", "2022-07-31 18:10:00"),
    (2, HERE, 1, "2022-08-01 09:00:00.000", "2022-08-01 09:01:00.000"),
    (3, THERE, 0, "2022-08-02 12:00:00", "2022-08-02 12:04:00"),
]
SETS = [(1, 1, 15), (2, 1, 9), (2, 1, 9), (2, 2, 1), (2, 3, 24)]


def everywhere(host, player):
    won, halves = host.read(lambda t: points.GLOBAL.totals(t, "discord", f"discord:{player}"))
    return won, halves / 2


def test_wins_become_the_net_and_above_zero_win_points(host, chat):
    report = host.imports(SCORES, SERVER)
    assert "a repeat of another row" in report and "no Discord id" in report
    server = chat(community=SERVER, url=host.url)
    assert (server.points(ANA), server.points(BO)) == ((7, 7), (0, -3))
    assert "ana" in server.say("cy", "!ranking").text


def test_scores_count_once_in_the_global_ranking_however_often_they_come_in(host, chat):
    host.imports(SCORES, None)
    assert "1. someone: 7" in chat(community=SERVER, url=host.url).say("cy", "!ranking").text
    for community in (SERVER, f"discord:{THERE}", None):
        host.imports(SCORES, community, again=True)
    assert (everywhere(host, ANA), everywhere(host, BO)) == ((7, 7), (0, -3))


def test_a_newer_score_replaces_the_older_and_keeps_what_was_won_here(host, chat):
    host.imports(SCORES, SERVER)
    server = chat("TS 9D TH 8C", community=SERVER, url=host.url)
    server.say(ANA, "!blackjack")
    server.say(ANA, "!stand")
    host.imports(blackjack_bot((ANA, "ana", 10)), SERVER)
    assert server.points(ANA) == everywhere(host, ANA) == (11, 11)


def test_setbots_games_go_to_their_own_servers(host, chat):
    report = host.imports(setbot(PLAYERS, GAMES, SETS), None)
    assert f"Took 2 games by 2 players into {SERVER}." in report
    assert f"Took 1 game by 1 player into discord:{THERE}." in report

    server = chat(community=SERVER, url=host.url)
    stats = server.say("cy", "!showstats").text
    assert "completed: 1. Cancelled: 50%" in stats and "Ana Lu" in stats
    game = server.say("cy", "!showstats 1").text
    assert all(part in game for part in ("Ana Lu", "15", "bo", "9")) and "18" not in game
    assert "completed: 1. Cancelled: 0%" in (
        server.elsewhere("far", f"discord:{THERE}").say("cy", "!showstats").text
    )


def test_setbots_history_goes_to_whoever_first_speaks_under_that_name(host, chat):
    host.imports(setbot(PLAYERS, GAMES, SETS), SERVER)
    server = chat(community=SERVER, url=host.url)
    for name in ("bo", "robert"):
        game = server.say("", "!showstats 1", person=Person(f"discord:{BO}", name)).text
    assert "robert" in game and "bo" not in game


def test_a_later_copy_of_setbot_adds_only_its_new_games(host, chat):
    host.imports(setbot(PLAYERS, GAMES, SETS), None)
    before = host.everything()
    assert "Nothing changed" in host.imports(setbot(PLAYERS, GAMES, SETS), None)
    assert host.everything() == before

    fourth = (4, HERE, 0, "2022-09-01 10:00:00", "2022-09-01 10:20:00")
    later = setbot(PLAYERS, [*GAMES, fourth], [*SETS, (1, 4, 20)])
    assert f"Took 1 game by 1 player into {SERVER}." in host.imports(later, None)
    stats = chat(community=SERVER, url=host.url).say("cy", "!showstats").text
    assert "completed: 2" in stats and "17.5" in stats


def test_a_server_that_setbot_never_saw_is_refused(host):
    with pytest.raises(UserError, match=f"none of its games is from discord:1.*{SERVER}"):
        host.imports(setbot(PLAYERS, GAMES, SETS), "discord:1")
