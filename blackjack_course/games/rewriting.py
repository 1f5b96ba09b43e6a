"""Put one mistake right in a copy of the source. Each gives None if it changes nothing."""

import ast
import re
from collections.abc import Callable
from dataclasses import replace

from ..driver.ranks import Face, Ranks
from ..judging.records import Reply
from ..judging.rules import POINTS
from ..submission.sources import parse, syntax
from ..submission.uploads import Upload
from .parts import Parts

Edit = Callable[[ast.stmt], list[ast.stmt]]  # gives what is to stand in a statement's place

SIMPLE = ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return
TEXT_PLUS_NUMBER = r"TypeError: (can only concatenate str|.* for \+: '\w+' and 'str')"
RIGHT_TOTAL = """
def _right_total(hand, _hidden=None, points={points}, **_):
    for faces in __faces__(hand):
        cards = list(map(points.get, faces))
        if cards and all(cards):
            return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)
    return 0

{target} = {member}
"""
# Whole numbers only: whether decimals can be typed is for the student to show.
AS_A_NUMBER = "(lambda text: int(text) if text.isdecimal() else text)({})"
# An error from further down is another mistake, and must still be seen. A loop that
# only the crash had ended is now endless, and the cost in steps lets that be found quickly.
PASSED_OVER = """
try:
    pass
except Exception as _error:
    if _error.__traceback__.tb_next:
        raise
    __step__(cost=1000)
"""


def with_the_total_mended(parts: Parts) -> Upload | None:
    total = parts.found["get_points"]
    owner = total if total.file else parts.found["get_empty_hand"]
    target = total.name if total.file else f"{owner.name}.{total.name}"
    is_called = total.file or _is_a_method(parts)
    member = "_right_total" if is_called else "property(_right_total, lambda *_: None)"
    right = RIGHT_TOTAL.format(points=_points(parts.ranks), target=target, member=member)

    def edit(statement: ast.stmt) -> list[ast.stmt]:
        is_it = getattr(statement, "name", "") == owner.name and not statement.col_offset
        return [statement, *ast.parse(right).body] if is_it else [statement]

    return _edited(parts.upload, owner.file, edit)


def _is_a_method(parts: Parts) -> bool:
    parts.reload()
    return parts.members(parts.new_hand()).get(parts.found["get_points"].name) is not None


def _points(ranks: Ranks) -> dict[Face, int]:
    """Of each card, with an ace as 1. A game may have changed an ace's own points."""
    points = {face: POINTS[rank] for face in ranks.faces if (rank := ranks.of(face))}
    for ace in ranks.by_rank["A"]:
        for worth in (1, 11):
            points.setdefault(tuple(worth if part in (1, 11) else part for part in ace), 1)
    return points


def with_numbers(upload: Upload, fall: Reply) -> Upload | None:
    """For a sum or a comparison that crashes on what was typed, since that is still a text."""
    if not re.match(r"TypeError: .*('str'|sequence|concatenate str)", fall.error):
        return None
    nodes = list(ast.walk(parse(upload.files.get(fall.file, b""))))
    sums = (n for n in nodes if isinstance(n, ast.BinOp | ast.AugAssign | ast.Compare))
    sums = (n for n in sums if n.lineno == fall.line and not _adds_to_a_text(n))
    operands = {ast.unparse(part) for node in sums for part in ast.iter_child_nodes(node)}

    def edit(statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([name], ast.Call(ast.Name("input"))) if ast.unparse(name) in operands:
                number = AS_A_NUMBER.format(ast.unparse(statement.value))
                statement.value = ast.parse(number, mode="eval").body
        return [statement]

    return _edited(upload, fall.file, edit)


def without_the_crash(upload: Upload, fall: Reply) -> Upload | None:
    """A number that is added to a text is turned into one. Anything else is passed over."""

    def edit(statement: ast.stmt) -> list[ast.stmt]:
        if not statement.lineno <= fall.line <= (statement.end_lineno or 0):
            return [statement]
        if isinstance(statement, ast.If) and fall.line <= (statement.test.end_lineno or 0):
            test, statement.test = ast.unparse(statement.test), ast.Name("_holds", ast.Load())
            start, worked_out = ast.parse(f"_holds = False\n_holds = ({test})").body
            return [start, _passed_over(worked_out), statement]
        if not isinstance(statement, SIMPLE):
            return [statement]
        if re.match(TEXT_PLUS_NUMBER, fall.error) and _join_as_texts(statement):
            return [statement]
        return [_passed_over(statement)]

    return _edited(upload, fall.file, edit)


def _passed_over(statement: ast.stmt) -> ast.stmt:
    [guard] = ast.parse(PASSED_OVER).body
    assert isinstance(guard, ast.Try)
    guard.body = [statement]
    return guard


def _join_as_texts(statement: ast.stmt) -> bool:
    """Put `str()` round both sides of each `+` that has a quoted text beside it."""
    sums = [n for n in ast.walk(statement) if isinstance(n, ast.BinOp) and _adds_to_a_text(n)]
    for node in sums:
        node.left, node.right = (
            ast.Call(ast.Name("str", ast.Load()), [side], []) for side in (node.left, node.right)
        )
    return bool(sums)


def _adds_to_a_text(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return _adds_to_a_text(left) or _adds_to_a_text(right)
        case ast.Constant(str()) | ast.JoinedStr():
            return True
    return False


def _edited(upload: Upload, file: str, edit: Edit) -> Upload | None:
    class Editor(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
            self.generic_visit(node)
            return edit(node) if isinstance(node, ast.stmt) else node

    if not syntax(source := upload.files.get(file, b"")):
        return None
    tree = ast.parse(source)
    before = ast.unparse(tree)
    Editor().visit(tree)
    after = ast.unparse(tree)
    files = {**upload.files, file: after.encode()}
    return replace(upload, files=files) if after != before else None
