"""Find endless loops by counting steps, so that a machine's speed never decides.

A step is one turn of a loop or one call of a function. Once a run is stopped, every
further step raises again: a loop that swallows exceptions cannot go round once more.
"""

import ast
from typing import NoReturn

LIMIT = 50_000  # between one prompt and the next
LEAVES = (ast.Name, ast.Constant, ast.expr_context, ast.operator, ast.cmpop)  # most nodes

left = LIMIT
stopped: str | None = None
called: set[str] = set()  # as "file:Class.function"
long_loop = False  # a `for` over so long a range was begun, and may have used up the steps
is_unread = False  # the answer to the next prompt is thrown away


class Stop(BaseException):
    """Unwinds the student's program."""


def restart() -> None:
    global left, stopped, is_unread, long_loop
    left, stopped, is_unread, long_loop = LIMIT, None, False, False


def stop(reason: str) -> NoReturn:
    global left, stopped
    left, stopped = -1, stopped or reason
    raise Stop


def step(function: str = "", cost: int = 1) -> None:
    global left
    left -= cost
    if left < 0:
        stop("hang")
    if function:
        called.add(function)


def unread(ask: object) -> object:
    """Wraps the `input` of a call that stands alone as a statement."""
    global is_unread
    is_unread = True
    return ask


def counted(turns: object) -> object:
    """Wraps the `range(...)` of a `for`."""
    global long_loop
    long_loop |= type(turns) is range and bool(turns[LIMIT // 10 :])
    return turns


class Instrument(ast.NodeTransformer):
    """Adds `__step__()` to loops and functions, and the hooks that hands.py needs."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.scope: list[str] = []

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, LEAVES):
            return node
        named = isinstance(node, ast.FunctionDef | ast.ClassDef)
        self.scope.append(getattr(node, "name", "") if named else "")
        self.generic_visit(node)
        scope = ".".join(filter(None, self.scope))
        self.scope.pop()
        after: list[ast.AST] = []
        match node:
            case ast.While():
                node.body.insert(0, ast.Expr(hook("__step__")))
                if any(
                    isinstance(inner, ast.Call) for inner in ast.walk(node) if not _is_hook(inner)
                ):  # it may deal
                    node.body.insert(1, ast.Expr(hook("__glance__")))
                    after.append(ast.copy_location(ast.Expr(hook("__look__")), node))
            case ast.Assign(targets=[target]) if _rebuilds(target, node.value):
                after.append(ast.copy_location(ast.Expr(hook("__glance__")), node))
            case ast.Expr(value=ast.Call(func=ast.Name(id="input")) as call):
                call.func = ast.copy_location(hook("__unread__", call.func), call)
            case ast.If(body=[ast.Assign([ast.Name(id=card)], ast.Constant()) as first, *_]):
                _note_renaming(first, card, node.test)
            case ast.For():
                if _draws(node):  # a shuffle by hand holds a card before its first draw
                    node.iter = _touched(node.iter)
                if isinstance(node.iter, ast.Call) and _is_hook(node.iter, "range"):
                    node.iter = ast.copy_location(hook("__counted__", node.iter), node.iter)
                node.body.insert(0, ast.Expr(hook("__step__")))
            case ast.ListComp() | ast.DictComp() | ast.GeneratorExp() if _draws(node):
                node.generators[0].iter = _touched(node.generators[0].iter)
            case ast.FunctionDef():
                name = ast.Constant(f"{self.file}:{scope}")
                if not any(isinstance(inner, ast.For | ast.While) for inner in ast.walk(node)):
                    _touch_subscripts(node)
                if _has_a_look(node) and isinstance(node.body[-1], ast.Return):
                    node.body.insert(-1, ast.Expr(hook("__look__")))  # it may skip that loop
                # Cleaning it would import `inspect`, which takes a fifth of a child's start.
                after_docstring = ast.get_docstring(node, clean=False) is not None
                node.body.insert(after_docstring, ast.Expr(hook("__step__", name)))
            case ast.Call(func=ast.Name(id="type"), args=[_]):
                return ast.copy_location(hook("__type__", node), node)
            case ast.Call(func=ast.Name(id="sorted"), args=[items]) if _draws(node):
                node.args = [_touched(items)]  # it is copied before the first draw
            case ast.Call(func=ast.Attribute(attr="remove") as method, args=[_], keywords=[]):
                return ast.copy_location(hook("__remove__", method, *node.args), node)
            case ast.Call(func=ast.Attribute(attr="pop" | "popleft" | "sort") as method):
                method.value = hook("__touch__", method.value)
        return [node, *after] if after else node


def _touch_subscripts(function: ast.FunctionDef) -> None:
    """A deck that is never shuffled may be first touched by `deck[0]`, as it deals."""
    for node in [node for statement in function.body for node in ast.walk(statement)]:
        if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Store):
            is_a_field = isinstance(node.slice, ast.Constant) and node.slice.value != 0
            if isinstance(node.value, ast.Name | ast.Attribute) and not is_a_field:
                node.value = hook("__first_touch__", node.value)


def _note_renaming(assignment: ast.Assign, card: str, test: ast.expr) -> None:
    """The test must read the variable first of all, so that it is sure to have a value."""
    match test.values[0] if isinstance(test, ast.BoolOp) else test:
        case ast.Compare(left=ast.Name(id=name)) if name == card:
            new = hook("__renamed__", ast.Name(card, ast.Load()), assignment.value)
            assignment.value = ast.copy_location(new, assignment.value)


def _rebuilds(target: ast.expr, value: ast.expr) -> bool:
    """As `hand = add(hand, card)` does. The new hand may be gone by the next print."""
    match value:
        case ast.Call(args=[_, _, *_] as args):
            parts = args
        case ast.Call(func=ast.Attribute(value=old), args=[_]) | ast.BinOp(old, right=ast.List()):
            parts = [old]
        case _:
            return False
    return isinstance(target, ast.Name) and target.id in (getattr(p, "id", "") for p in parts)


def _is_hook(node: ast.AST, name: str = "__step__") -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name


def _has_a_look(function: ast.FunctionDef) -> bool:
    """As one that plays a round has, whose hands are gone when it returns."""
    return any(_is_hook(node, "__look__") for node in ast.walk(function))


def _draws(code: ast.AST) -> bool:
    names = (getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(code))
    return any(name.startswith(("rand", "choice", "uniform")) for name in names)


def _touched(items: ast.expr) -> ast.expr:
    """Turn `deck` into `__touch__(deck)`, and the same inside `enumerate(deck)`."""
    if isinstance(items, ast.Call):
        items.args = [_touched(argument) for argument in items.args]
    return hook("__touch__", items) if isinstance(items, ast.Name | ast.Attribute) else items


def hook(function: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(args), [])
