"""One plan gives the same files however it is run, and nothing is lost on the way."""

import json
import random
import resource
import shutil
import signal
import time
from pathlib import Path

import pytest

from program import ROOT, cardlab, document, files_in, run, saved, start, wait_for

PLAN = {
    "seed": 7,
    "experiments": [
        {
            "kind": "flip",
            "games": 20001,
            "players": ["perfect", "decay:half_life={h}"],
            "sweep": {"h": [20, 80]},
        },
        {"kind": "flip", "exact": True, "players": ["perfect:copies=2"]},
        {"kind": "uno", "games": 10001, "round_robin": True},
        {
            "kind": "shuffle",
            "shuffles": 20001,
            "cards": 20,
            "algorithms": ["seeded:bits=20", "stride"],
        },
    ],
}


@pytest.fixture
def whole():
    Path("plan.json").write_text(json.dumps(PLAN))
    cardlab("run plan.json -j 1 -o whole")
    return files_in("whole")


def test_threads_and_ranks_change_nothing(whole):
    cardlab("run plan.json -j 7 -o threads")
    assert files_in("threads") == whole
    done = run("mpirun -n 3 cardlab run plan.json -j 2 -o ranks --format json")
    assert files_in("ranks") == whole
    assert done.stdout.encode() == whole["result.json"]


def test_shards_merge_in_any_order_and_in_stages(whole):
    for part in (1, 2, 3):
        cardlab(f"run plan.json --shard {part}/3 -o {part}")
    assert "part 1/3" in cardlab("merge 3 2 -o most").stderr
    assert saved("most")["complete"] is False
    cardlab("merge most 1 -o all")
    assert files_in("all") == whole
    assert "overlaps" in cardlab("merge most 2", 2).stderr
    assert "--shard 2/3" in cardlab("run plan.json --shard 1/3 -o 2 --resume", 2).stderr
    cardlab("run plan.json --shard 1/3 --seed 8 -o other")
    assert "seed" in cardlab("merge most other", 2).stderr


def test_resuming_a_finished_run_touches_nothing(whole):
    before = Path("whole/result.json").stat().st_mtime_ns
    cardlab("run plan.json -o whole --resume")
    assert files_in("whole") == whole and Path("whole/result.json").stat().st_mtime_ns == before


def test_a_run_killed_at_random_moments_resumes_to_the_same_files():
    words = "uno -j 2 -o killed --resume -n"
    moments = random.Random(1)
    for stop in (signal.SIGKILL, signal.SIGINT, signal.SIGKILL, signal.SIGTERM, signal.SIGKILL):
        with start(f"cardlab {words} 1e12") as process:
            wait_for("killed/result.json")
            time.sleep(0.3 + 0.5 * moments.random())
            process.send_signal(stop)
        assert saved("killed")["complete"] is False
    games = saved("killed")["results"][0]["tally"]["ranges"][-1][1] + 1000
    cardlab(f"{words} {games}")
    cardlab(f"uno -n {games} -o straight")
    assert files_in("killed") == files_in("straight")


def test_ctrl_c_saves_and_prints_the_command_that_goes_on():
    # A game of a billion turns must not hold up the stop.
    with start(
        "cardlab flip -p none:strategy=neighbor,name='a b' --max-turns 1e9 -o out --force"
    ) as process:
        wait_for("out/result.json")
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert process.returncode == 130 and "partial" in output
    assert (
        "cardlab flip -p 'none:strategy=neighbor,name=a b' --max-turns 1e9 -o out --resume"
        in errors
    )
    assert saved("out")["complete"] is False


def test_a_full_disk_keeps_the_last_checkpoint_and_prints_the_results():
    cardlab("flip -n 1000 -o out")
    before = files_in("out")
    done = cardlab(
        "flip -n 2000 -o out --resume --format json",
        1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert json.loads(done.stdout)["results"][0]["games"] == 2000
    assert files_in("out") == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"draws": ', '"draws": 1'),
        lambda text: text.replace('"tally"', '"tolly"'),
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace('"stream": 3', '"stream": 99'),
    ],
)
def test_a_damaged_or_foreign_result_is_refused_and_left(damage):
    cardlab("flip -n 1000 -p perfect:copies=2 --pairs 4 -o out")
    path = Path("out/result.json")
    path.write_text(damage(path.read_text()))
    before = files_in("out")
    assert (
        "result.json"
        in cardlab("flip -n 2000 -p perfect:copies=2 --pairs 4 -o out --resume", 2).stderr
    )
    assert files_in("out") == before


def test_a_deck_file_is_the_same_under_another_path_but_not_with_other_cards():
    Path("deck.csv").write_text("cat,2\ndog,2\n")
    cardlab("flip --deck deck.csv -n 10 -o out")
    cardlab("flip --deck ./deck.csv -n 20 -o out --resume")
    assert saved("out")["results"][0]["games"] == 20
    Path("deck.csv").write_text("cat,2\ndog,4\n")
    assert "other settings" in cardlab("flip --deck ./deck.csv -n 30 -o out --resume", 2).stderr


def test_a_result_of_format_1_opens_whole_even_after_reformatting():
    shutil.copytree(ROOT / "tests/fixtures/format-1", "old")
    original = saved("old")
    Path("old/result.json").write_text(json.dumps(original, sort_keys=True))
    cardlab("merge old -o new")

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], value) for key, value in old.items())
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, new, old))
        return new == (pytest.approx(old, rel=1e-6) if isinstance(old, float) else old)

    del original["version"]
    for each in original["results"]:
        del each["checksum"]  # it covers the settings that have been added since
    assert holds(saved("new"), original)
    cardlab("run old/plan.json -n 1000 -o old --resume")
    assert saved("old")["results"][0]["games"] == 1000


def test_a_run_of_stream_1_keeps_its_games_and_goes_on_with_the_latest():
    shutil.copytree(ROOT / "tests/fixtures/format-1", "old")
    before = saved("old")["results"][0]
    games = before["games"]
    assert "stream" not in cardlab("merge old -o same").stderr and saved("same")["stream"] == 1

    assert "streams 1 and 3" in cardlab(f"run old/plan.json -n {2 * games} -o old --resume").stderr
    mixed = saved("old")
    assert (mixed["stream"], mixed["streams"]) == (3, [1, 3])
    assert mixed["results"][0]["tally"]["streams"] == [
        {"stream": 1, "ranges": [[0, games]]},
        {"stream": 3, "ranges": [[games, 2 * games]]},
    ]
    cardlab(f"run old/plan.json -n {2 * games} --shard 2/2 -o new")
    added = saved("new")["results"][0]["players"][0]["wins"]
    assert mixed["results"][0]["players"][0]["wins"] == before["players"][0]["wins"] + added
    cardlab("merge old -o again")
    assert saved("again") == mixed and files_in("again").items() <= files_in("old").items()


def test_an_example_that_began_with_random_seating_goes_on_with_it():
    cardlab("run quickstart -n 20 --seating random -o old")
    cardlab("run quickstart -n 41 -o old --resume")
    cardlab("run quickstart -n 41 --seating random -o straight")
    assert files_in("old") == files_in("straight")


def test_a_run_is_saved_though_the_pipe_that_read_it_is_gone():
    with start("cardlab flip -n 1e9 -o out") as process:
        wait_for("out/result.json")
        process.stdout.close()
        process.stderr.close()
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and "players.csv" in files_in("out")


def test_resume_leaves_files_that_are_not_a_checkpoint():
    Path("out").mkdir()
    Path("out/summary.csv").write_text("mine")
    cardlab("flip -n 10 -o out --resume", 2)
    assert files_in("out") == {"summary.csv": b"mine"}


def test_a_merge_that_lacks_parts_does_not_pass_the_gate():
    cardlab("shuffle -n 1000 -a seeded:bits=16 --shard 2/2 -o 2")
    cardlab("merge 2 --fail-on-bias", 3)


def test_a_named_player_is_swept_over_models_with_and_without_keys():
    words = "flip -p {m},name=me -p none --sweep m=perfect,decay:half_life=5 --pairs 4 -n 100"
    players = [each["config"]["players"][0] for each in document(words)["results"]]
    assert [(each["name"], each["model"]) for each in players] == [
        ("me", "perfect"),
        ("me", "decay"),
    ]
    assert players[1]["options"]["half_life"] == 5
