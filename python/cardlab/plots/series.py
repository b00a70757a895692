"""The results of result.json, grouped into series."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .. import labels
from ..document import BadResults, Json, reporting_damage, results_by_series
from ..earlier_releases import with_conclusions


@dataclass
class Series:
    """Results that differ only in their sweep values."""

    name: str
    results: list[Json]
    crossings: list[Json] = field(default_factory=list)  # of the whole sweep

    @property
    def is_game(self) -> bool:
        return "players" in self.results[0]

    @cached_property
    def title(self) -> str:
        return labels.player_label(self.name, self.results)

    @cached_property
    def values(self) -> dict[str, list[Any]]:
        """Each variable's values, in the order of the results."""
        return {
            variable: list(dict.fromkeys(result["sweep"][variable] for result in self.results))
            for variable in self.results[0]["sweep"]
        }

    @cached_property
    def variables(self) -> list[str]:
        """The variables that have more than one value."""
        return [variable for variable, values in self.values.items() if len(values) > 1]

    @cached_property
    def settings(self) -> dict[str, labels.Setting | None]:
        return {variable: labels.setting_of(self.results, variable) for variable in self.values}

    @cached_property
    def has_rivals(self) -> bool:
        """Whether any result has players that are not copies of one another."""
        return any(len(result["groups"]) > 1 for result in self.results)

    @cached_property
    def player_counts(self) -> set[int]:
        return {len(result["players"]) for result in self.results}

    def key(self, variable: str) -> str:
        """The key that the variable sets, or else the variable's own name."""
        setting = self.settings[variable]
        return setting.key if setting else variable

    def label(self, variable: str) -> str:
        return labels.with_unit(self.key(variable))

    def split_by(self, variable: str) -> list["Series"]:
        parts: dict[Any, list[Json]] = {}
        for result in self.results:
            parts.setdefault(result["sweep"][variable], []).append(result)
        return [
            Series(f"{self.name}, {self.key(variable)}={value}", results, self.crossings)
            for value, results in parts.items()
        ]


@dataclass
class Run:
    document: Json  # with its conclusions, whichever release wrote it
    series: list[Series]
    tournaments: list[Json]
    pairings: dict[str, list[Json]]  # by tournament

    def balances_of(self, series: str) -> list[Json]:
        return [each for each in self.document.get("balances", []) if each["series"] == series]


def has_data(result: Json) -> bool:
    if result["kind"] == "fit":
        return True
    if "shuffles" in result:
        return bool(result["shuffles"] > 0)
    return result["turns"]["mean"] is not None


def run_of(saved: Json) -> Run:
    document = with_conclusions(saved)
    with reporting_damage():
        crossings = {sweep["series"]: sweep["crossings"] for sweep in document.get("sweeps", [])}
        series = [
            Series(name, with_data, crossings.get(name, []))
            for name, results in results_by_series(document).items()
            if (with_data := list(filter(has_data, results)))
        ]
        pairings: dict[str, list[Json]] = {}
        for result in document["results"]:
            if result["tournament"] is not None:
                pairings.setdefault(result["tournament"], []).append(result)
        tournaments = [
            tournament
            for tournament in document["tournaments"]
            if all(player["rating"] is not None for player in tournament["players"])
        ]
    if not series and not tournaments:
        raise BadResults("result.json holds no finished game or valid shuffle")
    return Run(document, series, tournaments, pairings)
