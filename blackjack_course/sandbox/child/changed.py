"""Follow a bare card that the program replaces: an ace's 11 by 1, or a 12 by "Q"."""

from typing import Any

from .decks import UNKNOWN, Decks, Known
from .faces import identity


class Changed:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.held: dict[int, tuple[Any, list[Known]]] = {}  # each hand, and its cards so far

    def may_be_in(self, pile: Any) -> bool:
        """Whether this is a hand of bare cards, some of which were replaced."""
        if not self.decks.is_bare or not all(isinstance(card, int | str) for card in pile):
            return False
        return identity(pile) in self.held or any(map(self.decks.recognise, pile))

    def cards_of(self, hand: Any, piles: list[Any]) -> list[Known]:
        """A stranger stands for a card that this hand has lost, or the only one that none has."""
        found = list(map(self.decks.recognise, hand))
        earlier = self.held.get(identity(hand), (hand, []))[1] if len(hand) else []
        spare = [card for card in earlier if card not in found and card is not UNKNOWN]
        if found.count(None) > len(spare):
            seen = {identity(card) for pile in piles for card in pile}
            seen |= {identity(card[2]) for _, cards in self.held.values() for card in cards}
            missing = [card for card in self.decks.latest if identity(card[2]) not in seen]
            spare += missing if len(missing) == 1 else []
        cards = [card or (spare.pop(0) if spare else UNKNOWN) for card in found]
        self.held[identity(hand)] = hand, cards
        return cards
