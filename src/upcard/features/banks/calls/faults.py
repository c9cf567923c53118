"""Sorts a bank call's failures by whether the call may have changed anything there."""

from upcard.features.banks.messages import Problem


class BankFault(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem: Problem = problem


class Refused(BankFault):
    """The bank refused the call, and asking again would not help."""


class NotArrived(BankFault):
    """The call did not reach the bank, and may work later."""

    def __init__(self, problem: Problem, wait: float | None = None) -> None:
        super().__init__(problem)
        self.wait = wait  # seconds, where a rate limit says


class NoAnswer(BankFault):
    """The bank gave no answer, so the call may have been carried out."""

    def __init__(self) -> None:
        super().__init__("down")
