"""Loads the pictures' one font, tells which text it can draw, and turns that text into a mask.

It has the Latin, Greek and Cyrillic letters, with their accents.
"""

import unicodedata
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 64  # in a mask, which is twice as tall and has the capitals in its middle
_FONT_SIZE = 88
_FONT_FILE = Path(__file__).parent / "font" / "Inter-Bold.otf"


def drawable(text: str) -> str:
    """Returns the text without emoji, and without the words that are in another script."""
    return " ".join(filter(None, map(_drawable_word, text.split(" "))))


def is_readable(text: str) -> bool:
    """Tells whether the text has a letter or digit, and the font can draw every one."""
    words = [_drawable_word(word) for word in text.split(" ")]
    return None not in words and any(map(str.isalnum, drawable(text)))


def text_width(words: str, height: float) -> float:
    """Returns the words' width when the capitals are `height` tall."""
    return mask_of(words).width * height / CAP_HEIGHT


@lru_cache(maxsize=256)
def mask_of(words: str) -> Image.Image:
    left, _, right, _ = font().getbbox(words, anchor="ls")
    mask = Image.new("L", (max(1, round(right - left)), 2 * CAP_HEIGHT))
    ImageDraw.Draw(mask).text((-left, 1.5 * CAP_HEIGHT), words, 255, font(), "ls")
    return mask


@lru_cache(maxsize=1)
def font() -> ImageFont.FreeTypeFont:
    # From bytes, as Windows would keep the file locked. The basic layout is on every system.
    file = BytesIO(_FONT_FILE.read_bytes())
    return ImageFont.truetype(file, _FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)


def _drawable_word(word: str) -> str | None:
    """Returns the word as the font can draw it, or None if the font lacks a letter or digit."""
    if word.isascii() and word.isprintable():
        return word
    # A styled letter, such as a script capital, gives way to the plain one.
    letters = "".join(
        each if _has(each) else unicodedata.normalize("NFKD", each)
        for each in unicodedata.normalize("NFC", word)
    )
    if any(each.isalnum() and not _has(each) for each in letters):
        return None
    return "".join(filter(_has, letters))


@lru_cache(maxsize=2048)
def _has(character: str) -> bool:
    """Tells whether the font has this character. It draws nothing for one that it lacks."""
    return character.isspace() or font().getmask(character).getbbox() is not None
