"""Writes palette PNGs. Not with Pillow: compression is the cost, and ISA-L is five times as quick.

A picture can be compressed in strips, so that pictures which share one compress it once.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

try:
    from isal import isal_zlib as zlib
except ImportError:  # it has no wheel for Windows on ARM
    import zlib  # type: ignore[no-redef]

Pixels = NDArray[np.uint8]

_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # RFC 1950; an empty block of RFC 1951
_ADLER_BASE = 65521
_PALETTE_AT = 33  # after the signature and IHDR


class Strip(NamedTuple):
    """Whole rows of a picture."""

    width: int
    height: int
    deflated: bytes
    adler: int


def compress(pixels: Pixels) -> Strip:
    height, width = pixels.shape
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels  # each starts with 0, for "no filter"
    deflater = zlib.compressobj(2, zlib.DEFLATED, -zlib.MAX_WBITS)
    deflated = deflater.compress(rows.data) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return Strip(width, height, deflated, zlib.adler32(rows.data))


def encode(colors: Pixels, strips: Sequence[Strip]) -> bytes:
    size = strips[0].width, sum(strip.height for strip in strips)
    stream = [_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, _checksum(strips)]
    chunks = (
        b"IHDR" + struct.pack(">II5B", *size, 8, 3, 0, 0, 0),  # 8-bit palette
        b"PLTE" + colors.tobytes(),
        b"IDAT" + b"".join(stream),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_framed, chunks))


def palette_of(picture: bytes) -> bytes:
    """Returns the colours of a PNG that `encode` wrote."""
    length = int.from_bytes(picture[_PALETTE_AT : _PALETTE_AT + 4])
    return picture[_PALETTE_AT + 8 : _PALETTE_AT + 8 + length]


def with_palette(picture: bytes, colors: bytes) -> bytes:
    """Returns a PNG that `encode` wrote, with as many other colours."""
    chunk = _framed(b"PLTE" + colors)
    return picture[:_PALETTE_AT] + chunk + picture[_PALETTE_AT + len(chunk) :]


def _framed(chunk: bytes) -> bytes:
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


def _checksum(strips: Sequence[Strip]) -> bytes:
    """Adler-32 of all their rows, from that of each: Python lacks zlib's `adler32_combine`."""
    total, sums = 1, 0
    for width, height, _, adler in strips:
        sums += (adler >> 16) + (total - 1) * height * (1 + width)
        total += (adler & 0xFFFF) - 1
    return struct.pack(">HH", sums % _ADLER_BASE, total % _ADLER_BASE)
