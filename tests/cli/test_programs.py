"""Players that are programs: what they are told, and that they play as built-in ones do."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from program import ROOT, cardlab, files_in, heard, replayed, result, run

EXAMPLES = ROOT / "examples/programs"


@pytest.fixture(autouse=True)
def programs(in_empty_folder):
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/cli/programs/puppet.py", ".")


def assert_same_turns(ours, theirs):
    error = sum(each["turns"]["sd"] ** 2 / each["games"] for each in (ours, theirs)) ** 0.5
    assert ours["turns"]["mean"] == pytest.approx(theirs["turns"]["mean"], abs=4.5 * error)


def test_the_flip_bot_takes_the_exact_number_of_turns():
    ours = result("flip -p perfect:strategy=program,bot=flip_bot.py --pairs 8 -n 2000")["turns"]
    exact = result("flip -p perfect --pairs 8 --exact")["turns"]
    assert ours["mean"] == pytest.approx(exact["mean"], abs=4.5 * exact["sd"] / 2000**0.5)


@pytest.mark.parametrize("memory", ["decay:half_life=3", "actr:noise=0.3", "random:slots=5"])
def test_the_flip_bot_plays_as_greedy_does_with_any_memory(memory):
    ours = result(f"flip -p {memory},strategy=program,bot=flip_bot.py --pairs 7 -n 1500")
    assert_same_turns(ours, result(f"flip -p {memory} --pairs 7 -n 1e5"))


def test_the_example_memory_is_as_good_as_slots():
    ours = result("flip -p program:file=recent_memory.py,args=4 --pairs 9 -n 2000")
    assert_same_turns(ours, result("flip -p perfect:slots=4 --pairs 9 -n 1e5"))


@pytest.mark.parametrize("rules", ["official", "house:target=150"])
def test_a_program_that_recalls_all_plays_the_games_of_a_perfect_memory(rules):
    def games(memory):
        table = f"uno -p {memory} -p none -p perfect --rules {rules}"
        cardlab(f"{table} -n 60 --stream 2 --games-csv g --force")  # a program has no lanes
        return Path("g").read_text()

    assert games("program:file=puppet.py") == games("perfect")


@pytest.mark.parametrize("rules", ["official", "house"])
def test_the_uno_bots_play_and_the_careful_one_beats_chance(rules):
    bots = "-p none:strategy=program,bot=uno_bot.py -p none:strategy=program,bot=uno_bot.js"
    players = result(f"uno {bots} -p none:strategy=random --rules {rules} -n 3000")["players"]
    assert players[0]["win_share_ci"][0] > players[2]["win_share_ci"][1]
    assert players[1]["wins"] > 0


def test_threads_shards_and_resuming_give_the_same_bytes():
    players = "-p decay:strategy=program,bot=flip_bot.py -p program:file=recent_memory.py,args={k}"
    words = f"flip {players} -p none --sweep k=2,5 --round-robin --pairs 5 --seating rotate"
    cardlab(f"{words} -n 60 -j 1 -o one")
    for part in (1, 2):
        cardlab(f"{words} -n 60 -j 3 --shard {part}/2 -o part{part}")
    cardlab(f"{words} -n 20 -j 2 -o resumed")
    cardlab(f"{words} -n 60 -j 2 -o resumed --resume")
    # No merge runs a program.
    Path("flip_bot.py").write_text("raise SystemExit(1)")
    cardlab("merge part1 part2 -o merged")
    assert files_in("one") == files_in("resumed") == files_in("merged")
    assert "bot.hash" in cardlab(f"{words} -n 80 -o one --resume", 2).stderr


def test_an_uno_bot_is_told_what_the_replay_shows():
    bot = "decay:strategy=program,bot=puppet.py,bot_args=log=log,name=bot"
    kinds = set()
    # A wild is the first card of a game in 26.
    Path("deck.csv").write_text("wild,9\nwild +4,2\nred 7,8\nblue 7,8\nblue 2,8\ngreen skip,8\n")
    for game in range(12):
        flags = f"--rules house --deck deck.csv --seating fixed --game {game}"
        events = replayed(f"uno -p {bot} -p none -p perfect {flags}")
        hello, start, *questions, end = heard()
        assert hello == {
            "tell": "hello", "protocol": 1, "role": "strategy", "game": "uno", "players": 3,
            "rules": result("uno --rules house -n 1")["config"]["rules"], "args": "log=log",
        }
        assert start["seat"] == 1 and 0 <= start["seed"] < 2**53
        assert end == {
            "tell": "end", "share": events[-1]["winners"] == [1], "score": events[-1]["scores"][0]
        }
        plays = [question for question in questions if question["ask"] == "play"]
        recalls = [each for each in events if each["event"] == "recall" and each["seat"] == 1]
        for question, shown in zip(plays, recalls, strict=True):
            assert question["discards"] == shown["cards"]
            assert question["opponents"] == [
                {
                    "seat": each["seat"], "cards": each["size"], "most": each["at_most"],
                    "named": each["named"],
                }
                for each in shown["opponents"]
            ]
            legal = question["legal"]
            assert len(set(legal)) == len(legal) and set(legal) <= set(question["hand"])
            assert len(legal) > 1 or legal[0].startswith("wild")
            kinds.add(question["color"])
        kinds |= {question["ask"] for question in questions}
    assert kinds >= {"play", "swap", None, "blue"}


def test_an_uno_bot_is_told_the_pile_the_direction_and_the_scores():
    bot = "perfect:strategy=program,bot=puppet.py,bot_args=log=log"
    events = replayed(f"uno -p none -p {bot} -p none --rules house:target=400 --seating fixed")
    questions = iter(each for each in heard() if each.get("ask") == "play")
    pile, direction, scores, seen = 0, 1, {1: 0, 2: 0, 3: 0}, set()
    for event in events:
        kind = event["event"]
        if kind == "round":
            pile, direction = 107, 1  # one card is turned up
        elif kind in ("hand", "draw", "penalty"):
            pile -= len(event["cards"])
        elif kind == "reshuffle":
            pile = event["pile"]
        elif kind == "reverse":
            direction = -direction
        elif kind == "out":
            scores[event["seat"]] += event["points"]
        elif kind == "recall" and event["seat"] == 2:
            question = next(questions)
            assert (question["pile"], question["direction"]) == (pile, direction)
            assert question["scores"] == [scores[2], scores[2 + direction], scores[2 - direction]]
            seen.add((direction, any(scores.values())))
    assert seen >= {(1, True), (-1, True), (1, False)} and next(questions, None) is None


@pytest.mark.parametrize("memory", ["decay:half_life=4", "random:p=0.6"])
def test_a_flip_bot_is_told_only_what_it_recalls_and_turns(memory):
    bot = f"{memory},strategy=program,bot=puppet.py,bot_args=log=log"
    events = replayed(f"flip -p decay:head_start=3 -p {bot} --pairs 9 --seating fixed --game 5")
    board, places, scores = events[1]["cards"], list(range(18)), [3, 0]
    questions = iter(heard()[2:-1])
    for move in events[2:-1]:
        if move["seat"] == 2:
            recalled = [[place, board[place]] for place in move["recalled"]]
            first = {
                "ask": "first", "turn": move["turn"], "places": places, "recalled": recalled,
                "scores": scores[::-1],
            }
            turned = {"ask": "second", "place": move["places"][0], "card": move["cards"][0]}
            assert [next(questions), next(questions)] == [first, first | turned]
        if move["match"]:
            places = [place for place in places if place not in move["places"]]
            scores[move["seat"] - 1] += 1
    assert scores[1] > 0 and next(questions, None) is None


@pytest.mark.parametrize("game", ["flip --pairs 9", "uno --rules house:target=200"])
def test_a_memory_holds_what_its_events_say_and_nothing_at_the_start(game):
    memory = "program:file=puppet.py,args=log=log,slots=6,attention=0.8"
    cardlab(f"{game} -p {memory} -p decay -n 12 -j 1")
    seeds, asked = set(), 0
    for message in heard():
        if message.get("tell") == "start":
            held = set()
            seeds.add(message["seed"])
        for kind, fact, *_ in message.get("events", []):
            (held.add if kind == "sight" else held.remove)(fact)
        if "ask" in message:
            asked += 1
            assert sorted(held) == message["held"] and len(held) <= 6
    assert len(seeds) == 12 and asked > 50


def test_a_precision_keeps_one_process_for_all_its_rounds():
    bot = "none:strategy=program,bot=puppet.py"
    assert result(f"flip -p {bot} -p none --pairs 1 --precision 0.02 -j 1")["games"] > 1000
    assert len(list(Path().glob("pid.*"))) == 1


def test_a_file_of_settings_runs_no_program_unasked():
    bot = "none:strategy=program,bot=puppet.py"

    def write(experiment, **top):
        entry = {"kind": "uno", "games": 2, **experiment}
        Path("plan.json").write_text(json.dumps({**top, "experiments": [entry]}))

    write({"players": [bot, "none"]})
    assert "--allow-programs" in cardlab("run plan.json", 2).stderr
    write({"players": [bot, "none"]}, allow_programs=True)
    assert "on the command line" in cardlab("run plan.json", 2).stderr
    write({"sweep": {"x": ["program:file=puppet.py"]}})
    assert "--allow-programs" in cardlab("run plan.json -p {x} -p none", 2).stderr
    assert not list(Path().glob("pid.*"))

    cardlab("run plan.json -p {x} -p none --allow-programs")
    write({})
    cardlab(f"run plan.json -p {bot} -p none")


@pytest.mark.parametrize(
    "name, start, mode",
    [
        ("a b;$(touch x).py", b"", 0o644),
        ("-u.PY", b"\xef\xbb\xbf", 0o755),
        ("windows.py", b"#!/usr/bin/env python3\r\n", 0o755),
        ("bot", b"#!/usr/bin/python3\n", 0o755),
    ],
)
def test_a_program_runs_however_it_was_saved(name, start, mode):
    Path(name).write_bytes(start + Path("uno_bot.py").read_bytes())
    Path(name).chmod(mode)
    words = "uno -p 'none:strategy=program,bot={}' -p none -n 20"
    assert result(words.format(name))["tally"] == result(words.format("uno_bot.py"))["tally"]
    assert not Path("x").exists()


@pytest.mark.parametrize(
    "player, says",
    [
        ("program", "needs file=FILE"),
        ("puppet.py", "strategy=program,bot=puppet.py"),
        ("none:bot=puppet.py", "goes with strategy=program"),
        ("none:strategy=program", "needs bot=FILE"),
        ("program:file=nothing.py", "no such file"),
        ("'program:file=python3 puppet.py'", "not a command"),
        ("program:file=.", "not a plain file"),
        ("program:file=/etc/passwd", "make it executable"),
    ],
)
def test_what_cannot_be_run_is_refused_before_any_game(player, says):
    assert says in cardlab(f"flip -p {player}", 2).stderr


def test_the_example_memory_recalls_nothing_with_a_span_of_0():
    memory = f"program:file={ROOT}/examples/programs/recent_memory.py,args=0"
    turns = result(f"flip -p {memory} --pairs 4 -n 400")["turns"]
    # Without memory, n pairs take n^2 turns on average.
    assert abs(turns["mean"] - 16) < 4 * turns["sd"] / 400**0.5


THREADED = """
import json, os, sys, threading, time
cores, worker, later = os.sched_getaffinity(0), None, 0
for asked, line in enumerate(line for line in sys.stdin if '"ask"' in line):
    if worker is None and (os.sched_getaffinity(0) != cores or asked == 3000):
        worker = threading.Thread(target=time.sleep, args=[99], daemon=True)
        worker.start()
    elif worker and (later := later + 1) <= ANSWERS:
        if PAUSE:
            time.sleep(PAUSE)
        if later == ANSWERS:
            print(os.sched_getaffinity(worker.native_id) == cores, file=sys.stderr)
    print(json.dumps({"card": json.loads(line)["legal"][0], "color": "red"}), flush=True)
"""


@pytest.mark.parametrize("answers, pause", [(20, 0.002), (600, 0)])
def test_a_thread_that_a_program_starts_gets_every_core(answers, pause):
    Path("bot.py").write_text(f"ANSWERS, PAUSE = {answers}, {pause}" + THREADED)
    done = cardlab("uno -p none:strategy=program,bot=bot.py -p none -n 800 -j 1 -q")
    assert done.stderr == "True\n"


def test_a_program_may_print_notes_under_stty_tostop():
    Path("bot.py").write_text(
        "import cardlab\n"
        "class Mine(cardlab.UnoBot):\n"
        "    def play(self, view):\n"
        "        print('a note')\n"
        "        return view.legal[0]\n"
        "Mine().serve()\n"
    )
    command = "stty tostop; cardlab uno -p none:strategy=program,bot=bot.py -p none -n 2"
    Path("terminal.py").write_text(
        f"import pty, sys\nsys.exit(pty.spawn(['sh', '-c', '{command}']) != 0)\n"
    )
    assert "a note" in run(f"{sys.executable} terminal.py", input="").stdout
