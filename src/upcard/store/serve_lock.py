"""Keeps a second server, or a restore, away from a SQLite file that is being served."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from upcard.errors import UserError
from upcard.store.claims import FileClaim
from upcard.store.database import check_folder
from upcard.store.write_lock import lock_path


@contextmanager
def serve_lock(file: Path, refusal: UserError) -> Iterator[None]:
    """Holds the lock, or raises `refusal` if another process has it."""
    check_folder(file)
    claim = FileClaim(lock_path(file, "serve"))
    if not claim.hold():
        raise refusal
    try:
        yield
    finally:
        claim.release()
