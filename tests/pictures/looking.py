"""Reading a picture back, through a decoder that is not ours."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageColor


def opened(png: bytes) -> Image.Image:
    Image.open(BytesIO(png)).verify()
    return Image.open(BytesIO(png)).convert("RGB")


def where(png: bytes, color: str) -> np.ndarray:
    return (np.asarray(opened(png)) == ImageColor.getrgb(color)).all(axis=2)
