"""Base classes for data that is stored or sent. Types are checked when it is read, not made."""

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
    """Unknown fields are refused, so that stored data cannot load as the wrong class."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Raises ValueError."""
        read: Self = _decoder(cls)(text)
        return read

    def to_json(self) -> str:
        return _encode(self).decode()

    def to_dict(self, *, without: str = "") -> dict[str, Any]:
        """Of values that JSON can hold."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        plain.pop(without, None)
        return plain


class Frozen(Model, **_FROZEN):
    """A value: comparable and hashable, so it can key a cache."""


class Mergeable(Model):
    """Game data that adds up when two accounts become one player, or two communities one."""

    def merged(self, other: Self) -> Self:
        """If it has a `score`, that is its rank on its board."""
        raise NotImplementedError


def reader_by(field: str, *models: type[Model]) -> Callable[[str], Any]:
    """Reads JSON as whichever of the models allows that field's value. Raises ValueError."""
    tagged = {tag: m for m in models for tag in get_args(get_type_hints(m)[field])}
    peek = _decoder(msgspec.defstruct("Tagged", [(field, str | int)]))

    def read(text: str) -> Any:
        return _decoder(tagged.get(getattr(peek(text), field), models[0]))(text)

    return read
