"""Card, Deck and Hand, built on Python's own container protocols."""

import random
from collections import deque, namedtuple
from itertools import product, starmap

RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()
SUITS = "Clubs Diamonds Hearts Spades".split()


class Card(namedtuple("Card", "rank suit")):
    @property
    def points(self):
        return 11 if self.rank == "Ace" else min(RANKS.index(self.rank) + 1, 10)

    def __str__(self):
        return f"<{self.rank} of {self.suit}>"


class Pile:
    def __init__(self, cards=()):
        self._cards = deque(cards)

    def __len__(self):
        return len(self._cards)


class Deck(Pile):
    def __init__(self):
        super().__init__(starmap(Card, product(RANKS, SUITS)))
        self._rng = random.Random()

    def shuffle(self):
        self._cards = deque(self._rng.sample(list(self._cards), len(self)))
        self._cards.rotate(self._rng.randint(0, len(self)))  # and cut, for show

    def draw(self):
        return self._cards.popleft()


class Hand(Pile):
    def take(self, card):
        self._cards.append(card)

    def __getitem__(self, index):
        return self._cards[index]

    @property
    def total(self):
        high = sum(card.points for card in self)
        aces = sum(card.rank == "Ace" for card in self)
        totals = range(high, high - 10 * aces - 1, -10)
        return next((total for total in totals if total <= 21), totals[-1])

    @property
    def natural(self):
        return len(self) == 2 and self.total == 21

    def __str__(self):
        return f"{' '.join(map(str, self))} :: {self.total}"
