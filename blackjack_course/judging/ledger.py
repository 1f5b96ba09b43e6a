"""Make one mistake cost once.

Every case has topics ("win", "low ace", "decimals"). When a check fails, the topic that
it covers is written down as broken, and so is the place of a crash. A later case that
fails while touching something broken is left out, and the rest of its check is judged.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, cast

from .verdicts import Blocked, Failure, NeedsReview

T = TypeVar("T")


class Ledger:
    def __init__(self) -> None:
        self.broken: dict[str, str] = {}  # a topic, and the check to fix first
        self.steps: dict[str, Any] = {}
        self.first_to_need: dict[str, str] = {}
        self.covered: set[str] = set()  # by the checks so far
        self.begin("", ())

    def begin(self, check: str, covers: Sequence[str]) -> None:
        """Start a check. `covers` goes from its narrowest topic to its widest."""
        self.check = check
        self.covers = covers
        self.covered.update(covers)
        self.judged = 0  # passing cases that touch nothing broken
        self.left_out_for = ""
        self.failure: Failure | None = None

    @contextlib.contextmanager
    def case(self, *topics: str) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            failure.topics.update(topics)
            if not (cause := self.cause_of(failure)):
                self.failure = failure
                raise
            self.left_out_for = self.left_out_for or cause
        else:
            self.judged += self.broken.keys().isdisjoint(topics)

    def cause_of(self, failure: Failure) -> str:
        """Return the earlier check that explains this failure, if one does."""
        touched = {*failure.topics, failure.crash}
        return next((check for topic, check in self.broken.items() if topic in touched), "")

    def charge(self, failure: Failure) -> None:
        covered = [topic for topic in self.covers if topic in failure.topics]
        for topic in filter(None, [*(covered or self.covers)[:1], failure.crash]):
            self.broken.setdefault(topic, self.check)

    def works(self, name: str, step: Callable[[], object]) -> bool:
        """Take a step that several checks need, once, and remember how it went."""
        if name not in self.steps:
            try:
                self.steps[name] = step()
            except (Failure, NeedsReview) as problem:
                self.steps[name] = problem
        return not isinstance(self.steps[name], BaseException)

    def need(self, name: str, step: Callable[[], T]) -> T:
        """Return the step's result. If it failed, only the first check to need it says so."""
        if self.works(name, step):
            return cast(T, self.steps[name])
        problem = self.steps[name]
        first = self.first_to_need.setdefault(name, self.check)
        if isinstance(problem, NeedsReview):
            raise problem if first == self.check else NeedsReview(f'See "{first}".')
        cause = self.cause_of(problem)
        if first == self.check and not cause:
            raise problem
        raise Blocked(cause or first)
