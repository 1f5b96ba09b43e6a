"""Follow a hand through a round, from the child's sightings of small piles of cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..judging.records import Reply

Sighting = dict[str, Any]


@dataclass
class Pile:
    """One hand, with its cards in the order in which they came."""

    serials: list[int] = field(default_factory=list)
    faces: list[Any] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)  # the types of the hand and of a card
    ranks: tuple[str, ...] | None = field(default=None, compare=False)  # once they are read


def sightings(replies: Iterable[Reply]) -> list[Sighting]:
    return [sighting for reply in replies for sighting in reply.hands]


def follow(seen: Iterable[Sighting], opening: list[int], foreign: set[int]) -> Pile:
    """Return the hand that holds the opening cards.

    A hand may be rebuilt for each card, so it is known by its cards and not by its list. A
    pile with `foreign` cards too is no hand, but such a thing as the discards.
    """
    pile, name, others = Pile(), "", set[int]()  # `others` were seen beside the foreign cards
    for sighting in seen if opening else ():
        serials = sighting["serials"]
        is_drawn = sighting["name"] == name and serials[:-1] == pile.serials  # even if dealt twice
        if not (is_drawn or foreign.isdisjoint(serials)):
            others.update(() if opening[0] in serials else serials)
            continue
        if len(serials) <= len(pile.serials):
            continue
        if name not in ("", sighting["name"]) and others.intersection(serials) - {*pile.serials}:
            continue  # the hands are being swept up, a card at a time
        if _is_part(opening, serials) and _is_part(pile.serials, serials):
            old = list(pile.serials)
            for serial, face in zip(serials, sighting["faces"], strict=True):
                if serial in old:
                    old.remove(serial)
                else:
                    pile.serials.append(serial)
                    pile.faces.append(face)
            pile.kinds, name = sighting["kinds"], sighting["name"]
    return pile


def bystanders(held: Iterable[Sighting], player: list[int], dealer: list[int]) -> set[str]:
    """The names of the piles that are no part of either hand: discards, or all cards dealt."""
    if not (player and dealer):
        return set()
    return {
        pile["name"]
        for pile in held
        if not any(set(pile["serials"]) <= set(hand) for hand in (player, dealer))
    }


def gains(before: Reply, after: Iterable[Reply]) -> list[int]:
    """Return how many cards each pile that is held at a prompt goes on to gain."""
    seen, found = [*before.held, *sightings(after)], []
    for held in before.held:
        own = held["serials"]
        apart = [other["serials"] for other in before.held if not set(own) & set(other["serials"])]
        foreign = {serial for serials in apart for serial in serials}
        found.append(max(0, len(follow(seen, own, foreign).serials) - len(own)))
    return found


def _is_part(part: list[int], whole: list[int]) -> bool:
    if whole[: len(part)] == part:  # as a hand usually grows
        return True
    return all(part.count(serial) <= whole.count(serial) for serial in part)
