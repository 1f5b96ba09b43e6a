"""One pytest run of a course's checks: hand each test its student, and record each verdict."""

import contextlib
import sys
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from ..explaining.scenes import Scene
from ..games.student import Student
from ..judging.cases import use_fixed_cases
from ..judging.house import HouseRules, house, playing_by
from ..material import RUBRIC
from ..sandbox.process import SUBMISSION_SECONDS
from ..settings.course import DEFAULT_COURSE, Course
from ..submission.uploads import Upload
from ..text import printable
from . import catalogue, fixtures, outcomes
from .copies import Copies
from .items import assignment_of, in_one_line, line_of_error, marker_problem, rules_of, words_of
from .report import Check, Report

MARKERS = [
    "points(assignment=number): makes a test a check of the rubric",
    "covers(*rules): what is broken when this check fails",
]

_assignments_in: dict[Path, set[str]] = {}  # of the rubric's files that were collected before
_kept: dict[HouseRules, set[str]] = {}  # the rubric's modules, by the rules of their import


class RubricRun:
    """A pytest plugin.

    `best_only` passes over a level that cannot beat the best so far. `is_whole` says that all
    of the course's checks are being collected, and nothing else.
    """

    def __init__(
        self,
        uploads: list[Upload],
        best_only: bool = False,
        course: Course = DEFAULT_COURSE,
        is_whole: bool = False,
    ) -> None:
        self.uploads = {upload.assignment.name: upload for upload in uploads}
        self.best_only, self.course, self.is_whole = best_only, course, is_whole
        self.own_folders = [folder.resolve() for folder in (course.extra, course.hidden) if folder]
        self.reports = {
            name: Report(name, notes=list(upload.notes), withheld=course.withheld.get(name, 0))
            for name, upload in self.uploads.items()
        }
        self.students: dict[str, Student] = {}
        self.copies = Copies()
        self.passed_over: set[str] = set()
        self.collected: list[pytest.Item] = []
        self.dropped: list[pytest.Item] = []
        self.places: dict[pytest.Item, int] = {}  # of each check in its report
        self.owners: dict[str, dict[str, str]] = {name: {} for name in self.uploads}  # by rule
        self.errors: list[str] = []  # mistakes in the course that stop all grading
        self.scenes: dict[str, Scene] = {}  # of the failures, by their check's function
        self.deadline = 0.0

    def student(self, assignment: str) -> Student:
        if assignment not in self.students:
            self.close_students()  # one child at a time
            self.deadline = self.deadline or time.monotonic() + SUBMISSION_SECONDS
            upload, owners = self.uploads[assignment], self.owners[assignment]
            self.students[assignment] = Student(upload, self.deadline, owners)
        return self.students[assignment]

    def close_students(self) -> None:
        for student in self.students.values():
            student.sandbox.close()
        self.copies.close()

    @pytest.fixture(name="student")
    def student_fixture(self, assignment: str) -> Student:
        return self.student(assignment)

    def pytest_configure(self, config: pytest.Config) -> None:
        for marker in MARKERS:
            config.addinivalue_line("markers", marker)
        use_fixed_cases()
        config.pluginmanager.register(fixtures)
        stack = contextlib.ExitStack()
        config.add_cleanup(stack.close)
        stack.callback(self.close_students)
        stack.enter_context(playing_by(self.course.rules))
        stack.enter_context(_importing_from(self.own_folders))

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        known = _assignments_in.get(collection_path) if self.is_whole else None
        return True if known and known.isdisjoint([*self.uploads, *self.course.points]) else None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        marker = metafunc.definition.get_closest_marker("points")
        if marker and not marker_problem(marker):
            if self.is_whole and (path := metafunc.definition.path).parent == RUBRIC:
                _assignments_in.setdefault(path, set()).update(marker.kwargs)
            if "assignment" not in metafunc.fixturenames:
                metafunc.fixturenames.append("assignment")
            needed = [
                name for name in marker.kwargs if name in {*self.uploads, *self.course.points}
            ]
            metafunc.parametrize("assignment", needed or list(marker.kwargs)[:1])

    def pytest_exception_interact(
        self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[Any]
    ) -> None:
        """Note a file of checks that cannot be imported."""
        if call.when == "collect" and call.excinfo and self.is_whole:
            error = call.excinfo.value.__cause__ or call.excinfo.value
            place = line_of_error(error, [RUBRIC, *self.own_folders]) or node.path
            self.errors.append(f"{place}: {in_one_line(error)}")

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """A check owns its rules even when it is dropped or not selected, unless it is hidden."""
        self.collected.append(item)
        owners = self.owners.get(assignment_of(item))
        if owners is not None and not catalogue.is_hidden(item, self.course):
            for rule in rules_of(item):
                owners.setdefault(rule, words_of(item)[0])

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        """Keep the checks of the assignments that were handed in, one assignment at a time.

        Hidden checks come last, so that no visible verdict can depend on one.
        """
        self._refuse_a_faulty_course()
        in_order = sorted(items, key=lambda item: catalogue.is_hidden(item, self.course))
        for name, report in self.reports.items():
            for item in [item for item in in_order if assignment_of(item) == name]:
                if (check := catalogue.as_check(item, self.course)).points:
                    self.places[item] = len(report.checks)
                    report.checks.append(check)
                else:
                    self.dropped.append(item)
        unwanted = [item for item in items if assignment_of(item) and item not in self.places]
        config.hook.pytest_deselected(items=unwanted)
        items[:] = [*self.places, *(item for item in items if not assignment_of(item))]

    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        name = assignment_of(item)
        if self.best_only and name not in self.students and self.students:
            if self.reports[name].max_score <= max(r.score for r in self.reports.values()):
                self.passed_over.add(name)
                return True
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, None, None]:
        try:
            return (yield)
        except (KeyboardInterrupt, pytest.skip.Exception):
            raise
        except BaseException as error:  # such as a misspelt fixture
            if item not in self.places:
                raise
            self._record(item, outcomes.broken(self._check(item), item, error))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        if item not in self.places:
            return (yield)
        check, report = self._check(item), self.reports[assignment_of(item)]
        student = self.student(report.assignment)
        blame, requests = student.blame, student.sandbox.requests
        blame.begin(check.name, rules_of(item))
        error = None
        try:
            yield
            blame.conclude()
        except KeyboardInterrupt:
            raise
        except BaseException as caught:
            error = caught
        last_run = student.sandbox.run if student.sandbox.requests > requests else ()
        error = self.copies.second_look(item, student, error)
        check, failure = outcomes.verdict(check, item, blame, error)
        if check.status in ("failed", "needs review"):
            from .details import explained  # right work need not wait for this

            check, scene = explained(check, failure, item, student, last_run)
            self.scenes.update({check.test: scene} if scene else {})
        if fault := student.sandbox.fault or self.copies.fault:  # whoever may have caught it
            self.errors.append(fault)
            pytest.exit(fault, returncode=2)
        if not check.hidden:
            report.notes += [remark for remark in blame.remarks if remark not in report.notes]
        self._record(item, check)

    def _check(self, item: pytest.Item) -> Check:
        return self.reports[assignment_of(item)].checks[self.places[item]]

    def _record(self, item: pytest.Item, check: Check) -> None:
        """Keep a verdict, and end the test as pytest would."""
        self.reports[assignment_of(item)].checks[self.places[item]] = check
        if check.status != "passed":
            stop = pytest.skip.Exception if check.status == "skipped" else pytest.fail.Exception
            trace = "" if check.is_broken else check.traceback
            text = f"{check.status.upper()}: {check.name}\n{check.detail}\n{trace}"
            raise stop(printable(text.strip()), pytrace=False) from None

    def _refuse_a_faulty_course(self) -> None:
        self.errors += catalogue.bad_markers(self.collected, [RUBRIC, *self.own_folders])
        if self.is_whole and not self.errors:
            self.errors += catalogue.unread_folders(self.collected, self.course)
            self.errors += catalogue.unknown_checks(self.collected, self.course)
        if self.errors:
            pytest.exit("\n".join(dict.fromkeys(self.errors)), returncode=2)


def active_run(config: pytest.Config) -> RubricRun | None:
    plugins = config.pluginmanager.get_plugins()
    return next((plugin for plugin in plugins if isinstance(plugin, RubricRun)), None)


@contextlib.contextmanager
def _importing_from(folders: list[Path]) -> Iterator[None]:
    """Let checks import the files beside them, and have the next run read them all afresh.

    A check's cases are worked out when it is imported, under the rules then in force. Our own
    checks are kept for as long as the rules stay the same.
    """
    if _kept.keys() - {house()}:
        for name in _kept.popitem()[1]:
            sys.modules.pop(name, None)
    known = set(sys.modules)
    sys.path += map(str, folders)
    try:
        yield
    finally:
        sys.path[:] = [entry for entry in sys.path if Path(entry) not in folders]
        for name in sys.modules.keys() - known:
            file = Path(getattr(sys.modules[name], "__dict__", {}).get("__file__") or "")
            if any(map(file.is_relative_to, folders)):
                del sys.modules[name]
            elif file.is_relative_to(RUBRIC):
                _kept.setdefault(house(), set()).add(name)
