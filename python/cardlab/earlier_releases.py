"""Fills in the conclusions that a result.json of release 1 or 2 lacks.

No other module of the package runs a test or draws a conclusion. The tests here are simpler than
the program's and err toward saying less. Each judges at the run's own confidence.
"""

import itertools
import math
import re
from collections.abc import Iterator
from statistics import NormalDist, fmean
from typing import NamedTuple

from .document import Json, ranked_players, reporting_damage, results_by_series
from .labels import as_typed, counted, interval_text, player_label, target_text

# If the lead changes by more than this between two points, the curves are too bent to interpolate.
WIDEST_STEP = 0.3
COPIES_KEY = re.compile(r"(?<=:)copies=[^,\s]+,|[:,]copies=[^,\s]+")


def with_conclusions(document: Json) -> Json:
    """Returns a current document as it is, and a completed copy of an earlier one."""
    with reporting_damage():
        if all("conclusion" in result for result in document["results"]):
            return document
        filled = document | {"results": [each | result_keys(each) for each in document["results"]]}
        filled["tournaments"] = [
            each | {"conclusion": tournament_conclusion(each)} for each in document["tournaments"]
        ]
        filled["balances"] = [
            each | {"conclusion": balance_conclusion(each)} for each in document.get("balances", [])
        ]
        balanced = {balance["series"] for balance in filled["balances"]}
        filled["sweeps"] = [
            {"series": name, **sweep_keys(results)}
            for name, results in results_by_series(filled).items()
            if len(results) > 1 and name not in balanced
        ]
        return filled


def result_keys(result: Json) -> Json:
    if result["kind"] == "fit":
        if not result["models"]:
            return {"conclusion": "No model could be fitted."}
        return {"conclusion": f"The model that fits best is {result['models'][0]['spec']}."}
    return shuffle_keys(result) if "shuffles" in result else game_keys(result)


def game_keys(result: Json) -> Json:
    if result["turns"]["mean"] is None:
        nothing: Json = {"groups": [], "even_share": None, "seat_effect": None}
        return nothing | {"conclusion": "No game has been played yet."}
    is_fixed = result["config"]["seating"] == "fixed"
    copies: dict[object, list[int]] = {}
    for number, player in enumerate(result["players"], 1):
        copies.setdefault(number if is_fixed else player["spec"], []).append(number)
    groups = [pooled_group(result, numbers) for numbers in copies.values()]
    even_share = (1 - result["unfinished_rate"]) / len(result["players"])
    return {
        "groups": groups,
        "even_share": even_share,
        "seat_effect": seat_effect(result, even_share),
        "conclusion": game_conclusion(result, groups),
    }


def pooled_group(result: Json, numbers: list[int]) -> Json:
    players = [result["players"][number - 1] for number in numbers]
    first, copies = players[0], len(players)
    share = fmean([player["win_share"] for player in players])
    name = re.sub(r" #\d+$", "", first["name"]) if copies > 1 else first["name"]
    name, interval = COPIES_KEY.sub("", name), first["win_share_ci"]
    if copies > 1 and interval:
        # The copies' shares are negatively correlated, which narrows the interval of their mean.
        narrowing = math.sqrt(max(0, 1 - copies * share) / max(1e-9, 1 - share) / copies)
        ends = zip(*(player["win_share_ci"] for player in players))
        interval = [share + narrowing * (fmean(end) - share) for end in ends]
    group = {"players": numbers, "name": name, "win_share": share, "win_share_ci": interval}
    if "measures" in first:
        group["measures"] = {
            measure: pooled_measure([player["measures"][measure] for player in players])
            for measure in first["measures"]
        }
    return group


def pooled_measure(copies: list[Json]) -> Json:
    """Uses one copy's margin of error, which is an upper bound for the mean of all the copies."""
    mean, first = fmean([copy["mean"] for copy in copies]), copies[0]
    return {"mean": mean, "ci": first["ci"] and [end + mean - first["mean"] for end in first["ci"]]}


def seat_effect(result: Json, even_share: float) -> Json | None:
    """Tests each seat against an even share, with Bonferroni's correction."""
    seats = result["seats"]
    if len(seats) == 1:
        return None
    is_fixed = result["config"]["seating"] == "fixed"
    if is_fixed and len({player["spec"] for player in result["players"]}) > 1:
        sentence = "With fixed seating, a seat's effect cannot be told from its player's."
        return {"is_clear": False, "conclusion": sentence}
    widening = 0.0
    if seats[0]["win_share_ci"]:
        tail = (1 - result["config"]["confidence"]) / 2
        comparisons = 1 if len(seats) == 2 else len(seats)
        widening = NormalDist().inv_cdf(tail / comparisons) / NormalDist().inv_cdf(tail)

    def is_uneven(seat: Json) -> bool:
        share = seat["win_share"]
        low, high = seat["win_share_ci"] or (share, share)
        margin = share - low if share > even_share else high - share
        return abs(share - even_share) > widening * margin + 1e-9

    is_clear = any(map(is_uneven, seats))
    sentence = "The seats differ." if is_clear else "No seat is clearly better than another."
    return {"is_clear": is_clear, "conclusion": sentence}


def game_conclusion(result: Json, groups: list[Json]) -> str:
    if result["unfinished_rate"] == 1:
        return "No game was finished."
    if len(groups) == 1:
        return (
            f"A game takes {result['turns']['mean']:.1f} turns and"
            f" {result['minutes']['mean']:.1f} minutes on average."
        )
    first, second, *_ = sorted(groups, key=lambda group: -group["win_share"])
    compared = {result["players"][group["players"][0] - 1]["name"] for group in (first, second)}
    p = next(each["p_holm"] for each in result["comparisons"] if {each["a"], each["b"]} == compared)
    leader, other = (player_label(group["name"], [result]) for group in (first, second))
    shares = f"a win share of {first['win_share']:.2%} to {second['win_share']:.2%}"
    is_significant = p is None or p <= 1 - result["config"]["confidence"]
    if is_significant and first["win_share"] > second["win_share"]:
        return f"{leader} is ahead of {other}, by {shares}."
    return f"Nobody is clearly ahead: {leader} and {other} are at {shares}."


def shuffle_keys(result: Json) -> Json:
    tests = sorted(
        (test for test in result["tests"] if test["log10_p"] is not None),
        key=lambda test: test["log10_p"],
    )
    rejected = {test["name"]: test["finding"] for test in tests if test["rejected"]}
    notes = [f"{name}: {finding}." for name, finding in rejected.items()]
    if position := result["position"]:
        is_clear = bool(position["rms_bias"] and rejected.keys() & {"position", "frequency"})
        position = position | {"bias_is_clear": is_clear}
        notes += bias_notes(position)
    conclusion = f"{result['verdict'].capitalize()}, in {counted(result['shuffles'], 'shuffle')}"
    if change := result["config"].get("deck_change"):
        conclusion += f": {change}"
    elif result["invalid"]:
        conclusion += f": {result['invalid']:,} more did not hold the right cards"
    return {
        "conclusion": conclusion + ".",
        "notes": notes,
        "position": position,
        "strongest": tests[0]["name"] if tests else None,
        "threshold": result["config"]["alpha"] / max(1, len(tests)),
    }


def bias_notes(position: Json) -> Iterator[str]:
    def percent(fraction: float, digits: int) -> str:
        return f"{float(f'{100 * fraction:.{digits}g}'):g}%"

    chances = "chances of being dealt"
    if len(position["counts"]) > 1:
        chances = f"chances of each {'group of places' if position.get('places') else 'place'}"
    if position["bias_is_clear"]:
        bias = percent(position["rms_bias"], 3)
        yield f"The cards' {chances} are off by {bias} (root mean square)."
    elif position["detectable_bias"] is not None:
        yield (
            f"This sample could have missed errors under {percent(position['detectable_bias'], 2)}"
            f" (root mean square) in the cards' {chances}."
        )


def tournament_conclusion(tournament: Json) -> str:
    if any(player["rating"] is None for player in tournament["players"]):
        return "No game was finished."
    best, second, *_ = ranked_players(tournament)
    overlap = best["rating_ci"] and best["rating_ci"][0] <= second["rating_ci"][1]
    first, other = (player_label(player["name"], [tournament]) for player in (best, second))
    lead = f"{first} is rated highest, {best['rating'] - second['rating']:.1f} above {other}"
    return lead + (", but their intervals overlap." if overlap else ".")


def cell_text(sweep: Json) -> str:
    return ", ".join(f"{name} = {as_typed(value)}" for name, value in sweep.items())


def balance_conclusion(balance: Json) -> str:
    variable, config, target = balance["variable"], balance["config"], target_text(balance)
    if not balance["complete"]:
        answer = "the search is not over"
    elif balance["value"] is not None:
        answer = f"P1 has {target} at {variable} = {interval_text(balance['value'], balance['ci'])}"
    elif balance["below"]:
        ends = f"{balance['below']['value']} and {balance['above']['value']}"
        answer = f"P1 has {target} between {variable} = {ends}"
    else:
        ends = f"{config['low']:g} to {config['high']:g}"
        leader = f"{balance['leader']} leads" if balance["leader"] else "nobody clearly leads"
        answer = f"P1 does not cross {target} for {variable} from {ends}, and {leader}"
    where = f" at {cell_text(balance['sweep'])}" if balance["sweep"] else ""
    return f"Balance{where}: {answer}."


def sweep_keys(results: list[Json]) -> Json:
    if "shuffles" in results[0]:
        failed = sum(result["verdict"] in ("biased", "broken") for result in results)
        conclusion = f"{failed} of these {len(results)} shuffles are biased or broken."
        return {"conclusion": conclusion, "crossings": []}
    played = [result for result in results if result.get("groups")]
    if not played:
        return {"conclusion": results[0]["conclusion"], "crossings": []}
    return {"conclusion": game_sweep_conclusion(played), "crossings": list(crossings(played))}


def game_sweep_conclusion(results: list[Json]) -> str:
    name = player_label(results[0]["groups"][0]["name"], results)
    if all(len(result["groups"]) == 1 for result in results):
        subject, form = "The mean number of turns", "{:.1f}"
        values = [result["turns"]["mean"] for result in results]
    elif len({len(result["players"]) for result in results}) > 1:
        subject, form = f"The edge of {name} over an even share", "{:+.1f} points"
        values = [100 * (each["groups"][0]["win_share"] - each["even_share"]) for each in results]
    else:
        subject, form = f"The win share of {name}", "{:.1%}"
        values = [result["groups"][0]["win_share"] for result in results]
    low, high = (
        f"{form.format(value)} at {cell_text(results[values.index(value)]['sweep'])}"
        for value in (min(values), max(values))
    )
    return f"{subject} runs from {low} to {high}."


class Point(NamedTuple):
    """Two groups at one value of a variable."""

    x: float
    share: float  # of the first group
    lead: float
    is_clear: bool


def crossings(results: list[Json]) -> Iterator[Json]:
    for variable in results[0]["sweep"]:
        if any(isinstance(result["sweep"][variable], str) for result in results):
            continue
        curves: dict[tuple[tuple[str, object], ...], list[Json]] = {}
        for result in sorted(results, key=lambda result: result["sweep"][variable]):
            others = tuple(item for item in result["sweep"].items() if item[0] != variable)
            curves.setdefault(others, []).append(result)
        for others, curve in curves.items():
            # No value lies between a table of three players and a table of four.
            if len({len(result["players"]) for result in curve}) > 1:
                continue
            for pair, points in points_by_pair(curve, variable).items():
                where = {"variable": variable, "sweep": dict(others), "players": list(pair)}
                yield from (where | crossing for crossing in lead_changes(points))


def points_by_pair(curve: list[Json], variable: str) -> dict[tuple[int, int], list[Point]]:
    """Two players who are identical at one value are pooled there, and have a lead of zero."""
    firsts = sorted({group["players"][0] for result in curve for group in result["groups"]})
    points: dict[tuple[int, int], list[Point]] = {}
    for result in curve:
        groups = {player: group for group in result["groups"] for player in group["players"]}
        for pair in itertools.combinations(firsts, 2):
            a, b = groups[pair[0]], groups[pair[1]]
            (a_low, a_high), (b_low, b_high) = (
                group["win_share_ci"] or [group["win_share"]] * 2 for group in (a, b)
            )
            lead, is_clear = a["win_share"] - b["win_share"], a_low > b_high or a_high < b_low
            point = Point(result["sweep"][variable], a["win_share"], lead, is_clear)
            points.setdefault(pair, []).append(point)
    return points


def lead_changes(points: list[Point]) -> Iterator[Json]:
    """Finds where the lead changes sign between two points at which the lead is clear."""
    for left, right in itertools.pairwise(point for point in points if point.is_clear):
        if left.lead * right.lead > 0:
            continue
        between = (point for point in points if left.x <= point.x <= right.x)
        start, end = next((p, q) for p, q in itertools.pairwise(between) if p.lead * q.lead <= 0)
        is_close = abs(start.lead - end.lead) <= WIDEST_STEP and not 0 < 2 * start.x < end.x
        part = start.lead / (start.lead - end.lead)
        yield {
            "after": left.x,
            "before": right.x,
            "value": start.x + part * (end.x - start.x) if is_close else None,
            "share": start.share + part * (end.share - start.share) if is_close else None,
        }
