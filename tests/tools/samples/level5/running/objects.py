from random import sample

POINTS = {"A": 1, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank, points):
        self.suit = suit
        self.rank = rank
        self.points = points

    def __repr__(self):
        return self.rank + self.suit


class Deck:
    RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()

    def __init__(self):
        self.cards = [Card(s, r, POINTS.get(r) or int(r)) for s in "SHDC" for r in self.RANKS]

    def __len__(self):
        return len(self.cards)

    def shuffle(self):
        self.cards = sample(self.cards, len(self.cards))

    def deal(self):
        card, self.cards = self.cards[0], self.cards[1:]
        return card


class Hand:
    def __init__(self, name):
        self.name = name
        self.cards = []
        self.hard = 0

    def add(self, card):
        self.cards.append(card)
        self.hard += card.points

    @property
    def totalValue(self):
        has_ace = any(card.rank == "A" for card in self.cards)
        return self.hard + 10 if has_ace and self.hard < 12 else self.hard

    def is_natural(self):
        return self.totalValue == 21 and len(self.cards) == 2
