"""Figures of the shuffle tests' evidence."""

import math
from functools import partial

import pandas as pd
from matplotlib.colors import SymLogNorm
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from ..document import Json
from . import positions, shuffle_counts, style
from .chart import Chart, Charts
from .grids import grid_map
from .series import Series

EVIDENCE = "Evidence of bias, −log₁₀ p"


def tests_run(result: Json) -> list[Json]:
    return [test for test in result["tests"] if test["log10_p"] is not None]


def threshold(result: Json) -> float:
    """The evidence above which the strongest test rejects."""
    return -math.log10(result["threshold"])


def strongest(result: Json) -> float | None:
    """The evidence of the strongest test."""
    tests = (test for test in result["tests"] if test["name"] == result["strongest"])
    return next((abs(test["log10_p"]) for test in tests), None)


def evidence(result: Json) -> Figure:
    tests = tests_run(result)
    title = f"{result['name']}: {result['verdict']}"
    drawing, (axes,) = style.figure(title, height=1.8 + 0.26 * len(tests))
    for rejected, name, color in (
        (True, "rejected", style.color(3)),
        (False, "not rejected", style.color(0)),
    ):
        rows = [at for at, test in enumerate(tests) if test["rejected"] == rejected]
        if rows:
            axes.barh(rows, [-tests[at]["log10_p"] for at in rows], color=color, label=name)
    axes.axvline(
        threshold(result),
        color="black",
        linestyle="--",
        linewidth=1,
        label=f"threshold at alpha {result['config']['alpha']:g}",
    )
    axes.set_xscale("symlog", linthresh=1, linscale=0.5)
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.set_yticks(range(len(tests)), [test["name"] for test in tests])
    axes.set(
        xlabel=EVIDENCE,
        ylabel="Test",
        xlim=(0, 1.5 * max(threshold(result), 10, strongest(result) or 0)),
    )
    axes.invert_yaxis()
    style.legend_beside(axes)
    return drawing


def evidence_curves(series: Series, variable: str) -> Figure:
    drawing, (axes,) = style.figure(f"{series.title}: evidence of bias by {series.key(variable)}")
    values = series.values[variable]
    x_of = style.sweep_axis(axes, series.label(variable), values)
    table = pd.DataFrame(
        {
            x_of[result["sweep"][variable]]: {
                test["name"]: -test["log10_p"] for test in tests_run(result)
            }
            for result in series.results
        }
    ).T.sort_index()
    # Highlights the tests with the most evidence, which decide how much shuffling is enough.
    highlighted = (
        table.fillna(0).add(1).apply(lambda column: column.map(math.log)).sum().nlargest(5).index
    )
    for name in table.columns.difference(highlighted):
        axes.plot(
            table[name],
            color="#cccccc",
            linewidth=0.8,
            linestyle="-" if style.is_numeric(values) else "",
        )
    for at, name in enumerate(highlighted):
        axes.plot(
            table[name],
            color=style.color(at),
            marker=style.marker(at),
            markersize=4,
            label=name,
            linestyle="-" if style.is_numeric(values) else "",
        )
    bar = threshold(next(filter(tests_run, series.results)))
    axes.axhline(bar, color="black", linestyle="--", linewidth=1, label="threshold")
    axes.set_yscale("symlog", linthresh=1, linscale=0.5)
    axes.yaxis.set_major_formatter(EngFormatter(sep=""))
    axes.set(ylabel=EVIDENCE, ylim=(0, None))
    style.legend_beside(axes)
    return drawing


def evidence_map(series: Series, whole: Series) -> Figure:
    """Uses a log scale, since one very biased shuffle would make all the others look alike."""
    bar = max(threshold(result) for result in whole.results if tests_run(result))
    most = max(2 * bar, *(strongest(result) or 0 for result in whole.results))
    label = f"{EVIDENCE} (biased above {bar:.1f})"
    norm = SymLogNorm(1, vmin=0, vmax=most)
    return grid_map(series, "the strongest test", label, strongest, norm=norm)


def result_charts(result: Json) -> Charts:
    yield from positions.charts(result)
    yield from shuffle_counts.charts(result)
    if tests_run(result):
        yield Chart("tests", partial(evidence, result), note=result["conclusion"])


def sweep_charts(series: Series, whole: Series) -> Charts:
    """`series` has one or two variables, and may be a part of `whole`."""
    if not any(map(tests_run, series.results)):
        return
    if len(series.variables) == 1:
        yield Chart("evidence", partial(evidence_curves, series, series.variables[0]))
    else:
        yield Chart("map", partial(evidence_map, series, whole))
