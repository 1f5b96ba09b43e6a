"""Playing cards for blackjack, as lists. This module neither prints nor asks."""

import random

# A card is the list [suit, rank, points], such as ["Spades", "Ace", 11].
# A deck and a hand are lists of cards.
Card = list[str | int]
SUIT = 0
RANK = 1
POINTS = 2

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


def get_rank_points(rank: str) -> int:
    """Return what a card of this rank is worth, with an ace as 11."""
    if rank == "Ace":
        return 11
    if rank in ["Jack", "Queen", "King"]:
        return 10
    return int(rank)


def get_deck() -> list[Card]:
    """Return a new list of the 52 cards."""
    deck: list[Card] = []
    for suit in SUITS:
        for rank in RANKS:
            deck.append([suit, rank, get_rank_points(rank)])
    return deck


def shuffle(deck: list[Card]) -> None:
    """Put the deck in a random order."""
    random.shuffle(deck)


def deal_card(deck: list[Card]) -> Card:
    """Remove one card from the deck and return it."""
    if len(deck) == 0:
        raise ValueError("cannot deal a card: the deck is empty")
    return deck.pop()


def get_empty_hand() -> list[Card]:
    """Return a new hand with no cards."""
    return []


def add_card(hand: list[Card], card: Card) -> None:
    """Add the card to the hand."""
    hand.append(card)


def get_points(hand: list[Card]) -> int:
    """Return the hand's best total, which is over 21 when it is bust.

    >>> get_points([["Spades", "Ace", 11], ["Clubs", "Ace", 11]])
    12
    """
    points = 0
    aces = 0
    for card in hand:
        points += int(card[POINTS])
        if card[RANK] == "Ace":
            aces += 1
    while points > 21 and aces > 0:
        points -= 10  # one ace now counts 1, not 11
        aces -= 1
    return points
