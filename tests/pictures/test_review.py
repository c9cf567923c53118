import pytest

from tests.pictures.looking import opened, where
from tests.pictures.scenes import REVIEW, decision
from upcard.games.blackjack.view.picture import draw_review
from upcard.games.blackjack.view.picture.review import printable_label
from upcard.games.blackjack.view.review_scene import MoveValue
from upcard.graphics import colors

BARS = slice(404, 572)


def reviewed(chosen, **worth):
    return draw_review((decision("TS 6C", "9S", chosen, **worth),))


def test_only_the_best_move_earns_a_tick():
    assert where(reviewed("hit", hit=-0.5, stand=-0.6), colors.GREEN).sum() > 1000
    assert where(reviewed("stand", hit=-0.5, stand=-0.6), colors.GREEN).sum() < 100


def test_bars_leave_zero_in_proportion_and_in_opposite_directions():
    png = reviewed("stand", hit=1.0, stand=-2.0)
    gain, loss = (
        (where(png, ink)[:, BARS].sum(axis=0) > 10).nonzero()[0]
        for ink in (colors.GOLD, colors.RED)
    )
    assert loss.max() < gain.min()
    assert len(loss) == pytest.approx(2 * len(gain), abs=3)


def test_a_slip_of_under_a_hundredth_still_shows_its_cost():
    assert reviewed("stand", hit=0, stand=-0.002) != reviewed("stand", hit=0, stand=-0.003)


def test_each_decision_adds_a_strip():
    one, two, twelve = (opened(draw_review(REVIEW[:1] * count)).height for count in (1, 2, 12))
    assert twelve - one == 11 * (two - one) > 0


@pytest.mark.parametrize(
    ("label", "printed"),
    [("Séparer", "Séparer"), ("Разделить", "Разделить"), ("スプリット", "Split"), ("", "Split")],
)
def test_a_label_keeps_its_accents_and_gives_way_only_in_a_script_that_the_font_lacks(
    label, printed
):
    assert printable_label(MoveValue(move="split", label=label, value=0)) == printed
