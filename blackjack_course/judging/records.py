"""What was seen of a program, as plain data. A record holds no right answer."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import Any

CALLERS = 2**24  # a call site is a number for its line times this, plus one for its callers


@dataclass(slots=True)
class Reply:
    """What the student's code did up to its next prompt, or to its end."""

    printed: list[tuple[int, str]] = field(
        default_factory=list
    )  # call site (if it has an amount), text
    prompt: str | None = None
    site: int = 0  # of the prompt
    is_unread: bool = False  # the program throws the answer away
    end: str | None = None  # finished, crash, hang, flood, asked or died
    is_long_loop: bool = False  # before the hang, a very long `for` was begun
    value: Any = None
    draws: int = 0  # random ones, since the program started
    # Small piles of cards: name, kinds, serials, faces, and how many pieces had been printed.
    hands: list[dict[str, Any]] = field(default_factory=list)  # each change since the last reply
    held: list[dict[str, Any]] = field(default_factory=list)  # as they are now
    error: str = ""
    file: str = ""
    line: int = 0
    calls: list[tuple[str, int]] = field(default_factory=list)  # the places on the way there
    source: str = ""  # the line with a syntax error
    missing: str = ""  # a module that could not be imported
    earlier: list[Any] = field(default_factory=list)  # replies that were answered ahead, and how
    # The requests that led to it, since the program was started or imported.
    history: tuple[bytes, ...] = field(default=(), repr=False, compare=False)
    # These are filled only for a request with `watch`.
    called: list[str] = field(default_factory=list)
    loaded: list[str] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)  # how many values each draw had

    @property
    def text(self) -> str:
        return "".join([text for _, text in self.printed])

    @property
    def fell_over(self) -> bool:
        return self.end not in (None, "finished", "asked")


@dataclass(frozen=True)
class Move:
    """One answer to "hit or stand?", and what came of it."""

    name: str
    held: int  # how many cards the player had
    gained: int
    dealer_gained: int
    asked_again: bool


class Sequel(Enum):
    """What followed a round, when the player wanted another."""

    NEXT_ROUND = auto()
    NO_NEW_BET = auto()
    ENDED = auto()
    FELL_OVER = auto()
    UNKNOWN = auto()  # the grader stopped, or lost its way


@dataclass(frozen=True)
class Record:
    """One round, as it was played."""

    before: Decimal | None = None  # None where there is no balance to read
    bet: Decimal = Decimal(0)
    after: Decimal | None = None
    refused: bool = False  # the bet or the starting money
    outcome: str = ""  # as typed or drawn, where no cards decide it
    shows_all: bool = False  # Level 1 prints a line for every outcome
    announced: str = ""  # the outcome that the program printed, where there is no balance
    player: tuple[str, ...] = ()
    dealer: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    dealt_twice: str = ""
    fall: Reply | None = None  # a crash or an endless loop, before the round was settled
    sequel: Sequel = Sequel.UNKNOWN

    @property
    def gain(self) -> Decimal | None:
        """The change of the balance, in bets."""
        if self.before is None or self.after is None:
            return None
        return round((self.after - self.before) / self.bet, 4)
