"""Keep the grader and its child on one processor.

They only ever take turns, thousands of times. Waking another processor for each turn can double
the time, on a virtual machine above all.
"""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

CURRENT_PROCESSOR = 36  # of the fields that follow the name, in proc_pid_stat(5)

spare: set[int] = set()  # the processors that this process has left to others


def stay_on_this_processor() -> None:
    """Linux only. The system has put us on a free one, if there was one; children inherit it."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, ValueError, IndexError):
            fields = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
            this = {int(fields[CURRENT_PROCESSOR])}
            spare.update(os.sched_getaffinity(0) - this)
            os.sched_setaffinity(0, this)


def move_to_the_spare_ones() -> None:
    if sys.platform == "linux" and spare:
        os.sched_setaffinity(0, spare)


def on_processor(processor: int | None, function: Callable[[], T]) -> T:
    """Move to this processor for good, if one is given, and call the function."""
    if processor is not None:
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, {processor})
    return function()
