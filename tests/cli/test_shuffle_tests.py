"""Which tests `shuffle` runs, and that saved runs keep theirs."""

import shutil

import pytest

from program import cardlab, files_in, run, saved

# A run with these stands for one from a release whose default set was smaller.
OLDER_DEFAULT = "position,rising,repeats"


def names_in(folder):
    return [test["name"] for test in saved(folder)["results"][0]["tests"]]


@pytest.mark.parametrize("deck", ["--cards 20", "--deck uno108"])
@pytest.mark.parametrize("tests", ["", "--tests all", "--tests all,rising"])
def test_a_resumed_run_keeps_its_saved_tests_when_the_default_set_is_larger(deck, tests):
    words = f"shuffle -a riffle {deck}"
    cardlab(f"{words} --tests {OLDER_DEFAULT} -n 3000 -o whole")
    cardlab(f"{words} --tests {OLDER_DEFAULT} -n 700 -o resumed")
    cardlab(f"{words} {tests} -n 3000 -o resumed --resume")
    assert names_in("resumed") == OLDER_DEFAULT.split(",")
    assert files_in("resumed") == files_in("whole")


def test_parts_resume_and_merge_with_their_saved_tests():
    words = "shuffle -a riffle --cards 20 -n 3000"
    cardlab(f"{words} --tests {OLDER_DEFAULT} -o whole")
    for part in (1, 2):
        cardlab(f"{words} --tests {OLDER_DEFAULT} --shard {part}/2 -o part{part}")
    cardlab(f"{words} --shard 2/2 -o part2 --resume")
    cardlab("merge part1 part2 -o merged")
    assert files_in("merged") == files_in("whole")


def test_every_mpi_rank_takes_the_saved_tests():
    if not shutil.which("mpirun") or "MPI" not in cardlab("--version").stdout:
        pytest.skip("needs MPI")
    words = "shuffle -a riffle --cards 20"
    cardlab(f"{words} --tests {OLDER_DEFAULT} -n 3000 -o whole")
    cardlab(f"{words} --tests {OLDER_DEFAULT} -n 700 -o resumed")
    run(f"mpirun -n 2 cardlab {words} -n 3000 -j 1 -o resumed --resume")
    assert files_in("resumed") == files_in("whole")


@pytest.mark.parametrize("tests", ["position", f"{OLDER_DEFAULT},gap", "all,gap"])
def test_resuming_refuses_other_tests_that_are_named(tests):
    cardlab(f"shuffle --tests {OLDER_DEFAULT} -n 100 -o out")
    before = files_in("out")
    refusal = cardlab(f"shuffle --tests {tests} -n 200 -o out --resume", 2).stderr
    assert "other settings: tests" in refusal and files_in("out") == before
