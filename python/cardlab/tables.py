"""The CSV files of a run as DataFrames, with users' text as it was typed."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

# A name such as 007 or NA must not become a number.
TEXT_COLUMNS = """result kind name model strategy spec player_a player_b verdict test skipped label
    measure parameter decision baseline key""".split()


def files_in(folder: Path) -> dict[str, bytes] | None:
    """The CSV files by table name, or None if they are missing or a spreadsheet rewrote one."""
    files = {}
    for path in sorted(filter(Path.is_file, folder.glob("*.csv"))):
        with path.open("rb") as file:
            header = file.readline(1 << 16)
            if header.startswith(b"result,kind,") and header.endswith(b"\r\n"):
                files[path.stem] = header + file.read()
            elif re.match(rb"\W*result\W+kind\W", header.replace(b"\0", b"")):
                return None
    return files or None


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key in value.keys() - {"tally", "counts", "histogram"}:
            yield from texts_in(value[key])
    elif isinstance(value, list):
        for element in value:
            yield from texts_in(element)


def read(content: bytes, document: dict[str, Any]) -> "pd.DataFrame":
    import pandas as pd

    owners = [*document["results"], *document["tournaments"]]
    sweeps = {owner["name"]: owner["sweep"] for owner in owners}
    variables = {variable for sweep in sweeps.values() for variable in sweep}
    # A variable with the name of a column has "sweep." in front.
    header = content[: content.index(b"\r")].decode().split(",")
    columns = {f"sweep.{name}" if f"sweep.{name}" in header else name: name for name in variables}
    frame = pd.read_csv(
        io.BytesIO(content),
        dtype=dict.fromkeys([*TEXT_COLUMNS, *columns], str),
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",
    )
    # A CSV file has an apostrophe before what a spreadsheet would take for a formula.
    texts = set(texts_in(document))
    guarded = {f"'{text}": text for text in texts if f"'{text}" not in texts}
    for column in frame.columns.intersection(TEXT_COLUMNS):
        frame[column] = frame[column].map(lambda text: guarded.get(text, text))
    for column in frame.columns.intersection(sorted(columns)):
        frame[column] = [sweeps[name].get(columns[column]) for name in frame["result"]]
    return frame
