"""Draw the figures for a folder of cardlab results, into DIR/plots or DIR/report.html."""

import argparse
import importlib.util
import os
import sys
import warnings
from pathlib import Path
from typing import NoReturn

from ..document import BadResults, read_document
from ..text import printable

SYSTEM_PYTHON = "/usr/bin/python3"
FAILED, BAD_INPUT = 1, 2


def fail(message: str, code: int) -> NoReturn:
    print(f"error: {printable(message)}", file=sys.stderr)
    sys.exit(code)


def require_libraries(file_format: str) -> None:
    """Restarts in the system's Python if this one lacks a library, as the first on PATH may."""
    needed = ["pandas", "matplotlib", *(["jinja2"] if file_format == "html" else [])]
    missing = [name for name in needed if importlib.util.find_spec(name) is None]
    if not missing:
        return
    if os.path.exists(SYSTEM_PYTHON) and not os.path.samefile(sys.executable, SYSTEM_PYTHON):
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv])
    packages = " and ".join(f"python3-{name}" for name in missing)
    fail(
        f"--format {file_format} needs {' and '.join(missing)}; install {packages}, "
        f"or run: pip install {' '.join(missing)}",
        FAILED,
    )


def write_output(folder: Path, file_format: str) -> None:
    """Imports the libraries only now, after require_libraries has found them."""
    from . import gallery, series

    run = series.run_of(read_document(folder))
    if file_format == "html":
        from . import page

        page.write(run, path := folder / "report.html", folder.resolve().name)
        print(path)
    else:
        gallery.save_all(run, folder / "plots", file_format)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="cardlab-plot", description=__doc__, epilog="example: cardlab-plot results/quickstart"
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="what cardlab --out wrote")
    parser.add_argument("--format", choices=["png", "svg", "pdf", "html"], default="png")
    arguments = parser.parse_args()
    require_libraries(arguments.format)

    warnings.filterwarnings("ignore", message="Glyph .* missing")
    try:
        write_output(arguments.folder, arguments.format)
    except ImportError as error:
        fail(
            f"a library does not load ({error}); install python3-pandas, python3-matplotlib and "
            "python3-jinja2, or run: pip install pandas matplotlib jinja2",
            FAILED,
        )
    except BadResults as error:
        fail(str(error), BAD_INPUT)
    except OSError as error:
        reason = error.strerror or str(error)
        fail(f"{error.filename}: {reason}" if error.filename else reason, FAILED)
