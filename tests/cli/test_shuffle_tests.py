"""Which tests `shuffle` runs, and that saved runs keep theirs."""

import json
from pathlib import Path

import pytest

from program import cardlab, files_in, result, run, saved

# A run with these stands for one from a release whose default set was smaller.
OLDER_DEFAULT = "position,rising,repeats"
BY_NAME = "serial-position,serial-successor,serial-worst-cell,neighbors,serial-neighbors"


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


def test_the_saved_experiment_of_a_resumed_run_has_the_saved_tests():
    def write_plan(**tests):
        experiments = [
            {"kind": "shuffle", "algorithms": ["naive", "swaps:count={k}"], "sweep": {"k": "5,6"}},
            {"kind": "flip", "pairs": 4},
            {"kind": "shuffle", "algorithms": ["riffle"], **tests},
        ]
        Path("plan.json").write_text(json.dumps({"experiments": experiments}))

    write_plan(tests="rising")
    cardlab("run plan.json -n 200 -o resumed")
    write_plan()
    cardlab("run plan.json -n 300 -o resumed --resume")
    cardlab("run resumed/experiment.json -o again")
    assert [len(each.get("tests", [])) for each in saved("again")["results"]] == [15] * 4 + [0, 1]
    assert files_in("again") == files_in("resumed")


def test_parts_resume_and_merge_with_their_saved_tests():
    words = "shuffle -a riffle --cards 20 -n 3000"
    cardlab(f"{words} --tests {OLDER_DEFAULT} -o whole")
    for part in (1, 2):
        cardlab(f"{words} --tests {OLDER_DEFAULT} --shard {part}/2 -o part{part}")
    cardlab(f"{words} --shard 2/2 -o part2 --resume")
    cardlab("merge part1 part2 -o merged")
    assert files_in("merged") == files_in("whole")


def test_every_mpi_rank_takes_the_saved_tests():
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


def test_the_default_set_leaves_out_the_tests_that_must_be_named():
    cardlab("shuffle --tests all -n 10 -o all")
    cardlab(f"shuffle --tests all,{BY_NAME} -n 10 -o more")
    assert len(names_in("all")) == 15
    assert names_in("more") == names_in("all") + BY_NAME.split(",")


@pytest.mark.parametrize("test", BY_NAME.split(","))
def test_each_named_test_rejects_a_poor_shuffle(test):
    # The cuts of consecutive shuffles differ by a uniform cut, so no place is favored.
    algorithm = "cut" if "neighbors" in test or "successor" in test else "riffle:passes=1"
    assert result(f"shuffle -a {algorithm} --tests {test} -n 200")["verdict"] == "biased"


@pytest.mark.parametrize("algorithm", ["fisher-yates", "riffle:passes=4", "stride"])
def test_named_tests_count_what_an_audit_of_the_same_shuffles_counts(algorithm):
    words = f"--cards 21 -a {algorithm} -n 900"
    log = cardlab(f"deal {words}").stdout
    audited = result(f"audit - --cards 21 --skip-rows 0 --tests {BY_NAME}", input=log)
    made = result(f"shuffle {words} --tests {BY_NAME} -j 3")
    assert made["tally"]["serial"]["rows"] > 0
    for counts in ("valid", "invalid", "serial"):
        assert made["tally"][counts] == audited["tally"][counts]


@pytest.mark.parametrize("shuffle", ["--cards 9", "--deck uno108", "--cards 21 -a stride"])
def test_named_tests_give_the_same_bytes_for_any_threads_shards_and_resume(shuffle):
    words = f"shuffle {shuffle} --tests all,{BY_NAME}"
    cardlab(f"{words} -n 5000 -j 1 -o whole")
    cardlab(f"{words} -n 5000 -j 5 -o threads")
    cardlab(f"{words} -n 1237 -o resumed")
    cardlab(f"{words} -n 5000 -o resumed --resume")
    for part in (1, 2, 3):
        cardlab(f"{words} -n 5000 --shard {part}/3 -o part{part}")
    cardlab("merge part3 part1 part2 -o merged")
    assert files_in("whole") == files_in("threads") == files_in("resumed") == files_in("merged")


@pytest.mark.parametrize("test", ["frequency", "evenness", "overlap", "hand-makeup", "card-pairs"])
def test_a_test_of_partial_deals_is_refused_in_one_line(test):
    (line,) = cardlab(f"shuffle --tests {test}", 2).stderr.splitlines()
    assert f"{test} is a test for logs of partial deals" in line


def test_a_serial_test_of_one_shuffle_is_skipped():
    (test,) = result("shuffle --tests serial-position -n 1")["tests"]
    assert test["skipped"] == "needs 2 shuffles in a row"
