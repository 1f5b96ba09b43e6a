"""All that is learnt about one program that is played through its console."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import Any, NamedTuple

from ..judging.money import typed
from ..judging.rules import Deal
from ..sandbox.process import Sandbox
from .balance import Reader, Slot
from .console import Ahead, Console
from .dialogue import Cue, Dialogue, Role
from .ranks import Face, Ranks

START, BET = Decimal(5000), Decimal(10)


class Kind(Enum):
    """What decides a round."""

    NOTHING = auto()  # Level 1 shows every outcome at once
    PLAYER = auto()
    CHANCE = auto()
    CARDS = auto()


class Cards(str, Enum):
    """Where a game's cards come from, in the order in which these are tried."""

    DECK = "deck"  # a list of lists, objects or words
    BARE = "bare"  # a list of numbers, or of words that repeat
    PICKED = "picked"  # a random choice for each card
    DERIVED = "derived"  # a deck, but the hands hold something else: points, names or new objects


class Lost(Exception):
    """The driver could not get on with a program. Whose fault that is, it does not say."""

    def __init__(self, why: str, console: Console) -> None:
        super().__init__(why)
        self.console = console


@dataclass(frozen=True)
class Plan:
    """How to make one round go a certain way."""

    outcome: str = ""  # or left to chance
    moves: Sequence[str] = ()
    setup: dict[str, Any] = field(default_factory=dict)  # for the child: a seed, or draws
    deal: Deal | None = None


@dataclass(frozen=True)
class Literal:
    """A number in the source."""

    file: str
    line: int
    column: int
    value: float


class LateBalance(NamedTuple):
    """Where a round's balance is shown only after the next bet, or as the player leaves."""

    line: Slot
    is_less_the_bet: bool = False
    is_a_farewell: bool = False


@dataclass
class Seat:
    """How to know a hand: by a card of its opening, or in later rounds by its variable."""

    serial: int | None = None
    names: set[str] = field(default_factory=set)
    opening: int = 0  # how many cards it has at the first move


@dataclass
class Profile:
    sandbox: Sandbox
    script: str
    kind: Kind
    balance_file: tuple[str, str] | None = None  # its name, and its text with "{}" for the amount
    literal: Literal | None = None  # a starting balance that is too small to play with
    own_lists: bool = False  # its hands share one list, so the grader's copy parts them
    cards: Cards = Cards.DECK
    tallied: bool = False  # some cards of a hand are seen only in its total
    has_one_suit: bool = False  # so the grader's copy holds each card four times
    opens_misleadingly: bool = False  # so the words of its first prompts are set aside
    opens_with_a_number: bool = False  # which is no money, but such a thing as an age
    first_number: Cue | None = None  # the cue for that
    has_dashes: bool = False  # it writes "Money:-110" for 110
    dialogue: Dialogue = field(default_factory=Dialogue)
    starts: list[Decimal] = field(default_factory=lambda: [START, START - 1000])  # accepted ones
    bets: list[Decimal] = field(default_factory=lambda: [BET, 2 * BET])
    fixed_start: Decimal | None = None
    exchange: tuple[Decimal, Decimal] | None = None  # the rate and the bonus of the money typed
    bets_first: bool = False  # before it asks for the starting money
    bets_again: bool = False  # a sample round led back to the bet
    reader: Reader | None = None  # None if it shows no balance
    late: LateBalance | None = None
    keeps_step: bool = False  # the balance gains what the start does, after several outcomes
    usual_crash: str = ""  # where it falls over after every round
    has_no_deck: bool = False  # it picks from the ranks alone
    shunned: frozenset[Face] = frozenset()  # it cannot cope with these, so others are dealt
    asks_no_move: bool = False  # every round is then as if the player stood
    opening_sites: list[int] = field(default_factory=list)  # of the prompts before a first move
    draws_after_bet: bool = False
    knows_plain_rounds: bool = False  # whether the prompts of rounds without aces were met
    is_trying_aces: bool = False  # in the rounds that are played to meet a question about them
    longest_hands: list[int] = field(default_factory=list)  # of each seat, in the first rounds
    ranks: Ranks = field(default_factory=lambda: Ranks([], []))
    player: Seat = field(default_factory=Seat)
    dealer: Seat = field(default_factory=Seat)
    bystanders: set[str] = field(default_factory=set)  # the variables of piles that are no hands
    places: dict[int, tuple[list[int], list[int]]] = field(default_factory=dict)  # see table.py

    @property
    def asks_start(self) -> bool:
        return bool(self.dialogue.having(Role.START))

    @property
    def takes_bets(self) -> bool:
        return bool(self.dialogue.having(Role.BET))

    @property
    def start(self) -> Decimal:
        return self.fixed_start or self.starts[0]

    @property
    def bet(self) -> Decimal:
        return self.bets[0]

    @property
    def most_rounds(self) -> float:
        """As many as the grader said that it would play, if it was asked."""
        said = (cue.words.get("go", "") for cue in self.dialogue.cues if cue.prompt.counts_rounds)
        return next((int(number) for number in said if number.isdecimal()), math.inf)

    @property
    def yes(self) -> str | None:
        """What is typed to play again, if the program asks."""
        return next((cue.words["go"] for cue in self.dialogue.having(Role.AGAIN)), None)

    def opening_balance(self, start: Decimal) -> Decimal:
        return start * self.exchange[0] + self.exchange[1] if self.exchange else start

    def afresh(self, cards: Cards, tallied: bool = False) -> "Profile":
        """The same program with nothing learnt, to be tried with other cards."""
        known = self.sandbox, self.script, self.kind, self.balance_file, self.literal
        profile = Profile(*known, self.own_lists, cards, tallied)
        profile.opens_misleadingly = self.opens_misleadingly
        profile.opens_with_a_number = self.opens_with_a_number
        return profile

    def likely_answers(self, start: Decimal | None, bet: Decimal, moves: Sequence[str]) -> Ahead:
        """Without `start`, the bet prompt is the one that is waiting, and needs none."""
        ahead: Ahead = {}
        for cue in self.dialogue.cues if self.takes_bets else ():
            if cue.role == Role.MOVE and cue is self.dialogue.having(Role.MOVE)[0]:
                answers = [cue.words[move] for move in moves]
            elif cue.role in (Role.START, Role.BET):
                answers = [typed(start if cue.role == Role.START else bet)] if start else []
                answers = answers if cue is self.dialogue.having(cue.role)[0] else []
            else:
                keys = ["deposit", "go"] if start else ["go"]
                answers = [cue.words[key] for key in keys if key in cue.words]
            ahead.setdefault(cue.prompt.site, []).extend(answers)
        return ahead

    def run(self, start: Decimal | None = None, **setup: Any) -> Console:
        if self.balance_file:
            name, template = self.balance_file
            setup["files"] = {name: template.replace("{}", typed(start or self.start))}
        if self.literal:
            *place, value = astuple(self.literal)
            setup["money"] = [*place, type(value)(start or self.start)]
        if self.own_lists:
            setup["own_lists"] = True
        if self.has_dashes:
            setup["dashes"] = True
        if self.tallied:
            setup["tallied"] = True
        if self.has_one_suit:
            setup["one suit"] = True
        if self.kind == Kind.CARDS:
            setup.setdefault("stack", [])
            setup.setdefault("cards", self.cards.value)
            setup.setdefault("held", not setup.get("spread"))
        return Console(self.sandbox, do="run", file=self.script, **setup)
