"""The games on offer. Where two have the same command, the first is asked first."""

from upcard.game import Game
from upcard.games.blackjack.definition import BLACKJACK
from upcard.games.setgame.definition import SET

GAMES: tuple[Game, ...] = (BLACKJACK, SET)
