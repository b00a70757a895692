"""--resume with a plan that has more results than the saved one."""

import json
from pathlib import Path

import pytest

from program import cardlab, files_in, run

DECAY = "flip -p decay:half_life={h} -p decay:half_life=5 -n 600"
BALANCE = (
    "flip -p decay:half_life={h} -p perfect:slots=2 --pairs {n} --balance h=0.5:30 --precision 0.02"
)


@pytest.mark.parametrize(
    "words, first, then",
    [
        (f"{DECAY} --pairs 6", "--sweep h=3,8", "--sweep h=8,5,3,1 -n 900"),
        (f"{DECAY} --sweep h=3,8", "--pairs 6", "--pairs {n} --sweep n=4,6"),
        (f"{DECAY} --pairs 6 --shard 1/2", "--sweep h=3", "--sweep h=2,3"),
        ("flip --pairs 5 -n 300 --round-robin -p perfect -p none", "", "-p decay"),
        ("flip -p perfect:copies=2 --exact --pairs {n}", "--sweep n=4", "--sweep n=3,4"),
        ("shuffle --cards 9 -n 300", "-a cut", "-a naive -a cut"),
        (BALANCE, "--sweep n=6", "--sweep n=4,6"),
    ],
)
@pytest.mark.parametrize("launcher", ["", "mpirun -n 2"])
def test_a_grown_plan_gives_the_bytes_of_a_fresh_run(words, first, then, launcher):
    cardlab(f"{words} {first} -o grown")
    run(f"{launcher} cardlab {words} {then} -o grown --resume")
    cardlab(f"{words} {then} -o fresh")
    assert files_in("grown") == files_in("fresh")


def test_only_the_new_results_are_played():
    cardlab(f"{DECAY} --sweep h=3,8 -o out")
    assert "600 games in" in cardlab(f"{DECAY} --sweep h=3,5,8 -o out --resume").stderr


def test_an_experiment_may_be_put_in_front_of_unnamed_ones():
    old, new = ({"kind": "flip", "pairs": pairs} for pairs in (4, 5))
    for folder, plans in (
        ("grown", [[old], [new, {"kind": "uno"}, old]]),
        ("fresh", [[new, {"kind": "uno"}, old]]),
    ):
        for experiments in plans:
            Path("plan.json").write_text(json.dumps({"games": 300, "experiments": experiments}))
            cardlab(f"run plan.json -o {folder} --resume")
    assert files_in("grown") == files_in("fresh")


@pytest.mark.parametrize(
    "words, first, then, named",
    [
        (
            DECAY,
            "--sweep h=3,8",
            "--sweep h=3,5,9",
            'result "flip (h=8)", which this plan would drop',
        ),
        (
            DECAY,
            "--sweep h=3,8",
            "--sweep h=3,5,8 --seed 2",
            '"flip (h=3)" has other settings: seed',
        ),
        (
            BALANCE,
            "--sweep n=4,6",
            "--sweep n=4,5",
            'balance of "flip" at n = 6, which this plan would drop',
        ),
    ],
)
def test_a_plan_that_would_lose_a_result_is_refused_by_its_name(words, first, then, named):
    cardlab(f"{words} {first} -o out")
    before = files_in("out")
    (line,) = cardlab(f"{words} {then} -o out --resume", 2).stderr.splitlines()
    assert named in line and files_in("out") == before
