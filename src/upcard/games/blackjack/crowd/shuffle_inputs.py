"""Folds every player's share in the shuffle into one hash, with a short proof for each player.

It is a Merkle tree, stated in full in docs/crowd.md. Receipts rest on it, so it can never change.
"""

from collections.abc import Iterable, Sequence

from upcard.games.blackjack.rules.shoe import digest_of


class InputTree:
    def __init__(self, seats: Iterable[tuple[int, str]]) -> None:
        """Builds the tree of hashes from each player's stake and `input_hash`."""
        level = [digest_of([place, *seat]) for place, seat in enumerate(seats)]
        self._levels = [level]
        while len(level) > 1:
            level = [digest_of(level[left : left + 2]) for left in range(0, len(level), 2)]
            self._levels.append(level)

    @property
    def root(self) -> str:
        return digest_of([len(self._levels[0]), self._levels[-1][0]])

    def proof(self, place: int) -> list[str | None]:
        """Returns the neighbouring hash at each level, or None where an odd one out has none."""
        neighbours = ((level, place >> up ^ 1) for up, level in enumerate(self._levels[:-1]))
        return [level[at] if at < len(level) else None for level, at in neighbours]


def root_from(
    players: int, place: int, stake: int, hashed_input: str, proof: Sequence[str | None]
) -> str:
    node = digest_of([place, stake, hashed_input])
    for up, neighbour in enumerate(proof):
        pair = [neighbour, node] if place >> up & 1 else [node, neighbour]
        node = digest_of([each for each in pair if each is not None])
    return digest_of([players, node])
