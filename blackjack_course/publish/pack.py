"""The student's upload: just the files that it needs, tried alone first."""

import ast
import contextlib
import posixpath
import re
from pathlib import Path

from ..driver.console import Console
from ..errors import BadUpload
from ..grading.rubric import grade, read_work
from ..judging.verdicts import NeedsReview, trouble
from ..sandbox.process import OutOfTime, Sandbox
from ..settings.course import DEFAULT_COURSE, Course
from ..submission import team
from ..submission.intake import Files
from ..submission.sources import syntax
from ..submission.uploads import Upload, find_uploads
from ..text import decode, listed
from .portability import warnings_about

FIRST_ROUND = ["100", "10", "s", "stand", "w"]


def pack(
    folder: Path, choice: str | None, course: Course = DEFAULT_COURSE
) -> tuple[Files, list[str]]:
    """Return the files to zip, and remarks for the student."""
    everything = read_work(folder, course)
    upload, *others = candidates = find_uploads(everything, choice)
    if others:
        best, why = grade(folder, choice, course), "scores best"
        if not best.is_begun and best.unfinished and best.unfinished.is_begun:
            best, why = best.unfinished, "you have begun"  # an untouched starter can score more
        [upload] = find_uploads(everything, best.assignment)
        upload.notes.append(f"Chose {upload.assignment.title}, which {why}.")
        upload.notes += [
            f"Warning: {other.assignment.title} was left out unjudged. {other.doubt} "
            f"To pack it, add --assignment {other.assignment.name}."
            for other in candidates
            if other.is_too_new and other.assignment.points > upload.assignment.points
        ]
    if upload.doubt and not upload.is_too_new:
        raise BadUpload(upload.doubt)
    missing = [name for name in upload.assignment.files if not upload.find(name)]
    team_file = team.find(everything) if upload.assignment.is_level else None
    if upload.assignment.is_level and not team_file:
        missing.append(f'{team.FILE} (make it with: blackjack-course team "NAME=PERCENT" ...)')
    if missing:
        raise BadUpload(f"The upload lacks {listed(missing)}.")
    files = _needed(upload)
    upload.notes += warnings_about(files)
    try:
        if upload.is_too_new:
            raise NeedsReview(upload.doubt)
        _try_alone(files, upload.assignment.script)
    except NeedsReview as doubt:
        upload.notes.append(f"Warning: the files could not be tried alone. {doubt}")
    if team_file:
        files[team.FILE] = everything[team_file]
        upload.notes.append(team.finding(files, course.team_size))
    return files, upload.notes


def _needed(upload: Upload) -> Files:
    """The assignment's files, what they import, and the data files that they name or open."""
    sources = upload.sources()
    mentioned = {_base(text) for source in sources.values() for text in _texts(source)}
    with contextlib.suppress(BadUpload, NeedsReview):
        mentioned |= set(map(_base, _try_alone(upload.files, upload.assignment.script)))
    data = [file for file in upload.files if _base(file) in mentioned and not file.endswith(".py")]
    return {**sources, **{name: upload.files[name] for name in data}}


def _texts(source: bytes) -> list[str]:
    """A file's strings. Where this Python cannot read it, whatever stands between quotes."""
    if not (tree := syntax(source)):
        return re.split(r"[\"']", decode(source))
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return [value for value in values if isinstance(value, str)]


def _try_alone(files: Files, script: str) -> list[str]:
    """Start a round, and return the data files used. Wrong results are for `grade` to find."""
    with contextlib.closing(Sandbox(files)) as sandbox:
        try:
            console = Console(sandbox, do="run", file=script, watch=True)
            started = console.prompt is not None
            for answer in FIRST_ROUND:
                console.answer(answer)
            problem = trouble(console.reply)
        except OutOfTime:
            raise BadUpload("The files could not be tried alone: time ran out.") from None
    lacks_a_file = console.reply.missing or console.reply.error.startswith("FileNotFound")
    if problem and (lacks_a_file or not started):
        raise BadUpload(f"Alone in an empty folder, {script} gives {problem}")
    return console.reply.opened


def _base(path: str) -> str:
    return posixpath.basename(path.replace("\\", "/")).lower()
