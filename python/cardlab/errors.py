"""What the package raises. Bad input is always a ValueError."""

from .result import Result


class ProgramNotFound(RuntimeError):
    """The cardlab program is missing, or is of a release that this package cannot drive."""


class RunError(RuntimeError):
    """A run failed or was stopped from outside. `result` has what it finished, if anything."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result


class BiasFound(AssertionError):
    """A shuffle did not pass. `result` is its audit, if it got that far."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result
