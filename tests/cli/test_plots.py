import json
from pathlib import Path

import pytest

import cardlab as package
from program import BUILD, cardlab, run, saved


def drawn(folder):
    return {path.name for path in Path(folder, "plots").iterdir()}


def test_each_kind_of_result_gets_its_figures():
    two = ["perfect", "decay:half_life={h}"]
    Path("plan.json").write_text(
        json.dumps(
            {
                "games": 200,
                "shuffles": 200,
                "cards": 9,
                "experiments": [
                    {
                        "name": "one",
                        "kind": "uno",
                        "players": ["perfect:name=$x^$", "none:name=记忆"],
                    },
                    {"name": "curve", "kind": "flip", "players": two, "sweep": {"h": [5, 50, 500]}},
                    {
                        "name": "grid",
                        "kind": "flip",
                        "players": two,
                        "seating": "{s}",
                        "sweep": {"h": [5, 9], "s": ["random", "fixed"]},
                    },
                    {"name": "league", "kind": "flip", "round_robin": True},
                    {"name": "../exact", "kind": "flip", "players": ["perfect"], "exact": True},
                    {"name": "cut", "kind": "shuffle", "algorithms": ["cut"]},
                    {
                        "name": "riffles",
                        "kind": "shuffle",
                        "algorithms": ["riffle:passes={k}"],
                        "sweep": {"k": "1:3:1"},
                    },
                ],
            }
        )
    )
    cardlab("run plan.json -o r")
    assert run("cardlab-plot r --format svg").stderr == ""
    names = """one-shares one-seats one-length curve-shares curve-seats curve-length grid-shares
        grid-map-player-2 grid-map-length league-ratings league-matrix exact-length cut-positions
        cut-successors cut-gaps cut-pair-order cut-counts cut-tests riffles-evidence"""
    assert drawn("r") == {f"{name}.svg" for name in names.split()}
    assert "$x^$" in Path("r/plots/one-shares.svg").read_text()


def test_figures_say_what_could_mislead():
    cardlab("shuffle -a riffle:passes={k} --cards {n} --sweep k=1,9 --sweep n=5,52 -n 99 -o r")
    run("cardlab-plot r --format svg")
    assert "biased above" in next(Path("r/plots").glob("*-map.svg")).read_text()
    cardlab("flip -p none -p decay --max-turns 9 -n 10 -o r --force")
    assert "not of these results" in run("cardlab-plot r --format svg").stderr
    assert "100.0% unfinished" in Path("r/plots/flip-shares.svg").read_text()


def figures(words):
    cardlab(f"{words} -o r --force")
    return {figure.get_label().split("-", 1)[1]: figure for figure in package.load("r").plot()}


def texts(figure):
    return [each.get_text() for each in figure.findobj(lambda each: hasattr(each, "get_text"))]


def test_a_sweep_names_its_key_unit_deck_and_count():
    shown = texts(
        figures("flip -p perfect:slots=7 -p decay:half_life={h} --sweep h=1,10,100 -n 500")[
            "shares"
        ]
    )
    assert {"half_life (turns)", "even between 1 and 10"} <= set(shown)
    assert "500 games each · uno98 (98 cards) · random seating · seed 1" in shown
    assert not any("{h}" in text for text in shown)


def test_who_beats_whom_shows_win_shares():
    matrix = figures("flip -p perfect -p decay --pairs 4 --round-robin -n 2000")["matrix"]
    cells = matrix.axes[0].images[0].get_array()
    assert cells[0, 1] + cells[1, 0] == pytest.approx(100)


def test_the_heat_maps_of_a_run_share_their_scale():
    sweeps = "--sweep n=4,20 --sweep h=2,9 --sweep m=2,9"
    drawn = figures(
        f"flip -p perfect:slots={{m}} -p decay:half_life={{h}} --pairs {{n}} {sweeps} -n 99"
    )
    maps = [figure for name, figure in drawn.items() if name.endswith("map-length")]
    assert len(maps) == 2 and len({each.axes[0].images[0].get_clim() for each in maps}) == 1


def test_a_sweep_over_rules_is_one_chart():
    rules = (
        "official:stack={s},jump_in={j},hand={k} --sweep s=off,any --sweep j=on,off --sweep k=5,7"
    )
    (chart,) = figures(f"uno -p perfect -p none:copies=2 -n 99 --rules {rules}").values()
    assert len(chart.axes) == 3 and "stack=any, jump_in=on, hand=5" in texts(chart)


def test_copies_are_pooled_and_seats_shown_only_if_they_differ():
    shares = figures("uno -p perfect -p none:copies=3 -n 2000")["shares"]
    assert {"perfect", "none, each copy"} <= set(texts(shares))
    assert set(figures("flip -p perfect:copies=4 -n 2e4")) == {"seats", "length"}
    assert set(figures("flip -p perfect:copies=2 -n 4")) == {"length"}


def test_a_figure_shows_the_saved_conclusion_and_crossing():
    cardlab("flip -p decay -p decay:half_life={h} --pairs 4 --sweep h=2,3 -n 9 -o sweep")
    loaded = package.load("sweep")
    crossing = {"variable": "h", "sweep": {}, "players": [1, 2], "after": 2, "before": 3}
    loaded.json["sweeps"][0]["crossings"] = [crossing | {"value": 2.75, "share": 0.5}]
    assert "even at 2.75" in texts(loaded.plot()[0])
    caption = " ".join(texts(figures("flip -p perfect -p none -n 99")["shares"]))
    assert saved("r")["results"][0]["conclusion"] in caption


def test_a_crossing_of_a_whole_number_gets_no_value():
    cardlab("flip -p decay -p perfect:slots={k} --pairs 4 --sweep k=2,3 -n 9 -o sweep")
    loaded = package.load("sweep")
    crossing = {"variable": "k", "sweep": {}, "players": [1, 2], "after": 2, "before": 3}
    loaded.json["sweeps"][0]["crossings"] = [crossing | {"value": 2.75, "share": 0.5}]
    assert "even between 2 and 3" in texts(loaded.plot()[0])


def test_a_sweep_over_the_number_of_players_shows_the_edge_over_an_even_share():
    edge = figures("uno -p none:copies={n} -p perfect --sweep n=1,3 -n 500")["edge"]
    curves = {line.get_label(): list(line.get_ydata()) for line in edge.axes[0].lines}
    two, four = (100 * result["players"][-1]["win_share"] for result in saved("r")["results"])
    assert curves["perfect"] == pytest.approx([two - 50, four - 25])
    assert len(curves["none, each copy"]) == 2


def test_the_counts_of_the_tests_that_rejected_are_drawn():
    drawn = figures("shuffle -a probe:passes=3 -n 1e5")
    assert any(name.endswith("counts") for name in drawn)
    assert not any(name.endswith("positions") for name in drawn)


def test_what_is_missing_gets_one_line():
    assert run("cardlab-plot nowhere", 2).stderr.startswith("error: nowhere holds no result.json")
    Path("result.json").write_text("{")
    assert "damaged" in run("cardlab-plot .", 2).stderr
    assert "python3-pandas" in run(f"/usr/bin/python3 -S {BUILD}/cardlab-plot .", 1).stderr


def test_the_installed_files_work_on_their_own():
    run(f"cmake --install {BUILD} --prefix prefix")
    run("prefix/bin/cardlab run prefix/share/cardlab/experiments/head-start.json -n 100 -o r")
    run("prefix/bin/cardlab-plot r")
    assert Path("r/plots/head-start-shares.png").read_bytes().startswith(b"\x89PNG")
    assert not Path("prefix/include").exists()

    def completions(*words):
        script = f""". prefix/share/bash-completion/completions/cardlab
            COMP_WORDS=({" ".join(words)}) COMP_CWORD={len(words) - 1}
            _cardlab cardlab {words[-1]} {words[-2]}; echo ${{COMPREPLY[*]}}"""
        return run("bash", input=script).stdout

    assert completions("cardlab", "s") == "shuffle signature\n"
    assert completions("cardlab", "flip", "--ex") == "--exact\n"
    assert completions("cardlab", "uno", "-p", "p") == "perfect power program\n"


def test_a_curve_passes_through_the_value_at_which_players_are_identical():
    words = "flip -p decay:half_life=8 -p decay:half_life={h} --sweep h=6,8,12 --pairs 8 -n 2000"
    shares = figures(words)["shares"]
    assert [list(line.get_xdata()) for line in shares.axes[0].lines[:2]] == [[6, 8, 12]] * 2
    assert "decay:half_life=8" in texts(shares)
