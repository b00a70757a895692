"""`import cardlab`: commands, results and audits."""

import os
import pickle
import random
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest

import cardlab
import program
from program import BUILD, ROOT, files_in, is_running, run, saved, wait_for, wait_until


def test_keywords_give_what_the_flags_give():
    result = cardlab.flip(
        players=["perfect", "{m}"], games=1e3, seed=2**64 - 1, pairs=np.int64(6), round_robin=True,
        sweep={"m": ["decay:half_life=2,slots=3", "none"], "t": np.array([0.5, 2.0])},
        seconds_per_play="{t}", precision=None, force=False, out=Path("python"),
    )
    program.cardlab(
        "flip -p perfect -p {m} -n 1000 --seed 18446744073709551615 --pairs 6 --round-robin "
        """--sweep 'm="decay:half_life=2,slots=3",none' --sweep t=0.5,2 """
        "--seconds-per-play {t} -o shell"
    )
    assert files_in("python") == files_in("shell")
    assert result.json == saved("shell") and result.complete
    assert result.tables == sorted(path.stem for path in Path("shell").glob("*.csv"))
    for name in result.tables:
        plain = pd.read_csv(f"shell/{name}.csv", float_precision="round_trip")
        pd.testing.assert_frame_equal(getattr(result, name), plain)


def test_every_command_of_the_program_is_a_function():
    assert cardlab.signature(threads=2) == program.cardlab("signature").stdout
    assert "perfect" in cardlab.list("models")
    assert cardlab.deal(cards=5, shuffles=2) == program.cardlab("deal --cards 5 -n 2").stdout
    assert cardlab.replay("uno", game=3) == program.cardlab("replay uno --game 3").stdout
    for part in (1, 2):
        cardlab.run("head-start", games=50, shard=f"{part}/2", out=f"-{part}")
    assert cardlab.merge(["-1", "-2"]).json == cardlab.run("head-start", games=50).json
    assert cardlab.shuffle(tests=["position", "rising"], shuffles=200).tests.test.size == 2
    assert not hasattr(cardlab, "poker")


def test_users_text_stays_text():
    names = ["007", "NA", "=1+1", "'=2", "<b>$x$", "记忆\x1b[2J"]
    players = [cardlab.player("none", name=name) for name in [*names, "a,b"]]
    result = cardlab.uno(players=players, games=10)
    assert list(result.players.name) == [*names, "a,b"]
    assert set(result.comparisons.player_a) == set(names)
    assert "<b>" not in result._repr_html_() and "&lt;b&gt;" in result._repr_html_()
    assert "\x1b" not in repr(result) and "007" in repr(result)
    assert pickle.loads(pickle.dumps(result)).seats.equals(result.seats)


@pytest.mark.parametrize(
    "keywords, flags",
    [
        ({"players": "decay:halflife=3"}, "-p decay:halflife=3"),
        ({"gams": 5}, "--gams 5"),
        ({"games": 2.5}, "--games 2.5"),
        ({"deck": ""}, "--deck ''"),
        ({"sweep": {"h": []}}, "--sweep h="),
    ],
)
def test_bad_input_raises_the_programs_own_line(keywords, flags, capsys):
    with pytest.raises(ValueError) as raised:
        cardlab.flip(**keywords)
    assert f"error: {raised.value}\n" == program.cardlab(f"flip {flags}", 2).stderr
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("change", ["none", "checkpoint", "semicolons", "utf-16"])
def test_a_folder_of_release_1_loads_however_its_csv_files_fared(change):
    program.cardlab(f"merge {ROOT}/tests/fixtures/format-1 -o old")
    shutil.copy(ROOT / "tests/fixtures/format-1/result.json", "old")
    players = Path("old/players.csv")
    if change == "checkpoint":
        for path in Path("old").glob("*.csv"):
            path.unlink()
    elif change == "semicolons":
        players.write_text(players.read_text().replace(",", ";"))
    elif change == "utf-16":
        players.write_text(players.read_text(), "utf-16")
    result = cardlab.load("old")
    listed = [each for one in saved("old")["results"] for each in one.get("players", [])]
    assert list(result.players.win_share) == [each["win_share"] for each in listed]
    assert result.json["version"] == "1.0.0" and repr(result)


def test_a_results_conclusion_is_the_terminals():
    result = cardlab.flip(players=["perfect:copies=2", "none"], pairs=8, games=2000)
    printed = program.cardlab("flip -p perfect:copies=2 -p none --pairs 8 -n 2000").stdout
    assert result.conclusion == result.json["results"][0]["conclusion"]
    assert result.conclusion in printed and result.conclusion in repr(result)


def test_what_a_result_lacks_is_named():
    result = cardlab.flip(games=10)
    with pytest.raises(AttributeError, match="its tables are comparisons, players"):
        result.ratings
    with pytest.raises(AttributeError, match="single audit"):
        result.verdict
    with pytest.raises(AttributeError, match="only a single result"):
        cardlab.flip(games=10, pairs="{n}", sweep={"n": [2, 3]}).conclusion
    with pytest.raises(ValueError, match="holds no result.json"):
        cardlab.load("nowhere")


def test_figures_are_returned_and_leave_the_callers_style_alone():
    before = dict(matplotlib.rcParams)
    figures = cardlab.uno(games=100).plot()
    assert [figure.get_label() for figure in figures] == ["uno-shares", "uno-length"]
    assert figures._repr_html_().count("<img") == 2
    assert dict(matplotlib.rcParams) == before and not list(Path().iterdir())


def test_progress_shows_without_codes_that_a_notebook_lacks(capsys):
    def slow_rows():
        for _ in range(30):
            subprocess.run(["sleep", "0.02"])
            yield from ([*range(200)] for _ in range(100))

    cardlab.audit(slow_rows(), progress=True)
    shown = capsys.readouterr().err
    assert re.search(r"\r[\d,]+ rows, ", shown) and "3,000 rows in" in shown
    assert "\x1b" not in shown and "Saved in" not in shown


def test_every_form_of_rows_gives_the_tests_of_the_file():
    rows = np.random.default_rng(1).permuted(np.tile(np.arange(13), (900, 1)), axis=1)
    rows[0] = range(13)  # as a header of pandas would be
    np.savetxt("log.txt", rows, fmt="%d")
    wanted = cardlab.audit(Path("log.txt"), skip_rows=0)
    assert wanted.verdict == "no bias found"

    def one_list_reused():
        deck = []
        for row in rows:
            deck[:] = row
            yield deck

    named = pd.DataFrame(rows).add_prefix("place ")
    forms = [rows, rows.astype(float), rows.tolist(), pd.DataFrame(rows), named, one_list_reused()]
    forms.append([[(card, "♠, #") for card in row] for row in rows.tolist()])
    for form in forms:
        assert cardlab.audit(form).tests.statistic.equals(wanted.tests.statistic)
    with open("log.txt") as lines:
        assert cardlab.audit(lines, skip_rows=0).tests.statistic.equals(wanted.tests.statistic)


def test_an_audit_passes_on_what_its_rows_raise_and_stops_reading_bad_ones():
    def failing():
        yield from ([1, 2, 3] for _ in range(50000))
        raise KeyError("mine")

    with pytest.raises(KeyError):
        cardlab.audit(failing())
    with pytest.raises(ValueError, match="alpha"):
        cardlab.audit(iter(lambda: [1, 2, 3], None), alpha=7)
    with pytest.raises(ValueError):
        cardlab.audit([])


def test_assert_fair_passes_fair_shuffles_and_says_what_is_wrong_with_others():
    rng = random.Random(1)

    def naive(deck):
        for at in range(len(deck)):
            other = rng.randrange(len(deck))
            deck[at], deck[other] = deck[other], deck[at]

    cardlab.assert_fair(rng.shuffle, shuffles=2000)
    cardlab.assert_fair(np.random.default_rng(1).permutation, cards=list("aAbbc#"), shuffles=2000)
    with pytest.raises(AssertionError, match="biased in 20,000 shuffles"):
        cardlab.assert_fair(naive, cards=10)
    with pytest.raises(AssertionError, match=r"shuffle 1 lacks \['\d+'\]"):
        cardlab.assert_fair(lambda deck: rng.sample(deck, 51))
    with pytest.raises(AssertionError, match="biased"):
        cardlab.assert_fair(lambda deck: None, shuffles=500)
    with pytest.raises(ValueError, match="list of the cards"):
        cardlab.assert_fair(rng.shuffle, cards="poker52")
    with pytest.raises(AssertionError, match="inconclusive"):
        cardlab.assert_fair(rng.shuffle, shuffles=3)
    with pytest.raises(cardlab.BiasFound):
        cardlab.shuffle(algorithm="cut", shuffles=200, fail_on_bias=True)


@pytest.mark.parametrize("how", ["notebook", "terminal", "killed"])
def test_stopping_python_stops_the_run_and_its_children(how):
    bot = f"none:strategy=program,bot={ROOT}/tests/cli/programs/puppet.py"
    # A shell's background job starts with Ctrl-C ignored.
    code = "import signal, cardlab; signal.signal(signal.SIGINT, signal.default_int_handler); "
    code += f"cardlab.uno(players=['{bot}', 'none'], out='out')"
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as python:
        wait_for("out/result.json")
        send = os.killpg if how == "terminal" else os.kill
        send(python.pid, signal.SIGKILL if how == "killed" else signal.SIGINT)
        assert (b"KeyboardInterrupt" in python.stderr.read()) == (how != "killed")
    pids = [path.suffix[1:] for path in Path().glob("pid.*")]
    wait_until(lambda: not any(map(is_running, pids)), "the end of the bots")
    wait_for("out/turns.csv")
    assert pids and cardlab.load("out").summary.games[0] > 0


def test_a_missing_or_old_program_gets_advice(monkeypatch):
    monkeypatch.setenv("PATH", str(Path.cwd()))
    with pytest.raises(cardlab.ProgramNotFound, match="CARDLAB_BINARY"):
        cardlab.flip()
    Path("cardlab").write_text('#!/bin/sh\n[ "$1" = --version ] && echo cardlab 1.0.0\n')
    Path("cardlab").chmod(0o755)
    with pytest.raises(cardlab.ProgramNotFound, match="is cardlab 1.0.0, and this package needs"):
        cardlab.flip()
    monkeypatch.setenv("CARDLAB_BINARY", str(BUILD / "cardlab"))
    assert cardlab.flip(games=1).complete


def test_a_balance_is_shown_and_its_folder_replayed():
    players = ["none:head_start={k}", "decay:half_life=2"]
    found = cardlab.flip(players=players, pairs=10, balance="k=0:12", precision=0.01, out="out")
    assert found.balances[0]["below"]["value"] == 7
    assert "between k = 7 and 8" in str(found)
    assert "head_start=0" in cardlab.replay(Path("out"), game=3)


def test_a_result_writes_its_page_and_a_figure_shows_alone():
    result = cardlab.flip(players=["perfect", "none"], games=100, out="page")
    result.report("page.html")
    run(f"{sys.executable} {ROOT}/scripts/plot.py page --format html")
    assert Path("page.html").read_bytes() == Path("page/report.html").read_bytes()
    assert result.plot()[0]._repr_png_().startswith(b"\x89PNG")
    Path("mine.html").write_text("my own")
    with pytest.raises(ValueError, match="is not cardlab's"):
        result.report("mine.html")


def test_dicts_of_weights_and_rules_play_as_their_files_and_specs_do():
    Path("w.csv").write_text("term,two_players,more_players\nwild,40,0\n")
    spelled = cardlab.uno(players=["perfect:weights=w.csv", "none"], rules="official:stack=any")
    players = [cardlab.player(weights={"wild": (40, 0)}), "none"]
    given = cardlab.uno(players=players, rules={"stack": "any"}, out="given")
    assert list(given.players.wins) == list(spelled.players.wins)
    assert cardlab.run("given/experiment.json").json == given.json
    house = cardlab.uno(players=players, rules={"name": "house", "jump_in": False}, games=1)
    assert house.json["results"][0]["config"]["rules"]["stack"] == "same"
    with pytest.raises(ValueError, match='needs the key "name"'):
        cardlab.run("given/experiment.json", rules={"stack": "any"})


def test_a_sweep_may_be_longer_than_a_command_line():
    values = [1 + at / 7 for at in range(9000)]
    result = cardlab.flip(players="decay:half_life={h}", sweep={"h": values}, games=1, pairs=1)
    assert list(result.summary.h) == pytest.approx(values)
