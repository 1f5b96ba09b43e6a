"""The pieces of the chips game, and the flag that it shares with main.py."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
VALUES = {str(number): number for number in range(2, 11)}
VALUES.update({"Jack": 10, "Queen": 10, "King": 10, "Ace": 11})

# True during the player's turn. Read it as modules.playing: a name made by
# `from modules import playing` would keep its first value for ever.
playing = True


class Card:
    """One playing card."""

    def __init__(self, suit: str, rank: str) -> None:
        self.suit = suit
        self.rank = rank

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


class Deck:
    """The 52 cards, less those that have been dealt."""

    def __init__(self) -> None:
        self.cards = [Card(suit, rank) for suit in SUITS for rank in VALUES]

    def shuffle(self) -> None:
        random.shuffle(self.cards)

    def deal(self) -> Card:
        return self.cards.pop()


class Hand:
    """One person's cards, with a running total."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.value = 0
        self.aces = 0  # those that still count 11

    def add_card(self, card: Card) -> None:
        """Add a card, and lower an ace from 11 to 1 when that prevents a bust."""
        self.cards.append(card)
        self.value += VALUES[card.rank]
        if card.rank == "Ace":
            self.aces += 1
        while self.value > 21 and self.aces > 0:
            self.value -= 10
            self.aces -= 1


class Chips:
    """The player's chips, and how many of them ride on this round."""

    def __init__(self, total: int = 100) -> None:
        self.total = total
        self.bet = 0

    def win_bet(self) -> None:
        self.total += self.bet

    def lose_bet(self) -> None:
        self.total -= self.bet


def start_turn() -> None:
    """Begin the player's turn."""
    global playing
    playing = True


def stand() -> None:
    """End the player's turn."""
    global playing
    playing = False


def hit(deck: Deck, hand: Hand) -> None:
    """Give the player a card. A bust ends the turn."""
    hand.add_card(deck.deal())
    if is_bust(hand):
        stand()


def play_dealer(deck: Deck, hand: Hand) -> None:
    """Draw until the dealer has 17 or more."""
    while hand.value < 17:
        hand.add_card(deck.deal())


def is_bust(hand: Hand) -> bool:
    return hand.value > 21


def settle(player: Hand, dealer: Hand, chips: Chips) -> str:
    """Pay or take the bet, and return a sentence that says why."""
    if is_bust(player):
        chips.lose_bet()
        return "You bust. The dealer wins."
    if is_bust(dealer):
        chips.win_bet()
        return "The dealer busts. You win!"
    if player.value > dealer.value:
        chips.win_bet()
        return "You win!"
    if player.value < dealer.value:
        chips.lose_bet()
        return "The dealer wins."
    return "A tie: your bet is returned."
