import json
from pathlib import Path

import pytest

from program import cardlab, document, result, saved

SLOTS = "flip -p perfect:slots=3 -p decay:half_life={h} --pairs 10"


def balance(words):
    return document(words)["balances"][0]


def first_share(words):
    return result(words)["players"][0]["win_share"]


@pytest.mark.parametrize("flag, share", [("", 0.5), ("--share 0.3", 0.3)])
def test_fresh_games_at_the_answer_have_that_share(flag, share):
    found = balance(f"{SLOTS} --balance h=0.5:100 {flag}")
    assert found["ci"][0] < found["value"] < found["ci"][1] and found["below"] is None
    fresh = first_share(f"{SLOTS.format(h=found['value'])} --seed 2")
    assert fresh == pytest.approx(share, abs=0.004)


def test_the_interval_covers_the_value_that_makes_the_players_equal():
    table = "flip -p decay:half_life=3 -p decay:half_life={h} --pairs 6 --precision 0.01"
    found = document(f"{table} --balance h=0.7:20 --seed {{s}} --sweep s=1:200:1")["balances"]
    covered = sum(each["ci"][0] <= 3 <= each["ci"][1] for each in found)
    assert len(found) == 200 and 180 <= covered <= 199


def test_whole_numbers_agree_with_exact_answers():
    table = "flip -p perfect:head_start={k} -p perfect --pairs 12 --share 0.8"
    exact, sampled = (balance(f"{table} --balance k=0:20 {flag}") for flag in ("--exact", ""))
    assert exact["value"] is None and exact["above"]["value"] == exact["below"]["value"] + 1
    assert exact["below"]["share"] < 0.8 < exact["above"]["share"]
    for side in ("below", "above"):
        assert sampled[side] == pytest.approx(exact[side], abs=0.004)


def test_a_range_without_a_crossing_names_the_leader():
    words = "flip -p decay:half_life={h} -p perfect --balance h=1:3"
    assert "does not cross an even share for h from 1 to 3" in cardlab(words).stdout
    assert (balance(words)["value"], balance(words)["leader"]) == (None, "perfect")


def test_a_range_in_which_neither_end_is_clear_is_the_interval():
    words = "flip -p decay:half_life={h} -p decay:half_life=5 --pairs 6 --balance h=4.9:5.1 -n 5000"
    found = balance(words)
    assert (found["value"], found["ci"], found["leader"]) == (None, [4.9, 5.1], None)
    assert f"to within {100 * found['ends_within']:.2g} points" in found["conclusion"]
    assert found["conclusion"].endswith("h may be anywhere from 4.9 to 5.1.")


@pytest.mark.parametrize("precision", [0.01, 0.002])
def test_a_share_that_jumps_past_even_is_said_to(precision):
    table = "flip -p formula:recall=age<{h}?1:0 -p decay:half_life=4 --pairs 6"
    found = balance(f"{table} --balance h=1:20 --precision {precision}")
    assert "jumps past an even share at h = 3," in found["conclusion"]
    assert found["value"] == 3 and found["ci"] == pytest.approx([3, 3], abs=0.001)
    for side, value in (("from", 3), ("to", 3.5)):
        share = first_share(f"{table.format(h=value)} -n 2e4")
        assert found["jump"][side] == pytest.approx(share, abs=0.05)
    assert found["jump"]["from"] < 0.5 < found["jump"]["to"]


# At its hundredth play it presses Ctrl-C, if a file tells it to. That is in the first trial.
INTERRUPTING_BOT = """
import os, signal, cardlab

class Bot(cardlab.UnoBot):
    plays = 0

    def play(self, view):
        Bot.plays += 1
        if Bot.plays == 100 and os.path.exists("interrupt"):
            os.kill(os.getppid(), signal.SIGINT)
        return view.legal[0], "red"

Bot().serve()
"""


def test_an_interrupted_search_resumes_to_the_same_bytes():
    Path("bot.py").write_text(INTERRUPTING_BOT)
    words = "uno -p none:strategy=program,bot=bot.py,hand={k} -p none --balance k=1:30 -n 200 -j 1"
    cardlab(f"{words} -o whole")
    Path("interrupt").touch()
    assert "Interrupted" in cardlab(f"{words} -o parts", 130).stderr
    assert not saved("parts")["complete"] and saved("parts")["results"][0]["games"] > 0
    Path("interrupt").unlink()
    cardlab(f"{words} -o parts --resume")
    assert saved("parts") == saved("whole")


def test_threads_files_and_merging_change_no_byte():
    words = f"{SLOTS} --balance h=0.5:100 --precision 0.0015"
    cardlab(f"{words} -j 3 -o whole")
    cardlab(f"{words} -j 1 -o parts")
    entry = {"kind": "flip", "players": SLOTS.split()[2:5:2], "pairs": 10, "precision": 0.0015}
    Path("plan.json").write_text(json.dumps({"balance": "h=0.5:100", "experiments": [entry]}))
    cardlab("run plan.json -o filed")
    cardlab("merge whole -o merged")
    assert saved("whole") == saved("parts") == saved("filed") == saved("merged")
    assert "config.high" in cardlab(f"{words.replace('100', '99')} -o parts --resume", 2).stderr


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--balance h=9:1", "the lower one first"),
        ("--balance k=1:9", "no setting holds {k}"),
        ("--balance h=0:9", "half_life"),
        ("--balance h=1:9 --sweep h=1,2", "swept too"),
        ("--balance h=1:9 --round-robin", "cannot be used with"),
        ("--balance h=1:9 --shard 1/2", "cannot be used with"),
        ("--sweep h=1,2 --share 0.3", "goes with --balance"),
    ],
)
def test_what_cannot_be_balanced_is_refused(flags, cause):
    assert cause in cardlab(f"{SLOTS} {flags}", 2).stderr
