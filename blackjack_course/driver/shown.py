"""Read ranks from the screen, where the cards themselves do not tell: 0 to 51, or unknown words.

Each card in turn is dealt to one place. What differs on the screen is what that card is called,
and a total that differs gives its points.
"""

from collections.abc import Callable, Iterator, Sequence
from statistics import mode
from typing import Any

from .ranks import TOKEN, Face, Ranks, read_ranks

Stack = list[tuple[int, Face]]

FIRST_CARDS = 4
LAST_NUMBERS = 8


def read_shown_ranks(
    faces: Sequence[Face], places: list[int], screen: Callable[[Stack], str]
) -> Ranks | None:
    """Some places are face down, and some neighbours make a blackjack, so several are tried."""
    different, places = list(dict.fromkeys(faces)), places[:FIRST_CARDS]
    for first in range(0, len(different) - FIRST_CARDS, len(different) // 3 or 1):
        for place in places:
            others = [other for other in places if other != place]
            beside = list(zip(others, different[first:], strict=False))
            texts = [screen([*beside, (place, face)]) for face in different]
            said = dict(zip(different, _readings(texts), strict=True))
            if ranks := read_ranks([(face, said[face]) for face in faces]):
                return ranks
    return None


def _readings(texts: list[str]) -> Iterator[dict[str, Any]]:
    words = [TOKEN.findall(text.replace("'", " ")) for text in texts]  # [2, 3] and ['J', 3]
    columns: list[Sequence[Any]] = [c for c in zip(*words, strict=False) if len(set(c)) > 1]
    from_the_end = ([int(w[:9]) for w in reversed(row) if w.isdecimal()] for row in words)
    for totals in list(zip(*from_the_end, strict=False))[:LAST_NUMBERS]:
        columns.append([total - mode(totals) + 10 for total in totals])  # most cards count 10
    for number in range(len(texts)):
        yield {str(name): column[number] for name, column in enumerate(columns)}
