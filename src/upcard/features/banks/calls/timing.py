"""Lists, in seconds, every wait and time limit of the calls to a bank."""

from typing import NamedTuple


class Timing(NamedTuple):
    call: float = 5
    retry: float = 0.5  # after a call that did not arrive
    patience: float = 30  # a request's wait for its place in the queue; less than `LEASE`
    patience_to_read: float = 6  # the same for a balance
    longest_pause: float = 2  # a longer one for a rate limit starts the transfer over
    pace: float = 1  # times the gap that each service wants between calls
    poll: float = 1  # the shortest pause between two looks for due transfers


REAL_TIME = Timing()
