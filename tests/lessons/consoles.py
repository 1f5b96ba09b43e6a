"""Ways to run our own scripts in a test."""

import contextlib
import io
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

from blackjack_course.assignments import ASSIGNMENTS

ROOT = Path(__file__).parents[2]
UPLOADS = {name: assignment.files for name, assignment in ASSIGNMENTS.items()} | {
    "chips": ["extras/chips/main.py", "extras/chips/modules.py"],
    "multivalue": ["extras/multivalue.py"],
}


def play(module, keys, seed=0):
    """Run `main` and return the screen. `keys` is a list, or a function of the screen."""
    screen = io.StringIO()
    lines = None if callable(keys) else iter(keys)

    def type_a_line(prompt):
        screen.write(prompt)
        line = keys(screen.getvalue()) if lines is None else next(lines, None)
        if line is None:
            raise EOFError
        screen.write(line + "\n")
        return line

    random.seed(seed)
    with mock.patch("builtins.input", type_a_line), contextlib.redirect_stdout(screen):
        with contextlib.suppress(EOFError):
            module.main()
    return screen.getvalue()


def start_alone(stage, folder, *arguments, environment=(), **streams):
    """Start a stage as a real process, with only its upload files and no site-packages."""
    for file in UPLOADS[stage]:
        shutil.copy(ROOT / file, folder)
    return subprocess.Popen(
        [sys.executable, "-S", Path(UPLOADS[stage][0]).name, *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": "", **dict(environment)},
        **{**dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE), **streams},
    )


def run_alone(stage, folder, keys=b"", *arguments, **environment):
    """Return what the stage prints, after checking that it ends well."""
    process = start_alone(stage, folder, *arguments, environment=environment)
    output, errors = process.communicate(keys, timeout=60)
    assert (process.returncode, errors) == (0, b"")
    return output.decode("ascii").replace("\r\n", "\n")
