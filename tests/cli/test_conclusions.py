"""The conclusions that result.json holds, which are also those of the terminal."""

from pathlib import Path

import pytest
from program import cardlab, document, result, saved
from scipy.stats import binomtest

COPIES = "flip -p perfect:copies=2 -p decay:half_life=60 --pairs 8 -n 3000"


@pytest.mark.parametrize(
    "command, owners",
    [
        (COPIES, "results"),
        ("flip -p perfect -n 50", "results"),
        ("flip -p perfect -p perfect:head_start=1 --pairs 4 --exact", "results"),
        ("shuffle -a naive --cards 5 -n 5000", "results"),
        ("uno -p 'decay:half_life={h}' -p none --sweep h=2,9 -n 50", "sweeps"),
        ("shuffle -a 'riffle:passes={k}' --sweep k=1,9 --cards 5 -n 300", "sweeps"),
        ("flip --round-robin -n 50", "tournaments"),
        ("flip -p 'perfect:slots={k}' -p random --pairs 4 --balance k=1:8 -n 2000", "balances"),
    ],
)
def test_the_terminal_prints_the_saved_sentence(command, owners):
    lines = cardlab(f"{command} -o out").stdout.splitlines()
    assert saved("out")[owners][0]["conclusion"] == lines[-1]


def test_copies_are_pooled_as_scipy_would():
    played = result(COPIES)
    first, second, other = (player["wins"] for player in played["players"])
    exact = min(
        binomtest(first + second, first + second + other, 2 / 3, alternative=side).pvalue
        for side in ("less", "greater")
    )
    assert played["lead"]["p_holm"] == pytest.approx(2 * exact)
    assert played["conclusion"].startswith("perfect (each copy) is ahead of decay:half_life=60")
    copies = played["groups"][0]
    assert copies["players"] == [1, 2]
    assert copies["win_share"] == pytest.approx((1 - played["players"][2]["win_share"]) / 2)


@pytest.mark.parametrize("keys", ["p=0.3, copies=2", "Copies = 2, p=0.3"])
def test_copies_are_pooled_however_their_key_is_spelled(keys):
    copies, _ = result(f"uno -p 'random:{keys}' -p random:p=0.3 -p none -n 10")["groups"]
    assert (copies["name"], copies["players"]) == ("random:p=0.3", [1, 2, 3])


def test_a_crossing_lies_where_the_players_are_the_same():
    sweep = "flip -p 'decay:half_life={h}' -p decay:half_life=10 --pairs 6 -n 40000 --sweep h="
    (crossing,) = document(f"{sweep}7,9,11,13")["sweeps"][0]["crossings"]
    assert (crossing["after"], crossing["before"], crossing["players"]) == (9, 11, [1, 2])
    assert crossing["value"] == pytest.approx(10, abs=0.5)
    assert crossing["share"] == pytest.approx(0.5)
    (far_apart,) = document(f"{sweep}2,50")["sweeps"][0]["crossings"]
    assert far_apart["value"] is None


def test_noise_makes_no_crossing():
    twins = "flip -p none:name=a -p none:name=b --pairs 3 -n 200 --seed {s} --sweep s=1:20:1"
    assert document(f"{twins} --confidence 0.999")["sweeps"][0]["crossings"] == []


def test_a_sweep_over_table_sizes_is_about_the_edge():
    sizes = document("flip -p perfect -p 'none:copies={n}' --sweep n=1,3 --pairs 6 -n 500")
    edges = [100 * (each["players"][0]["win_share"] - 1 / len(each["seats"]))
             for each in sizes["results"]]
    assert f"from {min(edges):+.1f} points" in sizes["sweeps"][0]["conclusion"]


@pytest.mark.parametrize("name", ["experiment.json", "inputs", "result.json", "players.csv"])
def test_a_file_of_games_cannot_take_a_name_that_the_folder_needs(name):
    assert name in cardlab(f"flip -n 5 -o out --moves-csv out/../out/{name}", 2).stderr
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "command, words",
    [
        ("flip -p perfect -p none --pairs 4 -n 2000", "points of sole wins"),
        ("shuffle -a 'riffle:passes={k}' --sweep k=20,21 -n 5", "and 2 inconclusive."),
        ("flip -p perfect -p perfect --round-robin --pairs 4 --exact", "have the same rating."),
        ("flip -p none:copies=2 -p 'random:p={p}' --sweep p=0.2,0.4 -n 9", "mean of its copies"),
    ],
)
def test_a_conclusion_says_what_its_numbers_are(command, words):
    assert words in cardlab(command).stdout


def test_pooling_never_widens_an_interval_under_duplicate_deals():
    played = result("flip -p perfect:copies=2 -p decay --pairs 4 -n 3000 --seating rotate")
    pooled, *own = (
        each["win_share_ci"][1] - each["win_share_ci"][0]
        for each in (played["groups"][0], *played["players"][:2])
    )
    assert played["draw_rate"] > 0 and pooled <= max(own)
