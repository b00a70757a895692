"""The tables of the page."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..document import Json, ranked_players
from ..labels import as_typed, player_label
from .series import Run, Series

# A browser takes seconds to lay out or sort more rows than this.
MOST_ROWS = 5000


class Cell(NamedTuple):
    text: str
    sort_key: float | None = None  # None for text, and for a missing number


Row = dict[str, Cell]
MISSING = Cell("–")


@dataclass
class Table:
    title: str
    columns: dict[str, bool]  # by heading, whether the column holds numbers
    rows: list[Row]
    is_truncated: bool


def table(title: str, all_rows: Iterable[Row]) -> Table:
    rows = list(itertools.islice(all_rows, MOST_ROWS + 1))
    columns = {
        heading: any(row[heading].sort_key is not None or row[heading] is MISSING for row in rows)
        for heading in (rows[0] if rows else ())
    }
    return Table(title, columns, rows[:MOST_ROWS], len(rows) > MOST_ROWS)


def number(value: float | None, form: str = ",") -> Cell:
    return MISSING if value is None else Cell(format(value, form), value)


def interval(ends: list[float | None] | None, form: str) -> Cell:
    if ends is None:
        return MISSING
    low, high = ("no limit" if end is None else format(end, form) for end in ends)
    return Cell(f"{low} to {high}", ends[0] or 0)


def interval_heading(result: Json) -> str:
    confidence = result["config"].get("confidence")
    return f"{100 * confidence:g}% interval" if confidence else "Interval"


def sweep_headings(series: Series) -> list[str]:
    """The key that each variable sets, or the variable's name where two set the same key."""
    keys = {name: series.key(name) for name in series.values}
    return [key if list(keys.values()).count(key) == 1 else name for name, key in keys.items()]


def sweep_cells(headings: list[str], result: Json) -> Row:
    return {
        heading: Cell(as_typed(value), None if isinstance(value, str) else value)
        for heading, value in zip(headings, result["sweep"].values())
    }


def player_rows(series: Series, is_balance: bool) -> Iterator[Row]:
    """A balance lists only the first player, whom the section's notes name."""
    headings, interval_name = sweep_headings(series), interval_heading(series.results[0])
    for result in series.results:
        for player in result["players"][: 1 if is_balance else None]:
            row = sweep_cells(headings, result)
            if not is_balance:
                row["Player"] = Cell(player_label(player["name"], [result]))
            row["Win share"] = number(player["win_share"], ".2%")
            row[interval_name] = interval(player["win_share_ci"], ".2%")
            if len(series.player_counts) > 1:
                row["Even share"] = number(result["even_share"], ".2%")
                edge = 100 * (player["win_share"] - result["even_share"])
                row["Edge (points)"] = number(edge, "+.2f")
            row["Sole wins"] = number(player["win_rate"], ".2%")
            row["Strategy"] = Cell(player["strategy"])
            row["Games"] = number(result["games"])
            if "decide" in result["config"]:
                is_first = player is result["players"][0]
                row["Decision"] = Cell((result["decision"] or "undecided") if is_first else "")
            row["Turns"] = number(result["turns"]["mean"], ".1f")
            row["Minutes"] = number(result["minutes"]["mean"], ".1f")
            if is_balance:
                seed = result["config"].get("seed")
                row["Seed"] = MISSING if seed is None else number(int(seed), "d")
            yield row


def contrast_rows(series: Series) -> Iterator[Row]:
    headings, interval_name = sweep_headings(series), interval_heading(series.results[0])
    for result in series.results:
        contrasts = (result.get("contrast") or {}).get("players", [])
        for player, contrast in zip(result["players"], contrasts):
            yield sweep_cells(headings, result) | {
                "Player": Cell(player_label(player["name"], [result])),
                "Difference": number(contrast["difference"], "+.2%"),
                interval_name: interval(contrast["ci"], "+.2%"),
                "p, corrected": number(contrast["p_holm"], ".2g"),
            }


def p_value(test: Json | None) -> Cell:
    if test is None or test["log10_p"] is None:
        return MISSING
    log10_p = test["log10_p"]
    return Cell(f"{test['p']:.2g}" if log10_p > -300 else f"1e{log10_p:.0f}", log10_p)


def test_rows(result: Json) -> Iterator[Row]:
    for test in result["tests"]:
        outcome = "rejected" if test["rejected"] else "not rejected"
        yield {
            "Test": Cell(test["name"]),
            "p": p_value(test),
            "Statistic": number(test["statistic"], ",.2f"),
            "Outcome": Cell(f"skipped: {test['skipped']}" if test["skipped"] else outcome),
        }


def verdict_rows(series: Series) -> Iterator[Row]:
    headings = ["p (swept)" if each == "p" else each for each in sweep_headings(series)]
    for result in series.results:
        tests = {test["name"]: test for test in result["tests"]}
        position = result["position"] or {}
        bias = position["rms_bias"] if position.get("bias_is_clear") else None
        yield sweep_cells(headings, result) | {
            "Shuffles": number(result["shuffles"]),
            "Verdict": Cell(result["verdict"]),
            "Strongest test": Cell(result["strongest"] or ""),
            "p": p_value(tests.get(result["strongest"])),
            "Place bias": number(bias, ".1%"),
            "Detectable bias": number(position.get("detectable_bias"), ".1%"),
        }


def model_rows(fit: Json) -> Iterator[Row]:
    for model in fit["models"]:
        yield {
            "Model": Cell(model["name"]),
            "Spec": Cell(model["spec"]),
            "AIC": number(model["aic"], ".1f"),
            "Log-likelihood": number(model["log_likelihood"], ".1f"),
        }


def parameter_rows(fit: Json) -> Iterator[Row]:
    for model in fit["models"]:
        for parameter in model["parameters"]:
            yield {
                "Model": Cell(model["name"]),
                "Parameter": Cell(parameter["name"]),
                "Estimate": number(parameter["value"], ".4g"),
                interval_heading(fit): interval(parameter["ci"], ".4g"),
            }


def group_rows(groups: list[Json], pooled_fit: Json) -> Iterator[Row]:
    for group in groups:
        row = {
            "Group": Cell(group["name"]),
            "People": number(group["people"]),
            "Games": number(group["games"]),
            f"Median {group['key']}": number(group["ci"] and group["value"], ".3g"),
            interval_heading(pooled_fit): interval(group["ci"], ".3g"),
            "SD": number(group["ci"] and group["sd"], ".2f"),
        }
        if len(groups) > 1:
            row["Ratio"] = number(group["ratio"], ".3g")
            row["Its interval"] = interval(group["ratio_ci"], ".3g")
            row["p, corrected"] = number(group["p_holm"], ".2g")
        yield row


def ratings(tournament: Json, pairings: list[Json]) -> Table:
    rows = (
        {
            "Player": Cell(player_label(player["name"], pairings)),
            "Rating": number(player["rating"], ".1f"),
            interval_heading(pairings[0]): interval(player["rating_ci"], ".1f"),
        }
        for player in ranked_players(tournament)
    )
    return table("Ratings", rows)


def of_series(series: Series, run: Run) -> list[Table]:
    first = series.results[0]
    if first["kind"] == "fit":
        if not first.get("was_tested", True):
            return []
        return [table("Models", model_rows(first)), table("Parameters", parameter_rows(first))]
    if series.is_game:
        is_balance = bool(run.balances_of(series.name))
        shown = [
            table("Values tried" if is_balance else "Players", player_rows(series, is_balance)),
            table(f"Against {first['config'].get('baseline')}", contrast_rows(series)),
        ]
        return [each for each in shown if each.rows]
    if len(series.results) == 1:
        return [table("Tests", test_rows(first))]
    return [table("Verdicts", verdict_rows(series))]
