"""Whose fault a crash is, where the round's outcome has nothing to do with it."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from ..driver.learning import NO_TEN_UP
from ..driver.session import Round
from ..judging.findings import finding
from ..judging.records import Record, Sequel
from ..judging.referee import (
    Violation,
    dealers_last_right_hand,
    is_finished,
    outcome,
    referee,
    was_seen,
)
from ..judging.rules import Deal, total
from ..judging.twins import with_a_draw, with_a_hit, without_a_stand
from ..judging.verdicts import Failure, Rule, crash_site
from .aces import Totals
from .probes import BRANCHES, PROBES, ROUTES

WIN, LOSS = ROUTES["win"][0], ROUTES["loss"][0]
OTHER_CARDS = {
    ROUTES[name][0]: Deal.of(text)
    for name, text in zip(ROUTES, [*NO_TEN_UP[:3], "A K v 9 9"], strict=True)
}


OVERDRAWN = 3  # cards past the total to stand on


class Detour(NamedTuple):
    """How to get past a crash, and the rule that it therefore belongs to."""

    rule: Rule
    change: Callable[[Deal], Deal]


BEFORE_A_MOVE = Detour(Rule.HIT, lambda deal: OTHER_CARDS.get(deal, deal))
AFTER_A_STAND = [Detour(Rule.DEALERS_RULE, with_a_draw), Detour(Rule.HIT, with_a_hit)]


class Falls:
    """A program that ends in the middle of a round has fallen too."""

    def __init__(self, dealt: Callable[[Deal], Round], totals: Totals) -> None:
        self.dealt, self.totals = dealt, totals

    def rule(self, record: Record) -> Rule | None:
        """If the round broke off on its way to any result."""
        if self.is_on_the_way(record) and self._detour:
            return self._detour.rule
        if not record.fall:
            return None
        stood = dealers_last_right_hand(record)
        if len(record.dealer) >= len(stood) + OVERDRAWN and "A" not in stood:
            return None if self._is_miscounted(Deal(stood, stood)) else Rule.DEALERS_RULE
        return Rule.HIT if self._is_of_the_opening_total(record) else None

    def is_on_the_way(self, record: Record) -> bool:
        """Whether it broke off as the plainest win does, for a reason that is no outcome's."""
        return self._is_like_the_win(record) and bool(self._detour)

    def way_round(self, deal: Deal) -> list[Deal]:
        """Another deal to play, if this one meets that crash."""
        if self._detour and (record := self._record(deal)) and self.is_on_the_way(record):
            return [other for other in [self._detour.change(deal)] if other != deal]
        return []

    def failures(self) -> Iterator[Failure]:
        if self._detour:
            round_ = self.dealt(WIN)
            failure = finding(round_, referee(round_.record)[-1])
            yield failure.at(round_, WIN.text).under(self._detour.rule)

    @cached_property
    def _detour(self) -> Detour | None:
        """A crash is no outcome's, if it comes before any move, or in a win and a loss alike."""
        win = self._record(WIN)
        if not (win and _has_fallen(win)) or self.totals.miscounted(WIN):
            return None
        if not win.moves:
            return BEFORE_A_MOVE if self._gets_past(BEFORE_A_MOVE) else None
        if not self._is_like_the_win(self._record(LOSS)):
            return None
        return next(filter(self._gets_past, AFTER_A_STAND), None) or self._before_the_dealer()

    def _before_the_dealer(self) -> Detour | None:
        """For a crash between the stand and the dealer's first draw."""
        stood = self._record(deal := with_a_draw(WIN))
        if not (stood and self._is_like_the_win(stood)) or len(stood.dealer) > 2:
            return None
        if self._is_played_out(without_a_stand(deal)):
            return Detour(Rule.HIT, without_a_stand)
        is_the_dealers = self._is_played_out(PROBES[Rule.BUST][0])
        return Detour(Rule.DEALERS_RULE, lambda deal: deal) if is_the_dealers else None

    def _is_of_the_opening_total(self, record: Record) -> bool:
        """Whether the player's first two cards alone bring it, as an offer to double may."""
        if record.moves or len(record.player) != 2 or not all(map(str.isdigit, record.player)):
            return False
        if self._is_miscounted(twin := Deal(record.player, WIN.dealer)):
            return False
        return self._break_of(twin) == _break_in(record) and self._is_played_out(WIN)

    def _is_miscounted(self, deal: Deal) -> bool:
        return bool(self.totals.miscounted(deal)) or self.totals.holds_an_odd_rank(deal)

    def _is_like_the_win(self, record: Record | None) -> bool:
        return bool(record and _has_fallen(record) and _break_in(record) == self._break_of(WIN))

    def _gets_past(self, detour: Detour) -> bool:
        return all(self._is_played_out(detour.change(deal)) for deal in (WIN, LOSS))

    def _is_played_out(self, deal: Deal) -> bool:
        if not (record := self._record(deal)) or _has_fallen(record):
            return False
        return was_seen(record) and is_finished(record) and outcome(record) == deal.outcome

    def is_out_of_place(self, record: Record) -> bool:
        """Whether a round broke off as only a win, a loss, a push or a bust does, and was none."""
        alike = [deal for deal in BRANCHES if self._break_of(deal) == _break_in(record)]
        miscount = self.totals.miscounted(Deal(record.player, record.dealer))
        if miscount or not alike or alike[0] not in BRANCHES[:4] or self.rule(record):
            return False
        if total(alike[0].player) > 21:
            return len(alike) == 1 and total(record.player) < 21
        return is_finished(record) and outcome(record) not in [deal.outcome for deal in alike]

    def _break_of(self, deal: Deal) -> str:
        record = self._record(deal)
        return _break_in(record) if record else ""

    def _record(self, deal: Deal) -> Record | None:
        try:
            return self.dealt(deal).record
        except Failure:
            return None


def _has_fallen(record: Record) -> bool:
    is_unsettled = record.before is not None and record.after is None
    return bool(record.fall) or (is_unsettled and record.sequel == Sequel.ENDED)


def _break_in(record: Record) -> str:
    if record.fall:
        return crash_site(record.fall)
    return Violation.NO_BALANCE.value if Violation.NO_BALANCE in referee(record) else ""
