from random import randint

RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
VALUES = ["11", "2", "3", "4", "5", "6", "7", "8", "9", "10", "10", "10", "10"]


def get_deck():
    return [[suit, rank, value] for suit in "♠♥♦♣" for rank, value in zip(RANKS, VALUES)]


def shuffle(deck):
    mixed = []
    while deck:
        mixed.append(deck.pop(randint(0, len(deck) - 1)))
    return mixed


def deal_card(deck):
    return deck.pop(randint(0, len(deck) - 1))


def get_empty_hand():
    return list()


def add_card(hand, card):
    return hand + [card]


def get_points(hand):
    for card in hand:
        if card[2] == "11" and sum(int(c[2]) for c in hand) > 21:
            card[2] = "1"
    return sum(int(c[2]) for c in hand)
