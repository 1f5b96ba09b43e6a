"""Rewrite a program's expressions, so that tallies.py sees which card each number comes from."""

import ast
import copy
from typing import Any

from .steps import hook

OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"}
PASS_A_CARD_ON = ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.IfExp, ast.JoinedStr
LEFT_ALONE = "annotation", "returns", "pattern", "target", "targets", "format_spec"


class Tallying:
    """A test is known by its place. A constant under it may stand for the card that it read."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.around: list[str] = []  # the tests that this statement is under, the innermost last
        self.earlier: list[str] = []  # all so far in this function, for a `return` after them

    def statement(self, node: Any) -> list[ast.AST]:
        around, earlier = self.around, self.earlier
        if isinstance(node, ast.FunctionDef):
            self.around, self.earlier = [], []
        node = _spelt_out(node)
        for field, value in ast.iter_fields(node):
            if field in LEFT_ALONE:
                continue
            if isinstance(value, ast.expr):
                setattr(node, field, self._whole(node, value))
            elif isinstance(value, list) and field in ("body", "orelse", "handlers", "cases"):
                setattr(node, field, [new for old in value for new in self.statement(old)])
        self.around, self.earlier = around, earlier
        if isinstance(node, ast.Assign | ast.AnnAssign):
            return [node, ast.copy_location(ast.Expr(hook("__glance__")), node)]
        return [node]

    def _whole(self, statement: ast.AST, node: ast.expr) -> ast.expr:
        """The expression of a statement, after which nothing is left of what it read."""
        if isinstance(statement, ast.Expr) and _reads_nothing(node):
            return node
        new, test = self._part(node), ""
        match statement:
            case ast.If() | ast.Match():
                test = f"{self.file}:{node.lineno}"
                self.around = [*self.around, test]
                self.earlier.append(test)
            case ast.Assign(targets=[ast.Tuple()]):
                new = hook("__items__", hook("__mark__"), new)
            case ast.Assign() | ast.AnnAssign() if isinstance(
                node, ast.Constant | ast.IfExp | ast.Call
            ):
                new = hook("__under__", new, _tests(self.around))
            case ast.Return() if isinstance(node, ast.Constant | ast.IfExp):
                new = hook("__under__", new, _tests(self.earlier))
        whole = hook("__whole__", hook("__mark__"), new, ast.Constant(test))
        return ast.copy_location(whole, node)

    def _part(self, node: Any) -> Any:
        if not isinstance(node, ast.AST):
            return node
        if isinstance(node, ast.Name):
            return ast.copy_location(hook("__read__", node), node)
        is_split = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "split"
        for field, value in ast.iter_fields(node):
            is_a_function = field == "func" and getattr(value, "id", "sum") != "sum"
            if is_a_function or field in LEFT_ALONE:
                continue
            parts = list(map(self._part, value)) if isinstance(value, list) else self._part(value)
            setattr(node, field, parts)
        if not isinstance(node, PASS_A_CARD_ON):
            return node
        new: ast.expr = node
        if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
            name = "i" * hasattr(node, "is_in_place") + OPERATORS[type(node.op)]
            operands = ast.Constant(name), node.left, node.right, _tests(self.around)
            new = ast.copy_location(hook("__work_out__", *operands), node)
        kind = "__items__" if is_split else "__from__"
        return ast.copy_location(hook(kind, hook("__mark__"), new), node)


def _spelt_out(node: ast.AST) -> ast.AST:
    """Turn `total += card` into an assignment, unless finding its target twice could matter."""
    if not isinstance(node, ast.AugAssign) or type(node.op) not in OPERATORS:
        return node
    if any(isinstance(part, ast.Call) for part in ast.walk(node.target)):
        return node
    old = copy.deepcopy(node.target)
    old.ctx = ast.Load()
    value = ast.copy_location(ast.BinOp(old, node.op, node.value), node)
    vars(value).update(is_in_place=True)
    return ast.copy_location(ast.Assign([node.target], value), node)


def _reads_nothing(node: ast.expr) -> bool:
    """As a docstring does, and the hook that counts a step."""
    parts = node.args if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else [node]
    return all(isinstance(part, ast.Constant) for part in parts)


def _tests(tests: list[str]) -> ast.expr:
    return ast.Tuple([ast.Constant(test) for test in reversed(tests)], ast.Load())
