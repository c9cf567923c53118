"""Describes the card backs and seats' frames that players can wear, for pages and pictures alike.

A back fills 88 by 128 around its centre. A frame fills 100 by 100, and is stretched at its middle.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

# These are all in the pictures' palette.
PAPER, INK, RED, GOLD = "#fffdf7", "#171b22", "#d1202f", "#f6c445"
BLUE, GREEN, PURPLE, SLATE = "#234a9c", "#6fe39a", "#8246c2", "#566274"

Point = tuple[float, float]


class Shape(NamedTuple):
    path: str  # of absolute M, L, C and Z commands
    ink: str
    width: float = 0  # of its line; 0 fills it


def _line(points: Iterable[Point]) -> str:
    return "M " + " L ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _star(x: float, y: float, outer: float, inner: float, tips: int) -> str:
    turns = ((math.pi * n / tips, inner if n % 2 else outer) for n in range(2 * tips))
    return _line((x + r * math.sin(turn), y - r * math.cos(turn)) for turn, r in turns) + " Z"


def _disc(x: float, y: float, radius: float) -> str:
    return _star(x, y, radius, radius, 14)


def _ground(ink: str) -> Shape:
    return Shape("M -44 -64 L 44 -64 44 64 -44 64 Z", ink)


def _waves() -> Iterator[Shape]:
    yield _ground(BLUE)
    yield Shape(_disc(0, -30, 19), GOLD)
    for y in range(2, 56, 13):
        yield Shape(_line((x, y + 4 * math.cos(x / 4)) for x in range(-38, 39, 2)), PAPER, 3)


def _harlequin() -> Iterator[Shape]:
    yield _ground(RED)
    for y in (-48, -16, 16, 48):
        for x in (-33, -11, 11, 33):
            corners = _line([(x, y - 16), (x + 11, y), (x, y + 16), (x - 11, y)]) + " Z"
            yield Shape(corners, INK if (x // 22 + y // 32) % 2 else PAPER)


def _night() -> Iterator[Shape]:
    yield _ground(INK)
    yield Shape(_disc(0, 0, 24), GOLD)
    yield Shape(_disc(11, -7, 20), INK)
    for x, y, size in ((-27, -46, 9), (22, -47, 6), (15, -9, 8), (-26, 42, 6), (23, 45, 10)):
        yield Shape(_star(x, y, size, size / 3, 4), PAPER)


def _sunburst() -> Iterator[Shape]:
    yield _ground(PAPER)
    rim = [(x, -64) for x in range(-44, 44, 22)] + [(44, y) for y in range(-64, 64, 32)]
    rim += [(-x, -y) for x, y in rim]
    for first, second in zip(rim[::2], rim[1::2], strict=True):
        yield Shape(_line([(0, 0), first, second]) + " Z", RED)
    yield Shape(_disc(0, 0, 23), RED)
    yield Shape(_star(0, 0, 20, 13, 12), GOLD)


def _royal() -> Iterator[Shape]:
    yield _ground(PURPLE)
    yield Shape("M -37 -57 L 37 -57 37 57 -37 57 Z", GOLD, 2.5)
    yield Shape("M -22 10 L -27 -16 -11 -3 0 -22 11 -3 27 -16 22 10 Z", GOLD)
    yield Shape("M -21 17 L 21 17", GOLD, 4)
    for y in (-41, 40):
        yield Shape(_star(0, y, 9, 3, 4), PAPER)


def _frame(ink: str, *corner: tuple[list[Point], str]) -> Iterator[Shape]:
    """Yields a border, with the shapes of its lower right corner mirrored into all four."""
    yield Shape("M -40 -40 L 40 -40 40 40 -40 40 Z", ink, 3)
    for across in (-1, 1):
        for down in (-1, 1):
            for points, color in corner:
                yield Shape(_line((x * across, y * down) for x, y in points) + " Z", color)


def _diamond(x: float, y: float, size: float) -> list[Point]:
    return [(x, y - size), (x + size, y), (x, y + size), (x - size, y)]


def _leaves() -> Iterator[tuple[list[Point], str]]:
    for at in (40, 28):
        for side in (-1, 1):
            leaf = [(0, 0), (-3, 6), (-9, 9), (-13, 9), (-11, 4), (-6, 1)]
            yield [(at + x, 40 + side * y) for x, y in leaf], GREEN
            yield [(40 + side * y, at + x) for x, y in leaf], GREEN


_BRACKET: list[Point] = [(45, 45), (18, 45), (24, 35), (35, 35), (35, 24), (45, 18)]

BACKS = {
    "waves": tuple(_waves()),
    "harlequin": tuple(_harlequin()),
    "night": tuple(_night()),
    "sunburst": tuple(_sunburst()),
    "royal": tuple(_royal()),
}
FRAMES = {
    "silver": tuple(_frame(PAPER, (_BRACKET, PAPER), (_diamond(40, 40, 3.5), SLATE))),
    "laurel": tuple(_frame(GREEN, *_leaves(), (_diamond(40, 40, 5), PAPER))),
    "ruby": tuple(
        _frame(GOLD, (_BRACKET, GOLD), (_diamond(37, 37, 13), GOLD), (_diamond(37, 37, 9), RED))
    ),
}


@cache
def address_of(name: str) -> str:
    """Returns a back or a frame as an image's `data:` address, or "" if there is none so named."""
    shapes = BACKS.get(name) or FRAMES.get(name)
    if not shapes:
        return ""
    width, height = (88, 128) if name in BACKS else (100, 100)
    paths = "".join(
        f"<path d='{path}' fill='none' stroke='{ink}' stroke-width='{line}'/>"
        if line
        else f"<path d='{path}' fill='{ink}'/>"
        for path, ink, line in shapes
    )
    box = f"viewBox='{-width / 2} {-height / 2} {width} {height}' width='{width}' height='{height}'"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {box}>{paths}</svg>"
    return "data:image/svg+xml," + quote(svg, safe=" =/:'")
