"""What becomes of SET's records when two accounts are one player."""

from datetime import timedelta

import pytest

from tests.joining.conftest import Places
from tests.support.chat import NOON
from upcard.games.setgame import ratings
from upcard.games.setgame.game import SET
from upcard.games.setgame.puzzle import times
from upcard.games.setgame.puzzle.attempts import Attempt
from upcard.games.setgame.ratings import Rating
from upcard.store.changes import Changes, GameDataRow, write


def test_a_rating_is_weighted_by_games_and_the_best_time_stays():
    often, once = (
        Rating(rating=1300, rated_games=3),
        Rating(rating=1100, rated_games=1, best_seconds=90),
    )
    assert often.merged(once) == Rating(rating=1250, rated_games=4, best_seconds=90)
    assert Rating().merged(Rating()) == Rating()


def solved(days_ago, streak):
    day = NOON.date() - timedelta(days=days_ago)
    found = [(n, n + 1, n + 2) for n in range(1, 7)]
    return Attempt(
        day=day, started_at=NOON, found=found, seconds=60, streak=streak, last_solved=day
    )


@pytest.mark.parametrize(("days_ago", "streak"), [(0, 5), (1, 6), (2, 7), (3, 2)])
def test_streaks_join_unless_a_day_lies_between_them(days_ago, streak):
    one, other = solved(0, 2), solved(days_ago, 5)
    assert one.merged(other).streak == other.merged(one).streak == streak


def test_a_solved_puzzle_stays_solved_at_the_quicker_time():
    assert Attempt(day=NOON.date(), started_at=NOON).merged(solved(0, 1)) == solved(0, 1)
    board = times.board_of(NOON.date())
    model = next(each for prefix, each in SET.mergeable.items() if board.startswith(prefix))
    assert model(seconds=80).merged(model(seconds=50)).score == -50


def test_a_rating_keeps_every_digit_through_a_link_so_nobody_ranks_behind_themselves(
    chat, database_url
):
    places = Places(chat(url=database_url))
    places.connect(places.discord, places.twitch)
    places.twitch.say("ida_tv", "!chips")
    rating = Rating(rating=1168.4908711956869, rated_games=3)  # higher, if cut to 15 digits
    key = ("twitch:ida_tv", "discord:1", ratings.board_of("normal"))
    row = GameDataRow(*key, rating.score, rating.to_json())
    places.room.run(places.room.runtime.act(lambda t: write(t, Changes(game_data={key: row}))))
    places.link(places.discord, "ida", places.twitch, "ida_tv")
    assert "ida is #1" in places.discord.say("ida", "!ranking set").text
    assert "SET rating 1168 (#1)" in places.discord.say("ida", "!profile").text


def test_a_glance_at_todays_puzzle_does_not_take_away_the_one_that_carries_the_streak():
    today = Attempt(day=NOON.date(), started_at=NOON)
    overdue = Attempt(day=solved(1, 0).day, started_at=NOON, streak=9, last_solved=solved(2, 0).day)
    assert today.merged(overdue) == overdue.merged(today) == overdue
