"""Declares the figures that Prometheus reads. Surfaces add to the last two."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

ACTIONS = Counter("upcard_actions", "Commands handled", ["platform", "outcome"])
ACTION_SECONDS = Histogram(
    "upcard_action_seconds",
    "From a command's arrival to its commit",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_actions = cache(ACTIONS.labels)
OPEN_TABLES = Gauge("upcard_open_tables", "Tables in the database that await a deadline")
WAITING_REPLIES = Gauge("upcard_waiting_replies", "Replies not yet sent", ["platform"])
PLATFORM_ERRORS = Counter("upcard_platform_errors", "Failed calls", ["platform", "kind"])


def count_action(platform: str, outcome: str, seconds: float) -> None:
    _actions(platform, outcome).inc()
    ACTION_SECONDS.observe(seconds)
