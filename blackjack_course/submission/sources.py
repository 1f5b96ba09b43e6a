"""Read a student's source without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache

from ..text import decode

MAX_SOURCE_KILOBYTES = 200
IMPORT_LINE = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))", re.MULTILINE)


@lru_cache(maxsize=8)
def syntax(source: bytes, version: tuple[int, int] | None = None) -> ast.Module | None:
    """Nothing, for a file that this Python cannot read. The tree is shared: do not change it."""
    if len(source) > MAX_SOURCE_KILOBYTES * 1000:
        return None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(decode(source), feature_version=version)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def parse(source: bytes) -> ast.Module:
    """A file's syntax; a broken file has none."""
    return syntax(source) or ast.Module([], [])


@lru_cache(maxsize=8)
def imports(source: bytes) -> frozenset[str]:
    """The modules that a file imports, also if its syntax is broken or too new."""
    tree = syntax(source)
    if not tree:
        lines = IMPORT_LINE.findall(decode(source[: MAX_SOURCE_KILOBYTES * 1000]))
        parts = [part for one, several in lines for part in (one or several).split(",")]
        return frozenset(re.split(r"[.\s]", part.strip())[0] for part in parts) - {""}
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return frozenset(name.partition(".")[0] for name in names)


def dotted_names(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each line's "module" and "module.name", from its imports and attributes."""
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                yield from ((node.lineno, alias.name) for alias in node.names)
            case ast.ImportFrom(module=str(module)):
                yield node.lineno, module
                yield from ((node.lineno, f"{module}.{alias.name}") for alias in node.names)
            case ast.Attribute(value=ast.Name(id=owner) | ast.Attribute(attr=owner)):
                yield node.lineno, f"{owner}.{node.attr}"
