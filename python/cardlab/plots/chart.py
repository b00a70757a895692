"""A figure that is planned but not yet drawn, so that only the wanted ones cost time."""

import enum
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from matplotlib.figure import Figure


class Role(enum.Enum):
    """cardlab-plot saves the charts of every role. The page and plot() leave out EXTRA."""

    MAIN = enum.auto()  # shown whatever the outcome, and counted toward the limit on files
    DETAIL = enum.auto()  # shown for this run
    EXTRA = enum.auto()


@dataclass(frozen=True, eq=False)
class Chart:
    """Whether a chart exists depends on the settings alone. Its role may depend on the outcome."""

    suffix: str  # ends the file's name
    draw: Callable[[], Figure]
    role: Role = Role.MAIN
    note: str = ""  # opens the caption


Charts = Iterator[Chart]


def main_if(is_shown: object) -> Role:
    return Role.MAIN if is_shown else Role.EXTRA


def detail_if(is_shown: object) -> Role:
    return Role.DETAIL if is_shown else Role.EXTRA
