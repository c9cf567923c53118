"""Builds the phrases that a crowd is told, in events and on its screen.

A question names no player: a chat's filter could stop it for a name, and the hand with it.
"""

from collections.abc import Iterable

from upcard.games.blackjack.crowd.round import ANSWERS, CrowdRound, Tally
from upcard.games.blackjack.crowd.table import (
    LEAST_STAKE,
    MOST_STAKE,
    Awards,
    CrowdTable,
    Group,
    Leader,
    Named,
    Results,
    Tournament,
)
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.view.hand_phrases import (
    chips_words,
    hand_words,
    outcome_words,
    total_words,
)
from upcard.text.phrases import Number, Phrase, Series, Value, Who, counted, listing, say

LEADERS_SAID = 5


def opened(table: CrowdTable, seconds: int) -> Phrase:
    example = table.example_bet
    how = say("crowd.join.bet", bet=str(example)) if example else say("crowd.join.points")
    return say("crowdOpen", how=how, seconds=seconds)


def entry_opened(tournament: Tournament, seconds: int) -> Phrase:
    hands = counted("crowd.hands", tournament.hands)
    prize = prize_words(tournament)
    return say("tournamentOpen", hands=hands, prize=prize, seconds=seconds, advice=stake_advice())


def stake_advice(key: str = "crowd.stake.typed") -> Phrase:
    return say(key, min=LEAST_STAKE, max=MOST_STAKE)


def prize_words(tournament: Tournament) -> Value:
    return say("crowd.prize", prize=chips_words(tournament.prize)) if tournament.prize else ""


def crowd_words(table: CrowdTable) -> Value:
    players = counted("crowd.players", table.players)
    if not table.staked:
        return players
    return say("crowd.staked", players=players, stake=chips_words(table.staked))


def dealt(table: CrowdTable, round: CrowdRound, seconds: int) -> Phrase:
    crowd = crowd_words(table)
    if tournament := table.tournament:
        number = say("crowd.handOf", hand=tournament.played + 1, hands=tournament.hands)
        crowd = listing([number, crowd])
    return say(
        "crowdDeal",
        crowd=crowd,
        hand=hand_words(round.cards),
        dealer=cards.show(round.round.dealer[:1]),
        question="" if round.over else _question("crowd.ask", round, seconds),
    )


def card_drawn(round: CrowdRound, ended: Tally, seconds: int) -> Phrase:
    return say(
        "crowdCard",
        answers=_answers_words(ended),
        card=cards.show(round.cards[-1:]),
        hand=hand_words(round.cards),
        dealer=cards.show(round.round.dealer[:1]),
        question="" if round.over else _question("crowd.askAgain", round, seconds),
    )


def _question(key: str, round: CrowdRound, seconds: int) -> Phrase:
    moves = tuple(say("crowd.command", command=move) for move in round.options())
    return say(key, moves=Series(moves, "or"), seconds=seconds)


def _answers_words(tally: Tally) -> Value:
    return listing(
        say("crowd.count", move=say(f"button.{move}"), count=tally.played(move))
        for move in ANSWERS
        if tally.played(move)
    )


def settled(round: CrowdRound, results: Results) -> Phrase:
    return say(
        "crowdResults",
        dealer=hand_words(round.round.dealer),
        groups=listing(map(group_words, results.groups), " · "),
        winners=winners_words(results),
        coach=coach_words(round, results),
    )


def group_words(group: Group) -> Value:
    ending = say(f"crowd.ending.{group.ending}", total=group.total)
    fared = "" if group.ending in ("surrender", "calledOff") else outcome_words(group.outcome)
    players = counted("crowd.players", group.players)
    return listing([say("crowd.group", ending=ending, players=players), fared], ": ")


def winners_words(results: Results) -> Value:
    rows = [
        say("crowd.score", user=Who(winner.player), score=Number(winner.chips, signed=True))
        for winner in results.winners
    ]
    return say("crowd.winners", winners=listing(rows)) if rows else ""


def coach_words(round: CrowdRound, results: Results) -> Value:
    moves = [
        say("crowd.coach.move", move=say(f"move.{move}"), total=total_words(round.cards[:held]))
        for held, move in enumerate(results.coach, start=2)
    ]
    return say("crowd.coach", moves=listing(moves)) if moves else ""


def leader_words(leader: Leader) -> Phrase:
    score = Number(leader.score, signed=True)
    return say("crowd.leader", place=leader.place, user=Who(leader.player), score=score)


def _leaders_words(leaders: Iterable[Leader]) -> Value:
    rows = [leader_words(leader) for leader in leaders]
    return listing(rows[:LEADERS_SAID], " · ") if rows else say("crowd.nobodyPlaced")


def standings(tournament: Tournament, seconds: int) -> Phrase:
    return say(
        "tournamentStandings",
        hand=tournament.played,
        hands=tournament.hands,
        leaders=_leaders_words(tournament.leaders),
        seconds=seconds,
        advice=stake_advice(),
    )


def crowned(tournament: Tournament, awards: Awards) -> Phrase:
    return say(
        "tournamentResults",
        champions=champions_words(tournament, awards),
        sharpest=sharpest_words(awards),
        leaders=_leaders_words(tournament.leaders) if tournament.leaders else "",
    )


def champions_words(tournament: Tournament, awards: Awards) -> Phrase:
    if not awards.champions.count:
        return say("crowd.noChampion")
    alone = awards.champions.count == 1
    paid = say("crowd.paid" if alone else "crowd.paidEach", prize=chips_words(awards.prize))
    return say(
        "crowd.champion" if alone else "crowd.champions",
        names=_names(awards.champions),
        score=Number(tournament.leaders[0].score, signed=True),
        paid=paid if awards.prize else "",
    )


def sharpest_words(awards: Awards) -> Value:
    if not awards.sharpest.count:
        return ""
    key = "crowd.sharpest" if awards.given_away else "crowd.sharpest.perfect"
    return say(key, names=_names(awards.sharpest))


def _names(named: Named) -> Value:
    people = [Who(player) for player in named.players]
    if more := named.count - len(people):
        return say("crowd.andMore", names=listing(people), count=more)
    return Series(tuple(people))
