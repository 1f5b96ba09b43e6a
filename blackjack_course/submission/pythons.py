"""Which Python a file needs. Ruff's parser knows them all, so it tells new syntax from a typo."""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..judging.elsewhere import NEWER_NAMES
from .sources import MAX_SOURCE_KILOBYTES, dotted_names, parse, syntax

OLDEST, NEWEST = 10, 15  # of Python 3: the course's oldest, and the newest that ruff must know
HERE = sys.version_info.minor


@dataclass(frozen=True)
class Need:
    minor: int  # of the oldest Python 3 that runs this line
    line: int
    what: str
    is_fatal: bool = True  # on an older Python, even if the line is never reached


@lru_cache(maxsize=8)
def findings(name: str, source: bytes) -> tuple[str, str]:
    """A note for the student, and why this Python cannot judge the file. Either may be empty."""
    needs = [*_syntax_needs(source), *_other_needs(parse(source))]
    if not needs:
        return _typo_behind_newer_syntax(name, source), ""
    need = max(needs, key=lambda need: (need.is_fatal and need.minor > HERE, need.minor))
    fact = f"{name} line {need.line} needs Python 3.{need.minor} or later: {need.what}."
    if need.is_fatal and need.minor > HERE:
        return "", f"{fact} The grader has Python 3.{HERE}, so it cannot run the program."
    return f"{fact} A grader with an older Python must leave your work to a person.", ""


def _syntax_needs(source: bytes) -> Iterator[Need]:
    tree = syntax(source, (3, OLDEST))
    # From 3.12 on, Python's own parser does not say which f-strings are new.
    if tree and (HERE < 12 or not any(isinstance(n, ast.JoinedStr) for n in ast.walk(tree))):
        return
    if not _first_error(source, OLDEST) or _first_error(source, NEWEST):
        return
    minor = next(m for m in range(OLDEST + 1, NEWEST + 1) if not _first_error(source, m))
    if error := _first_error(source, minor - 1):
        what = error[1].partition(" on Python")[0].replace("Cannot use", "it uses")
        yield Need(minor, error[0], what.replace("Cannot reuse", "it reuses the"))


def _other_needs(tree: ast.Module) -> Iterator[Need]:
    names = list(dotted_names(tree))
    for line, name in names:
        if name in NEWER_NAMES:
            yield Need(NEWER_NAMES[name], line, f"it uses {name}", is_fatal=False)
    if all(name != "__future__.annotations" for _, name in names):
        for early in _named_too_early(tree):
            what = f'it names {early.id} before that class is finished. Write "{early.id}"'
            yield Need(14, early.lineno, what + ", in quotes")


def _named_too_early(tree: ast.Module) -> Iterator[ast.Name]:
    """Since 3.14 an annotation is not worked out where it stands, so it may name a later class."""
    unfinished = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    for node in tree.body:
        for annotation in _annotations(node):
            names = (inner for inner in ast.walk(annotation) if isinstance(inner, ast.Name))
            yield from (name for name in names if name.id in unfinished)
        if isinstance(node, ast.ClassDef):
            unfinished.discard(node.name)
        elif isinstance(node, ast.ImportFrom):
            imported = {alias.asname or alias.name for alias in node.names}
            unfinished = set() if "*" in imported else unfinished - imported


def _annotations(node: ast.stmt) -> list[ast.expr]:
    match node:
        case ast.ClassDef():
            return [annotation for inner in node.body for annotation in _annotations(inner)]
        case ast.FunctionDef():
            found = [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
            return list(filter(None, [*found, node.returns]))
        case ast.AnnAssign():
            return [node.annotation]
    return []


def _typo_behind_newer_syntax(name: str, source: bytes) -> str:
    """This Python stops at the newer line, which is not the one that the student must mend."""
    if syntax(source) or not (typo := _first_error(source, NEWEST)):
        return ""
    if not (first := _first_error(source, min(HERE, NEWEST))) or first[0] >= typo[0]:
        return ""
    return (
        f"{name} line {typo[0]} has a syntax error on every Python. "
        f"Line {first[0]} only needs a newer one than 3.{HERE}."
    )


@lru_cache(maxsize=16)
def _first_error(source: bytes, minor: int) -> tuple[int, str] | None:
    """Its line and message. Nothing, if there is none or if ruff cannot say."""
    if len(source) > MAX_SOURCE_KILOBYTES * 1000:
        return None
    options = ["--isolated", "--no-cache", "--select=E902", "--output-format=json"]
    try:
        from ruff import find_ruff_bin

        command = [find_ruff_bin(), "check", *options, f"--target-version=py3{minor}", "-"]
        answer = subprocess.run(command, input=source, capture_output=True, timeout=20).stdout
        return min(((e["location"]["row"], e["message"]) for e in json.loads(answer)), default=None)
    except (ImportError, OSError, ValueError, subprocess.TimeoutExpired):
        return None
