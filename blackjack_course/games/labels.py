"""Level 1 prints four amounts at once. Tell which is whose, and whether the labels are right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import permutations

from ..driver.balance import is_near, numbers
from ..driver.messages import named_by, named_by_label
from ..driver.prompts import WORD
from ..judging.house import OUTCOMES
from ..judging.rules import PAYS

MISTAKE = 20  # what a reading costs for each mistake that it takes the program to have made
MOST_ENTRIES = 12
SMALL_WORDS = "a an the if on i you your player".split()


@dataclass(frozen=True)
class Entry:
    """One amount, where it stands, and its label."""

    line: int
    place: int  # among the numbers of its line
    amount: Decimal
    label: str

    @property
    def outcome(self) -> str:
        return outcome_in(self.label)


Reading = dict[str, Entry | None]


class Sheet:
    """What was printed after the bet. `money` has the numbers that follow the starting money.

    It is read once, in the way that takes the fewest mistakes to explain. At other stakes, each
    outcome's amount is whatever stands in the same place.
    """

    def __init__(self, text: str, before: Decimal, bet: Decimal, money: set[Decimal]) -> None:
        self.lines, self.before, self.bet = _lines(text), before, bet
        self.entries = list(self._entries(money))[-MOST_ENTRIES:]
        choices = dict.fromkeys(
            permutations([*self.entries, None, None, None, None], len(OUTCOMES))
        )
        readings = [dict(zip(OUTCOMES, choice, strict=True)) for choice in choices]
        readings.sort(key=lambda r: (self._cost(r), -sum(e.place for e in r.values() if e)))
        self.reading, least = readings[0], self._cost(readings[0])
        rivals = [reading for reading in readings[1:9] if self._cost(reading) == least]
        self.is_clear = all(self._wrong(rival) == self._wrong(self.reading) for rival in rivals)

    def amount(self, outcome: str, text: str) -> Decimal | None:
        """The outcome's amount in this text, which may be from another stake."""
        entry, lines = self.reading[outcome], _lines(text)
        if not entry or (amount := self._at(entry, lines)) is None:
            return None
        below = [e for e in self.entries if e.amount == entry.amount and e.line == entry.line + 1]
        exact = self._at(below[0], lines) if below and not amount % 1 else None
        return exact if exact and abs(exact - amount) < 1 else amount  # a headline may round it

    def _at(self, entry: Entry, lines: list[str]) -> Decimal | None:
        line = entry.line
        if len(lines) != len(self.lines):  # a remark may come only with some amounts
            alike = [n for n in range(len(lines)) if _words(lines[n]) == _words(self.lines[line])]
            earlier = list(map(_words, self.lines[:line])).count(_words(self.lines[line]))
            line = alike[earlier] if earlier < len(alike) else len(lines)
        found = numbers(lines[line]) if line < len(lines) else []
        return found[entry.place] if entry.place < len(found) else None

    def mislabelled(self, outcome: str) -> str:
        """Return an amount's wrong label, or "". Unknown words will do, if they are its own."""
        entry = self.reading[outcome]
        if not entry or entry.outcome == outcome:
            return ""
        labels = [other.label for other in self.reading.values() if other]
        is_its_own, names = (
            entry.label and labels.count(entry.label) == 1,
            named_by_label(entry.label),
        )
        if outcome in names and (is_its_own or not entry.outcome):  # "a win, but no blackjack"
            return ""
        if is_its_own and (not names or self._says_more(entry)):
            return ""
        return entry.label or "no label"

    def _says_more(self, entry: Entry) -> bool:
        """Whether it has another outcome's word, but also words that may turn that round.

        "Sieg ohne Blackjack" has, beside a line that is plainly the blackjack.
        """
        rivals = [self.reading[name] for name in named_by_label(entry.label)]
        if not all(rival and rival.outcome in ("", entry.outcome) for rival in rivals):
            return False  # the labels have changed places
        if any(rival and _words(rival.label) == _words(entry.label) for rival in rivals):
            return False
        labels = [set(_words(other.label.lower())) for other in self.reading.values() if other]
        own = set(_words(entry.label.lower())).difference(SMALL_WORDS, set.intersection(*labels))
        return any(not named_by(word) for word in own)

    def _entries(self, money: set[Decimal]) -> Iterator[Entry]:
        label = ""  # a bare number has the words above it
        headings: list[str] = []  # of a table with a column for each outcome
        for number, line in enumerate(self.lines):
            label = line.strip() if WORD.search(line) else label
            amounts = dict(enumerate(numbers(line)))
            near = [
                place
                for place, amount in amounts.items()
                if amount in money or is_near(amount, self.before, self.bet)
            ]
            if amounts and not near and outcome_in(line) and not re.search(r"\d:\d", line):
                near = [len(amounts) - 1]  # it is far off, or is only what was won
            if not amounts:
                headings = _headings(line) or headings
            labels = _labels(label, len(near))
            if len(near) == len(headings) and len(set(labels)) == 1:
                labels = headings
            for place, own in zip(near, labels, strict=True):
                yield Entry(number, place, amounts[place], own)

    def _wrong(self, reading: Reading) -> list[str]:
        return [o for o, entry in reading.items() if not entry or not self._fits(o, entry.amount)]

    def _cost(self, reading: Reading) -> int:
        chosen = {outcome: entry for outcome, entry in reading.items() if entry}
        cost = MISTAKE * len(self._wrong(reading)) + 2 * (len(reading) - len(chosen))
        misnamed = [o for o, entry in chosen.items() if entry.outcome not in ("", o)]
        cost += MISTAKE * bool(misnamed) + 3 * len(misnamed)
        cost += sum(not entry.outcome for entry in chosen.values())
        cost += sum(_names_only_others(entry.label, outcome) for outcome, entry in chosen.items())
        cost += 2 * MISTAKE * sum(map(self._is_an_echo, chosen.values()))
        for entry in self.entries:  # one that is passed over is no mistake if it is a step
            has_one_label = entry.label == self.lines[entry.line].strip()
            is_a_step = has_one_label and any(e.line == entry.line for e in chosen.values())
            is_used = is_a_step or entry in chosen.values()
            if not is_used and is_near(entry.amount, self.before, self.bet):
                cost += MISTAKE if entry.outcome or entry.amount != self.before else 4
        places = [(entry.line, entry.place) for entry in chosen.values()]
        is_in_order = places in (sorted(places), sorted(places, reverse=True))
        is_unnamed = sum(not entry.outcome for entry in chosen.values()) > 1
        return cost + MISTAKE * (is_unnamed and not is_in_order)

    def _is_an_echo(self, entry: Entry) -> bool:
        """The starting money, said again in each sum, beside the bet or above the named lines."""
        if self._begins_a_sum(entry) and sum(map(self._begins_a_sum, self.entries)) >= 3:
            return True
        are_named = sum(bool(other.outcome) for other in self.entries) >= 3
        has_bet = self.bet in numbers(self.lines[entry.line])
        is_first = entry.line == self.entries[0].line
        is_the_money = entry.amount == self.before and is_first and not entry.outcome
        return is_the_money and (has_bet or are_named)

    def _begins_a_sum(self, entry: Entry) -> bool:
        """As the 100 of "Push: 100 - 10 = 90" does."""
        own = [other for other in self.entries if other.line == entry.line]
        return entry.amount == self.before and len(own) > 1 and entry == own[0]

    def _fits(self, outcome: str, amount: Decimal) -> bool:
        """It is meant for this outcome, even if its cents are wrong."""
        return 10 * abs(amount - self.before - PAYS[outcome] * self.bet) < self.bet


@cache
def outcome_in(label: str) -> str:
    """The one outcome that a label names, or ""."""
    names = named_by_label(label)
    if names == {"blackjack", "win"}:
        return "blackjack"
    return names.pop() if len(names) == 1 else ""


@cache
def _names_only_others(label: str, outcome: str) -> bool:
    """As "Beating the dealer" does for the blackjack: it may be the win or the loss."""
    names = named_by_label(label)
    return len(names) > 1 and outcome not in names


def _headings(line: str) -> list[str]:
    """A row that names each outcome, perhaps after a heading for the first column."""
    rows = (_labels(line, len(OUTCOMES) + spare)[spare:] for spare in (0, 1))
    return next((row for row in rows if all(map(outcome_in, row)) and len(set(row)) > 1), [])


def _labels(label: str, count: int) -> list[str]:
    """Several amounts may stand under a row of headings, or each beside its own words."""
    following = [part.strip(" ,;") for part in re.split(r"\d[\d,.]*", label)[1:]]
    if len(following) == count == len(set(map(outcome_in, following)) - {""}) == len(OUTCOMES):
        return following  # as in "115 after a blackjack, 110 after a win"
    between = r"\d[\d,.]*" if re.search(r"\d\W*$", label) else r"\s"
    for separator in (r"\t|\||\s\s+", between):
        parts = [part.strip() for part in re.split(separator, label) if WORD.search(part)]
        are_named = len(set(map(outcome_in, parts)) - {""}) == 2  # two may be the steps of a sum
        if len(parts) == count and (count > 2 or are_named):
            return parts
    return [label] * count


def _lines(text: str) -> list[str]:
    """A "{win:.2f}" that lacks its f holds no amount."""
    return re.sub(r"\{[^\W\d][^{}\n]*\}", "", text).splitlines()


def _words(line: str) -> list[str]:
    return WORD.findall(line)
