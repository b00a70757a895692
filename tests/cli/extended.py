"""A copy of the tree, extended as docs/extending.md says and then built."""

import re
import shutil

from program import ROOT, blocks, run

PAGE = ROOT / "docs/extending.md"
# Where release 1 had its users put each.
RELEASED_PLUG_INS = {
    "high_first.hpp": "include/cardlab/uno/strategies",
    "in_order.hpp": "include/cardlab/flip/strategies",
    "piles.hpp": "include/cardlab/shuffle/algorithms",
    "window.hpp": "include/cardlab/memory/models",
}


def add_line(tree, change):
    path, context, added = change.splitlines()
    registry = tree / path.removeprefix("+++ ")
    text, found = re.subn(
        f"^ *{re.escape(context.strip())}",
        f"{context}\n{added[1:]}",
        registry.read_text(),
        flags=re.M,
    )
    assert found == 1
    registry.write_text(text)


def build_in(tree):
    for folder in ("src", "include", "data", "scripts", "python"):
        shutil.copytree(ROOT / folder, tree / folder)
    shutil.copy(ROOT / "CMakeLists.txt", tree)
    for code in blocks(PAGE, "cpp"):
        if not (named := re.match(r"// (\S+\.hpp)\n", code)):
            continue
        path = tree / named[1]
        assert path.parent.is_dir()
        # Two go where the manual says, and two where release 1 said.
        if path.name in ("high_first.hpp", "window.hpp"):
            path = tree / RELEASED_PLUG_INS[path.name] / path.name
            path.parent.mkdir()
        shutil.copy(ROOT / "examples/plugins" / path.name, path)
    shutil.copytree(ROOT / "examples/games/go_fish", tree / "src/games/go_fish")
    shutil.copy(ROOT / "examples/commands/odds.cpp", tree / "src/commands")
    for change in blocks(PAGE, "diff"):
        add_line(tree, change)
    shutil.copy(ROOT / "tests/cli/plugins/teller.hpp", tree / "src")
    for game, strategy in (("flip", "Greedy"), ("uno", "Random")):
        (tree / f"src/games/{game}/strategies/teller.hpp").write_text('#include <teller.hpp>\n')
        add_line(tree, f"+++ src/games/{game}/registry.hpp\n {strategy},\n+Teller<{strategy}>,")
    options = "-DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None -DCARDLAB_MPI=OFF"
    run(f"cmake -S {tree} -B {tree}/build {options}")
    run(f"cmake --build {tree}/build --parallel 2")
    return tree / "build"
