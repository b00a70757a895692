"""A saved run keeps its random stream. The fixture was written by cardlab 1.1.0."""

import json
import shutil
from pathlib import Path

import pytest

from program import ROOT, cardlab, document, files_in, run, saved

OLD = ROOT / "tests/fixtures/stream-2"
TABLE = "flip -p perfect -p decay:half_life=4 --pairs 4 --seed 5"


@pytest.fixture(autouse=True)
def old_run():
    shutil.copytree(OLD, "old")


def as_saved_then(now, then):
    """Leaves out the keys that have been added since, and the checksum, which covers them."""
    if isinstance(then, dict):
        return {key: as_saved_then(now[key], then[key]) for key in then if key != "checksum"}
    if isinstance(then, list):
        return [as_saved_then(*both) for both in zip(now, then, strict=True)]
    return now


def test_stream_2_gives_the_games_of_version_1_1():
    old = as_saved_then(*[saved("old")["results"]] * 2)
    assert as_saved_then(document(f"{TABLE} -n 200 --stream 2")["results"][0], old[0]) == old[0]
    assert document(f"{TABLE} -n 200")["results"][0]["tally"] != old[0]["tally"]
    again = document("run old/experiment.json")
    assert (again["stream"], as_saved_then(again["results"], old)) == (2, old)
    assert document("run old/experiment.json --stream 3")["stream"] == 3


@pytest.mark.parametrize("words", ["old --result 1", f"{TABLE} --stream 2"])
def test_a_game_of_stream_2_is_replayed(words):
    shown = cardlab(f"replay {words} --game 70 --format json").stdout
    assert shown == (OLD / "game-70.jsonl").read_text()


@pytest.mark.parametrize("launcher", ["", "mpirun -n 2"])
def test_a_resumed_run_keeps_its_stream_and_records_it(launcher):
    cardlab(f"{TABLE} -n 100 --stream 2 -o part")
    assert "--stream 2, not 3" in cardlab(f"{TABLE} -o part --resume --stream 3", 2).stderr
    run(f"{launcher} cardlab {TABLE} -n 900 -o part --resume")
    cardlab(f"{TABLE} -n 900 --stream 2 -o straight")
    cardlab("run part/experiment.json -o again")
    assert files_in("part") == files_in("straight") == files_in("again")
    assert json.loads(Path("part/experiment.json").read_text())["stream"] == 2


def test_each_game_of_a_mixed_run_is_replayed_from_its_own_stream():
    for part, stream in ((1, 2), (2, 3)):
        cardlab(f"{TABLE} -n 200 --shard {part}/2 --stream {stream} -o {part}")
    assert "streams 2 and 3" in cardlab("merge 1 2 -o mixed").stderr
    assert json.loads(Path("mixed/experiment.json").read_text())["stream"] == 3
    for game, stream in ((99, 2), (100, 3)):
        expected = cardlab(f"replay {TABLE} --stream {stream} --game {game}").stdout
        assert cardlab(f"replay mixed --game {game}").stdout == expected


def test_a_stream_that_cannot_be_played_is_refused():
    assert "from 2 to 3" in cardlab("flip --stream 1", 2).stderr
    assert "its own settings" in cardlab("replay old --stream 3", 2).stderr
