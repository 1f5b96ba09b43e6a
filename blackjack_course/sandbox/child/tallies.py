"""Hands that are kept only as totals: a hand is the cards whose points went into one number.

A number or word that comes from one card is swapped for an equal one that remembers it.
Adding such numbers makes a `Total`. tallying.py has a program call these hooks.
"""

import functools
import operator
from collections.abc import Callable, Iterable
from typing import Any

from . import faces
from .decks import UNKNOWN, Decks, Known
from .faces import identity

TWIN_TYPES = frozenset(faces.TWINS.values())
HIGHEST = 99  # a total with all its aces high, or a card's number in the deck
MOST_NEW = 8
HIGH_ACE = 10  # more than a low one


class Total(list[Known]):
    """The cards in one number."""

    def __init__(self, cards: Iterable[Known], points: int, has_low_ace: bool) -> None:
        super().__init__(cards)
        self.points, self.has_low_ace = points, has_low_ace


Origin = Known | Total | None


def origin_of(value: object) -> Origin:
    return vars(value).get("origin") if type(value) in TWIN_TYPES else None


class Tallies:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.read: list[Origin] = []  # by the expressions that are being worked out
        self.reset(is_on=False)

    def reset(self, is_on: bool) -> None:
        self.is_on = is_on
        self.read.clear()
        self.tested: dict[str, Origin] = {}  # by each test, when it last ran
        self.new: list[Total] = []  # since the last look, but for those that went into another
        self.latest: dict[int, Total] = {}  # that each card was in, by its serial

    def hooks(self) -> dict[str, Callable[..., object]]:
        return {
            "__mark__": self.read.__len__,
            "__read__": self.note,
            "__from__": self.derive,
            "__items__": self.derive_items,
            "__under__": self.under,
            "__work_out__": self.work_out,
            "__whole__": self.finish,
        }

    def hands_among(self, totals: list[tuple[str, Total]]) -> list[tuple[str, Total]]:
        """A variable may hold only part of a hand, such as its aces, and the whole be in none."""
        named = [(name, self._whole(total)) for name, total in totals]
        unnamed = [("", total) for total in self.new if len(total) > 1 and UNKNOWN not in total]
        self.new = []
        return named + [pair for pair in unnamed if not any(pair[1] == t for _, t in named)]

    def note(self, value: Any) -> Any:
        if origin := self._origin(value):
            self.read.append(origin)
        return self._sum if value is sum else value

    def derive(self, mark: int, value: Any) -> Any:
        """A value comes from a card, if that is the only one that was read to find it."""
        source = self._read_since(mark)
        if own := self._origin(value):
            self.read.append(own)
            return value
        if not source or (isinstance(source, Total) and not _is_its_points(value, source)):
            return value
        self.read.append(source)
        return _marked(value, source)

    def derive_items(self, mark: int, value: Any) -> Any:
        """For a card that is split or unpacked."""
        source = self._read_since(mark)
        if type(value) not in (list, tuple) or not isinstance(source, tuple):
            return value
        return type(value)(item if self._origin(item) else _marked(item, source) for item in value)

    def under(self, value: Any, tests: Iterable[str]) -> Any:
        """As 10 stands for the king after `if card == "K"`, and 12 for a total that was 22."""
        if type(value) is not int or not value:
            return value
        source = self._card_tested(tests) or next(map(self.tested.get, tests), None)
        if isinstance(source, Total):
            return self._total(value, source, True) if value == source.points - HIGH_ACE else value
        return _marked(value, source) if source else value

    def work_out(self, name: str, left: Any, right: Any, tests: Iterable[str] = ()) -> Any:
        result = getattr(operator, name)(left, right)
        if type(result) is not int or not 0 <= result <= HIGHEST:
            return result
        if name.endswith("add"):
            return self._added(left, right, result, tests)
        total = origin_of(left) or (origin_of(right) if name.endswith("mul") else None)
        return self._total(result, total, True) if isinstance(total, Total) else result

    def finish(self, mark: int, value: Any, test: str) -> Any:
        source = self._read_since(mark)
        if test:
            self.tested[test] = source
        return value

    def _added(self, left: Any, right: Any, result: int, tests: Iterable[str]) -> Any:
        origins = [self._origin(left), self._origin(right)]
        if isinstance(origins[0], Total) and origins[1] is origins[0]:
            origins[1] = None  # it only happens to equal the total that it was worked out from
        totals = [origin for origin in origins if isinstance(origin, Total)]
        has_low_ace = 1 in (left, right) or any(total.has_low_ace for total in totals)
        cards = [card for total in totals for card in total]
        cards = [card for place, card in enumerate(cards) if card not in cards[:place]]
        if len(totals) == 2 and UNKNOWN in totals[0] and len(cards) > len(totals[0]):
            cards.remove(UNKNOWN)  # as in `others + 10 + aces`
        for number, origin in zip((left, right), origins, strict=True):
            if isinstance(origin, Total) or not (number or origin):
                continue
            likely = filter(None, [origin, self._card_tested(tests)])
            card = next(
                (c for c in likely if c not in cards or (all(origins) and not totals)), None
            )
            if not card and totals and not (number == HIGH_ACE and has_low_ace):
                card = UNKNOWN  # so that the hand is not judged without it
            if card:
                cards.append(card)
        is_a_total = totals or len(cards) > 1 or (cards and left == 0 and not origins[0])
        return self._total(result, cards, has_low_ace) if is_a_total else result

    def _sum(self, numbers: Iterable[Any], start: Any = 0) -> Any:
        return functools.reduce(functools.partial(self.work_out, "add"), numbers, start)

    def _total(self, points: int, cards: Iterable[Known], has_low_ace: bool) -> Any:
        total = Total(cards, points, has_low_ace)
        self.new = [old for old in self.new[-MOST_NEW:] if not _is_part(old, total)] + [total]
        if UNKNOWN not in total:
            self.latest.update({serial: total for serial, _, _ in total})
        return _marked(points, total)

    def _whole(self, total: Total) -> Total:
        latest = self.latest.get(total[0][0], total)
        return latest if len(latest) > len(total) and _is_part(total, latest) else total

    def _origin(self, value: object) -> Origin:
        return self.decks.cards.get(identity(value)) or origin_of(value)

    def _read_since(self, mark: int) -> Origin:
        """The one card, or with no card the one total."""
        if len(self.read) <= mark + 1:  # as it mostly is
            return self.read.pop() if len(self.read) > mark else None
        read, self.read[mark:] = self.read[mark:], []
        cards = [origin for origin in read if not isinstance(origin, Total)]
        found = {identity(origin): origin for origin in cards or read}
        return next(iter(found.values())) if len(found) == 1 else None

    def _card_tested(self, tests: Iterable[str]) -> Known | None:
        """Failing that, the only card of a total that was tested."""
        tested = list(map(self.tested.get, tests))
        cards = [origin for origin in tested if isinstance(origin, tuple)]
        cards += [o[0] for o in tested if isinstance(o, Total) and len(o) == 1]
        return next(iter(cards), None)


def _is_part(part: Total, whole: Total) -> bool:
    return {serial for serial, _, _ in part} <= {serial for serial, _, _ in whole}


def _is_its_points(value: object, total: Total) -> bool:
    return type(value) is int and value == total.points


def _marked(value: Any, origin: Origin) -> Any:
    if type(value) is tuple:
        return tuple(_marked(item, origin) for item in value)
    if type(value) is not str and not (type(value) is int and 0 <= value <= HIGHEST):
        return value
    twin = faces.twin(value)
    vars(twin).update(origin=origin)
    return twin
