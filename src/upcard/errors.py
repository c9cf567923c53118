"""Faults that the person running upcard can mend."""


class UserError(Exception):
    """Its text is one line that names the cause; the program prints it with no traceback."""

    status = 1


class BadOption(UserError):
    status = 2
