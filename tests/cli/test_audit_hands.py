"""Rigged dealers, seen from their hands alone."""

import itertools
import math
import os
import random

import numpy as np
import pytest
from scipy import stats

from logs import POKER, audit, deals, in_parts, write
from program import cardlab, result, run, saved

LOTTO = range(1, 50)
HAND_TESTS = "card-pairs,hand-shapes,hand-repeats,clock-seed"


def kept(deck, places, rows, accept):
    """The fair deals that the dealer accepts."""
    rng = random.Random(1)
    dealt = (rng.sample(list(deck), places) for _ in itertools.count())
    return list(itertools.islice((row for row in dealt if accept(row, rng)), rows))


def rejected(found):
    return {name for name, test in found["tests"].items() if test["rejected"]}


def test_a_lottery_without_consecutive_numbers_is_biased():
    rows = kept(LOTTO, 6, 150, lambda row, _: not any(ball + 1 in row for ball in row))
    test = audit(map(sorted, rows), "--cards 49")["tests"]["card-pairs"]
    assert (
        test["finding"] == f"consecutive numbers come together 0 times (fair: {150 * 30 / 49:.1f})"
    )
    never = math.comb(44, 6) / math.comb(49, 6)
    # The test has three parts, and this one has two tails.
    assert test["log10_p"] == pytest.approx(150 * math.log10(never) + math.log10(6))


@pytest.mark.parametrize("hands", [1, 4])
def test_two_cards_that_never_meet_are_named(hands):
    def are_apart(row, _):
        return not any({"As", "Kh"} <= set(hand) for hand in in_parts(row, 13))

    flags = "--deck poker52" + (" --hands 4" if hands > 1 else "")
    found = audit(kept(POKER, 13 * hands, 600, are_apart), flags)
    fair = 600 * hands * 13 * 12 / (52 * 51)
    assert rejected(found) == {"card-pairs"}
    assert found["tests"]["card-pairs"]["finding"] == (
        f"cards Kh and As come together 0 times (fair: {fair:.1f})"
    )


def test_a_slight_fault_in_many_pairs_shows_in_all_pairs_together():
    rng = random.Random(2)
    pairs = list(itertools.combinations(range(52), 2))
    shunned = set(rng.sample(pairs, len(pairs) // 2))
    rows = kept(
        range(52),
        3,
        20_000,
        lambda row, rng: rng.random()
        < 0.8 ** len(shunned & set(itertools.combinations(sorted(row), 2))),
    )
    test = audit([[POKER[card] for card in row] for row in rows], "--deck poker52")["tests"][
        "card-pairs"
    ]
    assert test["finding"].startswith("the pairs are uneven as a whole") and test["df"] == 1274

    cards_of_pair = np.array([[card in pair for card in range(52)] for pair in pairs], dtype=float)
    held = np.array([[card in row for card in range(52)] for row in rows], dtype=float)
    together = (held.T @ held)[np.triu_indices(52, 1)]
    (squares,) = np.linalg.lstsq(cards_of_pair, together, rcond=None)[1]
    both, three, four = (math.perm(3, cards) / math.perm(52, cards) for cards in (2, 3, 4))
    assert test["statistic"] == pytest.approx(
        squares / 20_000 / (both - 2 * three + four), rel=2e-3
    )


def test_cards_that_are_merely_frequent_are_no_fault_of_pairs():
    rows = kept(
        POKER, 5, 20_000, lambda row, rng: rng.random() < 0.4 ** (4 - sum(c[0] == "A" for c in row))
    )
    assert rejected(audit(rows, "--deck poker52 --tests frequency,card-pairs")) == {"frequency"}


def test_labels_with_copies_are_paired_as_labels():
    deck = [f"spell{card // 4}" for card in range(60)]
    rows = kept(
        deck, 7, 1000, lambda row, rng: not {"spell3", "spell9"} <= set(row) or rng.random() < 0.4
    )
    finding = audit(rows, f"--deck {write(deck, 'deck.txt')}")["tests"]["card-pairs"]["finding"]
    together = sum(row.count("spell3") * row.count("spell9") for row in rows)
    fair = 1000 * 16 * 42 / (60 * 59)
    assert finding == f"cards spell3 and spell9 come together {together} times (fair: {fair:.1f})"


def test_a_big_deck_has_no_table_of_pairs():
    rows = [[*row, row[0] + 1] for row in deals(range(0, 5000, 2), 9, 50)]
    found = audit(rows, "--cards 5000")
    assert found["tests"]["card-pairs"]["rejected"] and not found["tally"]["hand_pairs"]["together"]


def suits_of(hand):
    return sorted((sum(card[1] == suit for card in hand) for suit in "cdhs"), reverse=True)


def shapes_finding(rows, flags):
    return audit(rows, flags)["tests"]["hand-shapes"]["finding"]


@pytest.mark.parametrize("others_kept, pairs_kept", [(0.25, 1), (1, 0.5)])
def test_pocket_pairs_are_shown_beside_fair(others_kept, pairs_kept):
    def is_pair(row):
        return row[0][0] == row[1][0]

    rows = kept(
        POKER,
        2,
        5000,
        lambda row, rng: rng.random() < (pairs_kept if is_pair(row) else others_kept),
    )
    share = sum(map(is_pair, rows)) / len(rows)
    assert shapes_finding(rows, "--deck poker52") == f"pocket pairs: {share:.1%}, fair 5.9%"


def test_flat_bridge_deals_show_their_patterns():
    rows = kept(
        POKER, 52, 300, lambda row, _: all(suits_of(hand)[0] < 6 for hand in in_parts(row, 13))
    )
    found = audit(rows, "--deck poker52 --hands 4")["tests"]["hand-shapes"]
    assert found["statistic"] < 0 and found["expected"] == pytest.approx(78 * 12 / 51)
    assert "suits 6-3-2-2: 0.0%, fair 5.6%" in found["finding"]


def test_a_favored_seat_is_named():
    rows = deals(POKER, 20, 2000)
    rng = random.Random(2)
    for row in rows[::50]:
        suit = rng.randrange(4)
        flush = rng.sample(POKER[suit::4], 5)
        others = rng.sample([card for card in POKER if card not in flush], 15)
        row[:] = others[:10] + flush + others[10:]
    flushes = sum(suits_of(row[10:15])[0] == 5 for row in rows)
    assert shapes_finding(rows, "--deck poker52 --hands 4").startswith(
        f"in hand 3, flushes: {flushes / 2000:.1%}, fair 0.2%; in all hands, flushes"
    )


def test_hands_of_too_few_colors_are_biased():
    dealt = [
        row.split(",")[:7] for row in cardlab("deal --deck uno108 -n 1500").stdout.splitlines()
    ]
    assert audit(dealt, "--deck uno108")["tests"]["hand-shapes"]["p"] > 0.001
    rows = [row for row in dealt if len({card.split()[0] for card in row}) < 5]
    assert shapes_finding(rows, "--deck uno108").startswith("colors ")


def all_findings(found):
    return " ".join(test["finding"] or "" for test in found["tests"].values())


@pytest.mark.parametrize(
    "arrange, flags, possible",
    [
        (lambda row: row, "", math.perm(52, 6)),
        (sorted, "", math.comb(52, 6)),
        (lambda row: random.sample(row, 6), "--unordered", math.comb(52, 6)),
        (
            lambda row: random.sample(row[:3], 3) + row[3:],
            "--hands 2",
            math.comb(52, 3) * math.comb(49, 3),
        ),
    ],
)
def test_too_few_seeds_show_in_rows_of_any_order(arrange, flags, possible):
    random.seed(1)
    seeds = [random.randrange(2**16) for _ in range(3000)]
    found = audit(
        [arrange(random.Random(seed).sample(range(52), 6)) for seed in seeds], f"--cards 52 {flags}"
    )
    test = found["tests"]["hand-repeats"]
    assert rejected(found) == {"hand-repeats"} and "too few seeds, about 2^16" in test["finding"]
    assert 0 <= test["statistic"] - sum(seeds.count(seed) > 1 for seed in set(seeds)) <= 2
    assert test["expected"] == pytest.approx(possible * stats.binom.sf(1, 3000, 1 / possible))


def test_one_draw_that_keeps_coming_is_no_lack_of_seeds():
    rows = deals(LOTTO, 6, 3000)
    rows[::300] = [rows[0]] * 10
    found = audit(map(sorted, rows), "--cards 49")
    assert found["tests"]["hand-repeats"]["finding"].startswith("one deal comes 10 times")
    assert "seeds" not in all_findings(found)


def test_a_dealer_with_few_cards_is_not_said_to_have_few_seeds():
    found = audit(map(sorted, deals(range(1, 15), 6, 500)), "--cards 49")
    assert found["tests"]["hand-repeats"]["rejected"] and "seeds" not in all_findings(found)


@pytest.mark.parametrize(
    "deck, places, rows, flags",
    [
        (POKER, 2, 60, "--deck poker52"),
        (POKER, 18, 5, "--deck poker52 --hands 9"),
        (POKER, 52, 60, "--deck poker52 --hands 4"),
        (range(1, 7), 6, 60, "--cards 6 --hands 2"),
        (range(1, 11), 3, 60, "--cards 10"),
    ],
)
def test_fair_hands_raise_few_false_alarms(deck, places, rows, flags):
    runs = 100
    alarms = {name: 0 for name in HAND_TESTS.split(",")}
    for seed in range(runs):
        found = audit(deals(deck, places, rows, seed), f"{flags} --tests {HAND_TESTS}")
        assert found["tests"]["card-pairs"]["p"] is not None
        for name, test in found["tests"].items():
            alarms[name] += test["p"] is not None and test["p"] <= 0.1
    assert max(alarms.values()) <= stats.binom.isf(1e-4, runs, 0.1), alarms


@pytest.mark.parametrize("places, flags", [(5, ""), (5, "--unordered"), (52, "--hands 4")])
def test_the_counts_of_hands_are_saved_whole(places, flags):
    words = f"audit {write(deals(POKER, places, 200))} --deck poker52 {flags}"
    cardlab(f"{words} -o audited")
    cardlab("merge audited -o merged")
    assert saved("merged")["results"] == [result(words)]


def test_rejected_tests_of_hands_get_their_figures():
    rows = [[at % 52, (at + 26) % 52] for at in range(200)]
    cardlab(f"audit {write(rows)} --cards 52 --layout rows --columns 1-2 -o r")
    run("cardlab-plot r --format svg")
    assert {"log.csv-card-pairs.svg", "log.csv-steps.svg"} <= set(os.listdir("r/plots"))
