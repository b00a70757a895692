import re
from pathlib import Path

from program import ROOT, run

ROWS = [
    "base", "kernel io", "tables", "options", "cards stats programs", "shuffle memory",
    "games bias", "logs", "results", "plan exec", "report", "terminal", "run", "commands", "cli",
]


def test_a_module_includes_only_modules_in_the_rows_above_it():
    row_of = {module: row for row, modules in enumerate(ROWS) for module in modules.split()}
    assert set(row_of) == {path.name for path in (ROOT / "src").iterdir() if path.is_dir()}
    for module, row in row_of.items():
        paths = list((ROOT / "src" / module).rglob("*.[ch]pp"))
        assert paths
        for path in paths:
            for included in re.findall(r'#include "(?!cardlab/)(\w+)/', path.read_text()):
                assert included == module or row_of[included] < row, f"{path} includes {included}"


def test_nothing_outside_games_names_a_game():
    # The cards module knows UNO's cards, which any game or log may use. The commands `fit` and
    # `train` each serve one game.
    paths = [
        path
        for path in [*(ROOT / "src").rglob("*.*"), *(ROOT / "python/cardlab/plots").glob("*.py")]
        if path.relative_to(ROOT).parts[1] not in ("games", "cards")
        and path.stem not in ("fit", "fit_report", "fit_text", "train")
    ]
    assert paths
    for path in paths:
        assert not re.search(r"\b(flip|uno)\b", path.read_text(), re.I), path


def test_public_headers_include_nothing_from_src():
    headers = list((ROOT / "include").rglob("*.hpp"))
    assert headers
    for path in headers:
        for included in re.findall(r'#include "(.*)"', path.read_text()):
            assert (ROOT / "include" / included).is_file(), f"{path} includes {included}"


def test_the_example_plug_ins_need_only_the_public_headers():
    plugins = (ROOT / "examples/plugins").glob("*.hpp")
    Path("all.cpp").write_text("".join(f'#include "{path}"\n' for path in plugins))
    run(f"c++ -std=c++20 -fsyntax-only -I {ROOT}/include all.cpp")
