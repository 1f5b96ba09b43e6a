"""The student's computer as a program meets it: keyboard, screen, clock and locale."""

import builtins
import io
import os
import re
import site
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TextIO

from . import loader, steps

OUTPUT_LIMIT = 100_000  # bytes between one prompt and the next
LONGEST_LINE = 300
SITE_DEPTH = 4
CALLERS = 2**24  # as in judging/records.py, which the child does not import
AMOUNT = re.compile(r"\d[\d,.]")  # only what may hold an amount is worth a call site


class Console:
    def __init__(self, ask: Callable[[str], str], on_line: Callable[[], None]) -> None:
        self.ask = ask
        self.on_line = on_line
        self.printed: list[tuple[int, str]] = []  # each piece of output, after its call site
        self.size = 0
        self.now = 0.0
        self.screen: TextIO = io.StringIO()

    def install(self) -> None:
        site.setquit()
        vars(builtins).update(input=self.input)
        vars(time).update(dict.fromkeys(["time", "monotonic", "perf_counter"], self.clock))
        vars(time).update(sleep=self.sleep, time_ns=lambda: int(self.clock() * 1e9))
        vars(os).update(
            system=lambda _: 0,  # "cls" and "clear" succeed without being run
            _exit=lambda _: steps.stop("finished"),
            get_terminal_size=lambda *_: os.terminal_size((80, 24)),
        )
        sys.unraisablehook = lambda _: None
        sys.breakpointhook = lambda *_, **__: None  # it is for `replay --play`

    def reset(self, seed: int) -> None:
        self.take_printed()
        self.now = 1_700_000_000.0 + 1000 * seed
        sys.stdin = _Keyboard(self)
        sys.stdout = sys.stderr = self.screen = io.TextIOWrapper(
            _Screen(self), "utf-8", "backslashreplace", "\n", line_buffering=True
        )

    def take_printed(self) -> list[tuple[int, str]]:
        for screen in (self.screen, sys.stdout):  # a program may have set up its own
            try:
                screen.flush()
            except (Exception, steps.Stop):
                continue
        printed, self.printed, self.size = self.printed, [], 0
        return printed

    def input(self, prompt: object = "", /) -> str:
        steps.step()
        print(prompt, end="", flush=True)
        return self.ask(str(prompt))

    def clock(self) -> float:
        self.now += 0.01  # so that a loop which waits for the clock ends
        return self.now

    def sleep(self, seconds: float) -> None:
        self.now += seconds


def call_site() -> int:
    """A number for the student's line that is running, and the few calls that led to it."""
    lines: list[object] = []
    frame: FrameType | None = sys._getframe(2)
    files, outermost = loader.files, vars(loader)
    # By its globals, since f_code would call the audit hook.
    while frame and (names := frame.f_globals) is not outermost:
        if file := files.get(str(names.get("__file__"))):
            lines += file, frame.f_lineno
            if len(lines) == 2 * SITE_DEPTH:
                break
        frame = frame.f_back
    return hash(tuple(lines[:2])) % CALLERS * CALLERS + hash(tuple(lines)) % CALLERS


class _Screen(io.BytesIO):
    def __init__(self, console: Console) -> None:
        self.console = console

    def write(self, data: Any) -> int:
        if steps.stopped:
            raise steps.Stop
        console = self.console
        console.size += len(data)
        if console.size >= OUTPUT_LIMIT:
            del console.printed[100:]
            steps.stop("flood")
        text = str(data, "utf-8", "replace")
        place, line = 0, console.printed[-1][1] if console.printed else "\n"
        if len(text) == 1 and len(line) < LONGEST_LINE and not line.endswith("\n"):
            place, text = console.printed.pop()[0], line + text  # as by a typewriter
        elif text != "\n":
            console.on_line()
        console.printed.append((place or (call_site() if AMOUNT.search(text) else 0), text))
        return len(data)

    def readable(self) -> bool:
        return False

    def close(self) -> None:
        """Stay open when a program wraps sys.stdout.buffer and drops the old wrapper."""


class _Keyboard(io.StringIO):
    def __init__(self, console: Console) -> None:
        super().__init__()
        self.console = console

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.console.input() + "\n"

    def reconfigure(self, **_: object) -> None:
        """Accept any encoding: our answers are ASCII."""
