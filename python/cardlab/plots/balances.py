"""Figures of --balance."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from ..labels import as_typed, interval_text, player_label, target_text
from . import style
from .chart import Chart, Charts, detail_if
from .series import Series
from .shares import axis_label, share_of


def trials_of(balance: Json, series: Series) -> list[Json]:
    return [
        result for result in series.results if balance["sweep"].items() <= result["sweep"].items()
    ]


def bracket_of(balance: Json) -> tuple[float, float] | None:
    """The interval of the balance point, or the two whole numbers around that point."""
    if balance["ci"]:
        return balance["ci"][0], balance["ci"][1]
    return (balance["below"]["value"], balance["above"]["value"]) if balance["below"] else None


def search(balance: Json, series: Series) -> Figure:
    variable, config, first = balance["variable"], balance["config"], series.results[0]
    trials = pd.DataFrame(share_of(result["groups"][0]) for result in series.results)
    name = player_label(first["groups"][0]["name"], series.results)
    drawing, (axes,) = style.figure(f"{series.title}: win share of {name}")
    values = [result["sweep"][variable] for result in series.results]
    axes.errorbar(
        values,
        trials.value,
        style.error_bars(trials),
        fmt="o",
        markersize=4,
        color=style.color(0),
    )
    targets = [100 * (config["share"] or 1 / len(result["players"])) for result in series.results]
    axes.plot(*zip(*sorted(zip(values, targets))), color=style.GRAY, linestyle=":", linewidth=1)
    if bracket := bracket_of(balance):
        axes.axvspan(*bracket, color=style.color(3), alpha=0.35)
    if 0 < 4 * config["low"] <= config["high"]:
        style.log_axis(axes, config["low"], config["high"])
    axes.set(xlabel=style.text(series.label(variable)), ylabel=axis_label(first))
    axes.grid()
    return drawing


def balance_points(balances: list[Json], series: Series) -> Figure:
    title = f"{series.title}: where the first player has {target_text(balances[0])}"
    rows = []
    for balance in balances:
        if not (bracket := bracket_of(balance)):
            continue
        cell = ", ".join(
            f"{series.key(key)}={as_typed(value)}" for key, value in balance["sweep"].items()
        )
        low, high = bracket
        if (value := balance["value"]) is None:
            rows.append((cell, (low + high) / 2, low, high, f"between {low} and {high}"))
        elif balance.get("jump"):
            rows.append((cell, value, low, high, f"jumps past it at {value:g}"))
        else:
            rows.append((cell, value, low, high, f"at {interval_text(value, bracket)}"))
    if not rows:
        return style.empty_figure(title, "No search found a balance point.")
    frame = pd.DataFrame(rows, columns=["name", "value", "low", "high", "note"])
    drawing = style.intervals(title, frame, series.label(balances[0]["variable"]), "", None)
    drawing.axes[0].margins(x=0.45)
    return drawing


def charts(balances: list[Json], series: Series) -> Charts:
    shows_points = len(balances) > 1 and any(map(bracket_of, balances))
    if len(balances) > 1:
        yield Chart("balances", partial(balance_points, balances, series), detail_if(shows_points))
    if trials := trials_of(balances[0], series):
        draw = partial(search, balances[0], Series(series.name, trials))
        if len(balances) == 1:
            yield Chart("balance", draw, note=balances[0]["conclusion"])
        else:
            yield Chart("balance", draw, detail_if(not shows_points), balances[0]["conclusion"])
