"""A hand whose cards come in lists of their own, as after `hand.append(deal(1))`.

Or one that starts as `[None] * 12`.
"""

from collections.abc import Iterator
from typing import Any

from .decks import Decks
from .faces import identity


class Wrapped:
    """Such a hand, seen as the cards in it."""

    def __init__(self, pile: Any, decks: Decks) -> None:
        self.pile, self.decks = pile, decks

    def __iter__(self) -> Iterator[Any]:
        for item in self.pile:
            is_a_wrapper = type(item) is list and identity(item) not in self.decks.cards
            yield from item if is_a_wrapper else [item] * (item is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def is_a_hand(self) -> bool:
        """Only the opening cards may share a list. Otherwise this is a table of several hands."""
        sizes = [len(Wrapped([item], self.decks)) for item in self.pile]
        if sizes[0] > 2 or max(sizes[1:], default=0) > 1 or self.pile[0] == []:
            return False
        return all(identity(card) in self.decks.cards for card in self)
