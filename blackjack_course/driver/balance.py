"""Find the balance in whatever a program prints, by how each number behaves.

A number is known by its slot: the `print` that wrote it, and the word before it. The
balance is a slot that moves with the starting money and differs most between outcomes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from ..judging.records import CALLERS, Reply
from .console import plain
from .messages import named_by

Slot = tuple[int, str, int]

NUMBER = re.compile(
    r"""(?=[-\d]) (?: (?P<other> \b\d\d?:\d\d:\d\d\b | \b\d{4}-\d\d-\d\d\b | [\d.]{1,20}\ ?% )
      | (?P<minus> (?<![\w-])-\$? )?
        (?: (?P<dollars> \d[\d,]{0,20} )\ dollars?,?\ (?:and\ )?(?P<cents> \d\d? )\ cent
          | (?P<grouped> \d{1,3}(?:[,'’]\d{3})+(?:\.\d+)?(?!\d) )
          | (?P<with_comma> \d{1,3}(?:[.\ \xa0\u202f]\d{3})+,\d\d?(?!\d) )
          | (?P<plain> \d{1,30}(?:\.\d{1,60} | ,\d\d?(?!\d))? ) ) )""",
    re.VERBOSE,
)
HIGHEST_TOTAL = 31  # of a hand
RIVALS_MONEY = re.compile(
    r"(?i)\b(dealer|computer)['’]s (\w+ )?(balance|money|bankroll|chips)( is)?( now)?[ :=$]*$"
)
LAST_WORD = re.compile(r"([^\W\d]+)[\W\d]*$")


@dataclass(frozen=True)
class Figure:
    slot: Slot
    value: Decimal
    in_prompt: bool = False


@dataclass(frozen=True)
class Reader:
    """What was learnt of the slots. One that was never seen may still be the balance."""

    varying: frozenset[Slot] = frozenset()
    money: frozenset[Slot] = frozenset()  # they move with the starting money
    ignored: frozenset[Slot] = frozenset()

    def read(self, found: Sequence[Figure], before: Decimal, bet: Decimal) -> Decimal | None:
        candidates = [
            figure
            for figure in found
            if not self._ignores(figure.slot)
            if figure.slot in self.money
            or (is_near(figure.value, before, bet) and not 0 < figure.value <= HIGHEST_TOTAL)
        ]
        # A prompt may show the balance rounded off, as the highest bet.
        candidates = [figure for figure in candidates if not figure.in_prompt] or candidates
        lines = set(map(line_of, self.varying - self.ignored))
        slots = [figure.slot for figure in candidates if figure.slot in self.varying]
        slots += [figure.slot for figure in candidates if line_of(figure.slot) in lines]
        slot = next(iter(slots), None)
        values = [figure.value for figure in candidates if slot in (None, figure.slot)]
        return self._exactly(values[-1], candidates) if values else None

    def _exactly(self, value: Decimal, found: Sequence[Figure]) -> Decimal:
        """A headline may round off the balance that is shown after it."""
        amounts = [figure.value for figure in found if figure.slot in self.money]
        is_rounded = not value % 1 and value in amounts and abs(amounts[-1] - value) < 1
        return amounts[-1] if is_rounded else value

    def unpaid(self, found: Sequence[Figure], before: Decimal, bet: Decimal) -> Decimal | None:
        """A game that takes the bet first, and still shows what that left, has nothing to add."""
        left = before - bet
        return left if left > 3 * bet and any(figure.value == left for figure in found) else None

    def lags(self, amount: Decimal, found: Sequence[Figure]) -> bool:
        """Whether only such lines show this amount as fell behind the balance in other rounds."""
        lines = {line_of(figure.slot) for figure in found if figure.value == amount}
        behind = {line_of(slot) for slot in self.ignored & self.money}
        return bool(lines) and lines <= behind - set(map(line_of, self.varying))

    def is_a_new_row(self, slot: Slot) -> bool:
        """Whether a `print` that shows the balance has more numbers than in any first round."""
        if slot in self.money or slot in self.ignored:
            return False
        lines = map(line_of, self.money | self.ignored)
        known = [line for line in lines if line[:2] == line_of(slot)[:2]]
        is_of_money = any(line_of(s) in known for s in self.money)
        return is_of_money and line_of(slot) not in known

    def _ignores(self, slot: Slot) -> bool:
        """The same line may have new callers, as when a function calls itself."""
        if slot in self.money or slot in self.ignored:
            return slot in self.ignored
        alike = [known for known in self.money | self.ignored if line_of(known) == line_of(slot)]
        return bool(alike) and self.ignored.issuperset(alike)


def is_shown_again(amount: Decimal, found: Sequence[Figure], earlier: Sequence[Figure]) -> bool:
    """Whether a line that showed this amount before the last move only repeats it."""
    old, new = ({line_of(f.slot) for f in some if f.value == amount} for some in (earlier, found))
    return bool(new) and new <= old


def numbers(text: str) -> list[Decimal]:
    return [value for _, value in _numbers(text)]


def is_near(amount: Decimal, before: Decimal, bet: Decimal) -> bool:
    """The grader plays with amounts at which no card total or bet is so near the balance."""
    return before - 3 * bet <= amount <= before + 4 * bet


def figures(replies: Sequence[Reply]) -> list[Figure]:
    return [
        figure
        for reply in replies
        for number, (site, text) in enumerate(reply.printed, 1)
        if site
        for figure in _figures(site, text, number == len(reply.printed) and bool(reply.prompt))
    ]


def without_old_rows(reply: Reply, sites: set[int], earlier: str) -> Reply:
    """Leave out what these `print`s had in the last round too, as a ledger's rows are."""
    printed = []
    for site, text in reply.printed:
        rows = text.split("\n") if site in sites else []
        for old in earlier.split("\n") if rows else ():
            if old in rows and numbers(old):
                rows.remove(old)
        printed.append((site, "\n".join(rows) if any(map(numbers, rows)) else text))
    return replace(reply, printed=printed)


@lru_cache(maxsize=2048)
def _figures(site: int, text: str, in_prompt: bool) -> tuple[Figure, ...]:
    text, labels, found = plain(text), [], []
    for start, value in _numbers(text):
        if RIVALS_MONEY.search(before := text[max(0, start - 40) : start]):
            continue
        labels.append(_label(before))
        found.append(Figure((site, labels[-1], labels.count(labels[-1])), value, in_prompt))
    return tuple(found)


def _label(before: str) -> str:
    """In a table, the outcome in an earlier column is no label: it changes with each round."""
    word = LAST_WORD.search(before)
    return word[1] if word and not ("  " in word[0] and named_by(word[1])) else ""


def moved(one: Sequence[Figure], other: Sequence[Figure]) -> dict[Slot, tuple[Decimal, Decimal]]:
    """Return both values of each slot that is in two runs of a round."""
    first, second = ({figure.slot: figure.value for figure in run} for run in (one, other))
    return {slot: (first[slot], second[slot]) for slot in first if slot in second}


def calibrate(rounds: Sequence[Sequence[Figure]], money: set[Slot], others: set[Slot]) -> Reader:
    """Set aside the `money` slots that lag behind: an old balance, or a best so far."""
    values = [{f.slot: f.value for f in found if f.slot in money} for found in rounds]
    own: dict[Slot, set[Decimal]] = defaultdict(set)
    last_other: dict[Slot, set[Decimal]] = defaultdict(set)
    first_other: dict[Slot, set[Decimal]] = defaultdict(set)
    for shown in values:
        for slot, value in shown.items():
            rest = [shown[other] for other in shown if other != slot]
            own[slot].add(value)
            last_other[slot].update(rest[-1:])
            first_other[slot].update(rest[:1])
    lagging = {s for s in own if len(own[s]) < max(len(last_other[s]), len(first_other[s]))}
    varying = {slot for slot in own if len(own[slot]) > 1}
    return Reader(frozenset(varying), frozenset(money), frozenset(lagging | others - money))


def line_of(slot: Slot) -> Slot:
    """The same slot, whoever called its `print`."""
    return slot[0] // CALLERS, slot[1], slot[2]


def _numbers(text: str) -> Iterator[tuple[int, Decimal]]:
    for match in NUMBER.finditer(text):
        if not match["other"]:
            yield match.start(), -_amount(match) if match["minus"] else _amount(match)


def _amount(match: re.Match[str]) -> Decimal:
    if match["dollars"]:
        return Decimal(f"{match['dollars'].replace(',', '')}.{match['cents']:0>2}")
    if match["grouped"]:
        return Decimal(re.sub(r"[^\d.]", "", match["grouped"]))
    return Decimal((match["plain"] or re.sub(r"[^\d,]", "", match["with_comma"])).replace(",", "."))
