"""Runs each action: load, decide, write, and only then announce."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from upcard.runtime.messages import HOST, Announcement, Person, Place, Request, TableView, Update

if TYPE_CHECKING:
    from upcard.runtime.runtime import Runtime
    from upcard.store.claims import Claim, FileClaim
else:

    def __getattr__(name: str) -> Any:
        """Imported when first used, so that a worker process need not load the store."""
        if name not in __all__:
            raise AttributeError(name)
        module = "upcard.runtime.runtime" if name == "Runtime" else "upcard.store.claims"
        return getattr(import_module(module), name)


__all__ = [
    "HOST",
    "Announcement",
    "Claim",
    "FileClaim",
    "Person",
    "Place",
    "Request",
    "Runtime",
    "TableView",
    "Update",
]
