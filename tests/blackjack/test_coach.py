import random
import re
from collections import deque
from decimal import Decimal
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tests.support.chat import NOON
from upcard.engine import PastRound
from upcard.engine.screen import Chart, Picture, Rows
from upcard.games.blackjack.coach import skill
from upcard.games.blackjack.coach.move_grades import ranked_values
from upcard.games.blackjack.coach.skill_report import skill_reply
from upcard.games.blackjack.coach.totals import MOST_POINTS, Grade, Skill
from upcard.games.blackjack.rules.options import Rules
from upcard.games.blackjack.rules.record import record_of
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Seat
from upcard.text.voice import Voice

ELEVEN_AGAINST_SIX = "7H 6C 4D TS KH"


def test_a_hint_names_the_best_move_and_values_each_legal_one(chat):
    table = chat(ELEVEN_AGAINST_SIX)
    assert table.say("ida", "!hint").keys == ["noHand"]
    dealt = table.say("ida", "!blackjack 100")
    hint = table.click("ida", dealt, "Hint")
    assert hint.text.startswith("ida, double: one more card on 11")
    figures = table.say("ida", "!hint all").text
    assert re.findall(r"(\w+) [+−]\d", figures) == ["double", "hit", "stand", "surrender"]
    assert [mark.command for mark in hint.reply.screen.marks if mark.best] == ["double"]
    assert table.click("ida", dealt, "Double").keys[0] == "double"


def test_a_hint_leaves_out_what_the_player_cannot_pay(chat):
    table = chat(ELEVEN_AGAINST_SIX)
    table.say("ida", "!blackjack all")
    assert "double" not in table.say("ida", "!hint all").text


def test_hints_can_be_switched_off(chat):
    table = chat(ELEVEN_AGAINST_SIX, hints="off")
    table.say("ida", "!blackjack 100")
    assert table.say("ida", "!hint").keys == ["hintsOff"]


def test_a_hand_that_no_shoe_holds_has_no_odds(chat):
    table = chat("2H 2C 2D TS 2S 2H", decks=1)
    for line in ("!blackjack 10", "!hit", "!hit"):
        table.say("ida", line)
    assert table.say("ida", "!hint").keys == ["noOdds"]


def test_a_review_shows_each_decision_and_what_a_slip_cost(chat):
    table = chat("7H 6C 4D TS 9H 2C")
    assert table.say("ida", "!review").keys == ["noRound"]
    for line in ("!blackjack 100", "!hit", "!stand"):
        table.say("ida", line)
    review = table.say("ida", "!review")
    assert re.search(r"\(11\): hit\. Better to double: .*\(0\.3\d\d of a bet", review.text, re.S)
    assert "(20): stand ✓" in review.text
    picture = next(block for block in review.reply.screen.blocks if isinstance(block, Picture))
    assert picture.png().startswith(b"\x89PNG")


def test_only_freely_chosen_moves_count_toward_skill_and_each_once(chat):
    table = chat("7H 6C 4D TS KH " * 3)
    for line in ("!bj 10", "!stand", "!bj 10", "!hint", "!stand", "!bj 10"):
        table.say("ida", line)
    table.wait(30)
    report = table.say("ida", "!skill all").text
    assert "1 decision: 0% best" in report
    assert "Work on 11 against a 6: double, don't stand." in report
    assert "3 rounds, in chips: " in report
    assert "result +30.0.\n2 moves made after a hint or out of time" in report
    assert table.say("ida", "!skill all").text == report
    assert "1 of 50 decisions" in table.say("ida", "!ranking skill").text


def test_config_shows_the_house_edge_of_the_settings(chat):
    assert "0.33%" in chat().say("mod", "!config").texts["houseEdge"]


def simulate(choose, seed):
    """Real rounds until 100 decisions have been made."""
    rng, record = random.Random(seed), Skill()
    while record.decisions < 100:
        seat = Seat(player="local:ida", bet=10)
        round = Round.deal(Rules(), rng.randbytes(32).hex(), [seat], deque())
        while round.deciding():
            values = ranked_values(
                round.rules,
                seat.hand.cards,
                round.dealer[0],
                round.legal_moves(seat),
                len(seat.hands),
            )
            round.play(seat, choose(list(values), seat.hand), "chosen", deque())
        kept = record_of(round)
        past = PastRound(1, "blackjack", None, NOON, kept.data.to_json(), kept.results)
        record.add(*skill.analyse(past))
    return record


@pytest.fixture(scope="module")
def players():
    def like_the_dealer(_, hand):
        return "hit" if hand.points < 17 else "stand"

    return SimpleNamespace(
        perfect=[simulate(lambda ranked, _: ranked[0], seed) for seed in range(6)],
        careless=[simulate(like_the_dealer, seed) for seed in range(6, 12)],
    )


def test_a_hundred_decisions_tell_perfect_from_careless_whatever_their_luck(players):
    assert min(p.result for p in players.perfect) < max(p.result for p in players.careless)
    assert all(p.given_away == 0 and p.best == p.decisions for p in players.perfect)
    assert all(p.per_hundred > 1 for p in players.careless)


def test_a_result_is_the_house_edge_plus_luck_less_the_slips(players):
    for player in players.perfect + players.careless:
        expected = -0.0033027 * player.rounds
        assert player.result == pytest.approx(expected + player.luck - player.given_away, abs=1e-3)


def test_the_skill_ranking_puts_the_least_given_away_first(chat):
    table = chat(chips="off")
    for name, move in (("rui", "!surrender"), ("ida", "!stand")):
        for _ in range(50):
            table.stack("KH 6C QD TS" + " 5H" * (move == "!stand"))
            table.say(name, "!blackjack")
            table.say(name, move)
    ranking = table.say("rui", "!ranking skill").text
    assert re.search(r"1\. ida: 0\.00 \(100% best\)\n2\. rui: 12\d\.\d\d .*\nrui is #2", ranking)


def sums_in(reply):
    """Each sum on the page, by its title, with its amounts as they are written."""
    say = Voice().say
    return {
        say(part.title): {
            say(row.cells[0]): Decimal(say(row.cells[1]).replace("−", "-").replace(",", ""))
            for row in part.rows
        }
        for part in reply.screen.page.parts
        if isinstance(part, Rows)
    }


def assert_adds_up(terms):
    *causes, result = terms.values()
    assert sum(causes) == result


@pytest.mark.parametrize(("chips", "unit", "stake"), [("on", "chips", 100), ("off", "bets", 1)])
def test_after_a_hinted_slip_skill_agrees_with_the_review(chat, chips, unit, stake):
    table = chat(ELEVEN_AGAINST_SIX, chips=chips)
    for line in ("!bj 100", "!hint", "!stand"):
        table.say("ida", line)
    review, report = table.say("ida", "!review").text, table.say("ida", "!skill")
    given_away = re.search(r"costs ([\d.]+) (chips|of a bet)", review)[1]
    terms = sums_in(report.reply)[f"1 round, in {unit}"]
    assert terms["Slips after a hint or out of time"] == -Decimal(given_away) < 0
    assert (terms["Your slips"], terms["Result"]) == (0, stake)
    assert_adds_up(terms)
    assert "play a few hands without hints" in report.text
    assert "%" not in report.text


def test_every_sum_adds_up_as_it_is_written_and_the_chart_ends_on_it(players):
    for player in players.perfect + players.careless:
        reply = skill_reply(player)
        (terms,) = sums_in(reply).values()
        assert_adds_up(terms)
        assert terms["Luck"] == pytest.approx(Decimal(player.luck * 10), abs=Decimal("0.2"))
        chart = next(part for part in reply.screen.page.parts if isinstance(part, Chart))
        result, expected = (series.values for series in chart.series)
        assert (chart.steps[0], result[0], chart.steps[-1]) == (0, 0, player.rounds)
        assert result[-1] - expected[-1] == pytest.approx(player.luck * 10, abs=0.01)


def test_the_history_stays_small_and_evenly_spaced():
    totals = Skill()
    for _ in range(5000):
        totals.add(Grade(1, -0.005, [], [], 10, 10))
    steps = [point.rounds for point in Skill.from_json(totals.to_json()).points()]
    assert MOST_POINTS / 2 <= len(steps) <= MOST_POINTS + 1
    assert len({after - before for before, after in pairwise(steps[:-1])}) == 1


def test_rounds_without_a_stake_are_not_passed_off_as_chips():
    totals = Skill(rounds=40, result=-3.5, luck=-1.2, decisions=52, best=44, given_away=1.3)
    assert list(sums_in(skill_reply(totals))["40 rounds, in bets"].values()) == [
        Decimal(amount) for amount in ("-1", "-1.3", "-1.2", "-3.5")
    ]

    totals.add(Grade(1, -0.005, [], [], 100, 100))
    after = skill_reply(totals, figures=True)
    sums = sums_in(after)
    assert {title: terms["Result"] for title, terms in sums.items()} == {
        "1 round, in chips": 100,
        "41 rounds, in bets": Decimal("-2.5"),
    }
    assert "40 more rounds are counted only in bets" in Voice().say(after.phrase)


def test_two_accounts_totals_merge_into_a_sum_that_adds_up(players):
    one, other = players.careless[:2]
    both = one.merged(other)
    (terms,) = sums_in(skill_reply(both)).values()
    assert_adds_up(terms)
    assert terms["Result"] == one.in_chips.result + other.in_chips.result
    assert both.decisions == one.decisions + other.decisions
    assert sum(both.habits.values()) == pytest.approx(one.given_away + other.given_away)
