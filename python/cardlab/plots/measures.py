"""Figures of --measures."""

from functools import partial

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from ..document import Json
from ..labels import group_label, player_label
from . import style
from .chart import Chart, Charts, detail_if
from .series import Series


def age_axis(axes: Axes, label: str) -> None:
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set(xlabel=label, ylim=(-3, 103))
    axes.grid()


def measure_bars(result: Json) -> Figure:
    """Gives each measure a panel of its own, since their scales differ."""
    groups = result["groups"]
    labels = [group_label(group["name"], len(group["players"]), [result]) for group in groups]
    names = list(groups[0]["measures"])
    title = f"{result['name']}: measures per game"
    drawing, panels = style.figure(title, len(names), height=1.5 + 0.4 * len(groups))
    for axes, name in zip(panels, names):
        measures = [group["measures"][name] for group in groups]
        means = [measure["mean"] for measure in measures]
        margins = [each["ci"][1] - each["mean"] if each["ci"] else 0 for each in measures]
        bars = axes.barh(
            range(len(groups)),
            means,
            xerr=margins,
            color=[style.color(at) for at in range(len(groups))],
        )
        axes.bar_label(bars, fmt="%.2f", padding=3)
        axes.set_yticks(range(len(groups)), [style.text(label, 22) for label in labels])
        axes.set(title=name.replace("_", " "), ylim=(len(groups) - 0.4, -0.6))
        axes.set_xlim(0, 1.3 * max(map(sum, zip(means, margins))) or 1)
    return drawing


def recall_by_lag(result: Json) -> Figure:
    title = f"{result['name']}: recall by lag"
    if not any(player["lags"] for player in result["players"]):
        return style.empty_figure(title, "No turn tested memory.")
    drawing, (axes,) = style.figure(title)
    for at, player in enumerate(result["players"]):
        frame = pd.DataFrame(player["lags"], columns=["lag", "chances", "misses"], dtype=float)
        frame["weighted_lag"] = frame.lag * frame.chances
        # Bins the lags four to a doubling, and drops the bins with few chances.
        bands = frame.groupby(frame.lag.map(lambda lag: int(lag**4).bit_length())).sum()
        bands = bands[bands.chances >= min(30, bands.chances.max())]
        axes.plot(
            bands.weighted_lag / bands.chances,
            100 * (1 - bands.misses / bands.chances),
            color=style.color(at),
            marker=style.marker(at),
            markersize=4,
            label=style.text(player_label(player["name"], [result]), 28),
        )
    age_axis(axes, "Turns since the matching card was last turned")
    axes.set_ylabel("Chances taken (%)")
    style.legend_beside(axes)
    return drawing


def measure_curves(series: Series, variable: str) -> Figure:
    players = max((result["players"] for result in series.results), key=len)
    names = list(players[0]["measures"])
    title = f"{series.title}: measures per game by {series.key(variable)}"
    drawing, panels = style.figure(title, len(names), height=3, shared=False)
    values = series.values[variable]
    for axes, name in zip(panels, names):
        x_of = style.sweep_axis(axes, series.label(variable), values)
        for at, player in enumerate(players):
            points = sorted(
                (x_of[result["sweep"][variable]], result["players"][at]["measures"][name]["mean"])
                for result in series.results
                if at < len(result["players"]) and "measures" in result["players"][at]
            )
            axes.plot(
                *zip(*points),
                color=style.color(at),
                marker=style.marker(at),
                markersize=4,
                linestyle="-" if style.is_numeric(values) else "",
                label=style.text(player_label(player["name"], series.results), 24),
            )
        axes.set(title=name.replace("_", " "), ylim=(0, None))
    style.legend_beside(panels[min(len(panels), 3) - 1])
    return drawing


def result_charts(result: Json) -> Charts:
    if "measures" in result["players"][0]:
        yield Chart("measures", partial(measure_bars, result))
    # A game that has no "chances" measure saves an empty list of lags.
    has_chances = any(player.get("lags") for player in result["players"])
    if has_chances or "chances" in result["players"][0].get("measures", {}):
        yield Chart("lags", partial(recall_by_lag, result), detail_if(has_chances))


def sweep_charts(series: Series, variable: str) -> Charts:
    if "measures" in series.results[0]["players"][0]:
        yield Chart("measures", partial(measure_curves, series, variable))
