"""The package's exceptions. Bad input is always a ValueError."""

from .result import Result


class ProgramNotFound(RuntimeError):
    """The cardlab program is missing, or is of a release that this package cannot drive."""


class RunError(RuntimeError):
    """A run failed or was stopped from outside. `result` has the finished part, if any."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result


class BiasFound(AssertionError):
    """A shuffle did not pass. `result` is the audit, if one was completed."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result
