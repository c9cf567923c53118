"""How a call to a bank can fail. What matters is whether it may have changed anything there."""

from upcard.features.banks.messages import Problem


class BankFault(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem: Problem = problem


class Refused(BankFault):
    """Nothing changed, and asking again would not help."""


class NotArrived(BankFault):
    """Nothing changed, and it may work later."""

    def __init__(self, problem: Problem, wait: float | None = None) -> None:
        super().__init__(problem)
        self.wait = wait  # seconds, where a rate limit says


class NoAnswer(BankFault):
    """It may have been carried out."""

    def __init__(self) -> None:
        super().__init__("down")
