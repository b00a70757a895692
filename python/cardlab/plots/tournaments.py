"""Figures of a round robin."""

import itertools
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from ..document import Json, ranked_players
from ..labels import player_label
from . import style
from .chart import Chart, Charts


def ratings(tournament: Json, pairings: list[Json]) -> Figure:
    rows = [
        (
            player_label(player["name"], pairings),
            player["rating"],
            *(player["rating_ci"] or [player["rating"]] * 2),
        )
        for player in ranked_players(tournament)
    ]
    return style.intervals(
        f"{tournament['name']}: Bradley-Terry ratings",
        pd.DataFrame(rows, columns=style.INTERVAL_COLUMNS),
        "Rating (Elo scale), with intervals",
        "Player",
        0,
    )


def share_matrix(tournament: Json, pairings: list[Json]) -> Figure:
    shares = {
        (player["name"], opponent["name"]): player["win_share"]
        for pairing in pairings
        for player, opponent in itertools.permutations(pairing["players"])
    }
    names = [player["name"] for player in ranked_players(tournament)]
    labels = [player_label(name, pairings) for name in names]
    table = 100 * pd.DataFrame(
        [[shares.get((player, opponent)) for opponent in names] for player in names],
        index=pd.Index(labels, name="Player"),
        columns=pd.Index(labels, name="Opponent"),
        dtype=float,
    )
    drawing, (axes,) = style.figure(f"{tournament['name']}: who beats whom", height=6)
    # The order is by rating, so every player needs a label.
    drawing.set_size_inches(drawing.get_size_inches() * max(1, len(table) / 16))
    style.heat_map(
        axes, table, "The player's win share (%)", len(table), cmap="RdBu", vmin=0, vmax=100
    )
    return drawing


def charts(tournament: Json, pairings: list[Json]) -> Charts:
    yield Chart("ratings", partial(ratings, tournament, pairings), note=tournament["conclusion"])
    yield Chart("matrix", partial(share_matrix, tournament, pairings))
