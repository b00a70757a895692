"""What an UNO player tries to remember, and the rounds of a match."""

import csv
import json
import math

import pytest

from logs import write
from program import cardlab, result, saved

ENGINES = ["--stream 3", "--stream 2"]


def recalls(player, engine, game=0):
    """What the first player recalled, in each turn that offered a choice."""
    words = f"replay uno -p {player} -p none:strategy=random --seating fixed {engine} --game {game}"
    words += " --rules official:hand=25"  # so that each kind of fact comes up often
    events = map(json.loads, cardlab(f"{words} --format json").stdout.splitlines())
    return [event for event in events if event["event"] == "recall" and event["seat"] == 1]


def kinds_in(recall):
    (opponent,) = recall["opponents"]
    return {
        "discards": len(recall["cards"]) > 1,
        "lacks": min(opponent["at_most"].values()) < opponent["size"],
        "named": opponent["named"] is not None,
    }


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("memory", ["perfect", "decay", "random", "perfect:slots=7", "actr"])
@pytest.mark.parametrize("kinds", ["discards", "lacks", "named", "named+lacks"])
def test_a_player_recalls_only_the_kinds_that_it_remembers(kinds, memory, engine):
    seen = [
        kinds_in(recall)
        for game in range(8)
        for recall in recalls(f"{memory},remember={kinds}", engine, game)
    ]
    assert {kind for kind in seen[0] if any(each[kind] for each in seen)} == set(kinds.split("+"))


def test_slots_go_only_to_the_kinds_that_are_remembered():
    def tally(player):
        return result(f"uno -p {player},name=me -p none -n 3000 --stream 2")["tally"]

    # One opponent's hand has four bounds.
    assert tally("perfect:slots=4,remember=lacks") == tally("perfect:remember=lacks")
    assert tally("perfect:slots=4") != tally("perfect:remember=lacks")


@pytest.mark.parametrize("kinds", ["discards", "lacks+named"])
def test_the_engines_agree(kinds):
    words = f"uno -p perfect:remember={kinds} -p none --seating rotate -n 2e5"
    lanes, general = (result(f"{words} {engine}")["players"][0]["win_share"] for engine in ENGINES)
    assert abs(lanes - general) < 4 * math.sqrt(2 * 0.25 / 2e5) and min(lanes, general) > 0.505


@pytest.mark.parametrize("memory", ["perfect", "perfect:slots=7"])
def test_a_memory_for_facts_that_never_come_up_is_worth_nothing(memory):
    faces = [f"{color} {rank}" for color in ("red", "blue", "green") for rank in range(10)]
    words = f"-p none --deck {write(faces * 2, 'no-wilds.txt')} -n 2000"
    assert (
        result(f"uno -p {memory},remember=named {words}")["tally"]
        == result(f"uno -p none {words}")["tally"]
    )


def test_an_unknown_kind_is_refused_in_one_line():
    (line,) = cardlab("uno -p perfect:remember=discards+colors -p none", 2).stderr.splitlines()
    assert 'discards, lacks or named, joined by +, and not "colors"' in line


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "flags", ["", "--rules official:target=200", "--rules official:target=200 --max-turns 300"]
)
def test_the_rounds_are_those_of_the_moves(engine, flags):
    text = cardlab(f"uno -n 40 {engine} {flags} --moves-csv moves.csv -o out").stdout
    first_cards = sum(row["event"] == "first_card" for row in csv.DictReader(open("moves.csv")))
    assert saved("out")["results"][0]["rounds"]["mean"] == first_cards / 40
    assert result(f"uno -n 40 {engine} {flags}")["rounds"]["mean"] == first_cards / 40
    assert (f"A match takes {first_cards / 40:.1f} rounds" in text) == bool(flags)
