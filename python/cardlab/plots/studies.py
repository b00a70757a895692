"""The figure of a fit under --group or --by."""

from functools import partial

import numpy as np
from matplotlib.figure import Figure

from ..document import Json
from ..labels import with_unit
from . import style
from .chart import Chart, Charts

NAME = "study"
ON_LOG_SCALE = ("half_life", "exponent")


def groups_and_people(groups: list[Json], confidence: float) -> Figure:
    """A row for each group: its people as dots, and below them its median person's interval."""
    key = groups[0]["key"]
    drawing, (axes,) = style.figure(
        f"{NAME}: {key} of {groups[0]['model']}, by group", height=2 + 0.9 * len(groups)
    )
    shown: list[float] = []
    for at, group in enumerate(groups):
        if group["ci"] is None:
            note = "The games give no estimate"
            axes.annotate(note, (0.5, at), xycoords=axes.get_yaxis_transform(), ha="center")
            continue
        values = [person["value"] for person in group["estimates"]]
        # The golden ratio spreads the dots evenly, in any order and number.
        heights = at - 0.3 + 0.3 * (np.arange(len(values)) * 0.618 % 1)
        is_first = not shown
        shown += [*values, *group["ci"]]
        label = "each person, given the group" * is_first
        axes.plot(values, heights, "o", markersize=4, alpha=0.6, color=style.color(0), label=label)
        axes.errorbar(
            group["value"],
            at + 0.2,
            xerr=[[abs(end - group["value"])] for end in group["ci"]],
            fmt="s",
            capsize=4,
            color="black",
            label=f"median person, {100 * confidence:g}% interval" * is_first,
        )
    if shown and key in ON_LOG_SCALE and max(shown) > 3 * min(shown):
        style.log_axis(axes, min(shown), max(shown))
    names = [style.text(f"{group['name']} ({group['people']} people)") for group in groups]
    axes.set_yticks(range(len(groups)), names)
    axes.set(xlabel=with_unit(key), ylim=(len(groups) - 0.5, -0.5))
    axes.grid(axis="x")
    if shown:
        style.legend_beside(axes)
    return drawing


def charts(document: Json) -> Charts:
    confidence = document["results"][0]["config"]["confidence"]
    note = "Each person's estimate is drawn toward the group's, the more so the fewer the games."
    yield Chart("groups", partial(groups_and_people, document["groups"], confidence), note=note)
