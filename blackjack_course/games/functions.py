"""Level 4's parts: the six functions of cards.py."""

from .abilities import SHARED
from .parts import Member, Parts
from .work import BUILTINS, Thing

PARAMETERS = {
    "get_deck": 0,
    "shuffle": 1,
    "deal_card": 1,
    "get_empty_hand": 0,
    "add_card": 2,
    "get_points": 1,
}


class Functions(Parts):
    abilities = SHARED

    def candidates(self, ability: str) -> list[Member]:
        members = [
            Member(name, tuple(needs or ()), file)
            for file in self.files
            for name, needs in self.members(self.modules[file]).items()
        ]
        required = [member for member in members if member.name == ability]
        others = [
            m for m in members if len(m.needs) == PARAMETERS[ability] and m.name not in SHARED
        ]
        return required[:1] or others

    def apply(self, member: Member, *args: object) -> Thing:
        return self.use(self.modules[member.file], member.name, *args)

    def missing(self) -> list[str]:
        there = self.members(self.modules[self.require("cards.py")])
        return [f"{name}()" for name in SHARED if name not in there]

    # Plain lists stand in for these two, so that a missing or wrong one costs only once.

    def new_hand(self) -> Thing:
        return super().new_hand() if self._trusts("get_empty_hand") else self.use(BUILTINS, "list")

    def add(self, hand: Thing, card: Thing) -> Thing:
        if self._trusts("add_card"):
            return super().add(hand, card)
        self.use(hand, "append", card)
        return hand

    def _trusts(self, ability: str) -> bool:
        return ability in self.found and "hand" not in self.ledger.broken
