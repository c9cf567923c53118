"""Defines base classes for data that is stored or sent. Types are checked only when it is read."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self, get_args, get_type_hints

import msgspec

_encode = msgspec.json.Encoder().encode
_FROZEN: dict[str, Any] = {"frozen": True}  # written out, mypy would want it on every subclass


@cache
def _decoder(model: type) -> Callable[[str], Any]:
    return msgspec.json.Decoder(model).decode


class Model(msgspec.Struct, forbid_unknown_fields=True):
    """Converts to and from JSON.

    Unknown fields are refused, so no data loads as the wrong class.
    """

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Reads the model from JSON. Raises ValueError if the text does not fit it."""
        read: Self = _decoder(cls)(text)
        return read

    def to_json(self) -> str:
        return _encode(self).decode()

    def to_dict(self, *, without: str = "") -> dict[str, Any]:
        """Returns the fields as values that JSON can hold."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        plain.pop(without, None)
        return plain


class Frozen(Model, **_FROZEN):
    """Makes a model comparable and hashable, so that it can key a cache."""


class Mergeable(Model):
    """Marks game data that adds up when two accounts become one player, or two communities one."""

    def merged(self, other: Self) -> Self:
        """Returns the two combined. If the result has a `score`, that ranks it on its board."""
        raise NotImplementedError


def reader_by(field: str, *models: type[Model]) -> Callable[[str], Any]:
    """Returns a reader that picks a model by that field's value. The reader raises ValueError."""
    tagged = {tag: m for m in models for tag in get_args(get_type_hints(m)[field])}
    peek = _decoder(msgspec.defstruct("Tagged", [(field, str | int)]))

    def read(text: str) -> Any:
        return _decoder(tagged.get(getattr(peek(text), field), models[0]))(text)

    return read
