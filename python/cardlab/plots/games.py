"""Figures of one game result."""

from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json
from ..labels import group_label, player_label
from . import captions, measures, style
from .chart import Chart, Charts, detail_if, main_if
from .shares import axis_label, share_of

MOST_BARS = 120


def length_histogram(result: Json) -> Figure:
    turns = result["turns"]
    drawing, (axes,) = style.figure(f"{result['name']}: game length")
    counts = pd.DataFrame(turns["histogram"], columns=["turns", "games"])
    # A few very long games would squeeze all the others into a corner.
    shown = counts[(counts.games.cumsum() - counts.games) < 0.999 * result["games"]]
    first = shown.turns.min()
    width = -(-(shown.turns.max() - first + 1) // MOST_BARS)
    bars = shown.groupby((shown.turns - first) // width * width + first).games.sum()
    axes.bar(
        bars.index + (width - 1) / 2, 100 * bars / result["games"], width, color=style.color(0)
    )
    for key, name, dashes in (("median", "median", "--"), ("p95", "95th percentile", ":")):
        axes.axvline(
            turns[key],
            color="black",
            linestyle=dashes,
            linewidth=1,
            label=f"{name}: {turns[key]:,} turns, {result['minutes'][key]:.1f} minutes",
        )
    axes.set(
        xlabel="Turns" + (" (the longest 0.1% not shown)" if len(shown) < len(counts) else ""),
        ylabel="Games (%)",
    )
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, fontsize=9)
    return drawing


def exact_length(result: Json) -> Figure:
    mean, sd = result["turns"]["mean"], result["turns"]["sd"]
    name = player_label(result["players"][0]["name"], [result])
    frame = pd.DataFrame([(name, mean, mean - sd, mean + sd)], columns=style.INTERVAL_COLUMNS)
    title = f"{result['name']}: game length"
    return style.intervals(title, frame, "Turns: mean and standard deviation", "Player", mean)


def share_dots(result: Json, noun: str, names: list[str], records: list[Json]) -> Figure:
    rows = [(name, *share_of(record)) for name, record in zip(names, records)]
    return style.intervals(
        f"{result['name']}: win share by {noun}",
        pd.DataFrame(rows, columns=style.INTERVAL_COLUMNS),
        axis_label(result),
        noun.capitalize(),
        100 * result["even_share"],
    )


def player_shares(result: Json) -> Figure:
    """Pools identical copies, unless that would leave a single dot."""
    if len(groups := result["groups"]) > 1:
        names = [group_label(group["name"], len(group["players"]), [result]) for group in groups]
        return share_dots(result, "player", names, groups)
    names = [player_label(player["name"], [result]) for player in result["players"]]
    return share_dots(result, "player", names, result["players"])


def seat_shares(result: Json) -> Figure:
    seats = result["seats"]
    return share_dots(result, "seat", [str(seat["seat"]) for seat in seats], seats)


def result_charts(result: Json) -> Charts:
    if len(result["players"]) > 1:
        has_rivals = len(result["groups"]) > 1
        note = result["conclusion"] if has_rivals else captions.IDENTICAL_PLAYERS
        yield Chart("shares", partial(player_shares, result), main_if(has_rivals), note)
        role = detail_if(result["seat_effect"]["is_clear"])
        yield Chart("seats", partial(seat_shares, result), role, captions.seats_note([result]))
    yield from measures.result_charts(result)
    if result["turns"]["histogram"]:
        yield Chart("length", partial(length_histogram, result))
    elif len(result["players"]) == 1:
        yield Chart("length", partial(exact_length, result))
