"""Shows a result's main numbers and conclusions in a console or a notebook."""

import html
import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from . import conclusions
from .document import Json, results_by_series
from .earlier_releases import with_conclusions
from .text import printable

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS = 40


class ResultView(Protocol):
    """The parts of a Result that are displayed."""

    json: Json

    @property
    def tables(self) -> list[str]:
        ...

    def __getattr__(self, name: str) -> "pd.DataFrame":
        ...


def excerpt(frame: "pd.DataFrame", columns: str, result: ResultView) -> "pd.DataFrame":
    """The given columns as text, after the columns that tell the results apart."""
    owners = [*result.json["results"], *result.json["tournaments"]]
    variables = list(dict.fromkeys(name for owner in owners for name in owner["sweep"]))
    cells = len(frame[variables].drop_duplicates()) if variables else 1
    leading = variables if frame["result"].nunique() == cells else ["result"]
    frame = frame[[*leading, *columns.split()]].dropna(axis="columns", how="all")

    def cell(value: Any) -> str:
        if value is None or value != value:
            return ""
        return f"{value:.5g}" if isinstance(value, float) else printable(str(value))

    return frame.apply(lambda column: column.astype(object).map(cell))


def sentences(document: Json) -> Iterator[str]:
    """The conclusions and their notes. With several series, each follows its series' name."""
    answers = {
        name: conclusions.of_series(document, name, results)[:MOST_ROWS]
        + (conclusions.notes_of(results[0]) if len(results) == 1 else [])
        for name, results in itertools.islice(results_by_series(document).items(), MOST_ROWS)
    }
    for tournament in document["tournaments"][:MOST_ROWS]:
        answers[tournament["name"]] = [tournament["conclusion"]]
    for name, answer in answers.items():
        yield from (f"{name}: {sentence}" if len(answers) > 1 else sentence for sentence in answer)


def sections(result: ResultView) -> Iterator["str | pd.DataFrame"]:
    if not result.json["complete"]:
        yield "These results are partial."
    if "ratings" in result.tables:
        ranked = result.ratings.sort_values("rating", ascending=False, kind="stable")
        yield excerpt(
            ranked.sort_values("result", kind="stable"),
            "name rating rating_low rating_high",
            result,
        )
    if "players" in result.tables:
        alone = [each["name"] for each in result.json["results"] if each["tournament"] is None]
        if len(players := result.players[result.players["result"].isin(alone)]):
            yield excerpt(
                players, "name games win_share win_share_low win_share_high score_mean", result
            )
            summary = result.summary[result.summary["result"].isin(alone)]
            yield excerpt(
                summary, "turns_mean turns_sd minutes_mean draw_rate unfinished_rate", result
            )
    if "decisions" in result.tables and len(result.decisions) > 1:
        yield excerpt(result.decisions, "games decision difference_low difference_high", result)
    if "contrasts" in result.tables:
        columns = "name difference difference_low difference_high p_holm"
        yield excerpt(result.contrasts, columns, result)
    if "groups" in result.tables:
        columns = "people games key value value_low value_high ratio ratio_low ratio_high p_holm"
        yield excerpt(result.groups, columns, result)
        yield from (group["conclusion"] for group in result.json["groups"])
        yield f"Tables: {', '.join(result.tables)}"
        return
    if "models" in result.tables:
        tested = [each["name"] for each in result.json["results"] if each.get("was_tested", True)]
        if len(models := result.models[result.models["result"].isin(tested)]):
            yield excerpt(models, "games model spec aic", result)
    audits = [each for each in result.json["results"] if "verdict" in each]
    for audit in audits[:MOST_ROWS]:
        invalid = f", and {audit['invalid']:,} that are not the deck" * (audit["invalid"] > 0)
        yield f"{audit['name']}: {audit['verdict']} in {audit['shuffles']:,} shuffles{invalid}"
    if len(audits) == 1 and "tests" in result.tables:
        yield excerpt(result.tests, "test log10_p p_holm rejected", result)
    yield from sentences(with_conclusions(result.json))
    yield f"Tables: {', '.join(result.tables)}"


def as_text(result: ResultView) -> str:
    return "\n\n".join(
        (
            printable(part)
            if isinstance(part, str)
            else part.to_string(index=False, max_rows=MOST_ROWS)
        )
        for part in sections(result)
    )


def as_html(result: ResultView) -> str:
    parts = [
        f"<p>{html.escape(printable(part))}</p>"
        if isinstance(part, str)
        else part.to_html(index=False, max_rows=MOST_ROWS, border=0)
        for part in sections(result)
    ]
    # These classes keep a notebook from reading $...$ in a name as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
