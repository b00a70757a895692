"""The results of result.json, grouped and as tables."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..document import BadResults
from . import wording
from .wording import Json


@dataclass
class Series:
    """Results that differ only in their sweep values."""

    name: str
    results: list[Json]

    @property
    def is_game(self) -> bool:
        return "players" in self.results[0]

    @property
    def title(self) -> str:
        return wording.player_label(self.name, self.results)

    def values(self, variable: str) -> list[Any]:
        return list(dict.fromkeys(result["sweep"][variable] for result in self.results))

    def variables(self) -> list[str]:
        return [name for name in self.results[0]["sweep"] if len(self.values(name)) > 1]

    def label(self, variable: str) -> str:
        return wording.variable_label(self.results, variable)

    def key(self, variable: str) -> str:
        return wording.variable_label(self.results, variable, with_unit=False)

    def split_by(self, variable: str) -> list["Series"]:
        return [
            Series(
                f"{self.name}, {self.key(variable)}={value}",
                [result for result in self.results if result["sweep"][variable] == value],
            )
            for value in self.values(variable)
        ]


@dataclass
class Run:
    series: list[Series]
    tournaments: list[Json]
    complete: bool
    pairings: dict[str, list[Json]]  # by tournament
    balances: list[Json]

    def balances_of(self, series: str) -> list[Json]:
        return [balance for balance in self.balances if balance["series"] == series]


def has_figures(result: Json) -> bool:
    if result["kind"] == "fit":
        return True
    if "shuffles" in result:
        return bool(result["shuffles"] > 0)
    return result["turns"]["mean"] is not None


def run_of(document: Json) -> Run:
    by_name: dict[str, list[Json]] = {}
    pairings: dict[str, list[Json]] = {}
    try:
        for result in document["results"]:
            if result["tournament"] is not None:
                pairings.setdefault(result["tournament"], []).append(result)
            elif has_figures(result):
                by_name.setdefault(result["series"], []).append(result)
    except (LookupError, TypeError) as error:
        raise BadResults(f"result.json is damaged, or is not cardlab's: {error!r}") from error
    if not by_name and not document["tournaments"]:
        raise BadResults("result.json holds no finished game or valid shuffle")
    series = [Series(*entry) for entry in by_name.items()]
    return Run(
        series,
        document["tournaments"],
        document["complete"],
        pairings,
        document.get("balances", []),
    )


def shares(records: list[Json]) -> pd.DataFrame:
    """Win shares in percent. An exact answer has an interval of no width."""
    rows = [
        (
            record.get("name", str(record.get("seat"))),
            record["win_share"],
            *(record["win_share_ci"] or [record["win_share"]] * 2),
        )
        for record in records
    ]
    frame = pd.DataFrame(rows, columns=["name", "value", "low", "high"])
    frame[["value", "low", "high"]] *= 100
    return frame


def player_shares(result: Json) -> pd.DataFrame:
    """As `shares`, with a row for each kind of player. Identical copies differ by chance alone."""
    frame = shares(result["players"]).rename_axis("player").reset_index().assign(copies=1)
    if result["config"]["seating"] == "fixed":
        return frame
    specs = pd.Series([player["spec"] for player in result["players"]])
    pooled = frame.groupby(specs, sort=False).agg(
        {
            "player": "first",
            "name": "first",
            "value": "mean",
            "low": "mean",
            "high": "mean",
            "copies": "sum",
        }
    )
    # What one copy wins the others do not, which narrows the interval of their mean.
    rest = (100 - pooled.copies * pooled.value).clip(0) / (100 - pooled.value).clip(1e-9)
    narrowing = ((rest / pooled.copies) ** 0.5).where(pooled.copies > 1, 1)
    for end in ("low", "high"):
        pooled[end] = pooled.value + narrowing * (pooled[end] - pooled.value)
    return pooled.reset_index(drop=True)


def pooled_label(name: str, copies: int, results: list[Json]) -> str:
    label = wording.player_label(name, results)
    return (
        label
        if copies == 1
        else label.replace(f",copies={copies}", "").replace(f":copies={copies}", "") + ", each copy"
    )


def pooled_labels(kinds: pd.DataFrame, result: Json) -> list[str]:
    """For each row of `player_shares`."""
    return [pooled_label(name, copies, [result]) for name, copies in zip(kinds.name, kinds.copies)]


def seats_differ(result: Json) -> bool:
    """Whether some seat is off an even share by over three standard errors, at the usual 95%."""
    seats = shares(result["seats"])
    return bool(
        ((seats.value - seats.value.mean()).abs() > 0.8 * (seats.high - seats.low) + 1e-9).any()
    )


def swept_shares(series: Series, variable: str) -> pd.DataFrame:
    """A row for each kind of player in each result, with the variable's value as x."""
    return pd.concat(
        [player_shares(result).assign(x=result["sweep"][variable]) for result in series.results]
    )


def share_label(result: Json) -> str:
    confidence = result["config"].get("confidence")
    return "Win share (%)" + (f", with {100 * confidence:g}% intervals" if confidence else "")
