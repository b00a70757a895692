"""Base classes for players written in Python. They speak the protocol of docs/programs.md."""

import json
import os
import random
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

from .fingerprint import names_used_by
from .generators import seed_generators

Message = dict[str, Any]
COLORS = ("red", "yellow", "blue", "green")
ROUNDING_ERROR = 1e-6  # by which a computed chance may lie outside 0 to 1


def as_plain_value(value: Any) -> Any:
    """Converts a NumPy number for the JSON encoder."""
    if not hasattr(value, "item"):
        raise TypeError(f"{value!r} is no answer")
    return value.item()


def print_traceback_at_once(*exception: Any) -> None:
    """A single write keeps a traceback whole when the copies on several threads fail together."""
    import traceback  # only now, so that a bot starts quickly

    sys.stderr.write("".join(traceback.format_exception(*exception)))


class Program(ABC):
    """The base class of bots and memories.

    Python's and NumPy's global generators are seeded for each game. A player that keeps no state
    between games therefore gives the same results on any number of threads.
    """

    _game = ""  # the only game that the class can play, or empty for any
    _role = "strategy"

    args = ""
    """The text of `bot_args=` or `args=`."""
    rules: Message
    players: int
    seat: int
    """The seat's number, from 1."""
    seed: int

    def start(self) -> None:
        """Called before each game, to reset any state."""

    def end(self, share: float, score: int) -> None:
        """Called after each game."""

    def serve(self) -> None:
        """Plays on stdin and stdout, as a file given to `bot=` or `file=` must."""
        # The protocol gets stdout to itself, so that print() is safe.
        with os.fdopen(os.dup(1), "wb") as answers:
            os.dup2(2, 1)
            sys.stdout.flush()
            sys.stdout = sys.stderr
            sys.excepthook = print_traceback_at_once
            for line in sys.stdin.buffer:
                if reply := self._reply_to(line):
                    answers.write(reply)
                    answers.flush()

    def _reply_to(self, line: bytes) -> bytes:
        """Acts on one line of the protocol. The reply is empty unless the line is a question."""
        message = json.loads(line)
        if "ask" not in message:
            self._receive(message)
            return b""
        if message["ask"] == "end":
            self.end(message["share"], message["score"])
            return b"{}\n"
        answer = self._answer(message)
        if self._can_fail_at_end():
            answer["confirms_end"] = True
        return json.dumps(answer, default=as_plain_value).encode() + b"\n"

    def _can_fail_at_end(self) -> bool:
        """Whether any of the user's code runs after a game's last question."""
        return type(self).end is not Program.end

    def _receive(self, message: Message) -> None:
        if message["tell"] == "hello":
            if message["role"] != self._role or self._game not in ("", message["game"]):
                name = type(self).__name__
                raise ValueError(f"{name} is no {message['role']} for {message['game']}")
            # Attributes that a subclass has already set under these names are never overwritten.
            if "_user_names" not in vars(self):
                self._user_names = {"args", "rules", "players", "seat", "seed"} & vars(self).keys()
            self._set_attributes(message, "args", "rules", "players")
        elif message["tell"] == "start":
            self._set_attributes(message, "seat", "seed")
            seed_generators(message["seed"])
            self.start()
        elif message["tell"] == "end":
            self.end(message["share"], message["score"])

    def _set_attributes(self, message: Message, *names: str) -> None:
        vars(self).update({name: message[name] for name in names if name not in self._user_names})

    @abstractmethod
    def _answer(self, question: Message) -> Message:
        """Returns the reply to one of the protocol's questions."""


class Bot(Program):
    """The base class of strategies."""

    def observe(self, event: Message) -> None:
        """If a subclass defines this method, it is called with each public event of a game."""

    def _defines_observe(self) -> bool:
        return callable(type(self).observe) and type(self).observe is not Bot.observe

    def _wants_events(self) -> bool:
        """Whether observe() is the event hook. A bot for cardlab 1.1 may have a helper so named."""
        if not self._defines_observe():
            return False
        hook = type(self).observe
        if isinstance(hook, FunctionType) and hook.__code__.co_varnames[1:2] == ("event",):
            return True
        overrides = [vars(each).get("observe") for each in type(self).__mro__]
        return "observe" not in names_used_by(type(self), apart_from=overrides)

    def _can_fail_at_end(self) -> bool:
        return super()._can_fail_at_end() or self._defines_observe()

    def _receive(self, message: Message) -> None:
        if message["tell"] == "event":
            del message["tell"]
            self.observe(message)
            return
        super()._receive(message)
        if message["tell"] == "hello" and "events" not in message and self._wants_events():
            name = type(self).__name__
            raise ValueError(f"{name} defines observe(), so seat it with events=on, or events=off")


@dataclass(slots=True)
class Opponent:
    cards: int
    most: dict[str, int]
    """For each color, the most cards that the hand can hold, as far as the bot recalls."""
    named: str | None
    """The color that the opponent last named, if the bot recalls it."""
    seat: int = 0
    """The seat's number, from 1."""


@dataclass(slots=True)
class UnoView:
    """Cards are texts such as "red 4", "blue skip", "green +2", "wild" and "wild +4"."""

    turn: int
    hand: list[str]
    legal: list[str]
    may_draw: bool
    top: str
    color: str | None
    discards: list[str]
    """The discards that the bot recalls."""
    opponents: list[Opponent]
    """The opponents, in the order of play."""
    has_drawn: bool = False
    """If true with may_draw, `legal` holds the card just drawn, and "draw" keeps that card."""
    pile: int = 0
    """The number of cards left to draw."""
    direction: int = 1
    """1 while play runs toward the higher seats, and -1 while it runs toward the lower."""
    scores: list[int] = field(default_factory=list)
    """The points from a match's earlier rounds: the bot's own, and then the opponents'."""

    def count(self, color: str) -> int:
        """Counts the hand's cards of a color."""
        return sum(card.startswith(color) for card in self.hand)


class UnoBot(Bot):
    """An UNO strategy. A subclass implements `play`."""

    _game = "uno"

    @abstractmethod
    def play(self, view: UnoView) -> str | tuple[str, str]:
        """Returns a card of view.legal, or "draw" if view.may_draw.

        A wild names the hand's longest color. Return (card, color) to name another.
        """

    def swap(self, opponents: list[Opponent]) -> int:
        """Picks the opponent to swap hands with after a 7; 1 is next. Default: the fewest cards."""
        return 1 + min(range(len(opponents)), key=lambda at: opponents[at].cards)

    def _answer(self, question: Message) -> Message:
        opponents = [
            Opponent(each["cards"], each["most"], each["named"], each["seat"])
            for each in question["opponents"]
        ]
        if question["ask"] == "swap":
            return {"opponent": self.swap(opponents)}
        members = {key: question[key] for key in UnoView.__match_args__ if key in question}
        members["opponents"] = opponents
        view = UnoView(**members)
        play = self.play(view)
        if play == "draw":
            return {"draw": True}
        if isinstance(play, (tuple, list)) and len(play) == 2:
            return {"card": play[0], "color": play[1]}
        if isinstance(play, str) and play.startswith("wild"):
            return {"card": play, "color": max(COLORS, key=view.count)}
        return {"card": play}


@dataclass(slots=True)
class FlipView:
    turn: int
    places: list[int]
    """The places that may be turned."""
    recalled: dict[int, str]
    """The card at each of those places that the bot recalls."""
    scores: list[int]
    """The bot's own score, and then the others in the order of play."""
    place: int | None
    """The place of the card just turned, or None before the turn's first card."""
    card: str | None


class FlipBot(Bot):
    """A flip-pair strategy. A subclass implements `choose`."""

    _game = "flip"

    @abstractmethod
    def choose(self, view: FlipView) -> int:
        """Returns one of view.places. Called twice a turn; the second call has view.card."""

    def _answer(self, question: Message) -> Message:
        first = question.get("place")
        places = [place for place in question["places"] if place != first]
        recalled = {place: card for place, card in question["recalled"] if place != first}
        view = FlipView(
            question["turn"], places, recalled, question["scores"], first, question.get("card")
        )
        return {"place": self.choose(view)}


@dataclass(slots=True)
class Fact:
    """One item in memory. Only the game knows the item's content."""

    number: int
    ages: list[int]
    """The turns since each sighting of the fact, with the latest sighting last."""
    since: int
    """The number of sightings of any fact since this fact's latest."""
    held: int
    """How many facts the memory holds."""
    kind: str = "card"
    """What the fact is about: "card" in flip-pair, and "discard", "lack" or "named" in UNO."""

    @property
    def age(self) -> int:
        return self.ages[-1]


class Memory(Program):
    """A memory model. A subclass implements `recalls`."""

    _role = "memory"

    @abstractmethod
    def recalls(self, fact: Fact) -> float:
        """Returns True, False or a probability. Called for every held fact in the player's turn."""

    def _receive(self, message: Message) -> None:
        if message["tell"] == "start":
            self._turns_sighted: dict[int, list[int]] = {}
            self._last_sighting: dict[int, int] = {}
            self._sightings = 0
        super()._receive(message)

    def _answer(self, question: Message) -> Message:
        for event, number, *turn in question["events"]:
            if event == "sight":
                self._sightings += 1
                self._turns_sighted.setdefault(number, []).extend(turn)
                self._last_sighting[number] = self._sightings
            elif event == "drop":
                self._turns_sighted.pop(number, None)
        held = question["held"]
        recalled = []
        for number, kind in zip(held, question["kinds"]):
            ages = [question["turn"] - turn for turn in self._turns_sighted[number]]
            since = self._sightings - self._last_sighting[number]
            chance = self.recalls(Fact(number, ages, since, len(held), kind))
            if chance is None or not -ROUNDING_ERROR <= chance <= 1 + ROUNDING_ERROR:
                raise ValueError(
                    f"recalls() must return True, False or a chance from 0 to 1, not {chance}"
                )
            if random.random() < chance:
                recalled.append(number)
        return {"recalled": recalled}
