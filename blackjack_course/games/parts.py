"""Use a student's deck and hands, be they Level 4's functions or Level 5's classes.

Each ability is looked for under its usual names first, and then by what a member does.
"""

import contextlib
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..assignments import ASSIGNMENTS
from ..judging import rules
from ..judging.verdicts import Failure
from .abilities import SHARED, Ability
from .work import Thing, Work


@dataclass(frozen=True)
class Member:
    name: str
    needs: tuple[str, ...] = ()  # its parameters
    file: str = ""  # for a function or a class; a method has none


class Parts(Work, ABC):
    """Every case starts with `fresh`, and works on new objects."""

    abilities: dict[str, Ability]

    @abstractmethod
    def candidates(self, ability: str) -> list[Member]:
        """Return the members that take the right parameters for an ability."""

    @abstractmethod
    def apply(self, member: Member, *args: object) -> Thing:
        """Use a member. The deck or hand that it works on comes first."""

    @abstractmethod
    def missing(self) -> list[str]:
        """Return what the lesson requires of the module, and is not there."""

    def fresh(self, case: str, seed: int = 0) -> None:
        self.ledger.need("parts", self._discover)
        self.case = case
        self.reload(seed)

    def has(self, ability: str) -> bool:
        return self.ledger.works("parts", self._discover) and ability in self.found

    def can_use_deck(self, ability: str) -> bool:
        """Whether there is this ability, and enough of a deck to try it on."""
        return self.has(ability) and self.has("get_deck") and bool(self._trial(SHARED["get_deck"]))

    def do(self, ability: str, *args: object) -> Thing:
        if ability not in self.found:
            raise Failure(f"The grader found no way to {self.abilities[ability].words}.", ["names"])
        return self.apply(self.found[ability], *args)

    def new_deck(self) -> Thing:
        return self.do("get_deck")

    def new_hand(self) -> Thing:
        return self.do("get_empty_hand")

    def shuffled(self, deck: Thing) -> Thing:
        """Shuffling may be in place, or may return the deck."""
        result = self.do("shuffle", deck)
        return result if result.kind == deck.kind else deck

    def add(self, hand: Thing, card: Thing) -> Thing:
        """Adding may be in place, or may return the hand."""
        result = self.do("add_card", hand, card)
        is_hand = result.kind == hand.kind and all(held.rank for held in self.cards(result))
        return result if is_hand else hand

    def hand_of(self, ranks: rules.Hand) -> Thing:
        """Build a hand from the cards of the student's own deck."""
        cards, hand = self.cards(self.new_deck(), list(ranks)), self.new_hand()
        self.ace = "11" if rules.is_soft(ranks) else "1"
        for rank in ranks:
            card = next((card for card in cards if card.rank == rank), None)
            if not card:
                raise Failure(f"{self.case}\nThe deck has too few cards of rank {rank}.", ["deck"])
            cards.remove(card)
            hand = self.add(hand, card)
        return hand

    def total(self, hand: Thing) -> Thing:
        return self.do("get_points", hand)

    def refill(self, deck: Thing, *cards: Thing) -> Thing:
        """Make a deck hold just these cards."""
        self._look("refill", deck, cards=[card.ref for card in cards])
        return deck

    def stated_size(self, deck: Thing) -> object:
        """What the deck says that it holds: it may keep its dealt cards, and a position."""
        return self.do("deck_count", deck).plain if "deck_count" in self.found else None

    def faces(self, pile: Thing) -> list[str]:
        return [face(card) for card in self.cards(pile)]

    def reload(self, seed: int = 0) -> None:
        self.modules = dict(
            zip(self.files, self.load(self.files, self.partly, seed=seed), strict=True)
        )

    def _discover(self) -> None:
        self.found: dict[str, Member] = {}
        self.module = self.upload.find(self.upload.assignment.module)
        self.files, self.partly = [], False
        if self.module:
            self.files = [self.require(self.module.lower())]
            reply = self.imported(self.module)
            self.partly = reply.value is None or bool(reply.text)
            self._search()
        if len(self.found) < len(self.abilities):  # the rest may live in the script
            self.partly = True
            for file in self._other_files():
                with contextlib.suppress(Failure):
                    self.load([file], partly=True)
                    self.files.append(file)
            self._search()
            used = {member.file for member in self.found.values()}
            self.files = [file for file in self.files if file in used or file == self.module]
        if not self.files:
            self.require(self.upload.assignment.module)

    def _other_files(self) -> list[str]:
        others = {
            file for a in ASSIGNMENTS.values() if a != self.upload.assignment for file in a.files
        }
        top = [f for f in self.upload.files if f.endswith(".py") and "/" not in f]
        return [file for file in top if file not in others and file != self.module][:5]

    def _search(self) -> None:
        for key, ability in self.abilities.items():
            if key in self.found:
                continue
            self.reload()
            try:
                members = self.candidates(key)
            except Failure:
                continue
            scores = {}
            for member in members[:30]:
                named = bool(re.fullmatch(ability.names, member.name.lower().replace("_", "")))
                self.found[key] = member
                scores[member] = (
                    self._trial(ability) if len(members) > 1 or not named else 0,
                    named,
                )
                del self.found[key]
            if scores and any(max(scores.values())):
                self.found[key] = max(scores, key=scores.__getitem__)

    def _trial(self, ability: Ability) -> int:
        self.reload()
        try:
            return ability.trial(self)
        except Failure:
            return 0


def face(card: Thing) -> str:
    """A card as its own words and numbers, such as "[Spades, Ace, 11]"."""
    return (
        f"[{', '.join(map(str, card.plain))}]" if isinstance(card.plain, list) else str(card.plain)
    )
