"""The far side of workers.py. With a pickled warm-up it forks for each call; without, it is one."""

import contextlib
import gc
import os
import pickle
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import NoReturn

from ..errors import CourseError
from . import worker  # noqa: F401

Call = tuple[Callable[[], object], str]  # a function, and its temporary folder


def answer_one() -> None:
    with open(_set_aside(0), "rb") as request, open(_set_aside(1), "wb") as reply:
        pickle.dump(_outcome(pickle.load(request)), reply)


def fork_for_each(warm_up: Call) -> None:
    from ..grading import details  # noqa: F401 (once, and not in each fork that meets a failure)

    control = socket.socket(fileno=_set_aside(0))
    _outcome(warm_up)  # if it fails, so will the first call
    gc.freeze()  # so that the forks go on sharing these objects' memory
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody waits for them
    while channels := socket.recv_fds(control, 1, 1)[1]:
        with socket.socket(fileno=channels[0]) as channel:
            if not os.fork():
                control.close()
                _work(channel)


def _work(channel: socket.socket) -> NoReturn:
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # clear up before leaving
        call = pickle.load(channel.makefile("rb"))
        threading.Thread(target=_leave_with_the_caller, args=[channel], daemon=True).start()
        channel.sendall(pickle.dumps(os.getpid()))
        channel.sendall(pickle.dumps(_outcome(call)))
    finally:
        os._exit(0)


def _outcome(call: Call) -> object:
    function, tempfile.tempdir = call
    try:
        return function()
    except CourseError as error:
        return error
    except Exception as error:  # not every kind can be pickled
        return RuntimeError(f"{type(error).__name__}: {error}")
    finally:
        with contextlib.suppress(OSError):
            os.rmdir(call[1])  # in case the caller was killed


def _leave_with_the_caller(channel: socket.socket) -> None:
    with contextlib.suppress(OSError):
        channel.recv(1)  # it sends no more, so this waits until it has gone
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _set_aside(descriptor: int) -> int:
    """Put it out of reach of a check that reads or prints."""
    kept = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return kept


if __name__ == "__main__":
    if sys.argv[1:]:
        fork_for_each(pickle.loads(bytes.fromhex(sys.argv[1])))
    else:
        answer_one()
