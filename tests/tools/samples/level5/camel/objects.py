import random


class Card:
    def __init__(self, rank, suit, value):
        self.__rank = rank
        self.__suit = suit
        self.__value = value

    def getRank(self):
        return self.__rank

    def getValue(self):
        return self.__value

    def displayCard(self):
        return str(self.__rank) + " of " + self.__suit


class Deck:
    def __init__(self):
        self.__deck = []
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            self.__deck.append(Card("Ace", suit, 11))
            for number in range(2, 11):
                self.__deck.append(Card(number, suit, number))
            for face in ["Jack", "Queen", "King"]:
                self.__deck.append(Card(face, suit, 10))

    @property
    def count(self):
        return len(self.__deck)

    def shuffleDeck(self):
        for i in range(len(self.__deck) - 1, 0, -1):
            j = random.randrange(i + 1)
            self.__deck[i], self.__deck[j] = self.__deck[j], self.__deck[i]

    def dealCard(self):
        card = self.__deck[0]
        del self.__deck[0]
        return card


class Hand:
    def __init__(self):
        self.__cards = []

    @property
    def count(self):
        return len(self.__cards)

    def addCard(self, card):
        self.__cards.append(card)

    def getCard(self, index):
        return self.__cards[index]

    def getTotal(self):
        total = sum(card.getValue() for card in self.__cards)
        for card in self.__cards:
            if card.getRank() == "Ace" and total > 21:
                total -= 10
        return total
