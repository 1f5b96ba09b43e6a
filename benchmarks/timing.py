"""Work to time the grader on, and ways to time it."""

import compileall
import contextlib
import itertools
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from blackjack_course.assignments import ASSIGNMENTS
from blackjack_course.material import ROOT

COURSE = [sys.executable, "-m", "blackjack_course"]
RELEASE = "2cb5f85"
SAMPLES = ROOT / "tests" / "tools" / "samples"
FAULTS = {
    "kata": ("LIMIT = 17", "LIMIT = 16"),
    "level1": ("PAYOUT = 1.5", "PAYOUT = 2.5"),
    "level2": ("PAYOUT = 1.5", "PAYOUT = 2.5"),
    "level3": ("37 + 9", "37 + 10"),
    "level4": ("while points > 21", "if points > 21"),
    "level5": ("STANDS = 17", "STANDS = 18"),
}


def work(assignment: str, kind: str) -> dict[str, str]:
    """Our lesson as it is ("right") or with a fault ("wrong"), or a "sample"."""
    home = SAMPLES / assignment / "blind_plain" if kind == "sample" else ROOT
    files = {file: (home / file).read_text("utf-8") for file in ASSIGNMENTS[assignment].files}
    if kind != "wrong":
        return files
    faulty = {file: text.replace(*FAULTS[assignment]) for file, text in files.items()}
    if faulty == files:
        sys.exit(f"The fault for {assignment} no longer fits its lesson")
    return faulty


def mixed_class(size: int) -> Iterator[dict[str, str]]:
    """A third of each kind, over all assignments. No two are equal, or one would be graded."""
    mix = itertools.cycle(itertools.product(["right", "wrong", "sample"], ASSIGNMENTS))
    for number, (kind, name) in zip(range(size), mix, strict=False):
        yield {file: f"{text}\n# {number}\n" for file, text in work(name, kind).items()}


def save(files: dict[str, str], folder: Path) -> Path:
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def unpack_release(scratch: Path) -> Path:
    """`python -m` takes the package from the folder that it runs in. Both are compiled first."""
    archive, old = scratch / "old.zip", scratch / "old"
    subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, old)
    scratch.chmod(0o755)  # root's child runs as another user
    for home, part in itertools.product([old, ROOT], ["blackjack_course", "tests/rubric"]):
        compileall.compile_dir(home / part, quiet=1)
    return old


def seconds(command: list[str], folder: Path, status: int = 0) -> float:
    start = time.perf_counter()
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode != status:
        sys.exit(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return time.perf_counter() - start


def seconds_and_megabytes(command: list[str], folder: Path = ROOT) -> tuple[float, float]:
    """Memory is the peak of the resident sizes of all its processes, added up.

    That counts a page again for each process that shares it. A process that is just starting a
    program still shows all of its parent's memory, so a size counts only if it lasts for 10 ms.
    """
    start, peak = time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    process = psutil.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            first = _resident(process)
            time.sleep(0.01)
            peak = max(peak, min(first, _resident(process)))
        time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{command} exited with {process.returncode}")
    return time.perf_counter() - start, peak / 2**20


def _resident(process: psutil.Process) -> int:
    return sum(member.memory_info().rss for member in [process, *process.children(recursive=True)])


def medians(contestants: dict[str, Callable[[], float]], turns: int) -> dict[str, float]:
    rounds = [[contestant() for contestant in contestants.values()] for _ in range(turns)]
    return dict(zip(contestants, map(statistics.median, zip(*rounds, strict=True)), strict=True))
