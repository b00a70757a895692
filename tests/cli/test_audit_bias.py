"""Bias that only the tests for logs can see."""

import functools
import itertools
import random

import pytest
from scipy import stats

from logs import audit, deals, write
from program import cardlab


def test_twins_that_stay_together_show_in_few_rows():
    rows = [[card for card in row for _ in "ab"] for row in deals(range(48), 48, 40)]
    found = audit(rows)
    assert found["verdict"] == "biased"
    assert found["tests"]["neighbors"]["finding"].startswith(
        "twins lie side by side 1920 times (fair: 40.0)"
    )


def test_clumps_of_a_deck_that_is_never_put_back_in_order_show_in_few_rows():
    rng = random.Random(1)
    rows = deals(range(52), 52, 1)
    while len(rows) < 5:
        packets = [rows[-1][at:][:4] for at in range(0, 52, 4)]
        rows.append(sum(rng.sample(packets, 13), []))
    test = audit(rows)["tests"]["serial-neighbors"]
    assert test["rejected"] and test["mean"] >= 39 and abs(test["expected"] - 102 / 52) < 1e-9


def test_a_shuffler_that_avoids_repeats_is_too_even():
    rng = random.Random(1)
    rows = [[]]
    while len(rows) <= 150:
        rows.append(rng.sample(sorted(set(range(300)) - set(sum(rows[-3:], []))), 50))
    tests = audit(rows[1:], "--cards 300")["tests"]
    assert tests["evenness"]["rejected"] and not tests["frequency"]["rejected"]
    assert tests["evenness"]["statistic"] == tests["frequency"]["statistic"]
    never = stats.hypergeom.logpmf(0, 300, 50, 50) / 2.302585093
    assert tests["overlap"]["log10_p"] == pytest.approx(149 * never + 0.30103)


def test_evenness_is_the_lower_tail_of_frequency():
    test = audit(deals(range(49), 6, 5000), "--cards 49")["tests"]["evenness"]
    assert test["p"] == pytest.approx(stats.chi2.cdf(test["statistic"], 48), abs=1e-3)


LANDS = ["land"] * 24 + [f"spell{n // 4}" for n in range(36)]


@pytest.mark.parametrize("pick, fault", [(min, "smoothed"), (max, "clumped")])
@pytest.mark.parametrize("places, flags", [(7, ""), (60, "--first 7")])
def test_hands_picked_by_their_lands_are_named(pick, fault, places, flags):
    drawn = deals(LANDS, places, 800)
    rows = [
        pick(two, key=lambda row: abs(row[:7].count("land") - 2.8))
        for two in zip(drawn[::2], drawn[1::2])
    ]
    deck = write([[card] for card in LANDS], "deck.txt")
    finding = audit(rows, f"--deck {deck} {flags}")["tests"]["hand-makeup"]["finding"]
    threes = sum(row[:7].count("land") == 3 for row in rows)
    assert finding.startswith(f"the hands are {fault}: of card land")
    assert f"3 in {threes} ({400 * stats.hypergeom.pmf(3, 60, 24, 7):.1f})" in finding
    assert audit(drawn, f"--deck {deck} {flags}")["verdict"] == "no bias found"


def test_a_slight_clumping_of_every_label_shows_in_all_together():
    cards = [f"c{n // 2}" for n in range(100)]
    rows = deals(cards, 7, 300)
    for row in rows[::4]:
        row[1] = row[0] if row.count(row[0]) == 1 else row[1]
    finding = audit(rows, f"--deck {write(cards, 'deck.txt')}")["tests"]["hand-makeup"]["finding"]
    assert finding.endswith(f"pairs of twins each (fair: {21 / 99:.3g})")


def looks_like(rows):
    findings = [test["finding"] or "" for test in audit(rows)["tests"].values()]
    assert any(findings)
    return "".join(finding.partition("It looks like ")[2] for finding in findings)


@pytest.mark.parametrize("cards", [10, 52, 100])
@pytest.mark.parametrize(
    "algorithm, bug",
    [
        ("naive", "the naive swap"),
        ("sattolo", "Sattolo"),
        ("coin-sort", "a sort with a random comparator"),
        ("riffle:passes=4", "too few riffles, about 4"),
        ("seeded:bits=12", "too few seeds, about 2^12"),
        ("cut", None),
        ("overhand:passes=5", None),
        ("probe:passes=1", None),
        ("modulo:bits=5", None),
        ("swaps:count=9", None),
    ],
)
def test_known_bugs_are_named_and_others_are_not(algorithm, bug, cards):
    named = looks_like(cardlab(f"deal -a {algorithm} --cards {cards} -n 3000").stdout.split())
    assert named.startswith(bug) if bug else not named


@pytest.mark.parametrize("cards", [10, 52, 100])
@pytest.mark.parametrize("loop", ["down", "up", "inside out"])
def test_fisher_yates_with_round_for_floor_is_named(loop, cards):
    rng = random.Random(2)
    rows = [list(range(cards)) for _ in range(6000)]
    for row in rows:
        for at in range(cards - 1, 0, -1) if loop == "down" else range(cards):
            low, high = (at, cards - 1) if loop == "up" else (0, at)
            other = low + round(rng.random() * (high - low))
            row[at], row[other] = row[other], row[at]
    assert looks_like(rows).startswith("Fisher-Yates with round for floor")


def test_riffles_are_not_named_where_the_places_show_another_fault():
    rows = [row.split(",") for row in cardlab("deal -a riffle --cards 52 -n 3000").stdout.split()]
    assert looks_like(rows).startswith("too few riffles, about 7")
    for row in rows[::2]:
        row.remove("26")
        row.insert(26, "26")
    assert not looks_like(rows)


@pytest.mark.parametrize("seed", range(5))
def test_riffles_in_clumps_are_not_taken_for_a_sort(seed):
    rng = random.Random(seed)

    def riffled(deck):
        cut = rng.randint(22, 30)
        packets = rng.sample([deck[:cut], deck[cut:]], 2)
        fallen = []
        while any(packets):
            fallen += [packets[0].pop(0)] if packets[0] else []
            if rng.random() < 0.5:
                packets.reverse()
        return fallen

    rows = [riffled(riffled(riffled(riffled(list(range(52)))))) for _ in range(100)]
    assert "comparator" not in looks_like(rows)


@pytest.mark.parametrize("cards", [5, 52, 200])
def test_pythons_sort_with_a_coin_is_named(cards):
    rng = random.Random(1)
    coin = functools.cmp_to_key(lambda a, b: rng.random() - 0.5)
    assert "random comparator" in looks_like([sorted(range(cards), key=coin) for _ in range(1000)])


def test_the_sort_of_newer_pythons_is_named_too():
    # How often in 256 each order comes out of sorted() in Python 3.14, over all tosses of the coin.
    exact = [40, 8, 2, 2, 8, 2, 12, 4, 6, 10, 4, 2, 7, 3, 11, 3, 11, 19, 24, 2, 4, 18, 19, 35]
    orders = [list(order) for order in itertools.permutations(range(4))]
    assert "random comparator" in looks_like(random.Random(1).choices(orders, exact, k=20_000))
