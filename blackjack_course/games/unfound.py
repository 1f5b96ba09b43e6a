"""Level 5: whether a class may have an ability for which the grader found no member."""

import contextlib

from ..judging.verdicts import Failure
from .abilities import OF_A_DECK
from .own_calls import OwnCalls
from .parts import Parts, ways_to_call


def may_have(parts: Parts, own_calls: OwnCalls, ability: str) -> bool:
    """It may be there with parameters that only the game knows how to fill."""
    with contextlib.suppress(Failure):
        owner = parts.new_deck() if ability in OF_A_DECK else parts.new_hand()
        members = parts.members(owner)
        if any(map(parts.abilities[ability].is_name, members)):
            return True
        if ability == "get_points":
            return any(_adds_up_in_the_game(parts, name) for name in parts.plain_methods(owner))
        return ability == "deal_card" and any(
            _deals_in_the_game(parts, own_calls, name, needs)
            for name, needs in members.items()
            if needs
        )
    return True  # making one crashes, which is another check's matter


def _adds_up_in_the_game(parts: Parts, name: str) -> bool:
    """Whether the game gets a number from it, and no count. It may add only open cards."""
    count = parts.found.get("hand_count")
    if name.startswith("_") or (count and count.name == name):
        return False
    parts.reload()
    with contextlib.suppress(Failure):
        is_zero = repr(parts.use(parts.hand_of("78"), name).plain) == "0"
        return is_zero and parts.game.is_called(name)
    return False


def _deals_in_the_game(parts: Parts, own_calls: OwnCalls, name: str, needs: list[str]) -> bool:
    """Whether a deck's method refuses our arguments, but gives the game something."""
    for way in ways_to_call(own_calls, name, needs):
        parts.reload()
        with contextlib.suppress(Failure):
            parts.apply(way, parts.new_deck())
            return False
    return own_calls.returns_something(name) and parts.game.is_called(name)
