"""Makes smooth pictures cheaply: each piece is drawn once, large, and from then on copied.

A `Sketch` is drawn oversized, then shrunk to a `Sprite` of indices into one `Palette`. A picture
is sprites copied onto a backdrop, and is a palette PNG without any conversion.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from upcard.graphics.fonts import CAP_HEIGHT, font, mask_of, text_width
from upcard.graphics.png import Pixels as Pixels
from upcard.graphics.png import Strip, compress, encode

Point = tuple[float, float]

_OPAQUE = 4  # a sprite covers a pixel by quarters
_BEZIER = np.array(
    [[(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3] for t in np.linspace(0, 1, 25)]
)


class Sprite:
    def __init__(self, pixels: Pixels, cover: Pixels) -> None:
        self.pixels, self.cover = pixels, cover
        self.height, self.width = pixels.shape
        edge = np.nonzero(cover < _OPAQUE)
        self.edge_mix = (cover[edge].astype(np.int32) << 8 | pixels[edge]) << 8
        self._edge = np.array(edge, np.int16)  # narrow, as thousands of sprites are kept
        self._offsets = (0, np.empty(0, np.intp))

    def edge_offsets(self, canvas_width: int) -> NDArray[np.intp]:
        """Returns where the see-through pixels fall in a flat canvas. The last width is cached."""
        width, offsets = self._offsets
        if width != canvas_width:
            offsets = self._edge[0].astype(np.intp) * canvas_width + self._edge[1]
            self._offsets = (canvas_width, offsets)
        return offsets

    @classmethod
    def joined(cls, parts: Sequence["Sprite"], gap: int = 0) -> "Sprite":
        space = np.zeros((2, parts[0].height, gap), np.uint8)
        layers = [layer for part in parts for layer in (space, (part.pixels, part.cover))]
        return cls(*np.concatenate(layers[1:], axis=2))

    def stretched(self, width: int, height: int) -> "Sprite":
        """Returns a copy grown by repeating its middle row and column, so that corners stay."""
        rows, columns = np.ones(self.height, int), np.ones(self.width, int)
        rows[self.height // 2] += max(0, height - self.height)
        columns[self.width // 2] += max(0, width - self.width)
        return Sprite(*(a.repeat(columns, 1).repeat(rows, 0) for a in (self.pixels, self.cover)))


class Placed(NamedTuple):
    sprite: Sprite
    x: int
    y: int


class Sketch(Struct, frozen=True):
    """Draws on an oversized sheet. Colours are CSS hex strings."""

    sheet: Image.Image
    oversize: int
    scale: float
    origin: Point = (0, 0)

    @classmethod
    def blank(cls, width: int, height: int, color: str = "#0000", oversize: int = 4) -> "Sketch":
        sheet = Image.new("RGBA", (width * oversize, height * oversize), color)
        return cls(sheet, oversize, oversize)

    def at(self, x: float, y: float, scale: float = 1) -> "Sketch":
        """Returns the same sheet with a new origin and unit. A negative scale draws upside down."""
        return replace(self, origin=self._spot(x, y), scale=self.scale * scale)

    def box(self, x: float, y: float, width: float, height: float, round_: float, ink: str) -> None:
        (x0, y0), (x1, y1) = self._spot(x, y), self._spot(x + width, y + height)
        left, right = sorted((round(x0), round(x1)))
        top, bottom = sorted((round(y0), round(y1)))
        corners = (left, top, max(left, right - 1), max(top, bottom - 1))
        ImageDraw.Draw(self.sheet).rounded_rectangle(corners, int(round_ * abs(self.scale)), ink)

    def disc(self, x: float, y: float, radius: float, ink: str) -> None:
        ImageDraw.Draw(self.sheet).circle(self._spot(x, y), radius * abs(self.scale), ink)

    def fill(self, path: str, ink: str) -> None:
        for points in _flatten(path):
            ImageDraw.Draw(self.sheet).polygon([self._spot(*point) for point in points], ink)

    def stroke(self, path: str, width: float, ink: str) -> None:
        pen, thickness = ImageDraw.Draw(self.sheet), max(1, round(width * abs(self.scale)))
        for points in _flatten(path):
            spots = [self._spot(*point) for point in points]
            pen.line(spots, ink, thickness)
            for spot in spots:
                pen.circle(spot, (thickness - 1) / 2, ink)

    def text(
        self, words: str, at: Point, height: float, ink: str, fit: float = 1e6, turn: float = 0
    ) -> None:
        """Draws words centred on `at`, with capitals `height` tall, and at most `fit` wide."""
        mask, unit = mask_of(words), abs(self.scale)
        width = min(text_width(words, height), fit)
        size = max(1, round(width * unit)), round(mask.height * height / CAP_HEIGHT * unit)
        mask = mask.resize(size, Image.Resampling.BILINEAR)
        mask = mask.rotate(turn + 180 * (self.scale < 0), Image.Resampling.BILINEAR, expand=True)
        x, y = self._spot(*at)
        self.sheet.paste(ink, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def _spot(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale


class _Shade(NamedTuple):
    start: str
    end: str
    share: float  # of the way between them

    def rgb(self, inks: Mapping[str, str]) -> tuple[int, ...]:
        start, end = (ImageColor.getrgb(inks.get(ink, ink)) for ink in (self.start, self.end))
        return tuple(round(a + (b - a) * self.share) for a, b in zip(start, end, strict=True))

    def has(self, ink: str) -> bool:
        return (ink == self.start and self.share < 1) or (ink == self.end and self.share > 0)


class Palette:
    """Holds every colour of a picture: pairs that meet at an edge, and the shades between them.

    Shades lie at most `step` apart in RGB. A longer step makes smaller files and harder edges.
    The shades of `twinned` are held twice, so that a card's back can be repainted while whatever
    else has its colour stays.
    """

    used: ClassVar[dict[bytes, "Palette"]] = {}  # by the colours in their PNGs

    def __init__(self, pairs: Iterable[tuple[str, str]], step: int, twinned: str = "") -> None:
        self._pairs, self._step, self._twinned = tuple(pairs), step, twinned

    def own_entries(self, sprite: Sprite) -> Sprite:
        """Returns the sprite with the second entries of the twinned colour. It looks the same."""
        return Sprite(self._twins[sprite.pixels], sprite.cover)

    def with_inks(self, inks: Mapping[str, str], twin: str | None) -> bytes:
        """Returns the PNG palette in which these inks, and the twinned one, are replaced."""
        for_twins = {**inks, self._twinned: twin or self._twinned}
        colors = [shade.rgb(inks) for shade in self._shades]
        colors += [self._shades[index].rgb(for_twins) for index in self._twinned_indices]
        return np.array(colors, np.uint8).tobytes()

    def sprite(self, sketch: Sketch) -> Sprite:
        rgba = np.asarray(sketch.sheet.reduce(sketch.oversize))
        packed = rgba.view("<u4")[..., 0] & 0xFFFFFF
        ordered = np.sort(packed, axis=None)  # np.unique would import numpy.ma, which is slow
        present = ordered[np.r_[True, ordered[1:] != ordered[:-1]]]
        indices = self._nearest(present[:, None] >> (0, 8, 16) & 255)
        cover = np.rint(rgba[..., 3] * (_OPAQUE / 255)).astype(np.uint8)
        return Sprite(indices[np.searchsorted(present, packed)], cover)

    def warm_up(self) -> None:
        """Works out now what the first picture would have to wait for."""
        _ = self._mixes, font()

    def index(self, color: str) -> int:
        return int(self._nearest(np.array(ImageColor.getrgb(color))))

    def compose(self, backdrop: Pixels, pieces: Iterable[Placed], first_row: int = 0) -> Pixels:
        """Lays pieces on a backdrop.

        `first_row` is where that starts, if it is only the lower part.
        """
        canvas = backdrop.copy()
        (height, width), flat = canvas.shape, canvas.ravel()
        for sprite, x, y in pieces:
            y -= first_row
            right, bottom = width - sprite.width, height - sprite.height
            if not (0 <= x <= right and 0 <= y <= bottom):  # better out of place than no picture
                x, y = max(0, min(x, right)), max(0, min(y, bottom))
            rest, edge = flat[y * width + x :], sprite.edge_offsets(width)
            mixed = self._mixes.take(sprite.edge_mix + rest.take(edge))
            canvas[y : y + sprite.height, x : x + sprite.width] = sprite.pixels
            rest[edge] = mixed
        return canvas

    def png(self, canvas: Pixels, *, top: Strip | None = None) -> bytes:
        return encode(self._entries, [top, compress(canvas)] if top else [compress(canvas)])

    @cached_property
    def _shades(self) -> list[_Shade]:
        found = {}
        for start, end in self._pairs:
            steps = math.ceil(math.dist(*map(ImageColor.getrgb, (start, end))) / self._step)
            for step in range(steps + 1):
                shade = _Shade(start, end, step / max(steps, 1))
                found[shade.rgb({})] = shade
        return [found[color] for color in sorted(found)]

    @cached_property
    def _twinned_indices(self) -> list[int]:
        return [index for index, shade in enumerate(self._shades) if shade.has(self._twinned)]

    @cached_property
    def _twins(self) -> Pixels:
        """Returns each index's second entry, or itself if it has none."""
        twins = np.arange(256, dtype=np.uint8)
        twins[self._twinned_indices] = range(len(self._shades), len(self._entries))
        return twins

    @cached_property
    def _entries(self) -> Pixels:
        colors = self.with_inks({}, None)
        if len(colors) > 3 * 256:
            raise ValueError(f"a PNG palette holds 256 colours, not {len(colors) // 3}")
        self.used[colors] = self
        return np.frombuffer(colors, np.uint8).reshape(-1, 3)

    @cached_property
    def _colors(self) -> Pixels:
        return self._entries[: len(self._shades)]

    @cached_property
    def _mixes(self) -> Pixels:
        """Returns the index seen where one colour overlaps another, by [quarters, over, under]."""
        colors, count = self._entries.astype(np.float32), len(self._entries)
        mixes = np.zeros((_OPAQUE, 256, 256), np.uint8)
        mixes[0] = np.arange(256)
        shares = np.arange(1, _OPAQUE, dtype=np.float32)[:, None, None] / _OPAQUE
        for index, over in enumerate(colors):
            mixes[1:, index, :count] = self._nearest(over * shares + colors * (1 - shares))
        on_twins = slice(len(self._colors), count)
        mixes[1:, :, on_twins] = self._twins[mixes[1:, :, on_twins]]
        return mixes

    def _nearest(self, rgb: NDArray[np.number]) -> Pixels:
        distances = ((rgb[..., None, :] - self._colors) ** 2).sum(-1)
        return np.asarray(distances.argmin(-1), np.uint8)


@lru_cache(maxsize=256)
def _flatten(path: str) -> list[list[Point]]:
    """Turns an SVG path of absolute M, L, C and Z commands into runs of points."""
    runs: list[list[Point]] = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        points = np.array(numbers.split(), float).reshape(-1, 2)
        if command == "M":
            runs.append([])
        run = runs[-1]
        if command == "C":
            for controls in points.reshape(-1, 3, 2):
                run += map(tuple, (_BEZIER @ np.vstack([run[-1], controls])).tolist())
        else:
            run += run[:1] if command == "Z" else map(tuple, points.tolist())
    return runs
