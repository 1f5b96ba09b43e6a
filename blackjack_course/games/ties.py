"""Whether a round went wrong only because the totals were equal."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from ..driver.playing import deal_plan
from ..driver.session import Round
from ..judging.records import Record
from ..judging.referee import (
    OF_THE_RESULT,
    Violation,
    dealers_last_right_hand,
    is_finished,
    referee,
)
from ..judging.rules import PAYS, Deal, total
from ..judging.twins import near_misses
from ..judging.verdicts import Failure, Rule
from .payouts import Payouts
from .probes import A_TIE, NO_TIES


class Ties:
    def __init__(self, dealt: Callable[[Deal], Round], payouts: Payouts) -> None:
        self.dealt, self.payouts = dealt, payouts

    def are_played_on(self) -> bool:
        record = self.payouts.play(deal_plan(A_TIE)).record
        return any(self.unsettled(record, violation) for violation in referee(record)[:1])

    def unsettled(self, record: Record, violation: Violation) -> Rule | None:
        """The rule for ties, if the player or the dealer goes on after one, and only then."""
        stood = replace(record, dealer=dealers_last_right_hand(record))
        goes_on = violation in (Violation.STAND_IGNORED, Violation.DEALER_DREW)
        if not goes_on or total(stood.player) != total(stood.dealer) or not is_finished(stood):
            return None
        with contextlib.suppress(Failure):
            rounds = (self.payouts.play(deal_plan(deal)) for deal in [A_TIE, *NO_TIES])
            shows_it = (violation in referee(round_.record) for round_ in rounds)  # not yet judged
            if next(shows_it) and not any(shows_it):
                return self.rule()
        return None

    def is_the_only_fault(self, deal: Deal, violation: Violation) -> bool:
        """As where the hand with fewer cards takes it."""
        misses = near_misses(deal) if violation in OF_THE_RESULT else []
        if not misses or self.payouts.own["push"] != PAYS["push"] or deal.outcome != "push":
            return False
        with contextlib.suppress(Failure):
            records = [self.dealt(miss).record for miss in misses]
            are_told = all(record.after is not None or record.announced for record in records)
            return are_told and not any(referee(record, self.payouts.own) for record in records)
        return False

    def are_wrong(self) -> bool:
        """With no balance, their rule is also that of the higher total."""
        blame = self.payouts.game.blame
        if self.rule() == Rule.PUSH:
            return blame.is_broken(Rule.PUSH)
        failure = blame.evidence(Rule.COMPARISON)
        return bool(failure and failure.case and Deal.of(failure.case).outcome == "push")

    def rule(self) -> Rule:
        return Rule.PUSH if self.payouts.game.profile.reader else Rule.COMPARISON
