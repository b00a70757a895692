"""Reads result.json."""

import contextlib
import json
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

Json = dict[str, Any]

FORMAT = 1


class BadResults(ValueError):
    """Says in one line why a folder cannot be loaded or plotted."""


@contextlib.contextmanager
def reporting_damage(name: object = "result.json") -> Iterator[None]:
    """Turns the errors that a missing or mistyped key causes into BadResults."""
    try:
        yield
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise BadResults(f"{name} is damaged, or is not cardlab's: {error!r}") from None


def check_keys(document: Json) -> None:
    """Raises a KeyError if a key that every table needs is missing."""
    itemgetter("complete")(document)
    for owner in [*document["results"], *document["tournaments"]]:
        itemgetter("name", "sweep")(owner)


def read_document(folder: Path) -> Json:
    path = folder / "result.json"
    if not path.is_file():
        raise BadResults(
            f"{folder} holds no result.json; make one with: cardlab ... --out {folder}"
        )
    with reporting_damage(path):
        document = json.loads(path.read_bytes())
        if document["format"] <= FORMAT:
            check_keys(document)
            return document
    raise BadResults(f"{path} has format {document['format']}; upgrade cardlab")


def ranked_players(tournament: Json) -> list[Json]:
    return sorted(tournament["players"], key=lambda player: -player["rating"])


def results_by_series(document: Json) -> dict[str, list[Json]]:
    """Leaves out the pairings of round robins."""
    by_series: dict[str, list[Json]] = {}
    for result in document["results"]:
        if result["tournament"] is None:
            by_series.setdefault(result["series"], []).append(result)
    return by_series
