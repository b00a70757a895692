"""How the package's modules depend on each other, and on libraries."""

import ast
import graphlib
import sys

from program import ROOT, run

PACKAGE = ROOT / "python"
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (PACKAGE / "cardlab").rglob("*.py")
}


def imported_by(path):
    """Includes the imports inside functions and under TYPE_CHECKING."""
    folders = path.relative_to(PACKAGE).parts
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = ".".join([*folders[: -node.level], *filter(None, [node.module])])
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in MODULES else source


def test_no_module_imports_itself_through_others():
    graph = {name: MODULES.keys() & set(imported_by(path)) for name, path in MODULES.items()}
    assert "cardlab.plots.gallery" in graph["cardlab.result"]  # an import inside a function
    # On a circle, static_order raises a CycleError that lists its modules.
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(MODULES)


def test_importing_the_package_loads_no_large_library():
    loaded = run(f"{sys.executable} -c 'import sys, cardlab; print(*sys.modules)'").stdout.split()
    assert "cardlab.result" in loaded
    assert not {"pandas", "matplotlib", "numpy", "jinja2"} & set(loaded)
