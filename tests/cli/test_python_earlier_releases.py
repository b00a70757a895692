"""The conclusions that the package fills in for a result.json that has none."""

import copy
from pathlib import Path

import pytest

from cardlab.earlier_releases import Point, lead_changes, with_conclusions
from program import ROOT, cardlab, document, saved

CONCLUSION_KEYS = "conclusion groups lead even_share seat_effect strongest threshold".split()


def without_conclusions(current):
    earlier = copy.deepcopy(current)
    earlier.pop("sweeps", None)
    for entry in [*earlier["results"], *earlier["tournaments"], *earlier.get("balances", [])]:
        for key in CONCLUSION_KEYS:
            entry.pop(key, None)
        if "verdict" in entry:
            entry.pop("notes", None)
            (entry["position"] or {}).pop("bias_is_clear", None)
    return earlier


def filled_in(words):
    return with_conclusions(without_conclusions(document(words)))


def test_a_current_file_is_left_alone_and_an_earlier_one_is_copied():
    current = document("flip -n 9")
    assert with_conclusions(current) is current
    earlier = saved(ROOT / "tests/fixtures/format-1")
    assert all(result["conclusion"] for result in with_conclusions(earlier)["results"])
    assert earlier == saved(ROOT / "tests/fixtures/format-1")


@pytest.mark.parametrize(
    "words, key, start",
    [
        ("flip -p perfect:copies=2 -p none --pairs 8 -n 99", "results", "perfect is ahead of none"),
        ("uno -p perfect -p decay -n 10", "results", "Nobody is clearly ahead"),
        ("flip -p none -p decay --max-turns 9 -n 9", "results", "No game was finished"),
        ("flip -p perfect --pairs 2 --exact", "results", "A game takes 2.7 turns"),
        ("flip -p none -p perfect --round-robin -n 99", "tournaments", "perfect is rated highest"),
        (
            "flip -p decay -p random:p={p} --pairs 5 --balance p=0:1 --precision 0.02",
            "balances",
            "Balance: P1 has an even share at p = 0.",
        ),
        ("uno -p perfect -p none:copies={n} --sweep n=1,3 -n 99", "sweeps", "The edge of perfect"),
        ("shuffle -a sattolo --cards 5 -n 600", "results", "Biased, in 600 shuffles"),
        ("shuffle -a riffle:passes={k} --sweep k=1,2 --cards 9 -n 600", "sweeps", "2 of these 2"),
    ],
)
def test_each_kind_of_result_gets_a_conclusion(words, key, start):
    assert filled_in(words)[key][0]["conclusion"].startswith(start)


def test_copies_are_pooled_as_the_program_pools_them():
    current = document("uno -p perfect -p none:copies=3 -n 2000")
    filled = with_conclusions(without_conclusions(current))
    for group, wanted in zip(*(each["results"][0]["groups"] for each in (filled, current))):
        assert (group["players"], group["name"]) == (wanted["players"], wanted["name"])
        assert group["win_share_ci"] == pytest.approx(wanted["win_share_ci"], abs=1e-3)
    assert [group["players"] for group in filled["results"][0]["groups"]] == [[1], [2, 3, 4]]


@pytest.mark.parametrize("confidence, z, is_clear", [(0.95, 1.96, True), (0.999, 3.29, False)])
def test_seats_are_judged_at_the_runs_confidence(confidence, z, is_clear):
    words = f"flip -p perfect -p none --pairs 3 -n 9 --confidence {confidence}"
    earlier = without_conclusions(document(words))
    # Each seat is 2.5 standard errors from an even share.
    for seat, share in zip(earlier["results"][0]["seats"], (0.525, 0.475)):
        seat.update(win_share=share, win_share_ci=[share - z / 100, share + z / 100])
    assert with_conclusions(earlier)["results"][0]["seat_effect"]["is_clear"] == is_clear


def test_an_audit_gets_the_programs_bias_and_threshold():
    Path("decks").write_text(cardlab("deal --deck poker52 -n 1000").stdout)
    current = document("audit decks")
    (filled,), (wanted,) = (
        each["results"] for each in (with_conclusions(without_conclusions(current)), current)
    )
    assert "missed errors under 7.6%" in filled["notes"][0] and filled["notes"] == wanted["notes"]
    assert filled["strongest"] == wanted["strongest"]
    assert filled["threshold"] == pytest.approx(wanted["threshold"])


def test_a_crossing_lies_between_clear_leads_and_has_a_value_only_between_close_points():
    def found(shares, is_clear=True):
        points = [Point(x, share, 2 * share - 1, is_clear) for x, share in enumerate(shares, 1)]
        return [(each["after"], each["before"], each["value"]) for each in lead_changes(points)]

    assert found([0.7, 0.53, 0.41]) == [(2, 3, pytest.approx(2.25))]
    assert found([0.99, 0.95, 0.05]) == [(2, 3, None)]
    assert found([0.51, 0.49, 0.51], is_clear=False) == []


def test_players_cross_where_they_are_identical():
    words = "flip -p decay:half_life=8 -p decay:half_life={h} --sweep h=6,8,12 --pairs 8 -n 2000"
    (crossing,) = filled_in(words)["sweeps"][0]["crossings"]
    assert (crossing["value"], crossing["share"]) == pytest.approx((8, 0.5))
