"""What the lane engines show of a game is the game that they counted."""

import csv
import json
from collections import defaultdict
from pathlib import Path

import pytest

from program import cardlab, files_in, result, run

FLIP = "flip -p decay:half_life=30 -p perfect:slots=9 -p random --pairs 20"
MATCH = "uno -p power -p none:strategy=random --rules house:target=99"
TABLES = [FLIP, "uno --seating rotate", MATCH]


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


@pytest.mark.parametrize("table", TABLES)
def test_what_is_asked_for_changes_no_game(table):
    cardlab(f"{table} -n 300 --games-csv plain.csv -o plain")
    cardlab(f"{table} -n 300 -j 3 -o unlisted")
    run(f"mpirun -n 2 cardlab {table} -n 300 -o ranks")
    assert files_in("plain") == files_in("unlisted") == files_in("ranks")
    games = rows_of("plain.csv")
    for flags, count in (("--measures", 300), ("--moves-csv moves.csv", 300), ("", 72)):
        cardlab(f"{table} -n {count} {flags} --games-csv {count}.csv --force")
        assert rows_of(f"{count}.csv") == games[:count]
    events = cardlab(f"replay {table} --game 131 --format json").stdout.splitlines()
    assert json.loads(events[-1])["turns"] == int(games[131]["turns"])


def test_a_replay_shows_the_moves_that_are_logged():
    cardlab(f"{FLIP} -n 100 --moves-csv moves.csv")
    logged = [(int(r["place"]), r["card"]) for r in rows_of("moves.csv") if r["game"] == "77"]
    events = map(json.loads, cardlab(f"replay {FLIP} --game 77 --format json").stdout.splitlines())
    moves = [event for event in events if event["event"] == "move"]
    assert logged == [pair for move in moves for pair in zip(move["places"], move["cards"])]


def test_the_boards_are_uniform_and_so_is_the_order_in_which_cards_are_first_turned():
    cardlab("flip -p random:p=0.6 -p decay:half_life=2 --pairs 10 -n 4000 --moves-csv moves.csv")
    boards = defaultdict(dict)
    for row in rows_of("moves.csv"):
        boards[row["game"]][int(row["place"])] = row["card"]
    for deal_of in (
        lambda board: [board[place] for place in range(20)],
        lambda board: list(dict.fromkeys(board.values())),
        lambda board: list(board),
    ):
        log = "".join(",".join(map(str, deal_of(board))) + "\n" for board in boards.values())
        assert result("audit - --alpha 1e-5", input=log)["verdict"] == "no bias found"
