"""Write down each statement that runs, with its values. Only a failure's repeat is traced.

Values are looked up, never computed, so that tracing runs none of the student's code.
"""

import ast
import contextlib
import math
import sys
from enum import Enum
from functools import cache
from types import FrameType, ModuleType
from typing import Any

from . import faces, loader, statements, steps
from .chance import Chance
from .console import Console
from .decks import Decks
from .variables import LARGEST_HAND

MOST_STEPS = 4000  # with more, there is no trace: its end is what matters
UNKNOWN = object()
Step = dict[str, Any]


class Tracer:
    def __init__(self, console: Console, decks: Decks, chance: Chance) -> None:
        self.console, self.decks, self.chance = console, decks, chance
        self.steps: list[Step] = []
        self.running: dict[FrameType, tuple[int, ast.stmt]] = {}  # each frame's step
        self.latest: Step | None = None  # the one that output and draws are put down to
        self.output: list[tuple[int, str]] = []
        self.pieces = self.draws = 0  # of output, and random ones, that are accounted for

    def start(self) -> None:
        """It may be in the middle of a run."""
        self.steps, self.running, self.latest = [], {}, None
        self.output, self.pieces = self.console.printed, len(self.console.printed)
        self.draws = len(self.chance.sizes)
        frames = list(_frames_from(sys._getframe()))
        for frame in reversed(frames):
            frame.f_trace = self._event
            self._event(frame, "line", None)
        sys.settrace(lambda frame, *_: self._event if _is_students(frame) else None)

    def stop(self) -> list[Step] | None:
        sys.settrace(None)
        self._account()
        found, self.steps, self.running, self.latest = self.steps, [], {}, None
        return found if len(found) < MOST_STEPS else None

    def typed(self, answer: str) -> None:
        if self.latest:
            self.latest["typed"] = answer

    def _event(self, frame: FrameType, event: str, argument: object) -> Any:
        if steps.stopped or len(self.steps) >= MOST_STEPS:
            return None
        self._account()
        statement = _statements(frame.f_code.co_filename).get(frame.f_lineno)
        number, previous = self.running.get(frame, (-1, None))
        if event == "exception" and previous:
            self.steps[number]["raised"] = True
        elif event == "return" and previous:
            self._finish(frame)
            if not self.steps[number].get("raised"):
                self.steps[number]["returned"] = self._values({"": argument}).get("", "...")
                self.steps[number]["ends_call"] = True
            del self.running[frame]
            caller = self.steps[number]["caller"]
            self.latest = self.steps[caller] if caller >= 0 else None
        elif event == "line" and statement and statement is not previous:
            # Our own hooks stand on the line of a `def`, and of a loop that was just left.
            is_left = isinstance(previous, ast.Break) and statement.lineno < previous.lineno
            if not isinstance(statement, statements.DEFINITIONS) and not is_left:
                self._finish(frame)
                self._begin(frame, statement)
        return self._event

    def _begin(self, frame: FrameType, statement: ast.stmt) -> None:
        callers = (self.running[f][0] for f in _frames_from(frame.f_back) if f in self.running)
        self.latest = {
            "file": loader.files[frame.f_code.co_filename],
            "line": statement.lineno,
            "caller": next(callers, -1),
            "previous": self.running.get(frame, (-1, None))[0],
            "read": self._look_up(_variables(statement)[0], frame),
        }
        self.running[frame] = len(self.steps), statement
        self.steps.append(self.latest)

    def _finish(self, frame: FrameType) -> None:
        """Note what the frame's step set, and which cards its hands gained."""
        if frame not in self.running:
            return
        number, statement = self.running[frame]
        step, (read, stored) = self.steps[number], _variables(statement)
        if step.get("raised"):
            return
        step["stored"] = self._look_up(stored, frame)
        step["gained"] = [
            serial
            for name, now in self._look_up(read, frame).items()
            if isinstance(now, dict) and isinstance(before := step["read"].get(name), dict)
            for serial in now["cards"]
            if serial not in before["cards"]
        ]

    def _account(self) -> None:
        with contextlib.suppress(Exception, steps.Stop):
            self.console.screen.flush()  # or a print with no line end would go to a later step
        pieces = self.output[self.pieces :]
        if self.console.printed is not self.output:  # a prompt took the earlier ones
            self.output = self.console.printed
            pieces += self.output
        if self.latest and pieces:
            text = self.latest.get("printed", "") + "".join(text for _, text in pieces)
            self.latest["printed"] = text[-300:]
        if self.latest and len(self.chance.sizes) > self.draws:
            self.latest["drew"] = True
        self.pieces, self.draws = len(self.output), len(self.chance.sizes)

    def _look_up(self, variables: dict[str, ast.expr], frame: FrameType) -> dict[str, Any]:
        names = {**frame.f_globals, **frame.f_locals} if variables else {}
        return self._values({text: _find(node, names) for text, node in variables.items()})

    def _values(self, things: dict[str, object]) -> dict[str, Any]:
        values = {name: self._plain(thing) for name, thing in things.items()}
        return {name: value for name, value in values.items() if value is not UNKNOWN}

    def _plain(self, thing: Any) -> Any:
        """A number, a short text or None; a tuple of those; or a hand, as its cards' serials."""
        kind = type(thing)
        if thing is None or kind is bool:
            return thing
        if kind is str or isinstance(thing, Enum):
            return thing[:40] if kind is str else thing._name_
        if kind in (int, float):
            return thing if -1e15 < thing < 1e15 else UNKNOWN
        if kind.__name__ == "Decimal" and kind.__module__ == "decimal":
            return float(thing) if thing.is_finite() and math.isfinite(thing) else UNKNOWN
        piles = [p for p in [thing, *faces.fields(thing).values()] if type(p) in faces.PILES]
        if len(piles) == 1 and len(piles[0]) <= LARGEST_HAND and self.decks.cards:
            cards = list(map(self.decks.recognise, piles[0]))
            if all(cards):
                return {"cards": [card[0] for card in cards if card]}
        if kind is tuple and len(thing) <= 4:
            return [self._plain(part) for part in thing if type(part) in faces.ATOM_TYPES]
        return UNKNOWN


def _find(node: ast.expr, names: dict[str, object]) -> Any:
    match node:
        case ast.Constant():
            return node.value
        case ast.Name():
            return names.get(node.id, UNKNOWN)
        case ast.Attribute():
            owner = _find(node.value, names)
            members = vars(owner) if type(owner) is ModuleType else faces.fields(owner)
            return members.get(node.attr, UNKNOWN)
        case ast.Subscript():
            owner, key = _find(node.value, names), _find(node.slice, names)
            if type(owner) is dict and type(key) in faces.ATOM_TYPES:
                return owner.get(key, UNKNOWN)
            if type(owner) in (list, tuple) and type(key) is int and 0 <= key < len(owner):
                return owner[key]
    return UNKNOWN


def _is_students(frame: FrameType) -> bool:
    """A comprehension or a lambda counts as part of the statement that it stands in."""
    code = frame.f_code
    is_inner = code.co_name.startswith("<") and code.co_name != "<module>"
    return code.co_filename in loader.files and not is_inner


def _frames_from(frame: FrameType | None) -> Any:
    while frame:
        if _is_students(frame):
            yield frame
        frame = frame.f_back


@cache
def _statements(path: str) -> dict[int, ast.stmt]:
    with open(path, encoding="utf-8") as source:
        return statements.by_line(ast.parse(source.read()))


_variables = cache(statements.variables)
