"""Draw the rubric's generated cases ahead: once for a whole class, or on a spare processor.

While a check passes, Hypothesis gives every student the same cases in the same order, and
drawing them costs about as much as playing them. At the first case that does not pass, the
check is handed to Hypothesis from its start, to fail and shrink as it always does.
"""

import contextlib
import os
import pickle
import signal
from collections.abc import Iterator
from functools import wraps
from inspect import signature
from typing import Any, BinaryIO

import pytest

from ..judging.house import HouseRules, house
from ..material import RUBRIC
from ..sandbox import processor

Case = dict[str, object]  # by parameter

Key = tuple[HouseRules, str, str]  # and the check's file and name

FEWEST_TO_FORK_FOR = 8  # checks

_cases: dict[Key, list[Case]] = {}


class Drawing:
    """A pytest plugin. The whole class is waiting for it, so a fork draws every other check."""

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        items = list(_undrawn(session))
        with contextlib.closing(Drawer()) as drawer:
            drawer.start(items[1::2])
            for item in [*items[::2], *items[1::2]]:
                drawer.wait_for(_key(item))
                if _key(item) not in _cases:
                    _cases[_key(item)] = _draw(item.function, _fixture_names(item))


class Drawer:
    """A forked process that draws cases, while this one does something else."""

    def __init__(self) -> None:
        self.process = 0
        self.coming: list[Key] = []
        self.pipe: BinaryIO | None = None

    def start(self, items: list[pytest.Function]) -> None:
        if len(items) < FEWEST_TO_FORK_FOR or not hasattr(os, "fork"):
            return
        with contextlib.suppress(OSError):
            reading, writing = os.pipe()
            self.pipe = os.fdopen(reading, "rb")
            with os.fdopen(writing, "wb") as pipe:
                self.process = os.fork()
                if not self.process:
                    self.pipe.close()
                    _draw_aside(items, pipe)
            self.coming = list(map(_key, items))

    def close(self) -> None:
        if self.pipe:
            self.pipe.close()
        if self.process:
            os.kill(self.process, signal.SIGTERM)
            os.waitpid(self.process, 0)

    def wait_for(self, key: Key) -> None:
        """If the process is lost, Hypothesis draws the rest here."""
        try:
            while self.pipe and key in self.coming:
                _cases[self.coming.pop(0)] = pickle.load(self.pipe)
        except (EOFError, pickle.UnpicklingError):
            self.coming = []


class Replaying:
    """A pytest plugin, which leaves alone every check whose cases were not drawn."""

    def __init__(self) -> None:
        self.drawer = Drawer()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if processor.spare and not session.config.option.collectonly:
            self.drawer.start(list(_undrawn(session)))

    def pytest_unconfigure(self) -> None:
        self.drawer.close()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        self.drawer.wait_for(_key(pyfuncitem))
        if not (cases := _cases.get(_key(pyfuncitem))):
            return None
        fixtures = {name: pyfuncitem.funcargs[name] for name in _fixture_names(pyfuncitem)}
        try:
            for case in cases:
                pyfuncitem.function.hypothesis.inner_test(**fixtures, **case)
        except Exception:
            return None
        return True


def _undrawn(session: pytest.Session) -> Iterator[pytest.Function]:
    """Only our own checks are known to draw nothing as they run."""
    seen = set(_cases)
    for item in session.items:
        if isinstance(item, pytest.Function) and item.path.is_relative_to(RUBRIC):
            if hasattr(item.function, "hypothesis") and _key(item) not in seen:
                seen.add(_key(item))
                yield item


def _draw_aside(items: list[pytest.Function], pipe: BinaryIO) -> None:
    """The whole life of the forked process."""
    try:
        processor.move_to_the_spare_ones()
        for item in items:
            pickle.dump(_draw(item.function, _fixture_names(item)), pipe)
            pipe.flush()
    finally:
        os._exit(0)


def _draw(check: Any, fixtures: list[str]) -> list[Case]:
    cases: list[Case] = []
    inner = check.hypothesis.inner_test

    @wraps(inner)  # the seed comes from the check's source
    def record(**arguments: object) -> None:
        cases.append({name: value for name, value in arguments.items() if name not in fixtures})

    check.hypothesis.inner_test = record
    try:
        check(**dict.fromkeys(fixtures))
    finally:
        check.hypothesis.inner_test = inner
    return cases


def _fixture_names(item: pytest.Function) -> list[str]:
    return list(signature(item.function).parameters)


def _key(item: pytest.Function) -> Key:
    return house(), str(item.path), item.originalname
