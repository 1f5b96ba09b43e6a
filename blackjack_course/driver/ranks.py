"""Read the ranks of cards from the whole deck: the field with 13 values, four of each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ..judging.rules import POINTS, RANKS, TENS

Face = tuple[Any, ...]
Column = list[str]  # one value for each card

IN_ORDER = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
IN_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()
NAMES = {
    **{rank.lower(): rank for rank in IN_ORDER},
    **dict(zip(IN_WORDS, IN_ORDER, strict=True)),
    "t": "10",
}
RANK_IN_A_WORD = re.compile("|".join([*IN_WORDS, r"\d+"]))
TOKEN = re.compile(r"\d+|[^\W\d_]+|[^\w\s]")


class Ranks:
    """The rank of each face of one deck; None for a card that is none of the 13.

    The `odd` cards have other points than the rest of their rank, and are dealt last.
    """

    def __init__(
        self, faces: Sequence[Face], ranks: Sequence[str | None], odd: Sequence[Face] = ()
    ) -> None:
        self.faces, self.odd = list(faces), list(odd)
        self.by_face = dict(zip(faces, ranks, strict=True))
        in_order = sorted(faces, key=self.odd.__contains__)
        self.by_rank = {rank: [f for f in in_order if self.by_face[f] == rank] for rank in RANKS}

    @property
    def suits(self) -> list[frozenset[Face]]:
        """The cards of each, if some part of a card has four values."""
        fields = ([str(value) for value in field] for field in zip(*self.faces, strict=False))
        for column in (c for field in fields for c in _columns(field) if len(set(c)) == 4):
            suit_of = dict(zip(self.faces, column, strict=True))
            suits = [frozenset(f for f in suit_of if suit_of[f] == s) for s in sorted(set(column))]
            if len(set(map(len, suits))) == 1:
                return suits
        return []

    def of(self, face: Any) -> str | None:
        """A card may have changed in one field since the deck was made, as an ace's points do."""
        face = tuple(face) if isinstance(face, (list, tuple)) else (face,)
        if face not in self.by_face:
            near = {
                self.by_face[known]
                for known in self.faces
                if len(known) == len(face) > 2
                and sum(a != b for a, b in zip(known, face, strict=True)) == 1
            }
            self.by_face[face] = near.pop() if len(near) == 1 else None
        return self.by_face[face]


def read_ranks(cards: Sequence[tuple[Sequence[Any], dict[str, Any]]]) -> Ranks | None:
    """Each card comes as its fields, and what its methods say. None if no reading is sure."""
    faces = [tuple(face) for face, _ in cards]
    rows = [[*face, *readings.values()] for face, readings in cards]
    whole = [[str(value).strip().lower() for value in field] for field in zip(*rows, strict=False)]
    columns = [c for field in whole for c in _columns(field) if 9 <= len(set(c)) <= 15]
    if not columns:
        return None
    ranks = max(columns, key=lambda c: (-abs(len(set(c)) - 13), len(set(c) & NAMES.keys())))
    points = next(filter(_is_points, whole), None)
    worth = dict(zip(ranks, points, strict=True)) if points else {}
    values = list(dict.fromkeys(ranks))
    names = (_numbered if all(map(str.isdecimal, values)) else _named)(values, worth)
    unread = [value for value in values if value not in names and not _is_a_stray(value, names)]
    is_misread = unread and len(set(Counter(ranks).values())) == 1
    if len(names) < 9 or (is_misread and len(values) == 13):
        return None
    priced = list(zip(ranks, points or ranks, strict=True))
    odd = [
        face
        for face, (rank, price) in zip(faces, priced, strict=True)
        if 2 * priced.count((rank, price)) < ranks.count(rank)
    ]
    return Ranks(faces, [names.get(value) for value in ranks], odd)


def _columns(field: Column) -> Iterator[Column]:
    """The field itself, and the parts of one such as "Ace of Spades" or "10H"."""
    yield field
    tokens = [TOKEN.findall(value) for value in field]
    for index in range(min(*map(len, tokens), 6)):
        yield [parts[index] for parts in tokens]
        yield [parts[-1 - index] for parts in tokens]
    yield ["".join(RANK_IN_A_WORD.findall(value)[:1]) for value in field]  # as in "aceofhearts"
    yield [value[:-1] for value in field]
    yield [value[1:] for value in field]
    yield [re.sub(r"\W", "", value) for value in field]  # a suit's sign may stand on either side


def _is_points(field: Column) -> bool:
    """Points have three or four times as many tens as nines."""
    counts = Counter(field)
    return counts["10"] >= 2 * counts["9"] > 0 and len(counts) >= 9


def _named(values: list[str], worth: dict[str, str]) -> dict[str, str]:
    """Words that we do not know get the ranks that are left, by their points."""
    names = {value: NAMES[value] for value in values if value in NAMES}
    left = [rank for rank in IN_ORDER if rank not in names.values()]
    left.sort(key=str.isdecimal)  # a word worth ten is more likely a picture
    unknown = [value for value in values if value not in names]
    pips = [int(rank) for rank in names.values() if rank.isdecimal()]
    if pips != sorted(pips):  # the deck is shuffled, and must be read alike in every order
        unknown.sort()
    if len(unknown) > len(left) or (len(unknown) < len(left) and not worth):
        return names
    if len(unknown) == len(left) == 1:  # one is misspelt
        return names if _is_a_stray(unknown[0], names) else {**names, unknown[0]: left[0]}
    for value in unknown:
        if worth:
            points = worth[value] if worth[value] in map(str, range(2, 11)) else "1"
            points = "10" if worth[value] in ("0", "12", "13") else points  # a picture, mispriced
        elif set(left) <= set("AJQK"):
            points = (
                "1" if value.startswith(("a", "1")) and value not in ("11", "12", "13") else "10"
            )
        else:
            break
        if rank := next((rank for rank in left if str(POINTS[rank]) == points), None):
            names[value] = rank
            left.remove(rank)
    return names


def _is_a_stray(value: str, names: dict[str, str]) -> bool:
    """A number may stand for a ten, a picture or an ace, but a 1 is no way to write an 8."""
    could_be = {"10", "A"} if value == "1" else {*TENS, "A"}
    return value.isdecimal() and could_be <= {*names.values()}


def _numbered(values: list[str], worth: dict[str, str]) -> dict[str, str]:
    """Ranks as numbers: of the usual numberings, the one that the points agree with."""
    pips, pictures = IN_ORDER[1:10], IN_ORDER[10:]
    lowest = min(map(int, values))
    orders = [IN_ORDER, [*pips, *pictures, "A"], [*pips, "A", *pictures]]
    if lowest and max(map(int, values)) <= 11:  # only points, with no pictures
        ace = "11" if "11" in values else "1"
        return {value: "A" if value == ace else value for value in values if value in [*pips, ace]}
    if not worth:
        if lowest not in (1, 2):
            return {}
        orders = [orders[lowest - 1]]
    schemes = [
        {value: order[int(value) - lowest] for value in values if int(value) - lowest < 13}
        for order in orders
    ]
    return max(
        schemes,
        key=lambda names: sum(worth.get(v) == str(POINTS[rank]) for v, rank in names.items()),
    )
