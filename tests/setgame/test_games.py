import re
from datetime import timedelta
from itertools import combinations

import pytest

from tests.setgame.playing import Game
from tests.support import sets
from tests.support.chat import NOON
from upcard.engine.screen import Countdown, Drawing
from upcard.games.setgame.modes import MODES
from upcard.runtime import jobs


def test_of_two_claims_that_share_a_card_the_first_wins_and_the_second_costs_nothing(chat):
    game = Game(chat(setPenalty="on"))
    claim = game.a_set()
    assert game.claim("rui", claim).keys == ["setFound"]
    assert game.claim("eva", claim).keys == ["setTaken"]
    assert game.claim("eva", game.a_set()).keys == ["setFound"]
    assert game.scores == {"rui": 1, "eva": 1}


def test_claims_that_share_no_card_both_score(chat):
    game = Game(chat(), "junior")
    while len(found := list(sets.labels(game.scene))) < 2 or set(found[0]) & set(found[-1]):
        game.chat.say("ida", "!cancel")
        game = Game(game.chat, "junior")
    assert game.claim("rui", found[-1]).keys == game.claim("eva", found[0]).keys == ["setFound"]


def test_a_miss_is_explained_and_locks_out_its_maker_alone(chat):
    game = Game(chat(setLockoutSec=10, setPenalty="on"))
    miss = game.claim("rui", game.a_miss())
    assert re.search(r"not a set: two .*, but one ", miss.texts["notASet"])
    game.chat.wait(9)
    assert game.claim("rui", game.a_set()).keys == ["lockedOut"]
    assert game.claim("eva", game.a_set()).keys == ["setFound"]
    assert game.scores == {"rui": -1, "eva": 1}
    game.chat.wait(1)
    assert game.claim("rui", game.a_set()).keys == ["setFound"]


@pytest.mark.parametrize(
    "claim", ["", "4 4 5", "4 5", "4 5 6 7", "4 5 70", "0 1 2", "x y z", "9" * 99]
)
def test_a_malformed_claim_costs_nothing(chat, claim):
    game = Game(chat(setPenalty="on"))
    assert game.chat.say("rui", f"!set {claim}").keys == ["badClaim"]
    assert game.scores == {}


@pytest.mark.parametrize("form", ["{},{},{}", "#{} #{} #{}", "{}, {}, {}.", "{}-{}-{}"])
def test_claims_as_people_type_them(chat, form):
    game = Game(chat())
    assert game.chat.say("rui", "!SET " + form.format(*game.a_set())).keys == ["setFound"]


def test_picks_are_each_players_own_and_outlast_a_restart_and_anothers_set(chat, tmp_path):
    url = f"sqlite:///{tmp_path / 'kept.db'}"
    game = Game(chat(url=url))
    first, second, third = game.a_set()
    other = next(card.label for card in game.scene.cards if card.label not in game.a_set())
    for name, label in (("rui", first), ("eva", first), ("eva", other), ("rui", other)):
        assert game.pick(name, label).keys == []
    game.pick("rui", other)
    game.pick("rui", second)
    game.chat = chat(url=url)
    assert game.pick("rui", third).keys == ["setFound"]
    assert game.scene.picks == {"local:eva": (other,)}
    assert game.pick("eva", second).keys == ["setTaken"]


def test_a_button_of_an_ended_game_picks_nothing_in_the_next(chat):
    game = Game(chat())
    game.chat.say("ida", "!cancel")
    Game(game.chat)
    assert game.chat.click("rui", game.opening, "1").keys == ["noGame"]


def test_only_the_starter_or_a_moderator_cancels(chat):
    game = Game(chat())
    assert game.chat.say("rui", "!newgame").keys == ["gameRunning"]
    game.claim("rui", game.a_set())
    game.claim("eva", game.a_set())
    assert game.chat.say("rui", "!cancel").keys == ["notStarter"]
    ending = game.chat.say("mod", "!cancel").texts["gameCancelled"]
    assert ending.splitlines()[1:3] == ["1. rui: 1 (tie)", "1. eva: 1 (tie)"]
    assert "#1" in ending


def test_ten_minutes_without_a_pick_cancel_a_game_after_a_warning(chat):
    game = Game(chat())
    game.chat.wait(500)
    game.pick("rui", 1)
    assert game.chat.wait(539).keys == []
    assert "ends in 1 min" in game.chat.wait(1).texts["gameIdle"]
    assert game.chat.wait(59).keys == []
    assert game.chat.wait(1).keys == ["gameCancelled"]


def test_board_reads_the_cards_in_words(chat):
    game = Game(chat())
    words = game.chat.say("rui", "!board").text.splitlines()[0].split("; ")
    for said, card in zip(words, game.scene.cards, strict=True):
        number, plural = ["one", "two", "three"][card.number - 1], "s" * (card.number > 1)
        assert said == f"{card.label}: {number} {card.color} {card.shading} {card.shape}{plural}"


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if not mode.goal])
def test_a_whole_game_ends_once_and_is_rated_in_its_mode(chat, mode):
    game = Game(chat(), mode)
    assert game.finish("rui", "rui", "eva").keys == ["setFound", "gameOver", "setTimes", "setsPaid"]
    assert game.chat.wait(3600).keys == []
    ratings = re.findall(
        r"\d\. (\w+) (\d+) · best time", game.chat.say("ida", f"!ranking set {mode}").text
    )
    share = game.scores["rui"] / sum(game.scores.values())
    gain = round(64 * (share - 0.5))
    assert ratings == [("rui", str(1200 + gain)), ("eva", str(1200 - gain))]
    assert "Falco" in game.chat.say("ida", f"!howtoplay {mode}").text


def test_an_unknown_mode_lists_the_modes_and_starts_nothing(chat):
    game = Game(chat(), "mega")
    assert "normal, junior, chain, ultra" in game.opening.texts["unknownMode"]
    assert game.chat.state("set") is None


def test_a_chain_claim_without_a_link_or_crossing_another_costs_nothing(chat):
    game = Game(chat(setPenalty="on"), "chain")
    first = game.a_set()
    game.claim("rui", first)
    assert game.claim("eva", [card.label for card in game.scene.cards[:3]]).keys == ["badClaim"]
    assert game.claim("eva", first).keys == ["setTaken"]
    assert [card.label for card in game.scene.last_set] == sorted(first)
    assert game.scores == {"rui": 1, "eva": 0}


def test_within_the_grace_the_same_set_scores_once_for_each_and_no_card_moves(chat):
    game = Game(chat(community="twitch:1"))
    claim = game.a_set()
    game.claim("rui", claim)
    cards = game.scene.cards
    game.chat.wait(2.9)
    assert game.claim("eva", claim[::-1]).keys == ["setFound"]
    assert game.claim("eva", claim).keys == game.claim("rui", claim).keys == ["setTaken"]
    game.chat.wait(0.1)
    assert game.claim("leo", claim).keys == ["setTaken"]
    assert (game.scene.cards, game.scores) == (cards, {"rui": 1, "eva": 1, "leo": 0})


def test_the_end_waits_for_the_grace_and_such_a_game_is_not_rated(chat):
    game = Game(chat(setGraceSec=5), "junior")
    last = game.finish("rui", "eva")
    assert last.keys == ["setFound"]
    labels = re.search(r"\((.*)\)", last.text)[1].split()
    assert game.claim("leo", labels).keys == ["setFound"]
    assert "leo: 1" in game.chat.wait(5).texts["gameOver"]
    assert "Nobody yet" in game.chat.say("rui", "!ranking set junior").text


def test_hints_mark_two_cards_of_one_set_and_spoil_the_best_time(chat):
    game = Game(chat(), "junior")
    game.chat.wait(29)
    assert game.chat.say("rui", "!hint").keys == ["hintWait"]
    game.chat.wait(1)
    for count in (1, 2):
        assert game.chat.say("rui", "!hint").keys == ["setHint"]
        marked = {card.label for card in game.scene.cards if card.hinted}
        assert len(marked) == count
        assert any(marked <= set(claim) for claim in sets.labels(game.scene))
    assert game.chat.say("rui", "!hint").keys == ["noMoreHints"]
    game.finish("rui", "eva")
    assert "best time" not in game.chat.say("rui", "!ranking set junior").text


def test_a_player_with_a_blackjack_decision_gets_the_coach_instead(chat):
    game = Game(chat("KH 8C 7D TS"))
    game.chat.say("rui", "!blackjack 10")
    assert game.chat.say("rui", "!hint").keys == ["hint"]
    assert game.chat.say("eva", "!hint").keys == ["hintWait"]


def test_statistics_count_completed_games_and_page_through_all(chat):
    table = chat()
    assert table.say("ida", "!showstats").keys == ["noStats"]
    game = Game(table, "junior")
    game.finish("rui", seconds=10)
    found = game.scores["rui"]
    for _ in range(11):
        game = Game(table)
        game.claim("eva", game.a_set())
        table.say("ida", "!cancel")
    stats = table.say("ida", "!showstats")
    minutes, seconds = divmod(found * 10, 60)
    assert f"completed: 1. Cancelled: 92%. Average length: {minutes} min {seconds} s" in stats.text
    assert f"Best average score: rui {found}.0 (games: 1)\n" in stats.text
    assert re.findall(r"#(\d+)", stats.text) == [str(number) for number in range(12, 2, -1)]
    assert re.findall(r"#(\d+)", table.click("ida", stats, "Older").text) == ["2", "1"]
    assert "14 Mar 2026 · 0 s · cancelled · winner: eva" in table.say("ida", "!showstats #2").text


def test_ids_are_never_reused_and_another_communitys_are_unknown(chat):
    here = chat()
    there = here.elsewhere("7", "discord:7")
    for table, number in ((here, 1), (there, 2), (here, 3)):
        Game(table)
        assert f"#{number} " in table.say("ida", "!cancel").text
    for unknown in ("2", "4", "soon", "9" * 30):
        assert here.say("ida", f"!showstats {unknown}").keys == ["noRecord"]


@pytest.mark.parametrize("line", ["!hint", "!set 1 2 3 4"])
def test_a_hint_or_a_claim_keeps_an_idle_game_going(chat, line):
    game = Game(chat(), "ultra")
    warned = game.chat.wait(590).table.screen
    assert any(isinstance(block, Countdown) for block in warned.blocks)
    going = game.chat.say("rui", line).table.screen
    assert not any(isinstance(block, Countdown) for block in going.blocks)
    assert game.chat.wait(599).keys == ["gameIdle"]


@pytest.mark.parametrize("ending", ["starter", "idle"])
def test_a_cancelled_game_is_rated_by_its_length(chat, ending):
    game = Game(chat())
    game.claim("ida", game.a_set())
    for _ in range(3):
        game.claim("rui", game.a_set())
    end = game.chat.say("ida", "!cancel") if ending == "starter" else game.chat.wait(600)
    assert "Ratings: rui 1202 (+2), ida 1198 (−2)" in end.texts["gameCancelled"]
    assert [(s.rating, s.change) for s in game.scene.scores] == [(1202, 2), (1198, -2)]
    ranking = game.chat.say("ida", "!ranking set").text
    assert "1. rui 1202\n2. ida 1198" in ranking


@pytest.mark.parametrize("ending", ["cancelled", "finished"])
def test_a_spare_account_that_only_misses_gives_no_rating(chat, ending):
    game = Game(chat(), starter="spare")
    game.claim("spare", game.a_miss())
    game.claim("ida", game.a_set())
    end = game.chat.say("spare", "!cancel") if ending == "cancelled" else game.finish("ida")
    assert "Ratings" not in end.text
    assert "Nobody yet" in game.chat.say("ida", "!ranking set").text


def test_a_sprint_moves_ratings_less_than_a_whole_game(chat):
    # Five sets of seven, in 7/27 of a game.
    assert "rui 1204 (+4)" in Game(chat(), "sprint").finish("rui", "rui", "eva").text


def test_cancelling_before_any_rival_has_scored_wins_nothing(chat):
    game = Game(chat())
    game.claim("ida", game.a_set())
    game.claim("rui", game.a_miss())
    assert "Ratings" not in game.chat.say("ida", "!cancel").text
    assert "Nobody yet" in game.chat.say("ida", "!ranking set").text


def test_no_wait_grows_when_the_clock_is_set_back(chat, tmp_path):
    url = f"sqlite:///{tmp_path / 'kept.db'}"
    game = Game(chat(url=url, setLockoutSec=10))
    game.claim("eva", game.a_set())
    game.claim("rui", game.a_miss())
    game.chat = chat(url=url, at=NOON - timedelta(hours=1))
    assert "wait 10 s" in game.claim("rui", game.a_set()).text
    game.chat.run(jobs.Deadlines(game.chat.runtime).fire_due())
    game.chat.wait(30)
    assert game.chat.say("eva", "!hint").keys == ["setHint"]
    assert game.claim("rui", game.a_set()).keys == ["setFound"]


def test_an_ultra_names_its_fifth_card(chat):
    game = Game(chat(), "ultra")
    claim = game.a_set()
    cards = [card for card in game.scene.cards if card.label in claim]
    said = game.claim("rui", claim).text
    fifth = game.scene.taken.fifth
    assert sum(sets.is_set((*pair, fifth)) for pair in combinations(cards, 2)) == 2
    assert re.search(rf"fifth card is \w+ {fifth.color} {fifth.shading} {fifth.shape}", said)


@pytest.mark.parametrize("mode", MODES)
def test_a_lesson_explains_the_corner_marks_and_its_examples_are_true(chat, mode):
    lesson = chat().say("ida", f"!howtoplay {mode}")
    assert "♥ is red, ▲ is green and ✚ is purple" in lesson.text
    examples = [part for part in lesson.reply.screen.page.parts if isinstance(part, Drawing)]
    judge = sets.is_ultra if mode == "ultra" else sets.is_set
    assert {example.tone for example in examples} == {"good", "bad"}
    for example in examples:
        cards, fifth = example.scene.cards, example.scene.fifth
        assert judge(cards) == (example.tone == "good")
        if mode == "ultra" and example.tone == "good":
            assert sets.is_set((*cards[:2], fifth))
            assert sets.is_set((*cards[2:], fifth))


@pytest.mark.parametrize(
    ("args", "key"),
    [
        ("Junior, please", "gameStarted"),
        ("junior chain", "unknownMode"),
        ("junior 5", "unknownMode"),
    ],
)
def test_a_second_mode_or_a_number_is_not_dropped(chat, args, key):
    assert Game(chat(), args).opening.keys == [key]


def test_cancelling_when_nothing_is_on_says_that_there_is_no_game(chat):
    assert chat().say("ida", "!cancel").keys == ["noGame"]
