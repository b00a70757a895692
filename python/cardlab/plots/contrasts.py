"""The figure of --baseline."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from ..labels import as_typed, player_label
from . import style
from .chart import Chart, Charts, Role
from .series import Series

MOST_CELLS = 60


def cell_label(result: Json, series: Series) -> str:
    if result["tournament"]:
        return player_label(result["series"], [result])
    return ", ".join(
        f"{series.key(name)}={as_typed(result['sweep'][name])}" for name in series.variables
    )


def differences(series: Series, contrasted: list[Json]) -> Figure:
    baseline = series.results[0]["config"]["baseline"]
    title = f"{series.title}: the first player's win share against {baseline}"
    rows = []
    for result in contrasted[:MOST_CELLS]:
        first = result["contrast"]["players"][0]
        if first["difference"] is not None:
            points = 100 * first["difference"]
            low, high = (100 * end for end in first["ci"] or [first["difference"]] * 2)
            rows.append((cell_label(result, series), points, low, high, f"{points:+.2f}"))
    if not rows:
        return style.empty_figure(title, "No cell has been set against the baseline.")
    frame = pd.DataFrame(rows, columns=["name", "value", "low", "high", "note"])
    return style.intervals(title, frame, "Difference (points)", "", 0)


def charts(series: Series) -> Charts:
    if contrasted := [result for result in series.results if result.get("contrast")]:
        is_cut = len(contrasted) > MOST_CELLS
        note = f"The first {MOST_CELLS} cells; contrasts.csv has them all." if is_cut else ""
        yield Chart("contrasts", partial(differences, series, contrasted), Role.DETAIL, note)
