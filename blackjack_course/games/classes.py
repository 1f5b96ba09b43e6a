"""Level 5's parts: Card, Deck and Hand, whatever their members are called."""

import contextlib
import re

from ..judging.verdicts import Failure
from .abilities import OF_CLASSES, SHARED
from .parts import Member, Parts, face
from .work import BUILTINS, Thing

CLASSES = {"get_deck": "deck", "get_empty_hand": "hand"}
OF_A_DECK = {"shuffle", "deal_card", "deck_count"}
ONE_PARAMETER = {"add_card", "get_card"}
FILLS = "build|create|fill|populate|make|reset|new|generate"
# What to pass for a parameter with such a name: Hand(cards), deal(number).
ARGUMENTS = {r"num|count|amount|^n$|decks": 1, r"cards|list|^hand$": []}


class Classes(Parts):
    filler: str | None = None
    adjuster: str | None = None
    abilities = OF_CLASSES

    def candidates(self, ability: str) -> list[Member]:
        if ability in CLASSES:
            return [
                Member(name, tuple(needs or ()), file)
                for file in self.files
                for name, needs in self.members(self.modules[file]).items()
                if name.lower() == CLASSES[ability]
            ][:1]
        owner = self.new_deck() if ability in OF_A_DECK else self.new_hand()
        most = ability in ONE_PARAMETER or ability == "deal_card"
        return [
            Member(name, tuple(needs or ()))
            for name, needs in self.members(owner).items()
            if (ability in ONE_PARAMETER) <= len(needs or ()) <= most
        ]

    def apply(self, member: Member, *args: object) -> Thing:
        owner, *given = (self.modules[member.file], *args) if member.file else args
        assert isinstance(owner, Thing)
        return self.use(
            owner, member.name, *given, *map(self._argument, member.needs[len(given) :])
        )

    def missing(self) -> list[str]:
        there = [name.lower() for name in self.members(self.modules[self.require("objects.py")])]
        classes = [
            f"a class called {n}" for n in ("Card", "Deck", "Hand") if n.lower() not in there
        ]
        return classes or [
            f"a way to {self.abilities[key].words}" for key in SHARED if key not in self.found
        ]

    def new_deck(self) -> Thing:
        """Some decks are filled by a second call."""
        deck = super().new_deck()
        if self.filler is None:
            self.filler = "" if self.cards(deck) else self._named(deck, FILLS)
        if self.filler:
            self.use(deck, self.filler)
        return deck

    def add(self, hand: Thing, card: Thing) -> Thing:
        """Some hands draw from a deck themselves, and some lower their aces in a second call."""
        if "add_card" in self.found and "deck" in self.found["add_card"].needs[0]:
            card = self.refill(self.new_deck(), card)
        hand = super().add(hand, card)
        if self.adjuster is None:
            self.adjuster = self._named(hand, "adjust")
        if self.adjuster:
            self.use(hand, self.adjuster)
        return hand

    def count(self, ability: str, owner: Thing) -> object:
        if ability not in self.found and (cards := self._public_list(owner)):
            return len(self.cards(cards))
        return self.do(ability, owner).plain

    def all_cards(self, hand: Thing, size: int) -> list[str]:
        """Return the face of each card, as the hand gives them out."""
        if "get_card" not in self.found and (cards := self._public_list(hand)):
            return self.faces(cards)
        try:
            return [face(self.do("get_card", hand, index)) for index in range(size)]
        except Failure:  # it may count from 1
            return [face(self.do("get_card", hand, index + 1)) for index in range(size)]

    def readings(self, cards: list[Thing]) -> list[list[object]]:
        """For each member of Card that needs no arguments: its value, or what it prints."""
        readings = []
        for name in [name for name, needs in self.members(cards[0]).items() if not needs]:
            with contextlib.suppress(Failure):
                readings.append(
                    [self.use(card, name).plain or self.calls[-1].text for card in cards]
                )
        return readings

    def _public_list(self, owner: Thing) -> Thing | None:
        """Anyone can count and index a public list, or what can be looped over."""
        data = [name for name, needs in self.members(owner).items() if needs is None]
        for name in filter(None, [*data, self._named(owner, "cards|hand|iter")]):
            with contextlib.suppress(Failure):
                value = self.use(BUILTINS, "list", self.use(owner, name))
                if self.faces(value) == self.faces(owner):
                    return value
        return None

    def _named(self, owner: Thing, pattern: str) -> str:
        members = self.members(owner).items()
        return next(
            (name for name, needs in members if needs == [] and re.search(pattern, name.lower())),
            "",
        )

    def _argument(self, parameter: str) -> object:
        if parameter == "deck":
            return self.new_deck()
        return next(
            (value for name, value in ARGUMENTS.items() if re.search(name, parameter)), "Player"
        )
