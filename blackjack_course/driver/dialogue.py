"""A table from a program's prompts to what they are for. It stays open to new prompts."""

from dataclasses import dataclass, field
from enum import Enum, auto

from .prompts import QUOTED, Prompt


class Role(Enum):
    START = auto()
    BET = auto()
    MOVE = auto()  # hit or stand, or Level 2's outcome
    ACE = auto()
    AGAIN = auto()  # one answer goes on, and another leaves
    ASIDE = auto()  # a name, a pause, a confirmation


@dataclass(frozen=True)
class Cue:
    """A prompt, and what to type there: by move, "high" and "low", or "go" and "leave".

    A menu may have a "deposit" too, which leads to the starting money. A move's prompt that comes
    again when the round is over has a "deal", which starts the next.
    """

    prompt: Prompt
    role: Role
    words: dict[str, str] = field(default_factory=dict)
    own_words: bool = False  # a move takes none of the lesson's words
    misleads: str = ""  # the answer that is offered for going on, if it does not
    is_guess: bool = False  # nothing in the wording says that this is an aside

    def way_on(self, has_money: bool) -> str:
        return self.words["go" if has_money or "deposit" not in self.words else "deposit"]


class Dialogue:
    def __init__(self) -> None:
        self.cues: list[Cue] = []
        self.known: dict[tuple[object, ...], Cue] = {}

    def add(self, cue: Cue) -> Cue:
        self.cues.append(cue)
        self.known.clear()
        return cue

    def forget(self, cue: Cue) -> None:
        self.cues.remove(cue)
        self.known.clear()

    def find(self, prompt: Prompt) -> Cue | None:
        key: tuple[object, ...] = prompt.site, prompt.argument
        key += (
            () if prompt.argument.strip() else prompt.words + tuple(QUOTED.findall(prompt.question))
        )
        if key in self.known:
            return self.known[key]
        same = [cue for cue in self.cues if cue.prompt.is_same(prompt)]
        if not same:
            return None
        # One bare `input()` may serve every question, and then only the words tell which it is.
        alike = [cue for cue in same if cue.prompt.words == prompt.words]
        same = alike if alike and not prompt.argument.strip() else same
        cue = max(same, key=lambda cue: cue.prompt.site == prompt.site)
        if cue.prompt.site == prompt.site or prompt.argument.strip():
            self.known[key] = cue
        return cue

    def role(self, prompt: Prompt | None) -> Role | None:
        """None for a prompt that is not known yet, and for a program that has ended."""
        cue = prompt and self.find(prompt)
        return cue.role if cue else None

    def having(self, role: Role) -> list[Cue]:
        return [cue for cue in self.cues if cue.role == role]
