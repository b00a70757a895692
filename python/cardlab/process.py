"""Runs the program as a child process, relays its progress, and stops it with the caller."""

import codecs
import os
import re
import selectors
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import IO, cast

from .in_process import Host
from .scratch import Scratch

CLEAR_LINE = "\x1b[K"
# A bot shares stderr, and may have left a line unfinished when the program blames it.
ERROR_START = re.compile(r'^error: |error: (?=player ")')
TRACEBACK_START = "Traceback (most recent call last):"


@dataclass
class Finished:
    code: int
    output: str
    error: str  # the program's error message, if any
    bot_exception: str  # the last line of the last traceback on stderr, if any


def can_show_a_bar() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class StatusRelay:
    """Passes the program's stderr on to sys.stderr, which is where a notebook shows it.

    The error message is held back for the exception. Lines about the temporary `scratch` folder
    are dropped, as is the shell command that resumes a run.
    """

    def __init__(self, scratch: str) -> None:
        self.error = ""
        self.bot_exception = ""
        self.is_in_traceback = False
        self.hidden = re.compile(
            f"Saved in {re.escape(scratch)}.*|Interrupted. To go on:|  .* --resume"
        )
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.pending = ""
        self.bar_width = 0

    def add(self, data: bytes) -> None:
        """Empty data ends the stream."""
        self.pending += self.decoder.decode(data, final=not data)
        *pieces, self.pending = re.split(f"(\n|{re.escape(CLEAR_LINE)})", self.pending)
        for text, end in zip(pieces[::2], pieces[1::2]):
            if end == "\n":
                self.show_line(text)
            else:
                self.show_bar(text.lstrip("\r"))
        if self.pending and (not data or len(self.pending) > 1 << 20):
            self.show_line(self.pending)
            self.pending = ""

    def show_bar(self, text: str) -> None:
        # Pads with spaces, since notebooks do not support the escape code that clears a line.
        if text or self.bar_width:
            print(
                f"\r{text:{self.bar_width}}", end="" if text else "\r", file=sys.stderr, flush=True
            )
        self.bar_width = len(text)

    def release_error(self) -> None:
        """Prints a held error line that turned out to come from a bot, not from the program."""
        if self.error:
            print(f"error: {self.error}", file=sys.stderr, flush=True)
        self.error = ""

    def show_line(self, text: str) -> None:
        self.show_bar("")
        if start := ERROR_START.search(text):
            self.release_error()
            text, self.error = text[:start.start()], text[start.end():]
            if not text:
                return
        self.follow_traceback(text)
        if not self.hidden.fullmatch(text):
            print(text, file=sys.stderr, flush=True)

    def follow_traceback(self, line: str) -> None:
        if line.endswith(TRACEBACK_START):
            self.is_in_traceback = True
        elif self.is_in_traceback and line[:1].strip():
            self.bot_exception, self.is_in_traceback = line, False


def communicate(
    child: "subprocess.Popen[bytes]", feed: Iterator[bytes], relay: StatusRelay, host: Host | None
) -> bytes:
    """Returns stdout once stdout and stderr close. Consumes `feed` as fast as the child reads."""
    output, unsent = [], b""
    with selectors.DefaultSelector() as selector:
        for pipe in (child.stdin, child.stdout, child.stderr):
            if pipe is not None and not pipe.closed:
                os.set_blocking(pipe.fileno(), False)
                is_input = pipe is child.stdin
                selector.register(pipe, selectors.EVENT_WRITE if is_input else selectors.EVENT_READ)
        if host:
            selector.register(host.selector, selectors.EVENT_READ)
        while selector.get_map():
            for key, _ in selector.select():
                if host and key.fileobj is host.selector:
                    if not host.serve_ready():
                        selector.unregister(host.selector)
                        host.close()
                    continue
                if key.fileobj is child.stdin:
                    data = unsent = unsent or next(feed, b"")
                    try:
                        unsent = unsent[os.write(key.fd, unsent):]
                    except BrokenPipeError:
                        data = b""
                elif key.fileobj is child.stdout:
                    output.append(data := os.read(key.fd, 1 << 16))
                else:
                    relay.add(data := os.read(key.fd, 1 << 16))
                if not data:
                    selector.unregister(key.fileobj)
                    cast(IO[bytes], key.fileobj).close()
    child.wait()
    return b"".join(output)


def run(
    command: list[str],
    environment: Mapping[str, str],
    feed: Iterator[bytes],
    scratch: Scratch,
    host: Host | None,
) -> Finished:
    variables = {"CARDLAB_PYTHON": sys.executable or "", **os.environ, **environment}
    variables["CARDLAB_PARENT"] = str(os.getpid())
    relay, pipe = StatusRelay(str(scratch.folder)), subprocess.PIPE
    inherited = [scratch.lifeline, host.childs_end.fileno()] if host else [scratch.lifeline]
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, env=variables, pass_fds=inherited
    ) as child:
        try:
            if host:
                host.childs_end.close()
            output = communicate(child, feed, relay, host)
        except KeyboardInterrupt:
            # A terminal has already sent the child SIGINT, and a second would abort its saving.
            child.send_signal(signal.SIGTERM)
            if host:
                host.close()
            communicate(child, iter(()), relay, None)
            raise
        finally:
            child.kill()
            child.wait()
    if child.returncode == 0:
        relay.release_error()
    text = output.decode(errors="replace")
    return Finished(child.returncode, text, relay.error, relay.bot_exception)
