"""Cards as [points, rank, suit] lists. Silent, so any game can use it."""

import random
from itertools import product

POINTS = {"A": 11} | {str(n): n for n in range(2, 11)} | dict.fromkeys("JQK", 10)


def get_deck():
    return [[POINTS[rank], rank, suit] for rank, suit in product(POINTS, "♠♥♦♣")]


def shuffle(deck):
    """Give every card a lottery number and sort by it, in place."""
    deck.sort(key=lambda _: random.random())


def deal_card(deck):
    return deck.pop(0)


def get_empty_hand():
    return []


def add_card(hand, card):
    hand += [card]


def get_points(hand):
    """Track every total the aces allow, then pick the best."""
    totals = {0}
    for points, rank, _ in hand:
        choices = (1, 11) if rank == "A" else (points,)
        totals = set(map(sum, product(totals, choices)))
    return max((total for total in totals if total <= 21), default=min(totals))
