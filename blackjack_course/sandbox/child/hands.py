"""Watch every small pile of the deck's cards. The parent works out whose each is."""

from collections.abc import Callable
from types import FrameType, TracebackType
from typing import Any

from . import loader, steps
from .changed import Changed
from .decks import Decks, Known
from .faces import identity, in_piles, true_type
from .picks import Picks
from .tallies import Tallies, Total
from .variables import LARGEST_HAND, piles
from .wrapped import Wrapped

MOST_SIGHTINGS = 300
MOST_GLANCES = 1000  # between two prompts, or an endless loop would take seconds to find


class Hands:
    """Searching the program's variables is slow, so it is done only when cards go missing."""

    def __init__(self, decks: Decks, printed: Callable[[], int]) -> None:
        self.decks = decks
        self.printed = printed  # how many pieces of output there are so far
        self.has_copies: bool | None = None  # of its deck; this is the same in every run
        self.tallies = Tallies(decks)
        self.reset()

    def reset(self, is_tallied: bool = False) -> None:
        self.tallies.reset(is_tallied)
        self.hands: list[Any] = []
        self.names: list[str] = []  # of the variable that each was found in
        self.stocks: list[Any] = []  # the piles too large to be hands
        self.held = self.left = 0  # how many cards those had, at the last look
        self.is_dealt_from = False  # whether the stocks were seen to shrink
        self.last_seen: dict[int, tuple[list[int], Any, Any]] = {}
        self.sightings: list[dict[str, Any]] = []
        self.overlap = False  # of two piles: a card that one gains may have gone into a third too
        self.searches = self.glances = self.loops = 0
        self.must_search = False
        self.in_play = 0  # how many cards could be seen at the last prompt
        self.is_in_flight = False  # one had left the deck then, and was in no hand yet
        self.loose: set[int] = set()  # cards in a variable, and in no pile, at the last search
        self.fallen: list[FrameType] = []
        self.wrapped: dict[int, Wrapped] = {}
        self.changed = Changed(self.decks)
        self.picks = Picks(self.decks)

    def hooks(self) -> dict[str, Callable[..., object]]:
        """All that the grader's changes make a program call, by name."""
        return {
            "__type__": true_type,
            "__faces__": in_piles,
            "__step__": steps.step,
            "__unread__": steps.unread,
            "__counted__": steps.counted,
            "__remove__": self.decks.remove,
            "__renamed__": lambda old, new: self.picks.renamed(old, new),
            "__touch__": self.touch,
            "__first_touch__": self.first_touch,
            "__look__": self.after_a_loop,
            "__glance__": self.glance,
            **self.tallies.hooks(),
        }

    def touch(self, pile: Any, picking: bool = False) -> Any:
        """Called before a list is popped, sorted or picked from, and with None for a bare draw."""
        if self.decks.stack is None or self.decks.is_picked:
            return pile
        if self.decks.has_one_suit:
            self.decks.add_suits(pile)
        if pile is None:
            self.must_search = True  # it may be shuffling a new deck by hand
            self._search_for_a_deck()
        elif self.decks.is_derived:
            self._take_in(pile, picking)
            self.look()
        elif not self._take_in(pile, picking) and self.hands:
            if any(pile is stock for stock in self.stocks):
                self.glance()
            else:
                self._note_changes()
        return pile

    def glance(self) -> None:
        """Called between two cards, since a program may sort its hands, or build each anew."""
        if self.tallies.is_on and not self.tallies.new:
            return
        self.glances += 1
        if self.glances > MOST_GLANCES:
            return
        if self.tallies.is_on:
            self.look()
        elif self.hands and not (self.decks.is_picked or self.decks.is_derived):
            self._note_changes()
            if self.stocks and not self.must_search:
                cards = self.left + self.held
                self.look()
                self.is_in_flight |= self.left + self.held < cards

    def after_a_loop(self) -> None:
        self.loops += 1
        if self.loops <= MOST_GLANCES:
            self.look()

    def pick(self, choices: Any, by_luck: Any) -> Any:
        """Called with what a random choice came to. Return what it is to be."""
        if not self.decks.is_picked or not self.picks.is_of_cards(choices):
            return by_luck
        self.look()
        return self.picks.take(choices, by_luck)

    def first_touch(self, pile: Any) -> Any:
        """Called before a list is indexed."""
        is_new = type(pile) is list and self.decks.is_new(pile, even_if_known=False)
        return self.touch(pile) if is_new else pile

    def look(self) -> None:
        """Called where cards are at rest: at a print, at a prompt and after a loop."""
        if not self.decks.cards:
            return
        if self.tallies.is_on or self.decks.is_picked or self.decks.is_derived:
            found = self._hands_of_other_things()
            self.names, self.hands = [name for name, _ in found], [hand for _, hand in found]
            self._note_changes()
            return
        left, held = self._count()
        self.is_dealt_from |= left < self.left
        is_stale = self.must_search or self.is_in_flight or (self.overlap and held != self.held)
        is_stale |= bool(self.loose)  # it may have gone into a hand that was built anew
        if is_stale or not self.is_dealt_from or left + held != self.left + self.held:
            self._search_for_hands()
        elif held == self.held:
            return
        cards = self.left + self.held
        self.left, self.held = self._count()
        self.is_in_flight |= self.left + self.held == cards - 1  # shown before it joins a hand
        self._note_changes()

    def look_back(self, trace: TracebackType | None) -> None:
        """After a crash, the hands are only in the variables of the functions that it left."""
        self.fallen = [frame for frame, _ in loader.walk(trace)]
        self.must_search = True

    def report(self, with_held: bool) -> dict[str, Any]:
        """Return each new state of a hand since the last report, and perhaps all of them now."""
        self.must_search |= with_held and bool(self.sightings)  # the names may have changed
        self.must_search |= with_held and len(self.stocks) > 1  # one may gain what the other loses
        self.look()
        self.glances = self.loops = 0
        self.picks.loose.clear()
        most = 2 if self.held else 5  # a card, or the whole deal; and one may be burnt
        self.is_in_flight = 0 < self.in_play - self.left - self.held <= most
        self.in_play = self.in_play if self.is_in_flight else self.left + self.held
        self.is_in_flight |= bool(self.loose)
        self.loose.clear()
        self.decks.is_in_play |= bool(self.sightings)
        seen, self.sightings = {"hands": self.sightings} if self.sightings else {}, []
        if with_held:
            seen["held"] = list(filter(None, map(self._sighting, self.names, self.hands)))
        return seen

    def _hands_of_other_things(self) -> list[tuple[str, Any]]:
        """Those that need not hold the deck's own cards."""
        if self.tallies.is_on:
            small = [(name, pile) for name, pile in self._piles() if len(pile) <= LARGEST_HAND]
            lists = [(n, p) for n, p in small if set(map(identity, p)) <= self.decks.cards.keys()]
            return lists + self.tallies.hands_among([(n, p) for n, p in small if type(p) is Total])
        if self.decks.is_derived:
            self.picks.watch(self.stocks[0])
        return self.picks.hands_among(self._piles())

    def _count(self) -> tuple[int, int]:
        left = held = 0  # for so few piles, loops are twice as quick as sum()
        for stock in self.stocks:
            left += len(stock)
        for hand in self.hands:
            held += len(hand)
        return left, held

    def _take_in(self, deck: Any, picking: bool) -> bool:
        """The game may deal from a copy of the list that it shuffles, so copies are stacked too.

        So is a list that it looks up by a card's place in the deck.
        """
        if not self.decks.is_new(deck, even_if_known=picking):
            self.decks.stack_again(deck)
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
            for pile in copies:
                pile[:] = deck
            beside = [pile for pile in lists if self.decks.runs_beside(pile, deck)]
            for pile in beside:
                self.decks.stack_alike(pile)
            self.has_copies = self.has_copies or bool(copies or beside)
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
            has_room = type(pile) is list and pile and pile[-1] is None is not pile[0]
            if len(pile) > LARGEST_HAND and not has_room:
                if not self.decks.stack and self.decks.is_new(pile, even_if_known=False):
                    self.decks.take_in(pile)  # a later deck, which nothing touched
                if identity(next(iter(pile))) in self.decks.cards:
                    self.stocks.append(pile)
            elif pile and (all(map(self.decks.recognise, pile)) or self.changed.may_be_in(pile)):
                self.hands.append(pile)
                self.names.append(name)
            elif has_room or (type(pile) is list and pile and type(pile[-1]) is list):
                hand = self.wrapped.setdefault(identity(pile), Wrapped(pile, self.decks))
                if hand.is_a_hand():
                    self.hands.append(hand)
                    self.names.append(name)
        cards = [identity(card) for hand in self.hands for card in hand]
        known = [self.decks.recognise(card) for hand in self.hands for card in hand]  # or copies
        serials = [card[0] for card in known if card]
        self.overlap = len(set(serials)) < len(serials)
        if self.loose:
            self.loose.difference_update(cards, *(map(identity, stock) for stock in self.stocks))
        self.is_dealt_from &= bool(earlier) and earlier == list(map(identity, self.stocks))

    def _note_changes(self) -> None:
        for name, hand in zip(self.names, self.hands, strict=True):
            cards = list(map(identity, hand))
            if self.last_seen.get(identity(hand), [None])[0] != cards:
                self.last_seen[identity(hand)] = cards, hand, list(hand)  # keeps the identities
                if len(self.sightings) < MOST_SIGHTINGS and (seen := self._sighting(name, hand)):
                    self.sightings.append(seen)

    def _sighting(self, name: str, hand: Any) -> dict[str, Any] | None:
        cards = self._cards_of(hand)
        if not 0 < len(cards) == len(hand) <= LARGEST_HAND:
            return None
        pile = hand.pile if type(hand) is Wrapped else hand
        return {
            "name": name,
            "kinds": [type(pile).__name__, type(next(iter(hand))).__name__],
            "serials": [serial for serial, _, _ in cards],
            "faces": [face for _, face, _ in cards],
            "printed": self.printed(),
            **({"points": hand.points} if type(hand) is Total else {}),
        }

    def _cards_of(self, hand: Any) -> list[Known]:
        if self.tallies.is_on:
            known = (self.decks.cards.get(identity(card)) for card in hand)
            return hand if type(hand) is Total else list(filter(None, known))
        if self.decks.is_picked or self.decks.is_derived:
            return self.picks.cards_of(hand)
        if self.decks.is_bare:
            return self.changed.cards_of(hand, [*self.stocks, *self.hands])
        return [card for card in map(self.decks.recognise, hand) if card]

    def _piles(self) -> list[tuple[str, Any]]:
        self.loose.clear()
        return piles(self.decks.cards, self.fallen, self.loose)
