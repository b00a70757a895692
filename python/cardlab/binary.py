"""Finds the cardlab program, and asks for its list of commands."""

import functools
import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .errors import ProgramNotFound
from .version import VERSION

INSTALL_ADVICE = (
    "Build it with scripts/build release or install its .deb, and then put it on PATH or set "
    "CARDLAB_BINARY to its path."
)


@dataclass(frozen=True)
class Binary:
    path: str
    commands: dict[str, Any]  # as `cardlab list commands` prints them


def installed_beside_package() -> str | None:
    """An install puts the package in PREFIX/share/cardlab/python, and the program in PREFIX/bin."""
    folder = Path(__file__).resolve().parents[1]
    if folder.parts[-3:] != ("share", "cardlab", "python"):
        return None
    return shutil.which(str(folder.parents[2] / "bin" / "cardlab"))


def find() -> Binary:
    if named := os.environ.get("CARDLAB_BINARY"):
        if not (path := shutil.which(named)):
            raise ProgramNotFound(
                f"CARDLAB_BINARY is {named}, which is no program. {INSTALL_ADVICE}"
            )
    elif not (path := installed_beside_package() or shutil.which("cardlab")):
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
