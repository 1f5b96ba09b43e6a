"""Give a check a second look, in a copy of the work without another check's mistake.

A copy never fails a check: a round that goes wrong there is not one of the student's.
"""

import contextlib
from collections.abc import Iterable, Iterator
from inspect import signature

import pytest

from ..explaining.scenes import keep_the_calls
from ..games.mending import (
    NEVER_IN_A_COPY,
    Mend,
    clearer_copies,
    mends,
    miscounts_numbers,
    shows_as_much,
)
from ..games.student import Student
from ..judging.verdicts import Blocked, Failure, NeedsReview
from ..material import RUBRIC
from ..sandbox.process import OutOfTime
from ..submission.uploads import Upload
from .items import rules_of

MOST_COPIES = 4  # of one submission. A copy may be mended again


class Copies:
    def __init__(self) -> None:
        self.students: list[Student] = []

    @property
    def fault(self) -> str:
        """Of the computer."""
        return next((copy.sandbox.fault for copy in self.students if copy.sandbox.fault), "")

    def close(self) -> None:
        while self.students:
            self.students.pop().sandbox.close()

    def second_look(
        self, item: pytest.Item, student: Student, error: BaseException | None
    ) -> BaseException | None:
        """Take how a check ended in the student's own work, and return how it ends after all."""
        if not isinstance(error, Failure | Blocked | NeedsReview | None):
            return error
        if not isinstance(item, pytest.Function) or not _is_about_play(item):
            return error
        try:
            if not error:
                return self._doubt(item, student)
            if isinstance(error, Failure):
                keep_the_calls(error, student)  # looking for a mend makes others
            student.blame.mended_for = self._cause(item, student, error, student)
        except (Exception, OutOfTime) as problem:
            return problem
        return None if student.blame.mended_for else error

    def _doubt(self, item: pytest.Function, student: Student) -> Blocked | None:
        """A pass may have come of seeing too little."""
        for cause, copy, error in self._runs(item, student, clearer_copies(student)):
            is_ours = isinstance(error, Failure) and error.fall and not miscounts_numbers(student)
            if error in copy.blame.charged and not is_ours:  # as a crash on what was passed over is
                return Blocked(cause)
        return None

    def _cause(
        self, item: pytest.Function, student: Student, error: BaseException, original: Student
    ) -> str:
        """The check without whose mistake this one passes, if there is one."""
        stands = isinstance(error, Failure) and not student.blame.cause_of(error)
        needs_every_case = stands and not miscounts_numbers(student)
        for cause, copy, again in self._runs(item, student, mends(student, error)):
            if needs_every_case and (again or copy.blame.left_out):
                continue
            if not again and shows_as_much(copy, original):
                return cause
            is_spoilt = again not in copy.blame.charged  # by a further mistake
            if again and is_spoilt and self._cause(item, copy, again, original):
                return cause
        return ""

    def _runs(
        self, item: pytest.Function, student: Student, uploads: Iterable[Mend]
    ) -> Iterator[tuple[str, Student, BaseException | None]]:
        with contextlib.suppress(Failure, NeedsReview):
            for cause, upload in uploads:
                copy = self._student(upload, student)
                if copy and copy.blame.check != student.blame.check:  # else it has had its turn
                    copy.blame.begin(student.blame.check, student.blame.covers)
                    error = _run(item, copy)
                    student.blame.fails_in_a_copy |= error in copy.blame.charged
                    yield cause, copy, error

    def _student(self, upload: Upload, original: Student) -> Student | None:
        known = next((copy for copy in self.students if copy.upload == upload), None)
        if known or len(self.students) == MOST_COPIES:
            return known
        self.students.append(Student(upload, original.sandbox.deadline, original.blame.owners))
        return self.students[-1]


def _run(item: pytest.Function, student: Student) -> BaseException | None:
    item.funcargs["game"] = student.game
    try:
        item.runtest()
        student.blame.conclude()
    except (KeyboardInterrupt, OutOfTime):
        raise
    except BaseException as error:
        if isinstance(error, Failure) and not student.blame.cause_of(error):
            student.blame.charge(error)
        return error
    return None


def _is_about_play(item: pytest.Function) -> bool:
    """An instructor's check may look for anything, even for the mistake that a copy lacks."""
    rules = rules_of(item)
    fixtures = signature(item.function).parameters.keys()
    return (
        item.path.is_relative_to(RUBRIC)
        and fixtures == {"game"}
        and bool(rules)
        and NEVER_IN_A_COPY.isdisjoint(rules)
    )
