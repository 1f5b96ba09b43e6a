"""Where a program that asks for no starting money may keep it: in a file, or in its source."""

import ast
import re
from collections.abc import Iterator, Mapping

from ..submission.sources import parse
from ..text import decode
from .balance import numbers
from .profile import Literal, Profile
from .session import Session

AMOUNT = re.compile(r"-?\d+(\.\d+)?")
ENOUGH = 100  # less is soon lost, and cannot be told from the cards and their totals
MOST_LITERALS = 6


def files_opened(profile: Profile) -> list[str]:
    console = profile.run(watch=True)
    for answer in ("y", "10"):  # the file may be read after "Ready?", or after the bet
        if not console.reply.opened:
            console.answer(answer)
    return console.reply.opened[:3]


def templates(names: list[str], files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """Each file that holds one amount or none, and its text with "{}" for the amount."""
    for name in names:
        text = decode(files.get(name, b"")).strip() or "0"
        if len(AMOUNT.findall(text)) == 1:
            yield name, AMOUNT.sub("{}", text)


def small_starts(profile: Profile, files: Mapping[str, bytes]) -> list[Literal]:
    """The numbers in the source that may be a starting balance of too little."""
    if profile.asks_start or not profile.takes_bets or (profile.fixed_start or 0) >= ENOUGH:
        return []
    session = Session(profile, profile.start)
    session.reach_the_bet()
    shown = {profile.fixed_start, *numbers(session.console.transcript)}
    found = [
        Literal(name, node.lineno, node.col_offset, node.value)
        for name in sorted(files, key=lambda name: name != profile.script)
        if name.endswith(".py")
        for node in _given(parse(files[name]))
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float)
        if 1 < node.value < ENOUGH and node.value in shown
    ]
    return found[:MOST_LITERALS]


def _given(tree: ast.Module) -> Iterator[ast.expr | None]:
    """What is assigned, passed or a default, and not what is compared or added."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign() | ast.AnnAssign() | ast.keyword():
                yield node.value
            case ast.arguments():
                yield from node.defaults
            case ast.Call(func=ast.Name(id=name)) if name != "range":
                yield from node.args
