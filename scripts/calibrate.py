#!/usr/bin/env python3
"""Measure how often each test, and the verdict, raises a false alarm on a fair shuffle."""

import argparse
import csv
import io
import math
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

SAMPLE_SIZES = (1, 10, 50, 2000)
LEVELS = (0.05, 0.001)
SEEDS_PER_CALL = 1000
# The whole table should cry wolf about once in a thousand runs of this script.
EXCESS_CHANCE = 1e-6


class Cell(NamedTuple):
    deck: str
    shuffles: int
    level: float
    runs: int
    alarms: Counter[str]

    def excessive(self) -> list[str]:
        return [
            test
            for test, count in self.alarms.items()
            if chance_of_at_least(count, self.runs, self.level) < EXCESS_CHANCE
        ]


def chance_of_at_least(count: int, runs: int, chance: float) -> float:
    return sum(
        math.exp(
            math.lgamma(runs + 1)
            - math.lgamma(k + 1)
            - math.lgamma(runs - k + 1)
            + k * math.log(chance)
            + (runs - k) * math.log1p(-chance)
        )
        for k in range(count, runs + 1)
    )


def measure(cardlab: str, name: str, deck: list[str], shuffles: int, runs: int) -> list[Cell]:
    cells = [Cell(name, shuffles, level, runs, Counter()) for level in LEVELS]
    for first in range(1, runs + 1, SEEDS_PER_CALL):
        seeds = f"s={first}:{min(first + SEEDS_PER_CALL - 1, runs)}:1"
        table = subprocess.check_output(
            [
                cardlab,
                "shuffle",
                *deck,
                "-n",
                str(shuffles),
                "-q",
                "--seed",
                "{s}",
                "--sweep",
                seeds,
                "--format",
                "csv",
            ],
            text=True,
        )
        rows = [row for row in csv.DictReader(io.StringIO(table)) if row["p_value"]]
        for cell in cells:
            cell.alarms.update(row["test"] for row in rows if float(row["p_value"]) <= cell.level)
            cell.alarms["verdict"] += len(
                {row["s"] for row in rows if float(row["p_holm"]) <= cell.level}
            )
    return cells


def describe(cell: Cell) -> str:
    worst, count = max(
        ((test, count) for test, count in cell.alarms.items() if test != "verdict"),
        key=lambda entry: entry[1],
        default=("", 0),
    )
    verdict, test = (100 * alarms / cell.runs for alarms in (cell.alarms["verdict"], count))
    return f"{verdict:.2f} | {test:.2f} {worst}".strip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cardlab", nargs="?", default="build/cardlab")
    parser.add_argument("--runs", type=int, default=10_000, help="seeds for each deck and size")
    arguments = parser.parse_args()
    print(
        "| Deck | Shuffles |",
        *(f"Verdict at {100 * level:g}% | Worst test at {100 * level:g}% |" for level in LEVELS),
    )
    print("|---|---|" + "---|---|" * len(LEVELS))
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        two_labels = Path(folder, "two-labels.csv")
        two_labels.write_text("red,26\nblack,26\n")
        decks = {f"{cards} cards": ["--cards", str(cards)] for cards in (2, 3, 5, 52, 98)}
        decks |= {"uno108": ["--deck", "uno108"], "two labels": ["--deck", str(two_labels)]}
        for name, deck in decks.items():
            for shuffles in SAMPLE_SIZES:
                cells = measure(arguments.cardlab, name, deck, shuffles, arguments.runs)
                print(
                    f"| {name} | {shuffles:,} |", " | ".join(map(describe, cells)), "|", flush=True
                )
                faults += [
                    f"{test} on {name}, {shuffles} shuffles, at {cell.level}"
                    for cell in cells
                    for test in cell.excessive()
                ]
    for fault in faults:
        print(f"too many false alarms: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
