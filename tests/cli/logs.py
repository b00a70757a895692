"""Made-up logs, from Python's own generator."""

import random
from pathlib import Path

from program import cardlab, result

POKER = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def write(rows, name="log.csv", separator=","):
    lines = (row if isinstance(row, str) else separator.join(map(str, row)) for row in rows)
    Path(name).write_text("".join(line + "\n" for line in lines))
    return name


def deals(deck, places, rows, seed=1):
    rng = random.Random(seed)
    return [rng.sample(list(deck), places) for _ in range(rows)]


def in_parts(row, size):
    return [row[at:][:size] for at in range(0, len(row), size)]


def audit(rows, flags=""):
    """The result, with its tests by name."""
    found = result(f"audit {write(rows)} {flags}")
    return found | {"tests": {test["name"]: test for test in found["tests"]}}


def reads_as(rows, flags, clean_rows, clean_flags):
    return audit(rows, flags)["tests"] == audit(clean_rows, clean_flags)["tests"]


def said(rows, flags="", code=0):
    return cardlab(f"audit {write(rows)} {flags}", code).stderr


def refusal(rows, flags=""):
    return said(rows, flags, code=2).splitlines()[-1]
