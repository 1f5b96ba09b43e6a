"""Stand-ins for what differs between computers, so that a program runs alike on all of them.

They are used on Windows too, where a real beep or message box would hold up every case.
judging/elsewhere.py sends to review what has no stand-in.
"""

import builtins
import codecs
import contextlib
import os
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

SOUND_FLAGS = {
    "SND_SYNC": 0, "SND_ASYNC": 1, "SND_NODEFAULT": 2, "SND_MEMORY": 4, "SND_LOOP": 8,
    "SND_NOSTOP": 16, "SND_PURGE": 64, "SND_APPLICATION": 128, "SND_NOWAIT": 8192,
    "SND_ALIAS": 65536, "SND_FILENAME": 131072, "MB_OK": 0, "MB_ICONHAND": 16,
    "MB_ICONQUESTION": 32, "MB_ICONEXCLAMATION": 48, "MB_ICONASTERISK": 64,
}  # fmt: skip
US_LOCALE = {
    **dict.fromkeys(["decimal_point", "mon_decimal_point"], "."),
    **dict.fromkeys(["thousands_sep", "mon_thousands_sep"], ","),
    **dict.fromkeys(["grouping", "mon_grouping"], (3, 3, 0)),
    **dict.fromkeys(["frac_digits", "int_frac_digits"], 2),
    **dict.fromkeys(["p_cs_precedes", "n_cs_precedes", "p_sign_posn", "n_sign_posn"], 1),
    **dict.fromkeys(["p_sep_by_space", "n_sep_by_space"], 0),
    "currency_symbol": "$",
    "int_curr_symbol": "USD ",
    "negative_sign": "-",
}
# Calls that only dress the console: nothing in a game hangs on their answers.
COSMETIC = (
    "SetConsole", "GetConsoleMode", "GetConsoleWindow", "GetStdHandle", "ShowWindow", "Beep",
    "MessageBeep",
)  # fmt: skip


def install(folder: str, sources: bytes) -> None:
    """Call this once `input`, `time` and `random` are ours. Only named modules are imported."""
    vars(os).update(getlogin=lambda: "student", startfile=_nothing)
    os.environ.update(APPDATA=folder, LOCALAPPDATA=folder, COMPUTERNAME="GRADER")
    codecs.register(_windows_codec)
    _stand_in_for_winsound()
    _finish_the_clock()
    for word, stand_in in [
        (b"getpass", _show_passwords),
        (b"locale", _stand_in_for_the_locale),
        (b"subprocess", _let_commands_succeed),
        (b"ctypes", _stand_in_for_windll),
        (b"datetime", _put_datetime_on_our_clock),
        (b"threading", _put_events_on_our_clock),
        (b"asyncio", _refuse_asyncio),
    ]:
        if word in sources:
            with contextlib.suppress(ImportError):
                stand_in()
    if sys.version_info >= (3, 12):
        for name in ("randint", "randrange"):
            vars(random)[name] = partial(_explain_floats, getattr(random, name))


def _nothing(*_: object, **__: object) -> None:
    """Succeed, and do nothing."""


def _windows_codec(name: str) -> codecs.CodecInfo | None:
    return codecs.lookup("cp1252") if name in ("ansi", "mbcs") else None


def _show_passwords() -> None:
    import getpass

    vars(getpass).update(getpass=builtins.input)


def _stand_in_for_the_locale() -> None:
    """A grading machine has the C locale, under which locale.currency raises an error."""
    import locale

    conventions = {**locale.localeconv(), **US_LOCALE}
    vars(locale).update(setlocale=lambda *_, **__: "en_US.UTF-8", localeconv=conventions.copy)


def _let_commands_succeed() -> None:
    """Such as "cls" and "clear". They are not run."""
    import subprocess

    vars(subprocess).update(
        call=lambda *_, **__: 0,
        run=lambda *args, **_: subprocess.CompletedProcess(args, 0, "", ""),
    )


def _stand_in_for_winsound() -> None:
    winsound = sys.modules["winsound"] = ModuleType("winsound")
    vars(winsound).update(SOUND_FLAGS, Beep=_nothing, MessageBeep=_nothing, PlaySound=_nothing)


class _Library:
    def __getattr__(self, name: str) -> Callable[..., int]:
        if not name.startswith(COSMETIC):
            raise AttributeError(f"the grader has no stand-in for Windows' {name}")
        return lambda *_: 1


class _Libraries:
    def __getattr__(self, name: str) -> Any:
        return (lambda _: _Library()) if name == "LoadLibrary" else _Library()


def _stand_in_for_windll() -> None:
    import ctypes

    vars(ctypes).update(windll=_Libraries(), WinDLL=lambda *_, **__: _Library())


def _finish_the_clock() -> None:
    """console.py has the clock itself. These are the other ways of reading it."""
    vars(time).update(process_time=time.time, thread_time=time.time)
    for name in ("monotonic_ns", "perf_counter_ns", "process_time_ns"):
        vars(time)[name] = time.time_ns
    for name in ("localtime", "gmtime", "ctime"):
        vars(time)[name] = partial(_by_default_now, getattr(time, name))
    strftime = time.strftime
    vars(time).update(strftime=lambda form, when=None: strftime(form, when or time.localtime()))


def _by_default_now(real: Callable[[float], object], seconds: float | None = None) -> object:
    return real(time.time() if seconds is None else seconds)


def _put_datetime_on_our_clock() -> None:
    import datetime as module

    class datetime(module.datetime):  # named as the real one, for messages
        @classmethod
        def now(cls, tz: module.tzinfo | None = None) -> "datetime":
            return cls.fromtimestamp(time.time(), tz)

        @classmethod
        def utcnow(cls) -> "datetime":
            return cls.now(module.timezone.utc).replace(tzinfo=None)

    vars(module).update(datetime=datetime)


def _put_events_on_our_clock() -> None:
    import threading

    class Event(threading.Event):
        def wait(self, timeout: float | None = None) -> bool:
            time.sleep(timeout or 0)
            return super().wait(None if timeout is None else 0)

    vars(threading).update(Event=Event)


def _refuse_asyncio() -> None:
    """Its loop needs a socket, which no program may have."""
    import asyncio

    def refuse(*_: object, **__: object) -> NoReturn:
        raise RuntimeError("the grader has no stand-in for asyncio's loop")

    vars(asyncio).update(run=refuse, get_event_loop=refuse, new_event_loop=refuse)


def _explain_floats(real: Callable[..., int], *args: Any, **options: Any) -> int:
    try:
        return real(*args, **options)
    except TypeError:
        if args and all(isinstance(n, int | float) and n % 1 == 0 for n in args) and len(args) < 4:
            if any(isinstance(n, float) for n in args):
                raise TypeError("only Python 3.11 and older draw between floats") from None
        raise
