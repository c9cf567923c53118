"""Defines what a request asks of a bank, and the answer with which it is run again."""

from typing import Literal, NamedTuple

from upcard.engine.settings import BankLink

# Why nothing moved, or may not have. Each has the word `bank.problem.<name>`.
Problem = Literal[
    "tooFew", "noAccount", "exempt", "full", "down", "busy", "token", "login", "refused", "unknown"
]


class BankAccount(NamedTuple):
    id: str  # the platform's own; empty where a name is all there is
    name: str  # empty while they are forgotten
    name_is_current: bool = False  # they are the one who is speaking, so it cannot be an old one


class NewTransfer(NamedTuple):
    """Names a transfer that has no id yet, as its step is not applied.

    An account has one transfer under way at most, so no other of its transfers begins then.
    """

    channel: str
    account: str
    at: int


class BankCall(NamedTuple):
    link: BankLink
    account: BankAccount
    # The one to carry out; with none, the balance is read. An answer's call has its id.
    transfer: int | NewTransfer | None = None
    earlier: bool = False  # that transfer is not the request's own, and only stands in its way
    joining: str | None = None  # the shared table that was open to the player


class BankAnswer(NamedTuple):
    call: BankCall
    problem: Problem | None = None
    points: int = 0  # at the bank, as last read
    spendable: int = 0  # how many of them a buy-in may take
    amount: int = 0  # of the transfer: into the wallet, or if negative out of it
    moved: int = 0  # how much of that did, without a sign
    number: int = 1  # among the answers to one request


class BalanceWanted(Exception):
    """A share of what the player has cannot be worked out before the bank has been asked."""
