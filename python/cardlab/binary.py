"""Finds the cardlab program, and asks for its list of commands."""

import functools
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .errors import ProgramNotFound
from .version import VERSION

INSTALL_ADVICE = (
    "pip installs it with this package, unless CARDLAB_PYTHON_ONLY is set. To use another copy, "
    "put that on PATH or set CARDLAB_BINARY to its path."
)


@dataclass(frozen=True)
class Binary:
    path: str
    commands: dict[str, Any]  # as `cardlab list commands` prints them


def installed_with_package() -> str | None:
    """pip puts the program inside the package. CMake and the .deb put it in PREFIX/bin."""
    # An editable install gives the package two folders.
    prefixes = [Path(folder) for folder in sys.modules["cardlab"].__path__]
    package = Path(__file__).resolve().parent
    if package.parts[-4:] == ("share", "cardlab", "python", "cardlab"):
        prefixes.append(package.parents[3])
    return shutil.which("cardlab", path=os.pathsep.join(str(each / "bin") for each in prefixes))


def find() -> Binary:
    if named := os.environ.get("CARDLAB_BINARY"):
        if not (path := shutil.which(named)):
            raise ProgramNotFound(
                f"CARDLAB_BINARY is {named}, which is no program. {INSTALL_ADVICE}"
            )
    elif not (path := installed_with_package() or shutil.which("cardlab")):
        raise ProgramNotFound(f"This package needs the cardlab program. {INSTALL_ADVICE}")
    return inspect_program(os.path.abspath(path), os.stat(path).st_mtime_ns)


def output_of(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    return done.stdout


def major_minor(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in version.split(".")[:2])


@functools.cache
def inspect_program(path: str, _modified_at: int) -> Binary:
    """Accepts a later release too, since every release keeps the earlier commands and files."""
    try:
        listing = json.loads(output_of(path, "list", "commands"))
        if major_minor(listing["version"]) >= major_minor(VERSION):
            return Binary(path, listing["commands"])
        found = f"cardlab {listing['version']}"
    except (ValueError, LookupError, TypeError, AttributeError):
        found = output_of(path, "--version").strip()[:40] or "no working cardlab"
    except OSError as error:
        found = f"not able to run ({error.strerror})"
    raise ProgramNotFound(
        f"{path} is {found}, and this package needs cardlab {VERSION} or later. {INSTALL_ADVICE}"
    )
