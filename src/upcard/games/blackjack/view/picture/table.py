"""Draws the whole table."""

from functools import lru_cache

from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Payout
from upcard.games.blackjack.view.picture.felt import bare_table
from upcard.games.blackjack.view.picture.hands import place_dealer
from upcard.games.blackjack.view.picture.layout import Layout, layout_for
from upcard.games.blackjack.view.picture.seats import place_frame, place_free_seat, place_seat
from upcard.games.blackjack.view.scene import TableScene
from upcard.graphics.colors import PALETTE
from upcard.graphics.png import Strip, compress
from upcard.graphics.sprites import Placed


def draw_table(scene: TableScene, back: str = "", frames: tuple[str, ...] = ()) -> bytes:
    """Draws the table as a PNG."""
    layout, pieces = arrange_seats(scene)
    for seat, frame in zip(scene.seats, frames, strict=False):
        pieces[:0] = place_frame(frame, layout.seats[seat.number - 1])
    felt, cut = bare_table(layout, scene.payout), layout.dealer_rows
    if not cut:
        dealer = place_dealer(scene.dealer, scene.dealer_total, layout.dealer, back)
        return PALETTE.png(PALETTE.compose(felt, dealer + pieces))
    draw_strip = _cached_dealer_strip if None in scene.dealer else _dealer_strip
    top = draw_strip(layout, scene.payout, scene.dealer, scene.dealer_total, back)
    return PALETTE.png(PALETTE.compose(felt[cut:], pieces, first_row=cut), top=top)


def _dealer_strip(
    layout: Layout, payout: Payout, hand: tuple[Card | None, ...], points: int, back: str
) -> Strip:
    felt = bare_table(layout, payout)[: layout.dealer_rows]
    return compress(PALETTE.compose(felt, place_dealer(hand, points, layout.dealer, back)))


# Until the hole card is turned, a layout has only 52. A finished hand is seldom seen twice.
_cached_dealer_strip = lru_cache(maxsize=256)(_dealer_strip)


def arrange_seats(scene: TableScene) -> tuple[Layout, list[Placed]]:
    """Returns everything that lies before the players, lowest first."""
    seats = {seat.number: seat for seat in scene.seats}
    layout = layout_for(max([scene.seat_count, *seats]))
    shared, pieces = len(layout.seats) > 1, []
    for number, box in enumerate(layout.seats, start=1):
        if number in seats:
            pieces += place_seat(seats[number], box, numbered=shared)
        else:
            pieces += place_free_seat(number if shared else None, box)
    return layout, pieces
