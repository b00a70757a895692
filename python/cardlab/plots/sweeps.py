"""Figures of games over one or two sweep variables."""

from collections import Counter
from functools import partial

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..document import Json
from ..labels import group_label, player_label
from . import captions, measures, style
from .chart import Chart, Charts, Role, detail_if, main_if
from .grids import CellValue, grid_map
from .series import Series
from .shares import axis_label, group_of, share_of

MOST_PANELS = 6
MOST_CROSSINGS = 3
EDGE = "Edge over an even share (points)"

Curve = list[tuple[Json, Json]]  # each result, with one of its groups or players


def first_players(series: Series) -> list[int]:
    """The players, numbered from 1, who are the first of a group in any result."""
    return sorted({group["players"][0] for result in series.results for group in result["groups"]})


def curves_of(series: Series, is_pooled: bool) -> list[Curve]:
    if is_pooled and len(series.player_counts) == 1:
        return [
            [(result, group) for result in series.results if (group := group_of(result, player))]
            for player in first_players(series)
        ]
    # A player's number shifts with the copies before it, so a group is followed by its name.
    curves: dict[tuple[str, int], Curve] = {}
    for result in series.results:
        namesakes: Counter[str] = Counter()
        for record in result["groups" if is_pooled else "players"]:
            name = record["name"] if is_pooled else ""
            namesakes[name] += 1
            curves.setdefault((name, namesakes[name]), []).append((result, record))
    return list(curves.values())


def curve_label(curve: Curve, at: int, series: Series) -> str:
    records = [record for _, record in curve]
    if "players" in records[0]:
        name = Counter(record["name"] for record in records).most_common(1)[0][0]
        sizes = [len(record["players"]) for record in records]
        # At a table of one size, a group grows only where two players happen to be identical.
        copies = min(sizes) if len(series.player_counts) == 1 else max(sizes)
        return group_label(name, copies, series.results)
    return f"player {at + 1}"


def draw_curves(axes: Axes, panel: Series, series: Series, variable: str, as_edge: bool) -> None:
    x_of = style.sweep_axis(axes, panel.label(variable), panel.values[variable])
    is_numeric = style.is_numeric(panel.values[variable])
    for at, curve in enumerate(curves_of(panel, is_pooled=series.has_rivals)):
        x, shares = zip(*sorted(
            (x_of[each["sweep"][variable]], share_of(record, each["even_share"] if as_edge else 0))
            for each, record in curve
        ))
        values, lows, highs = zip(*shares)
        axes.plot(
            x,
            values,
            color=style.color(at),
            label=style.text(curve_label(curve, at, series), 28),
            markersize=4,
            marker=style.marker(at) if len(x) <= 40 else "",
            linestyle="-" if is_numeric else "",
        )
        band = axes.fill_between if is_numeric else axes.vlines
        band(x, lows, highs, color=style.color(at), alpha=0.25)
    if as_edge:
        axes.axhline(0, color=style.GRAY, linestyle=":", linewidth=1)
    elif len(panel.player_counts) > 1:
        even = sorted((x_of[each["sweep"][variable]], 100 * each["even_share"])
                      for each in panel.results)
        axes.plot(*zip(*even), color=style.GRAY, linestyle=":", linewidth=1, label="even share")


def mark_crossings(axes: Axes, panel: Series, variable: str) -> list[str]:
    """Returns a phrase for each mark. A whole-number setting has no value between two points."""
    setting, cell = panel.settings[variable], panel.results[0]["sweep"]
    is_whole = setting is not None and isinstance(setting.value, int)
    crossings = [
        crossing
        for crossing in panel.crossings
        if crossing["variable"] == variable and crossing["sweep"].items() <= cell.items()
    ]
    phrases = []
    for crossing in crossings[:MOST_CROSSINGS]:
        value, after, before = crossing["value"], crossing["after"], crossing["before"]
        if value is None or is_whole:
            axes.axvspan(after, before, color=style.GRAY, alpha=0.12, linewidth=0)
            phrases.append(f"even between {after:g} and {before:g}")
        else:
            share = 100 * crossing["share"]
            axes.plot(value, share, "o", markersize=10, fillstyle="none", color="black")
            phrases.append(f"even at {value:.3g}")
    return phrases


def share_curves(series: Series, variable: str, across: str | None, as_edge: bool) -> Figure:
    panels = series.split_by(across) if across else [series]
    quantity = "edge over an even share" if as_edge else "win share"
    drawing, all_axes = style.figure(
        f"{series.title}: {quantity} by {series.key(variable)}", len(panels)
    )
    for axes, panel in zip(all_axes, panels):
        draw_curves(axes, panel, series, variable, as_edge)
        # The crossings are named in the title, where the words cover no line.
        lines = [] if as_edge else mark_crossings(axes, panel, variable)
        if across:
            lines.insert(0, style.text(f"{series.key(across)} = {panel.values[across][0]}"))
        axes.set_title("\n".join(lines), size=10)
    first = series.results[0]
    all_axes[0].set_ylabel(
        axis_label(first, EDGE).replace(", ", ",\n") if as_edge else axis_label(first)
    )
    fullest = max(all_axes, key=lambda axes: len(axes.get_legend_handles_labels()[0]))
    style.legend_beside(all_axes[min(len(panels), 3) - 1], fullest)
    return drawing


def length_curves(series: Series, variable: str) -> Figure:
    drawing, all_axes = style.figure(
        f"{series.title}: game length by {series.key(variable)}", 2, shared=False
    )
    values = series.values[variable]
    for axes, key in zip(all_axes, ("turns", "minutes")):
        x_of = style.sweep_axis(axes, series.label(variable), values)
        results = sorted(series.results, key=lambda result: x_of[result["sweep"][variable]])
        for at, (statistic, name) in enumerate((("mean", "mean"), ("p95", "95th percentile"))):
            if results[0][key][statistic] is not None:
                axes.plot(
                    sorted(x_of.values()),
                    [result[key][statistic] for result in results],
                    label=name,
                    color=style.color(at),
                    marker=style.marker(at),
                    markersize=4,
                    linestyle="-" if style.is_numeric(values) else "",
                )
        axes.set(ylabel=key.capitalize(), ylim=(0, None))
    style.legend_beside(all_axes[1])
    return drawing


def seat_curves(series: Series, variable: str) -> Figure:
    drawing, (axes,) = style.figure(f"{series.title}: what a seat is worth")
    for at, result in enumerate(series.results):
        edges = pd.DataFrame(share_of(seat, result["even_share"]) for seat in result["seats"])
        axes.errorbar(
            edges.index + 1,
            edges.value,
            style.error_bars(edges),
            capsize=3,
            color=style.color(at),
            marker=style.marker(at),
            markersize=4,
            label=style.text(f"{series.key(variable)} = {result['sweep'][variable]}"),
        )
    axes.axhline(0, color=style.GRAY, linestyle=":", linewidth=1)
    axes.set(xlabel="Seat", ylabel=EDGE, xticks=range(1, 1 + max(series.player_counts)))
    style.legend_beside(axes)
    return drawing


def scaled_map(series: Series, whole: Series, title: str, label: str, value: CellValue) -> Figure:
    """Takes the color scale from the whole sweep, so that the maps of its parts can be compared."""
    values = [each for each in map(value, whole.results) if each is not None]
    return grid_map(series, title, label, value, vmin=min(values), vmax=max(values))


def player_map(series: Series, whole: Series, player: int, is_pooled: bool) -> Figure:
    def record_in(result: Json) -> Json | None:
        if player > len(result["players"]):
            return None
        return group_of(result, player) if is_pooled else result["players"][player - 1]

    def share(result: Json) -> float | None:
        record = record_in(result)
        return 100 * record["win_share"] if record else None

    fullest = max(series.results, key=lambda each: (len(each["players"]), len(each["groups"])))
    name = player_label((record_in(fullest) or {})["name"], series.results)
    return scaled_map(series, whole, f"win share of {name}", "Win share (%)", share)


def edge_map(series: Series, whole: Series) -> Figure:
    def edge(result: Json) -> float:
        return share_of(result["groups"][0], result["even_share"]).value

    name = player_label(series.results[0]["groups"][0]["name"], series.results)
    return scaled_map(series, whole, f"edge of {name} over an even share", EDGE, edge)


def map_charts(series: Series, whole: Series) -> Charts:
    players, shown = max(series.player_counts), first_players(series)
    # Of two groups, one wins what the other leaves, so one map is enough.
    if len(shown) <= 2:
        shown = shown[1:] if players == 2 else shown[:-1]
    note = "" if series.has_rivals else captions.IDENTICAL_PLAYERS
    for player in range(1 if players > 2 else 2, players + 1):
        draw = partial(player_map, series, whole, player, is_pooled=player in shown)
        yield Chart(f"map-player-{player}", draw, main_if(player in shown), note)
    yield Chart("map-length", partial(
        scaled_map, series, whole, "game length", "Mean turns", lambda each: each["turns"]["mean"]
    ))


def sweep_charts(series: Series, whole: Series) -> Charts:
    """`series` has one or two variables, and may be a part of `whole`."""
    # The variable with more values makes the better curve.
    *others, variable = sorted(series.variables, key=lambda name: len(series.values[name]))
    across = others[0] if others else None
    has_opponents = max(series.player_counts) > 1
    fits_panels = across is None or len(series.values[across]) <= MOST_PANELS
    curves = partial(share_curves, series, variable, across)
    # A win share falls as players are added, and the edge over an even share takes that out.
    if len(series.player_counts) > 1 and series.has_rivals:
        draw = partial(curves, as_edge=True) if fits_panels else partial(edge_map, series, whole)
        yield Chart("edge", draw, Role.DETAIL)
    if has_opponents and fits_panels:
        note = "" if series.has_rivals else captions.IDENTICAL_PLAYERS
        yield Chart("shares", partial(curves, as_edge=False), main_if(series.has_rivals), note)
    if across is not None:
        yield from map_charts(series, whole)
        return
    yield Chart("length", partial(length_curves, series, variable))
    yield from measures.sweep_charts(series, variable)
    if has_opponents and len(series.results) <= len(style.MARKERS):
        effects = [result["seat_effect"] for result in series.results]
        differ = any(effect and effect["is_clear"] for effect in effects)
        note = captions.seats_note(series.results)
        yield Chart("seats", partial(seat_curves, series, variable), detail_if(differ), note)
