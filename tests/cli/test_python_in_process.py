"""Python objects that play in the caller's own process."""

import os
import random
import sys

import numpy as np
import pytest

import cardlab
from program import ROOT, run


class Chancy(cardlab.UnoBot):
    def __init__(self):
        self.won = {}

    def play(self, view):
        return random.choice(view.legal), np.random.choice(["red", "blue"])

    def end(self, share, score):
        self.won[self.args] = self.won.get(self.args, 0) + share


class Leaky(cardlab.Memory):
    def recalls(self, fact):
        return 0.8**fact.age


def test_the_games_are_those_of_separate_processes():
    def play(**keywords):
        players = [Chancy(), cardlab.player(Leaky(), Chancy(), name="Both"), Leaky()]
        return cardlab.uno(players=players, games=60, **keywords).json["results"][0]

    here, apart = play(in_process=True), play()
    for key in ("turns", "plays", "seats"):
        assert here[key] == apart[key]


def test_an_object_keeps_what_it_learns_through_a_sweep():
    bot = Chancy()
    players = [cardlab.player(bot, bot_args="{x}"), "none"]
    result = cardlab.uno(players=players, sweep={"x": ["a", "b", "c"]}, games=40, in_process=True)
    assert bot.won == dict(zip("abc", result.players.wins[::2]))


def test_the_callers_generators_and_descriptors_are_as_they_were():
    before = random.getstate(), np.random.get_state()[1].tolist(), os.listdir("/proc/self/fd")
    cardlab.uno(players=[Chancy(), Chancy()], games=5, in_process=True)
    after = random.getstate(), np.random.get_state()[1].tolist(), os.listdir("/proc/self/fd")
    assert after == before


@pytest.mark.parametrize("kind", [KeyError, KeyboardInterrupt])
def test_an_exception_is_raised_as_itself_and_finished_games_are_saved(kind):
    error = kind("mine")

    class Brittle(Chancy):
        games = 0

        def start(self):
            self.games += 1
            if self.games > 5:
                raise error

    with pytest.raises(kind) as raised:
        cardlab.uno(players=[Brittle(), "none"], in_process=True, out="part")
    assert raised.value is error
    assert cardlab.load("part").summary.games[0] == 5


def test_what_cannot_be_done_in_one_process_says_why():
    bot = Chancy()
    with pytest.raises(ValueError, match="one Chancy cannot take two seats"):
        cardlab.uno(players=[bot, bot], in_process=True)
    with pytest.raises(ValueError, match="on one thread"):
        cardlab.uno(players=[bot, "none"], in_process=True, threads=2)
    cardlab.uno(players=[bot, "none"], games=2, in_process=True, out="saved")
    assert "saves no copy" in run("cardlab replay saved --allow-programs", 1).stderr


def test_a_learners_run_is_not_resumed_and_the_refusal_says_why():
    class Learner(Chancy):
        games = 0

        def start(self):
            self.games += 1

    def play(bot, **keywords):
        cardlab.uno(players=[bot, "none"], in_process=True, out="saved", resume=True, **keywords)

    play(learner := Learner(), games=2)
    with pytest.raises(ValueError, match=r"bot=Learner-.* changes when its code or state does$"):
        play(learner, games=4)
    with pytest.raises(ValueError, match='seed is "1" there and "2" here$'):
        play(Learner(), games=4, seed=2)


def test_a_breakpoint_reads_the_callers_stdin():
    source = (
        "import cardlab\n"
        "class Mine(cardlab.FlipBot):\n"
        "    def choose(self, view):\n"
        "        breakpoint()\n"
        "        return view.places[0]\n"
        "cardlab.flip(players=[Mine()], pairs=1, games=1, in_process=True)\n"
    )
    shown = run(f"{sys.executable} -c '{source}'", input="p view.places\nc\nc\n").stdout
    assert "(Pdb) [0, 1]" in shown


def test_the_example_learner_gains_on_random():
    shown = run(f"{sys.executable} {ROOT}/examples/programs/learner.py").stdout
    before, after = (float(line.split()[-1].rstrip("%")) for line in shown.splitlines())
    # The standard error of the difference is 0.7 points.
    assert after - before > 2.1
