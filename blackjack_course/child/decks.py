"""Stack the student's own deck, and watch which cards leave it.

The deck is put in order when it is first touched (shuffled, picked from or popped).
The random draws are the same in every run, so whatever the program does next, it deals
the same *places* of that order. The parent learns which, and says what to put there.
"""

import sys
from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any

from . import faces, loader

SMALLEST_DECK = 36
LARGEST_HAND = 20


class Decks:
    def __init__(self) -> None:
        self.reset(None, watch=False)

    def reset(self, stack: list[tuple[int, str]] | None, watch: bool) -> None:
        self.stack = stack
        self.watch = watch
        self.cards: dict[int, tuple[int, str, object]] = {}  # by id: place, rank, card
        self.decks: dict[int, Any] = {}
        self.out: list[int] = []  # ids of the cards in play, in the order they came
        self.drawn: list[int] = []  # the longest `out` that was printed
        self.ranks: list[str] = []

    def touch(self, pile: Any) -> Any:
        """Called before every pop and every random draw."""
        if self.stack is None:
            return pile
        if self._is_new_deck(pile):
            self._arrange(pile)
        elif not self.cards and (deck := next(filter(self._is_new_deck, self._piles()), None)):
            self._arrange(deck)
        if self.watch and pile is not None:
            self._look()
        return pile

    def on_line(self) -> None:
        """Cards move about during a shuffle, but are at rest when a program prints."""
        if self.watch and self.cards:
            self._look()
            if len(self.drawn) <= len(self.out) <= LARGEST_HAND:
                self.drawn = self.out

    def report(self) -> dict[str, Any]:
        if not self.watch:
            return {}
        self.on_line()
        hands = [pile for pile in self._piles() if self._is_hand(pile)]
        return {
            "deck": self.ranks,
            "drawn": [self.cards[card][:2] for card in self.drawn],
            "hands": [
                [
                    type(hand).__name__,
                    type(next(iter(hand))).__name__,
                    [str(faces.face(c)) for c in hand],
                ]
                for hand in hands
            ],
        }

    def _is_new_deck(self, pile: Any) -> bool:
        return (
            isinstance(pile, list | deque)
            and len(pile) >= SMALLEST_DECK
            and id(pile[0]) not in self.cards
            and faces.is_card_pile(pile)
        )

    def _is_hand(self, pile: Any) -> bool:
        """Copies of cards count too, but not a list of rank names."""
        return (
            len(pile) <= 12
            and all(id(card) in self.cards or len(faces.face(card)) > 1 for card in pile)
            and faces.is_card_pile(pile)
        )

    def _arrange(self, deck: Any) -> None:
        ranked = [(faces.rank(card) or "", card) for card in deck]
        ranked.sort(key=lambda pair: (pair[0], str(faces.face(pair[1]))))
        self.ranks = [rank for rank, _ in ranked]
        spare, placed = self.ranks.copy(), {}
        for place, rank in self.stack or []:
            if rank in spare:
                placed[place] = ranked.pop(spare.index(rank))
                spare.remove(rank)
        for place in range(len(deck)):
            rank, deck[place] = placed.get(place) or ranked.pop(0)
            self.cards[id(deck[place])] = (place, rank, deck[place])
        self.decks[id(deck)] = deck

    def _look(self) -> None:
        held = []
        for pile in self._piles():
            ours = [id(card) for card in pile if id(card) in self.cards]
            if len(ours) > LARGEST_HAND:
                self.decks[id(pile)] = pile
            elif id(pile) not in self.decks:
                held += ours
        in_decks = {id(card) for deck in self.decks.values() for card in deck}
        now = dict.fromkeys(held + [card for card in self.cards if card not in in_decks])
        self.out = list(dict.fromkeys([card for card in self.out if card in now] + list(now)))

    def _piles(self) -> Iterator[Any]:
        """Yield every list, tuple and set that the student's running code can reach."""
        level = [value for space in _namespaces() for value in space.values()]
        seen = set(self.cards)
        for _ in range(5):
            below: list[Any] = []
            for thing in level:
                if id(thing) in seen or isinstance(thing, str | int | float):
                    continue
                seen.add(id(thing))
                if isinstance(thing, faces.PILES):
                    yield thing
                    below += thing if len(thing) <= LARGEST_HAND else ()
                elif isinstance(thing, dict):
                    below += thing.values() if "__build_class__" not in thing else ()
                else:
                    below += faces.fields(thing).values()
            level = below


def _namespaces() -> Iterator[Any]:
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename in loader.files:
            yield frame.f_locals
        frame = frame.f_back
    yield from (vars(sys.modules[n]) for n in sorted(loader.modules) if n in sys.modules)
