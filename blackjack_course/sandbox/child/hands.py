"""Watch every small pile of the deck's cards. The parent works out whose each is."""

import sys
from collections.abc import Callable, Iterator
from enum import Enum, EnumMeta
from types import FrameType, FunctionType, ModuleType, TracebackType
from typing import Any

from . import faces, loader
from .changed import Changed
from .decks import Decks
from .faces import identity

LARGEST_HAND = 16
MOST_SIGHTINGS = 300
DEEPEST = 5
PLAIN = (*faces.ATOMS, FunctionType, ModuleType, Enum, EnumMeta, type(None))
PLAIN_TYPES = frozenset(PLAIN)  # most things are ruled out by this, which is quicker
PYTHONS_OWN = frozenset(["__builtins__", "__spec__", "__loader__", "__dict__", "__weakref__"])


class Hands:
    """Searching the program's variables is slow, so it is done only when cards go missing."""

    def __init__(self, decks: Decks, printed: Callable[[], int]) -> None:
        self.decks = decks
        self.printed = printed  # how many pieces of output there are so far
        self.has_copies: bool | None = None  # of its deck; this is the same in every run
        self.reset()

    def reset(self) -> None:
        self.hands: list[Any] = []
        self.names: list[str] = []  # of the variable that each was found in
        self.stocks: list[Any] = []  # the piles too large to be hands
        self.held = self.left = 0  # how many cards those had, at the last look
        self.is_dealt_from = False  # whether the stocks were seen to shrink
        self.last_seen: dict[int, tuple[list[int], Any, Any]] = {}
        self.sightings: list[dict[str, Any]] = []
        self.searches = 0
        self.must_search = False
        self.in_play = 0  # how many cards could be seen at the last prompt
        self.is_in_flight = False  # one had left the deck then, and was in no hand yet
        self.fallen: list[FrameType] = []
        self.changed = Changed(self.decks)

    def touch(self, pile: Any, picking: bool = False) -> Any:
        """Called before a list is popped, sorted or picked from, and with None for a bare draw."""
        if self.decks.stack is None:
            return pile
        if pile is None:
            self.must_search = True  # it may be shuffling a new deck by hand
            self._search_for_a_deck()
        elif not self._take_in(pile, picking) and self.hands:
            self._note_changes()  # one card at a time, in case the program sorts its hands
        return pile

    def first_touch(self, pile: Any) -> Any:
        """Called before a list is indexed."""
        is_new = type(pile) is list and self.decks.is_new(pile, even_if_known=False)
        return self.touch(pile) if is_new else pile

    def look(self) -> None:
        """Called where cards are at rest: at a print, at a prompt and after a loop."""
        if not self.decks.cards:
            return
        left, held = self._count()
        self.is_dealt_from |= left < self.left
        is_stale = self.must_search or self.is_in_flight
        if is_stale or not self.is_dealt_from or left + held != self.left + self.held:
            self._search_for_hands()
        elif held == self.held:
            return
        self.left, self.held = self._count()
        self._note_changes()

    def look_back(self, trace: TracebackType | None) -> None:
        """After a crash, the hands are only in the variables of the functions that it left."""
        self.fallen = [frame for frame, _ in loader.walk(trace)]
        self.must_search = True

    def report(self, with_held: bool) -> dict[str, Any]:
        """Return each new state of a hand since the last report, and perhaps all of them now."""
        self.must_search |= with_held and bool(self.sightings)  # the names may have changed
        self.look()
        self.is_in_flight = 0 < self.in_play - self.left - self.held <= 2  # one may be burnt
        self.in_play = self.in_play if self.is_in_flight else self.left + self.held
        held = list(map(self._sighting, self.names, self.hands)) if with_held else []
        sightings, self.sightings = self.sightings, []
        return {"hands": sightings, "held": list(filter(None, held))}

    def _count(self) -> tuple[int, int]:
        left = held = 0  # for so few piles, loops are twice as quick as sum()
        for stock in self.stocks:
            left += len(stock)
        for hand in self.hands:
            held += len(hand)
        return left, held

    def _take_in(self, deck: Any, picking: bool) -> bool:
        """The game may deal from a copy of the list that it shuffles, so copies are stacked too."""
        if not self.decks.is_new(deck, even_if_known=picking):
            return False
        is_worth_a_search = self.decks.stack and self.has_copies is not False
        unstacked = list(map(identity, deck)) if is_worth_a_search else []
        if not self.decks.take_in(deck):
            return False
        if is_worth_a_search:
            lists = [
                pile for _, pile in self._piles() if isinstance(pile, list) and pile is not deck
            ]
            copies = [pile for pile in lists if list(map(identity, pile)) == unstacked]
            self.has_copies = self.has_copies or bool(copies)
            for pile in copies:
                pile[:] = deck
        self.stocks, self.left, self.is_dealt_from = [deck], len(deck), False
        self.must_search, self.in_play = True, len(deck)
        return True

    def _search_for_a_deck(self) -> None:
        self.searches += 1
        if not self.decks.cards and (self.searches <= 4 or self.searches % 64 == 0):
            any(self._take_in(pile, picking=False) for _, pile in self._piles())

    def _search_for_hands(self) -> None:
        earlier = list(map(identity, self.stocks))
        self.hands, self.names, self.stocks, self.must_search = [], [], [], False
        decks_first = sorted(self._piles(), key=lambda named: len(named[1]) <= LARGEST_HAND)
        for name, pile in decks_first:
            if len(pile) > LARGEST_HAND:
                if not self.decks.stack and self.decks.is_new(pile, even_if_known=False):
                    self.decks.take_in(pile)  # a later deck, which nothing touched
                if identity(next(iter(pile))) in self.decks.cards:
                    self.stocks.append(pile)
            elif pile and (all(map(self.decks.recognise, pile)) or self.changed.may_be_in(pile)):
                self.hands.append(pile)
                self.names.append(name)
        self.is_dealt_from &= bool(earlier) and earlier == list(map(identity, self.stocks))

    def _note_changes(self) -> None:
        for name, hand in zip(self.names, self.hands, strict=True):
            cards = list(map(identity, hand))
            if self.last_seen.get(identity(hand), [None])[0] != cards:
                self.last_seen[identity(hand)] = cards, hand, list(hand)  # keeps the identities
                if len(self.sightings) < MOST_SIGHTINGS and (seen := self._sighting(name, hand)):
                    self.sightings.append(seen)

    def _sighting(self, name: str, hand: Any) -> dict[str, Any] | None:
        cards = [card for card in map(self.decks.recognise, hand) if card]
        if self.decks.is_bare:
            cards = self.changed.cards_of(hand, [*self.stocks, *self.hands])
        if not 0 < len(cards) == len(hand) <= LARGEST_HAND:
            return None
        return {
            "name": name,
            "kinds": [type(hand).__name__, type(next(iter(hand))).__name__],
            "serials": [serial for serial, _, _ in cards],
            "faces": [face for _, face, _ in cards],
            "printed": self.printed(),
        }

    def _piles(self) -> list[tuple[str, Any]]:
        """Every list, tuple and set that the running code can reach, by its outermost name."""
        found: list[tuple[str, Any]] = []
        seen: set[int] = set()
        cards = self.decks.cards

        def visit(prefix: str, members: Any, depth: int) -> None:
            for name, thing in members:
                if type(thing) in PLAIN_TYPES or name in PYTHONS_OWN:
                    continue
                if (key := identity(thing)) in cards or key in seen or isinstance(thing, PLAIN):
                    continue
                seen.add(key)
                inside: Any
                if isinstance(thing, faces.PILES):
                    found.append((f"{prefix}{name}", thing))
                    inside = enumerate(thing) if len(thing) <= LARGEST_HAND else ()
                elif isinstance(thing, dict):
                    inside = thing.items() if len(thing) <= LARGEST_HAND else ()
                else:
                    inside = faces.fields(thing).items()
                if inside and depth < DEEPEST:
                    visit(f"{prefix}{name}.", inside, depth + 1)

        for namespace in _namespaces(self.fallen):
            visit("", namespace.items(), 0)
        return found


def _namespaces(fallen: list[FrameType]) -> Iterator[Any]:
    """The running functions from the outermost in, and then the modules.

    Of a function that has called itself, only the latest call holds this round's hands.
    """
    frames: dict[object, FrameType] = {}
    running: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__package__") != __package__:  # f_code calls the audit hook
            running.append(frame)
        frame = frame.f_back
    for frame in fallen[::-1] or running:
        if (code := frame.f_code).co_filename in loader.files:
            frames.setdefault(identity(code), frame)
    yield from (frame.f_locals for frame in reversed(frames.values()))
    yield from (vars(sys.modules[n]) for n in sorted(loader.modules) if n in sys.modules)
