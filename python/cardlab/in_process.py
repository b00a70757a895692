"""Plays Python objects in the caller's own process.

The program starts a script for each player, as it always does. That script only hands its stdin and
stdout to the caller, over a socket that it inherits, and the caller then speaks the protocol.
"""

import contextlib
import importlib
import os
import selectors
import socket
import sys
from dataclasses import dataclass, field
from typing import Any

from .bots import Program
from .generators import global_generators

SOCKET_VARIABLE = "CARDLAB_CALLER"


@dataclass
class Handover:
    """Is pickled in place of an object that stays with the caller."""

    name: str
    number: int

    def serve(self) -> None:
        if SOCKET_VARIABLE not in os.environ:
            sys.exit(f"{self.name} was played with in_process=True, which saves no copy of it")
        with socket.socket(fileno=int(os.environ[SOCKET_VARIABLE])) as caller:
            socket.send_fds(caller, [str(self.number).encode()], [0, 1])


@dataclass
class Conversation:
    program: Program
    questions: int
    answers: int
    unfinished_line: bytes = b""
    generator_states: dict[str, Any] = field(default_factory=dict)


def generator_states() -> dict[str, Any]:
    return {name: generator.__getstate__() for name, generator in global_generators().items()}


def restore_generators(states: dict[str, Any]) -> None:
    generators = global_generators()
    for name, state in states.items():
        generators[name].__setstate__(state)


class Host:
    """Serves the objects of one call. The first exception of any is kept in `failure`."""

    def __init__(self) -> None:
        self.programs: dict[int, Program] = {}  # by id
        self.failure: Exception | None = None
        self.conversations: list[Conversation] = []
        self.current: Conversation | None = None  # whose state the global generators have
        self.callers_states: dict[str, Any] = {}
        self.own_end, self.childs_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.selector = selectors.EpollSelector()
        self.selector.register(self.own_end, selectors.EVENT_READ)

    def handover_for(self, program: Program) -> Handover:
        # Each player has its own state of NumPy's generator, which must exist from the start.
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random")
        self.programs[id(program)] = program
        return Handover(type(program).__name__, id(program))

    def environment(self) -> dict[str, str]:
        return {SOCKET_VARIABLE: str(self.childs_end.fileno())}

    def serve_ready(self) -> bool:
        """Handles whatever has arrived, and returns whether more may come."""
        try:
            # A handover comes last, so that its object's earlier conversation is read out first.
            ready = [key.data for key, _ in self.selector.select(0)]
            if conversations := [each for each in ready if each is not None]:
                for conversation in conversations:
                    self.read(conversation)
            elif ready:
                self.accept()
        except Exception as error:
            self.failure = error
            return False
        return bool(self.selector.get_map())

    def accept(self) -> None:
        number, pipes, _, _ = socket.recv_fds(self.own_end, 32, 2)
        if not number:
            self.selector.unregister(self.own_end)
            return
        for pipe in pipes:
            os.set_inheritable(pipe, False)
        conversation = Conversation(self.programs[int(number)], pipes[0], pipes[1])
        is_seated = any(other.program is conversation.program for other in self.conversations)
        self.conversations.append(conversation)
        self.selector.register(conversation.questions, selectors.EVENT_READ, conversation)
        if is_seated:
            raise ValueError(
                f"with in_process=True, one {type(conversation.program).__name__} cannot take two "
                "seats; seat two instances, which may share what they learn"
            )

    def read(self, conversation: Conversation) -> None:
        data = os.read(conversation.questions, 1 << 16)
        if not data:
            self.selector.unregister(conversation.questions)
            self.hang_up(conversation)
            return
        self.switch_to(conversation)
        *lines, conversation.unfinished_line = (conversation.unfinished_line + data).split(b"\n")
        for line in lines:
            reply = conversation.program._reply_to(line)
            # The pipe breaks if the program has been stopped, which the program itself reports.
            with contextlib.suppress(BrokenPipeError):
                while reply:
                    reply = reply[os.write(conversation.answers, reply):]

    def switch_to(self, conversation: Conversation) -> None:
        """Each player keeps its own state of the global generators, as in a process of its own."""
        if self.current is conversation:
            return
        if self.current is None:
            self.callers_states = generator_states()
        else:
            self.current.generator_states = generator_states()
        restore_generators(conversation.generator_states)
        self.current = conversation

    def hang_up(self, conversation: Conversation) -> None:
        self.conversations = [each for each in self.conversations if each is not conversation]
        os.close(conversation.questions)
        os.close(conversation.answers)

    def close(self) -> None:
        """Closes the pipes. If cardlab still runs, it takes the players for failed, and saves."""
        for conversation in self.conversations:
            self.hang_up(conversation)
        self.selector.close()
        self.own_end.close()
        self.childs_end.close()
        restore_generators(self.callers_states)
