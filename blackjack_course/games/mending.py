"""Which mistakes to put right in a copy of the work, so that other checks can be judged there."""

from collections.abc import Iterable, Iterator

from ..judging.verdicts import Failure, Rule
from ..submission.uploads import Upload
from .blame import Blame
from .probes import ROUTES
from .rewriting import with_numbers, with_the_total_mended, without_the_crash
from .student import Student

Mend = tuple[str, Upload]  # the check that owns a mistake, and the work without it

OF_THE_TOTAL = Rule.CARD_VALUES, Rule.ACES
# These judge the module, in which a mend could remove the very thing that they look for.
NEVER_IN_A_COPY = {*OF_THE_TOTAL, Rule.ACE_QUESTION, Rule.QUIET_MODULE, Rule.NAMES, Rule.CARD_CLASS}


def mends(student: Student, error: BaseException) -> Iterator[Mend]:
    """Each copy that may spare a check this ending."""
    blame = student.blame
    yield from _with_a_right_total(student)
    met = error if isinstance(error, Failure) else blame.left_out
    may_be_a_crash = not isinstance(error, Failure) or error.fall or blame.cause_of(error)
    yield from _without_crashes(student, filter(None, [met, *blame.charged]), bool(may_be_a_crash))


def _without_crashes(
    student: Student, failures: Iterable[Failure], passing_over: bool
) -> Iterator[Mend]:
    blame, upload = student.blame, student.upload
    for failure in failures:
        if not (failure.fall and failure.fall.end == "crash" and _gets_through_a_round(student)):
            continue
        if (cause := blame.cause_of(failure)) and _is_charged(failure, blame):
            if copy := with_numbers(upload, failure.fall):
                yield cause, copy
            elif passing_over and (copy := without_the_crash(upload, failure.fall)):
                yield cause, copy


def clearer_copies(student: Student) -> Iterator[Mend]:
    """Those that may show a fault which no round of the work itself does."""
    blame = student.blame
    if miscounts_numbers(student):
        yield from _with_a_right_total(student)
    elif blame.left_out:
        yield from _without_crashes(student, [blame.left_out], passing_over=True)


def _with_a_right_total(student: Student) -> Iterator[Mend]:
    """One copy, if the module's total is wrong."""
    rules = OF_THE_TOTAL if _has_a_total(student) else ()
    miscount = next(filter(None, map(student.blame.evidence, rules)), None)
    if miscount and (cause := student.blame.cause_of(miscount)):
        if copy := student.blame.need("right total", lambda: with_the_total_mended(student.parts)):
            yield cause, copy


def miscounts_numbers(student: Student) -> bool:
    """Whether even the plainest round is miscounted, so that the work itself shows little."""
    is_wrong = _has_a_total(student) and student.blame.evidence(Rule.CARD_VALUES)
    return bool(is_wrong and student.totals.miscounted(ROUTES["win"][0]))


def _is_charged(crash: Failure, blame: Blame) -> bool:
    """Whether a check fails on this very crash. Else mending it could hide a second mistake."""
    known = blame.evidence(crash.rule) if crash.rule else None
    return crash.crash in blame.broken or bool(known and known.crash == crash.crash)


def _gets_through_a_round(student: Student) -> bool:
    """A program that crashes whatever is played has not shown that it is a game."""
    if not student.game.is_playable():
        return False
    is_always = (failure := student.blame.evidence(Rule.RUNS)) and failure.fall
    return not is_always and any(not r.record.fall for r in student.game.sample_rounds())


def _has_a_total(student: Student) -> bool:
    return hasattr(student, "totals") and student.totals.is_usable()


def shows_as_much(copy: Student, original: Student) -> bool:
    """A check asks less of a game that cannot be played, or that shows no balance."""
    has_a_balance = original.game.is_playable() and original.game.profile.reader
    return copy.game.is_playable() and bool(copy.game.profile.reader or not has_a_balance)
