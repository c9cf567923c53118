"""Reads the code of a language, such as `ru` or `zh-TW`, and names its file."""

import re
from pathlib import Path

from upcard.errors import BadOption
from upcard.text.cleaning import clean, excerpt
from upcard.text.conventions import DEFAULT_LANGUAGE, babel_locale

FOLDER = "translations"


def file_of(home: Path, code: str) -> Path:
    return home / FOLDER / f"{code}.txt"


def read_code(typed: str) -> str:
    """Returns the code in its usual spelling, or raises an error that says what to type."""
    from babel import Locale, UnknownLocaleError, get_locale_identifier, parse_locale

    code = typed.strip().replace("_", "-")
    try:
        if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,4}){0,2}", code):
            raise ValueError(code)
        code = get_locale_identifier(parse_locale(code, sep="-"), sep="-")
        if Locale.parse(code, sep="-").language != code.partition("-")[0]:
            raise ValueError(code)  # Babel takes `und`, which means no language, for English
    except (ValueError, UnknownLocaleError):
        raise BadOption(_advice_for(clean(typed))) from None
    if code == DEFAULT_LANGUAGE:
        raise BadOption(
            "upcard is written in English. To word it your own way, give a region too, such as"
            " en-GB, or rewrite replies on the dashboard's Messages page."
        )
    return code


def _advice_for(typed: str) -> str:
    names = babel_locale(DEFAULT_LANGUAGE).languages.items()
    meant = next((code for code, name in names if name.lower() == typed.lower()), "")
    if meant and meant != typed.lower():
        return f"Give the language's code: upcard translate {meant.replace('_', '-')}"
    return (
        f"upcard knows no language with the code “{excerpt(typed)}”."
        " Give one such as ru, de, ja or zh-TW."
    )


def name_of(code: str, *, said_in: str) -> str:
    name = babel_locale(code).get_display_name(babel_locale(said_in)) or code
    return name[:1].upper() + name[1:]
