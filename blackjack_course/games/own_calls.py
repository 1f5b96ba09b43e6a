"""Read from a program's source how it uses its own classes."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ..submission.sources import parse

Constants = tuple[tuple[int, object], ...]  # each with its place among the arguments
MOST_WAYS = 4


class OwnCalls:
    def __init__(self, sources: Iterable[bytes]) -> None:
        self.nodes = [node for source in sources for node in ast.walk(parse(source))]

    @cached_property
    def named(self) -> dict[str, ast.expr]:
        return {
            ast.unparse(statement.targets[0]): statement.value
            for statement in reversed(self.nodes)  # so the outermost counts
            if isinstance(statement, ast.Assign)
        }

    def constants(self, method: str, parameters: Sequence[str]) -> list[Constants]:
        """The plain values of each call, such as the 3 of `deck.mix(3)`; also without the first."""
        found: list[Constants] = []
        for passed in self._arguments(method, parameters):
            nodes = enumerate(map(passed.get, parameters))
            values = tuple((n, node.value) for n, node in nodes if isinstance(node, ast.Constant))
            values = tuple((n, v) for n, v in values if isinstance(v, int | float | str))
            found += [values, tuple((place, value) for place, value in values if place)]
        return list(dict.fromkeys(filter(None, found)))[:MOST_WAYS]

    def expression(self, maker: str, parameters: Sequence[str], parameter: str) -> str:
        """What a constructor is passed, unless that is a text or a flag, or could ask something."""
        for passed in self._arguments(maker, parameters):
            if not (node := passed.get(parameter)):
                continue
            calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
            is_quiet = all(_name_of(call)[:1].isupper() for call in calls)
            is_a_word = isinstance(node, ast.Constant) and type(node.value) in (str, bool)
            if is_quiet and not is_a_word:
                return ast.unparse(node)
        return ""

    def _arguments(self, name: str, parameters: Sequence[str]) -> Iterator[dict[str, ast.expr]]:
        """Those of each call, with what each variable was first set to in its place."""
        for call in self.nodes:
            if isinstance(call, ast.Call) and _name_of(call) == name:
                passed = dict(zip(parameters, call.args, strict=False))
                passed |= {keyword.arg or "": keyword.value for keyword in call.keywords}
                yield {key: self.named.get(ast.unparse(node), node) for key, node in passed.items()}

    def plain_calls(self, maker: str) -> list[str]:
        """The arguments of each call that has only plain values, such as "(full=True)"."""
        calls = [n for n in self.nodes if isinstance(n, ast.Call) and _name_of(n) == maker]
        found = []
        for call in calls:
            passed = [*call.args, *(keyword.value for keyword in call.keywords)]
            if passed and all(isinstance(node, ast.Constant) for node in passed):
                found.append(ast.unparse(call).removeprefix(ast.unparse(call.func)))
        return found[:MOST_WAYS]

    def makes(self, owner: str, name: str) -> bool:
        """Whether one class calls another."""
        classes = (n for n in self.nodes if isinstance(n, ast.ClassDef) and n.name == owner)
        nodes = (node for found in classes for node in ast.walk(found))
        return any(isinstance(node, ast.Call) and _name_of(node) == name for node in nodes)

    def signals_with(self, error: str) -> bool:
        """Whether the program defines this exception, and catches it by name."""
        is_own = any(isinstance(n, ast.ClassDef) and n.name == error for n in self.nodes)
        caught = (n.type for n in self.nodes if isinstance(n, ast.ExceptHandler) and n.type)
        return is_own and any(error in ast.unparse(kinds) for kinds in caught)

    def methods(self, pattern: str) -> list[str]:
        """The names that have this in them, of those that need no arguments."""
        classes = (node for node in self.nodes if isinstance(node, ast.ClassDef))
        found = (n for owner in classes for n in owner.body if isinstance(n, ast.FunctionDef))
        names = (method.name for method in found if len(method.args.args) == 1)
        return [name for name in names if re.search(pattern, name.lower())]

    def heirs(self, name: str) -> list[str]:
        classes = (node for node in self.nodes if isinstance(node, ast.ClassDef))
        return [node.name for node in classes if name in map(ast.unparse, node.bases)]

    def returns_something(self, method: str) -> bool:
        nodes = (node for function in self._definitions([method]) for node in ast.walk(function))
        return any(isinstance(node, ast.Return) and node.value for node in nodes)

    def is_used_apart_from(self, method: str, others: Sequence[str]) -> bool:
        within = {node for function in self._definitions(others) for node in ast.walk(function)}
        uses = [n for n in self.nodes if isinstance(n, ast.Attribute) and n.attr == method]
        return any(use not in within or ast.unparse(use.value) != "self" for use in uses)

    def _definitions(self, names: Sequence[str]) -> list[ast.FunctionDef]:
        return [n for n in self.nodes if isinstance(n, ast.FunctionDef) and n.name in names]


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "attr", "") or getattr(call.func, "id", "")
