"""Each layout reads as the same shuffles do, one a row."""

import numpy as np
import pytest
from scipy import stats

from logs import POKER, audit, deals, in_parts, refusal, said, write
from program import cardlab

DECKS = deals(POKER, 52, 120)


def in_sorted_hands(row):
    by_suit = [sorted(hand, key=lambda card: card[::-1]) for hand in in_parts(row, 13)]
    return sum(by_suit, [])


def test_sorted_hands_are_tested_for_who_gets_which_card():
    rows = list(map(in_sorted_hands, DECKS))
    assert "4 sorted hands of 13; pass --hands 4" in refusal(rows)
    found = audit(rows, "--hands 4 --deck poker52")
    table = np.zeros((4, 52))
    for row in DECKS:
        np.add.at(table, (np.arange(52) // 13, list(map(POKER.index, row))), 1)
    test = found["tests"]["position"]
    assert test["statistic"] == pytest.approx(stats.chi2_contingency(table)[0] * 51 / 52)
    assert (test["df"], found["verdict"]) == (153, "no bias found")
    assert found["position"]["counts"] == table.tolist()
    assert audit(rows, "--hands 0")["verdict"] == "biased"
    assert "do not make equal hands" in refusal(rows, "--hands 5")


def test_a_dealer_who_keeps_an_ace_is_found():
    rows = [in_sorted_hands(sorted(row, key=lambda card: card == "As")) for row in DECKS]
    finding = audit(rows, "--hands 4")["tests"]["position"]["finding"]
    assert finding.startswith("card As is in hand 4 120 times (fair: 30.0)")


def test_a_big_deck_is_tested_in_bins():
    rows = deals(range(5000), 5000, 4)
    found = audit(rows, "--min-shuffles 1")
    tests = found["tests"]
    assert found["verdict"] == "no bias found" and "1,024" in tests["successor"]["skipped"]
    table = sum(np.histogram2d(range(5000), row, 16, [[0, 5000]] * 2)[0] for row in rows)
    assert found["position"]["counts"] == table.tolist()
    assert tests["position"]["statistic"] == pytest.approx(
        stats.chi2_contingency(table)[0] * 4999 / 5000
    )
    tau = np.mean([stats.kendalltau(range(5000), row)[0] for row in rows])
    assert tests["inversions"]["mean"] == pytest.approx((1 - tau) * 5000 * 4999 / 4)


def test_a_data_loader_with_a_small_buffer_is_found_at_the_largest_size():
    order = sum((part[::-1] for part in in_parts(list(range(65535)), 9000)), [])
    assert audit([order], "--skip-rows 0")["tests"]["position"]["rejected"]
    assert "65,535" in refusal([[*order, 65535]], "--skip-rows 0")


SONGS = [f"{a} {b}" for a in ("Blue", "Slow", "Last", "Old") for b in ("Moon", "River", "Town")]
FLOWS = {
    "bare": lambda at, row: row,
    "headed": lambda at, row: [f"== pass {at}", *row],
    "titled": lambda at, row: ["result"] * (at == 0) + row,
    "gaps": lambda at, row: [*row, ""],
    "rules": lambda at, row: [*row, "-----"],
    "numbered": lambda at, row: [f"{place},{card}" for place, card in enumerate(row)],
    "listed": lambda at, row: [*(f"{place}. {card}" for place, card in enumerate(row, 1)), ""],
    "boards": lambda at, row: [*in_parts(row, 4), ""],
    "tidy": lambda at, row: ["card,Run_id,position"] * (at == 0)
    + sorted(f"{card},{at},{place}" for place, card in enumerate(row)),
    "tidy without a header": lambda at, row: [[at, *placed] for placed in enumerate(row, 1)],
}


@pytest.mark.parametrize("form", FLOWS)
@pytest.mark.parametrize("deck", [POKER, range(1, 21), SONGS], ids=["poker", "numbers", "songs"])
@pytest.mark.parametrize("is_counted", [False, True])
def test_a_shuffle_over_many_lines(form, deck, is_counted):
    rows = deals(deck, len(deck), 30)
    lines = [line for at, row in enumerate(rows) for line in FLOWS[form](at, list(map(str, row)))]
    flags = f"--cards {len(deck)}" * is_counted
    assert audit(lines, flags)["tests"] == audit(rows, flags + " --delimiter ,")["tests"]


def test_a_lost_card_breaks_one_shuffle_between_headings():
    lines = [line for at, row in enumerate(DECKS) for line in [f"Deal {at}:", *row]]
    del lines[200]
    assert "line 161 is invalid; missing" in said(lines, "--deck poker52")
    assert audit(lines, "--deck poker52")["shuffles"] == 119


@pytest.mark.parametrize("before", [2, 900], ids=["early", "late"])
@pytest.mark.parametrize("failure", ["Error: no playlist", "None"])
def test_a_failure_among_numbered_names_breaks_the_log(before, failure):
    lists = [FLOWS["listed"](at, row) for at, row in enumerate(deals(SONGS, len(SONGS), 1000))]
    lists.insert(before, [failure, ""])
    found = audit(sum(lists, []))
    assert (found["verdict"], found["shuffles"], found["invalid"]) == ("broken", 1000, 1)


def test_single_draws_stay_single_draws():
    found = audit(deals(range(1, 7), 1, 600), "--cards 6")
    assert (found["shuffles"], found["config"]["places"]) == (600, 1)


def test_the_boards_that_deal_prints_are_read_back():
    boards, rows = (cardlab(f"deal --cards 24 -n 60 {flag}").stdout for flag in ("--width 6", ""))
    assert audit([boards])["tests"] == audit([rows])["tests"]


@pytest.mark.parametrize("flags", ["", "--cards 50"])
def test_one_shuffle_as_a_table_needs_its_direction(flags):
    (row,) = deals(range(1, 51), 50, 1)
    columns = in_parts(row + ["-"] * 4, 9)
    table = ["day,a,b,c,d,e,f", *zip(range(1, 10), *columns)]
    assert "laid out as a table" in refusal(table, flags)
    assert audit(table, f"{flags} --layout down")["tests"] == audit([row])["tests"]


def test_a_few_deals_from_a_small_deck_are_not_one_shuffle_in_a_table():
    rows = "4,3 1,0 3,0 0,3 1,2 1,4 2,1 4,1 0,4 4,1".split()
    assert audit(rows, f"--deck {write('01234', 'deck.txt')}")["shuffles"] == 10


def test_tidy_tables_that_cannot_be_trusted():
    rows = [[at, *placed] for at, row in enumerate(DECKS) for placed in enumerate(row)]
    assert "sort the table by run" in refusal(["run,place,card", *sorted(rows, key=lambda r: r[1])])
    rows[60][1] = 0
    assert "two cards have one place" in said(["a,b,c", *rows], "--layout tidy --columns a,b,c")


@pytest.mark.parametrize("deck, layout", [("", ""), ("--deck poker52", ""), ("", "--layout down")])
def test_a_shuffle_a_column(deck, layout):
    assert audit(zip(*DECKS[:40]), f"{deck} {layout}")["tests"] == audit(DECKS[:40], deck)["tests"]


def test_shuffles_in_columns_may_have_a_header_and_remarks():
    rows = [[*(f"shuffle{n}" for n in range(8)), "notes"], *([*r, "ok"] for r in zip(*DECKS[:8]))]
    assert audit(rows)["tests"] == audit(DECKS[:8])["tests"]


def test_headings_need_not_be_alike():
    lines = [line for row in DECKS for line in [f"Mix ({row[0].upper() * 2})", *row]]
    assert audit(lines, "--deck poker52")["tests"] == audit(DECKS, "--deck poker52")["tests"]


@pytest.mark.parametrize("seats", ["NESW", [f"Player {n}" for n in range(4)]])
def test_seats_before_hands_are_no_cards(seats):
    lines = [
        line
        for at, row in enumerate(DECKS)
        for line in [
            f"Board {at}",
            *(f"{seat}: {' '.join(hand)}" for seat, hand in zip(seats, in_parts(row, 13))),
        ]
    ]
    assert audit(lines)["tests"] == audit(DECKS)["tests"]


def test_one_named_column_may_hold_the_draw():
    draws = deals(range(1, 70), 5, 200)
    rows = [
        "Draw Date,Winning Numbers,Multiplier",
        *(f"1/1/20,{' '.join(map(str, row))},2" for row in draws),
    ]
    assert (
        audit(rows, "--cards 69 --columns 'Winning Numbers'")["tests"]
        == audit(draws, "--cards 69")["tests"]
    )
