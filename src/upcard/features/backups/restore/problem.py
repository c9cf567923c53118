"""Explains why a backup was not restored."""

import sqlite3

from upcard.errors import UserError
from upcard.text.phrases import Phrase, say
from upcard.text.voice import Voice


class RestoreProblem(UserError):
    """A backup was not restored, and the database is as it was. As text, it is in English."""

    def __init__(self, reason: Phrase) -> None:
        self.phrase = say("restore.refused", reason=reason)
        super().__init__(Voice().say(self.phrase))


def disk_problem(error: OSError | sqlite3.Error) -> RestoreProblem:
    reason = getattr(error, "strerror", None) or str(error)
    return RestoreProblem(say("restore.refused.disk", reason=reason))


def is_damage(error: sqlite3.Error) -> bool:
    """Tells a fault in the file from one in the disk or the locks around it."""
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
