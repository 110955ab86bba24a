from typing import Any


class Error(ValueError):
    """Input or a request that cannot be served."""


class NotUnique(Error):
    """The puzzle does not have exactly one solution. `status` says why."""

    def __init__(self, message: str, status: str) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class NoSolution(NotUnique):
    """The status is "clash" or "unsolvable"."""


class MultipleSolutions(NotUnique):
    """The status is "multiple"."""


class Timeout(TimeoutError):
    """The time, or an explanation's work limit, ran out. `partial` is what was known by then, or None."""

    def __init__(self, message: str = "the time ran out", partial: Any = None) -> None:
        super().__init__(message)
        self.partial = partial


class ReadWarning(UserWarning):
    """A record was skipped, or could mean something else than it was taken for."""
