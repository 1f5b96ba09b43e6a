"""Grade generated programs, whose faults are known, and say where a verdict is untrue.

python tests/tools/crossing.py [COUNT] [FIRST_SEED]
"""

import multiprocessing
import sys
from collections import Counter

from programs import draw

from blackjack_course.assignments import ASSIGNMENTS
from blackjack_course.grading.rubric import draw_cases, run_rubric
from blackjack_course.settings.course import Course
from blackjack_course.submission.uploads import find_uploads

# Card games have the most styles and faults, so they get half of the draws.
MIX = [*ASSIGNMENTS, "level4", "level5"]
REVIEW = "needs review"
# These leave a check without a verdict, and may each touch under 2% of the programs.
UNDECIDED = [REVIEW, "costs twice", "fault not named"]


def sample(count, first_seed=0):
    return [draw(MIX[seed % len(MIX)], seed) for seed in range(first_seed, first_seed + count)]


def graded(program, *options):
    files = {name: text.encode() for name, text in program.files().items()}
    uploads = find_uploads(files, program.assignment)
    return run_rubric(uploads, *options, course=Course(rules=program.rules))[0]


def with_status(report, status):
    return {check.test for check in report.checks if check.status == status}


def untruths(program, thorough=True):
    """Return each way in which the grader is wrong about a program, as (kind, check)."""
    report = graded(program)
    owners = {check for fault in program.faults for check in (fault.check, *fault.also)}
    names = {fault.name for fault in program.faults}
    visible = {fault.check for fault in program.faults if names.isdisjoint(fault.hidden_by)}
    blocked = {check for fault in program.faults for check in fault.blocks}
    delayed = {check for fault in program.faults for check in fault.delays}
    if program.rules.dealer_wins_ties and "test_blackjack_corners" in blocked:
        blocked.add("test_push")  # only two blackjacks push
    if "int() for both entries" in names and "test_blackjack" in owners | blocked:
        blocked.add("test_cents")  # nothing is left that could give a fraction
    failed, skipped = with_status(report, "failed"), with_status(report, "skipped")
    found = [
        *(("fault passed", check) for check in visible & with_status(report, "passed")),
        *(("false failure", check) for check in failed - owners),
        *(("fault not named", check) for check in visible & skipped - delayed),
        *(("costs twice", check) for check in skipped - blocked - owners),
        *[(REVIEW, "")] * report.needs_review,
    ]
    if thorough and failed:
        alone = max(failed)
        report_alone = graded(program, "-k", f"{alone}[")
        found += [("passes alone", alone)] * (alone not in with_status(report_alone, "failed"))
    if thorough and len(program.faults) > 1:
        mended = program.without(fault := program.faults[0])
        if graded(mended).score < report.score:
            found.append(("mending lowers the score", fault.check))
    return sorted(found)


def main(count=1000, first_seed=0):
    programs, totals = sample(count, first_seed), Counter()
    draw_cases(ASSIGNMENTS, Course())  # once here, not again in each worker
    with multiprocessing.Pool(maxtasksperchild=10) as pool:
        for program, found in zip(programs, pool.imap(untruths, programs), strict=True):
            totals.update({kind for kind, _ in found})
            if found:
                print(found, program, flush=True)
    faults = sum(len(program.faults) for program in programs)
    print(f"{count} programs with {faults} faults. Programs with an untruth: {dict(totals)}")
    return int(any(kind not in UNDECIDED or n >= 0.02 * count for kind, n in totals.items()))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
