"""Level 5's parts: Card, Deck and Hand, whatever their members are called."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from ..judging.rules import Deal, total
from ..judging.verdicts import Failure, NeedsReview
from .abilities import OF_A_DECK, OF_CLASSES, SHARED, TRIAL_HANDS
from .filling import filled, find_filler
from .own_calls import OwnCalls
from .parts import Member, Parts, face, ways_to_call
from .unfound import may_have
from .work import BUILTINS, Thing

CLASSES = {"get_deck": "deck", "get_empty_hand": "hand"}
ONE_PARAMETER = {"add_card", "get_card"}
# What to pass for a parameter with such a name: Hand(cards), deal(number).
ARGUMENTS = {r"num|count|amount|^n$|decks": 1, r"cards|list|^hand$": []}
A_HAND, A_LIST = "a hand", "a list"  # in place of a parameter's name
STEP = r"adjust|(?<![lfpr])ace"  # in the name of a method that lowers a hand's aces
TWO_HIGH_ACES = Deal.of("A 5 5 A v 10 9")  # the last card makes both low
MAKES_A_CARD = re.compile(rb"(?<!class )\bCard\(")


class Classes(Parts):
    abilities = OF_CLASSES
    is_filled_by_the_script = False
    adjustments = 2  # how often the adjuster is called for a card
    given_deck: Thing  # the last that was passed to a hand

    @cached_property
    def own_calls(self) -> OwnCalls:
        return OwnCalls(self._sources())

    @cached_property
    def needs_numbers(self) -> set[Member]:
        """The constructors that refused a name."""
        return set()

    def new_hand(self) -> Thing:
        return self._made("get_empty_hand", super().new_hand)

    def _made(self, ability: str, make: Callable[[], Thing]) -> Thing:
        member = self.found.get(ability)
        if member and member.needs and member not in self.needs_numbers:
            with contextlib.suppress(Failure):
                return make()
            self.needs_numbers.add(member)
        return make()

    def insist_on_a_hand(self) -> None:
        """One that the game can make, and we cannot, was passed the wrong things."""
        if self.has("get_empty_hand") and self.found["get_empty_hand"].needs:
            self.reload()
            try:
                self.new_hand()
            except Failure:
                if self.game.is_playable():
                    raise NeedsReview("The grader could not tell what to pass to a Hand.") from None

    def candidates(self, ability: str) -> list[Member]:
        if ability in CLASSES:
            classes = [
                Member(name, tuple(self.members(self.modules[file]).get(name) or ()), file)
                for file in self.files
                for name in self.look("classes", self.modules[file])
            ]
            others = [c for c in classes if c.name.lower() not in CLASSES.values()]
            return [c for c in classes if c.name.lower() == CLASSES[ability]][:1] or others
        if ability in OF_A_DECK and "get_deck" not in self.found:
            return []
        owner = self.new_deck() if ability in OF_A_DECK else self._hand_with_all_members()
        most = ability in ONE_PARAMETER or ability == "deal_card"
        may_draw = ability == "add_card" and "deck" in self.found["get_empty_hand"].needs
        members = [
            way
            for name, needs in self.members(owner).items()
            for way in ways_to_call(self.own_calls, name, needs or [])
            if (ability in ONE_PARAMETER) <= len(way.needs) <= most
            or (ability == "get_card" and needs == [] and "card" in name.lower())  # as index=0
            or (may_draw and needs == [])
            if ability != "get_card" or way != self.found.get("add_card")
        ]
        if ability == "deal_card" and "get_empty_hand" in self.found:
            members += [replace(member, needs=(A_HAND,)) for member in members if member.needs]
        if ability == "add_card":
            members += [replace(member, needs=(A_LIST,)) for member in members if member.needs]
        return members

    def _hand_with_all_members(self) -> Thing:
        """An attribute such as the total may come only with the first card."""
        with contextlib.suppress(Failure):
            if "add_card" in self.found:
                return self.hand_of("7")
        return self.new_hand()

    def is_meant_for(self, ability: str, member: Member) -> bool:
        """Not if we can only guess at its arguments."""
        is_plain = len(member.needs) == (ability in ONE_PARAMETER) and not member.constants
        if ability in CLASSES:
            return member.name.lower() == CLASSES[ability]
        if is_plain and ability == "shuffle" and self._only_uses_chance(member):
            return True
        if is_plain and ability == "get_points" and self.follows_the_cards(member):
            return True
        return is_plain and self.abilities[ability].is_name(member.name)

    def _only_uses_chance(self, member: Member) -> bool:
        """Whether it draws at random and gives nothing back, as a shuffle that is lost does."""
        self.reload()
        with contextlib.suppress(Failure):
            deck = self.new_deck()
            draws = self.calls[-1].reply.draws
            return self.use(deck, member.name).plain is None and self.calls[-1].reply.draws > draws
        return False

    def trial(self, ability: str) -> int:
        self.filler = self.filler or None  # the cards seen so far may be a spare list
        if ability == "get_points":
            return self._total_trial()
        if ability != "get_empty_hand":
            return super().trial(ability)
        # A class under another name is the hand if it can gain cards and add them up.
        member, tried = self.found[ability], ["add_card", "get_points"]
        if member.name.lower() == "hand":
            return 1
        for key in tried:
            self.find(key)
        works = all(key in self.found and self.trial(key) for key in tried)
        for key in tried:
            self.found.pop(key, None)
        self.adjuster = ""
        return works

    def find(self, key: str) -> None:
        super().find(key)
        if key == "get_points" and key in self.found:
            self._total_trial()
            if self.adjuster:
                self._count_the_adjustments()

    def _count_the_adjustments(self) -> None:
        """A call may lower only one ace. Then it is made twice, unless the game does not do so."""
        with contextlib.suppress(Failure):
            self.adjustments = 1
            self.reload()
            if self.total(self.hand_of(TWO_HIGH_ACES.player)).plain == total(TWO_HIGH_ACES.player):
                return
            if self.game.busts_too_soon(TWO_HIGH_ACES):
                return
        self.adjustments = 2

    def has_a_step_for_aces(self) -> bool:
        if self.can_use_deck("get_points") and self.has("add_card"):
            return bool(self.adjuster)
        return any(self.own_calls.is_used_apart_from(m, []) for m in self.own_calls.methods(STEP))

    def _total_trial(self) -> int:
        """Keep an adjuster only if the totals are the better for it."""
        self.adjuster = ""
        scores = {"": super().trial("get_points")}
        if 0 < scores[""] < len(TRIAL_HANDS):
            for name in self.plain_methods(self.new_hand(), STEP):
                if self._is_a_step(name):
                    self.adjuster = name
                    scores[name] = super().trial("get_points")
        self.adjuster = max(scores, key=scores.__getitem__)
        return scores[self.adjuster]

    def _is_a_step(self, name: str) -> bool:
        """Whether the program calls it apart from adding a card and getting the total."""
        own = [self.found[key].name for key in ("add_card", "get_points") if key in self.found]
        return self.own_calls.is_used_apart_from(name, own)

    def apply(self, member: Member, *args: object) -> Thing:
        owner, *given = (self.modules[member.file], *args) if member.file else args
        assert isinstance(owner, Thing)
        given += [self._argument(parameter, member) for parameter in member.needs[len(given) :]]
        for place, constant in member.constants:
            given.insert(place, constant)
        result = self.use(owner, member.name, *given)
        if member == self.found.get("deal_card") and result.kind == "list":  # as deal(1) gives
            cards = self.cards(result)
            return cards[0] if len(cards) == 1 else result
        return result

    def use_on(self, hand: Thing, name: str) -> Thing:
        if name not in self.members(hand):
            raise Failure(f"A {hand.kind} has no member called {name}.")
        return self.use(hand, name)

    def family(self, made_by: str) -> list[str]:
        """The names of the deck's or the hand's class, and of those that it inherits from."""
        self.reload()
        member = self.found[made_by]
        names: list[str] = self.look("family", self.modules[member.file], name=member.name)
        return names

    def missing(self) -> list[str]:
        there = [name.lower() for name in self.members(self.modules[self.require("objects.py")])]
        classes = [n for n in ("Card", "Deck", "Hand") if n.lower() not in there]
        if classes:
            return [f"a class called {name}" for name in classes]
        if not self.ranks.faces and "get_deck" in self.found and self._starts_empty():
            if any(map(MAKES_A_CARD.search, self._sources())):  # else it is just not written yet
                return ["a Deck that starts with its own cards"]
        unfound = [key for key in SHARED if key not in self.found]
        lacking = [key for key in unfound if not may_have(self, self.own_calls, key)]
        for key in lacking:
            self.doubt_the_lack_of(key)
        found = [f"a way to {self.abilities[key].words}" for key in lacking]
        return found + ["a Deck that starts with its own cards"] * self.is_filled_by_the_script

    def doubt_the_lack_of(self, ability: str) -> None:
        """A method is known by its effect, which is unseen if the cards are in no list."""
        if ability == "get_deck" and self.game.is_playable():
            if any(self.own_calls.makes(deck.name, "Card") for deck in self.misguessed):
                raise NeedsReview("The grader could not tell what to pass to a Deck.")
        if ability in ("add_card", "get_points") and "get_empty_hand" in self.found:
            if self.game.is_lost():
                words = self.abilities[ability].words
                raise NeedsReview(f"The grader could not follow the game, nor tell how to {words}.")

    def new_deck(self) -> Thing:
        """Some decks are filled by a second call, and some by the script."""
        deck = self._made("get_deck", super().new_deck)
        is_the_deck = "get_deck" in self.found and self.found["get_deck"].name.lower() == "deck"
        if not is_the_deck:
            return deck
        if self.filler is None:
            self.filler = "" if self.cards(deck) else find_filler(self, deck, self.own_calls)
        if self.filler:
            deck = filled(self, deck, self.filler)
        if not self.ranks.faces and not self.cards(deck) and self.game.is_playable():
            self.is_filled_by_the_script = True
        if self.is_filled_by_the_script:
            self.refill(deck, *self.cards(self.games_cards()))
        return deck

    def is_shuffled_anyway(self) -> bool:
        """Whether the deck is filled as it is shuffled, or needs no order as it deals at random."""
        self.reload()
        deck = self.new_deck()
        if self.filler == self.found["shuffle"].name and not self.is_filled_by_the_script:
            return True
        with contextlib.suppress(Failure):
            draws = self.calls[-1].reply.draws
            self.do("shuffle", deck)
            if self.calls[-1].reply.draws == draws:
                self.do("deal_card", deck)
                return self.calls[-1].reply.draws > draws and self.game.is_playable()
        return False

    def add(self, hand: Thing, card: Thing) -> Thing:
        """Some hands take a list or a deck, or draw from their own. Some lower aces afterwards."""
        member = self.found.get("add_card")
        takes = member.needs[0] if member and member.needs else ""
        if "deck" in takes:
            card = self.refill(self.new_deck(), card)
        elif re.search("list|cards", takes):
            card = self.refill(self.use(BUILTINS, "list"), card)
        if member and not member.needs:
            self.refill(self.given_deck, card)
            self.use(hand, member.name)
        else:
            hand = self._add_even_if_bust(hand, card)
        for _ in range(self.adjustments if self.adjuster else 0):
            if self._is_over_21(hand):
                self.use(hand, self.adjuster)
        return hand

    def _add_even_if_bust(self, hand: Thing, card: Thing) -> Thing:
        """A hand may tell of a bust by an error of the program's own, which the game catches."""
        try:
            return super().add(hand, card)
        except Failure as failure:
            error = failure.fall.error.partition(":")[0] if failure.fall else ""
            if not self.own_calls.signals_with(error):
                raise
        return hand

    def _is_over_21(self, hand: Thing) -> bool:
        points = self.total(hand).plain if "get_points" in self.found else None
        return not isinstance(points, int) or points > 21

    def count(self, ability: str, owner: Thing) -> object:
        """A member called `count` may count something else, such as the points."""
        member = self.found.get(ability)
        is_method = member and self.members(owner)[member.name] == []
        is_method = is_method and member != self.found.get("get_points")
        stated = self.do(ability, owner).plain if member else None  # a search may empty the hand
        if not is_method and (cards := self._public_list(owner)):
            return len(self.cards(cards))
        return stated

    def all_cards(self, hand: Thing, size: int) -> list[str]:
        """Return the face of each card, as the hand gives them out."""
        if "get_card" not in self.found:
            cards = self._public_list(hand)
            return self.faces(cards) if cards else []
        try:
            return [face(self.do("get_card", hand, index)) for index in range(size)]
        except Failure:  # it may count from 1
            return [face(self.do("get_card", hand, index + 1)) for index in range(size)]

    def readings(self, cards: list[Thing]) -> list[list[object]]:
        """For each member of Card that needs no arguments: its value, or what it prints."""
        readings, members, wanted = [], self.members(cards[0]), set(map(face, cards))
        for name in [name for name, needs in members.items() if not needs]:
            with contextlib.suppress(Failure):
                readings.append([self.read(card, name) for card in cards])
                if members[name] == [] and not any(readings[-1]):
                    cards = self.fresh_cards(wanted)  # it may have turned them over
        return readings

    def fresh_cards(self, faces: set[str]) -> list[Thing]:
        """These cards of a new deck, from a module that is loaded anew."""
        self.reload()
        return [card for card in self.cards(self.new_deck()) if face(card) in faces]

    def read(self, card: Thing, name: str, *args: object) -> object:
        may_print = not name.startswith("__")  # str() fails on a __str__ that only prints
        return self.use(card, name, *args).plain or self.calls[-1].text * may_print

    def _sources(self) -> list[bytes]:
        return [data for name, data in self.upload.files.items() if name.endswith(".py")]

    def _starts_empty(self) -> bool:
        with contextlib.suppress(Failure):
            return not self.cards(self.new_deck())
        return False

    def _public_list(self, owner: Thing) -> Thing | None:
        """Anyone can count and index a public list, or what can be looped over."""
        held = self.faces(owner)
        data = [name for name, needs in self.members(owner).items() if needs is None]
        methods = self.plain_methods(owner, "cards|hand|iter|list")
        methods.sort(key=lambda name: not self.own_calls.returns_something(name))  # may empty it
        for name in [*data, *methods]:
            with contextlib.suppress(Failure):
                value = self.use(BUILTINS, "list", self.use(owner, name))
                if self.faces(value) == self.faces(owner) == held:
                    return value
        return None

    def _argument(self, parameter: str, member: Member) -> object:
        if parameter == A_HAND:
            return self.new_hand()
        if parameter == "deck" and member != self.found.get("get_deck"):
            self.given_deck = self.new_deck()
            return self.given_deck
        for name, value in ARGUMENTS.items():
            if re.search(name, parameter):
                return value
        if member.file and (own := self.own_calls.expression(member.name, member.needs, parameter)):
            with contextlib.suppress(Failure):  # as it will, if it needs a function's variables
                module = self.modules[member.file]
                itself = self.use(BUILTINS, "dict")  # for the `objects.SUITS` of a script
                self.use(itself, "setdefault", member.file.removesuffix(".py"), module)
                return self.use(BUILTINS, "eval", own, self.use(BUILTINS, "vars", module), itself)
        return 1 if member in self.needs_numbers else "Player"
