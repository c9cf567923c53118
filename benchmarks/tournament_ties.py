"""How often a tournament of 30 has one champion, with equal stakes and with chosen ones.

Each run deals the same 200 tournaments of 8 hands. Its players either all make the coach's move,
or make a random move one time in ten. Their stakes are one of these:

- equal: 100 on every hand, as when nobody chooses.
- buttons: a third never choose. The rest press a random button before the first hand, and later
  press the smallest that would catch the leader with a win, or the largest if none would.
- typed: the same, but half of those who choose type any multiple of 10 in place of a button.
"""

from collections import deque
from random import Random

from msgspec.structs import replace

from benchmarks.support import Report
from upcard.games.blackjack.coach.move_grades import ranked_values
from upcard.games.blackjack.crowd import stakes, standings
from upcard.games.blackjack.crowd.entries import Entry
from upcard.games.blackjack.crowd.round import Choices, CrowdRound, crowd_rules
from upcard.games.blackjack.crowd.settlement import Settlement
from upcard.games.blackjack.crowd.table import LEAST_STAKE, MOST_STAKE
from upcard.games.blackjack.settings import BlackjackSettings

TOURNAMENTS, ENTRANTS, HANDS = 200, 30, 8
RULES = crowd_rules(BlackjackSettings().rules)
TYPED = range(LEAST_STAKE, MOST_STAKE + 1, 10)
OFFERS = {
    "equal": [()],
    "buttons": [(), stakes.SUGGESTED, stakes.SUGGESTED],
    "typed": [(), stakes.SUGGESTED, TYPED],
}


def choose_stakes(crowd, offers, hand, rng):
    best = max(entry.progress.score for entry in crowd.values())
    for entry in crowd.values():
        offered, gap = offers[entry.arrival % len(offers)], best - entry.progress.score
        if offered and not hand:
            entry.stake = rng.choice(offered)
        elif offered and gap:
            entry.stake = next((stake for stake in offered if stake > gap), MOST_STAKE)


def play_hand(crowd, seed, slips, rng):
    round = CrowdRound.deal(RULES, seed, len(crowd), "", deque())
    for entry in crowd.values():
        entry.choices = Choices()
    while not round.over:
        options = round.options()
        ranked = ranked_values(RULES, tuple(round.cards), round.round.dealer[0], options, 1)
        for entry in [each for each in crowd.values() if round.is_asked(each.choices)]:
            move = rng.choice(options) if rng.random() < slips else next(iter(ranked))
            entry.choices = replace(entry.choices, moves=(*entry.choices.moves, move))
            round.count(move)
        round.end_step(deque())
    standings.score_hand(Settlement(round, crowd))


def count_champions(number, offers, slips):
    crowd = {str(n): Entry(table="", arrival=n, outlet="") for n in range(ENTRANTS)}
    staking, moving = Random(f"stakes {number}"), Random(f"moves {number}")
    for hand in range(HANDS):
        choose_stakes(crowd, offers, hand, staking)
        play_hand(crowd, f"{number * HANDS + hand:064x}", slips, moving)
    standings.place_everyone(crowd)
    return len(standings.champions(crowd))


if __name__ == "__main__":
    with Report() as report:
        for play, slips in ("the coach's moves", 0), ("one move in ten at random", 0.1):
            for name, offers in OFFERS.items():
                counts = [count_champions(number, offers, slips) for number in range(TOURNAMENTS)]
                figure = f"{counts.count(1)} of {TOURNAMENTS} with one champion"
                report.line(f"{play}, {name} stakes", f"{figure}, at most {max(counts)}")
