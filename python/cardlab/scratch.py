"""A temporary folder that is removed even if the caller is killed."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Scratch:
    folder: Path
    lifeline: int
    """A descriptor. The folder stays while any process that inherited the descriptor lives."""


@contextmanager
def scratch_folder() -> Iterator[Scratch]:
    """No Python code runs after SIGTERM or SIGKILL, so a guard process removes the folder then."""
    with tempfile.TemporaryDirectory(prefix="cardlab-") as folder:
        watched, lifeline = os.pipe()
        guard = subprocess.Popen(
            ["/bin/sh", "-c", 'read _; command -p rm -rf -- "$0"', folder],
            stdin=watched,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        os.close(watched)
        try:
            yield Scratch(Path(folder), lifeline)
        finally:
            guard.kill()
            guard.wait()
            os.close(lifeline)
