"""What anyone at a SET board can see. Pictures and the web page are drawn from this alone."""

from upcard.games.setgame.cards import FACES, Card
from upcard.model import Frozen


class CardScene(Frozen):
    label: int | None  # None in a lesson
    number: int
    color: str
    shading: str
    shape: str
    hinted: bool = False

    @classmethod
    def of(cls, card: Card, label: int | None = None, *, hinted: bool = False) -> "CardScene":
        return cls(label=label, hinted=hinted, **FACES[card]._asdict())
