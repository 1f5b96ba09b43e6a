from random import shuffle


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == "A":
            self.value = 11
        elif rank in ("J", "Q", "K"):
            self.value = 10
        else:
            self.value = int(rank)

    def __str__(self):
        return f"[{self.rank} of {self.suit}]"


class Deck:
    def __init__(self):
        self.pile = []
        for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
            for suit in ("spades", "hearts", "diamonds", "clubs"):
                self.pile.append(Card(suit, rank))

    def mix(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop()

    def cards_left(self):
        return len(self.pile)


class Hand:
    def __init__(self):
        self.held = []

    def take(self, card):
        self.held.append(card)

    def look_at(self, spot):
        return self.held[spot]

    def how_many(self):
        return len(self.held)

    def score(self):
        score = 0
        for card in self.held:
            score += card.value
        for card in self.held:
            if card.rank == "A" and score > 21:
                score -= 10
        return score
