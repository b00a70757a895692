"""Ranks the cells of a sweep whose values have no natural order, such as a sweep over rules."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..labels import as_typed, player_label
from . import measures, style
from .chart import Chart, Charts
from .series import Series
from .shares import Share, share_of

MOST_CELLS = 100


def suits(series: Series) -> bool:
    """Whether every variable is text, or is one of several that set rules."""
    variables = series.variables

    def is_rule(variable: str) -> bool:
        setting = series.settings[variable]
        return len(variables) > 1 and setting is not None and setting.owner == "rules"

    return len(series.results) <= MOST_CELLS and all(
        not style.is_numeric(series.values[variable]) or is_rule(variable) for variable in variables
    )


def cells_of(series: Series, as_edge: bool) -> pd.DataFrame:
    keys = {variable: series.key(variable) for variable in series.variables}
    rows = []
    for result in series.results:
        cell = result["sweep"]
        pairs = ", ".join(f"{key}={cell[variable]}" for variable, key in keys.items())
        first = share_of(result["groups"][0], result["even_share"] if as_edge else 0)
        seat = share_of(result["seats"][0], result["even_share"])
        rows.append(
            {
                "name": pairs if len(keys) > 1 else as_typed(cell[next(iter(keys))]),
                "share": first,
                "minutes": Share(*[result["minutes"]["mean"]] * 3),
                "seat": seat,
            }
        )
    return pd.DataFrame(rows)


def ranked_cells(series: Series) -> Figure:
    as_edge = len(series.player_counts) > 1
    cells = cells_of(series, as_edge)
    first = series.results[0]
    panels = {
        "share": ("Edge over even (points) of\n" if as_edge else "Win share (%) of\n")
        + style.text(player_label(first["groups"][0]["name"], series.results), 26),
        "minutes": "Mean minutes",
        "seat": "First seat's share\nabove even (points)",
    }
    if not series.has_rivals:
        del panels["share"]
    if all(len(result["seats"]) == 1 for result in series.results):
        del panels["seat"]
    order = next(iter(panels))
    cells = cells.sort_values(order, ascending=False)
    names = [style.text(name, 70) for name in cells.name]
    lines = 1 + max(name.count("\n") for name in names)
    quantity = "length" if order != "share" else "edge" if as_edge else "win share"
    title = f"{series.title}: ranked by {quantity}"
    drawing, all_axes = style.figure(
        title, len(panels), height=2 + len(cells) * (0.1 + 0.16 * lines)
    )
    for at, (axes, (column, label)) in enumerate(zip(all_axes, panels.items())):
        dots = pd.DataFrame(list(cells[column]))
        axes.errorbar(
            dots.value,
            range(len(cells)),
            xerr=style.error_bars(dots),
            fmt="o",
            markersize=4,
            color=style.color(at),
        )
        if column == "seat":
            axes.axvline(0, color=style.GRAY, linestyle=":", linewidth=1)
        axes.set(
            xlabel=label,
            ylim=(len(cells) - 0.4, -0.6),
            xlim=(0, None) if column == "minutes" else None,
        )
        axes.grid()
    all_axes[0].set_yticks(range(len(cells)), names, size=9)
    return drawing


def charts(series: Series) -> Charts:
    yield Chart("ranking", partial(ranked_cells, series))
    if len(series.variables) == 1:
        yield from measures.sweep_charts(series, series.variables[0])
