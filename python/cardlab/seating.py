"""Seats Python objects as players. Each is pickled, and a small script loads and serves it."""

import csv
import importlib
import io
import os
import pickle
import sys
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import flags
from .bots import Bot, Memory, Program
from .fingerprint import fingerprint_of
from .generators import global_generators
from .in_process import Handover, Host

# A result records this script's hash, so the script holds the object's fingerprint and no path.
LOADER = """# {fingerprint}
import pickle, sys
sys.stdout = sys.stderr
with open(__file__ + ".pickle", "rb") as file:
    sys.path[:] = pickle.load(file)
    player = pickle.load(file)
player.serve()
"""


@dataclass
class Player:
    memory: str | Memory | Bot
    strategy: str | Bot | None
    keys: dict[str, Any]


def player(
    memory: str | Memory | Bot = "perfect", strategy: str | Bot | None = None, **keys: Any
) -> Player:
    """A spec whose parts may be objects: player("decay", MyBot(), half_life=8, name="Mine")."""
    if isinstance(memory, Bot) and strategy is None:
        return Player("perfect", memory, keys)
    return Player(memory, strategy, keys)


def generator_of(module: str) -> Any:
    importlib.import_module(module)
    return global_generators()[module]


def pickled(program: Program | Handover) -> bytes:
    try:
        import cloudpickle
    except ImportError:
        raise ImportError(
            "seating an object needs cloudpickle; install python3-cloudpickle, "
            "or run: pip install cloudpickle"
        ) from None

    class Pickler(cloudpickle.CloudPickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            # Pickles a global generator by reference, since no game would seed a copy.
            for module, generator in global_generators().items():
                if value is generator:
                    return generator_of, (module,)
            return super().reducer_override(value)

    try:
        Pickler(content := io.BytesIO()).dump(program)
        return content.getvalue()
    except (pickle.PicklingError, TypeError) as error:
        raise ValueError(
            f"{type(program).__name__} cannot be copied to another process: {error}; "
            "open files and the like in start()"
        ) from error


def spec_value(value: Any) -> str:
    text = flags.text_of(value)
    if "," not in text and text == text.strip() and not text.startswith('"'):
        return text
    if '"' in text:
        raise ValueError(f"a spec cannot hold {text!r}, which needs quotes and has one")
    return f'"{text}"'


def events_key(bot: Bot) -> dict[str, bool]:
    if bot._wants_events():
        return {"events": True}
    if bot._defines_observe():
        warnings.warn(
            f"{type(bot).__name__} calls an observe() itself, so it is not told of events; "
            "pass events=True or events=False to cardlab.player"
        )
    return {}


class Seating:
    """Writes the programs and weights of one call into a folder, where cardlab looks for them."""

    def __init__(self, folder: Path, host: Host | None) -> None:
        self.folder = folder
        self.host = host  # if the objects stay in this process
        self.contents: dict[str, bytes] = {}  # by fingerprint

    def environment(self) -> dict[str, str]:
        variables = {"CARDLAB_PYTHON": sys.executable} if self.contents else {}
        if any(self.folder.iterdir()):
            variables["CARDLAB_PROGRAMS"] = str(self.folder)
        return variables | (self.host.environment() if self.host else {})

    def explained(self, refusal: str) -> str:
        """The program knows an object only as a file, so its refusal to resume names the file."""
        if "other settings" in refusal and any(seated in refusal for seated in self.contents):
            return f"{refusal}; an object's file name changes when its code or state does"
        return refusal

    def text_of(self, value: Any) -> str:
        """Returns any keyword's value as the text of a flag."""
        if isinstance(value, Memory):
            value = player(value)
        elif isinstance(value, Bot):
            value = player(strategy=value)
        return self.spec_of(value) if isinstance(value, Player) else self.plain_text(value)

    @staticmethod
    def plain_text(value: Any) -> str:
        if isinstance(value, type) and issubclass(value, Program):
            raise ValueError(f"seat an instance, as in {value.__name__}(), not the class")
        if isinstance(value, Program):
            raise ValueError("cardlab.player takes a memory first; pass a bot as strategy=")
        if callable(value):
            raise ValueError("a function cannot be seated; subclass UnoBot, FlipBot or Memory")
        return flags.text_of(value)

    def spec_of(self, seated: Player) -> str:
        keys: dict[str, Any] = {}
        if isinstance(seated.memory, Memory):
            model, keys["file"] = "program", self.file_for(seated.memory)
        else:
            model = self.plain_text(seated.memory)
        if isinstance(seated.strategy, Bot):
            keys |= {"strategy": "program", "bot": self.file_for(seated.strategy)}
            if "events" not in seated.keys and "events=" not in model:
                keys |= events_key(seated.strategy)
        elif seated.strategy is not None:
            keys["strategy"] = self.plain_text(seated.strategy)
        objects = [part for part in (seated.strategy, seated.memory) if isinstance(part, Program)]
        if objects and "name=" not in model:
            keys["name"] = getattr(objects[0], "name", None) or type(objects[0]).__name__
        keys |= seated.keys
        if keys.get("weights") == {}:
            del keys["weights"]
        elif isinstance(keys.get("weights"), Mapping):
            keys["weights"] = self.file_for_weights(keys["weights"])
        items = ",".join(f"{key}={spec_value(value)}" for key, value in keys.items())
        return model + ("," if ":" in model else ":") + items if items else model

    def file_for_weights(self, weights: Mapping[str, Any]) -> str:
        """A term has one weight, or a pair: for two players, and for more."""
        writer = csv.writer(text := io.StringIO())
        writer.writerow(["term", "two_players", "more_players"])
        for term, weight in weights.items():
            values = [flags.text_of(each) for each in flags.each_of(weight)]
            if len(values) not in (1, 2):
                raise ValueError(f"the weight of {term} must be a number, or a pair of numbers")
            writer.writerow([term, values[0], values[-1]])
        name = f"weights-{fingerprint_of(text.getvalue())}.csv"
        (self.folder / name).write_text(text.getvalue(), "utf-8")
        return name

    def file_for(self, program: Program) -> str:
        content = pickled(self.host.handover_for(program) if self.host else program)
        fingerprint = fingerprint_of(program)
        while self.contents.setdefault(fingerprint, content) != content:
            fingerprint += "+"
        name = f"{type(program).__name__}-{fingerprint}.py"
        search_path = [os.path.abspath(folder) for folder in sys.path]
        # Adds this package's own folder, in case the package is not on sys.path.
        search_path.append(str(Path(__file__).parents[1]))
        (self.folder / name).write_text(LOADER.format(fingerprint=fingerprint))
        (self.folder / f"{name}.pickle").write_bytes(pickle.dumps(search_path) + content)
        return name
