"""One call of the program, from keywords to its output or an exception."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from . import binary, flags, process
from .errors import RunError
from .in_process import Host
from .scratch import Scratch, scratch_folder
from .seating import Seating

BAD_INPUT, BIAS_FOUND = 2, 3
LONGEST_COMMAND_LINE = 100_000  # in bytes; Linux allows a word 128 KiB
UNCAUGHT_EXCEPTION = "it exited with code 1"  # what the program sees of a Python bot's exception


def gives_results(command: str) -> bool:
    """Whether the command saves a result. `replay` accepts --out only to accept a run's flags."""
    taken = {flag["key"] for flag in binary.find().commands[command]["flags"]}
    return {"out", "force"} <= taken and command != "replay"


def default_rules(command: Sequence[str]) -> str | None:
    """The name of the game's default rules, or None if only a file says which game is played."""
    game = binary.find().commands.get(command[-1]) if command[-1] != "run" else None
    defaults = {flag["key"]: flag["default"] for flag in game["flags"]} if game else {}
    return defaults.get("rules")


def within_system_limit(words: list[str], scratch: Scratch) -> list[str]:
    """Moves the words into a file if they may be too long for a command line."""
    content = b"".join(os.fsencode(word) + b"\0" for word in words)
    if len(content) <= LONGEST_COMMAND_LINE or content.count(0) != len(words):
        return words
    (path := scratch.folder / "words").write_bytes(content)
    return ["--words-from", str(path)]


def in_process_keywords(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """No time limit applies, since a player may wait at a breakpoint."""
    if keywords.get("threads") not in (None, 1) or keywords.get("program_timeout") is not None:
        raise ValueError("in_process=True plays on one thread, and without a program_timeout")
    return {"threads": 1, "program_timeout": 1e9}


def call(
    command: Sequence[str],
    operands: Sequence[Any],
    keywords: Mapping[str, Any],
    scratch: Scratch,
    feed: Iterator[bytes],
) -> process.Finished:
    program, keywords = binary.find(), dict(keywords)
    if (rules := keywords.get("rules")) is not None:
        keywords["rules"] = [
            flags.rules_text(each, default_rules(command)) if isinstance(each, Mapping) else each
            for each in ([rules] if isinstance(rules, Mapping) else flags.each_of(rules))
        ]
    with contextlib.ExitStack() as stack:
        host = None
        if keywords.pop("in_process", False):
            keywords |= in_process_keywords(keywords)
            host = stack.enter_context(contextlib.closing(Host()))
        seating = Seating(scratch.folder, host)
        words = flags.words_for(program.commands[command[0]]["flags"], keywords, seating.text_of)
        if operands:
            words += ["--", *map(flags.text_of, operands)]
        environment = seating.environment()
        words = within_system_limit([*command, *words], scratch)
        finished = process.run([program.path, *words], environment, feed, scratch, host)
    if host and host.failure:
        raise host.failure
    if finished.code == BAD_INPUT:
        raise ValueError(seating.explained(finished.error))
    return finished


def failure_message(finished: process.Finished) -> str:
    if finished.error and finished.bot_exception:
        return finished.error.replace(UNCAUGHT_EXCEPTION, f"it raised {finished.bot_exception}")
    if finished.error:
        return finished.error
    if 0 < finished.code <= 128:
        return f"cardlab exited with code {finished.code}"
    signal = -finished.code if finished.code < 0 else finished.code - 128
    return f"cardlab was stopped by signal {signal}"


def for_text(command: Sequence[str], operands: Sequence[Any], keywords: Mapping[str, Any]) -> str:
    with scratch_folder() as scratch:
        finished = call(command, operands, keywords, scratch, iter(()))
    if finished.code != 0:
        # Prints the replay up to the fault, which helps in debugging a bot.
        print(finished.output, end="")
        raise RunError(failure_message(finished))
    return finished.output
