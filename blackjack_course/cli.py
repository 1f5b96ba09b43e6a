"""The `blackjack-course` command: its arguments, its help and its exit codes."""

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from . import commands
from .assignments import ASSIGNMENTS, CHOICES
from .errors import BadUpload, CourseError
from .text import printable

VISIBILITIES = ["visible", "hidden", "after_due_date", "after_published"]


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack a student's symbols
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clear up before leaving
    options = vars(_parser().parse_args(argv))
    command: Callable[..., int] = options.pop("command")
    try:
        return command(**options)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CourseError, OSError) as error:
        print(printable(f"blackjack-course: {error}"), file=sys.stderr)
        return 1 if isinstance(error, BadUpload) else 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    finally:
        gc.freeze()  # Python need not sort through pytest's objects on the way out


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blackjack-course",
        description="Play, hand out and grade the blackjack lessons.",
        epilog="Exit codes: 0 for success or full marks, 1 for a problem with the work, "
        "2 for a wrong call.",
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        name: str, command: Callable[..., int], example: str, writes: bool = True
    ) -> Callable[..., object]:
        text = command.__doc__ or ""
        sub = subparsers.add_parser(
            name,
            help=text.partition("\n")[0],
            description=text,
            epilog=f"Example: blackjack-course {name} {example}",
        )
        sub.set_defaults(command=command)
        if writes:
            sub.add_argument(
                "--force", action="store_true", help="replace files that already exist"
            )
        return sub.add_argument

    assignment = {"choices": CHOICES, "help": "default: the best level there, or else the kata"}
    visibility = {
        "choices": VISIBILITIES,
        "default": "visible",
        "help": "when Gradescope shows students their results (default: visible)",
    }

    argument = add("play", commands.play, "level5", writes=False)
    argument("stage", choices=commands.STAGES)
    argument("cards", nargs="*", help="for multivalue: a hand, such as A 5 K")

    argument = add("grade", commands.grade, "my_folder")
    argument("path", type=_existing, metavar="PATH", help="a folder, a zip or one file")
    argument("--assignment", **assignment)
    argument(
        "--json",
        dest="results",
        type=Path,
        metavar="FILE",
        help="also write Gradescope's results format (earlier results are replaced)",
    )
    argument("--visibility", **visibility)

    argument = add("team", commands.team, '"NAME=50" "NAME=50"')
    argument("members", nargs="*", metavar="NAME=PERCENT", help="two or three, adding up to 100")
    argument("--out", type=Path, default=Path("team.odt"), metavar="FILE", help="default: team.odt")
    argument("--check", type=_existing, metavar="FILE", help="read this document instead")

    argument = add("pack", commands.pack, "--out upload.zip")
    argument(
        "folder",
        nargs="?",
        type=_existing,
        default=Path(),
        metavar="FOLDER",
        help="default: this one",
    )
    argument("--assignment", **assignment)
    argument("--out", type=Path, required=True, metavar="FILE", help="the zip to write")

    argument = add("handout", commands.handout, "level4 --out handout")
    argument("assignment", choices=ASSIGNMENTS)
    argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write into")

    argument = add("autograder", commands.autograder, "levels --out autograder.zip")
    argument("assignment", choices=CHOICES, help="levels: whichever level a team hands in")
    argument("--out", type=Path, required=True, metavar="FILE", help="the zip to write")
    argument("--visibility", **visibility)

    argument = add("grade-class", commands.grade_class, "submissions.zip --out results")
    argument(
        "path",
        type=_existing,
        metavar="PATH",
        help="a Gradescope, Canvas or Moodle download, or a folder of folders or zips",
    )
    argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write into")
    argument("--assignment", **assignment)
    argument(
        "--jobs",
        type=_positive,
        default=_cores(),
        metavar="N",
        help="how many to grade at once (default: one for each core)",
    )
    return parser


def _existing(text: str) -> Path:
    if not os.path.exists(text):
        raise argparse.ArgumentTypeError(f"{printable(text)} does not exist")
    return Path(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
