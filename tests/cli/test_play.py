"""`cardlab play`, on a pseudo-terminal."""

import json
import os
import pty
import random
import re
import resource
import select
import shlex
import subprocess
from pathlib import Path

import pandas as pd
import pytest

from program import cardlab, run

CLEAR = "\x1b[2J"


class Terminal:
    def __init__(self, flags):
        self.keys, screen = pty.openpty()
        command = ["setsid", "--ctty", "cardlab", "play", "flip", *shlex.split(flags)]
        self.process = subprocess.Popen(command, stdin=screen, stdout=screen, stderr=screen)
        os.close(screen)
        self.output = b""
        self.read()

    def read(self):
        """Until the next prompt, or the end."""
        start = len(self.output)
        while not re.search(rb"(card.*: |go on\. |to stop\. )$", self.output[start:]):
            assert select.select([self.keys], [], [], 60)[0], self.output
            try:
                self.output += os.read(self.keys, 4096)
            except OSError:
                self.process.wait()
                break
        return self.output.decode().rpartition(CLEAR)[2]

    def type(self, text):
        os.write(self.keys, text.encode() + b"\n" * (text != "\x03"))
        return self.read()

    def last_line(self):
        return self.output.decode().splitlines()[-1]


def board_of(flags, width, game=0):
    shown = cardlab(f"replay flip {flags} --game {game} --format json").stdout.splitlines()
    cards = json.loads(shown[1])["cards"]
    return {f"{'abcdef'[at % width]}{at // width + 1}": card for at, card in enumerate(cards)}


@pytest.fixture(autouse=True)
def animals(in_empty_folder):
    Path("deck.csv").write_text("label,count\ncat,2\ndog,2\n猫头鹰,2\n")


def test_a_miss_shows_until_enter_and_a_typo_asks_again():
    board = board_of("-p none --deck deck.csv --seed 3", 3)
    cat, twin = (place for place in board if board[place] == "cat")
    dog = next(place for place in board if board[place] == "dog")
    terminal = Terminal("--deck deck.csv --seed 3 --log 'my log.csv'")
    assert re.search(r"a +b +c *\r\n +1 +# +# +# *\r\n +2 ", terminal.output.decode())
    for typo in ("", "d1", "a3", "a0", "7", "\x1b[A"):
        assert "is no place" in terminal.type(typo)
    assert "cat" in terminal.type(f" {cat.upper()} ")
    assert "already face up" in terminal.type(cat)
    assert {"cat", "dog"} <= set(re.findall(r"\w+", terminal.type(dog)))
    assert pd.read_csv("my log.csv").card.tolist() == ["cat", "dog"]
    assert not re.search("cat|dog", terminal.type(""))
    terminal.type(cat)
    assert "A pair!" in terminal.type(twin)
    assert "is gone" in terminal.type(twin)
    terminal.type("\x03")
    assert terminal.process.returncode == 130 and b"\x1b[?1049l" in terminal.output
    assert "1 game" in run(terminal.last_line().partition(": ")[2]).stdout


def test_games_against_a_player_are_played_to_the_end_and_added_to_the_log():
    for _ in range(2):
        terminal = Terminal(
            "--deck deck.csv -p decay:name=Rival --seed 5 -n 2 --name Ann --log log"
        )
        for game in range(2):
            board = board_of("-p none -p decay --deck deck.csv --seed 5 --seating fixed", 3, game)
            places = sorted(board, key=board.get)
            terminal.type(places[0])
            screen = terminal.type(places[2])
            while "took" not in screen:
                if "go on" in screen:
                    screen = terminal.type("")
                    continue
                log = pd.read_csv("log").query("game == game.max()")
                taken = set(log.card[1::2][log.card[1::2].values == log.card[::2].values])
                first, second, *_ = (place for place in places if board[place] not in taken)
                terminal.type(first)
                screen = terminal.type(second)
            if game == 0:
                terminal.type("")
        assert terminal.process.returncode == 0
    assert terminal.last_line().endswith("cardlab fit log --player Ann")
    log = pd.read_csv("log")
    assert list(log.game.unique()) == [1, 2, 3, 4] and set(log.player) == {"Ann", "Rival"}
    assert "Player Ann: 4 games" in cardlab("fit log --player Ann").stdout


def test_it_plays_through_a_pipe_and_leaves_another_file_alone():
    shown = cardlab("play flip --deck uno98 --notation zh --seed 1", input="a1\nq\n").stdout
    assert re.search("a1 is [红黄蓝绿改]", shown) and "\x1b" not in shown
    assert max(map(len, shown.splitlines())) <= 80
    seeds = {cardlab("play flip", input="").stdout.split()[-1] for _ in range(3)}
    assert len(seeds) > 1
    assert "left as it is" in cardlab("play flip --log deck.csv", 2, input="").stderr
    assert Path("deck.csv").read_text().endswith("猫头鹰,2\n")
    assert "cardlab play flip" in cardlab("play uno", 2).stderr


RANDOM_PLACES = "".join(
    random.Random(2).choices(["a1\n", "b1\n", "c1\n", "a2\n", "b2\n", "c2\n"], k=9000)
)


def test_a_full_disk_leaves_only_whole_turns():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    words = "play flip --pairs 3 -n 500 --seed 1 --log log"
    assert "cannot write log" in cardlab(words, 1, input=RANDOM_PLACES, preexec_fn=limit).stderr
    text = Path("log").read_text()
    assert 900 < len(text) and text.endswith(",3,3\n") and text.count("\n") % 2 == 1
    assert "warning" not in cardlab("fit log --models decay").stderr


@pytest.mark.parametrize("name", ["@ann", "-ann", "Zoe\u0308", "7.0"])
def test_the_fit_command_that_is_printed_works_for_any_name(name):
    shown = cardlab(f"play flip --pairs 3 --seed 1 --log log --name={name}", input=RANDOM_PLACES)
    assert "1 game" in run(shown.stdout.splitlines()[-1].partition(": ")[2]).stdout
