"""Plans the charts of a run, and the names of their files."""

import dataclasses
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ..document import BadResults
from ..text import printable
from . import balances, contrasts, fits, games, ranking, shuffles, studies, sweeps, tournaments
from .chart import Chart, Role
from .series import Run, Series

MOST_FIGURES = 200


@dataclass
class ChartSet:
    """The charts whose files share a stem.

    A part of a sweep over three or more variables has two names, which users' scripts both rely
    on: one by the key that is set (pairs=4), and one by the variable (n=4).
    """

    series: Series
    charts: list[Chart]
    name_by_key: str | None
    name_by_variable: str | None
    section: str | None = None  # of the page, if that is not the results' series or round robin
    stems: list[str] = dataclasses.field(default_factory=list)


def sweep_sets(series: Series, whole: Series, name: str, is_ranked: bool) -> Iterator[ChartSet]:
    """Splits `series`, a part of `whole`, until two variables are left.

    `name` is the part's name by variable. Under a ranking, every other chart is an extra.
    """
    name_by_key = None if is_ranked else series.name
    charts: list[Chart] = []
    if not is_ranked and series.variables and series.is_game and ranking.suits(series):
        charts, is_ranked = list(ranking.charts(series)), True
    if series is whole:
        charts += contrasts.charts(series)
    if len(series.variables) > 2:
        if charts:
            yield ChartSet(series, charts, name_by_key, None)
        variable = series.variables[0]
        for value, part in zip(series.values[variable], series.split_by(variable)):
            yield from sweep_sets(part, whole, f"{name}, {variable}={value}", is_ranked)
        return
    if series.variables:
        others = (sweeps if series.is_game else shuffles).sweep_charts(series, whole)
    else:
        others = (games if series.is_game else shuffles).result_charts(series.results[0])
    taken = {chart.suffix for chart in charts}
    charts += [
        dataclasses.replace(chart, role=Role.EXTRA) if is_ranked else chart
        for chart in others
        if chart.suffix not in taken
    ]
    yield ChartSet(series, charts, name_by_key, name)


def all_sets(run: Run) -> Iterator[ChartSet]:
    if "groups" in run.document:
        study = Series(studies.NAME, run.document["results"])
        yield ChartSet(study, list(studies.charts(run.document)), study.name, None, study.name)
    for series in run.series:
        if series.results[0]["kind"] == "fit":
            yield ChartSet(series, list(fits.charts(series.results[0])), series.name, None)
        elif searches := run.balances_of(series.name):
            yield ChartSet(series, list(balances.charts(searches, series)), series.name, None)
        else:
            yield from sweep_sets(series, series, series.name, is_ranked=False)
    for tournament in run.tournaments:
        name = tournament["name"]
        pairings = Series(name, run.pairings[name])
        charts = [*tournaments.charts(tournament, pairings.results), *contrasts.charts(pairings)]
        yield ChartSet(pairings, charts, name, name)


def unused_stem(name: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w.]+", "-", name.lower()).strip("-.")[:60] or "result"
    candidates = (
        stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2)
    )
    unused = next(candidate for candidate in candidates if candidate not in taken)
    taken.add(unused)
    return unused


def chart_sets(run: Run, counted_roles: Collection[Role]) -> list[ChartSet]:
    """Stops before the first new series or part once MOST_FIGURES charts have been counted."""
    if not run.document["complete"]:
        print("warning: these results are partial", file=sys.stderr)
    chosen: list[ChartSet] = []
    by_key: set[str] = set()
    by_variable: set[str] = set()
    count = 0
    for each in all_sets(run):
        if count >= MOST_FIGURES and each.name_by_key is not None:
            print(
                f"warning: stopped after {count} main figures,"
                f" before {printable(each.series.name)}",
                file=sys.stderr,
            )
            break
        for name, taken in ((each.name_by_key, by_key), (each.name_by_variable, by_variable)):
            if name is not None and (stem := unused_stem(name, taken)) not in each.stems:
                each.stems.append(stem)
        count += sum(chart.role in counted_roles for chart in each.charts)
        chosen.append(each)
    if not any(each.charts for each in chosen):
        raise BadResults(
            "there is nothing to draw: every test was skipped, or no turn tested memory"
        )
    return chosen
