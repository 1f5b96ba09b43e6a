"""Call a student's functions and methods in the child, by reference."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..driver.answers import answers
from ..driver.console import Console
from ..driver.moves import ace_cue
from ..driver.prompts import ACE_VALUE
from ..driver.ranks import Ranks
from ..judging.records import Reply
from ..judging.verdicts import BadCheck, Failure, NeedsReview, Rule, insist_on_running, mismatch
from ..sandbox.process import Sandbox
from ..submission.uploads import Upload
from ..text import listed, quoted
from .blame import Blame

MOST_QUESTIONS = 12


@dataclass(frozen=True)
class Thing:
    """One of the child's objects."""

    ref: int
    kind: str = ""  # the name of its type
    plain: Any = None  # a number or text as itself; otherwise the numbers and text in it
    rank: str | None = None  # if it is a card

    def __str__(self) -> str:
        if self.plain is None:
            return "None (no return statement gave a value)"
        return f"a {self.kind}" if isinstance(self.plain, list) else repr(self.plain)


BUILTINS = Thing(0)


class Work:
    """One assignment's files, running in the sandbox."""

    def __init__(self, upload: Upload, sandbox: Sandbox, blame: Blame) -> None:
        self.upload = upload
        self.sandbox = sandbox
        self.blame = self.ledger = blame  # `ledger` is its name in version 1.0
        self.case = ""  # what the grader is doing, for a failure's first line
        self.ace = ""  # "high" or "low": the answer, should a call ask while an ace is about
        self.ranks = Ranks([], [])
        self.calls: list[Console] = []  # since the last load
        self.examinations: dict[Rule, Callable[[], None]] = {}

    def expect_rule(self, rule: Rule) -> None:
        if rule not in self.examinations:
            known = listed([known.name for known in self.examinations], "or")
            name = getattr(rule, "name", rule)
            raise BadCheck(f"here, expect_rule takes {known or 'no rule'}, but not {name}")
        self.examinations[rule]()

    def require(self, name: str | None) -> str:
        if self.upload.doubt:
            raise NeedsReview(self.upload.doubt)
        file = self.upload.find(name)
        rule = Rule.NAMES if name == self.upload.assignment.module else None
        if not file:
            found = listed(list(self.upload.files)[:10]) if self.upload.files else "nothing"
            raise Failure(f"{name} was not uploaded. The upload holds {found}.", rule=rule)
        if not self.upload.files[file].strip():
            raise Failure(f"{file} is empty.", rule=rule)
        return file

    def imported(self, file: str) -> Reply:
        """Import a file as any other program would, and return what happened."""
        return self.sandbox.request(do="load", modules=[file], partly=False, watch=True)

    def load(self, files: list[str], partly: bool, **setup: object) -> list[Thing]:
        """Import the files afresh; `partly` passes over what plays, asks or crashes."""
        self.calls, self.ace = [], ""
        reply = self.sandbox.request(do="load", modules=files, partly=partly, **setup)
        insist_on_running(reply, f"The grader imported {files[0]}.", "a file that Python can read")
        return [Thing(**module) for module in reply.value]

    def use(self, thing: Thing, name: str, *args: object) -> Thing:
        """Call a function or method, or read a property or attribute."""
        values = [{"ref": arg.ref} if isinstance(arg, Thing) else arg for arg in args]
        console = Console(self.sandbox, do="use", ref=thing.ref, name=name, args=values)
        self.calls.append(console)
        for _ in range(MOST_QUESTIONS):
            if console.prompt and console.prompt.is_pause:
                console.answer(answers(console.prompt)[0])
            elif console.prompt and (self.ace or console.prompt.says(ACE_VALUE)):
                console.asked_about_ace = True
                console.answer(ace_cue(console).words[self.ace or "high"])
        insist_on_running(console.reply, self.case, f"{name} to work")
        if console.prompt or not console.reply.value:
            asks = f"it asks for input\n{quoted(console.text, 3)}"
            got = asks if console.prompt else "it ends the program"
            raise mismatch(self.case, f"{name} to return", got, crash=f"{name} does not return")
        return self.thing(console.reply.value)

    def thing(self, described: dict[str, Any]) -> Thing:
        return Thing(**described, rank=self.ranks.of(described["plain"]))

    def members(self, thing: Thing) -> dict[str, list[str] | None]:
        """Return each public member's name, and the parameters it needs (None for data)."""
        members: dict[str, list[str] | None] = self.look("members", thing)
        return members

    def plain_methods(self, thing: Thing, pattern: str = "") -> list[str]:
        """Those that need no arguments, and have this in their names."""
        names = [name for name, needs in self.members(thing).items() if needs == []]
        return [name for name in names if re.search(pattern, name.lower())]

    def cards(self, thing: Thing, ranks: list[str] | None = None) -> list[Thing]:
        """Return the cards in a deck or a hand: all of them, or one for each rank given."""
        faces = None
        if ranks is not None:
            chosen = (
                f
                for rank in dict.fromkeys(ranks)
                for f in self.ranks.by_rank[rank][: ranks.count(rank)]
            )
            faces = list(chosen)
        if (cards := self.look("cards", thing, faces=faces)) is None:
            raise NeedsReview(
                f"The grader could not see the cards of a {thing.kind}: they are in no list."
            )
        return list(map(self.thing, cards))

    def look(self, what: str, thing: Thing, **more: object) -> Any:
        reply = self.sandbox.request(do=what, ref=thing.ref, **more)
        insist_on_running(reply, self.case, f"{what} that can be read")
        return reply.value
