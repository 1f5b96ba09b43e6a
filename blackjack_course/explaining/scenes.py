"""What a failure was seen in, as the requests that make it happen again."""

import json
from dataclasses import dataclass
from typing import Any

from ..driver.console import Console
from ..driver.dialogue import Role
from ..driver.session import Round
from ..games.cardgame import CardGame
from ..games.student import Student
from ..judging.records import Reply
from ..judging.verdicts import Failure, Rule
from ..sandbox.process import Sandbox

Message = dict[str, Any]

TRACED_ANSWERS = 12  # of a long game, only the end is traced
# These are judged on many rounds together, or on none in particular. Any round shows them.
OF_ANY_ROUND = {
    Rule.STARTING_MONEY, Rule.WORDS, Rule.ODDS, Rule.DRAWN_ANEW, Rule.OUTCOME_NAMED,
    Rule.DECK, Rule.SHUFFLE, Rule.DEALING, Rule.NEXT_ROUND,
}  # fmt: skip


@dataclass(frozen=True)
class Scene:
    """A run of the script, or an import and the calls that followed it."""

    messages: list[Message]
    round: Round | None = None
    is_example: bool = False  # it stands for the many rounds that the check looked at

    @property
    def is_run(self) -> bool:
        return bool(self.messages[0]["do"] == "run")

    def perform(self, sandbox: Sandbox, traced: bool = False) -> list[Reply]:
        """Return the reply to each message."""
        if any(message.get("do") == "borrow" for message in self.messages):
            raise Unrepeatable  # it used the cards of an earlier run
        start = max(0, len(self.messages) - TRACED_ANSWERS) if self.is_run else 0
        if self.round:
            start = min(start, max(0, self.round.result_at - TRACED_ANSWERS // 2))
        calls = [n for n, message in enumerate(self.messages) if message.get("do") == "use"]
        start = calls[-TRACED_ANSWERS] if len(calls) > TRACED_ANSWERS else start
        return [
            sandbox.request(**message, trace=traced and number == start)
            for number, message in enumerate(self.messages)
        ]


class Unrepeatable(Exception):
    """The scene cannot be performed in a new process."""


def keep_the_calls(failure: Failure, student: Student) -> None:
    """Give a failure the calls that it was seen in, before others take their place."""
    for work in (student.kata, getattr(student, "parts", None)):
        if work and work.calls and work.case and str(failure).startswith(work.case):
            if not (failure.scene or failure.fall):
                failure.scene = list(work.calls)


def scene_of(failure: Failure, student: Student, rule: str | None) -> Scene | None:
    keep_the_calls(failure, student)
    if scene := from_seen(failure.scene):
        return scene
    if failure.fall:
        return from_history(failure.fall.history)
    if rule == Rule.GUARD:
        return from_history(student.sandbox.run)
    game = getattr(student, "game", None)
    if rule == Rule.ACE_QUESTION and isinstance(game, CardGame):
        return _at_the_ace_question(game)
    if rule in OF_ANY_ROUND and game and game.is_playable():
        for round_ in game.payouts.plain_rounds().values():
            return Scene(_messages(round_.console.rewound(round_.answers)), round_, is_example=True)
    return None


def from_seen(seen: object) -> Scene | None:
    match seen:
        case Round():
            return Scene(_messages(seen.console.rewound(seen.answers)), seen)
        case Console():
            return Scene(_messages(seen))
        case [*_, Console() as call]:
            return from_history(call.reply.history)
    return None


def from_history(history: tuple[bytes, ...]) -> Scene | None:
    return Scene([json.loads(line) for line in history]) if history else None


def _at_the_ace_question(game: CardGame) -> Scene | None:
    for round_ in [round_ for round_ in game.played.values() if round_.asked_about_ace]:
        for count in range(round_.answers):
            prompt = round_.console.rewound(count).prompt
            if prompt and (cue := game.profile.dialogue.find(prompt)) and cue.role == Role.ACE:
                return from_seen(round_.console.rewound(count + 1))
    return None


def _messages(console: Console) -> list[Message]:
    return [console.request, *({"answer": answer} for answer in console.typed)]
