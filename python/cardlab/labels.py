"""Labels for players, sweep variables and numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .document import Json

UNITS = {
    "half_life": "turns",
    "slots": "cards",
    "hand": "cards",
    "head_start": "pairs",
    "target": "points",
    "max_turns": "turns",
    "p": "chance",
    "attention": "chance",
    "slip": "chance",
    "seconds_per_play": "s",
    "seconds_per_draw": "s",
}


class Setting(NamedTuple):
    owner: str  # such as "rules" or "player 0"
    key: str
    value: Any  # in the first result


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, dict):
        return str(value["name"])
    return f"{value:g}" if isinstance(value, float) else str(value)


def settings_in(config: Json) -> Iterator[tuple[tuple[str, str], Any]]:
    """Yields each setting that a variable could set, as its owner and key, and its value."""
    for at, player in enumerate(config.get("players", [])):
        yield from (((f"player {at}", key), value) for key, value in player["options"].items())
        yield (f"player {at}", "memory"), player["model"]
        yield (f"player {at}", "strategy"), player["strategy"]
    for at, step in enumerate(config.get("shuffle", config.get("algorithm", []))):
        yield from (((f"step {at}", key), value) for key, value in step.items() if key != "name")
    yield from ((("rules", key), value) for key, value in config.get("rules", {}).items())
    yield ("deck", "cards"), config["deck"]["cards"]
    yield ("deck", "pairs"), config["deck"]["cards"] // 2
    yield ("table", "players"), len(config.get("players", []))
    yield from ((("run", key), value) for key, value in config.items() if key in UNITS)


def setting_of(results: Sequence[Json], variable: str) -> Setting | None:
    """The first setting that has the variable's value in every result."""
    candidates = dict(settings_in(results[0]["config"]))
    for result in results:
        wanted = as_typed(result["sweep"][variable])
        settings = dict(settings_in(result["config"]))
        candidates = {
            place: value
            for place, value in candidates.items()
            if place in settings and as_typed(settings[place]) == wanted
        }
        if not candidates:
            return None
    (owner, key), value = next(iter(candidates.items()))
    return Setting(owner, key, value)


def with_unit(key: str) -> str:
    return f"{key} ({UNITS[key]})" if key in UNITS else key


def player_label(name: str, results: Sequence[Json]) -> str:
    """Replaces each {VAR} in a name by its value, or says that the setting varies."""
    varying = []
    for variable in results[0]["sweep"]:
        mark = "{" + variable + "}"
        if mark not in name:
            continue
        values = {as_typed(result["sweep"][variable]) for result in results}
        if len(values) == 1:
            name = name.replace(mark, values.pop())
        else:
            pair = re.compile(r"([:,])(\w+)=" + re.escape(mark) + r"(,|$|(?= #))")
            varying += [match[2] for match in pair.finditer(name)]
            name = pair.sub(lambda match: match[1] * bool(match[3]), name)
            name = name.replace(mark, f"each {variable}")
    return f"{name} ({', '.join(varying)} varies)" if varying else name


def group_label(name: str, copies: int, results: Sequence[Json]) -> str:
    return player_label(name, results) + (", each copy" if copies > 1 else "")


def interval_text(value: float, interval: Sequence[float]) -> str:
    """Returns text such as "5.58 (5.57 to 5.59)". A narrower interval gets more decimals."""
    low, high = interval
    decimals = next((count for count in range(12) if high - low >= 10 ** (1 - count)), 12)
    return f"{value:.{decimals}f} ({low:.{decimals}f} to {high:.{decimals}f})"


def target_text(balance: Json) -> str:
    share = balance["config"]["share"]
    return f"a share of {100 * share:g}%" if share else "an even share"
