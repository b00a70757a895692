"""--decide, which stops as soon as the first two players are told apart or known to be level."""

import csv
import os
from collections import Counter

import pytest
from scipy import stats

import cardlab as package
from program import cardlab, document, files_in, result, run, saved

UNEQUAL = "flip -p decay:half_life=5 -p decay:half_life=6 --pairs 8"


def over_seeds(words, runs):
    return document(f"{words} --seed {{s}} --sweep s=1:{runs}:1")["results"]


@pytest.mark.parametrize(
    "players, decision, words",
    [
        ("-p perfect -p none", "ahead", "perfect is ahead of none."),
        ("-p none -p perfect", "behind", "none is behind perfect."),
        ("-p perfect -p perfect", "level", "perfect is level with perfect #2 to within 5 points."),
    ],
)
def test_the_conclusion_says_the_decision(players, decision, words):
    found = result(f"flip {players} --pairs 8 --decide 0.05")
    assert found["decision"] == decision and words in found["conclusion"]
    assert found["games"] <= (20_000 if decision == "level" else 100)


@pytest.mark.parametrize("seating", ["random", "rotate"])
@pytest.mark.parametrize("others", ["", "-p perfect"])
def test_the_interval_holds_the_exact_difference_where_games_are_drawn(seating, others):
    table = f"flip -p perfect:head_start=2 -p perfect {others} --pairs 4"
    first, second = (each["win_share"] for each in result(f"{table} --exact")["players"][:2])
    found = over_seeds(f"{table} --seating {seating} --decide 0.01 --confidence 0.8", 200)
    missed = sum(
        not each["decision_ci"][0] <= first - second <= each["decision_ci"][1] for each in found
    )
    assert missed <= 40 and all(each["decision"] for each in found)
    assert sum(each["draw_rate"] for each in found) > 10


def test_equal_players_are_seldom_called_different():
    found = over_seeds("flip -p decay:copies=2 --pairs 3 --decide 0.05 --confidence 0.8", 300)
    decisions = Counter(each["decision"] for each in found)
    assert decisions.total() - decisions["level"] <= stats.binom.isf(1e-4, 300, 0.2)


def test_the_cap_leaves_it_undecided_and_says_so():
    done = cardlab(f"{UNEQUAL} --decide 0.001 -n 120 -o out")
    (found,) = saved("out")["results"]
    assert (found["decision"], found["games"], found["lead"]["is_clear"]) == (None, 120, False)
    assert "Not decided after 120 games" in done.stdout and "before --decide 0.001" in done.stderr
    done = cardlab(f"{UNEQUAL} --decide 0.001 -n 50 --seed {{s}} --sweep s=1:3:1")
    assert done.stdout.count("undecided") == 3 and "and 2 more reached --games" in done.stderr


@pytest.mark.parametrize("seating", ["random", "rotate"])
def test_threads_ranks_and_resuming_stop_at_the_same_game(seating):
    words = f"{UNEQUAL} --seating {seating}"
    cardlab(f"{words} --decide 0.01 -j 1 -o whole")
    cardlab(f"{words} --decide 0.01 -j 5 -o threads")
    run(f"mpirun -n 2 cardlab {words} --decide 0.01 -j 1 -o ranks")
    cardlab(f"{words} --decide 0.3 -n 130 -o resumed")
    cardlab(f"{words} --decide 0.01 -o resumed --resume")
    assert files_in("whole") == files_in("threads") == files_in("ranks") == files_in("resumed")
    assert saved("whole")["results"][0]["games"] > 130


def test_each_pairing_stops_by_itself():
    done = cardlab(
        "flip -p perfect -p decay:half_life=20 -p none --pairs 8 --round-robin --decide 0.01 -o out"
    )
    rows = list(csv.DictReader(open("out/decisions.csv")))
    assert [row["decision"] for row in rows] == ["ahead"] * 3 and done.stdout.count("Decided") == 3
    assert int(rows[0]["games"]) > int(rows[1]["games"])
    cardlab("flip -n 10 -o out --force")
    assert "decisions.csv" not in os.listdir("out")


def test_python_has_the_decision():
    assert package.flip(players=["none", "perfect"], pairs=8, decide=0.05).decision == "behind"


@pytest.mark.parametrize(
    "words",
    [
        "--precision 0.1",
        "--shard 1/2",
        "--exact",
        "-p perfect",
        "-p decay:half_life={h} -p none --balance h=1:9",
    ],
)
def test_what_cannot_go_with_it_is_refused_in_one_line(words):
    (line,) = cardlab(f"flip --decide 0.01 {words}", 2).stderr.splitlines()
    assert "--decide" in line
