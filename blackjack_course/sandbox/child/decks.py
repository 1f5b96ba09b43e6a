"""Find the student's own deck, number its cards, and stack it.

The deck is stacked when it is first touched (shuffled, picked from, popped). The random
draws are the same in every run, so whatever the program does next, it deals the same
*places* of that deck. The parent learns which, and says what to put there.
"""

import copy
from collections import Counter, deque
from typing import Any

from . import faces
from .faces import Face, identity

ONE_DECK = 52
SMALLEST_DECK = 26
FEWEST_FACES = 9
MOST_RANKS = 14
PLACES = 1000  # a card's serial number is its place, plus this for each deck before its own

Known = tuple[int, Face, object]  # a card's serial number, its face and itself
Stack = list[tuple[int, list[Any]]]  # the face to put at each place
UNKNOWN: Known = -1, ("?",), None


class Decks:
    def __init__(self) -> None:
        self.first: list[Any] = []  # copies of the first deck that was ever seen, unstacked
        self.orders: dict[object, list[Face]] = {}  # the faces of each deck seen, by a few of them
        self.kind = "deck"
        self.smallest = SMALLEST_DECK  # more, for a program that shuffles while it builds
        self.has_one_suit = False
        self.settled: tuple[list[Any], int] | None = None
        self.reset(None)

    def settle(self) -> None:
        """The parent has read the deck. A larger one in a later trial run is not to replace it."""
        self.settled = (self.first, self.smallest) if self.first else None

    def reset(self, stack: Stack | None, kind: str = "deck", anew: bool = False) -> None:
        """With None, no deck is looked for. `kind` is one of driver/profile.py's `Cards`.

        `anew` forgets the first deck, which a trial answer to "How many decks?" may have made.
        """
        self.is_bare, self.is_picked = kind == "bare", kind == "picked"
        self.is_derived = kind == "derived"
        if stack is not None and (anew or kind != self.kind):
            self.first, self.kind, self.smallest = [], kind, SMALLEST_DECK
            self.settled = None
        self.first, self.smallest = self.settled or (self.first, self.smallest)
        self.stack = stack
        self.cards: dict[int, Known] = {}  # by identity; with their serials
        self.lists: dict[int, Any] = {}
        self.taken_in = 0
        self.latest: list[Known] = []
        self.as_built: list[int] = []  # the identities of the latest deck, before it was stacked
        self.left_out: list[Known] = []  # of the latest deck, since they were on the table
        self.swaps: list[tuple[int, int]] = []  # of the places that stacked the latest deck
        self.to_shuffle: object = None  # the list that `random.shuffle` was last given
        self.lookalikes: dict[object, Known] = {}
        self.is_in_play = False  # once hands are reported, a pile of all cards played is no deck

    def is_new(self, deck: Any, even_if_known: bool) -> bool:
        """A list that was added to is new again.

        `even_if_known` is for a list of known cards that was made just to pick from.
        """
        if not isinstance(deck, (list, deque)) or not self.smallest <= len(deck) < PLACES:
            return False
        if self._has_grown(deck):
            return True
        if identity(deck[0]) not in self.cards or identity(deck[-1]) not in self.cards:
            return not self.is_in_play or self._has_the_same_cards(deck)
        return even_if_known and identity(deck) not in self.lists

    def add_suits(self, deck: Any) -> None:
        """A deck with one card of each rank is given three more, so that any hand can be dealt."""
        if type(deck) is list and FEWEST_FACES <= len(deck) <= MOST_RANKS:
            is_known = identity(deck[0]) in self.cards
            if not is_known and len(set(map(faces.face, deck))) == len(deck):
                deck *= 4

    def take_in(self, deck: Any) -> bool:
        """Number and stack this list, if it is a deck."""
        found, has_grown = self._faces(deck), self._has_grown(deck)
        are_apart = found and not self.is_bare and _tell_apart(deck)
        if not (are_apart or (found and (self.is_bare or self.is_derived) and _twin(deck, found))):
            return False
        if has_grown:
            self.first, self.cards, self.lists, self.smallest = [], {}, {}, len(deck)
            self.taken_in = 0
        if not self.first:
            self.first = list(map(faces.untwinned, deck))
        self.as_built = list(map(identity, deck))
        self._put_in_order(deck, found)
        start, self.taken_in = PLACES * self.taken_in, self.taken_in + 1
        is_short = self.is_in_play and len(deck) < len(self.first)
        earlier = self.left_out + self.latest if is_short else []
        self.left_out = [known for known in earlier if known[1] not in found]
        self.latest = list(zip(range(start, start + PLACES), found, deck, strict=False))
        self.cards.update(zip(map(identity, deck), self.latest, strict=True))
        self.lists[identity(deck)] = deck
        self.lookalikes = {}
        return True

    def runs_beside(self, pile: list[Any], deck: Any) -> bool:
        """Whether it may hold each card's points, suit or name, at that card's place."""
        if len(pile) != len(deck) or not faces.ATOM_TYPES.issuperset(map(type, pile)):
            return False
        has_few_values = 3 < len(set(pile)) <= MOST_RANKS
        is_of_names = set(map(type, pile)) == {str} and len(set(pile)) == len(pile)
        return identity(pile[0]) not in self.cards and (has_few_values or is_of_names)

    def stack_alike(self, pile: list[Any]) -> None:
        for one, other in self.swaps:
            pile[one], pile[other] = pile[other], pile[one]

    def stack_again(self, deck: Any) -> None:
        """A list of constants that is built a second time has the same cards, but unstacked."""
        if not self.is_in_play and type(deck) is list and identity(deck) not in self.lists:
            if list(map(identity, deck)) == self.as_built:
                deck[:] = [card for _, _, card in self.latest]

    def remove(self, method: Any, card: object) -> object:
        """Wraps `deck.remove(card)`. Taking out an equal card would shift the stacked places."""
        deck = getattr(method, "__self__", None)
        if type(deck) is list and identity(deck) in self.lists and identity(card) in self.cards:
            places = list(map(identity, deck))
            if identity(card) in places:
                del deck[places.index(identity(card))]
                return None
        return method(card)

    def recognise(self, card: object) -> Known | None:
        """Return what is known of a card of the deck, or of the one that this is a copy of."""
        if known := self.cards.get(identity(card)):
            return known
        if self.is_bare or self.is_picked:  # an object may have been made around it
            inside = (self.cards.get(identity(part)) for part in faces.fields(card).values())
            return next(filter(None, inside), None)
        if isinstance(card, faces.ATOMS) and len(self.latest[0][1]) > 1 and " " not in str(card):
            return None  # the name of a rank or a suit
        if not self.lookalikes:
            stacked = {place for place, _ in self.stack or []}  # they win among equal faces
            cards = sorted(self.latest, key=lambda known: known[0] % PLACES in stacked)
            cards[:0] = self.left_out
            words = Counter(map(_words, {face for _, face, _ in cards}))
            for known in cards:
                self.lookalikes[known[1]] = known
                for face in _with_other_points(known[1]):
                    self.lookalikes.setdefault(face, known)
                key = _words(known[1])
                if words[key] == 1 and len(key) > 1:  # whatever its points
                    self.lookalikes[key] = known
        face = faces.face(card)
        return self.lookalikes.get(face) or self.lookalikes.get(_words(face))

    def _has_the_same_cards(self, deck: Any) -> bool:
        """As a later deck has, and a history of the rounds has not."""
        some = {faces.face(deck[place]) for place in (0, 1, -1)}
        return any(face in some for _, face, _ in self.latest)

    def _has_grown(self, deck: Any) -> bool:
        """Whether it has all the cards seen so far, and more: the deck was still being built."""
        if self.is_in_play or not 0 < len(self.latest) < len(deck):
            return False
        return self.cards.keys() <= set(map(identity, deck))

    def _faces(self, deck: Any) -> list[Face]:
        """Nothing, if it is no deck. One that is built as before need not be read again."""
        # Not a copy of one that we stacked, nor one that lacks some cards or has old ones.
        is_as_built = not (self.stack and self.cards) and identity(deck[0]) not in self.cards
        is_as_built &= len(deck) % ONE_DECK == 0
        is_as_built &= not self.is_in_play or deck is self.to_shuffle  # else a few swaps may hide
        sample = len(deck), *(faces.face(deck[place]) for place in (0, 7, 15, 24, -1))
        if is_as_built and sample in self.orders:
            return self.orders[sample].copy()
        found = list(map(faces.face, deck))
        if not all(found) or len(set(found)) < FEWEST_FACES:
            return []
        if is_as_built:
            self.orders[sample] = found.copy()
        return found

    def _put_in_order(self, deck: Any, found: list[Face]) -> None:
        settled, self.swaps = set(), []
        for place, wanted in self.stack or []:
            face = tuple(wanted)
            if place >= len(deck) or face not in found:
                continue
            source = found.index(face)
            while source in settled and face in found[source + 1 :]:
                source = found.index(face, source + 1)
            deck[place], deck[source] = deck[source], deck[place]
            found[place], found[source] = found[source], found[place]
            settled.add(place)
            self.swaps.append((place, source))


def _tell_apart(deck: Any) -> bool:
    """Give each card an identity of its own. Bare numbers cannot have one."""
    if any(isinstance(card, (int, float)) for card in (deck[0], deck[1], deck[-1])):
        return False
    if len(set(map(identity, deck))) < len(deck):  # as in `cards * 6`
        if isinstance(deck[0], str) and len(set(deck)) <= MOST_RANKS:
            return False
        copies = list(map(_copy, deck))
        if len(set(map(identity, copies))) < len(deck):
            return False
        deck.clear()
        deck.extend(copies)
    return True


def _copy(card: Any) -> object:
    if isinstance(card, str):
        return faces.twin(card)
    return tuple(list(card)) if type(card) is tuple else copy.copy(card)


def _twin(deck: Any, found: list[Face]) -> bool:
    """Give each bare card an identity of its own."""
    kinds = int | str if len(set(found)) <= MOST_RANKS else int  # such as 0 to 51
    if not all(isinstance(card, kinds) for card in deck):
        return False
    twins = list(map(faces.twin, deck))
    deck.clear()
    deck.extend(twins)
    return True


def _with_other_points(face: Face) -> list[Face]:
    """An ace's 11 may have become 1, or its 1 have become 11."""
    others: dict[object, int] = {1: 11, 11: 1} if len(face) > 2 else {}
    return [(*face[:n], others[a], *face[n + 1 :]) for n, a in enumerate(face) if a in others]


def _words(face: Face) -> frozenset[str]:
    """The same for ["Spades", "Ace", 11] and "Ace of Spades"."""
    words = [word for atom in face if isinstance(atom, str) for word in atom.split()]
    return frozenset(words) - {"1", "11", "of"}
