"""Figures of the counts behind the shuffle tests, beside what a fair shuffle would give."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from numpy.typing import NDArray

from ..document import Json
from . import captions, style
from .chart import Chart, Charts, detail_if

Counts = NDArray[np.float64]

DEVIATIONS = "Count above fair (standard deviations)"
MOST_STEP_BINS = 128
MEANS = {
    "rising": "rising sequences",
    "descents": "descents",
    "inversions": "inversions",
    "fixed-points": "cards left in place",
    "cycles": "cycles",
    "parity": "odd shuffles",
    "neighbors": "neighbors",
    "serial-neighbors": "neighbors from the row before",
    "overlap": "cards shared with the row before",
    "repeats": "equal pairs of decks, in all",
}


def deviation_map(title: str, table: pd.DataFrame) -> Figure:
    drawing, (axes,) = style.figure(title, height=4.2 if len(table) < 9 else 6)
    limit = max(4, np.nanmax(table.abs().to_numpy()))
    style.heat_map(axes, table, DEVIATIONS, cmap="RdBu_r", vmin=-limit, vmax=limit)
    return drawing


def square(counts: list[int]) -> Counts:
    return np.array(counts, dtype=float).reshape(math.isqrt(len(counts)), -1)


def by_label(cards: Counts, deck: Json) -> Counts:
    starts = np.cumsum([0, *deck["copies"][:-1]])
    return np.array(np.add.reduceat(np.add.reduceat(cards, starts, 0), starts, 1), dtype=float)


def table_of(values: Counts, labels: list[str] | range, down: str, across: str) -> pd.DataFrame:
    return pd.DataFrame(values, pd.Index(labels, name=down), pd.Index(labels, name=across))


def successors(result: Json) -> Figure:
    deck = result["config"]["deck"]
    counts = square(result["tally"]["valid"]["successors"])
    fair = by_label(1 - np.eye(len(counts)), deck) * result["shuffles"] / (len(counts) - 1)
    deviations = (by_label(counts, deck) - fair) / np.sqrt(np.where(fair > 0, fair, np.nan))
    table = table_of(deviations, deck["labels"], "Card", "The card below it")
    return deviation_map(f"{result['name']}: which card follows which", table)


def gaps(result: Json) -> Figure:
    counts = square(result["tally"]["valid"]["successors"])
    cards = len(counts)
    seen = [np.trace(counts, gap) + np.trace(counts, gap - cards) for gap in range(1, cards)]
    return beside_fair(
        f"{result['name']}: the stride from each card to the next",
        pd.Series(seen, pd.RangeIndex(1, cards, name="Places further on in the unshuffled deck")),
        [result["shuffles"] * cards / (cards - 1)] * (cards - 1),
    )


def pair_orders(result: Json) -> Figure:
    deck, rows = result["config"]["deck"], result["shuffles"]
    leads = np.triu(2 * square(result["tally"]["valid"]["before"]) - rows, 1)
    copies = np.array(deck["copies"])
    variance = rows * np.outer(copies, copies) * (np.add.outer(copies, copies) + 1) / 3
    deviations = by_label(leads - leads.T, deck) / np.sqrt(variance)
    table = table_of(deviations, deck["labels"], "Card", "The card that it lies above")
    return deviation_map(f"{result['name']}: which card lies above which", table)


def card_pairs(result: Json) -> Figure:
    deck = result["config"]["deck"]
    upper = square(result["tally"]["hand_pairs"]["together"])
    pairs = 1 - np.eye(len(upper))
    fair = by_label(pairs, deck) * 2 * upper.sum() / pairs.sum()
    np.fill_diagonal(fair, np.nan)
    deviations = (by_label(upper + upper.T, deck) - fair) / np.sqrt(fair)
    table = table_of(deviations, deck["labels"], "Card", "The other card")
    return deviation_map(f"{result['name']}: which cards come together in a hand", table)


def card_steps(result: Json) -> Figure:
    """Draws the watched place whose steps are the most uneven."""
    cards = result["cards"]
    bins = min(cards, MOST_STEP_BINS)
    firsts = -(-np.arange(bins + 1) * cards // bins)
    steps = np.reshape(result["tally"]["card_steps"]["steps"], (-1, bins))
    fair = np.diff(firsts) * steps[0].sum() / cards
    worst = ((steps - fair) ** 2 / fair).sum(axis=1).argmax()
    seen = pd.Series(steps[worst], pd.Index(firsts[:-1], name="Cards further on in the deck"))
    return beside_fair(f"{result['name']}: steps from row to row at one place", seen, list(fair))


def serial_map(result: Json, key: str) -> Figure:
    counts = square(result["tally"]["serial"][key])
    if key == "successors":
        np.fill_diagonal(counts, np.nan)
    fair = np.nanmean(counts)
    down, across = (
        ("Place", "Place in the row before")
        if key == "positions"
        else ("A place in the row before", "Earlier place of the card now below")
    )
    table = table_of((counts - fair) / math.sqrt(fair), range(len(counts)), down, across)
    return deviation_map(f"{result['name']}: {key} from each row to the next", table)


def beside_fair(title: str, seen: pd.Series, fair: list[float]) -> Figure:
    drawing, (axes,) = style.figure(title)
    axes.plot(seen, "o", markersize=4, color=style.color(3), label="seen")
    axes.plot(seen.index, fair, color=style.GRAY, label="fair", drawstyle="steps-mid")
    axes.set(xlabel=style.text(seen.index.name, 60), ylabel="Count")
    axes.locator_params(axis="x", integer=True)
    style.legend_beside(axes)
    return drawing


def orders(result: Json) -> Figure:
    seen = pd.Series(result["tally"]["valid"]["orders"]).rename_axis("Order, as in a dictionary")
    return beside_fair(
        f"{result['name']}: how often each order comes", seen, [seen.mean()] * len(seen)
    )


def makeup(result: Json) -> Figure:
    """Draws the label furthest from fair. The tally numbers a hand's copies as they appear."""
    counts, config, rows = result["tally"]["valid"], result["config"], result["shuffles"]
    cards, places, deck = result["cards"], config["places"], config["deck"]
    dealt = np.reshape(counts.get("dealt", counts["positions"]), (-1, cards)).sum(axis=0)
    fits = []
    for label, more_than in zip(deck["labels"], np.split(dealt, np.cumsum(deck["copies"])[:-1])):
        copies = len(more_than)
        if copies > 1:
            seen = -np.diff([rows, *more_than, 0])[: places + 1]
            ways = [
                math.comb(copies, n) * math.comb(cards - copies, places - n)
                for n in range(len(seen))
            ]
            fair = np.array([rows * each / math.comb(cards, places) for each in ways])
            fits.append((((seen - fair) ** 2 / (fair + 1)).sum(), label, seen, fair))
    _, label, seen, fair = max(fits, key=lambda fit: float(fit[0]))
    hands = pd.Series(seen).rename_axis(f"Copies of {label} in a hand")
    return beside_fair(f"{result['name']}: the makeup of hands", hands, list(fair))


def means(result: Json, names: set[str]) -> Figure:
    """The error bar is the saved z-score's unit, converted to the unit of the count."""
    tests = [test for test in result["tests"] if test["name"] in names]
    drawing, panels = style.figure(
        f"{result['name']}: counts per shuffle", len(tests), height=2.3, shared=False
    )
    for axes, test in zip(panels, tests):
        is_z_score = test["name"] != "repeats" and test["statistic"]
        margin = 2 * abs((test["mean"] - test["expected"]) / test["statistic"]) if is_z_score else 0
        axes.errorbar(test["expected"], 1, xerr=margin, fmt="o", capsize=4, color=style.GRAY)
        axes.plot(test["mean"], 0, "o", color=style.color(3))
        axes.set_yticks([0, 1], ["seen", "fair ± 2 sd"])
        axes.set(ylim=(-0.7, 1.7), title=MEANS[test["name"]])
        axes.locator_params(axis="x", nbins=4)
        axes.grid(axis="x")
    return drawing


def tests_by_outcome(result: Json) -> tuple[set[str], set[str]]:
    """The names of the tests that ran, and of the tests that rejected."""
    tests = result["tests"]
    return (
        {test["name"] for test in tests if not test["skipped"]},
        {test["name"] for test in tests if test["rejected"]},
    )


def test_chart(suffix: str, draw: Callable[[], Figure], rejected: set[str]) -> Chart:
    """A chart that is shown only if one of its tests rejected."""
    return Chart(suffix, draw, detail_if(rejected), "" if rejected else captions.NO_TEST_REJECTED)


def charts(result: Json) -> Charts:
    ran, rejected = tests_by_outcome(result)
    serial_positions = {"serial-position", "serial-worst-cell"}
    has_pair_table = result["tally"].get("hand_pairs", {}).get("together")
    for suffix, names, draw in (
        ("successors", {"successor"}, partial(successors, result)),
        ("gaps", {"gap"}, partial(gaps, result)),
        ("pair-order", {"pair-order", "mean-position"}, partial(pair_orders, result)),
        ("orders", {"orders"}, partial(orders, result)),
        ("makeup", {"hand-makeup"}, partial(makeup, result)),
        ("card-pairs", {"card-pairs"} if has_pair_table else set(), partial(card_pairs, result)),
        ("steps", {"clock-seed"}, partial(card_steps, result)),
        ("serial-positions", serial_positions, partial(serial_map, result, "positions")),
        ("serial-successors", {"serial-successor"}, partial(serial_map, result, "successors")),
        ("counts", set(MEANS), partial(means, result, (rejected & set(MEANS)) or ran & set(MEANS))),
    ):
        if names & ran:
            yield test_chart(suffix, draw, names & rejected)
