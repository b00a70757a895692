"""Which files cardlab-plot writes, and how it writes them."""

import resource
from pathlib import Path

import pytest

from cardlab.plots import gallery
from cardlab.plots.series import run_of
from program import cardlab, document, run

TWO = "flip -p perfect:slots={k} -p decay:half_life={h} -n 5"
RULES = "uno -p perfect -p none -n 5 --rules official:stack={s},jump_in={j},hand={k}"


def planned(words):
    files = gallery.planned_files(run_of(document(words)))
    return {name for _, _, names in files for name in names}


def names(stems, suffixes):
    return {f"{stem}-{suffix}" for stem in stems.split() for suffix in suffixes.split()}


@pytest.mark.parametrize(
    "words, wanted",
    [
        ("flip -p perfect:copies=2 --pairs 6 -n 20", names("flip", "shares seats length")),
        ("flip -p perfect:copies=2 --pairs 3 --exact", names("flip", "shares seats")),
        ("flip -p none --pairs 1 -n 1 --measures", names("flip", "length measures lags")),
        ("uno -n 5 --measures", names("uno", "shares seats length measures")),
        ("run house-rules -n 12", names("house-rules", "ranking shares seats length")),
        (
            "flip -p decay:half_life={h},copies=3 --pairs {n} --sweep h=2,4 --sweep n=2,3 -n 5",
            names("flip", "shares map-player-1 map-player-2 map-player-3 map-length"),
        ),
        (
            TWO + " --pairs {n} --sweep n=4,6 --sweep h=2,9 --sweep k=2,3",
            names("flip-n-4 flip-n-6 flip-pairs-4 flip-pairs-6", "shares map-player-2 map-length"),
        ),
        (
            RULES + " --sweep s=off,any --sweep j=on,off --sweep k=5,7",
            {"uno-ranking"} | names("uno-s-off uno-s-any", "shares map-player-2 map-length"),
        ),
        (
            "flip -p none -p decay:half_life={h} --pairs {n} --sweep n=8,9 --balance h=20:30 -n 99",
            names("flip", "balance balances"),
        ),
        ("shuffle -a cut --cards 9 -n 99 --tests gap,rising", names("cut", "gaps counts tests")),
    ],
)
def test_the_settings_decide_the_files(words, wanted):
    assert planned(words) == wanted


def test_a_fair_and_a_biased_shuffle_get_the_same_files():
    suffixes = "positions successors gaps pair-order orders counts tests"
    for algorithm in ("fisher-yates", "cut"):
        assert planned(f"shuffle -a {algorithm} --cards 5 -n 2000") == names(algorithm, suffixes)


def test_the_limit_counts_only_main_figures(capsys):
    files = planned(TWO + " --pairs {n} --sweep n=2:80:1 --sweep h=2,9 --sweep k=2,3")
    assert {"flip-n-68-shares", "flip-pairs-68-shares"} <= files and len(files) == 2 * 201
    assert "before flip, pairs=69" in capsys.readouterr().err


def test_both_names_of_a_figure_hold_the_same_picture():
    sweeps = "--sweep n=4,5 --sweep k=1,2 --sweep c=1,2"
    cardlab(f"shuffle -a riffle:passes={{k}}+cut:passes={{c}} --cards {{n}} {sweeps} -n 99 -o r")
    run("cardlab-plot r")
    (by_variable,), (by_key,) = (Path("r/plots").glob(f"*-{n}-4-map.png") for n in ("n", "cards"))
    assert by_variable.read_bytes() == by_key.read_bytes()


@pytest.mark.parametrize(
    "words, noisy",
    [
        ("flip -p perfect:copies=2 -n 4", {"shares", "seats"}),
        ("flip -p perfect -p none --seating fixed -n 99", set()),
        ("shuffle -a fisher-yates --cards 9 -n 500 --tests position,gap", {"positions", "gaps"}),
        ("shuffle -a cut --cards 9 -n 500 --tests position,gap", {"positions"}),
    ],
)
def test_a_figure_of_noise_says_so(words, noisy):
    cardlab(f"{words} -o r")
    paths = map(Path, run("cardlab-plot r --format svg").stdout.split())
    assert {path.stem.split("-")[-1] for path in paths if "noise." in path.read_text()} == noisy


@pytest.mark.parametrize(
    "form, path", [("html", "r/report.html"), ("png", "r/plots/flip-length.png")]
)
def test_a_failed_write_keeps_the_good_file_and_names_it(form, path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    cardlab("flip -p perfect -n 9 -o r")
    command = f"cardlab-plot r --format {form}"
    run(command)
    Path(path).chmod(0o640)
    good, listing = Path(path).read_bytes(), sorted(Path("r").rglob("*"))
    assert run(command, 1, preexec_fn=limit_file_size).stderr == f"error: {path}: File too large\n"
    assert Path(path).read_bytes() == good and sorted(Path("r").rglob("*")) == listing
    run(command)
    assert Path(path).stat().st_mode & 0o777 == 0o640
