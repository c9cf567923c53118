import io
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from tests.pictures.looking import opened, where
from tests.pictures.scenes import PRIVATE, SETTLED, SEVEN_SEATS, crowded, hand, seat, table
from upcard.games.blackjack.rules.cards import DECK
from upcard.games.blackjack.rules.options import Outcome
from upcard.games.blackjack.view.picture import draw_table
from upcard.games.blackjack.view.picture.badges import abbreviate
from upcard.games.blackjack.view.picture.faces import WIDTHS, card_sprite, index_width
from upcard.games.blackjack.view.picture.fan import fit_fan
from upcard.games.blackjack.view.picture.felt import bare_table
from upcard.games.blackjack.view.picture.hands import place_dealer
from upcard.games.blackjack.view.picture.layout import layout_for
from upcard.games.blackjack.view.picture.table import arrange_seats
from upcard.graphics import colors

SEAT_COUNTS = range(1, 8)


def alone(*hands, **facts):
    return draw_table(table("KS", seat(1, *hands, **facts)))


@pytest.mark.parametrize(
    "scene", [PRIVATE, SEVEN_SEATS, SETTLED, crowded(7, 4, 3), crowded(7, 1, 11)]
)
def test_a_table_is_at_most_35_kb(scene):
    assert len(draw_table(scene)) <= 35_000


@pytest.mark.parametrize("width", WIDTHS)
def test_every_card_differs_in_the_strip_that_the_next_card_leaves_showing(width):
    strips = {card_sprite(c, width, True).pixels[:, : index_width(width)].tobytes() for c in DECK}
    assert len(strips) == 52


def test_every_upcard_draws_a_different_table():
    scenes = (replace(PRIVATE, dealer=(card, None)) for card in DECK)
    assert len(set(map(draw_table, scenes))) == 52


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@pytest.mark.parametrize(("hands", "cards"), [(1, 2), (1, 22), (2, 5), (3, 3), (4, 2), (4, 12)])
def test_extreme_scenes_stay_on_the_canvas_and_show_no_seam(seats, hands, cards):
    scene = crowded(seats, hands, cards, stake=999 * 10**12)
    lit = tuple(replace(each, active=True) for each in scene.seats[0].hands)
    change = {"hands": lit, "host": True}
    change |= {"insurance": 499 * 10**12, "insurance_won": 998 * 10**12}
    scene = replace(scene, seats=[replace(s, **change) for s in scene.seats])
    layout, pieces = arrange_seats(scene)
    pieces[:0] = place_dealer(scene.dealer, scene.dealer_total, layout.dealer)
    for sprite, x, y in pieces:
        assert 0 <= x <= layout.width - sprite.width
        assert 0 <= y <= layout.height - sprite.height
    in_one_piece = colors.PALETTE.compose(bare_table(layout, scene.payout), pieces)
    assert np.array_equal(Image.open(io.BytesIO(draw_table(scene))), in_one_piece)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_every_seat_has_a_place_of_its_own(seats):
    layout = layout_for(seats)
    assert len(layout.seats) == seats
    for a, b in combinations([layout.dealer, *layout.seats], 2):
        beside = a.x + a.width <= b.x or b.x + b.width <= a.x
        assert beside or a.y + a.height <= b.y or b.y + b.height <= a.y


@pytest.mark.parametrize("count", range(1, 23))
def test_the_longest_hand_still_shows_every_index(count):
    fan = fit_fan(count, 200, 100)
    assert fan.width <= 200
    assert fan.height <= 100
    assert fan.step >= index_width(fan.card_width) or count == 1


def test_only_an_active_hand_is_lit():
    assert where(alone(hand("9H 7C", active=True)), colors.FELT_LIT).sum() > 2000
    assert where(alone(hand("9H 7C")), colors.FELT_LIT).sum() < 200


def test_outcomes_differ_without_colour():
    outcomes = [None, *(each for each in get_args(Outcome) if each != "dealerBlackjack")]
    greys = {opened(alone(hand("9H 7C", outcome=each))).convert("L").tobytes() for each in outcomes}
    assert len(greys) == len(outcomes)


def test_points_are_shown_only_where_nothing_is_staked():
    def won(stake, points):
        return alone(hand("TH QC", stake, outcome="win", chips_won=stake, points_won=points))

    assert won(0, 1) != won(0, 2)
    assert won(10, 1) == won(10, 2)


def test_each_fact_of_a_seat_shows():
    seats = [
        (),
        (seat(2),),
        (seat(3),),
        (seat(2, host=True),),
        (seat(2, bet=10),),
        (seat(2, bet=11),),
        (seat(2, hand("9H 2C", 10)),),
        (seat(2, hand("9H 2C", 10, doubled=True)),),
        (seat(2, hand("9H 2C", 10), insurance=5),),
        (seat(2, hand("9H 2C", 10), insurance=5, insurance_won=10),),
        (seat(2, hand("9H 2C", 10), insurance=5, insurance_won=-5),),
    ]
    assert len({draw_table(table("", *each, seat_count=7)) for each in seats}) == len(seats)


def test_the_felt_tells_the_payout():
    assert draw_table(PRIVATE) != draw_table(replace(PRIVATE, payout="6to5"))


def test_a_seat_beyond_the_seat_count_is_still_drawn():
    late = seat(5, hand("9H 2C"))
    assert draw_table(table("", late, seat_count=3)) == draw_table(table("", late, seat_count=5))


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (0, "0"),
        (9999, "9999"),
        (10_000, "10k"),
        (12_599, "12.5k"),
        (100_000, "100k"),
        (999_999, "999k"),
        (1_050_000, "1.05M"),
        (10**15, "1P"),
        (10**21, "1e21"),
    ],
)
def test_large_amounts_are_shortened_and_never_rounded_up(amount, text):
    assert abbreviate(amount) == text
