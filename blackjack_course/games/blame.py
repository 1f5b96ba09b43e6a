"""Charge each mistake once, to the check that owns its rule.

A failure under another check's rule is excused only when that rule is established: its own
probes fail, or a check was already charged for it. So no verdict needs another check to run.
"""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, cast

from ..judging.verdicts import Blocked, Failure, NeedsReview, Rule

T = TypeVar("T")
Probe = Callable[[], Iterable[Failure] | None]

SPOILS_PLAY = [Rule.CARD_VALUES, Rule.ACES, Rule.COMPARISON, Rule.DEALERS_RULE, Rule.HIT, Rule.BUST]


class Blame:
    """`owners` has the name of the check that covers each rule."""

    def __init__(self, owners: Mapping[str, str] | None = None) -> None:
        self.owners = owners or {}
        self.probes: dict[Rule, list[Probe]] = {}
        self.last_resorts: list[tuple[Rule, Callable[[], None]]] = []  # if no case was seen
        self.doubt: Callable[[Failure], None] = lambda _: None  # may send one to review
        self.found: dict[Rule, Failure | None] = {}
        self.being_probed: set[Rule] = set()
        self.broken: dict[str, str] = {}  # a rule or a crash, and the check charged for it
        self.charged: list[Failure] = []
        self.steps: dict[str, Any] = {}
        self.first_to_review: dict[str, str] = {}  # by reason
        self.remarks: list[str] = []
        self.begin("", ())

    def begin(self, check: str, covers: Sequence[str]) -> None:
        self.check = check
        self.covers = covers
        self.seen = 0  # cases in which the rule held, and could have been broken
        self.left_out_for = ""  # the check that accounts for other cases
        self.left_out: Failure | None = None  # the first of those
        self.mended_for = ""  # the check without whose mistake this one passed, in a copy
        self.fails_in_a_copy = False
        self.unclear = ""  # why still others told nothing
        self.has_a_gap = False  # one of those was needed for a pass
        self.failure: Failure | None = None

    def probe(self, rule: Rule, probe: Probe) -> None:
        self.probes.setdefault(rule, []).append(probe)

    def evidence(self, rule: Rule) -> Failure | None:
        """Return the simplest failure that shows this rule to be broken."""
        if rule not in self.found:
            self.found[rule] = None  # while it is being looked for
            failures = (f for probe in self.probes.get(rule, []) for f in failures_of(probe))
            self.being_probed.add(rule)
            self.found[rule] = next((f for f in failures if f.rule == rule), None)
            self.being_probed.remove(rule)
        return self.found[rule]

    def is_broken(self, rule: Rule) -> bool:
        return rule in self.broken or bool(self.evidence(rule))

    def likeliest(self, rule: Rule, others: Iterable[Rule]) -> Rule:
        """A rule whose own probes hold gives way to another that is known to be broken."""
        if rule in self.being_probed or self.evidence(rule):
            return rule
        return next((other for other in others if self.evidence(other)), rule)

    def cause_of(self, failure: Failure) -> str:
        """Return the other check that accounts for this failure, if one does."""
        marks = (
            [failure.crash, failure.rule]
            if failure.rule
            else [failure.crash, *sorted(failure.topics)]
        )
        if charged := next((self.broken[mark] for mark in marks if mark in self.broken), ""):
            return charged
        rule = failure.rule
        if rule and rule not in self.covers and rule in self.owners and self.evidence(rule):
            return self.owners[rule]
        return ""

    def weigh(self, failures: Iterable[Failure], is_witness: bool) -> None:
        """Take in one case: raise what nothing accounts for, and count it if it shows the rule."""
        for failure in failures:
            if not (cause := self.cause_of(failure)):
                if self._is_anyones(failure):
                    raise NeedsReview(f"The grader could not tell which rule broke:\n{failure}")
                self.doubt(failure)
                self.failure = failure
                raise failure
            if not self.left_out:
                self.left_out, self.left_out_for = failure, cause
        self.seen += is_witness

    def _is_anyones(self, failure: Failure) -> bool:
        """It points to another check's rule, which holds in its own probes.

        With no other fault in sight, the check that met it is the one to name it. Beside others,
        it may be one of those again.
        """
        rule = failure.rule
        if not rule or rule in self.covers or rule not in self.owners:
            return False
        if rule == Rule.ACES and Rule.ACES_IN_PLAY in self.covers:
            return False  # where no total can be asked for, the two are one
        others = (other for other in SPOILS_PLAY if other not in self.covers)
        return rule == Rule.DECK or any(map(self.evidence, others))

    @contextlib.contextmanager
    def case(self, *topics: str) -> Iterator[None]:
        """A block that is one case. With `topics`, a failed check that covers one excuses it."""
        try:
            yield
        except Failure as failure:
            failure.topics.update(topics)
            self.weigh([failure], is_witness=False)
        else:
            self.seen += 1

    def conclude(self) -> None:
        """A check whose own cases passed still answers for its rules' probes."""
        for rule in Rule:
            if rule in self.covers and (failure := self.evidence(rule)):
                self.weigh([failure], is_witness=False)
        for rule, resort in self.last_resorts:
            if rule in self.covers and self.left_out_for and not self.seen:
                resort()
        if not self.seen and self.left_out_for:
            raise Blocked(self.left_out_for)
        if (self.has_a_gap or not self.seen) and self.unclear:
            raise NeedsReview(self.unclear)

    def charge(self, failure: Failure) -> None:
        self.charged.append(failure)
        own = [topic for topic in self.covers if topic in failure.topics] or self.covers
        for mark in filter(None, [failure.rule or next(iter(own), ""), failure.crash]):
            self.broken.setdefault(mark, self.check)

    def remark(self, text: str) -> None:
        """Note something that costs nothing, once for each kind: the words before the colon."""
        if all(known.partition(":")[0] != text.partition(":")[0] for known in self.remarks):
            self.remarks.append(text)

    def works(self, name: str, step: Callable[[], object]) -> bool:
        """Take a step that several checks need, once, and remember how it went."""
        if name not in self.steps:
            try:
                self.steps[name] = step()
            except (Failure, NeedsReview) as problem:
                self.steps[name] = problem
        return not isinstance(self.steps[name], BaseException)

    def need(self, name: str, step: Callable[[], T]) -> T:
        if not self.works(name, step):
            raise self.steps[name].with_traceback(None)
        return cast(T, self.steps[name])


def failures_of(probe: Probe) -> Iterator[Failure]:
    """A probe may yield failures or raise one. If it cannot tell, it shows none."""
    try:
        yield from probe() or ()
    except Failure as failure:
        yield failure
    except NeedsReview:
        return
