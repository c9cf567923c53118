"""Lets a second `upcard serve` find the one that runs on the same data folder and port.

The first holds a lock, which ends with it however it ends, and keeps a note beside the lock.
"""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from upcard.config import Config
from upcard.errors import UserError
from upcard.store.claims import FileClaim

DEFAULT_HOST = "127.0.0.1"
WAIT_SECONDS = 120  # for one that is still starting or stopping
_WILDCARDS = ("", "0.0.0.0", "::")


@dataclass
class Instance:
    config: Config
    host: str
    port: int
    shards: str = ""
    _holds_lock: bool = False

    @property
    def _name(self) -> str:
        return f"serve-{self.port}"

    @contextmanager
    def finding_other(self, wait_seconds: float = WAIT_SECONDS) -> Iterator[str | None]:
        """Gives the dashboard link of the one that runs, or None if this one is to serve."""
        claim = FileClaim(self.config.home / f"{self._name}.lock")
        try:
            # Port 0 is a new port each time.
            note = self._lock_or_read_note(claim, wait_seconds) if self.port else None
            yield self._link_in(note) if note else None
        finally:
            self.withdraw()
            claim.release()

    def announce(self, link: str) -> None:
        if self._holds_lock:
            note = {"host": self.host, "shards": self.shards, "link": link}
            with suppress(UserError):  # a full disk must not stop the start
                self.config.save_credentials(self._name, note)

    def withdraw(self) -> None:
        if self._holds_lock:
            with suppress(UserError):
                self.config.forget_credentials(self._name)

    def _lock_or_read_note(self, claim: FileClaim, wait_seconds: float) -> dict[str, Any] | None:
        give_up = time.monotonic() + wait_seconds
        while True:
            try:
                self.config.folder()
                self._holds_lock = claim.hold()
            except UserError:
                return None  # with PostgreSQL, the data folder may be read-only
            if self._holds_lock:
                self.withdraw()  # a note left by a crash
                return None
            with suppress(UserError):  # Windows refuses to open a file while it is replaced
                if note := self.config.saved_credentials(self._name):
                    return note
            if time.monotonic() > give_up:
                raise UserError(
                    f"Another upcard on port {self.port} is still starting or stopping."
                    " Look at its window, or close it and start again."
                )
            time.sleep(0.1)

    def _link_in(self, note: dict[str, Any]) -> str | None:
        ours, theirs = (DEFAULT_HOST if h == "localhost" else h for h in (self.host, note["host"]))
        # Containers can share a data folder, each with a port of this number to itself.
        if not (_overlap(ours, theirs) and _is_in_use(theirs, self.port)):
            return None
        if ours not in (theirs, DEFAULT_HOST) or self.shards not in (note["shards"], ""):
            raise self.must_stop_other()
        return str(note["link"])

    def must_stop_other(self) -> UserError:
        return UserError(
            f"upcard is already running on port {self.port}, so these options cannot take effect."
            " Stop it first, or choose another --port."
        )


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _overlap(one: str, other: str) -> bool:
    is_wildcard = one in _WILDCARDS or other in _WILDCARDS
    return one == other or (is_wildcard and _family(one) == _family(other))


def _is_in_use(host: str, port: int) -> bool:
    try:
        socket.create_server((host, port), family=_family(host)).close()
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False
