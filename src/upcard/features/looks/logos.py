"""Turns an uploaded picture into a small one of our own, with nothing in it but its pixels."""

import base64
import io
import warnings

from upcard.status import Problem
from upcard.text.phrases import say

MAX_BYTES = 1024 * 1024
MAX_PIXELS = 4096 * 4096  # a small file can unpack into a huge picture
_LARGEST = (768, 384)


def encode_anew(upload: bytes) -> str:
    """Returns a PNG, JPEG or WebP as a data: address, or raises `Problem`."""
    from PIL import Image, ImageOps

    if len(upload) > MAX_BYTES:
        raise Problem(say("web.look.logo.tooLarge"))
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(upload), formats=("PNG", "JPEG", "WEBP"))
        if opened.width * opened.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise Problem(say("web.look.logo.tooManyPixels")) from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises the last for a broken PNG
        raise Problem(say("web.look.logo.unreadable")) from None
    picture.thumbnail(_LARGEST, Image.Resampling.LANCZOS)
    picture.info.clear()
    encoded = io.BytesIO()
    picture.save(encoded, "WEBP", quality=92)
    return "data:image/webp;base64," + base64.b64encode(encoded.getvalue()).decode()
