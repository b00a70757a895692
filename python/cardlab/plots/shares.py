"""Saved win shares, in the percent that the figures use."""

from typing import NamedTuple

from ..document import Json


class Share(NamedTuple):
    value: float
    low: float
    high: float


def share_of(record: Json, baseline: float = 0) -> Share:
    """The share of a player, group or seat above `baseline`. An exact share has no interval."""
    share = record["win_share"]
    low, high = record["win_share_ci"] or (share, share)
    return Share(100 * (share - baseline), 100 * (low - baseline), 100 * (high - baseline))


def group_of(result: Json, player: int) -> Json | None:
    """The group that holds the player, who is numbered from 1."""
    return next((group for group in result["groups"] if player in group["players"]), None)


def axis_label(result: Json, quantity: str = "Win share (%)") -> str:
    confidence = result["config"].get("confidence")
    return quantity + (f", with {100 * confidence:g}% intervals" if confidence else "")
