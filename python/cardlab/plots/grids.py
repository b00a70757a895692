"""A heat map of one number over two sweep variables."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from . import style
from .series import Series

CellValue = Callable[[Json], float | None]


def grid_map(series: Series, title: str, label: str, value: CellValue, **colors: Any) -> Figure:
    down, across = series.variables
    cells = {(each["sweep"][down], each["sweep"][across]): value(each) for each in series.results}
    rows, columns = series.values[down], series.values[across]
    table = pd.DataFrame(
        [[cells.get((row, column)) for column in columns] for row in rows],
        index=pd.Index(rows, name=series.label(down)),
        columns=pd.Index(columns, name=series.label(across)),
        dtype=float,
    )
    drawing, (axes,) = style.figure(f"{series.title}: {title}")
    style.heat_map(axes, table, label, cmap="cividis", **colors)
    return drawing
