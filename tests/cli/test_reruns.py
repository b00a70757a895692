"""A folder of results holds all that is needed to make it again."""

import json
import shutil
from pathlib import Path

import pytest

from program import ROOT, cardlab, files_in, saved


def rerun_elsewhere(flags=""):
    Path("far").mkdir()
    shutil.move("first", "far/moved")
    shutil.rmtree("in")
    cardlab(f"run moved/experiment.json -o again {flags}", cwd="far")
    assert files_in("far/again") == files_in("far/moved")


@pytest.fixture(autouse=True)
def inputs():
    Path("in").mkdir()
    Path("in/deck.csv").write_bytes("label,count\r\ncafé,4\r\ndog,4\r\n".encode("utf-16"))
    Path("in/curve.csv").write_text("age,recall\n1,0.9\n10,0.5\n")
    shutil.copy(ROOT / "examples/programs/uno_bot.py", "in")


@pytest.mark.parametrize(
    "words, flags",
    [
        (
            (
                "flip --deck in/deck.csv -p curve:file=in/curve.csv -p decay:half_life={h} --sweep"
                " h=2,9 -n 1e3"
            ),
            "",
        ),
        ("flip -p perfect:slots=3 -p random:p={p} --pairs 8 --balance p=0:1 --precision 0.02", ""),
        (
            "shuffle -a naive -a cut --deck in/deck.csv --tests position,rising -n 500 --shard 2/3",
            "",
        ),
        ("uno -p none -p none:strategy=program,bot=in/uno_bot.py -n 20", "--allow-programs"),
        ("run quickstart -n 300 --seed 9", ""),
    ],
)
def test_flags_run_again_without_their_files(words, flags):
    cardlab(f"{words} -o first")
    rerun_elsewhere(flags)


def test_shared_settings_that_an_experiment_does_not_use_are_not_saved_with_it():
    entries = [
        {"kind": "flip", "exact": True, "players": ["perfect", "perfect"], "pairs": 4},
        {"kind": "flip", "name": "x", "deck": "deck.csv", "players": ["none", "random:p={p}"]},
    ]
    plan = {"games": 100, "sweep": {"p": [0.1, 0.5]}, "experiments": entries}
    Path("in/plan.json").write_text(json.dumps(plan))
    cardlab("run in/plan.json --seed 4 -o first")
    rerun_elsewhere()


@pytest.mark.parametrize(
    "own, flags",
    [
        ({"exact": True}, "--seed {s} --sweep s=1,2"),
        ({"exact": True}, "--measures"),
        ({"exact": "{e}", "sweep": {"e": ["on", "off"]}}, ""),
    ],
)
def test_an_exact_experiment_runs_again_beside_shared_sampling_settings(own, flags):
    entry = {"kind": "flip", "players": ["perfect", "perfect"], "pairs": 4}
    plan = {"games": 100, "experiments": [entry | own, entry | {"name": "x", "games": 70}]}
    Path("in/plan.json").write_text(json.dumps(plan))
    cardlab(f"run in/plan.json {flags} -o first")
    rerun_elsewhere()


def test_a_count_with_a_stray_comma_keeps_the_reading_that_it_was_saved_with():
    plan = {"experiments": [{"kind": "flip", "pairs": "2", "games": "1,50k"}]}
    Path("own.json").write_text(json.dumps(plan))
    assert "1,50k" in cardlab("run own.json", 2).stderr
    Path("saved.json").write_text(json.dumps({"saved_by": "cardlab 1.1.0"} | plan))
    cardlab("run saved.json -o again")
    assert saved("again")["results"][0]["games"] == 150_000


def test_merged_parts_run_again_as_a_whole():
    for part in (1, 2):
        cardlab(f"flip --deck in/deck.csv -n 1000 --shard {part}/2 -o part{part}")
    cardlab("merge part1 part2 -o first")
    rerun_elsewhere()


def test_a_part_of_a_run_with_no_games_to_share_resumes():
    entry = {"kind": "flip", "exact": True, "players": ["perfect", "perfect"], "pairs": 4}
    Path("plan.json").write_text(json.dumps({"experiments": [entry]}))
    for folder in ("once", "twice", "twice"):
        cardlab(f"run plan.json --shard 2/4 -o {folder} --resume")
    assert files_in("twice") == files_in("once")


def test_a_users_own_file_is_kept_and_a_stale_one_is_not():
    own = '{"experiments": [{"kind": "uno", "games": 10}]}'
    Path("in/experiment.json").write_text(own)
    assert "is your own" in cardlab("run in/experiment.json -o in").stderr
    assert Path("in/experiment.json").read_text() == own and saved("in")["complete"]
    cardlab("uno -n 10 -o out")
    cardlab("audit - -o out --force", input="1,2,3\n3,1,2\n")
    assert not Path("out/experiment.json").exists()


def test_a_folder_replays_the_games_of_its_flags():
    flags = "--deck in/deck.csv -p none -p decay:half_life={h} --sweep h=2,9 --seed 5 -n 50"
    cardlab(f"flip {flags} -o first")
    shown = cardlab(f"replay flip {flags} --result 2 --game 7").stdout
    shutil.rmtree("in")
    assert cardlab("replay first --result 2 --game 7").stdout == shown
    assert "half_life=9" in shown and "{h}" not in shown
    assert "result 1 of 2" in cardlab("replay first --game 7").stderr
    assert "not among 50 games" in cardlab("replay first --game 50", 2).stderr
    assert "its own settings" in cardlab("replay first --seed 2", 2).stderr


def test_a_sweep_over_exact_replays_its_sampled_result_only():
    table = "replay flip -p perfect -p perfect --pairs 4"
    swept = f"{table} --exact={{e}} --sweep e=on,off --format json --result"
    assert cardlab(f"{swept} 2").stdout.splitlines()[1:] == (
        cardlab(f"{table} --format json").stdout.splitlines()[1:]
    )
    assert "--exact plays no games" in cardlab(f"{swept} 1", 2).stderr


def test_the_help_of_replay_lists_only_what_it_heeds():
    shown = cardlab("replay --help").stdout
    assert "--seed" in shown and not any(flag in shown for flag in ("--out", "--threads", "csv"))
