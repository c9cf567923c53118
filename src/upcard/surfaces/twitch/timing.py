"""Sets Twitch's limits, and the lengths of time that only its surface keeps to, in seconds."""

from dataclasses import dataclass

from upcard.surfaces.text_chat.contract import ChatTiming, Limits
from upcard.surfaces.twitch.calls import CALL_SECONDS

# Going over silences the account for an hour. A send can be a call, a renewal and the call again.
LIMITS = Limits(length=500, messages=20, privileged_messages=100, longest_send=3 * CALL_SECONDS)


@dataclass(frozen=True)
class Timing(ChatTiming):
    # Twitch's own
    window: float = 30
    gap: float = 1
    join_gap: float = 0.5  # 20 joins in 10 seconds
    validate: float = 3600

    # Ours
    late_keepalive: float = 2
    check_claim: float = 5
    check_live: float = 60
    live_list_lag: float = 300  # how long Twitch's list of streams may trail its events


REAL_TIME = Timing()
