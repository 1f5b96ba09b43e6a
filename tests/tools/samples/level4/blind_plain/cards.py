# Card functions. A card looks like ["Q", "hearts", 10]
import random


def get_deck():
    deck = []
    for suit in ["clubs", "diamonds", "hearts", "spades"]:
        deck.append(["A", suit, 11])
        for number in range(2, 11):
            deck.append([str(number), suit, number])
        for face in ["J", "Q", "K"]:
            deck.append([face, suit, 10])
    return deck


def shuffle(deck):
    random.shuffle(deck)


def deal_card(deck):
    return deck.pop(0)


def get_empty_hand():
    return []


def add_card(hand, card):
    hand.append(card)


def get_points(hand):
    total = 0
    aces = 0
    for card in hand:
        total = total + card[2]
        if card[0] == "A":
            aces = aces + 1
    # turn aces into ones for as long as that helps
    while total > 21 and aces > 0:
        total = total - 10
        aces = aces - 1
    return total
