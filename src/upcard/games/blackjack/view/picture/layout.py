"""Places the dealer and the seats, at a table of each size."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Layout(NamedTuple):
    width: int
    height: int
    rail: int
    curve: int  # how far the table's round side reaches in from the picture's lower corners
    print_y: int  # the lowest point of the printed arc's middle line
    print_size: int
    dealer: Box
    seats: tuple[Box, ...]
    dealer_rows: int = 0  # above every seat, and holding all of the dealer's hand


_PRIVATE = Layout(
    480, 456, 16, 130, 203, 16, Box(30, 10, 420, 164),
    (Box(30, 234, 420, 206),), 224,
)  # fmt: skip
_PAIR = Layout(
    660, 476, 20, 130, 208, 18, Box(120, 12, 420, 164),
    (Box(46, 242, 274, 206), Box(340, 242, 274, 206)), 232,
)  # fmt: skip
_TRIO = Layout(
    800, 500, 22, 190, 226, 18, Box(190, 16, 420, 164),
    (Box(32, 196, 230, 206), Box(285, 266, 230, 206), Box(538, 196, 230, 206)),
)  # fmt: skip

# A horseshoe gives each seat twice the width that one row of seven would.
_SEAT_WIDTH, _SEAT_HEIGHT = 212, 162
_HORSESHOES = {
    4: (510, ((26, 110), (174, 316), (434, 316), (582, 110))),
    5: (510, ((26, 40), (60, 260), (304, 320), (548, 260), (582, 40))),
    6: (560, ((26, 14), (28, 196), (174, 368), (434, 368), (580, 196), (582, 14))),
    7: (560, ((26, 12), (26, 184), (88, 358), (304, 370), (520, 358), (582, 184), (582, 12))),
}
_LAYOUTS = {1: _PRIVATE, 2: _PAIR, 3: _TRIO} | {
    count: Layout(
        820, height, 22, 120, height // 2 - 6, 18, Box(270, 14, 280, 164),
        tuple(Box(x, y, _SEAT_WIDTH, _SEAT_HEIGHT) for x, y in corners),
    )
    for count, (height, corners) in _HORSESHOES.items()
}  # fmt: skip


def layout_for(seat_count: int) -> Layout:
    return _LAYOUTS[min(max(seat_count, 1), max(_LAYOUTS))]
