"""Keeps a host's own colours readable: light words lie on the felt, and dark ones on the accent."""

import colorsys
from collections.abc import Callable

# Relative luminance, as WCAG defines it. These give a contrast of at least 4.5 with the words.
LIGHTEST_FELT, DARKEST_ACCENT = 0.15, 0.3


def luminance(color: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(color[1:]))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def readable_felt(color: str) -> str:
    return _shifted(color, -0.01, lambda found: found <= LIGHTEST_FELT)


def readable_accent(color: str) -> str:
    return _shifted(color, 0.01, lambda found: found >= DARKEST_ACCENT)


def _shifted(color: str, step: float, will_do: Callable[[float], bool]) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(color[1:])))
    while not will_do(luminance(color)):
        lightness += step
        parts = colorsys.hls_to_rgb(hue, lightness, saturation)
        color = "#" + bytes(round(255 * part) for part in parts).hex()
    return color
