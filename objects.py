"""Playing cards for blackjack, as objects. This module neither prints nor asks."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


def get_rank_points(rank: str) -> int:
    """Return what a card of this rank is worth, with an ace as 11."""
    if rank == "Ace":
        return 11
    if rank in ["Jack", "Queen", "King"]:
        return 10
    return int(rank)


class Card:
    """One playing card.

    >>> print(Card("Ace", "Spades", 11))
    Ace of Spades
    """

    def __init__(self, rank: str, suit: str, points: int) -> None:
        self.rank = rank
        self.suit = suit
        self.points = points

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


class Deck:
    """The 52 cards, less those that have been dealt."""

    def __init__(self) -> None:
        self._cards: list[Card] = []
        for suit in SUITS:
            for rank in RANKS:
                self._cards.append(Card(rank, suit, get_rank_points(rank)))

    def shuffle(self) -> None:
        """Put the deck in a random order."""
        random.shuffle(self._cards)

    def deal_card(self) -> Card:
        """Remove one card from the deck and return it."""
        if self.count() == 0:
            raise ValueError("cannot deal a card: the deck is empty")
        return self._cards.pop()

    def count(self) -> int:
        """Return how many cards are left."""
        return len(self._cards)


class Hand:
    """The cards that one person holds."""

    def __init__(self) -> None:
        self._cards: list[Card] = []

    def add_card(self, card: Card) -> None:
        """Add the card to the hand."""
        self._cards.append(card)

    def get_card(self, index: int) -> Card:
        """Return the card at this position, and leave it in the hand."""
        return self._cards[index]

    def count(self) -> int:
        """Return how many cards the hand holds."""
        return len(self._cards)

    def get_points(self) -> int:
        """Return the hand's best total, which is over 21 when it is bust."""
        points = 0
        aces = 0
        for card in self._cards:
            points += card.points
            if card.rank == "Ace":
                aces += 1
        while points > 21 and aces > 0:
            points -= 10  # one ace now counts 1, not 11
            aces -= 1
        return points
