"""Grade one submission: find its files, run the rubric, and keep the best level."""

import contextlib
import gc
import io
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .. import material
from ..assignments import ASSIGNMENTS
from ..errors import BadUpload, CourseError
from ..settings.course import DEFAULT_COURSE, Course
from ..submission import team
from ..submission.intake import Files, read_submission
from ..submission.uploads import Upload, find_uploads
from .report import Check, Report

if TYPE_CHECKING:  # this imports Hypothesis, which other commands need not wait for
    from ..explaining.scenes import Scene

PYTEST_OPTIONS = [
    "-c",
    str(material.TEMPLATES / "pytest.ini"),
    "--rootdir",
    str(material.RUBRIC),
    "--confcutdir",
    str(material.RUBRIC),
    "--capture=no",
    "--tb=short",
    "--assert=plain",
    "-q",
    "--disable-plugin-autoload",
    "--import-mode=importlib",  # two folders may have files of one name
]
UNUSED_PLUGINS = [
    "cacheprovider",
    "faulthandler",
    "junitxml",
    "logging",
    "doctest",
    "unraisableexception",
    "threadexception",
    "pastebin",
    "setuponly",
    "setupplan",
    "stepwise",
]


def grade(path: Path, choice: str | None = None, course: Course = DEFAULT_COURSE) -> Report:
    try:
        files = read_work(path, course)
        uploads = find_uploads(files, choice)
    except BadUpload as error:
        return _nothing_to_grade(str(error), choice, course)
    reports = run_rubric(uploads, course=course)
    best = max(reports, key=lambda report: report.score)
    if len(uploads) > 1:
        best.unfinished = _being_worked_on(reports, best, uploads)
    for other in reports:
        if other is not best:
            seen = other.visible()
            if other.is_begun and other is not best.unfinished:
                best.notes.append(f"The best level counts. Also graded was {seen.headline}.")
            best.in_doubt |= other.is_begun and seen.needs_review and other.max_score > best.score
    if path.is_file() and len(files) == 1 and ASSIGNMENTS[best.assignment].module:
        best.notes.append("Only this one file was graded. Give its folder to include the others.")
    if ASSIGNMENTS[best.assignment].is_level:
        best.team = team.finding(files, course.team_size)
    return best


def _being_worked_on(reports: list[Report], best: Report, uploads: list[Upload]) -> Report | None:
    """The highest level that is begun, if that is not the best. Reports come highest first."""
    from ..explaining.explainer import code_of
    from ..explaining.slips import is_begun

    begun = {upload.assignment.name for upload in uploads if is_begun(code_of(upload))}
    for report in reports:
        report.is_begun = report.assignment in begun
    current = next((report for report in reports if report.is_begun), reports[-1])
    return None if current is best else current


def read_work(path: Path, course: Course) -> Files:
    """A submission's files. An instructor's trial folder may hold the hidden checks as well."""
    files = read_submission(path)
    if not course.hidden or not path.is_dir():
        return files
    hidden, folder = course.hidden.resolve(), path.resolve()
    return {n: data for n, data in files.items() if not (folder / n).is_relative_to(hidden)}


def check_folders(course: Course) -> list[Path]:
    return [material.RUBRIC, *(f.resolve() for f in (course.extra, course.hidden) if f)]


def list_checks(assignment: str, course: Course = DEFAULT_COURSE) -> list[Check]:
    """Return the course's checks for an assignment, without running them."""
    upload = Upload(ASSIGNMENTS[assignment], {})
    return run_rubric([upload], "--collect-only", course=course)[0].checks


def draw_cases(assignments: Iterable[str], course: Course) -> None:
    """Spare every later run in this process, or in a fork of it, the drawing of its cases."""
    from .drawn import Drawing

    uploads = [Upload(ASSIGNMENTS[name], {}) for name in assignments]
    run_rubric(uploads, "--collect-only", course=course, plugins=[Drawing()])


def run_rubric(
    uploads: list[Upload],
    *options: str,
    course: Course = DEFAULT_COURSE,
    scenes: "dict[str, Scene] | None" = None,
    plugins: Sequence[object] = (),
) -> list[Report]:
    """Run pytest on the course's checks, in this process, with any further options.

    `scenes` gains what each failure was seen in, by the name of its check's function.
    """
    _import_the_tools()
    import pytest
    from hypothesis.configuration import set_hypothesis_home_dir

    from .drawn import Replaying
    from .run import RubricRun

    run = RubricRun(uploads, best_only=True, course=course, is_whole=True)
    arguments = [
        *map(str, check_folders(course)),
        *PYTEST_OPTIONS,
        *options,
        *(f"-pno:{p}" for p in UNUSED_PLUGINS),
    ]
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    if course.extra or course.hidden:  # bytecode would outlive an edit of the same size and second
        sys.dont_write_bytecode = True
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.redirect_stdout(io.StringIO()) as output,
        contextlib.redirect_stderr(output),
    ):
        set_hypothesis_home_dir(scratch)
        try:
            status = pytest.main(arguments, plugins=[run, Replaying(), *plugins])
        finally:
            run.close_students()
    if scenes is not None:
        scenes.update(run.scenes)
    if run.errors:
        raise CourseError("\n".join(dict.fromkeys(run.errors)))
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        if status != pytest.ExitCode.NO_TESTS_COLLECTED or not run.dropped:
            raise CourseError(f"the checks cannot run:\n{output.getvalue()}")
    return [report for name, report in run.reports.items() if name not in run.passed_over]


@cache
def _import_the_tools() -> None:
    """pytest and Hypothesis make many objects and little garbage, so collect seldom."""
    gc.set_threshold(400_000)
    from . import run  # noqa: F401

    gc.freeze()


def _nothing_to_grade(problem: str, choice: str | None, course: Course) -> Report:
    report = Report(choice if choice in ASSIGNMENTS else "", problem=problem)
    if course.points or course.extra or course.hidden:  # which may have mistakes of their own
        checks = list_checks(report.assignment or "kata", course)
        if report.assignment:
            report.ceiling = sum(check.points for check in checks)
    return report
