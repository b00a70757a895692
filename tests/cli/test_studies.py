"""`fit` for groups of people."""

import math
import os
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import interpolate, optimize, special, stats

import cardlab as package
import plain_filter
from program import BUILD, ROOT, cardlab, document, files_in, run

sys.path.insert(0, str(ROOT / "scripts"))
import calibrate_fit  # noqa: E402


def study_of(people, paired=True, model="decay", games=2, pairs=8, seed=1):
    calibrate_fit.write_study(
        str(BUILD / "cardlab"),
        Path("study.csv"),
        calibrate_fit.STUDIES[model],
        people,
        games,
        paired,
        seed,
        pairs,
    )
    return pd.read_csv("study.csv")


def groups_of(flags="--by condition"):
    return document(f"fit study.csv --models decay {flags}")["groups"]


def plain_means(log, weights):
    """The mean log half-life, and that without each person, by Gauss-Hermite quadrature."""
    grid = np.linspace(math.log(0.1), math.log(1e4), 60)
    tables = [
        [
            plain_filter.log_likelihood(
                own.assign(player=1), 1, "decay", {"half_life": math.exp(x), **weights}
            )
            for x in grid
        ]
        for _, own in log.groupby("subject")
    ]
    curves = interpolate.CubicSpline(grid, tables, axis=1)
    nodes, node_weights = special.roots_hermitenorm(41)

    def mean_of(people):
        def loss(normal):
            values = np.clip(normal[0] + normal[1] * nodes, grid[0], grid[-1])
            return -special.logsumexp(curves(values)[people], b=node_weights, axis=1).sum()

        return optimize.minimize(loss, [1, 0.5], method="Nelder-Mead", tol=1e-7).x[0]

    everyone = np.arange(len(tables))
    return mean_of(everyone), np.array([mean_of(everyone != person) for person in everyone])


@pytest.mark.parametrize("people, paired", [(6, True), (6, False), (64, True)])
def test_the_figures_are_those_of_a_plain_implementation(people, paired):
    log = study_of(people, paired, games=1 if people > 9 else 2)
    found = document("fit study.csv --models decay --by condition")
    means, without = [], []
    for group, pooled in zip(found["groups"], found["results"]):
        weights = {each["name"]: each["value"] for each in pooled["models"][0]["parameters"][1:]}
        mean, others = plain_means(log[log.condition == group["name"]], weights)
        margin = stats.t.ppf(0.975, people - 1) * math.sqrt((people - 1) * others.var())
        assert np.log([group["value"], *group["ci"]]) == pytest.approx(
            [mean, mean - margin, mean + margin], abs=0.01
        )
        means.append(mean)
        without.append(others)
    variance = (without[1] - without[0]).var() if paired else without[0].var() + without[1].var()
    error, df = math.sqrt((people - 1) * variance), (people - 1) * (1 if paired else 2)
    difference, margin = means[1] - means[0], stats.t.ppf(0.975, df) * error
    first, second = found["groups"]
    assert (first["ratio"], first["ratio_ci"], first["p_holm"]) == (None, None, None)
    assert np.log([second["ratio"], *second["ratio_ci"]]) == pytest.approx(
        [difference, difference - margin, difference + margin], abs=0.015
    )
    assert math.log(second["p_holm"]) == pytest.approx(
        math.log(2 * stats.t.sf(abs(difference) / error, df)), rel=0.05, abs=0.02
    )


@pytest.mark.parametrize("model", calibrate_fit.STUDIES)
def test_intervals_of_groups_and_ratios_cover_the_truth(model):
    runs = 12
    row = calibrate_fit.measure_studies(str(BUILD / "cardlab"), model, people=12, runs=runs)
    fewest = stats.binom.ppf(1e-4, runs, 0.95) / runs
    assert min(row.coverage, row.paired_coverage, row.unpaired_coverage) >= fewest


def test_one_group_needs_no_column_and_groups_compare_without_case():
    log = study_of(6)
    both = groups_of()
    log.assign(
        condition=log.condition.where(log.subject % 2 == 0, log.condition.str.upper())
    ).to_csv("study.csv")
    assert [group["value"] for group in groups_of()] == [group["value"] for group in both]
    (alone,) = groups_of("--group --skip condition=b")
    assert alone == both[0] | {"name": "all", "conclusion": alone["conclusion"]}


def test_games_of_two_conditions_may_have_the_same_numbers():
    log = study_of(6)
    wanted = groups_of()
    log.assign(game=log.game % 2).to_csv("study.csv")
    for group, same in zip(groups_of(), wanted, strict=True):
        assert (group["games"], group["ci"]) == (same["games"], pytest.approx(same["ci"], rel=1e-3))


def test_a_study_is_saved_drawn_and_the_same_on_any_threads():
    study_of(8)
    text = cardlab("fit study.csv --by condition -j 1 -o one").stdout
    cardlab("fit study.csv --by condition -j 3 -o three")
    assert files_in("one") == files_in("three")
    loaded = package.load("one")
    assert list(loaded.groups.name) == ["a", "b"] and list(loaded.groups.people) == [8, 8]
    run("cardlab-plot one --format svg")
    run("cardlab-plot one --format html")
    assert "study-groups.svg" in os.listdir("one/plots")
    for group in loaded.json["groups"]:
        assert group["conclusion"] in text and group["conclusion"] in repr(loaded)
        assert f"In {group['name']}, the median" in Path("one/report.html").read_text()


def test_a_group_whose_games_give_only_a_bound_gets_no_interval():
    cardlab("flip -p perfect --pairs 10 -n 12 --moves-csv moves.csv")
    log = pd.read_csv("moves.csv")
    log.assign(player=log.game).to_csv("study.csv")
    (group,) = groups_of("--group")
    assert group["ci"] is None and "do not pin down half_life" in group["conclusion"]


@pytest.mark.parametrize(
    "flags, says",
    [
        ("--by condition --skip subject=0", 'the group "a" has 4 players, and a group needs 5'),
        ("--by condition --models slots", "groups need decay, power, random or actr"),
        ("--by conditon", 'did you mean "condition"'),
        ("--group --player 1", "cannot be used with"),
    ],
)
def test_what_is_no_study_is_refused_in_one_line(flags, says):
    study_of(5)
    (line,) = cardlab(f"fit study.csv {flags}", 2).stderr.splitlines()
    assert says in line
