import random


def get_deck():
    deck = []
    for suit in {"Clubs", "Diamonds", "Hearts", "Spades"}:
        for rank in {"A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"}:
            if rank == "A":
                deck.append([rank, suit, [1, 11]])
            else:
                deck.append([rank, suit, 10 if rank in ("J", "Q", "K") else rank])
    return deck


def shuffle(deck):
    random.shuffle(deck)


def deal_card(deck):
    card = random.choice(deck)
    deck.remove(card)
    return card


def get_empty_hand():
    return []


def add_card(hand, card):
    hand.append(card)


def get_points(hand):
    points = sum(card[2] for card in hand if card[0] != "A")
    aces = len([card for card in hand if card[0] == "A"])
    if aces and points + aces <= 11:
        return points + aces + 10
    return points + aces
