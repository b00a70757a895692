"""Draw the figures for a folder of cardlab results, into DIR/plots or DIR/report.html."""

import argparse
import importlib.util
import os
import sys
import warnings
from pathlib import Path
from typing import NoReturn

from ..document import BadResults, read_document

SYSTEM_PYTHON = "/usr/bin/python3"
FAILED, BAD_INPUT = 1, 2


def fail(message: str, code: int) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(code)


def require_libraries() -> None:
    """The first python3 on PATH may not be the one that the package manager installs for."""
    missing = [name for name in ("pandas", "matplotlib") if importlib.util.find_spec(name) is None]
    if not missing:
        return
    if os.path.exists(SYSTEM_PYTHON) and not os.path.samefile(sys.executable, SYSTEM_PYTHON):
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv])
    fail_for_want_of(" and ".join(missing))


def fail_for_want_of(library: str) -> NoReturn:
    fail(
        f"plots need {library}; install python3-pandas and python3-matplotlib, "
        "or run: pip install pandas matplotlib",
        FAILED,
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="cardlab-plot", description=__doc__, epilog="example: cardlab-plot results/quickstart"
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="what cardlab --out wrote")
    parser.add_argument("--format", choices=["png", "svg", "pdf", "html"], default="png")
    arguments = parser.parse_args()
    require_libraries()

    try:
        from . import gallery, page, results
    except ImportError as error:
        fail_for_want_of(f"a library that does not load ({error})")

    warnings.filterwarnings("ignore", message="Glyph .* missing")
    try:
        document = read_document(arguments.folder)
        run = results.run_of(document)
        if arguments.format == "html":
            page.write(document, run, arguments.folder)
        else:
            gallery.draw(run, arguments.folder / "plots", arguments.format)
    except BadResults as error:
        fail(str(error), BAD_INPUT)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}", FAILED)
