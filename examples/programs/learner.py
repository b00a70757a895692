"""An UNO bot that learns by playing: python3 learner.py

The bot first plays at random, and keeps the mean win share that followed each kind of play. It then
always picks the best kind. Kinds are compared only among turns that offered the same ones, or else
a wild would get the credit for the good hands that hold one.
"""

import random
from collections import Counter, defaultdict

import cardlab

COLORS = ("red", "yellow", "blue", "green")
Play = tuple[str, str]  # a card, and the color that follows it
Kind = tuple[bool, bool]
Choice = tuple[frozenset[Kind], Kind]  # the kinds on offer, and the one taken


def kind_of(play: Play, view: cardlab.UnoView) -> Kind:
    """Whether the card is a wild, and whether the color is the hand's longest."""
    card, color = play
    return card.startswith("wild"), view.count(color) == max(map(view.count, COLORS))


class Learner(cardlab.UnoBot):
    def __init__(self) -> None:
        self.is_exploring = True
        self.tries: Counter[Choice] = Counter()
        self.wins: defaultdict[Choice, float] = defaultdict(float)

    def start(self) -> None:
        self.tried: list[Choice] = []

    def worth(self, choice: Choice) -> float:
        return (self.wins[choice] + 1) / (self.tries[choice] + 2)

    def play(self, view: cardlab.UnoView) -> Play:
        plays = [
            (card, color if card.startswith("wild") else card.split()[0])
            for card in view.legal
            for color in COLORS
        ]
        kinds = {play: kind_of(play, view) for play in dict.fromkeys(plays)}
        offered = frozenset(kinds.values())
        if not self.is_exploring:
            return max(kinds, key=lambda play: self.worth((offered, kinds[play])))
        play = random.choice(plays)
        self.tried.append((offered, kinds[play]))
        return play

    def end(self, share: float, score: int) -> None:
        for choice in self.tried:
            self.tries[choice] += 1
            self.wins[choice] += share


def win_share(bot: Learner, seed: int) -> float:
    players = [bot, "none:strategy=random"]
    result = cardlab.uno(players=players, games=10_000, seed=seed, in_process=True)
    return float(result.players.win_share[0])


if __name__ == "__main__":
    learner = Learner()
    print(f"While it explores, it wins {win_share(learner, seed=1):.1%}")
    learner.is_exploring = False
    print(f"With what it learned, it wins {win_share(learner, seed=2):.1%}")
