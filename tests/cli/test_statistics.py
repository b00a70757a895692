"""The shuffle tests against NumPy and SciPy, from the rows themselves."""

import csv
import itertools
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy import fft, optimize, stats

from program import BUILD, ROOT, cardlab, result, run


def audit(rows, flags=""):
    Path("log").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    report = result(f"audit log --skip-rows 0 {flags}")
    return report, {test["name"]: test for test in report["tests"]}


def fair_rows(deck, count):
    generator = np.random.default_rng(1)
    return np.array([generator.permutation(deck) for _ in range(count)])


def position_counts(rows):
    return np.array([np.bincount(column, minlength=rows.max() + 1) for column in rows.T])


def mirrored(counts, mirror, expected, n):
    kept = expected > 0
    excess, other = (counts - expected)[kept], (mirror - expected)[kept]
    return (
        ((excess + other) ** 2 + (n - 2) / n * (excess - other) ** 2) / (4 * expected[kept])
    ).sum()


def by_label(rows):
    """Statistic and df of the tests that need no identities."""
    count, n = rows.shape
    m = np.bincount(rows[0])
    k = len(m)
    following, leads = np.zeros((k, k)), np.zeros((k, k))
    np.add.at(following, (rows, np.roll(rows, -1, axis=1)), 1)
    for upper, lower in itertools.combinations(range(n), 2):
        np.add.at(leads, (rows[:, upper], rows[:, lower]), 1)
    leads -= leads.T.copy()
    drift = (leads.sum(axis=1) ** 2 / (count * n * m)).sum()
    pearson = stats.chisquare(position_counts(rows), count * m / n, axis=1).statistic.sum()
    expected = count * (np.outer(m, m) - np.diag(m)) / (n - 1)
    return leads, {
        "position": ((n - 1) / n * pearson, (n - 1) * (k - 1)),
        "successor": (
            mirrored(following, following.T, expected, n),
            k * k - 3 * k + 1 + (m > 1).sum(),
        ),
        "mean-position": (3 * drift / (n + 1), k - 1),
        "pair-order": (
            3 * ((leads**2 / np.outer(m, m)).sum() / (2 * count) - drift),
            (k - 1) * (k - 2) // 2,
        ),
    }


def assert_chi_squares(tests, figures):
    for name, (statistic, df) in figures.items():
        assert (tests[name]["statistic"], tests[name]["df"]) == pytest.approx((statistic, df)), name
        # The position test also corrects for skewness, which here is slight.
        assert tests[name]["p"] == pytest.approx(
            stats.chi2.sf(statistic, df), rel=0.02 if "position" in name else 1e-9
        ), name


def test_distinct_cards():
    count, n = 4000, 6
    rows = fair_rows(n, count)
    report, tests = audit(rows)
    counts = position_counts(rows)
    waves = fft.dctn((counts - count / n) / np.sqrt(count / (n - 1)), norm="ortho")
    gaps = np.bincount(((np.roll(rows, -1, axis=1) - rows) % n).ravel())[1:]
    steps = np.take_along_axis(np.argsort(rows[:-1]), rows[1:], axis=1)
    assert_chi_squares(
        tests,
        {
            **by_label(rows)[1],
            "smooth": ((waves[1:5, 1:5] ** 2).sum(), 16),
            "gap": (mirrored(gaps, gaps[::-1], np.full(n - 1, count * n / (n - 1)), n), n - 2),
            "serial-position": by_label(steps)[1]["position"],
            "serial-successor": by_label(steps)[1]["successor"],
        },
    )
    assert tests["mean-position"]["p"] == pytest.approx(
        stats.friedmanchisquare(*np.argsort(rows).T).pvalue
    )
    seen = Counter(map(tuple, rows))
    orders = stats.chisquare([seen[order] for order in itertools.permutations(range(n))])
    assert tests["orders"]["statistic"] == pytest.approx(orders.statistic)
    assert tests["orders"]["p"] == pytest.approx(orders.pvalue, abs=0.01)
    tails = np.minimum(
        stats.binom.cdf(counts, count, 1 / n), stats.binom.sf(counts - 1, count, 1 / n)
    )
    assert tests["worst-cell"]["p"] == pytest.approx(min(1, 2 * n * n * tails.min()))

    inversions = sum(rows[:, a] > rows[:, b] for a, b in itertools.combinations(range(n), 2))
    assert tests["parity"]["p"] == pytest.approx(
        stats.binomtest(int((inversions % 2).sum()), count).pvalue
    )
    for name, values, mean, variance in (
        ("rising", 1 + (np.diff(np.argsort(rows)) < 0).sum(axis=1), (n + 1) / 2, (n + 1) / 12),
        ("descents", (np.diff(rows) < 0).sum(axis=1), (n - 1) / 2, (n + 1) / 12),
        ("inversions", inversions, n * (n - 1) / 4, n * (n - 1) * (2 * n + 5) / 72),
        ("fixed-points", (rows == np.arange(n)).sum(axis=1), 1, 1),
    ):
        z = (values.mean() - mean) / np.sqrt(variance / count)
        assert tests[name]["statistic"] == pytest.approx(z), name
        assert tests[name]["p"] == pytest.approx(2 * stats.norm.sf(abs(z)), rel=0.04), name

    critical = stats.chi2.isf(0.001, 25)
    noncentrality = optimize.brentq(lambda nc: stats.ncx2.sf(critical, 25, nc) - 0.8, 1, 200)
    assert report["position"]["detectable_bias"] == pytest.approx(
        np.sqrt(noncentrality / (count * (n - 1)))
    )


def test_copies_of_a_label():
    m = np.array([3, 1, 2, 4])
    rows = fair_rows(np.repeat(range(4), m), 4000)
    report, tests = audit(rows)
    leads, figures = by_label(rows)
    assert_chi_squares(tests, figures)
    padded = np.pad(m, 1)
    variance = 4000 / 3 * ((m[:-1] * m[1:]).sum() + (m * (padded[2:] - padded[:-2]) ** 2).sum())
    assert tests["rising"]["statistic"] == pytest.approx(np.trace(leads, 1) / np.sqrt(variance))
    assert report["verdict"] == "no bias found"


def test_one_draw_is_judged_by_kendalls_exact_test():
    row = fair_rows(25, 1)
    assert audit(row)[1]["inversions"]["p"] == pytest.approx(
        stats.kendalltau(row[0], range(25), method="exact").pvalue
    )


def test_repeats_are_poisson():
    rows = fair_rows(10, 5000)
    pairs = sum(times * (times - 1) // 2 for times in Counter(map(tuple, rows)).values())
    assert pairs > 0
    assert audit(rows)[1]["repeats"]["p"] == pytest.approx(
        stats.poisson.sf(pairs - 1, 5000 * 4999 / 2 / 3628800)
    )


def test_partial_deals_and_sorted_draws():
    count, n, k = 3000, 20, 3
    rows = fair_rows(n, count)[:, :k]
    counts = position_counts(rows)
    cells, totals = (
        stats.chisquare(counts.ravel()).statistic,
        stats.chisquare(counts.sum(axis=0)).statistic,
    )
    tests = audit(rows, "--cards 20")[1]
    assert tests["frequency"]["statistic"] == pytest.approx((n - 1) / (n - k) * totals)
    assert tests["frequency"]["p"] == pytest.approx(
        stats.chi2.sf(tests["frequency"]["statistic"], n - 1), rel=0.02
    )
    assert_chi_squares(tests, {"position": ((n - 1) / n * (cells - totals), (k - 1) * (n - 1))})
    in_order = audit(np.sort(rows), "--cards 20")[1]
    ran = {name: test["statistic"] for name, test in in_order.items() if not test["skipped"]}
    without_order = ("frequency", "evenness", "overlap", "card-pairs")
    assert ran == {name: tests[name]["statistic"] for name in without_order}


def test_only_the_serial_tests_see_a_deck_that_is_never_put_back():
    choices = random.Random(1)
    deck, rows = list(range(10)), []
    for _ in range(20_000):
        for place in range(10):
            other = choices.randrange(10)
            deck[place], deck[other] = deck[other], deck[place]
        rows.append(list(deck))
    tests = audit(rows)[1]
    assert tests["serial-position"]["rejected"] and not tests["position"]["rejected"]


def test_audit_reads_what_deal_writes():
    words = "--deck uno108 --seed 3"
    log = cardlab(f"deal {words} -a riffle -n 700 --notation zh").stdout
    logged = result(f"audit - {words}", input=log)
    assert logged["tally"]["valid"]["rows"] == 700
    assert logged["position"] == result(f"shuffle {words} -a riffle -n 700")["position"]


def test_false_alarms_stay_within_their_claim():
    table = run(f"{ROOT}/scripts/calibrate.py {BUILD}/cardlab --runs 300").stdout
    assert len(table.splitlines()) == 2 + 7 * 4


@pytest.mark.parametrize("deck", ["--cards 3", "--cards 5", "--cards 52", "--deck uno108"])
@pytest.mark.parametrize("shuffles", [2, 600])
def test_the_tests_that_shuffle_runs_by_name_keep_their_level(deck, shuffles):
    names = "serial-position,serial-successor,serial-worst-cell,neighbors,serial-neighbors"
    runs = 400
    words = f"shuffle {deck} --tests {names} -n {shuffles} --seed {{s}} --sweep s=1:{runs}:1"
    table = csv.DictReader(cardlab(f"{words} --format csv").stdout.splitlines())
    p_values = [(row["test"], float(row["p_value"])) for row in table if row["p_value"]]
    assert len(p_values) >= (5 if shuffles == 600 else 3) * runs
    for level in (0.05, 0.001):
        alarms = Counter(test for test, p in p_values if p <= level)
        assert max(alarms.values(), default=0) <= stats.binom.isf(1e-6, runs, level), alarms
