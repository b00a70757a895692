#!/usr/bin/env python3
"""Measure how often each test, and the verdict, raises a false alarm on a fair shuffle."""

import argparse
import csv
import io
import math
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SAMPLE_SIZES = (1, 10, 50, 2000)
LEVELS = (0.05, 0.001)
SEEDS_PER_CALL = 1000
# A count this unlikely fails the script. Over the whole table, that happens by chance about once in
# a thousand runs.
EXCESS_CHANCE = 1e-6


class Log(NamedTuple):
    name: str
    deck: list[str]
    places: int
    sizes: tuple[int, ...]
    hands: int = 0


def numbered(cards: int, copies: int = 1) -> list[str]:
    return [str(card // copies) for card in range(cards)]


LANDS = ["land"] * 24 + numbered(36, 4)
POKER = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
COLORED = [f"{color} {rank}" for color in ("red", "blue", "green") for rank in range(10)] * 2
LOGS = [
    Log("52 cards", numbered(52), 52, (1, 10)),
    Log("48 pairs", numbered(96, 2), 96, (1, 40)),
    Log("4 hands of 13", POKER, 52, (1, 50, 500), hands=4),
    Log("9 hands of 2", POKER, 18, (5, 200), hands=9),
    Log("2 hands of 3, from 6", numbered(6), 6, (10, 100), hands=2),
    Log("2 of poker52", POKER, 2, (10, 50, 1000)),
    Log("7 of poker52", POKER, 7, (50, 1000)),
    Log("7 of 60, in colors", COLORED, 7, (10, 200)),
    Log("2 of 5", numbered(5), 2, (10, 50)),
    Log("2,000 cards", numbered(2000), 2000, (1, 5)),
    Log("1 of 3", numbered(3), 1, (10, 500)),
    Log("6 of 49", numbered(49), 6, (2, 50, 500)),
    Log("50 of 2,000", numbered(2000), 50, (10, 200)),
    Log("7 of 60, with 24 lands", LANDS, 7, (1, 10, 200)),
    Log("30 of 60, with 24 lands", LANDS, 30, (50,)),
]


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
        count_alarms(cells, table)
    return cells


def count_alarms(cells: list[Cell], table: str) -> None:
    rows = [row for row in csv.DictReader(io.StringIO(table)) if row["p_value"]]
    for cell in cells:
        cell.alarms.update(row["test"] for row in rows if float(row["p_value"]) <= cell.level)
        cell.alarms["verdict"] += len(
            {row["result"] for row in rows if float(row["p_holm"]) <= cell.level}
        )


def measure_log(cardlab: str, log: Log, deck_file: Path, rows: int, runs: int) -> list[Cell]:
    """Python shuffles, and `audit` reads. A fair log that it refuses ends the script."""
    cells = [Cell(log.name, rows, level, runs, Counter()) for level in LEVELS]
    deck_file.write_text("".join(f"{label},{n}\n" for label, n in Counter(log.deck).items()))
    command = [cardlab, "audit", "-", "--deck", str(deck_file), "-q", "--format", "csv"]
    command += ["--hands", str(log.hands)] if log.hands else []
    for seed in range(runs):
        rng = random.Random(seed)
        text = "".join(",".join(rng.sample(log.deck, log.places)) + "\n" for _ in range(rows))
        done = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        count_alarms(cells, done.stdout)
    return cells


def shuffle_rows(cardlab: str, runs: int, deck_file: Path) -> Iterator[list[Cell]]:
    deck_file.write_text("red,26\nblack,26\n")
    decks = {f"{cards} cards": ["--cards", str(cards)] for cards in (2, 3, 5, 52, 98)}
    decks |= {"uno108": ["--deck", "uno108"], "two labels": ["--deck", str(deck_file)]}
    for name, deck in decks.items():
        for shuffles in SAMPLE_SIZES:
            yield measure(cardlab, name, deck, shuffles, runs)


def log_rows(cardlab: str, runs: int, deck_file: Path) -> Iterator[list[Cell]]:
    for log in LOGS:
        for rows in log.sizes:
            yield measure_log(cardlab, log, deck_file, rows, runs)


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
    parser.add_argument("--logs", action="store_true", help="test `audit` instead of `shuffle`")
    arguments = parser.parse_args()
    print(
        "| Deck | Shuffles |",
        *(f"Verdict at {100 * level:g}% | Worst test at {100 * level:g}% |" for level in LEVELS),
    )
    print("|---|---|" + "---|---|" * len(LEVELS))
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        table = log_rows if arguments.logs else shuffle_rows
        for cells in table(arguments.cardlab, arguments.runs, Path(folder, "deck.csv")):
            name, shuffles = cells[0].deck, cells[0].shuffles
            print(f"| {name} | {shuffles:,} |", " | ".join(map(describe, cells)), "|", flush=True)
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
