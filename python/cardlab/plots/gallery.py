"""Choosing the figures for a run, and saving them."""

import base64
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from ..document import BadResults
from ..text import printable
from . import balances, games, measures, ranking, shuffles, style, sweeps
from .results import Run, Series
from .wording import caption

MOST_FIGURES = 200


def figures_of(series: Series, run: Run, whole: Series) -> Iterator[tuple[Series, style.Figures]]:
    """`series` may be a part of `whole`."""
    variables = series.variables()
    searches = run.balances_of(series.name)
    if series.results[0]["kind"] == "fit":
        yield series, measures.of_fit(series.results[0])
    elif searches:
        yield series, balances.of_series(searches, series)
    elif not variables:
        yield series, (games if series.is_game else shuffles).of_result(series.results[0])
    elif series.is_game and ranking.suits(series):
        yield series, ranking.of_series(series)
    elif len(variables) > 2:
        for part in series.split_by(variables[0]):
            yield from figures_of(part, run, whole)
    else:
        yield series, (sweeps if series.is_game else shuffles).of_series(series, whole)


def free_name(name: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w.]+", "-", name.lower()).strip("-.")[:60] or "result"
    candidates = (
        stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2)
    )
    free = next(candidate for candidate in candidates if candidate not in taken)
    taken.add(free)
    return free


def named_figures(run: Run) -> Iterator[tuple[str, Figure]]:
    """Each comes with the name of its series or round robin, and has its file's stem as its label.

    It sets matplotlib's style.
    """
    configs = [[each["name"], each["config"]] for series in run.series for each in series.results]
    style.set_up(json.dumps([run.tournaments, configs], ensure_ascii=False))
    if not run.complete:
        print("warning: these results are partial", file=sys.stderr)
    groups = [group for series in run.series for group in figures_of(series, run, series)]
    for tournament in run.tournaments:
        pairings = Series(tournament["name"], run.pairings[tournament["name"]])
        groups.append((pairings, games.of_tournament(tournament, pairings.results)))

    taken: set[str] = set()
    count = 0
    for series, figures in groups:
        if count >= MOST_FIGURES:
            print(
                f"warning: stopped after {count} figures, before {printable(series.name)}",
                file=sys.stderr,
            )
            break
        stem = free_name(series.name, taken)
        for suffix, figure in figures:
            figure.set_label(f"{stem}-{suffix}")
            style.add_caption(figure, caption(series.results))
            count += 1
            yield series.results[0]["tournament"] or series.results[0]["series"], figure
    if count == 0:
        raise BadResults(
            "there is nothing to draw: every test was skipped, or no turn tested memory"
        )


def data_url(figure: Figure, dpi: int) -> str:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=dpi)
    return "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()


class Gallery(list[Figure]):
    """A list of figures that a notebook shows as pictures."""

    def _repr_html_(self) -> str:
        return "".join(f'<img src="{data_url(figure, 100)}">' for figure in self)


def figures_for(run: Run) -> Gallery:
    """Leaves the caller's matplotlib settings as they are."""
    with matplotlib.rc_context():
        return Gallery(figure for _, figure in named_figures(run))


def draw(run: Run, folder: Path, extension: str) -> None:
    folder.mkdir(exist_ok=True)
    saved: set[Path] = set()
    for _, figure in named_figures(run):
        path = folder / f"{figure.get_label()}.{extension}"
        figure.savefig(path)
        print(path)
        saved.add(path)
    if others := sorted(path.name for path in set(folder.glob(f"*.{extension}")) - saved):
        print(
            f"warning: {folder} also holds figures that are not of these results, "
            f"such as {others[0]}",
            file=sys.stderr,
        )
