"""Follows a player's share of best moves over their latest decisions."""

from upcard.engine.model import Model

BLOCK = 10  # decisions
_BLOCKS_KEPT = 50
_BLOCKS_AVERAGED = 3


class Trend(Model):
    decisions: int = 0
    best: list[int] = []  # in each of the latest blocks, of which the last may be unfinished

    def add(self, *, is_best: bool) -> None:
        if self.decisions % BLOCK == 0:
            self.best = [*self.best[-_BLOCKS_KEPT:], 0]
        self.decisions += 1
        self.best[-1] += is_best

    def points(self) -> dict[int, int]:
        """Returns the recent percentage of best moves, by how many decisions had been made."""
        whole = self.best[:-1] if self.decisions % BLOCK else self.best
        dropped, points = self.decisions // BLOCK - len(whole), {}
        for end in range(1, len(whole) + 1):
            recent = whole[max(end - _BLOCKS_AVERAGED, 0) : end]
            points[(dropped + end) * BLOCK] = round(100 * sum(recent) / (len(recent) * BLOCK))
        return points
