"""Describe a card by the words and numbers in it. The parent works out what they mean."""

import builtins
import contextlib
import copy
import sys
from collections import deque
from enum import Enum
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from . import loader, steps

Atom = str | int | float
Face = tuple[Atom, ...]

ATOMS = (str, int, float)
ATOM_TYPES = frozenset(ATOMS)
PILES = (list, tuple, deque, set)
MOST_FIELDS = 12
identity = object.__hash__  # like id(), which would call the audit hook each time
# A bare card is swapped for an equal one of these, which has an identity of its own.
TWINS = {kind: type(kind.__name__, (kind,), {}) for kind in (int, str)}


def true_type(kind: object) -> object:
    """Wraps the student's `type(card)`, which must still be `int` or `str`."""
    return next((plain for plain, twin in TWINS.items() if kind is twin), kind)


def twin(card: int | str) -> object:
    return TWINS[int if isinstance(card, int) else str](card)


def untwinned(card: Any) -> object:
    kind: Any = true_type(type(card))
    return copy.copy(card) if kind is type(card) else kind(card)


def fields(thing: object) -> dict[str, Any]:
    """Return the attributes of one of the student's objects or classes, else nothing."""
    kind = thing if isinstance(thing, type) else type(thing)
    if kind.__module__ not in loader.modules and type(thing) is not SimpleNamespace:
        return {}
    found: dict[str, Any] = getattr(thing, "__dict__", {})
    if "__slots__" in vars(kind):  # under their true names, which a private one does not give
        members = (member for base in kind.__mro__ for member in vars(base).values())
        slots = [member.__name__ for member in members if type(member) is MemberDescriptorType]
        return {**found, **{name: getattr(thing, name, None) for name in slots}}
    return found


def face(card: object) -> Face:
    """Return one word or number for each field of a card."""
    if isinstance(card, (list, tuple)):
        parts = tuple(card[: MOST_FIELDS + 1])
    elif isinstance(card, Enum):
        return (card._name_,)
    elif isinstance(card, ATOMS):
        return (card,)
    elif isinstance(card, dict):
        parts = tuple(card.values())
    else:
        parts = _parts(card)
    if len(parts) > MOST_FIELDS:
        return ()
    if ATOM_TYPES.issuperset(map(type, parts)):  # the usual card; this runs very often
        return parts
    return tuple(map(_atom, parts))


def in_piles(hand: object) -> list[list[Face]]:
    """The faces in a list, or in each list of an object."""
    inside = [hand, *fields(hand).values(), *fields(type(hand)).values()]
    return [list(map(face, pile)) for pile in inside if isinstance(pile, PILES)]


def _parts(card: object) -> tuple[Any, ...]:
    """In a family of classes, each may set its fields in another order, or in its own body.

    Of the body, only what its parent's constructor would set counts: the rest may be constants.
    """
    own, kind = fields(card), type(card)
    if not own or (kind.__base__ is object and not kind.__subclasses__()):
        return tuple(own.values())
    constructor = getattr(vars(kind.__mro__[1]).get("__init__"), "__code__", None)
    names = constructor.co_names if constructor else ()
    in_the_body = {n: vars(kind)[n] for n in names if type(vars(kind).get(n)) in ATOM_TYPES}
    return tuple(value for _, value in sorted((in_the_body | own).items()))


def _atom(part: object) -> Atom:
    if isinstance(part, Enum):
        return part._name_
    if isinstance(part, ATOMS):
        return part
    inside = part if isinstance(part, dict) else fields(part)
    values = part if isinstance(part, (list, tuple)) else list(inside.values())
    atoms = [value._name_ if isinstance(value, Enum) else value for value in values[:4]]
    return " ".join(str(atom) for atom in atoms if type(atom) in ATOM_TYPES)


def looked_up(deck: list[Face]) -> list[dict[str, Atom]]:
    """Return each card's number in every table of the program that has one for all of them."""
    owners = [vars(sys.modules[name]) for name in sorted(loader.modules) if name in sys.modules]
    owners += [fields(thing) for names in owners for thing in names.values() if type(thing) is type]
    found: list[dict[str, Atom]] = [{} for _ in deck]
    for name, table in [item for names in owners for item in names.items()]:
        if type(table) is dict and all(type(value) is int for value in table.values()):
            keys = [next((part for part in card if part in table), None) for card in deck]
            for numbers, key in zip(found, keys, strict=True) if None not in keys else ():
                numbers[f"{name}[]"] = table[key]
    return found


def readings(card: object) -> dict[str, Atom]:
    """Return what a card object says of itself: its text, and members such as its points."""
    if not fields(card):
        return {}
    found = {}
    ask = builtins.input
    vars(builtins).update(input=None)  # a member that asks a question is of no use here
    for name, member in list(vars(type(card)).items()):
        takes_nothing = getattr(getattr(member, "__code__", None), "co_argcount", 0) == 1
        if isinstance(member, property) or (takes_nothing and name != "__hash__"):
            with contextlib.suppress(Exception, steps.Stop):
                value = getattr(copy.copy(card), name)
                found[name] = _atom(value() if takes_nothing else value)
    vars(builtins).update(input=ask)
    return found
