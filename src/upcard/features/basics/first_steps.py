"""Tells how far a new host has got, for the dashboard's checklist."""

from typing import NamedTuple

from upcard.runtime.runtime import Runtime
from upcard.store import meta, reports
from upcard.store.database import Transaction

_OVERLAY_OPENED, _HIDDEN = "checklist.overlay", "checklist.hidden"
_SKIPPED = "checklist.skipped."
STEPS = ("play", "connect", "use", "import", "overlay")


class Progress(NamedTuple):
    played: bool
    imported: bool
    overlay_opened: bool
    hidden: bool
    skipped: list[str]


async def progress(runtime: Runtime) -> Progress:
    def read(transaction: Transaction) -> Progress:
        return Progress(
            reports.any_round(transaction),
            reports.any_import(transaction),
            meta.get(transaction, _OVERLAY_OPENED) is not None,
            meta.get(transaction, _HIDDEN) is not None,
            [step for step in STEPS if meta.get(transaction, _SKIPPED + step) is not None],
        )

    return await runtime.read(read)


async def note_overlay_opened(runtime: Runtime) -> None:
    await runtime.set_meta(_OVERLAY_OPENED, "yes")


async def hide(runtime: Runtime) -> None:
    await runtime.set_meta(_HIDDEN, "yes")


async def skip(runtime: Runtime, step: str) -> None:
    await runtime.set_meta(_SKIPPED + step, "yes")
