"""A result's main figures, for a console or a notebook."""

import html
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from .plots.wording import balance_answer, target_text
from .text import printable

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS = 40


class ResultView(Protocol):
    """The parts of a Result that are displayed."""

    json: dict[str, Any]

    @property
    def tables(self) -> list[str]:
        ...

    def __getattr__(self, name: str) -> "pd.DataFrame":
        ...


def shown(frame: "pd.DataFrame", columns: str, result: ResultView) -> "pd.DataFrame":
    """With the columns that tell its results apart in front."""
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


def sections(result: ResultView) -> Iterator["str | pd.DataFrame"]:
    if not result.complete:
        yield "These results are partial."
    if "ratings" in result.tables:
        ranked = result.ratings.sort_values("rating", ascending=False, kind="stable")
        yield shown(
            ranked.sort_values("result", kind="stable"),
            "name rating rating_low rating_high",
            result,
        )
    if "players" in result.tables:
        alone = [each["name"] for each in result.json["results"] if each["tournament"] is None]
        if len(players := result.players[result.players["result"].isin(alone)]):
            yield shown(
                players, "name games win_share win_share_low win_share_high score_mean", result
            )
            summary = result.summary[result.summary["result"].isin(alone)]
            yield shown(
                summary, "turns_mean turns_sd minutes_mean draw_rate unfinished_rate", result
            )
    for balance in result.balances[:MOST_ROWS]:
        cell = "".join(f", {name}={value}" for name, value in balance["sweep"].items())
        found = f"{target_text(balance)} with {balance['variable']} {balance_answer(balance)}"
        yield f"{balance['series']}{cell}: the first player has {found}"
    if "models" in result.tables:
        yield shown(result.models, "games model spec aic", result)
        yield from (
            f"{fit['name']}: {note}" for fit in result.json["results"] for note in fit["notes"]
        )
    audits = [each for each in result.json["results"] if "verdict" in each]
    for audit in audits[:MOST_ROWS]:
        invalid = f", and {audit['invalid']:,} that are not the deck" * (audit["invalid"] > 0)
        yield f"{audit['name']}: {audit['verdict']} in {audit['shuffles']:,} shuffles{invalid}"
        if len(audits) == 1:
            yield from (
                f"{test['name']}: {test['finding']}" for test in audit["tests"] if test["finding"]
            )
    if len(audits) == 1 and "tests" in result.tables:
        yield shown(result.tests, "test log10_p p_holm rejected", result)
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
