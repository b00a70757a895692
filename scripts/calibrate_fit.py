#!/usr/bin/env python3
"""Measure the bias and coverage of `cardlab fit`, on games of players whose memory is known."""

import argparse
import csv
import json
import math
import random
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

# The model to fit, and the player.
CASES = {
    "decay": "decay:half_life=8",
    "decay+attention": "decay:half_life=8,attention=0.8",
    "decay+slip": "decay:half_life=8,slip=0.2",
    "power": "power:exponent=0.4",
    "random": "random:p=0.6",
    "actr": "actr:threshold=-1,noise=0.4",
    "slots": "perfect:slots=5,attention=0.8",
}


class Population(NamedTuple):
    """People whose main key is normal on a scale x. In the second condition it is `shift` lower."""

    spec: str
    mean: float
    sd: float
    shift: float
    value_at: Callable[[float], float]


STUDIES = {
    "decay": Population("decay:half_life={v}", math.log(4), 0.7, 0.5, math.exp),
    "power": Population("power:exponent={v}", math.log(0.5), 0.5, 0.4, math.exp),
    "random": Population("random:p={v}", 0.4, 0.7, 0.5, lambda x: 1 / (1 + math.exp(-x))),
    "actr": Population("actr:threshold={v},noise=0.4", -0.6, 0.3, 0.2, float),
}


class StudyRow(NamedTuple):
    truth: float
    median: float
    coverage: float
    paired_coverage: float
    unpaired_coverage: float


class Row(NamedTuple):
    model: str
    parameter: str
    truth: float
    median: float
    coverage: float
    chosen: float | None  # how often the default models rank its family first
    misfits: float  # how often the test of fit rejects the best model


def fits_of(cardlab: str, model: str, games: int, runs: int, ranks: bool) -> list[dict[str, Any]]:
    """Each seed is a result of its own, which `fit` takes for another player."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "moves.csv")
        board = ["--width", "6"] if "slip" in model else []
        play = f"flip -p {CASES[model]} --pairs 12 -n {games} --seed {{s}} --sweep s=1:{runs}:1 -q"
        subprocess.check_output([cardlab, *play.split(), *board, "--moves-csv", log])
        models = [] if ranks else ["--models", model]
        output = subprocess.check_output(
            [cardlab, "fit", log, *board, *models, "-q", "--format", "json"]
        )
    return json.loads(output)["results"]


def measure(cardlab: str, model: str, games: int, runs: int, ranks: bool = True) -> list[Row]:
    ranks = ranks and "attention" not in model
    fits = fits_of(cardlab, model, games, runs, ranks)
    family = model.partition("+")[0]
    chosen = statistics.mean(fit["best"].partition("+")[0] == family for fit in fits)
    misfits = statistics.mean((fit["goodness"]["p"] or 1) < 0.01 for fit in fits)
    rows = []
    for key in CASES[model].partition(":")[2].split(","):
        name, truth = key.partition("=")[0], float(key.partition("=")[2])
        estimates = [
            parameter
            for fit in fits
            for fitted in fit["models"]
            for parameter in fitted["parameters"]
            if fitted["name"] == model and parameter["name"] == name
        ]
        median = statistics.median(each["value"] for each in estimates)
        coverage = statistics.mean(each["ci"][0] <= truth <= each["ci"][1] for each in estimates)
        rows.append(Row(model, name, truth, median, coverage, chosen if ranks else None, misfits))
    return rows


def write_study(
    cardlab: str,
    log: Path,
    population: Population,
    people: int,
    games: int,
    paired: bool,
    seed: int,
    pairs: int = 12,
) -> None:
    """Each person plays in conditions a and b if `paired`, and otherwise in one of them."""
    rng = random.Random(seed)
    own = [rng.gauss(population.mean, population.sd) for _ in range(2 * people)]
    sittings = [(person, "a", own[person]) for person in range(people)]
    for person in range(people) if paired else range(people, 2 * people):
        sittings.append((person, "b", own[person] - population.shift))
    experiments = [
        {
            "name": f"{person} {condition}",
            "kind": "flip",
            "players": [population.spec.format(v=population.value_at(x))],
            "seed": rng.randrange(2**48),
        }
        for person, condition, x in sittings
    ]
    plan, moves = log.with_suffix(".json"), log.with_suffix(".moves")
    plan.write_text(json.dumps({"games": games, "pairs": pairs, "experiments": experiments}))
    subprocess.check_output([cardlab, "run", plan, "--moves-csv", moves, "--force", "-q"])
    lines = ["subject,condition,game,turn,place,card"]
    for row in csv.DictReader(moves.read_text().splitlines()):
        subject, condition = row["result"].split()
        game = (2 * int(subject) + (condition == "b")) * games + int(row["game"])
        lines.append(f"{subject},{condition},{game},{row['turn']},{row['place']},{row['card']}")
    log.write_text("\n".join(lines) + "\n")


def holds(interval: list[float] | None, truth: float) -> bool:
    """No interval claims nothing, and so is not wrong."""
    return interval is None or interval[0] <= truth <= interval[1]


def measure_studies(cardlab: str, model: str, people: int, runs: int) -> StudyRow:
    population = STUDIES[model]
    truth, ratio = population.value_at(population.mean), math.exp(-population.shift)
    firsts = []
    ratios_held: dict[bool, list[bool]] = {True: [], False: []}
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "study.csv")
        for seed in range(2 * runs):
            paired = seed % 2 == 0
            write_study(cardlab, log, population, people, 2, paired, seed)
            flags = f"--by condition --models {model} -q --format json".split()
            output = subprocess.check_output([cardlab, "fit", log, *flags])
            first, second = json.loads(output)["groups"]
            firsts.append(first)
            ratios_held[paired].append(holds(second["ratio_ci"], ratio))
    return StudyRow(
        truth,
        statistics.median(group["value"] for group in firsts),
        statistics.mean(holds(group["ci"], truth) for group in firsts),
        statistics.mean(ratios_held[True]),
        statistics.mean(ratios_held[False]),
    )


def print_players(cardlab: str, games: int, runs: int) -> None:
    print("| Model | Key | True | Median fit | Coverage | Ranked first | Said not to fit |")
    print("|---" * 7 + "|")
    for model in CASES:
        for row in measure(cardlab, model, games, runs):
            chosen = "" if row.chosen is None else f"{row.chosen:.0%}"
            cells = [row.model, row.parameter, f"{row.truth:g}", f"{row.median:.3g}"]
            cells += [f"{row.coverage:.0%}", chosen, f"{row.misfits:.1%}"]
            print(f"| {' | '.join(cells)} |", flush=True)


def print_studies(cardlab: str, people: int, runs: int) -> None:
    print("| Model | SD | True | Median fit | Coverage | Of a paired ratio | Of an unpaired one |")
    print("|---" * 7 + "|")
    for model, population in STUDIES.items():
        truth, median, *coverages = measure_studies(cardlab, model, people, runs)
        cells = [model, f"{population.sd:g}", f"{truth:.3g}", f"{median:.3g}"]
        cells += [f"{coverage:.1%}" for coverage in coverages]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cardlab", default=str(Path(__file__).parents[1] / "build/cardlab"))
    parser.add_argument(
        "--games", type=int, default=20, help="solitaire games of 12 pairs in a fit"
    )
    parser.add_argument("--runs", type=int, default=400, help="fits of each model")
    parser.add_argument("--people", type=int, help="measure studies of groups this large instead")
    arguments = parser.parse_args()
    if arguments.people:
        print_studies(arguments.cardlab, arguments.people, arguments.runs)
    else:
        print_players(arguments.cardlab, arguments.games, arguments.runs)


if __name__ == "__main__":
    main()
