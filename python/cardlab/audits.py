"""Tests shuffles that come from Python."""

import collections
import csv
import io
import itertools
import os
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from . import runs
from .errors import BiasFound
from .result import Result

CHUNK_CHARACTERS = 1 << 16
FLUSH_SECONDS = 0.2  # the longest that a row of a slow source is buffered


def csv_chunks(rows: Iterable[Any]) -> Iterator[bytes]:
    """Encodes each row as it arrives, since a generator may reuse one list for every row."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    due = time.monotonic() + FLUSH_SECONDS
    for row in rows:
        row = row.tolist() if hasattr(row, "tolist") else row
        if isinstance(row, (str, bytes)):
            line = row if isinstance(row, str) else row.decode(errors="surrogateescape")
            text.write(line.rstrip("\r\n") + "\n")
        elif isinstance(row, Iterable):
            writer.writerow(row)
        else:
            text.write(f"{row}\n")
        if text.tell() > CHUNK_CHARACTERS or time.monotonic() > due:
            yield text.getvalue().encode(errors="surrogateescape")
            text.seek(0)
            text.truncate()
            due = time.monotonic() + FLUSH_SECONDS
    yield text.getvalue().encode(errors="surrogateescape")


def audit(rows: Any, **keywords: Any) -> Result:
    """Tests shuffles, one a row and top card first, for bias.

    `rows` is a log's path, an array, a DataFrame, or any iterable of decks or of a log's lines. The
    rows are streamed, so there may be any number of them.
    """
    if isinstance(rows, (str, os.PathLike)):
        return runs.for_result("audit", [rows], keywords)
    header: list[list[str]] = []
    if hasattr(rows, "itertuples"):
        if not all(isinstance(name, int) for name in rows.columns.tolist()):
            header = [[str(name) for name in rows.columns]]
        rows = rows.itertuples(index=False, name=None)
    if not isinstance(rows, Iterable):
        raise ValueError(f"audit takes a path or rows of cards, not {type(rows).__name__}")
    rest = iter(rows)
    first = list(itertools.islice(rest, 1))
    if first and first[0] is None:
        raise ValueError(
            "the first row is None, which is what random.shuffle returns; yield the deck"
        )
    # The layout of decks is known, so only a log's lines need their format detected.
    is_log = first and isinstance(first[0], (str, bytes))
    layout = {} if is_log else {"skip_rows": len(header), "delimiter": ","}
    feed = csv_chunks(itertools.chain(header, first, rest))
    return runs.for_result("audit", ["-"], layout | keywords, feed)


def shuffled_labels(
    function: Callable[[list[Any]], Any], deck: list[Any], count: int
) -> Iterator[list[str]]:
    """Checks the cards here, since the program would mistake a short deck for a partial deal."""
    wanted = sorted(map(str, deck))
    # Several tests compare with the unshuffled order. Numbering the labels preserves that order.
    numbered = {label: f"{at} {label}" for at, label in enumerate(dict.fromkeys(map(str, deck)))}
    is_in_order = deck == list(range(len(deck)))
    for number in range(1, count + 1):
        cards = list(deck)
        returned = function(cards)
        labels = list(map(str, returned if isinstance(returned, Iterable) else cards))
        if sorted(labels) != wanted:
            seen, fair = collections.Counter(labels), collections.Counter(wanted)
            raise BiasFound(
                f"broken: shuffle {number} lacks {list((fair - seen).elements())} "
                f"and has extra {list((seen - fair).elements())}"
            )
        yield labels if is_in_order else [numbered[label] for label in labels]


def assert_fair(
    shuffle_function: Callable[[list[Any]], Any],
    cards: int | Iterable[Any] = 52,
    shuffles: float = 20_000,
    alpha: float = 1e-6,
    **keywords: Any,
) -> Result:
    """Raises an AssertionError, with the findings, unless no bias is found.

    The function gets a fresh list of the cards, which are 0 to `cards` - 1 or those given. The
    function may shuffle that list in place, or return a shuffled list. A fair shuffle fails once in
    1/alpha calls.
    """
    __tracebackhide__ = True  # pytest then points at the caller
    if isinstance(cards, str) or "deck" in keywords:
        raise ValueError("assert_fair takes cards=N or a list of the cards, not a deck's name")
    deck = list(cards) if isinstance(cards, Iterable) else list(range(int(cards)))
    settings = {"alpha": alpha, "quiet": True, "columns": "1-", **keywords}
    result = audit(shuffled_labels(shuffle_function, deck, int(shuffles)), **settings)
    if result.verdict != "no bias found":
        raise BiasFound(repr(result), result)
    return result
