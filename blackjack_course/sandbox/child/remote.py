"""Let the parent use the student's functions and objects by number, never by value."""

import builtins
import copy
import sys
from collections import UserList, deque
from enum import Enum
from typing import Any

from . import faces, loader
from .copies import dealt_out, long_lists, spare_lists
from .decks import SMALLEST_DECK

MOST_CARDS = 2000
VARARGS = 4  # inspect.CO_VARARGS, without the cost of that import
SPECIAL = {f"__{name}__" for name in "len getitem iter next str repr int add iadd".split()}
OF_A_LIST = {"append": ["card"], "pop": [], "__len__": [], "__getitem__": ["index"]}


class Objects:
    def __init__(self) -> None:
        self.held: list[Any] = [builtins]
        self.deck_faces: set[faces.Face] = set()  # of every whole deck seen so far
        self.beside: dict[int, list[Any]] = {}  # a deck's other lists, which it soon falls short of
        self.dealers: dict[str, str] = {}  # by class, any method that makes the cards that it deals
        self.hollow: set[str] = set()  # classes that inherit from list, yet keep one of their own
        self.spares: dict[str, set[str]] = {}  # by class, long lists that are not dealt from

    def forget(self) -> None:
        del self.held[1:]
        self.beside.clear()

    def describe(self, thing: object) -> dict[str, Any]:
        self.held.append(thing)
        return {"ref": len(self.held) - 1, "kind": type(thing).__name__, "plain": _plain(thing)}

    def use(self, ref: int, name: str, args: list[Any]) -> dict[str, Any]:
        """Call a function or method, or read a property or attribute."""
        member = getattr(self.held[ref], name)
        args = [self.held[a["ref"]] if isinstance(a, dict) else a for a in args]
        if not callable(member):
            return self.describe(member)
        keywords = _keywords(member)
        by_place = len(args) - len(keywords) if len(args) >= len(keywords) else len(args)
        return self.describe(
            member(*args[:by_place], **dict(zip(keywords, args[by_place:], strict=False)))
        )

    def members(self, ref: int) -> dict[str, list[str] | None]:
        """Return each public member, with the parameters it needs (None for data)."""
        thing = self.held[ref]
        members = dict(vars(thing)) if hasattr(thing, "__dict__") else {}
        for kind in type(thing).__mro__:
            if kind.__module__ in loader.modules:
                members = {**vars(kind), **members}
        is_module = type(thing) is type(builtins)
        own = {
            name: _parameters(member, bound=not is_module)
            for name, member in members.items()
            if name in SPECIAL or not name.startswith("_") or _is_made_up(name, member)
            if not is_module or callable(member)
        }
        inherits = isinstance(thing, list | deque | UserList)
        return {**own, **OF_A_LIST, **own} if inherits else own

    def classes(self, ref: int) -> list[str]:
        members = vars(self.held[ref]).items()
        return [n for n, m in members if isinstance(m, type) and m.__module__ in loader.modules]

    def family(self, ref: int, name: str) -> list[str]:
        return [kind.__name__ for kind in getattr(self.held[ref], name).__mro__]

    def cards(self, ref: int, wanted: list[Any] | None) -> list[dict[str, Any]] | None:
        """Describe the cards of a deck or a hand: all of them, or one for each face given.

        None, if they are kept where we cannot tell their order or change them.
        """
        cards = self._cards(ref)
        if not cards and any(map(_holds_objects, faces.fields(self.held[ref]).values())):
            return None
        if wanted is None:
            return list(map(self.describe, cards))
        found, plain = [], [list(faces.face(card)) for card in cards]
        for face in wanted:
            if face in plain:
                found.append(self.describe(cards[plain.index(face)]))
                plain[plain.index(face)] = []
        return found

    def readings(self, ref: int) -> list[Any]:
        return describe_deck(self._cards(ref))

    def refill(self, ref: int, cards: list[int]) -> None:
        if hasattr(pile := self._pile(ref), "extend"):
            pile.clear()
            pile.extend(self.held[card] for card in cards)

    def borrow(self, deck: list[Any]) -> dict[str, Any]:
        """Copy a deck from an earlier run, its cards belonging to the classes loaded now.

        The script was `__main__` then, and is imported under its own name now.
        """
        cards = [copy.copy(card) for card in deck]
        for card in cards:
            home, name = type(card).__module__, type(card).__name__
            homes = sorted(loader.modules) if home == "__main__" else {home} & loader.modules
            kinds = (getattr(sys.modules.get(module), name, None) for module in homes)
            if kind := next((kind for kind in kinds if isinstance(kind, type)), None):
                object.__setattr__(card, "__class__", kind)
        return self.describe(cards)

    def _cards(self, ref: int) -> list[Any]:
        """A deck may keep numbers or pairs, and make each Card only as it deals it."""
        owner, cards = self.held[ref], [c for c in self._pile(ref) if c is not None][:MOST_CARDS]
        if not cards or faces.fields(cards[0]) or not faces.fields(owner):
            return cards
        if type(owner).__name__ not in self.dealers:
            dealers = (name for name in self._plain_methods(ref) if dealt_out(owner, name, 2))
            self.dealers[type(owner).__name__] = next(dealers, "")
        name = self.dealers[type(owner).__name__]
        return (name and dealt_out(owner, name, len(cards))) or cards

    def _pile(self, ref: int) -> Any:
        """Return the cards of a deck or a hand, even if their list is private."""
        thing = self.held[ref]
        kind = type(thing).__name__
        if kind not in self.spares and len(long_lists(thing)) > 1:
            self.spares[kind] = spare_lists(thing, self._plain_methods(ref))
        spares = self.spares.get(kind, ())
        inside = [value for name, value in faces.fields(thing).items() if name not in spares]
        if not any(isinstance(value, faces.PILES) for value in inside):  # it may have a pile object
            inside += [value for part in inside for value in faces.fields(part).values()]
        if not any(type(value) in (list, deque) and not value for value in inside):
            inside += faces.fields(type(thing)).values()  # unless its own is yet to be filled
        if isinstance(thing, list) and not list.__len__(thing) and long_lists(thing):
            self.hollow.add(kind)
        is_its_own = isinstance(thing, faces.PILES) and kind not in self.hollow
        piles = [thing] if is_its_own else inside
        piles = sorted((p for p in piles if isinstance(p, faces.PILES)), key=len, reverse=True)
        if piles and len(piles[0]) >= SMALLEST_DECK:
            self.deck_faces = self.deck_faces or set(map(faces.face, piles[0]))
            self.beside.setdefault(ref, [p for p in piles if 0 < len(p) < SMALLEST_DECK])
        if is_its_own:
            return thing
        piles = [p for p in piles if not any(p is other for other in self.beside.get(ref, ()))]
        return next((p for p in piles if not p or self._is_card(next(iter(p)))), [])

    def _plain_methods(self, ref: int) -> list[str]:
        return [name for name, needs in self.members(ref).items() if needs == []]

    def _is_card(self, thing: object) -> bool:
        """A list of the rank names, or of the suits, is no deck or hand."""
        face = faces.face(thing)
        return face in self.deck_faces or (bool(faces.fields(thing)) and len(face) > 1)


def _holds_objects(part: object) -> bool:
    """As a link of a linked list does, or a dictionary of cards."""
    values = (part if isinstance(part, dict) else faces.fields(part)).values()
    return any(faces.fields(value) and not isinstance(value, type) for value in values)


def describe_deck(cards: list[Any]) -> list[Any]:
    looked_up = faces.looked_up(list(map(faces.face, cards)))
    return [
        [faces.face(card), faces.readings(card) | more]
        for card, more in zip(cards, looked_up, strict=True)
    ]


def _plain(thing: object) -> Any:
    """A number or text as itself, and anything else as the numbers and text in it."""
    if thing is None or type(thing) in (bool, int, float):
        return thing
    if type(thing) is str or (isinstance(thing, str) and isinstance(thing, Enum)):
        return thing[:2000]
    return [] if isinstance(thing, type) else list(faces.face(thing))


def _parameters(member: Any, bound: bool) -> list[str] | None:
    if isinstance(member, type):
        return _parameters(member.__init__, bound=True) or []  # type: ignore[misc]
    is_bound_already = hasattr(member, "__self__")  # as after `from random import shuffle`
    bound = is_bound_already or (bound and not isinstance(member, staticmethod))
    function = getattr(member, "__wrapped__", member)
    if not hasattr(function, "__code__"):
        return None
    code = function.__code__
    needs = list(code.co_varnames[bound : code.co_argcount - len(function.__defaults__ or ())])
    needs += _keywords(function)
    takes_any_number = code.co_flags & VARARGS and code.co_name != "__init__"
    return needs or (["card"] if takes_any_number else [])


def _keywords(member: Any) -> list[str]:
    """The parameters after a `*` that have no default."""
    function = member.__init__ if isinstance(member, type) else member  # type: ignore[misc]
    code = getattr(function, "__code__", None)
    if not code or not code.co_kwonlyargcount:
        return []
    names = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    return [name for name in names if name not in (function.__kwdefaults__ or {})]


def _is_made_up(name: str, member: object) -> bool:
    """A property such as `__string__` is not private, and is none of Python's own."""
    return name.startswith("__") and name.endswith("__") and isinstance(member, property)
