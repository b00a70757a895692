"""Figures of where a shuffle puts each card, as standardized residuals."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from . import captions, shuffle_counts, style
from .chart import Chart, Charts, detail_if

MOST_BARS = 400
PLACE_TESTS = {"position", "worst-cell", "smooth"}
FREQUENCY_TESTS = {"frequency", "evenness"}


def residuals(result: Json) -> Figure:
    position = result["position"]
    counts = pd.DataFrame(position["counts"], columns=pd.Index(position["labels"], name="Card"))
    places = pd.Series(position.get("places", [1] * len(counts)))
    at_one_place = pd.Series(position["expected"], index=counts.columns)
    expected = pd.DataFrame({row: size * at_one_place for row, size in places.items()}).T
    # Each cell is close to hypergeometric: a share of the cards meets a share of the places.
    card_share = at_one_place / result["shuffles"]
    rest = (result["cards"] - places) / (result["cards"] - 1)
    deviations = (counts - expected) / (expected * (1 - card_share).clip(0.01)).mul(
        rest, axis="index"
    ) ** 0.5
    if "hands" in result["config"]:
        deviations.index = pd.Index(deviations.index + 1, name="Hand")
    else:
        deviations.index = pd.Index(places.cumsum() - places, name="Place (0 is the top)")
    if len(counts) > 1:
        return shuffle_counts.deviation_map(f"{result['name']}: where each card lands", deviations)
    return cards_dealt(result, deviations.iloc[0])


def cards_dealt(result: Json, deviations: pd.Series) -> Figure:
    drawing, (axes,) = style.figure(f"{result['name']}: cards dealt")
    draw = axes.bar if len(deviations) <= MOST_BARS else partial(axes.scatter, s=2)
    draw(range(len(deviations)), deviations, color=style.color(0))
    style.label_cells(axes.xaxis, list(deviations.index), 12)
    limit = 1.05 * max(4, deviations.abs().max())
    axes.set(xlabel="Card", ylabel=shuffle_counts.DEVIATIONS, ylim=(-limit, limit))
    return drawing


def frequencies(result: Json) -> Figure:
    """For ordered partial deals, whose map of places hides how often a card is dealt at all."""
    position, share = result["position"], result["config"]["places"] / result["cards"]
    seen = pd.DataFrame(position["counts"], columns=position["labels"]).sum()
    fair = pd.Series(position["expected"], seen.index) * result["config"]["places"]
    return cards_dealt(result, (seen - fair) / (fair * (1 - share)) ** 0.5)


def charts(result: Json) -> Charts:
    if not result["position"]:
        return
    ran, rejected = shuffle_counts.tests_by_outcome(result)
    is_map = len(result["position"]["counts"]) > 1
    is_biased = rejected & (PLACE_TESTS if is_map else PLACE_TESTS | FREQUENCY_TESTS)
    # Beside a verdict that rests on other tests, a map of noise would mislead.
    role = detail_if(is_biased or not rejected)
    note = "" if is_biased else captions.NO_TEST_REJECTED
    yield Chart("positions", partial(residuals, result), role, note)
    if is_map and ran & FREQUENCY_TESTS:
        draw = partial(frequencies, result)
        yield shuffle_counts.test_chart("frequency", draw, rejected & FREQUENCY_TESTS)
