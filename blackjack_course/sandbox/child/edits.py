"""Changes to the grader's copy of the source, which set one known mistake aside.

That mistake is charged to its own check. The rest of the program can then be judged.
"""

import ast
import functools
from collections.abc import Callable
from typing import Any, NamedTuple


class Edits(NamedTuple):
    literal: tuple[str, int, int] | None = None  # where the starting money is written
    own_lists: bool = False  # each hand gets a list of its own
    right_opening: bool = False  # the kata's deal_first_two_cards adds up rightly
    tallied: bool = False  # see tallying.py

    @classmethod
    def asked_by(cls, request: dict[str, Any]) -> "Edits":
        money = request.get("money")
        return cls(
            money and (money[0], money[1], money[2]),
            request.get("own_lists", False),
            request.get("right_opening", False),
            request.get("tallied", False),
        )

    def apply(self, tree: ast.Module, file: str) -> None:
        if self.literal and self.literal[0] == file:
            _Money(self.literal[1:]).visit(tree)
        if self.own_lists:
            _OwnLists().visit(tree)
        for node in tree.body if self.right_opening else ():
            if isinstance(node, ast.FunctionDef) and node.name == "deal_first_two_cards":
                node.decorator_list.append(ast.copy_location(_name("__right_opening__"), node))


class _Money(ast.NodeTransformer):
    def __init__(self, place: tuple[int, int]) -> None:
        self.place = place

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        is_it = (node.lineno, node.col_offset) == self.place and type(node.value) in (int, float)
        return ast.copy_location(_name("__money__"), node) if is_it else node


class _OwnLists(ast.NodeTransformer):
    """A list is shared through a class, a parameter's default, or Level 4's `get_empty_hand`."""

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        for line in node.body:
            if isinstance(line, ast.Assign | ast.AnnAssign) and _is_empty_list(line.value):
                line.value = ast.Call(_name("__own_list__"), [], [])
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        defaults = zip(reversed(node.args.args), reversed(node.args.defaults), strict=False)
        for name in [argument.arg for argument, value in defaults if _is_empty_list(value)]:
            [line] = ast.parse(f"{name} = [] if {name} is __shared_list__ else {name}").body
            for part in ast.walk(line):
                ast.copy_location(part, node)
            node.body.insert(0, line)
        node.args.defaults = [
            _name("__shared_list__") if _is_empty_list(value) else value
            for value in node.args.defaults
        ]
        for inner in ast.walk(node) if node.name == "get_empty_hand" else ():
            if isinstance(inner, ast.Return) and isinstance(inner.value, ast.Name):
                inner.value = ast.List([ast.Starred(inner.value, ast.Load())], ast.Load())
        return self.generic_visit(node)


class _OwnList:
    """A class's list, of which each object gets a copy when it first asks."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.shared = name, list[Any]()

    def __get__(self, thing: object, owner: type) -> list[Any]:
        if thing is None:
            return self.shared
        setattr(thing, self.name, own := self.shared.copy())
        return own


def _right_opening(deal: Callable[..., Any]) -> Callable[..., Any]:
    """It still runs, since it may take the cards out of the list."""

    @functools.wraps(deal)
    def rightly(deck: list[int]) -> int:
        score = deck[0] + deck[1]
        deal(deck)
        return score

    return rightly


def _is_empty_list(value: ast.expr | None) -> bool:
    return value is not None and ast.unparse(value) in ("[]", "list()")


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


HOOKS = {"__own_list__": _OwnList, "__shared_list__": object(), "__right_opening__": _right_opening}
