"""What each command prints and saves, pinned so that a change to it is a decision.

After a change that is meant, run these tests with CARDLAB_UPDATE_SNAPSHOTS=1, and read the diff.
They show that the output has not changed. Other tests show that it is right.
"""

import json
import os
from pathlib import Path

import pytest
from program import ROOT, cardlab

FOLDER = ROOT / "tests/snapshots"
COMMANDS = "flip uno fit train play shuffle audit run merge replay deal list signature".split()
DECAY = "-p 'decay:half_life={h}'"
# Each is run with --out, after the commands that make its input.
RUNS = {
    "game": ["flip -p perfect:copies=2 -p none --pairs 3 -n 500"],
    "measures": ["flip -p perfect -p decay:half_life=3 --pairs 4 -n 300 --measures"],
    "solitaire": ["flip -p perfect --pairs 3 -n 100"],
    "exact": ["flip -p perfect:copies=2 --pairs 4 --exact"],
    "duplicate": ["uno -p perfect -p none -n 60 --seating rotate --max-turns 25 --measures"],
    "sweep": [f"flip {DECAY} -p perfect:slots=2 --sweep h=1,30 --pairs 3 -n 400 --measures"],
    "round-robin": ["flip -p perfect -p random -p none --round-robin --pairs 2 -n 50"],
    "balance": [f"flip {DECAY} -p random --balance h=1:30 --pairs 3 -n 2000 --precision 0.03"],
    "shuffle": ["shuffle -a naive --cards 4 -n 2000"],
    "shuffle-sweep": ["shuffle -a 'riffle:passes={k}' --sweep k=1,9 --cards 3 -n 500"],
    "audit": ["deal --cards 5 -n 300 > log.csv", "audit log.csv --first 2 --cards 5"],
    "fit": [
        "flip -p decay:half_life=3 --pairs 5 -n 30 --moves-csv log.csv > table",
        "fit log.csv --models decay,random",
    ],
}


def check(name, text):
    path = FOLDER / f"{name}.txt"
    if os.environ.get("CARDLAB_UPDATE_SNAPSHOTS"):
        path.write_text(text)
    assert text == path.read_text()


def rounded(text):
    """The last digits of a p-value or a fit depend on the mathematics library."""
    return f"{float(text):.4g}"


def lines_of(value, path):
    """A line for each object of result.json, less the raw counts and the version."""
    if isinstance(value, list) and any(isinstance(element, dict) for element in value):
        for at, element in enumerate(value):
            yield from lines_of(element, f"{path}[{at}]")
    elif isinstance(value, dict):
        kept = {key: each for key, each in value.items() if key not in ("tally", "version")}
        nested = [key for key, each in kept.items() if "{" in json.dumps(each)[:2]]
        yield f"{path}: " + " ".join(f"{key}={kept[key]}" for key in kept if key not in nested)
        for key in nested:
            yield from lines_of(kept[key], f"{path}.{key}")


def csv_text(path):
    def cell(text):
        return rounded(text) if "." in text and text.strip("-0123456789.e") == "" else text

    lines = path.read_text().splitlines()[:7]
    return "".join(",".join(map(cell, line.split(","))) + "\n" for line in lines)


def test_the_help():
    pages = [cardlab(f"{command} --help").stdout for command in ["", *COMMANDS]]
    check("help", "\n-----\n".join(pages))


def test_the_flags_that_python_is_told_of():
    lines = (
        f"{name}: {' '.join(sorted(flag['flag'] for flag in command['flags']))}\n"
        for name, command in json.loads(cardlab("list commands").stdout)["commands"].items()
    )
    check("flags", "".join(sorted(lines)))


@pytest.mark.parametrize("name", RUNS)
def test_what_a_run_prints_and_saves(name):
    *before, command = RUNS[name]
    for words, _, path in (each.partition(" > ") for each in before):
        Path(path).write_text(cardlab(words).stdout)
    parts = [f"$ cardlab {command}\n" + cardlab(f"{command} -o out").stdout]
    parts += [f"{path.name}\n{csv_text(path)}" for path in sorted(Path("out").glob("*.csv"))]
    document = json.loads(Path("out/result.json").read_text(), parse_float=rounded)
    document["results"] = document["results"][:2]
    parts.append("".join(line.replace("'", "") + "\n" for line in lines_of(document, "")))
    check(name, "\n-----\n".join(parts))
