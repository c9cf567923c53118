"""The features on offer: every folder here, each with a `FEATURE` in its `feature.py`."""

from importlib import import_module
from pkgutil import iter_modules

from upcard import features
from upcard.runtime.feature import Feature

FEATURES: tuple[Feature, ...] = tuple(
    import_module(f"{features.__name__}.{folder.name}.feature").FEATURE
    for folder in iter_modules(features.__path__)
    if folder.ispkg
)
