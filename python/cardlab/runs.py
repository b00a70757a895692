"""Gets a Result, by running a command or by loading a saved folder."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import invoke, process, tables
from .document import read_document
from .errors import BiasFound, RunError
from .result import Result
from .scratch import scratch_folder


def for_result(
    command: str,
    operands: Sequence[Any],
    keywords: Mapping[str, Any],
    feed: Iterator[bytes] | None = None,
) -> Result:
    with scratch_folder() as scratch:
        given = {keyword: value for keyword, value in keywords.items() if value is not None}
        if given.get("resume") and "out" not in given:
            raise ValueError("resume needs out, the folder to go on from")
        out = Path(given.get("out", scratch.folder / "out"))
        settings = {"out": out, "progress": process.can_show_a_bar(), **given}
        finished = invoke.call([command], operands, settings, scratch, feed or iter(()))
        # If the program printed nothing, any result in the folder is from an earlier run.
        has_result = finished.output and (out / "result.json").exists()
        if finished.code not in (0, invoke.BIAS_FOUND):
            message = invoke.failure_message(finished)
            if "out" not in given and message.endswith(" saved)"):
                message = message.removesuffix("saved)") + "in this error's result)"
            raise RunError(message, load(out) if has_result else None)
        result = load(out)
    if finished.code == invoke.BIAS_FOUND:
        raise BiasFound(repr(result), result)
    return result


def load(folder: str | os.PathLike[str]) -> Result:
    """Reads what `--out` or `out=` saved, by any release."""
    path = Path(folder)
    if path.name == "result.json":
        path = path.parent
    document = read_document(path)
    # A checkpoint has no CSV files, but `merge` can make them from result.json.
    files = tables.files_in(path) or for_result("merge", [path], {"quiet": True})._files
    return Result(document, files)
