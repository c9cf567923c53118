"""Strips accents, so that text matches however it was typed."""

from unicodedata import combining, normalize


def without_accents(text: str) -> str:
    """Returns `Jose` for `José`. Case, and letters of their own such as `ø`, are left alone."""
    return "".join(each for each in normalize("NFD", text) if not combining(each))
