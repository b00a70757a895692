"""Card game experiments and shuffle audits, run by the cardlab program.

    result = cardlab.flip(players=["perfect", "decay:half_life={h}"], sweep={"h": [5, 10]})
    result.players  # a DataFrame

Only the names listed here are stable. Importing loads neither pandas nor matplotlib, so that a bot
starts quickly.
"""

from collections.abc import Callable
from typing import Any

from . import commands
from .audits import assert_fair, audit
from .bots import Fact, FlipBot, FlipView, Memory, Opponent, UnoBot, UnoView
from .commands import deal, fit, flip, merge, replay, run, shuffle, train, uno
from .errors import BiasFound, ProgramNotFound, RunError
from .result import Result
from .runs import load
from .seating import Player, player
from .version import VERSION

__version__ = VERSION
__all__ = [
    "BiasFound", "Fact", "FlipBot", "FlipView", "Memory", "Opponent", "Player", "ProgramNotFound",
    "Result", "RunError", "UnoBot", "UnoView", "assert_fair", "audit", "deal", "fit", "flip",
    "load", "merge", "player", "replay", "run", "shuffle", "train", "uno",
]


def __getattr__(name: str) -> Callable[..., Any]:
    """Returns any other command of the program as a function, such as a plug-in game's."""
    return commands.by_name(name)
