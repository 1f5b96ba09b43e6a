"""Find out what a deck's methods do, by calling them on a copy of it."""

import builtins
import contextlib
import copy
from collections.abc import Iterator
from typing import Any

from . import faces, steps
from .decks import SMALLEST_DECK


def dealt_out(deck: object, method: str, count: int) -> list[Any]:
    """What the deck deals, if those are different objects of the student's."""
    cards = []
    with _on_trial():
        deal = getattr(copy.deepcopy(deck), method)
        cards = [deal() for _ in range(count)]
    are_cards = all(map(faces.fields, cards)) and len(set(map(faces.identity, cards))) == count
    return cards if are_cards else []


def long_lists(deck: object) -> dict[str, int]:
    """The length of each attribute that could be the deck's cards."""
    piles = {name: p for name, p in faces.fields(deck).items() if isinstance(p, faces.PILES)}
    return {name: len(pile) for name, pile in piles.items() if len(pile) >= SMALLEST_DECK}


def spare_lists(deck: object, methods: list[str]) -> set[str]:
    """Those beside the one that is dealt from, such as a full set to restock it with."""
    sizes = long_lists(deck)
    for method in methods:
        with _on_trial():
            getattr(other := copy.deepcopy(deck), method)()
            shrunk = {name for name in sizes if len(getattr(other, name)) == sizes[name] - 1}
            if shrunk:
                return sizes.keys() - shrunk
    fixed = {name for name in sizes if isinstance(getattr(deck, name), set | tuple)}
    return fixed if fixed != sizes.keys() else set()  # those cannot be shuffled


@contextlib.contextmanager
def _on_trial() -> Iterator[None]:
    """A method that asks a question or fails is of no use here."""
    ask = builtins.input
    vars(builtins).update(input=None)
    try:
        with contextlib.suppress(Exception, SystemExit, steps.Stop):
            yield
    finally:
        vars(builtins).update(input=ask)
