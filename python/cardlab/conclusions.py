"""Looks up the sentences of result.json that answer a series."""

from .document import Json


def of_series(document: Json, name: str, results: list[Json]) -> list[str]:
    """The conclusions of the series' balances, or else of its sweep, or else of its results."""
    for key in ("balances", "sweeps"):
        if entries := [entry for entry in document.get(key, []) if entry["series"] == name]:
            return [entry["conclusion"] for entry in entries]
    return [result["conclusion"] for result in results]


def notes_of(result: Json) -> list[str]:
    """The sentences that go with one result's conclusion."""
    seat_effect = result.get("seat_effect")
    return [seat_effect["conclusion"]] if seat_effect else list(result.get("notes", []))
