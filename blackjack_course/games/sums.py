"""Levels 1 and 2, where the player's entries alone decide the money."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import chain, permutations
from typing import Any

from ..driver.dialogue import Role
from ..driver.learning import NoOutcome
from ..driver.messages import named_by
from ..driver.moves import LESSONS_OUTCOMES
from ..driver.profile import Kind, Lost, Plan, Profile
from ..driver.prompts import BET
from ..driver.session import Round
from ..judging.rules import PAYS
from ..judging.verdicts import (
    Failure,
    NeedsReview,
    Rule,
    cannot_follow,
    insist_on_running,
    mismatch,
)
from ..text import quoted
from .game import Game
from .labels import Sheet

__all__ = ["PayoutSum", "Scorekeeper", "named_by"]

# A mixed start; then each outcome after each other one; then a streak of each.
IN_A_GAME = [
    *["win", "loss", "blackjack", "push", "loss", "win", "loss"],
    *chain.from_iterable(permutations(PAYS, 2)),
    *[outcome for outcome in PAYS for _ in range(5)],
]


class PayoutSum(Game):
    """Level 1 prints all four outcomes at once."""

    kind = Kind.NOTHING

    def plan(self, outcome: str) -> Plan:
        return Plan(outcome)

    def play(
        self,
        plan: Plan,
        profile: Profile | None = None,
        bet: Decimal | None = None,
        start: Decimal | None = None,
        **setup: Any,
    ) -> Round:
        round_ = super().play(plan, profile, bet, start, **setup)
        if not plan.outcome or round_.record.before is None:
            return round_
        after = self.sheet.amount(plan.outcome, round_.text)
        # A crash comes after the lines that were printed, and costs only those that were not.
        fall = round_.console.reply if after is None and round_.console.reply.fell_over else None
        return replace(
            round_, record=replace(round_.record, after=after, fall=fall, shows_all=True)
        )

    def failures(self, plan: Plan, round_: Round) -> list[Failure]:
        return [f.under(Rule.RUNS) if f.crash else f for f in super().failures(plan, round_)]

    def expect_to_run(self) -> None:
        round_ = self.payouts.play(Plan())
        try:
            insist_on_running(
                round_.console.reply, "The grader ran the program.", "it to run to its end"
            )
        except Failure as failure:
            raise failure.under(Rule.RUNS).at(round_) from None
        super().expect_to_run()

    def labelled_amounts(self, round_: Round) -> list[tuple[str, Decimal]]:
        return [(entry.label, entry.amount) for entry in self._sheet(round_).entries]

    def expect_labels(self) -> None:
        self.payouts.insist_on_money()
        for outcome, round_ in self.payouts.plain_rounds().items():
            amount = round_.record.after
            if amount is not None and (label := self.sheet.mislabelled(outcome)):
                label = self._sheet(round_).mislabelled(outcome) or label  # with these amounts
                case = f"You had {round_.before} and bet {round_.bet}."
                raise mismatch(case, f"{amount:.2f} to be labelled as the {outcome}", label).at(
                    round_
                )

    @cached_property
    def sheet(self) -> Sheet:
        round_ = super().play(Plan())
        sheet = self._sheet(round_)
        if not sheet.is_clear:
            raise cannot_follow("it could not tell which amount is whose", round_.transcript)
        return sheet

    def _sheet(self, round_: Round) -> Sheet:
        slots = self.profile.reader.money if self.profile.reader else frozenset()
        money = {figure.value for figure in round_.figures if figure.slot in slots}
        return Sheet(round_.text, round_.before, round_.bet, money)


class Scorekeeper(Game):
    """Level 2 is told each outcome."""

    kind = Kind.PLAYER

    def plan(self, outcome: str) -> Plan:
        return Plan(outcome, [outcome])

    def free_round(self, number: int, detour: int = 0) -> Plan:
        rounds = self.payouts.plain_rounds()
        working = [o for o in IN_A_GAME if rounds[o].record.gain is not None] or IN_A_GAME
        return self.plan(working[(number + detour) % len(working)])

    def expect_lessons_words(self) -> None:
        """If it offers other words, and answers all alike, only a balance could tell."""
        super().expect_lessons_words()
        for cue in self.profile.dialogue.having(Role.MOVE):
            offers_others = [word.lower() for word in cue.words.values()] not in LESSONS_OUTCOMES
            if offers_others and len({round_.text for round_ in self.sample_rounds()}) == 1:
                self.payouts.insist_on_money()

    def explain(self, lost: Lost) -> Failure | NeedsReview:
        problem, console = super().explain(lost), lost.console
        if isinstance(problem, Failure) and problem.fall:
            return problem
        is_at_the_bet = console.prompt is None or console.prompt.says(BET)
        if isinstance(lost, NoOutcome) and is_at_the_bet and len(console.typed) <= 2:
            message = f"It did not ask for the outcome:\n{quoted(console.transcript)}"
            return Failure(message).at(console)
        return problem
