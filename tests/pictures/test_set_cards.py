from itertools import combinations, groupby

import numpy as np
import pytest

from tests.pictures.looking import opened, where
from tests.pictures.scenes import BOARD
from upcard.games.setgame.cards import COLORS, DECK
from upcard.games.setgame.picture import draw_cards
from upcard.games.setgame.picture.board import GAP
from upcard.games.setgame.picture.colors import INKS
from upcard.games.setgame.picture.faces import MARGIN_WIDTH, WIDTH
from upcard.games.setgame.scene import CardScene


def alone(card):
    return draw_cards(((card,),))


def on_a_phone(png):
    """Ink or no ink, at 330 pixels across: neither hue nor lightness is left to go by."""
    return np.asarray(opened(png).convert("L").resize((330, 65))) < 195


def test_all_81_cards_differ_in_black_and_white_on_a_phone():
    looks = [on_a_phone(alone(CardScene.of(card))) for card in DECK]
    assert min((one != other).sum() for one, other in combinations(looks, 2)) >= 30


def test_every_label_differs_on_a_phone():
    labels = [None, *range(1, 82)]
    assert len({on_a_phone(alone(CardScene.of(0, each))).tobytes() for each in labels}) == 82


def test_a_hint_shows_without_colour():
    plain, hinted = (alone(CardScene.of(0, 7, hinted=each)) for each in (False, True))
    assert (on_a_phone(plain) != on_a_phone(hinted)).sum() >= 30


@pytest.mark.parametrize("color", COLORS)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_card_shows_as_many_shapes_as_its_number_in_its_own_ink(number, color):
    card = CardScene(label=1, number=number, color=color, shading="solid", shape="squiggle")
    inked = where(alone(card), INKS[color])[:, GAP + MARGIN_WIDTH :].any(axis=0)
    assert sum(ink for ink, _ in groupby(inked)) == number


def test_stripes_are_even():
    card = CardScene(label=1, number=1, color="red", shading="striped", shape="oval")
    column = where(alone(card), INKS["red"])[:, GAP + (MARGIN_WIDTH + WIDTH) // 2]
    runs = [(ink, len(list(run))) for ink, run in groupby(column)][3:-3]
    assert len(runs) > 16
    assert len(set(runs)) == 2


@pytest.mark.parametrize("count", [1, 2])
def test_a_short_row_lines_up_with_a_full_one(count):
    short, full = (opened(draw_cards((row,))) for row in (BOARD[0][:count], BOARD[0]))
    cards = (0, 0, count * (GAP + WIDTH), full.height)
    assert short.size == full.size
    assert short.crop(cards) == full.crop(cards)


@pytest.mark.parametrize(("rows", "columns"), [(7, 3), (3, 5), (1, 4)])
def test_a_larger_board_shows_every_card_whole(rows, columns):
    card = CardScene.of(0)
    board = draw_cards(((card,) * columns,) * rows)
    assert where(board, INKS["red"]).sum() == rows * columns * where(alone(card), INKS["red"]).sum()


def test_the_four_rows_of_a_board_are_at_most_35_kb():
    assert sum(len(draw_cards((row,))) for row in BOARD) <= 35_000
