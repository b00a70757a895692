"""--baseline, and the correction for the number of cells in a sweep."""

import csv
import json
import math
import os
from pathlib import Path

import pytest
from scipy import stats

import cardlab as package
from program import cardlab, document, files_in, run, saved

GRID = "flip -p perfect:head_start={k} -p perfect --pairs {n} --sweep n=4,7 --sweep k=0,1,2"


def test_each_cell_is_set_against_the_one_that_is_otherwise_the_same():
    exact = document(f"{GRID} --exact --baseline k=1.0")["results"]
    sampled = document(f"{GRID} -n 2e4 --baseline k=1 --confidence 0.9999")["results"]
    for at, (truth, found) in enumerate(zip(exact, sampled)):
        baseline = exact[at // 3 * 3 + 1]
        if truth is baseline:
            assert truth["contrast"] is None and found["contrast"] is None
            continue
        difference = truth["players"][0]["win_share"] - baseline["players"][0]["win_share"]
        assert truth["contrast"]["players"][0] == {
            "difference": difference,
            "ci": None,
            "p_holm": None,
        }
        assert found["contrast"]["baseline"] == baseline["name"]
        low, high = found["contrast"]["players"][0]["ci"]
        assert low < difference < high < low + 0.05


def test_p_is_that_of_two_proportions_with_holms_correction():
    words = "uno -p none:hand={k} -p none --sweep k=6,7,8,9 --baseline k=7 -n 2000"
    results = document(words)["results"]
    wins = [each["players"][0]["wins"] for each in results]
    plain = {
        at: stats.chi2_contingency(
            [[wins[at], 2000 - wins[at]], [wins[1], 2000 - wins[1]]], correction=False
        )[1]
        for at in (0, 2, 3)
    }
    floor = 0
    for left, at in zip((3, 2, 1), sorted(plain, key=plain.get)):
        floor = max(floor, min(1, left * plain[at]))
        first, second = results[at]["contrast"]["players"]
        assert math.log(first["p_holm"]) == pytest.approx(math.log(floor), rel=0.01)
        assert second["p_holm"] == first["p_holm"]


def test_the_table_the_file_the_figure_and_the_page_have_the_contrasts():
    text = cardlab(f"{GRID} -n 2000 --baseline k=0 -o out").stdout
    rows = list(csv.DictReader(open("out/contrasts.csv")))
    assert [(row["n"], row["k"], row["player"]) for row in rows[:3]] == [
        ("4", "1", "1"),
        ("4", "1", "2"),
        ("4", "2", "1"),
    ]
    assert "less that at k=0" in text and f"{100 * float(rows[0]['difference']):+.2f}" in text
    run("cardlab-plot out --format svg")
    run("cardlab-plot out --format html")
    assert "flip-contrasts.svg" in os.listdir("out/plots")
    assert "Against k=0" in Path("out/report.html").read_text()


def test_each_pairing_of_a_round_robin_has_its_own_baseline():
    words = "flip -p decay:half_life={h} -p perfect -p none --pairs 6 --round-robin --sweep h=2,9"
    text = cardlab(f"{words} --baseline h=2 -n 2000 -o out").stdout
    results = saved("out")["results"]
    assert [each["contrast"]["baseline"] for each in results[3:]] == [
        each["name"] for each in results[:3]
    ]
    assert results[5]["contrast"]["players"][0]["difference"] == 0 and "Pairing" in text
    run("cardlab-plot out --format svg")
    assert "flip-h-9-contrasts.svg" in os.listdir("out/plots")


def test_a_baseline_may_be_added_later_and_survives_shards_and_reruns():
    cardlab(f"{GRID} -n 500 --baseline k=2 -o whole")
    cardlab(f"{GRID} -n 500 -o later")
    cardlab(f"{GRID} -n 500 --baseline k=2 -o later --resume")
    for part in (1, 2):
        cardlab(f"{GRID} -n 500 --baseline k=2 --shard {part}/2 -o part{part}")
    cardlab("merge part1 part2 -o merged")
    cardlab("run later/experiment.json -o again")
    assert files_in("whole") == files_in("later") == files_in("merged") == files_in("again")


def test_a_files_baseline_applies_to_the_experiments_that_sweep_its_variable():
    swept = {
        "kind": "flip",
        "players": ["{m}", "none"],
        "sweep": {"m": ["none", "decay:half_life=2,slots=3"]},
    }
    plan = {
        "games": 50,
        "baseline": "m=decay:half_life=2,slots=3",
        "experiments": [swept, {"kind": "uno"}],
    }
    Path("plan.json").write_text(json.dumps(plan))
    cardlab("run plan.json -o out")
    assert [bool(each["contrast"]) for each in saved("out")["results"]] == [True, False, False]
    cardlab("run out/experiment.json -o again")
    assert files_in("out") == files_in("again")


def test_at_tables_of_other_sizes_players_are_matched_by_name():
    words = "flip -p perfect:copies={k} -p none --pairs 6 --sweep k=1,2 --baseline k=1 -n 1000"
    two, three = document(words)["results"]
    first, copy, last = (each["difference"] for each in three["contrast"]["players"])
    assert copy is None and first < -0.3
    assert last == three["players"][2]["win_share"] - two["players"][1]["win_share"]


@pytest.mark.parametrize("baseline, rows", [("k=2", 2), ("k=1", 3)])
def test_the_table_has_a_row_for_each_difference_that_mirrors_no_other(baseline, rows):
    words = f"uno -p perfect -p none:copies={{k}} --sweep k=1,2 --baseline {baseline} -n 100"
    table = cardlab(words).stdout.partition("Win share less")[2]
    assert sum(f" P{player} " in table for player in (1, 2, 3)) == rows


def test_python_has_the_contrasts():
    found = package.flip(
        players=["decay:half_life={h}", "none"],
        sweep={"h": [1, 9]},
        baseline={"h": 1},
        pairs=6,
        games=500,
    )
    assert list(found.contrasts.h) == [9, 9] and found.contrasts.difference[0] > 0


@pytest.mark.parametrize(
    "baseline, said",
    [("k=5", 'has no value "5"'), ("j=1", "j is not swept"), ("k", "expected VAR=VALUE")],
)
def test_a_baseline_outside_the_sweep_is_refused_in_one_line(baseline, said):
    (line,) = cardlab(f"{GRID} --baseline {baseline}", 2).stderr.splitlines()
    assert said in line


def test_no_leader_is_named_among_many_cells_of_equal_players():
    words = "flip -p perfect,name=a -p perfect,name=b --pairs 5 --seed {s} --sweep s=1:200:1 -n 500"
    text = cardlab(f"{words} -o out").stdout
    leads = [each["lead"] for each in saved("out")["results"]]
    assert sum(lead["is_clear"] for lead in leads) >= 3
    assert not any(lead["is_clear_in_sweep"] for lead in leads)
    assert not any(line.endswith((" P1", " P2")) for line in text.splitlines())
    assert saved("out")["sweeps"][0]["crossings"] == []
