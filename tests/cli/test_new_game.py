"""Go Fish is added as one folder and one line, and gets all that the built-in games have."""

import json
import math
import random
import statistics
from pathlib import Path

import jsonschema
import pandas as pd
import pytest
from program import BUILD, ROOT, cardlab, document, files_in, result, run, saved

pytestmark = pytest.mark.usefixtures("extended")

SWEEP = "go-fish -p perfect -p 'decay:half_life={h}' --sweep h=2,20 -q"


def plain_game(chance):
    """Two players who ask blindly, by the rules as written. Returns turns and all misses."""
    pool = [rank for rank in range(13) for _ in range(4)]
    chance.shuffle(pool)
    hands = [pool[:7], pool[7:14]]
    del pool[:14]
    seat = turns = misses = 0
    while True:
        hands = [[rank for rank in hand if hand.count(rank) < 4] for hand in hands]
        mine, theirs = hands[seat], hands[1 - seat]
        if not (mine or theirs or pool):
            return turns, misses
        if not mine:
            mine.append(pool.pop())
        turns += 1
        rank = chance.choice(sorted(set(mine)))
        if rank in theirs:
            mine += [rank] * theirs.count(rank)
            theirs[:] = [other for other in theirs if other != rank]
        else:
            misses += 1
            mine += [pool.pop()] if pool else []
            seat = 1 - seat


def test_it_plays_as_a_plain_second_implementation_does():
    chance = random.Random(1)
    turns, misses = zip(*(plain_game(chance) for _ in range(3000)))
    ours = result("go-fish -p none:copies=2 -n 3000")
    for mean, sample in (
        (ours["turns"]["mean"], turns),
        (sum(player["misses"]["mean"] for player in ours["players"]), misses),
    ):
        error = statistics.stdev(sample) * math.sqrt(2 / 3000)
        assert mean == pytest.approx(statistics.mean(sample), abs=5 * error)
    assert sum(player["score"]["mean"] for player in ours["players"]) == pytest.approx(13)


def test_it_uses_the_memory_models():
    played = result("go-fish -p perfect -p perfect:slots=1 -p none -n 2000")
    perfect, slots, none = played["players"]
    assert perfect["win_share_ci"][0] > slots["win_share_ci"][1]
    assert slots["win_share_ci"][0] > none["win_share_ci"][1]


def test_threads_shards_and_resuming_give_the_same_files():
    cardlab(f"{SWEEP} -n 600 -j 1 -o whole")
    for part in (1, 2):
        cardlab(f"{SWEEP} -n 600 --shard {part}/2 -o part{part}")
    cardlab("merge part1 part2 -o merged")
    cardlab(f"{SWEEP} -n 250 -o resumed")
    cardlab(f"{SWEEP} -n 600 -j 3 -o resumed --resume")
    assert files_in("merged") == files_in("whole") == files_in("resumed")


def test_its_measure_reaches_the_table_json_and_csv_and_it_is_plotted():
    assert "Mean misses" in cardlab("go-fish -n 10").stdout
    cardlab(f"{SWEEP} -n 200 -o out")
    jsonschema.validate(saved("out"), json.loads((ROOT / "data/result.schema.json").read_text()))
    for records in ("players", "seats"):
        misses = [row["misses"] for each in saved("out")["results"] for row in each[records]]
        table = pd.read_csv(f"out/{records}.csv")
        assert list(table.h) == [2, 2, 20, 20]
        assert list(table.misses_mean) == pytest.approx([each["mean"] for each in misses])
        assert list(table.misses_sd) == pytest.approx([each["sd"] for each in misses])
    run("cardlab-plot out")
    assert list(Path("out/plots").glob("go-fish*.png"))
    assert "column" in cardlab("go-fish --sweep misses_sd=1 --seed {misses_sd}", 2).stderr


def test_it_shares_a_file_and_a_table_with_other_games():
    Path("plan.json").write_text(
        '{"games": 50, "experiments": [{"kind": "flip"}, {"kind": "go-fish", "open_hands": true}]}'
    )
    schema = json.loads(cardlab("list schema").stdout)
    jsonschema.validate(json.loads(Path("plan.json").read_text()), schema)
    cardlab("run plan.json -o out")
    table = pd.read_csv("out/players.csv")
    assert list(table.misses_mean.isna()) == list(table.kind == "flip")
    assert len(document("go-fish --round-robin -n 50")["tournaments"][0]["players"]) == 3


def test_its_setting_is_used_recorded_and_compared():
    def tally(memory, flag=""):
        return result(f"go-fish -p {memory}:copies=2 -n 200 {flag}")["tally"]

    # With the hands face up there is nothing to remember.
    assert tally("none", "--open-hands") == tally("perfect", "--open-hands")
    assert tally("none") != tally("perfect")
    cardlab("go-fish -n 10 --open-hands -o open")
    assert saved("open")["results"][0]["config"]["open_hands"] is True
    assert "open_hands is true there" in cardlab("go-fish -n 10 -o open --resume", 2).stderr


def test_its_replay_is_the_game_that_was_played():
    cardlab("go-fish -n 4 --games-csv games.csv")
    lines = cardlab("replay go-fish --game 3 --format json").stdout.splitlines()
    asks = [event for event in map(json.loads, lines) if event["event"] == "ask"]
    assert len(asks) == pd.read_csv("games.csv").turns[3]


def test_the_shell_completes_its_name():
    script = f"source {ROOT}/src/cli/completion.bash; COMP_WORDS=(cardlab go); COMP_CWORD=1"
    completed = run(f"""bash -c '{script}; _cardlab cardlab go cardlab; echo ${{COMPREPLY[*]}}'""")
    assert completed.stdout.split() == ["go-fish", "go-fish-odds"]


def test_it_has_help_and_a_command_is_added_as_easily():
    assert "go-fish-odds" in cardlab("--help").stdout
    assert "Go Fish strategies" in cardlab("list").stdout
    odds = 1 - math.comb(44, 5) / math.comb(47, 5)
    assert float(cardlab("go-fish-odds --hand 5").stdout) == pytest.approx(odds, abs=5e-5)


def test_additions_do_not_move_the_signature():
    assert cardlab("signature").stdout == run(f"{BUILD}/cardlab signature").stdout
