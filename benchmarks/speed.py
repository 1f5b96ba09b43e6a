"""Time the grader beside version 1.0 and check50, a whole class, and the scripts' first prompts.

    python benchmarks/speed.py release | class | memory | grade | start

release  each assignment, beside version 1.0 and the import of pytest and Hypothesis
class    a mixed class, beside version 1.0
memory   the peak memory of classes of 30 and 300
grade    right and wrong work, beside check50, which must be on PATH
start    each script, up to its first prompt

The first two need the git history. The first three exit with 1 if they miss their aim.
Times are wall-clock medians, with the contestants taking turns.
"""

import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing import (
    COURSE,
    RELEASE,
    medians,
    mixed_class,
    save,
    seconds,
    seconds_and_megabytes,
    unpack_release,
    work,
)

from blackjack_course.assignments import ASSIGNMENTS
from blackjack_course.commands.students import STAGES
from blackjack_course.material import ROOT

FLOOR = [sys.executable, "-c", "import pytest, hypothesis"]
CLASS_SIZE, LEAST_SPEED_UP = 54, 1.5
MOST_MEGABYTES, MOST_GROWTH = 300, 1.1
DIALOGUES = [(100, 5), (100, 10), (50, 50), (1000, 25), (100.5, 10), (20, 5.5), (75, 7)]
CHECK = '''
@check50.check()
def dialogue_{number}():
    """{money} and a bet of {bet}"""
    run = check50.run("{python} level1_blackjack.py").stdin("{money}").stdin("{bet}")
    run.stdout("{blackjack:.2f}").exit(0)
'''


def release(scratch: Path) -> None:
    old, ratios = unpack_release(scratch), {}
    print(f"| Assignment | {RELEASE} | Now | Times {RELEASE} | Floor | Times floor | Memory |")
    for name in ASSIGNMENTS:
        command = [*COURSE, "grade", str(save(work(name, "right"), scratch / name))]
        contestants: dict[str, Callable[[], float]] = {
            "then": partial(seconds, command, old),
            "now": partial(seconds, command, ROOT),
            "floor": partial(seconds, FLOOR, scratch),
        }
        then, now, floor = medians(contestants, turns=9).values()
        _, memory = seconds_and_megabytes(command)
        ratios[name] = now / then
        print(f"| {name} | {then:.2f} s | {now:.2f} s | {now / then:.2f} | ", end="")
        print(f"{floor:.2f} s | {now / floor:.1f} | {memory:.0f} MB |", flush=True)
    if ratios["level5"] > 1:
        sys.exit(f"Level 5 takes longer than at {RELEASE}")


def class_command(scratch: Path, size: int) -> list[str]:
    """Two at a time, so that the figures do not depend on the number of cores."""
    folder = scratch / f"class-{size}"
    for number, files in enumerate(mixed_class(size)):
        save(files, folder / str(number))
    return [*COURSE, "grade-class", str(folder), "--jobs", "2", "--out", str(scratch / "out")]


def whole_class(scratch: Path) -> None:
    command = class_command(scratch, CLASS_SIZE)

    def afresh(home: Path) -> float:
        shutil.rmtree(scratch / "out", ignore_errors=True)
        return seconds(command, home)

    homes = {"then": unpack_release(scratch), "now": ROOT}
    then, now = medians({n: partial(afresh, home) for n, home in homes.items()}, turns=5).values()
    print(f"| Submissions | {RELEASE} | Now | Times as fast |")
    print(f"| {CLASS_SIZE} | {then:.1f} s | {now:.1f} s | {then / now:.2f} |")
    if then / now < LEAST_SPEED_UP:
        sys.exit(f"That is less than {LEAST_SPEED_UP} times as fast")


def class_memory(scratch: Path) -> None:
    print("| Submissions | Time | Each | Peak memory |")
    peaks = []
    for size in (30, 300):
        shutil.rmtree(scratch / "out", ignore_errors=True)
        took, memory = seconds_and_megabytes(class_command(scratch, size))
        print(f"| {size} | {took:.0f} s | {took / size:.2f} s | {memory:.0f} MB |", flush=True)
        peaks.append(memory)
    if max(peaks) > min(MOST_MEGABYTES, MOST_GROWTH * peaks[0]):
        sys.exit(f"That is not flat, or not under {MOST_MEGABYTES} MB")


def grade(scratch: Path) -> None:
    (checks := scratch / "checks").mkdir()
    (checks / ".cs50.yml").write_text("check50: true\n")
    dialogues = [
        CHECK.format(
            number=n, python=sys.executable, money=money, bet=bet, blackjack=money + 1.5 * bet
        )
        for n, (money, bet) in enumerate(DIALOGUES)
    ]
    (checks / "__init__.py").write_text("\n".join(["import check50", *dialogues]))
    contestants: dict[str, Callable[[], float]] = {
        "check50": partial(
            seconds, ["check50", "--dev", str(checks), "-o", "ansi"], scratch / "level1-0"
        )
    }
    for name, wrong in itertools.product(ASSIGNMENTS, (0, 1)):
        folder = save(work(name, "wrong" if wrong else "right"), scratch / f"{name}-{wrong}")
        contestants[folder.name] = partial(seconds, [*COURSE, "grade", "."], folder, wrong)
    times = medians(contestants, turns=5)
    print(f"check50: {times['check50']:.2f} s")
    print("| Assignment | Right | Times check50 | Wrong | Times right | Memory |")
    for name in ASSIGNMENTS:
        right, faulty = times[f"{name}-0"], times[f"{name}-1"]
        _, memory = seconds_and_megabytes([*COURSE, "grade", str(scratch / f"{name}-0")])
        print(f"| {name} | {right:.2f} s | {right / times['check50']:.2f} | ", end="")
        print(f"{faulty:.2f} s | {faulty / right:.2f} | {memory:.0f} MB |")


def start(scratch: Path) -> None:
    """With no input, a script says "Bye!" at its first prompt and ends."""

    def run(*arguments: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], input=b"", capture_output=True, check=True)
        return time.perf_counter() - began

    scripts: dict[str, Callable[[], float]] = {
        name: partial(run, str(ROOT / file), "A") for name, file in STAGES.items()
    }
    times = medians({"pass": partial(run, "-c", "pass"), **scripts}, turns=41)
    for name, took in times.items():
        print(f"{name}: {1000 * took:.1f} ms, {took / times['pass']:.2f} times")


if __name__ == "__main__":
    parts = {"release": release, "class": whole_class, "memory": class_memory}
    parts |= {"grade": grade, "start": start}
    if len(sys.argv) != 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        parts[sys.argv[1]](Path(folder))
