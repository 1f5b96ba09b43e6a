"""The Card, Deck and Hand classes."""

import random

VALUES = {
    "Ace": 1,
    "2": 2,
    "3": 3,
    "4": 4,
    "5": 5,
    "6": 6,
    "7": 7,
    "8": 8,
    "9": 9,
    "10": 10,
    "Jack": 10,
    "Queen": 10,
    "King": 10,
}


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.value = VALUES[rank]

    def __str__(self):
        return f"[{self.rank} {self.suit}]"


class Deck:
    def __init__(self):
        self.pile = []
        for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
            for rank in VALUES:
                self.pile.append(Card(suit, rank))

    def mix(self):
        random.shuffle(self.pile)

    def draw(self):
        return self.pile.pop()

    def cards_left(self):
        return len(self.pile)


class Hand:
    def __init__(self):
        self.held = []

    def take(self, card):
        self.held.append(card)

    def look_at(self, position):
        return self.held[position]

    def size(self):
        return len(self.held)

    def score(self):
        """Aces start as 1, and one of them becomes 11 if there is room."""
        values = [card.value for card in self.held]
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)

    def is_blackjack(self):
        return self.size() == 2 and self.score() == 21

    def __str__(self):
        return " ".join(str(card) for card in self.held) + f" = {self.score()}"
