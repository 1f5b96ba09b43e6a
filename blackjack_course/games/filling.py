"""Level 5: how a Deck gets its cards, if `Deck()` has none.

A filler is a method's name, or the arguments of the program's own call, such as "(full=True)".
"""

import contextlib
import re

from ..judging.verdicts import Failure
from .own_calls import OwnCalls
from .parts import Parts
from .work import BUILTINS, Thing

FILLS = "build|create|fill|populate|make|reset|new|generate|init"


def find_filler(parts: Parts, deck: Thing, own_calls: OwnCalls) -> str:
    """One that works, or else a method whose name says that it should."""
    members = [name for name, needs in parts.members(deck).items() if not needs]  # or properties
    named = [
        name for words in (FILLS, "shuffle") for name in members if re.search(words, name.lower())
    ]
    others = [*own_calls.plain_calls(deck.kind), *parts.plain_methods(deck, "^[^_]")]
    for filler in dict.fromkeys(named + others):
        with contextlib.suppress(Failure):
            if parts.cards(filled(parts, parts.do("get_deck"), filler)):
                return filler
    return next(iter(named), "")


def filled(parts: Parts, deck: Thing, filler: str) -> Thing:
    """A class method gives another deck, as a call with other arguments does."""
    if filler.startswith("("):
        names = parts.use(BUILTINS, "vars", parts.modules[parts.found["get_deck"].file])
        return parts.use(BUILTINS, "eval", deck.kind + filler, names)
    result = parts.use(deck, filler)
    return result if result.kind == deck.kind else deck
