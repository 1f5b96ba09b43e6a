"""Give a check that did not pass a second look, in a copy without another check's mistake.

Only a pass is taken from there. A round that goes wrong in a copy is not one of the student's.
"""

import contextlib
from inspect import signature

import pytest

from ..games.mending import NEVER_IN_A_COPY, mends, shows_as_much
from ..games.student import Student
from ..judging.verdicts import Blocked, Failure, NeedsReview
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
        if not isinstance(error, Failure | Blocked | NeedsReview):
            return error
        if not isinstance(item, pytest.Function) or NEVER_IN_A_COPY.intersection(rules_of(item)):
            return error
        if not signature(item.function).parameters.keys() <= _fixtures(student).keys():
            return error  # a fixture of its own would still hold the original
        try:
            student.blame.mended_for = self._cause(item, student, error, student)
        except (Exception, OutOfTime) as problem:
            return problem
        return None if student.blame.mended_for else error

    def _cause(
        self, item: pytest.Function, student: Student, error: BaseException, original: Student
    ) -> str:
        """The check without whose mistake this one passes, if there is one."""
        blame = student.blame
        is_own = isinstance(error, Failure) and not blame.cause_of(error)
        with contextlib.suppress(Failure, NeedsReview):
            for cause, upload in mends(student, error):
                if not (copy := self._student(upload, student)):
                    continue
                copy.blame.begin(blame.check, blame.covers)
                if again := _run(item, copy):
                    if not is_own and self._cause(item, copy, again, original):
                        return cause
                elif shows_as_much(copy, original) and not (is_own and copy.blame.left_out):
                    return cause
        return ""

    def _student(self, upload: Upload, original: Student) -> Student | None:
        known = next((copy for copy in self.students if copy.upload == upload), None)
        if known or len(self.students) == MOST_COPIES:
            return known
        self.students.append(Student(upload, original.sandbox.deadline, original.blame.owners))
        return self.students[-1]


def _run(item: pytest.Function, student: Student) -> BaseException | None:
    item.funcargs.update(_fixtures(student))
    try:
        item.runtest()
        student.blame.conclude()
    except (KeyboardInterrupt, OutOfTime):
        raise
    except BaseException as error:
        return error
    return None


def _fixtures(student: Student) -> dict[str, object]:
    works = {name: getattr(student, name, None) for name in ("game", "parts", "kata")}
    return {"student": student, "case": student.blame.case, **works}
