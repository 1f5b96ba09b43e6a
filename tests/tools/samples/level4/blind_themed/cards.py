"""The ship's cards. A card is [points, suit, rank], like [10, "Clubs", "King"]."""

import random

SUITS = "Clubs Diamonds Hearts Spades".split()
RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()


def get_deck():
    return [
        [min(pips, 10), suit, rank] for pips, rank in enumerate(RANKS, start=1) for suit in SUITS
    ]


def shuffle(deck):
    """Return a new pile, with each card slipped in at a random place."""
    pile = []
    for card in deck:
        pile.insert(random.randint(0, len(pile)), card)
    return pile


def deal_card(deck):
    """Deal from the middle: no pirate trusts the top or the bottom."""
    return deck.pop(len(deck) // 2)


def get_empty_hand():
    return []


def add_card(hand, card):
    """Return a new hand that holds the card too."""
    return hand + [card]


def get_points(hand):
    """Aces start at 1, and there is only ever room to raise one to 11."""
    pips = [card[0] for card in hand]
    low = sum(pips)
    return low + 10 if 1 in pips and low <= 11 else low
