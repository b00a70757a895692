"""The program's commands as functions. Their keywords are its flags, with `_` for `-`."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from . import binary, flags, invoke, runs
from .errors import ProgramNotFound
from .result import Result

Location = str | os.PathLike[str]


def flip(**keywords: Any) -> Result:
    """Plays flip-pair: flip(players=["perfect", "decay:half_life={h}"], sweep={"h": [5, 10]})."""
    return runs.for_result("flip", [], keywords)


def uno(**keywords: Any) -> Result:
    """Plays UNO: uno(players=[MyBot(), "perfect"], games=1e4, rules="house")."""
    return runs.for_result("uno", [], keywords)


def shuffle(**keywords: Any) -> Result:
    """Tests built-in shuffles: shuffle(algorithms=["riffle:passes=7"], deck="poker52")."""
    return runs.for_result("shuffle", [], keywords)


def run(file: Location = "quickstart", **keywords: Any) -> Result:
    """Runs an experiment file, or an example by name. Keywords override the file's settings."""
    return runs.for_result("run", [file], keywords)


def merge(*folders: Location | Iterable[Location], **keywords: Any) -> Result:
    """Adds up the parts of a sharded run."""
    return runs.for_result(
        "merge", [one for each in folders for one in flags.each_of(each)], keywords
    )


def is_frame(value: Any) -> bool:
    return hasattr(value, "to_csv")


def fit(*logs: Any, **keywords: Any) -> Result:
    """Fits memory models to logs of flip-pair: fit("me.csv").models.

    Each log is a path or a DataFrame, or a list of those.
    """
    listed = [one for each in logs for one in ([each] if is_frame(each) else flags.each_of(each))]
    paths = [each for each in listed if not is_frame(each)]
    # An index is part of the log only if it has a name.
    tables = [one.to_csv(index=any(one.index.names)).encode() for one in filter(is_frame, listed)]
    return runs.for_result("fit", paths + ["-"] * bool(tables), keywords, iter(tables))


def replay(source: "str | os.PathLike[str]", /, **keywords: Any) -> str:
    """Returns one game, move by move: replay("uno", players=[MyBot(), "none"], game=17).

    `source` is a game's name, or the folder of a saved run.
    """
    return invoke.for_text(["replay", os.fspath(source)], [], keywords)


def train(kind: str, /, **keywords: Any) -> str:
    """Trains a network, and returns its win rates: train("uno", players=4, out="four.json")."""
    return invoke.for_text(["train", kind], [], keywords)


def deal(**keywords: Any) -> str:
    """Returns shuffled decks, one per line."""
    return invoke.for_text(["deal"], [], keywords)


def by_name(name: str) -> Callable[..., Any]:
    command = name.replace("_", "-")
    missing = f"module 'cardlab' has no attribute {name!r}"
    try:
        # Tools probe modules for private names, so those names must not start a process.
        description = None if name.startswith("_") else binary.find().commands.get(command)
    except ProgramNotFound as error:
        raise AttributeError(f"{missing}. {error}") from None
    if description is None:
        raise AttributeError(missing)

    def function(*operands: Any, **keywords: Any) -> Result | str:
        if invoke.gives_results(command):
            return runs.for_result(command, operands, keywords)
        return invoke.for_text([command], operands, keywords)

    function.__name__, function.__doc__ = name, description["summary"]
    return function
