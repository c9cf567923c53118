"""Defines what a game is: the contract between the rules under `games/` and the runtime."""

from upcard.engine.context import Chance, Click, Context, Lookup, Standing
from upcard.engine.game import (
    Action,
    Analysed,
    CalledOff,
    Delayed,
    Expired,
    Game,
    NotMine,
    Receipt,
    Reconfigured,
    Removed,
    Said,
    Shown,
)
from upcard.engine.history import PastRound, Record, Result
from upcard.engine.step import AuditEntry, Event, File, GameData, LedgerEntry, Refusal, Reply, Step
from upcard.engine.table import Table

__all__ = [
    "Action",
    "Analysed",
    "AuditEntry",
    "CalledOff",
    "Chance",
    "Click",
    "Context",
    "Delayed",
    "Event",
    "Expired",
    "File",
    "Game",
    "GameData",
    "LedgerEntry",
    "Lookup",
    "NotMine",
    "PastRound",
    "Receipt",
    "Reconfigured",
    "Record",
    "Refusal",
    "Removed",
    "Reply",
    "Result",
    "Said",
    "Shown",
    "Standing",
    "Step",
    "Table",
]
