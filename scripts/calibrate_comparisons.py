#!/usr/bin/env python3
"""Measure how often --decide is wrong, and how often the intervals of --baseline hold."""

import argparse
import json
import shlex
import statistics
import subprocess
import sys
from typing import Any

from calibrate import EXCESS_CHANCE, chance_of_at_least

ERROR_RATE = 0.05  # at the default --confidence
SEEDS_PER_CALL = 500

# Equal players, and the margin.
EQUAL_PLAYERS = [
    ("flip -p decay:copies=2 --pairs 5", 0.05),
    ("flip -p perfect:copies=3 --pairs 6", 0.03),
    ("uno -p decay:copies=2 --seating rotate", 0.05),
]
# The margin is set to their exact difference, at which "level" is wrong.
UNEQUAL_PLAYERS = [
    "flip -p perfect:head_start=1 -p perfect --pairs 40",
    "flip -p perfect:copies=3 --pairs 6 --seating fixed",
]
# A table, and the two values of {x}.
CONTRASTS = [
    ("flip -p decay:half_life={x} -p decay:half_life=5 --pairs 8", "5,8"),
    ("flip -p perfect:head_start={x} -p perfect --pairs 20", "0,1"),
    ("uno -p none:hand={x} -p none", "7,6"),
    ("uno -p decay:half_life={x} -p none --seating rotate", "10,20"),
    ("uno -p decay:half_life={x} -p none", "10,11"),
]


def results_of(cardlab: str, words: str) -> list[dict[str, Any]]:
    text = subprocess.check_output([cardlab, *shlex.split(words), "-q", "--format", "json"])
    return list(json.loads(text)["results"])


def over_seeds(cardlab: str, words: str, runs: int) -> list[dict[str, Any]]:
    results = []
    for first in range(1, runs + 1, SEEDS_PER_CALL):
        seeds = f"s={first}:{min(first + SEEDS_PER_CALL - 1, runs)}:1"
        results += results_of(cardlab, f"{words} --seed {{s}} --sweep {seeds}")
    return results


def wrong_decisions(cardlab: str, table: str, margin: float, right: str, runs: int) -> int:
    results = over_seeds(cardlab, f"{table} --decide {margin}", runs)
    wrong = sum(result["decision"] != right for result in results)
    games = statistics.mean(result["games"] for result in results)
    print(f"| `{table}` | {margin:.3g} | {right} | {100 * wrong / runs:.2f} | {games:,.0f} |")
    return wrong


def missed_differences(cardlab: str, table: str, values: str, runs: int) -> int:
    """The mean over all runs stands for the true difference."""
    words = f"{table} --sweep x={values} --baseline x={values.split(',')[0]} -n 2000"
    results = over_seeds(cardlab, words, runs)
    contrasts = [result["contrast"]["players"][0] for result in results if result["contrast"]]
    differences = [contrast["difference"] for contrast in contrasts]
    truth = statistics.mean(differences)
    missed = sum(not each["ci"][0] <= truth <= each["ci"][1] for each in contrasts)
    width = statistics.mean(each["ci"][1] - each["ci"][0] for each in contrasts)
    needed = 2 * 1.96 * statistics.stdev(differences)
    print(f"| `{table}` | {values} | {100 - 100 * missed / runs:.1f} | {width / needed:.2f} |")
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cardlab", nargs="?", default="build/cardlab")
    parser.add_argument("--runs", type=int, default=2000, help="seeds for each table")
    arguments = parser.parse_args()
    cardlab, runs = arguments.cardlab, arguments.runs

    print("| Table | M | Right decision | Wrong (%) | Mean games |\n|---|---|---|---|---|")
    errors = [wrong_decisions(cardlab, *table, "level", runs) for table in EQUAL_PLAYERS]
    for table in UNEQUAL_PLAYERS:
        first, second, *_ = results_of(cardlab, f"{table} --exact")[0]["players"]
        lead = first["win_share"] - second["win_share"]
        right = "ahead" if lead > 0 else "behind"
        errors.append(wrong_decisions(cardlab, table, abs(lead), right, runs))

    print("\n| Table | x | Coverage (%) | Width over the width needed |\n|---|---|---|---|")
    errors += [missed_differences(cardlab, *contrast, runs) for contrast in CONTRASTS]
    if chance_of_at_least(max(errors), runs, ERROR_RATE) < EXCESS_CHANCE:
        print("too many errors", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
