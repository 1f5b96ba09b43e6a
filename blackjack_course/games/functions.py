"""Level 4's parts: the six functions of cards.py."""

from functools import cached_property

from ..judging.verdicts import Failure
from .abilities import SHARED, TRIAL_HANDS
from .parts import Member, Parts
from .work import BUILTINS, Thing

PARAMETERS = {
    "get_deck": (),
    "shuffle": ("deck",),
    "deal_card": ("deck",),
    "get_empty_hand": (),
    "add_card": ("hand", "card"),
    "get_points": ("hand",),
}


class Functions(Parts):
    """A function under another name is only a guess, so a game that runs is asked instead."""

    abilities = SHARED
    plain_lists = False  # they stand in for a missing or wrong hand, so that it costs only once

    def candidates(self, ability: str) -> list[Member]:
        members = [
            Member(name, tuple(needs or ()), file)
            for file in self.files
            for name, needs in self.members(self.modules[file]).items()
            if len(needs or ()) == len(PARAMETERS[ability]) or (name == ability and not needs)
        ]
        required = [member for member in members if member.name == ability]
        may_guess = ability == "get_points" or not self.game.is_playable()
        return required[:1] or [m for m in members if m.name not in SHARED and may_guess]

    def is_meant_for(self, ability: str, member: Member) -> bool:
        is_right = member.name == ability and len(member.needs) == len(PARAMETERS[ability])
        is_right &= member.file == self.module  # elsewhere, the lesson says nothing of that name
        return is_right and not (ability == "add_card" and self._takes_the_card_first())

    def trial(self, ability: str) -> int:
        self.plain_lists = ability == "get_points"
        score = super().trial(ability)
        self.plain_lists = False
        is_guess = ability == "get_points" and self.found[ability].name != ability
        # It may be only one step of the game's count, with the aces seen to elsewhere.
        return 0 if is_guess and score < len(TRIAL_HANDS) and self.game.is_playable() else score

    def apply(self, member: Member, *args: object) -> Thing:
        return self.use(self.modules[member.file], member.name, *args)

    def use_on(self, hand: Thing, name: str) -> Thing:
        module = self.modules[self.require("cards.py")]
        if name not in self.members(module):
            raise Failure(f"cards.py has no function called {name}.")
        return self.use(module, name, hand)

    def missing(self) -> list[str]:
        file = self.require("cards.py")
        there = {(member.name, member.file) for member in self.found.values()}
        return [f"{n}({', '.join(PARAMETERS[n])})" for n in SHARED if (n, file) not in there]

    def can_make_a_hand(self) -> bool:
        """A plain list stands in for the lesson's own add_card. Another may want more."""
        return self.has("get_empty_hand") or self.found["add_card"].name == "add_card"

    def new_hand(self) -> Thing:
        return super().new_hand() if self._uses("get_empty_hand") else self.use(BUILTINS, "list")

    def add(self, hand: Thing, card: Thing) -> Thing:
        if self._uses("add_card"):
            if hand.kind in ("tuple", "list") and hand.plain and type(hand.plain[0]) is int:
                result = self.do("add_card", hand, card)  # it may hold totals, and no cards
                return result if result.kind == hand.kind else hand
            return super().add(hand, card)
        self.use(hand, "append", card)
        return hand

    def hand_to_count(self, ranks: tuple[str, ...]) -> Thing:
        self.plain_lists = self.plain_lists or not self._counts_only_its_own_hands
        try:
            return self.hand_of(ranks)
        finally:
            self.plain_lists = False

    @cached_property
    def _counts_only_its_own_hands(self) -> bool:
        """As it must, if a new hand is no empty list but such a thing as `{"points": 0}`."""
        if not {"get_empty_hand", "add_card"} <= self.found.keys():
            return False
        try:
            hand = self.new_hand()
            is_usual = hand.kind == "list" and not hand.plain
            return not is_usual and self.total(self.hand_of(["2", "3"])).plain == 5
        except Failure:
            return False
        finally:
            self.reload()

    def _uses(self, ability: str) -> bool:
        return ability in self.found and not self.plain_lists

    def _takes_the_card_first(self) -> bool:
        self.reload()
        try:
            [card], hand = self.cards(self.new_deck(), ["7"]), self.use(BUILTINS, "list")
            self.do("add_card", card, hand)
            return [held.rank for held in self.cards(hand)] == ["7"]
        except (Failure, ValueError):
            return False
