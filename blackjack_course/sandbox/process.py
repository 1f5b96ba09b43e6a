"""Ask the child that runs student code, and replace one that was lost through no fault of its."""

import contextlib
import json
import os
import signal
import time
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from ..errors import MachineFault
from ..judging.records import Reply
from .launch import Child, launched

SUBMISSION_SECONDS = 50
REPLY_SECONDS = 8
DEATHS = 2  # by the program's own doing, after which one that has played no round is given up
PAUSES = [0, 0, 0.2, 1]  # seconds before each try at one request
TIME_RAN_OUT = "Time ran out: the program waits for ever, or this computer is very busy."
FROM_OUTSIDE = {
    -getattr(signal, name): name
    for name in ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGBUS"]
    if hasattr(signal, name)
}

encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
decode = json.JSONDecoder().raw_decode  # `loads` would search each line for spaces, twice


class OutOfTime(BaseException):
    """The clock ran out. That can be the machine's fault, so it proves nothing."""


class _Setback(Exception):
    """The computer failed us, this time."""


class _Death(Exception):
    """The child ended, or broke off, in a way that its program can bring about."""


def has_system_limits() -> bool:
    return hasattr(os, "fork") and find_spec("resource") is not None


class Sandbox:
    """One long-lived child, on a temporary copy of the files.

    Runs repeat exactly, so a new child that is asked all that the last one was takes its place.
    """

    def __init__(self, files: Mapping[str, bytes], deadline: float | None = None) -> None:
        self.files = files
        self.deadline = deadline or time.monotonic() + SUBMISSION_SECONDS
        # A script that always dies says nothing of the module that it imports.
        self.deaths: dict[str, list[Reply]] = {"run": [], "load": []}
        self.use = "run"  # how the program was last started
        self.child: Child | None = None
        self.cleanup = contextlib.ExitStack()
        self.history: list[bytes] = []  # the requests that this child has answered
        self.run: tuple[bytes, ...] = ()  # those since the program was last started or imported
        self.protections: list[str] = []  # those that the system gave it
        self.fault = ""  # why nothing more can be asked
        self.timed_out = False
        self.has_played = False  # then a death says nothing of its other games
        self.requests = 0

    def request(self, **message: Any) -> Reply:
        """Send a request or an `answer`, and return the next reply."""
        if self.fault:
            raise MachineFault(self.fault)
        if self.timed_out or time.monotonic() > self.deadline:
            raise OutOfTime
        self.requests += 1
        is_a_start = message.get("do") in self.deaths
        self.use = message["do"] if is_a_start else self.use
        if deaths := self.deaths[self.use]:
            is_given_up = len(deaths) >= DEATHS and not self.has_played
            if is_given_up or not (self.child or is_a_start):
                return deaths[-1]
        line = encode(message).encode() + b"\n"
        self.run = (line,) if is_a_start else (*self.run, line)
        reply = self._insist(line)
        reply.history = self.run
        return reply

    def close(self) -> None:
        self._drop_child()
        self.history.clear()

    def _insist(self, line: bytes) -> Reply:
        """A death is the program's only if it comes again, at the same request."""
        has_died = False
        for pause in PAUSES:
            if pause:
                time.sleep(pause)
            try:
                if not self.child:
                    self._start()
                reply = self._exchange(line)
            except _Death as death:
                is_busy = hasattr(signal, "SIGPROF") and death.args[0] == -signal.SIGPROF
                if has_died or is_busy:
                    self.close()
                    self.deaths[self.use].append(Reply(end="hang" if is_busy else "died"))
                    return self.deaths[self.use][-1]
                has_died, why = True, "the program's process ended"
            except _Setback as setback:
                why = str(setback)
            else:
                self.history.append(line)
                return reply
            self._drop_child()
        self.fault = (
            f"grading stopped because of this computer, not the work ({why}). "
            f"It was tried {len(PAUSES)} times. Put that right, and grade again"
        )
        raise MachineFault(self.fault)

    def _start(self) -> None:
        try:
            self.child = self.cleanup.enter_context(launched(self.files, has_system_limits()))
        except OSError as error:
            why = error.strerror or error
            raise _Setback(f"{why}, on making a temporary copy and running it") from error
        try:
            self.protections = self._exchange(b"").value
            for line in self.history:
                self._exchange(line)
        except _Death as death:
            raise _Setback(f"a new process ended with status {death}") from death

    def _exchange(self, line: bytes) -> Reply:
        assert self.child
        due = min(time.monotonic() + REPLY_SECONDS, self.deadline + 1)
        answer = self.child.exchange(line, due)
        try:
            fields = decode(answer.decode())[0]
            if "fault" in fields:
                raise _Setback(str(fields["fault"])[:200])
            return Reply(**fields)
        except (ValueError, TypeError, RecursionError):
            status = self.child.status()
        if self.child.timed_out:
            self.timed_out = True
            self.close()
            raise OutOfTime
        if status in FROM_OUTSIDE:
            raise _Setback(f"the program's process was stopped by {FROM_OUTSIDE[status]}")
        raise _Death(status)

    def _drop_child(self) -> None:
        self.cleanup.close()
        self.child = None
