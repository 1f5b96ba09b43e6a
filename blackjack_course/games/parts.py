"""Use a student's deck and hands, be they Level 4's functions or Level 5's classes.

Each ability is looked for under its usual names first, and then by what a member does.
"""

import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from ..assignments import ASSIGNMENTS
from ..driver.ranks import Ranks, read_ranks
from ..judging import rules
from ..judging.cases import legal_hand
from ..judging.verdicts import Failure, NeedsReview, Rule
from ..sandbox.child.decks import SMALLEST_DECK
from .own_calls import Constants, OwnCalls
from .work import BUILTINS, Thing, Work


@dataclass(frozen=True)
class Member:
    name: str
    needs: tuple[str, ...] = ()  # its parameters
    file: str = ""  # for a function or a class; a method has none
    constants: Constants = ()  # for further parameters, as the program itself passes them


@dataclass(frozen=True)
class Ability:
    words: str
    names: str  # matched against a name in lower case, without underscores
    trial: Callable[["Parts"], int]  # how well the member that is being tried does it

    def is_name(self, name: str) -> bool:
        return bool(re.fullmatch(self.names, name.lower().replace("_", "")))


class InPlay(Protocol):
    """What the game can tell of the module."""

    def is_playable(self) -> bool: ...  # asking also lets the child see the game's deck
    def known_ranks(self) -> Ranks: ...
    def is_called(self, name: str) -> bool: ...
    def busts_too_soon(self, deal: rules.Deal) -> bool: ...
    def imports(self) -> list[str]: ...  # the student's modules
    def is_lost(self) -> bool: ...  # to the grader, through no known fault of its own


class Parts(Work, ABC):
    """Every case starts with `fresh`, and works on new objects."""

    abilities: dict[str, Ability]
    adjuster = ""  # the method that lowers a hand's aces, if its total needs that
    filler: str | None = None  # the method that fills a new deck, if it needs that
    game: InPlay

    @abstractmethod
    def candidates(self, ability: str) -> list[Member]:
        """Return the members that might have an ability."""

    @abstractmethod
    def is_meant_for(self, ability: str, member: Member) -> bool:
        """Whether a member that fails its trial is still the one, and so at fault."""

    @abstractmethod
    def apply(self, member: Member, *args: object) -> Thing:
        """Use a member. The deck or hand that it works on comes first."""

    @abstractmethod
    def missing(self) -> list[str]:
        """Return what the lesson requires of the module, and is not there."""

    @abstractmethod
    def use_on(self, hand: Thing, name: str) -> Thing:
        """Call a function or a method by its name, for a hand."""

    def points(self, ranks: rules.Hand) -> object:
        return self.total(self._fresh_hand(ranks)).plain

    def result(self, name: str, ranks: rules.Hand) -> object:
        return self.use_on(self._fresh_hand(ranks), name).plain

    def deck(self, shuffled: bool = False, seed: int = 0) -> list[str | None]:
        self.fresh("The grader made a deck.", seed)
        deck = self.shuffled(self.new_deck()) if shuffled else self.new_deck()
        return [card.rank for card in self.cards(deck)]

    def _fresh_hand(self, ranks: rules.Hand) -> Thing:
        ranks = legal_hand(ranks)
        self.fresh(f"The hand was {', '.join(ranks)}.")
        return self.hand_to_count(ranks)

    def fresh(self, case: str, seed: int = 0) -> None:
        self.blame.need("parts", self._discover)
        self.case = case
        self.reload(seed)

    def has(self, ability: str) -> bool:
        return self.blame.works("parts", self._discover) and ability in self.found

    def is_unfamiliar(self) -> bool:
        """Whether the module loads and has work in it, but not in the lesson's shape."""
        if not (self.blame.works("parts", self._discover) and self.module in self.files):
            return False
        self.reload()
        return len(self.members(self.modules[self.module])) > 2 and bool(self.missing())

    def can_use_deck(self, ability: str) -> bool:
        """Whether there is this ability, and enough of a deck to try it on."""
        return self.has(ability) and len(self.ranks.faces) >= SMALLEST_DECK

    def do(self, ability: str, *args: object) -> Thing:
        if ability not in self.found:
            self.doubt_the_lack_of(ability)
            words = self.abilities[ability].words
            raise Failure(f"The grader found no way to {words}.", rule=Rule.NAMES)
        return self.apply(self.found[ability], *args)

    def doubt_the_lack_of(self, ability: str) -> None:
        """Level 4's functions have fixed names, so there it is certain."""
        return

    def new_deck(self) -> Thing:
        return self.do("get_deck") if "get_deck" in self.found else self.games_cards()

    def games_cards(self) -> Thing:
        """A list of the cards that the game itself plays with."""
        cards = self.thing(self.look("borrow", BUILTINS))
        return cards if self.use(BUILTINS, "len", cards).plain else self.do("get_deck")

    def can_make_a_hand(self) -> bool:
        return self.has("get_empty_hand")

    def new_hand(self) -> Thing:
        return self.do("get_empty_hand")

    def shuffled(self, deck: Thing) -> Thing:
        """Shuffling may be in place, or may return the deck."""
        result = self.do("shuffle", deck)
        is_a_deck = result.kind == "list" and len(self.cards(result)) >= SMALLEST_DECK
        return result if is_a_deck or result.kind == deck.kind else deck

    def is_shuffled_anyway(self) -> bool:
        """Whether only the game can show how well it is done."""
        return False

    def has_a_step_for_aces(self) -> bool:
        """Whether a hand's total is right only after a call that lowers them."""
        return False

    def add(self, hand: Thing, card: Thing) -> Thing:
        """Adding may be in place, or may return the hand."""
        result = self.do("add_card", hand, card)
        is_hand = result.kind == hand.kind and all(held.rank for held in self.cards(result))
        return result if is_hand else hand

    def hand_of(self, ranks: rules.Hand) -> Thing:
        """Build a hand from the cards of the student's own deck."""
        if not any(self.ranks.by_rank[picture] for picture in "JQK"):  # its tens stand for them
            ranks = ["10" if rank in rules.TENS else rank for rank in ranks]
        cards, hand = self.cards(self.new_deck(), list(ranks)), self.new_hand()
        if "A" in ranks:
            self.ace = "high" if rules.is_soft(ranks) else "low"
        for rank in ranks:
            card = next((card for card in cards if card.rank == rank), None)
            if not card:
                message = f"{self.case}\nThe deck has too few cards of rank {rank}."
                raise Failure(message, rule=Rule.DECK)
            cards.remove(card)
            hand = self.add(hand, card)
        return hand

    def hand_to_count(self, ranks: tuple[str, ...]) -> Thing:
        return self.hand_of(ranks)

    def total(self, hand: Thing) -> Thing:
        return self.do("get_points", hand)

    def follows_the_cards(self, member: Member) -> bool:
        """Whether it gives a number that depends on their ranks, as even a wrong total does."""
        self.reload()
        with contextlib.suppress(Failure, NeedsReview):
            given = [self.apply(member, self.hand_of(ranks)).plain for ranks in ("78", "A6")]
            return all(type(n) is int and n > 2 for n in given) and given[0] != given[1]
        return False

    def refill(self, deck: Thing, *cards: Thing) -> Thing:
        """Make a deck hold just these cards."""
        self.look("refill", deck, cards=[card.ref for card in cards])
        return deck

    def stated_size(self, deck: Thing) -> object:
        """What the deck says that it holds: it may keep its dealt cards, and a position."""
        return self.do("deck_count", deck).plain if "deck_count" in self.found else None

    def faces(self, pile: Thing) -> list[str]:
        return [face(card) for card in self.cards(pile)]

    def reload(self, seed: int = 0) -> None:
        loaded = (
            self.load(self.files, self.partly, seed=seed, whole=self.whole) if self.files else []
        )
        self.modules = dict(zip(self.files, loaded, strict=True))

    def trial(self, ability: str) -> int:
        self.reload()
        try:
            return self.abilities[ability].trial(self)
        except (Failure, NeedsReview):
            return 0

    def _discover(self) -> None:
        self.found: dict[str, Member] = {}
        self.misguessed: set[Member] = set()  # those whose arguments only the game knows
        self.module = self.upload.find(self.upload.assignment.module)
        self.files, self.partly = [], False
        self.whole: list[str] = []  # it imports quietly, so none of it is ever passed over
        self.game.is_playable()
        try:
            if self.module and self.upload.files[self.module].strip():
                self.files = [self.require(self.module.lower())]
                reply = self.imported(self.module)
                self.partly = reply.value is None or bool(reply.text)
                self.whole = [] if self.partly else [self.module]
                self._search()
        except Failure as failure:
            raise failure.under(Rule.NAMES) from None
        if self.abilities.keys() - {"deck_count", "hand_count", "get_card"} - self.found.keys():
            self._search_other_files()
        if not self.files:
            self.require(self.upload.assignment.module)

    def _search_other_files(self) -> None:
        """The rest may live in the script, or in a module of the student's own."""
        others = {f for a in ASSIGNMENTS.values() if a != self.upload.assignment for f in a.files}
        top = [f for f in self.upload.files if f.endswith(".py") and "/" not in f]
        top = [file for file in top if file not in others and file != self.module][:6]
        in_packages = [
            name.replace(".", "/") + ".py" for name in self.game.imports() if "." in name
        ]
        self.partly = True
        for file in [*top, *in_packages[:12]]:
            with contextlib.suppress(Failure):
                self.load([file], partly=True)
                self.files.append(file)
        self._search()
        if "get_deck" in self.found:  # else the game's cards may need any of them
            used = {member.file for member in self.found.values()}
            self.files = [file for file in self.files if file in used or file == self.module]

    def _search(self) -> None:
        for key in self.abilities:
            if key not in self.found:
                self.find(key)
            if key == "get_deck" and not self.ranks.faces:
                self._read_deck()

    def find(self, key: str) -> None:
        ability = self.abilities[key]
        self.reload()
        try:
            members = self.candidates(key)
        except Failure:
            return
        scores = {}
        for member in [m for m in members if m not in self.misguessed][:30]:
            self.found[key] = member
            score, is_meant = self.trial(key), self.is_meant_for(key, member)
            del self.found[key]
            if is_meant and not score and self._is_misused(key, member):
                continue
            if score or is_meant:
                scores[member] = score, is_meant, ability.is_name(member.name)
        if scores:
            self.found[key] = max(scores, key=scores.__getitem__)

    def _is_misused(self, ability: str, member: Member) -> bool:
        """Whether it works for the game and not for us, and so is meant for another use."""
        if ability not in ("shuffle", "deal_card", "add_card"):
            return False
        self.found[ability] = member
        self.trial(ability)
        del self.found[ability]
        maker = self.found.get("get_empty_hand" if ability == "add_card" else "get_deck")
        had_a_guess = member.needs or (maker and maker.needs)
        crashed = had_a_guess and any(call.reply.fell_over for call in self.calls)
        is_unread = len(self.ranks.faces) < SMALLEST_DECK  # so no deal could pass its trial
        is_other = crashed or (ability == "deal_card" and not is_unread) or self._gave_a_card()
        return bool(is_other) and self.game.is_called(member.name)

    def _gave_a_card(self) -> bool:
        """As a `shuffle` does that really deals at random."""
        values = (call.reply.value for call in self.calls[-1:])
        return any(value and self.thing(value).rank for value in values)

    def _as_in_the_game(self, cards: list[Any]) -> Ranks | None:
        """The game may have shown what these cards are."""
        known, faces = self.game.known_ranks(), [tuple(fields) for fields, _ in cards]
        is_same = faces and set(faces) == set(known.faces)
        return Ranks(faces, list(map(known.of, faces))) if is_same else None

    def _read_deck(self) -> None:
        self.reload()
        try:
            cards = self.look("readings", self.new_deck())
        except Failure:
            if not self.game.is_playable():
                return
            cards = []
        if ranks := read_ranks(cards) or self._as_in_the_game(cards):
            self.ranks = ranks
        elif "get_deck" in self.found and self.found["get_deck"].needs:
            self.misguessed.add(self.found.pop("get_deck"))
            self._read_deck()
        elif len({str(fields) for fields, _ in cards}) >= SMALLEST_DECK:
            raise NeedsReview(
                f"The grader could not tell the ranks of cards such as {cards[0][0]}."
            )


def ways_to_call(own_calls: OwnCalls, name: str, needs: list[str]) -> Iterator[Member]:
    yield Member(name, tuple(needs))
    for constants in own_calls.constants(name, needs) if needs else ():
        rest = (need for place, need in enumerate(needs) if place not in dict(constants))
        yield Member(name, tuple(rest), constants=constants)


def face(card: Thing) -> str:
    """A card as its own words and numbers, such as "[Spades, Ace, 11]"."""
    is_list = isinstance(card.plain, list)
    return f"[{', '.join(map(str, card.plain))}]" if is_list else str(card.plain)
