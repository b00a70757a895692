import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

import cardlab as package
import plain_filter
from program import BUILD, ROOT, cardlab, document, files_in, result, run

sys.path.insert(0, str(ROOT / "scripts"))
import calibrate_fit  # noqa: E402


def moves_of(words):
    cardlab(f"flip {words} --moves-csv moves.csv --force")
    return pd.read_csv("moves.csv")


def values(model):
    return {parameter["name"]: parameter["value"] for parameter in model["parameters"]}


@pytest.mark.parametrize("width", [None, 4])
def test_every_model_has_the_likelihood_of_a_plain_filter(width):
    moves = moves_of("-p power:slip=0.3,attention=0.8 -p decay --pairs 9 --width 4 -n 8")
    models = "decay+attention,power,random+attention,actr,slots" + ",slots+slip,power+slip" * bool(
        width
    )
    fit = result(f"fit moves.csv --player 1 --models {models}" + f" --width {width}" * bool(width))
    assert [model["aic"] for model in fit["models"]] == sorted(m["aic"] for m in fit["models"])
    for model in fit["models"]:
        plain = plain_filter.log_likelihood(
            moves, 1, model["name"].split("+")[0], values(model), width
        )
        assert model["log_likelihood"] == pytest.approx(plain, abs=1e-7)
        assert model["aic"] == pytest.approx(2 * len(values(model)) - 2 * plain)
        cardlab(f"flip -p {model['spec']} --pairs 4 -n 1")


def test_the_estimate_and_its_interval_are_those_that_scipy_finds():
    moves = moves_of("-p decay:half_life=3 --pairs 8 -n 6")
    (model,) = result("fit moves.csv --models decay")["models"]

    def best_at(half_life):
        def loss(weights):
            keys = {"half_life": half_life, "w1": weights[0], "w2": weights[1]}
            return -plain_filter.log_likelihood(moves, 1, "decay", keys)

        return -optimize.minimize(loss, [1, 1], bounds=[(0.001, 100)] * 2, tol=1e-6).fun

    half_life = model["parameters"][0]
    assert best_at(half_life["value"]) == pytest.approx(model["log_likelihood"], abs=1e-3)
    for end in half_life["ci"]:
        assert model["log_likelihood"] - best_at(end) == pytest.approx(1.92, abs=0.02)


@pytest.mark.parametrize("model", calibrate_fit.CASES)
def test_estimates_are_near_the_truth_and_intervals_cover_it(model):
    runs = 40
    for row in calibrate_fit.measure(str(BUILD / "cardlab"), model, 20, runs, ranks=False):
        assert row.median == pytest.approx(row.truth, rel=0.25)
        assert row.coverage >= stats.binom.ppf(1e-4, runs, 0.95) / runs
        assert row.misfits <= stats.binom.isf(1e-4, runs, 0.02) / runs


def test_a_log_reads_the_same_in_every_layout():
    moves = moves_of("-p decay:half_life=4 -p random --pairs 6 -n 9").drop(columns="result")
    row, column = moves.place // 4, moves.place % 4
    matched = moves.card.eq(moves.card.shift()) & (moves.index % 2 == 1)
    by_turn = (
        moves[::2]
        .reset_index(drop=True)
        .join(moves[1::2].reset_index(drop=True)[["place", "card"]], lsuffix="1", rsuffix="2")
    )

    def fitted(text, flags="", encoding="utf-8"):
        Path("log").write_text(text, encoding, newline="")
        fits = document(f"fit log --models decay+slip {flags}")["results"]
        return [{key: fit[key] for key in ("games", "models", "luck", "measures")} for fit in fits]

    def csv(frame, **options):
        return frame.to_csv(**{"index": False, **options})

    wanted = fitted(csv(moves), "--width 4")
    assert len(wanted) == 2
    numbered = [
        csv(moves.assign(place=moves.place + 1.0), sep=";", decimal=","),
        "Our study\n\n"
        + csv(moves.rename(columns={"game": "Game ID", "place": "Position"}), index=True),
        csv(moves.drop(columns="game"), sep="\t"),
        csv(moves.drop(columns=["card", "turn"]).assign(match=matched), sep=" "),
        csv(moves.sort_values("turn", kind="stable")),
        csv(moves.assign(game=moves.game.where(moves.game.diff() != 0))),
        csv(moves[moves.game < 5]) + csv(moves[moves.game >= 5].assign(game=moves.game - 5)),
        csv(by_turn),
        csv(by_turn.rename(columns={"place1": "first", "place2": "second"})),
    ]
    for text in numbered:
        assert fitted(text, "--width 4") == wanted, text[:80]
    with_rows = [
        csv(moves.assign(place=[f"{'ABCD'[c]}{r + 1}" for r, c in zip(row, column)])),
        csv(moves.assign(place=[[r, c] for r, c in zip(row, column)])).replace('"', ""),
        csv(moves.drop(columns="place").assign(col=column + 1, row=row + 1)),
    ]
    for text in with_rows:
        assert fitted(text) == fitted(text.replace("\n", "\r\n"), "", "utf-16") == wanted, text[:80]


def test_solitaire_games_that_share_their_numbers_are_told_apart():
    ann = moves_of("-p decay --pairs 6 -n 4").assign(player="Ann")
    pd.concat([ann, moves_of("-p none --pairs 6 -n 3 --seed 2").assign(player="=Bo")]).to_csv(
        "both"
    )
    fits = package.fit("both", models=["decay"])
    assert fits.models[["name", "games"]].values.tolist() == [["=Bo", 3], ["Ann", 4]]
    assert "Too few games" in repr(fits)


def test_a_fit_has_the_measures_of_the_run_and_says_what_it_cannot_tell():
    ran = result("flip -p decay -p random --pairs 9 -n 5 --measures --moves-csv moves.csv")
    for player, fit in zip(ran["players"], document("fit moves.csv")["results"], strict=True):
        assert (fit["measures"], fit["lags"]) == (player["measures"], player["lags"])
        assert not fit["can_tell"] and "Too few games" in fit["notes"][0]
    moves_of("-p decay:half_life=3 --pairs 20 -n 100")
    fit = result("fit moves.csv --models decay,random")
    assert fit["can_tell"] and fit["best"] == "decay" and not fit["notes"]
    for band in fit["recall"]:
        error = (0.25 / band["chances"]) ** 0.5
        assert band["observed"] == pytest.approx(band["fitted"][0], abs=4.5 * error)


def test_luck_beyond_chance_is_pointed_out():
    moves_of("-p decay:strategy=neighbor --pairs 12 --shuffle overhand:passes=1 -n 20")
    fit = result("fit moves.csv --models decay")
    assert fit["luck"]["p"] < 1e-9 and "peeking" in fit["notes"][-1]
    moves_of("-p decay --pairs 12 -n 200")
    luck = result("fit moves.csv --models decay")["luck"]
    assert luck["observed"] == pytest.approx(luck["expected"], abs=4.5 * luck["expected"] ** 0.5)


def test_a_fit_is_saved_plotted_and_the_same_on_any_threads():
    moves_of("-p decay --pairs 9 -n 6")
    cardlab("flip -n 1 -o one")
    cardlab("fit moves.csv -j 1 -o one", 2)
    cardlab("fit moves.csv -j 1 -o one --force")
    cardlab("fit moves.csv -j 3 -o three")
    assert files_in("one") == files_in("three")
    assert cardlab("fit moves.csv --format csv").stdout == Path("one/models.csv").read_text()
    assert run("cardlab-plot one").stdout == "one/plots/player-1-recall.png\n"
    assert "do not add up" in cardlab("merge one", 2).stderr
    cardlab("flip -n 1 -o three --force")
    assert "models.csv" not in files_in("three")


@pytest.mark.parametrize(
    "flags, says",
    [
        ("--models actr+attention", "cannot be recovered"),
        ("--models decay+slip", "--width"),
        ("--models dekay", 'did you mean "decay"'),
        ("--player Zed", "unknown player"),
        ("moves.csv", "count twice"),
        ("--pairs 3", "more than 3 pairs"),
    ],
)
def test_what_cannot_be_fitted_is_refused(flags, says):
    moves_of("-p decay --pairs 4 -n 2")
    assert says in cardlab(f"fit moves.csv {flags}", 2).stderr


def test_a_model_that_misses_by_far_is_not_called_the_best():
    moves_of("-p formula:recall=age>4&&age<9?0:1 --pairs 12 -n 100")
    fit = result("fit moves.csv --models decay,power")
    assert not fit["can_tell"] and fit["goodness"]["p"] < 1e-9
    assert fit["notes"][0].startswith("No model fits") and "at ages 5 to 7" in fit["notes"][0]
    assert "To seat it" not in cardlab("fit moves.csv --models decay,power").stdout


def test_the_test_of_fit_is_pearsons_over_the_pooled_ages():
    moves_of("-p decay:half_life=4 --pairs 12 -n 60")
    fit = result("fit moves.csv --models decay")
    pools, rest = [], np.zeros((2, 2))
    for band in fit["recall"]:
        shares = np.array([band["observed"], band["fitted"][0]])
        rest += band["chances"] * np.column_stack([shares, 1 - shares])
        if rest[1].min() >= 5:
            pools, rest = [*pools, rest], np.zeros((2, 2))
    pools[-1] += rest
    statistic = sum(stats.chisquare(*pool).statistic for pool in pools)
    df = len(pools) - 1
    assert df > 2 and fit["goodness"] == pytest.approx(
        {"statistic": statistic, "df": df, "p": stats.chi2.sf(statistic, df)}
    )


def test_an_inattentive_player_is_not_said_to_have_slots():
    moves_of("-p decay:half_life=50,attention=0.6 --pairs 12 -n 100")
    assert result("fit moves.csv")["best"] == "decay+attention"


def test_a_log_that_hardly_tests_memory_gets_no_estimate():
    moves_of("-p decay --pairs 3 -n 2")
    text = cardlab("fit moves.csv -o out").stdout
    assert "hardly tested" in text and not any(part in text for part in ("half_life", "AIC", "±"))
    run("cardlab-plot out --format html")
    assert "half_life" not in Path("out/report.html").read_text() + repr(package.load("out"))


def test_several_players_get_one_table():
    moves_of("-p decay -p random -p none --pairs 12 -n 20")
    lines = cardlab("fit moves.csv --models decay,random").stdout.splitlines()
    assert [line.split()[:2] for line in lines[2:6]] == [
        ["Player", "Games"], ["1", "20"], ["2", "20"], ["3", "20"]
    ]
    assert len(lines) == 8
