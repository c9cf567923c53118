"""Adds up what each player wins in a break, so that its end can name the biggest winners."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from sqlalchemy import Executable, delete

from upcard.engine import GameData, Result
from upcard.engine.model import Mergeable
from upcard.features.breaks.state import Break
from upcard.runtime.scope import Scope
from upcard.store import game_data
from upcard.store.schema import notes
from upcard.text.phrases import Number, Value, Who, listing, say

BOARDS = "break.won/"
WINNERS_NAMED = 3


class Winnings(Mergeable):
    score: int  # chips, or Win Points where nothing is bet

    def merged(self, other: Self) -> Self:
        return type(self)(score=self.score + other.score)


def _gains(scope: Scope, results: Sequence[Result]) -> dict[str, int]:
    for_points = not scope.settings.community.chips
    gains = {
        each.player: each.win_points if for_points and each.win_points is not None else each.score
        for each in results
    }
    return {player: gain for player, gain in gains.items() if player and gain}


def with_round(scope: Scope, running: Break, results: Sequence[Result]) -> list[GameData]:
    """Returns the totals that this round changes."""
    board, gains, rows = BOARDS + running.id, _gains(scope, results), scope.batch.game_data
    rows.fetch((player, scope.community_id, board) for player in gains)
    changed = []
    for player, gain in gains.items():
        row = rows.get(player, scope.community_id, board)
        total = gain + (Winnings.from_json(row.data).score if row else 0)
        changed.append(GameData(board, player, Winnings(score=total), total))
    return changed


def winners_words(scope: Scope, ended: Break, last_round: Sequence[Result]) -> Value:
    """Names the biggest winners, counting a last round that is not stored yet."""
    totals = Counter(_gains(scope, last_round))
    stored = game_data.whole_board(scope.batch.flush(), scope.community_id, BOARDS + ended.id)
    for player, data in stored:
        totals[player] += Winnings.from_json(data).score
    named: list[Value] = []
    for player, total in totals.most_common():
        if total <= 0 or len(named) == WINNERS_NAMED:
            break
        if (member := scope.member(player)) and not (member.blocked_until or member.bot):
            named.append(say("break.winner", user=Who(player), won=Number(total, signed=True)))
    return say("break.winners", winners=listing(named)) if named else ""


def erase(scope: Scope, ended: Break) -> Executable:
    theirs = notes.c.community == scope.community_id, notes.c.board == BOARDS + ended.id
    return delete(notes).where(*theirs)
