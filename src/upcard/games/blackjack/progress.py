"""Declares blackjack's part in the week, the hall of fame and a player's profile."""

from collections.abc import Iterator, Sequence

from upcard.engine import Lookup, Result
from upcard.engine.progress import GameProgress, Tallies, Title
from upcard.engine.screen import Figure
from upcard.games.blackjack import badges
from upcard.games.blackjack.coach import skill
from upcard.games.blackjack.coach.totals import Skill
from upcard.games.blackjack.crowd import tournament_results
from upcard.games.blackjack.crowd.tournament_results import Career
from upcard.games.blackjack.history import read_record
from upcard.text.phrases import Number, halves, listing, say

LATEST_CHAMPIONS = 60


def _week_scores(_: object, results: Sequence[Result]) -> list[int]:
    return [result.net_halves for result in results]


def _figures(lookup: Lookup, player: str, tallies: Tallies) -> Iterator[Figure]:
    if rounds := tallies.of("rounds"):
        won, lost = tallies.of("won"), tallies.of("lost")
        yield Figure(say("profile.record"), listing([won, lost, rounds - won - lost], "–"))
        best = say("profile.best", best=tallies.of("winRun"))
        yield Figure(say("profile.winRun"), tallies.runs.get("winRun", 0), best)
    if (held := lookup.game_data(skill.BOARD, player, Skill)) and held.decisions:
        place = "" if held.score is None else f"#{lookup.place(skill.BOARD, held.score)}"
        yield Figure(say("profile.skill"), listing([held.best_share, "%"], ""), place)


def _titles(lookup: Lookup, player: str | None) -> Iterator[Title]:
    if player:
        held = [(player, lookup.game_data(tournament_results.BOARD, player, Career) or Career())]
    else:
        held = [
            (s.player, s.data)
            for s in lookup.leaders(tournament_results.BOARD, Career, LATEST_CHAMPIONS)
        ]
    for champion, career in held:
        for won in career.titles:
            score = Number(won.score, signed=True)
            yield Title(champion, won.at, won.champions, say("title.tournament"), score)


PROGRESS = GameProgress(
    badges=badges.BADGES,
    read_round=read_record,
    count=badges.count,
    week_scores=_week_scores,
    week_words=halves,
    figures=_figures,
    boards={
        skill.BOARD: (Skill, badges.note_skill),
        tournament_results.BOARD: (Career, badges.note_career),
    },
    titles=_titles,
)
