"""Draws the planned charts, for a notebook, the page or a folder."""

import base64
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from ..text import printable
from . import selection, style
from .captions import sample_caption
from .chart import Chart, Role
from .files import write_atomically
from .selection import ChartSet
from .series import Run

SHOWN = (Role.MAIN, Role.DETAIL)


def apply_style(run: Run) -> None:
    configs = [[each["name"], each["config"]] for series in run.series for each in series.results]
    style.set_up(json.dumps([run.tournaments, configs], ensure_ascii=False))


def draw(chart: Chart, owner: ChartSet) -> Figure:
    """The figure's label is the name of its file, without the extension."""
    figure = chart.draw()
    figure.set_label(f"{owner.stems[0]}-{chart.suffix}")
    style.add_caption(figure, chart.note, sample_caption(owner.series.results))
    return figure


def shown_figures(run: Run) -> Iterator[tuple[str, Figure]]:
    """Yields each figure with the name of its series or round robin. Sets matplotlib's style."""
    apply_style(run)
    for owner in selection.chart_sets(run, SHOWN):
        first = owner.series.results[0]
        for chart in owner.charts:
            if chart.role in SHOWN:
                yield owner.section or first["tournament"] or first["series"], draw(chart, owner)


def data_url(figure: Figure, dpi: int) -> str:
    return "data:image/png;base64," + base64.b64encode(style.encoded(figure, "png", dpi)).decode()


class Gallery(list[Figure]):
    """A list of figures that a notebook shows as pictures."""

    def _repr_html_(self) -> str:
        return "".join(f'<img src="{data_url(figure, 100)}">' for figure in self)


def figures_for(run: Run) -> Gallery:
    """Leaves the caller's matplotlib settings as they are."""
    with matplotlib.rc_context():
        return Gallery(figure for _, figure in shown_figures(run))


def planned_files(run: Run) -> Iterator[tuple[Chart, ChartSet, list[str]]]:
    """Yields every chart with the names of its files, without the extension."""
    sets = selection.chart_sets(run, [Role.MAIN])
    # Where the two ways of naming collide, the name by key wins.
    claims: dict[str, Chart] = {}
    for owner in sets:
        for at, stem in enumerate(owner.stems):
            for chart in owner.charts:
                name, is_by_key = f"{stem}-{chart.suffix}", at == 0 and owner.name_by_key
                if is_by_key or name not in claims:
                    claims[name] = chart
    for owner in sets:
        for chart in owner.charts:
            names = (f"{stem}-{chart.suffix}" for stem in owner.stems)
            if claimed := [name for name in names if claims[name] is chart]:
                yield chart, owner, claimed


def save_all(run: Run, folder: Path, extension: str) -> None:
    apply_style(run)
    folder.mkdir(exist_ok=True)
    saved: set[Path] = set()
    for chart, owner, names in planned_files(run):
        content = style.encoded(draw(chart, owner), extension)
        for name in names:
            path = folder / f"{name}.{extension}"
            write_atomically(path, content)
            print(path)
            saved.add(path)
    if others := sorted(path.name for path in set(folder.glob(f"*.{extension}")) - saved):
        print(
            f"warning: {folder} also holds figures that are not of these results, "
            f"such as {printable(others[0])}",
            file=sys.stderr,
        )
