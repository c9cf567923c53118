"""Every length of time that the Twitch surface keeps to, in seconds."""

from typing import NamedTuple


class Timing(NamedTuple):
    # Twitch's own
    window: float = 30  # that messages are counted over, and that a repeated text is dropped in
    gap: float = 1  # between a plain account's messages in one channel
    join_gap: float = 0.5  # 20 joins in 10 seconds
    validate: float = 3600

    # Ours
    margin: float = 0.05  # on top of Twitch's, as its clock is not ours
    retry: float = 1  # the first pause after a failure
    late_keepalive: float = 2
    recently_heard: float = 1  # a socket silent for longer may be dead, so deadlines wait
    check_claim: float = 2
    check_live: float = 60
    live_list_lag: float = 300  # how long Twitch's list of streams may trail its events
    max_backlog: float = 40  # a longer queue of replies turns new games away
    answer_life: float = 45  # an answer that has waited this long is of no use
    command_retry: float = 5  # a command is tried this long while the database fails
    command_life: float = 20  # and is never started later than this
    slow_write: float = 10  # chat is asked to wait when a command takes this long to store
    between_notices: float = 10
    gather_refusals: float = 4  # a crowd's wait this long for a message to go with
    store_wait: float = 6  # the longest that sending or joining waits for the database
    shutdown: float = 8  # for finishing what is in hand


REAL_TIME = Timing()
