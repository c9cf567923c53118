import zlib

import numpy as np
import pytest

from tests.pictures.looking import opened, where
from upcard.graphics import png
from upcard.graphics.sprites import Palette, Placed, Sketch

PALETTE = Palette([("#000000", "#ffffff"), ("#ff0000", "#ffffff")], step=20)


def paper(width=20, height=10, color="#ffffff"):
    return np.full((height, width), PALETTE.index(color), np.uint8)


def square(ink):
    return PALETTE.sprite(Sketch.blank(4, 4, ink))


@pytest.mark.parametrize(
    ("under", "seen"), [("#ffffff", (255, 128, 128)), ("#ff0000", (255, 0, 0))]
)
def test_a_see_through_pixel_mixes_with_what_is_under_it(under, seen):
    glass = square("#ff000080")
    for width in (20, 31):
        canvas = PALETTE.compose(paper(width, color=under), [Placed(glass, 5, 3)])
        assert opened(PALETTE.png(canvas)).getpixel((8, 6)) == pytest.approx(seen, abs=10)


def test_composing_leaves_the_backdrop_as_it_was():
    backdrop = paper()
    PALETTE.compose(backdrop, [Placed(square("#000000"), 0, 0)])
    assert (backdrop == paper()).all()


def test_a_piece_over_the_edge_is_moved_back_whole():
    canvas = PALETTE.compose(paper(), [Placed(square("#000000"), 19, -2)])
    assert where(PALETTE.png(canvas), "#000000")[:4, 16:].all()


@pytest.mark.parametrize("library", ["isal.isal_zlib", "zlib"])
@pytest.mark.parametrize("heights", [[1], [1, 1], [300, 7, 150]])
def test_strips_make_one_zlib_stream_with_the_right_checksum(heights, library, monkeypatch):
    monkeypatch.setattr(png, "zlib", pytest.importorskip(library))
    parts = [np.random.default_rng(n).integers(0, 256, (n, 333), np.uint8) for n in heights]
    file = png.encode(np.zeros((256, 3), np.uint8), [png.compress(part) for part in parts])
    start = file.index(b"IDAT") + 4
    stream = file[start : start + int.from_bytes(file[start - 8 : start - 4])]
    # Pillow stops reading before the checksum; zlib does not.
    assert zlib.decompress(stream) == np.pad(np.vstack(parts), ((0, 0), (1, 0))).tobytes()


def test_a_path_fills_the_area_it_describes():
    sketch = Sketch.blank(100, 100, "#ffffff")
    sketch.fill("M 0 0 L 100 0 C 100 55.2 55.2 100 0 100 Z", "#000000")
    quarter_disc = where(PALETTE.png(PALETTE.sprite(sketch).pixels), "#000000")
    assert quarter_disc.mean() == pytest.approx(np.pi / 4, abs=0.01)


def test_more_colours_than_a_png_holds_are_refused():
    with pytest.raises(ValueError, match="256"):
        Palette([("#000000", "#ffffff"), ("#ff0000", "#ffffff")], step=1).index("#000000")
