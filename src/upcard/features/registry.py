"""The features on offer: every folder here, each with a `FEATURE` in its `feature.py`."""

from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import MetaData

from upcard import features
from upcard.runtime.feature import Feature
from upcard.store import schema

FEATURES: tuple[Feature, ...] = tuple(
    import_module(f"{features.__name__}.{folder.name}.feature").FEATURE
    for folder in iter_modules(features.__path__)
    if folder.ispkg
)
for _feature in FEATURES:
    _feature.part("sql")


def whole_schema() -> MetaData:
    """Returns every SQL table. The features' own, and their rules, are known only from here on."""
    return schema.metadata
