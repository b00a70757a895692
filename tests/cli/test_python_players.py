"""Bots and memories that are Python objects."""

import os
import random
import shutil
import signal
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import cardlab
from program import files_in, run, start, wait_for, wait_until


class Greedy(cardlab.FlipBot):
    def choose(self, view):
        cards = list(view.recalled.values())
        known = [
            place
            for place, card in view.recalled.items()
            if (cards.count(card) > 1 if view.card is None else card == view.card)
        ]
        return np.random.choice(known or [p for p in view.places if p not in view.recalled])


class Chancy(cardlab.UnoBot):
    def play(self, view):
        card = random.choice([card for card in view.hand if card in view.legal])
        return card, random.choice(["red", "yellow", "blue", "green"])


def assert_same_turns(ours, theirs):
    a, b = ours.summary.iloc[0], theirs.summary.iloc[0]
    error = (a.turns_sd**2 / a.games + b.turns_sd**2 / b.games) ** 0.5
    assert a.turns_mean == pytest.approx(b.turns_mean, abs=4.5 * error)


def test_a_flip_bot_plays_as_greedy_does_on_any_threads():
    players = [cardlab.player("decay", Greedy(), half_life=3)]
    ours = cardlab.flip(players=players, pairs=6, games=1000, threads=1)
    assert_same_turns(ours, cardlab.flip(players="decay:half_life=3", pairs=6, games=1e5))
    assert cardlab.flip(players=players, pairs=6, games=1000, threads=3).json == ours.json
    assert ours.players.name[0] == "Greedy"


def test_an_uno_bot_plays_as_random_does():
    ours = cardlab.uno(players=[Chancy(), Chancy()], games=1500)
    assert_same_turns(ours, cardlab.uno(players="none:strategy=random,copies=2", games=1e5))
    assert list(ours.players.name) == ["Chancy", "Chancy #2"]
    assert cardlab.uno(players=[Chancy(), "none", "none"], rules="house", games=50).complete


def test_a_memory_with_the_formula_of_actr_is_actr():
    class Activation(cardlab.Memory):
        def recalls(self, fact):
            traces = sum(age**-0.5 for age in fact.ages)
            return 1 / (1 + np.exp((-0.5 - np.log(traces)) / 0.25))

    ours = cardlab.flip(players=[Activation()], pairs=7, games=1500)
    assert_same_turns(ours, cardlab.flip(players="actr:threshold=-0.5", pairs=7, games=1e5))


def test_a_setting_is_swept_and_notes_are_shown(capsys):
    class Recent(cardlab.Memory):
        def start(self):
            print(f"seat {self.seat} of {self.players}, with {self.args} and {self.rules}")

        def recalls(self, fact):
            return fact.since < int(self.args)

    players = [cardlab.player(Recent(), args="{k}")]
    result = cardlab.flip(players=players, sweep={"k": [0, 99]}, pairs=9, games=20)
    assert result.summary.turns_mean[0] > 2 * result.summary.turns_mean[1]
    assert "seat 1 of 1, with 99 and {'extra_turn': True}" in capsys.readouterr().err


def test_a_bots_exception_shows_and_its_games_are_kept(capsys):
    class Brittle(Chancy):
        games = 0

        def end(self, share, score):
            self.games += 1

        def play(self, view):
            return super().play(view) if self.games < 5 else 1 / 0

    with pytest.raises(cardlab.RunError, match='player "Brittle".*game 5') as raised:
        cardlab.uno(players=[Brittle(), "none"], threads=1)
    assert "it raised ZeroDivisionError: division by zero (5 finished games" in str(raised.value)
    assert str(raised.value).endswith("games in this error's result)")
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert raised.value.result.summary.games[0] == 5


def test_what_cannot_be_seated_says_why(capsys):
    with pytest.raises(ValueError, match=r"as in Chancy\(\)"):
        cardlab.uno(players=[Chancy, "none"])
    locked = Chancy()
    locked.lock = threading.Lock()
    with pytest.raises(ValueError, match="cannot be copied"):
        cardlab.uno(players=[locked, "none"])
    with pytest.raises(cardlab.RunError):
        cardlab.flip(players=[Chancy()])
    assert "Chancy is no strategy for flip" in capsys.readouterr().err


NOTEBOOK = """
import os, sys, cardlab
from random import choice
from helper import pick
cell = '''
class Mine(cardlab.UnoBot):
    def __init__(self, at):
        self.at = at
    def play(self, view):
        import numpy
        wanted = [card for card in view.legal if card[-2:] in {"ip", "+2", "se", "+4"}]
        return choice(wanted) if wanted and numpy.random.rand() < 0.5 else pick(view.legal, self.at)
'''
exec(compile(os.getpid() % 9 * "\\n" + cell, f"/tmp/ipykernel_{os.getpid()}/123.py", "exec"))
at, games, out = sys.argv[1:]
cardlab.uno(players=[Mine(int(at)), Mine(-1)], games=games, out=out, resume=True)
"""


def test_a_notebooks_bot_resumes_in_a_later_kernel_unless_it_differs():
    Path("notebook.py").write_text(NOTEBOOK)
    Path("helper.py").write_text("def pick(cards, at):\n    return cards[at]\n")
    for words in ("0 20 resumed", "0 50 resumed", "0 50 straight"):
        run(f"{sys.executable} notebook.py {words}")
    assert files_in("resumed") == files_in("straight")
    assert "other settings" in run(f"{sys.executable} notebook.py -1 60 resumed", 1).stderr
    Path("helper.py").write_text("def pick(cards, at):\n    return cards[-1 - at]\n")
    assert "other settings" in run(f"{sys.executable} notebook.py 0 60 resumed", 1).stderr


def test_an_empty_dict_of_weights_changes_nothing():
    played = [
        cardlab.uno(players=[first, "none"], games=50).players
        for first in (cardlab.player("perfect", weights={}), "perfect")
    ]
    assert played[0].equals(played[1])


def test_a_bot_may_name_a_variable_that_is_set_later():
    class First(cardlab.UnoBot):
        def play(self, view):
            return view.legal[0] if view.legal else later

    later = cardlab.uno(players=[First(), "none"], games=5)
    assert later.players.games[0] == 5


def test_a_replay_shows_the_game_up_to_a_fault_and_no_note_is_lost(capsys):
    class Tiring(Chancy):
        def start(self):
            print("error: only a note")

        def play(self, view):
            return super().play(view) if view.turn < int(self.args) else "x"

    cardlab.uno(players=[cardlab.player(Tiring(), bot_args=9999), "none"], games=1)
    assert "error: only a note" in capsys.readouterr().err
    with pytest.raises(cardlab.RunError, match="the legal cards are"):
        cardlab.replay("uno", players=[cardlab.player(Tiring(), bot_args=4), "none"])
    assert "Turn 3: " in capsys.readouterr().out


def test_a_file_that_serves_a_bot_needs_neither_pandas_nor_care_with_print():
    Path("bot.py").write_text(
        "import sys, cardlab\n"
        "class Mine(cardlab.UnoBot):\n"
        "    def play(self, view):\n"
        "        print('pandas' in sys.modules)\n"
        "        return view.legal[0]\n"
        "Mine().serve()\n"
    )
    shown = run("cardlab uno -p none:strategy=program,bot=bot.py -p none -n 5 -j 1 -q").stderr
    assert set(shown.split()) == {"False"}


LAZY_NUMPY = """
import importlib
def __getattr__(name):
    if name != "random":
        raise AttributeError(name)
    return importlib.import_module("numpy.random")
"""


def test_the_first_game_seeds_a_numpy_that_loads_its_generator_late():
    Path("numpy").mkdir()
    Path("numpy/__init__.py").write_text(LAZY_NUMPY)
    Path("numpy/random.py").write_text("import random\n_g = random.Random()\nseed = _g.seed\n")
    Path("bot.py").write_text(
        "import random, cardlab, numpy as np\n"
        "class Mine(cardlab.FlipBot):\n"
        "    def start(self):\n"
        "        print(np.random._g.random() == random.Random(self.seed % 2**32).random())\n"
        "    def choose(self, view):\n"
        "        return view.places[0]\n"
        "Mine().serve()\n"
    )
    words = "flip -p none:strategy=program,bot=bot.py --pairs 1 -n 1 -q"
    assert run(f"cardlab {words}").stderr == "True\n"


def test_the_first_game_seeds_a_numpy_that_a_helper_imports():
    Path("helper.py").write_text("def draw():\n    import numpy\n    return numpy.random.rand()\n")
    Path("bot.py").write_text(
        "import cardlab, helper\n"
        "class Mine(cardlab.FlipBot):\n"
        "    def end(self, share, score):\n"
        "        print(self.seed, helper.draw())\n"
        "    def choose(self, view):\n"
        "        return view.places[0]\n"
        "Mine().serve()\n"
    )
    words = "flip -p none:strategy=program,bot=bot.py --pairs 1 -n 1 -q"
    seed, drawn = run(f"cardlab {words}").stderr.split()
    assert float(drawn) == np.random.RandomState(int(seed) % 2**32).rand()


@pytest.mark.parametrize("chance", [float("nan"), 50, -0.1, None])
def test_a_chance_that_is_no_probability_is_refused(chance, capsys):
    class Wrong(cardlab.Memory):
        def recalls(self, fact):
            return chance

    with pytest.raises(cardlab.RunError):
        cardlab.flip(players=[Wrong()], games=1)
    assert f"from 0 to 1, not {chance}" in capsys.readouterr().err


def test_an_unfinished_line_of_a_bot_does_not_hide_its_fault(capsys):
    class Dotting(cardlab.UnoBot):
        def play(self, view):
            print(".", end="", flush=True)
            return "red 99"

    with pytest.raises(cardlab.RunError, match='^player "Dotting".*red 99'):
        cardlab.uno(players=[Dotting(), "none"], games=1, quiet=True)
    assert capsys.readouterr().err == ".\n"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_caller_leaves_no_temporary_folder(number):
    Path("temporary").mkdir()
    Path("long.py").write_text(
        "import cardlab\n"
        "class Mine(cardlab.UnoBot):\n"
        "    def play(self, view):\n"
        "        open('playing', 'w').close()\n"
        "        return view.legal[0]\n"
        "cardlab.uno(players=[Mine(), 'none'], games=1e9, threads=1)\n"
    )
    with start(f"env TMPDIR={Path.cwd()}/temporary {sys.executable} long.py") as caller:
        wait_for("playing")
        assert os.listdir("temporary")
        caller.send_signal(number)
    wait_until(lambda: not os.listdir("temporary"), "the folder's removal")


def test_a_saved_run_holds_its_objects():
    first = cardlab.uno(players=[Chancy(), "none"], games=10, out="first")
    assert "Chancy" in run("cardlab replay first --game 3 --allow-programs").stdout
    run("cardlab run first/experiment.json --allow-programs -o second")
    shutil.rmtree("first")
    run("cardlab merge second -o third")
    assert cardlab.run("third/experiment.json", allow_programs=True).json == first.json


@pytest.mark.parametrize(
    "fault, message",
    [(lambda: 1 / 0, "raised ZeroDivisionError"), (lambda: time.sleep(60), "was silent for 3 s")],
)
def test_a_fault_after_the_last_game_is_a_failure(fault, message):
    class Late(Chancy):
        def end(self, share, score):
            fault()

    with pytest.raises(cardlab.RunError, match=f'game 0: asked "end", it {message}'):
        cardlab.uno(players=[Late(), "none"], games=1, program_timeout=3)


@pytest.mark.parametrize(
    "kind, remember", [("discard", "discards"), ("lack", "lacks"), ("named", "named")]
)
def test_a_memory_that_keeps_one_kind_of_fact_plays_as_remember_does(kind, remember):
    class Picky(cardlab.Memory):
        def recalls(self, fact):
            return fact.kind == kind

    def games(player):
        cardlab.uno(players=[player, "none"], games=150, stream=2, games_csv="g", force=True)
        return Path("g").read_text()

    assert games(Picky()) == games(f"perfect:remember={remember}") != games("perfect")


def test_every_fact_of_flip_pair_is_a_card():
    class Lister(cardlab.Memory):
        kinds = set()

        def recalls(self, fact):
            self.kinds.add(fact.kind)
            return True

    cardlab.flip(players=[Lister()], pairs=40, games=2, in_process=True)
    assert Lister.kinds == {"card"}
