"""Works out a tournament's scores, its places, and who wins what."""

from collections.abc import Sequence

from upcard.engine.standings import ROWS
from upcard.games.blackjack.crowd.coach_grades import given_away
from upcard.games.blackjack.crowd.entries import Entries, Progress
from upcard.games.blackjack.crowd.settlement import Settlement
from upcard.games.blackjack.crowd.table import Awards, Leader, Named

LEAST_PLACED = 2  # for there to be any title or prize
NAMED_AT_MOST = 4
_PLACES = 9  # of a value: what differs by less is the same sum in another order


def score_hand(settlement: Settlement) -> None:
    costs = {choices: given_away(private) for choices, private in settlement.private.items()}
    for entry in settlement.entries.values():
        progress = entry.progress
        progress.score += settlement.payoff(entry.choices, entry.stake).chips
        progress.given_away += costs[entry.choices]
        unshown = entry.choices.called_off and not entry.choices.moves
        progress.asked += bool(settlement.hand.steps) and not unshown
        progress.answered += bool(entry.choices.moves)


def _merit(progress: Progress) -> tuple[int, float]:
    return -progress.score, round(progress.given_away, _PLACES)


def place_everyone(entries: Entries) -> tuple[Leader, ...]:
    """Sets each entrant's place, and returns the first few. Those who are level share one."""
    leaders: list[Leader] = []
    places: dict[tuple[int, float], int] = {}
    count = 0
    for player, entry in sorted(entries.items(), key=lambda item: _merit(item[1].progress)):
        progress, before = entry.progress, entry.progress.place
        if 2 * progress.answered < progress.asked:
            progress.place = None
            continue
        count += 1
        place = progress.place = places.setdefault(_merit(progress), count)
        if count <= ROWS:
            climbed = before - place if before else 0
            leaders.append(
                Leader(player=player, place=place, score=progress.score, climbed=climbed)
            )
    return tuple(leaders)


def _contenders(entries: Entries) -> Entries:
    """Returns the placed entrants, or none if they are too few to make a contest."""
    placed = {player: entry for player, entry in entries.items() if entry.progress.place}
    return placed if len(placed) >= LEAST_PLACED else {}


def champions(entries: Entries) -> list[str]:
    return [player for player, entry in _contenders(entries).items() if entry.progress.place == 1]


def sharpest(entries: Entries) -> list[str]:
    costs = {p: _merit(entry.progress)[1] for p, entry in _contenders(entries).items()}
    least = min(costs.values(), default=0)
    return [player for player, cost in costs.items() if cost == least]


def awards(entries: Entries, prize: int) -> Awards:
    best, sharp = champions(entries), sharpest(entries)
    return Awards(
        champions=_named(best),
        prize=prize // len(best) if best else 0,
        sharpest=_named(sharp),
        given_away=entries[sharp[0]].progress.given_away if sharp else 0,
    )


def _named(players: Sequence[str]) -> Named:
    return Named(players=tuple(players[:NAMED_AT_MOST]), count=len(players))
