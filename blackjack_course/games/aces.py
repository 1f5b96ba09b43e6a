"""Which rule a mistake with an ace breaks: the module's total, the game's, or the question."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from typing import Protocol

from ..driver.session import Round
from ..judging.records import Record
from ..judging.referee import OF_THE_DEALER, Violation, dealers_last_right_hand, referee
from ..judging.rules import POINTS, Count, Deal, Hand, hard_total, is_soft, total
from ..judging.twins import without_aces
from ..judging.verdicts import Failure, Rule, crash_site
from .payouts import Payouts
from .probes import A_LOW_ACE, ACE_DEALS, HIGH_ACE, LOW_ACES, SOFT_TOTALS


class Totals(Protocol):
    """The module's own way of adding up a hand."""

    def expect(self, ranks: Hand) -> None: ...
    def is_usable(self) -> bool: ...
    def takes_two_steps(self) -> bool: ...
    def remembers_earlier_hands(self) -> bool: ...
    def count(self, hand: Hand) -> int: ...
    def miscounted(self, deal: Deal) -> Failure | None: ...
    def holds_an_odd_rank(self, deal: Deal) -> bool: ...


class Aces:
    def __init__(self, dealt: Callable[[Deal], Round], payouts: Payouts, totals: Totals) -> None:
        self.dealt, self.payouts, self.totals = dealt, payouts, totals

    def rule(self, round_: Round) -> Rule:
        if round_.asked_about_ace:
            return Rule.ACE_QUESTION
        if not self.totals.is_usable():
            return Rule.ACES_IN_PLAY if self._leaves_out_its_step else Rule.ACES
        if self.totals.remembers_earlier_hands():
            return Rule.ACES
        if self.totals.takes_two_steps() and self.payouts.game.blame.is_broken(Rule.ACES):
            return Rule.ACES  # a total that needed no second step would mend both
        miscount = self.totals.miscounted(Deal(round_.record.player, round_.record.dealer))
        return (miscount and miscount.rule) or Rule.ACES_IN_PLAY

    @cached_property
    def _leaves_out_its_step(self) -> bool:
        """Whether a call that lowers the aces does so rightly after each card that is drawn."""
        if not self.totals.takes_two_steps():
            return False
        with contextlib.suppress(Failure):
            deals = (deal for deal in ACE_DEALS + LOW_ACES if "A A" not in deal.text)
            return all(map(self._ends_as_without_aces, deals))
        return False

    def _ends_as_without_aces(self, deal: Deal) -> bool:
        record = self.dealt(deal).record
        is_right = not referee(record, self.payouts.own)
        return is_right or end_alike(record, self.dealt(without_aces(deal)).record)

    def are_never_right(self) -> bool:
        """As where an ace counts 10, or is never dealt. Rounds with one then go right by luck."""
        with contextlib.suppress(Failure):
            return self.are_low_in_any_order() and not self._ends_as_without_aces(A_LOW_ACE)
        return False

    def are_low_in_any_order(self) -> bool:
        """A count may see an ace only as the last card."""
        return self.are_never_high() and self.are_never_high(Deal.of("9 A v 10 9"))

    def spoil_a_blackjack(self) -> bool:
        """A count may take an ace for 11 only where that makes 21."""
        with contextlib.suppress(Failure):
            record = self.dealt(Deal.of("A K v 10 10")).record
            if (record.gain or 0) > 0 or record.announced == "win":
                return False
        return self.are_never_high()

    def are_never_high(self, deal: Deal = HIGH_ACE) -> bool:
        try:
            soft, hard = self.dealt(deal).record, self.dealt(Deal.of("10 10 v 10 9")).record
        except Failure:
            return False
        return not end_alike(soft, hard) and not (hard.fall and not referee(soft))

    def account_for(self, round_: Round, violation: Violation) -> bool:
        """Where the module cannot be asked: whether the game's way with aces explains this."""
        record, pays = round_.record, self.payouts.own
        if self.totals.is_usable() or round_.asked_about_ace or record.fall:
            return False
        if "A" not in record.player + record.dealer or violation not in referee(record, pays):
            return False
        if violation == Violation.DEALER_DREW and self._draws_on_a_plain_soft_17(record):
            return False
        return violation not in referee(record, pays, self._habit)

    def _draws_on_a_plain_soft_17(self, record: Record) -> bool:
        """Whether a draw on a soft total has a cause that the way of counting does not explain."""
        with contextlib.suppress(Failure):
            plain = self.dealt(SOFT_TOTALS[1]).record
            draws = Violation.DEALER_DREW in referee(plain, count=self._habit)
            return draws and is_soft(dealers_last_right_hand(record))
        return False

    @cached_property
    def _habit(self) -> Count:
        """The way of counting under which a few rounds with aces break the fewest rules."""
        try:
            rounds = [self.dealt(deal) for deal in ACE_DEALS]
        except Failure:
            return total
        records, pays = [r.record for r in rounds if not r.asked_about_ace], self.payouts.own
        habits: list[Count] = [total, hard_total, _always_11, _fixed_when_dealt, _all_alike]

        def misfit(count: Count) -> tuple[int, int]:
            """How the dealer draws counts last: that may follow a wrong rule for soft totals."""
            found = [violation for r in records for violation in referee(r, pays, count)]
            return sum(violation not in OF_THE_DEALER for violation in found), len(found)

        return min(habits, key=misfit)


def end_alike(one: Record, other: Record) -> bool:
    falls = [record.fall and crash_site(record.fall) for record in (one, other)]
    return (falls[0], one.gain, one.announced) == (falls[1], other.gain, other.announced)


def _always_11(hand: Hand) -> int:
    return hard_total(hand) + 10 * hand.count("A")


def _all_alike(hand: Hand) -> int:
    return _always_11(hand) if _always_11(hand) <= 21 else hard_total(hand)


def _fixed_when_dealt(hand: Hand) -> int:
    points = 0
    for rank in hand:
        points += 11 if rank == "A" and points <= 10 else POINTS[rank]
    return points
