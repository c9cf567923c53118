"""Faults that the person running upcard can mend."""


class UserError(Exception):
    """Its text is one line that names the cause; the program prints it with no traceback."""

    status = 1


class BadOption(UserError):
    status = 2


class Unavailable(UserError):
    """The database is down, full, locked or damaged. The transaction may be tried again later."""

    reply = "unavailable"  # the key of what a player is told

    def __init__(self, reason: str, *, disconnected: bool = False) -> None:
        super().__init__(reason)
        self.disconnected = disconnected


class Unconfirmed(Unavailable):
    """The action may have been stored, so only a request with the same id is safe to repeat."""

    reply = "unconfirmed"


class TooLate(Unavailable):
    """The request waited so long for the database that it was not carried out."""


class NeedsRestoring(UserError):
    """The SQLite file has gone, been emptied or been damaged."""


class Damaged(Unavailable, NeedsRestoring):
    """SQLite found that its file is corrupt."""
