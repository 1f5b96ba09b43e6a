"""Playing cards, certified for zero gravity."""

from dataclasses import dataclass, field
from enum import Enum
from random import random

Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")
Suit = Enum("Suit", {"SPADES": "♠", "HEARTS": "♥", "DIAMONDS": "♦", "CLUBS": "♣"})


@dataclass(frozen=True)
class Card:
    suit: Suit
    rank: Rank

    @property
    def points(self) -> int:
        return 11 if self.rank is Rank.ACE else min(self.rank.value, 10)

    def __str__(self) -> str:
        number = self.rank.value
        symbol = number if 2 <= number <= 10 else self.rank.name[0]
        return f"{symbol}{self.suit.value}"


@dataclass
class Pile:
    """Any group of cards that can be counted and looked through."""

    _cards: list[Card] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, index: int) -> Card:
        return self._cards[index]


class Deck(Pile):
    def __init__(self) -> None:
        super().__init__([Card(suit, rank) for rank in Rank for suit in Suit])

    def tumble(self) -> None:
        """Shuffle: every card floats to a random height, then gravity returns."""
        self._cards.sort(key=lambda _: random())

    def eject(self) -> Card:
        """Deal the top card."""
        return self._cards.pop(0)


class Hand(Pile):
    def dock(self, card: Card) -> None:
        self._cards.append(card)

    @property
    def total(self) -> int:
        totals = {0}
        for card in self:
            values = (1, 11) if card.rank is Rank.ACE else (card.points,)
            totals = {total + value for total in totals for value in values}
        return max((total for total in totals if total <= 21), default=min(totals))

    @property
    def is_blackjack(self) -> bool:
        return len(self) == 2 and self.total == 21

    def __str__(self) -> str:
        return " ".join(f"[{card}]" for card in self) + f"  mass {self.total}"
