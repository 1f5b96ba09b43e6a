import random


def get_deck():
    deck = []
    for s in ["Hearts", "Clubs", "Diamonds", "Spades"]:
        for n in range(2, 11):
            deck.append([n, str(n), s])
        deck.append([10, "Jack", s])
        deck.append([10, "Queen", s])
        deck.append([10, "King", s])
        deck.append([1, "Ace", s])
    return deck


def shuffle(deck):
    random.shuffle(deck)
    return deck


def deal_card(deck):
    return deck.pop(0)


def get_empty_hand():
    return []


def add_card(hand, card):
    hand.append(card)


def get_points(hand):
    total = 0
    gotAce = False
    for c in hand:
        total = total + c[0]
        if c[1] == "Ace":
            gotAce = True
    if gotAce == True and total <= 11:  # only one ace can ever be 11
        total = total + 10
    return total
