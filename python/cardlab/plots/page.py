"""report.html: one file that needs no network. Every text from a result passes through `safe`."""

import contextlib
import html
from collections import defaultdict
from importlib import resources
from pathlib import Path
from string import Template

from matplotlib.figure import Figure

from ..document import BadResults
from ..text import printable
from . import gallery, prose, tables
from .results import Run
from .wording import Json

MARK = '<meta name="generator" content="cardlab">'


def safe(text: str) -> str:
    return html.escape(printable(text))


def table_html(table: tables.Table) -> str:
    numeric = {name for row in table for name, (_, order) in row.items() if order is not None}

    def cell(name: str, text: str, order: float | None) -> str:
        sorts_by = f' data-order="{order}"' * (order is not None)
        return f'<td class="{"number" if name in numeric else "words"}"{sorts_by}>{safe(text)}</td>'

    heads = "".join(
        '<th scope="col"'
        f' class="{"number" if name in numeric else "words"}"><button>{safe(name)}</button></th>'
        for name in table[0]
    )
    rows = "\n".join(
        "<tr>" + "".join(cell(name, *each) for name, each in row.items()) + "</tr>" for row in table
    )
    return (
        "<div"
        f' class="wide"><table><thead><tr>{heads}</tr></thead><tbody>\n{rows}</tbody></table></div>'
    )


def figure_html(figure: Figure) -> str:
    title = figure.texts[0].get_text().replace("\n", " ").replace("\\$", "$")
    return (
        f'<figure class="wide"><img alt="{safe(title)}"'
        f' src="{gallery.data_url(figure, 150)}"></figure>'
    )


def section(
    name: str, answers: list[str], table: tables.Table, figures: list[str], methods: str
) -> str:
    parts = [f"<h2>{safe(name)}</h2>", *(f'<p class="answer">{safe(each)}</p>' for each in answers)]
    parts += [
        *figures[:1],
        table_html(table),
        *figures[1:],
        f"<h3>Methods</h3><p>{safe(methods)}</p>",
    ]
    return "<section>\n" + "\n".join(parts) + "\n</section>"


def sections(run: Run) -> list[str]:
    figures: dict[str, list[str]] = defaultdict(list)
    # A run with nothing to draw still has its tables.
    with contextlib.suppress(BadResults):
        for owner, figure in gallery.named_figures(run):
            figures[owner].append(figure_html(figure))
    found = [
        section(
            series.title,
            prose.of_series(series, run),
            tables.of_series(series, run),
            figures[series.name],
            prose.methods(series.results, run),
        )
        for series in run.series
    ]
    for tournament in run.tournaments:
        name = tournament["name"]
        pairings = run.pairings[name]
        found.append(
            section(
                name,
                [prose.of_tournament(tournament, pairings)],
                tables.ratings(tournament, pairings),
                figures[name],
                prose.methods(pairings, run),
            )
        )
    return found


def write(document: Json, run: Run, folder: Path) -> None:
    path = folder / "report.html"
    if path.exists() and MARK not in path.read_text(errors="replace")[:1000]:
        raise BadResults(f"{path} is not cardlab's, and is left as it is; move it away first")
    template = Template(resources.files(__package__).joinpath("page.html").read_text("utf-8"))
    page = template.substitute(
        mark=MARK,
        title=safe(folder.resolve().name),
        warning='<p class="warning">These results are partial.</p>' * (not run.complete),
        sections="\n".join(sections(run)),
        version=safe(f"cardlab {document['version']}, random stream {document['stream']}"),
    )
    path.write_text(page, "utf-8")
    print(path)
