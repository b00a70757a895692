"""Writes report.html, one file that needs no network."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

from .. import conclusions
from ..document import BadResults
from ..labels import player_label
from ..text import printable
from . import gallery, methods, studies, tables
from .files import write_atomically
from .series import Run, Series

# page.html has this tag, which tells cardlab's page from a user's own.
GENERATOR_TAG = '<meta name="generator" content="cardlab">'


@dataclass
class Image:
    title: str
    url: str


@dataclass
class Section:
    title: str
    conclusions: list[str]
    notes: list[str]
    images: list[Image]
    tables: list[tables.Table]
    methods: str


def image_of(figure: Figure) -> Image:
    title = figure.texts[0].get_text().replace("\n", " ").replace("\\$", "$")
    return Image(title, gallery.data_url(figure, 150))


def notes_of(series: Series, run: Run) -> list[str]:
    """The result's own notes, or the meaning of the short names in a series' conclusion."""
    first = series.results[0]
    notes = []
    if run.balances_of(series.name):
        notes.append(f"P1 is {player_label(first['players'][0]['name'], series.results)}.")
    elif len(series.results) == 1:
        return conclusions.notes_of(first)
    keys = {variable: series.key(variable) for variable in series.variables}
    return notes + [f"{name} stands for {key}." for name, key in keys.items() if name != key]


def sections(run: Run) -> Iterator[Section]:
    images: dict[str, list[Image]] = defaultdict(list)
    # A run with nothing to draw still has its tables.
    with contextlib.suppress(BadResults):
        for owner, figure in gallery.shown_figures(run):
            images[owner].append(image_of(figure))
    if groups := run.document.get("groups"):
        first = run.document["results"][0]
        yield Section(
            "Groups",
            [group["conclusion"] for group in groups],
            [],
            images[studies.NAME],
            [tables.table("Groups", tables.group_rows(groups, first))],
            methods.describe_study(groups[0]),
        )
    for series in run.series:
        yield Section(
            series.title,
            conclusions.of_series(run.document, series.name, series.results),
            notes_of(series, run),
            images[series.name],
            tables.of_series(series, run),
            methods.describe(series.results, run),
        )
    for tournament in run.tournaments:
        name = tournament["name"]
        yield Section(
            name,
            [tournament["conclusion"]],
            [],
            images[name],
            [tables.ratings(tournament, run.pairings[name])],
            methods.describe(run.pairings[name], run),
        )


def escape_controls(value: object) -> object:
    """Leaves the output of a macro alone, which is already markup."""
    return printable(value) if type(value) is str else value


def render(run: Run, title: str) -> str:
    environment = jinja2.Environment(
        autoescape=True,
        finalize=escape_controls,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    source = resources.files(__package__).joinpath("page.html").read_text("utf-8")
    return environment.from_string(source).render(
        title=title, document=run.document, sections=sections(run)
    )


def write(run: Run, path: Path, title: str) -> None:
    start = path.read_text(errors="replace")[:1000] if path.exists() else ""
    if start and GENERATOR_TAG not in start:
        raise BadResults(f"{path} is not cardlab's, and is left as it is; move it away first")
    write_atomically(path, render(run, title).encode())
