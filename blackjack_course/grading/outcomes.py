"""Turn the way in which a check ended into its verdict."""

import traceback
from dataclasses import replace
from pathlib import Path

import pytest

from ..games.blame import Blame
from ..judging.verdicts import BadCheck, Blocked, Failure, NeedsReview
from ..material import PACKAGE, RUBRIC
from ..sandbox.process import TIME_RAN_OUT, OutOfTime
from .items import in_one_line, line_of_error, place_of
from .report import Check, Status

DETAIL_LIMIT = 4000


def verdict(
    check: Check, item: pytest.Item, blame: Blame, error: BaseException | None
) -> tuple[Check, Failure | None]:
    """Return the check as it ended, and the failure that it was charged for."""
    if error and not isinstance(error, AssertionError):
        error = blame.failure or error  # a failure stands, whatever happened while shrinking it
    try:
        cause = blame.cause_of(error) if isinstance(error, Failure) else ""
    except (Exception, OutOfTime) as problem:
        error, cause = problem, ""
    is_failure = isinstance(error, AssertionError) and not _is_ours(error)
    if cause or not (is_failure or isinstance(error, Failure)):
        return _other_ending(check, item, blame, error, cause), None
    failure = error if isinstance(error, Failure) else Failure(str(error))
    blame.charge(failure)
    detail = str(error)[:DETAIL_LIMIT] or "The check did not hold."
    kept = round(check.points * failure.share)
    return replace(check, status="failed", detail=detail, kept=kept), failure


def _other_ending(
    check: Check, item: pytest.Item, blame: Blame, error: BaseException | None, cause: str
) -> Check:
    def ended(status: Status, detail: str, cause: str = "") -> Check:
        return replace(check, status=status, detail=detail[:DETAIL_LIMIT], cause=cause)

    match error:
        case None if cause := blame.mended_for:
            return ended("passed", f'Judged in a copy without the fault under "{cause}".')
        case None if blame.left_out_for:
            return ended("passed", f'Judged apart from the fault under "{blame.left_out_for}".')
        case None:
            return ended("passed", "")
        case _ if cause or isinstance(error, Blocked):
            more = " Then look here: this check failed in a mended copy." * blame.fails_in_a_copy
            return ended("skipped", f'Fix "{cause or error}" first.{more}', cause or str(error))
        case NeedsReview():
            first = blame.first_to_review.setdefault(str(error), check.name)
            if first != check.name:
                return ended("needs review", f'See "{first}".', first)
            return ended("needs review", str(error))
        case OutOfTime():
            return ended("needs review", TIME_RAN_OUT)
        case pytest.skip.Exception():
            return ended("skipped", str(error))
        case pytest.fail.Exception():
            return ended("failed", str(error))
    arose_in = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
    if isinstance(error, BadCheck) or arose_in == item.path or not item.path.is_relative_to(RUBRIC):
        return broken(check, item, error)
    failed = ended("needs review", f"The grader itself failed ({type(error).__name__}: {error}).")
    return replace(failed, traceback="".join(traceback.format_exception(error)))


def broken(check: Check, item: pytest.Item, error: BaseException) -> Check:
    """A mistake in the check is not the student's, who keeps its points until it is mended."""
    place = line_of_error(error, [item.path.parent]) or place_of(item)
    return replace(
        check,
        status="needs review",
        detail=f"The check is at fault, not your work. {place}: {in_one_line(error)}",
        kept=check.points,
        is_broken=True,
        traceback="".join(traceback.format_exception(error)),
    )


def _is_ours(error: BaseException) -> bool:
    """An `assert` inside the grader says nothing about the student."""
    where = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
    return where.is_relative_to(PACKAGE) and not where.is_relative_to(PACKAGE / "material")
