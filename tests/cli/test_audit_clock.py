"""Dealers that seed their generator anew for each deal."""

import itertools
import random

import pytest

from logs import audit, deals
from program import cardlab

CURE = "seeded anew for each deal, from the clock or a counter: seed it once"


def dealt_from(seed, cards=52):
    """Fisher-Yates from the top down, with the "minimal standard" generator of Park and Miller."""
    deck = list(range(1, cards + 1))
    for place in range(cards):
        seed = seed * 16807 % (2**31 - 1)
        other = place + seed * (cards - place) // (2**31 - 1)
        deck[place], deck[other] = deck[other], deck[place]
    return deck


def clock_times(rows, shortest, longest):
    rng = random.Random(1)
    gaps = [rng.randint(shortest, longest) for _ in range(rows)]
    return [1_700_000_000 + elapsed for elapsed in itertools.accumulate(gaps)]


def findings(found):
    return " ".join(test["finding"] or "" for test in found["tests"].values())


@pytest.mark.parametrize("gaps", [(1, 1), (1, 6), (2000, 9000)])
@pytest.mark.parametrize("cards, places", [(52, 52), (52, 2), (2000, 5)])
def test_a_clock_seed_shows_in_200_rows_and_is_named(cards, places, gaps):
    rows = [dealt_from(time, cards)[:places] for time in clock_times(200, *gaps)]
    found = audit(rows, f"--cards {cards} --rows 1-")
    assert found["tests"]["clock-seed"]["rejected"] and CURE in findings(found)


@pytest.mark.parametrize("place, name", [(0, "on top"), (51, "at place 51")])
def test_the_finding_shows_the_commonest_step_beside_fair(place, name):
    rows = deals(range(52), 52, 200)
    for at, row in enumerate(rows):
        row.remove(7 * at % 52)
        row.insert(place, 7 * at % 52)
    assert audit(rows)["tests"]["clock-seed"]["finding"].startswith(
        f"from one row to the next, the card {name} moves on by 7 in 199 rows (fair: 3.8)"
    )


@pytest.mark.parametrize("algorithm", ["naive", "riffle:passes=2", "swaps:count=9", "coin-sort"])
def test_cards_that_favor_places_are_no_sign_of_a_clock(algorithm):
    found = audit(cardlab(f"deal -a {algorithm} --cards 52 -n 3000").stdout.split())
    assert found["verdict"] == "biased" and not found["tests"]["clock-seed"]["rejected"]


def test_a_deck_that_is_barely_shuffled_between_deals_is_not_blamed_on_the_clock():
    rng = random.Random(1)
    rows = deals(range(52), 52, 1)
    while len(rows) < 1000:
        row = rows[-1].copy()
        for a, b in (rng.sample(range(52), 2) for _ in range(20)):
            row[a], row[b] = row[b], row[a]
        rows.append(row)
    found = audit(rows)
    assert " stays " in found["tests"]["clock-seed"]["finding"] and "clock" not in findings(found)


@pytest.mark.parametrize("gaps", [(0, 1), (1, 1), (1, 60), (50, 900)])
@pytest.mark.parametrize("places, arrange", [(1, list), (2, sorted), (5, list), (5, sorted)])
def test_a_slow_clock_is_no_change_of_deck(places, arrange, gaps):
    rows = [arrange(dealt_from(time)[:places]) for time in clock_times(5000, *gaps)]
    found = audit(rows, f"--cards 52 --layout rows {'--first 1' if places == 1 else ''}")
    assert found["verdict"] == "biased" and "deck_change" not in found["config"]


def test_a_card_that_wobbles_as_it_drifts_is_no_change_of_deck():
    rng = random.Random(1)
    rows = [[(at // 40 + rng.randrange(3)) % 52 + 1] for at in range(2000)]
    assert audit(rows, "--cards 52 --first 1")["verdict"] == "biased"


def test_a_dealer_that_stalls_is_no_change_of_deck():
    rows = list(map(sorted, deals(range(1, 50), 6, 3000)))
    rows[1000:1800] = [rows[1000]] * 800
    assert audit(rows, "--cards 49")["verdict"] == "biased"


def test_a_card_that_counts_up_is_told_from_a_row_number_that_starts_again():
    rows = deals(range(1, 53), 5, 400)
    numbered = [[at % 52 + 1, *row] for at, row in enumerate(rows)]
    found = audit(numbered, "--cards 52")
    assert (found["config"]["places"], found["verdict"]) == (5, "no bias found")
    found = audit([list(dict.fromkeys(row))[:5] for row in numbered], "--cards 52")
    assert found["config"]["places"] == 5 and found["tests"]["clock-seed"]["rejected"]


def test_a_dealer_that_repeats_each_draw_does_not_deal_from_many_small_decks():
    found = audit(row for row in deals(range(1, 50), 6, 5) for _ in range(300))
    assert found["verdict"] in ("biased", "broken")


@pytest.mark.parametrize("seed", range(12))
def test_a_deck_that_doubles_is_named_in_full(seed):
    rows = deals(range(1, 36), 5, 100, seed) + deals(range(1, 70), 5, 200, seed + 100)
    assert "cards 36 to 69 never" in audit(map(sorted, rows), "--cards 69")["config"]["deck_change"]


@pytest.mark.parametrize("places", [5, 52])
@pytest.mark.parametrize("deals_a_second", [2, 10])
def test_equal_deals_in_runs_are_blamed_on_the_clock(deals_a_second, places):
    rows = [random.Random(at // deals_a_second).sample(range(52), places) for at in range(1000)]
    assert "from the clock or a counter, unless rows were" in findings(audit(rows, "--cards 52"))


def test_sorted_draws_have_no_steps_to_test():
    found = audit(map(sorted, deals(range(1, 50), 6, 200)), "--cards 49")
    assert found["tests"]["clock-seed"]["skipped"] == "the rows are sorted or unordered"


def test_shuffle_refuses_the_test_in_one_line():
    (line,) = cardlab("shuffle --tests clock-seed", 2).stderr.splitlines()
    assert "clock-seed is a test for logs;" in line
