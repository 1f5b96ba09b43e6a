"""What a round does to the money, and which rule a wrong amount breaks.

Each outcome is first played at the usual stake. What it pays there is the program's own
payout. A wrong one is charged once, and other stakes are then judged by it.
"""

import contextlib
from decimal import Decimal
from functools import cached_property
from typing import Protocol

from ..driver.amounts import may_have_staked, may_have_wanted_money
from ..driver.lookalikes import shows_a_loss_later, stakes_far_more
from ..driver.playing import deal_plan
from ..driver.profile import BET, Kind, Plan, Profile
from ..driver.session import Round
from ..judging import money
from ..judging.findings import finding
from ..judging.records import Record
from ..judging.referee import OF_THE_RESULT, OF_THE_TURN, Violation, is_finished, referee
from ..judging.referee import outcome as outcome_of
from ..judging.rules import PAYS
from ..judging.verdicts import Failure, Rule, cannot_follow, crash_site, mismatch
from ..text import quoted
from .blame import Blame
from .limits import Limits, find_limits
from .probes import WON_WITH_A_HIT

Amount = Decimal | float | str

IN_ORDER = ["win", "loss", "push", "blackjack"]
USUAL_START = Decimal(100)
ROUGHLY = 2  # an error of less than this is about the cents


class Table(Protocol):
    """What this needs of a game."""

    blame: Blame

    @property
    def profile(self) -> Profile: ...
    def plan(self, outcome: str) -> Plan: ...
    def play(
        self, plan: Plan, *, bet: Decimal | None = ..., start: Decimal | None = ...
    ) -> Round: ...
    def failures(self, plan: Plan, round_: Round) -> list[Failure]: ...


class Payouts:
    def __init__(self, game: Table) -> None:
        self.game = game
        self.rounds: dict[str, Round] | None = None
        self.not_taken: Round | None = None  # the last stake that the table would not have
        self.at_stake: dict[tuple[str, Decimal, Decimal], Round] = {}

    @cached_property
    def usual_stake(self) -> tuple[Decimal, Decimal]:
        """100 and 10, if the program takes them."""
        profile = self.game.profile
        is_free = not profile.fixed_start and profile.bet == BET
        takes_it = USUAL_START in profile.starts or not profile.asks_start
        return USUAL_START if is_free and takes_it else profile.start, profile.bet

    def play(self, plan: Plan) -> Round:
        start, bet = self.usual_stake
        return self.game.play(plan, start=start, bet=bet)

    def plain_rounds(self) -> dict[str, Round]:
        """A round for each outcome that the program can be brought to."""
        if self.rounds is None:
            assert self.game.profile
            rounds = {}
            for outcome in IN_ORDER:
                try:
                    rounds[outcome] = self.play(self.game.plan(outcome))
                except Failure:
                    continue
            self.rounds = rounds
        return self.rounds

    @cached_property
    def own(self) -> dict[str, Decimal]:
        own = dict(PAYS)
        for outcome, round_ in self.plain_rounds().items():
            record = round_.record
            if record.before is not None and record.gain is not None:
                if not money.is_right(record.after, record.before + own[outcome] * record.bet):
                    own[outcome] = record.gain
        return own

    def rule(self, outcome: str) -> Rule:
        """One crash, or one slip that moves three outcomes alike, belongs to the first of them."""
        records = {name: round_.record for name, round_ in self.plain_rounds().items()}
        if outcome not in records:
            return Rule(outcome)
        if len(records) == len(PAYS) and len(set(map(_fall, records.values()))) == 1:
            if records[outcome].fall:
                if self._gets_through_after_a_hit():
                    why = "it crashes on each outcome, but not after a hit"
                    raise cannot_follow(why, self.plain_rounds()[outcome].transcript)
                return Rule.RUNS
        if records[outcome].gain is None and (
            records[outcome].fall or not records[outcome].shows_all
        ):
            alike = [
                o
                for o in records
                if _fall(records[o]) == _fall(records[outcome]) and records[o].gain is None
            ]
            return Rule.RUNS if len(alike) == len(PAYS) else Rule(alike[0])
        gains = {name: self.own[name] for name in records if records[name].gain is not None}
        slips = {name: gain - PAYS[name] for name, gain in gains.items()}
        for measure in (gains, slips) if outcome in gains else ():
            alike = [name for name in measure if measure[name] == measure[outcome]]
            is_one_branch = measure is slips or self.game.profile.kind == Kind.PLAYER
            if len(alike) >= (3 if is_one_branch else 4):
                return Rule(next((name for name in alike if slips[name]), outcome))
        return Rule(outcome)

    def crashes_as_a_push(self, record: Record) -> bool:
        """A crash that only a push has shows that this tie was taken for one."""
        if not (record.fall and is_finished(record)) or outcome_of(record) != "push":
            return False
        rounds = self.plain_rounds()
        return [o for o in rounds if _fall(rounds[o].record) == _fall(record)] == ["push"]

    def insist_on_money(self) -> None:
        """Fail unless there is a bet, and a balance that follows from the amounts typed."""
        profile = self.game.profile
        if profile.reader:
            if self.own["win"] == -self.own["loss"] > 1 and self._stakes_far_more:
                why = "it could not tell what the bet stands for"
                raise cannot_follow(why, self.plain_rounds()["win"].transcript)
            if self.own != PAYS and self._shows_a_right_balance_too:
                why = "it could not tell which of two amounts is the balance"
                raise cannot_follow(why, next(iter(self.plain_rounds().values())).transcript)
            return
        rounds = list(self.plain_rounds().values()) or [self.play(Plan())]
        round_ = next((round_ for round_ in rounds if round_.record.fall), rounds[0])
        if sum(bool(other.record.fall) for other in rounds) > len(rounds) / 2:
            raise finding(round_, Violation.FELL_OVER).under(Rule.RUNS)
        round_ = next(round_ for round_ in rounds if not round_.record.fall)
        is_unsure = round_.record.refused or may_have_wanted_money(profile, round_.console)
        is_unsure = is_unsure or not profile.takes_bets and may_have_staked(profile, round_.console)
        if is_unsure or self._may_show_a_balance():
            raise cannot_follow("it could not tell where the money goes", round_.transcript)
        got = (
            "no balance that follows from them" if profile.takes_bets else "no question about a bet"
        )
        raise mismatch(
            "The grader played a round.",
            "a bet, and a new balance worked out from the amounts typed",
            f"{got}\n{quoted(round_.transcript)}",
            rule=Rule.RUNS,
        ).at(round_)

    def is_ever_played(self) -> bool:
        records = (round_.record for round_ in self.plain_rounds().values())
        return any(not (record.fall or record.refused) for record in records)

    def _gets_through_after_a_hit(self) -> bool:
        profile = self.game.profile
        with contextlib.suppress(Failure):
            if profile.kind == Kind.CARDS and profile.takes_bets:
                return not self.play(deal_plan(WON_WITH_A_HIT)).record.fall
        return False

    def _may_show_a_balance(self) -> bool:
        rounds = self.plain_rounds()
        if not (self.game.profile.takes_bets and {"win", "loss"} <= rounds.keys()):
            return False
        return shows_a_loss_later(rounds["win"], rounds["loss"]) or self._stakes_far_more

    @cached_property
    def _shows_a_right_balance_too(self) -> bool:
        """Whether one other number of the result is right after all four outcomes."""
        rounds = self.plain_rounds()
        right = [
            {f.slot for f in round_.figures if f.value == round_.before + PAYS[o] * round_.bet}
            for o, round_ in rounds.items()
        ]
        is_one_round = self.game.profile.kind == Kind.NOTHING
        return not is_one_round and len(rounds) == len(PAYS) and bool(set.intersection(*right))

    @cached_property
    def _stakes_far_more(self) -> bool:
        rounds = self.plain_rounds()
        other_bet = self.game.profile.bets[:2][-1]
        other_win = self.game.play(self.game.plan("win"), start=self.usual_stake[0], bet=other_bet)
        return stakes_far_more(rounds["win"], rounds["loss"], other_win)

    def expect(self, outcome: str, start: Decimal, bet: Decimal, roughly: bool) -> None:
        blame = self.game.blame
        failures, is_seen = self.examine(outcome, start, bet, roughly)
        if self.game.profile.late:
            blame.unclear = f"After a {outcome}, the game could not be made to show the balance."
        is_wrong = self.own[outcome] != PAYS[outcome] and outcome in blame.covers
        if Rule.CENTS in blame.covers and is_seen and not self._has_cents(outcome, start, bet):
            return blame.weigh(failures, is_witness=False)
        blame.weigh(failures, is_seen and not is_wrong)

    def _has_cents(self, outcome: str, start: Decimal, bet: Decimal) -> bool:
        start, bet = self.limits.fit(start, bet)
        return bool((start + self.own[outcome] * bet) % 1)

    def examine(
        self, outcome: str, start: Decimal, bet: Decimal, roughly: bool = False
    ) -> tuple[list[Failure], bool]:
        """Return the failures, and whether the amount was right by the program's own payout."""
        self.insist_on_money()
        try:
            plan = self.game.plan(outcome)
        except Failure as failure:
            return [failure], False
        plain = self.plain_rounds()[outcome]
        failures = self.game.failures(plan, plain)
        if plain.record.gain is None:
            return failures, False
        start, bet = self.limits.fit(start, bet)
        if (key := (outcome, start, bet)) not in self.at_stake:
            self.at_stake[key] = self.game.play(plan, start=start, bet=bet)
        round_ = self.at_stake[key]
        record = round_.record
        if record.after is not None and money.has_noise(record.after):
            noise = f"A balance has float noise: {record.after}."
            self.game.blame.remark(f"{noise} That costs nothing; round(money, 2) removes it.")
        wrong = self._wrong(outcome, record, roughly)
        if not wrong:  # the referee looks at no amount after a turn that went wrong
            return failures, OF_THE_TURN.isdisjoint(referee(record, self.own))
        if start % 1 and not self.game.profile.asks_start and record.gain is None:
            return failures, False  # its own file never holds cents
        is_erratic = self.own[outcome] != PAYS[outcome] and not self._is_in_proportion(outcome)
        rule = (
            self.rule(outcome)
            if is_erratic and record.gain is not None
            else self._rule_for_stake(outcome, record, start)
        )
        case = plan.deal.text if plan.deal else outcome
        return [*failures, finding(round_, wrong, self.own).at(round_, case).under(rule)], False

    @cached_property
    def limits(self) -> Limits:
        profile = self.game.profile
        if not (rounds := self.plain_rounds()):
            return Limits(profile)
        outcome = max(
            rounds, key=lambda o: (not rounds[o].record.fall, bool(rounds[o].record.gain))
        )
        plan, usual = self.game.plan(outcome), rounds[outcome].record

        def pays_alike(record: Record) -> bool:
            if record.gain is None or usual.gain is None:
                return record.gain == usual.gain
            return abs(record.gain - usual.gain) * record.bet <= Decimal("0.5")

        # A table may change a bet instead of refusing it, unless the payout is just erratic.
        is_steady = self._is_in_proportion(outcome)

        def takes(start: Decimal, bet: Decimal) -> bool:
            round_ = self.game.play(plan, start=start, bet=bet)
            record = round_.record
            is_unread = record.gain is None and record.moves  # but played, so it was taken
            if not record.refused and (
                pays_alike(record) or is_unread or not is_steady or record.fall
            ):
                return True
            self.not_taken = round_
            return False

        return find_limits(profile, takes)

    def erratic(self) -> Failure | None:
        """Return a wrong payout that is not even in proportion to the bet, if there is one."""
        wrong = [o for o in self.plain_rounds() if self.own[o] != PAYS[o]]
        outcome = next((o for o in wrong if not self._is_in_proportion(o)), None)
        return self.game.blame.evidence(self.rule(outcome)) if outcome else None

    def _is_in_proportion(self, outcome: str) -> bool:
        """Whether the payout grows with the bet."""
        plan, gain = self.game.plan(outcome), self.plain_rounds()[outcome].record.gain
        return any(
            self.game.play(plan, bet=bet).record.gain == gain for bet in self.game.profile.bets[1:3]
        )

    def _wrong(self, outcome: str, record: Record, roughly: bool) -> Violation | None:
        kinds = {*OF_THE_RESULT, Violation.FELL_OVER, Violation.REFUSED}
        wrong = next((v for v in referee(record, self.own) if v in kinds), None)
        if wrong == Violation.WRONG_AMOUNT and roughly and self._error(outcome, record) < ROUGHLY:
            return None
        return wrong

    def _error(self, outcome: str, record: Record) -> Decimal:
        assert record.before is not None and record.after is not None
        return abs(record.after - record.before - self.own[outcome] * record.bet)

    def _rule_for_stake(self, outcome: str, record: Record, start: Decimal) -> Rule:
        """The round was right at the usual stake, so the stake is to blame."""
        has_decimals = bool(record.bet % 1 or (start % 1 and self.game.profile.asks_start))
        if record.gain is None or record.refused or (record.gain == 0 and self.own[outcome]):
            if has_decimals:
                return Rule.DECIMALS
            return Rule.LIMITS if record.refused else Rule(outcome)
        has_cents = has_decimals or bool((start + self.own[outcome] * record.bet) % 1)
        is_near = self._error(outcome, record) < ROUGHLY
        if has_cents and is_near and not (record.bet % 1 and self._decimals_are_wrong()):
            return Rule.CENTS
        return Rule.DECIMALS if has_decimals else Rule(outcome)

    def _decimals_are_wrong(self) -> bool:
        """Whether such bets are played as other ones, which may happen to be near."""
        failure = self.game.blame.evidence(Rule.DECIMALS)
        return bool(failure and failure.violation == Violation.WRONG_AMOUNT)


def _fall(record: Record) -> str:
    return crash_site(record.fall) if record.fall else ""
