"""Sets how long the Discord surface waits for things, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    # Discord waits 3 seconds for an answer, part of which is spent travelling.
    defer_after: float = 1.2
    look_up: float = 1.5  # for suggestions, and for finding the members whom a line names
    late_after: float = 2  # a table not shown by then has its clocks held
    first_retry: float = 0.5
    last_retry: float = 30
    reply_lifetime: float = 60  # a later answer to a typed command would only flood the channel
    # A gateway this long silent is probed before a turn runs out. It has twice as long to answer.
    silence: float = 1.5
    identify_gap: float = 5  # Discord's
    roles_every: float = 5  # between looks for a champions' role to pass on
    finish: float = 8
