"""A level's script, as a check sees it: something to play rounds with."""

import contextlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ..driver import playing, trials
from ..driver.answers import NAME
from ..driver.balance import numbers
from ..driver.console import Console
from ..driver.dialogue import Role
from ..driver.move_words import MEANINGS, means
from ..driver.opening import learn_opening
from ..driver.profile import Kind, Lost, Plan, Profile
from ..driver.prompts import BALANCE, BET, MOVE, START
from ..driver.session import Round, Session
from ..judging.findings import case, finding
from ..judging.house import OUTCOMES
from ..judging.records import Sequel
from ..judging.referee import Violation, referee
from ..judging.verdicts import (
    BadCheck,
    Failure,
    NeedsReview,
    Rule,
    cannot_follow,
    insist_on_running,
    mismatch,
)
from ..sandbox.process import Sandbox
from ..submission.uploads import Upload
from ..text import listed, quoted
from .blame import Blame
from .payouts import Amount, Payouts
from .work import Work


@dataclass(frozen=True)
class Played:
    """One round, in plain values."""

    player: list[str]
    dealer: list[str]
    before: float
    after: float
    text: str


class Game(Work, ABC):
    kind: Kind

    def __init__(self, upload: Upload, sandbox: Sandbox, blame: Blame) -> None:
        super().__init__(upload, sandbox, blame)
        self.payouts = Payouts(self)
        self.whole_games: dict[object, tuple[list[tuple[Plan, Round]], list[Failure]]] = {}

    @abstractmethod
    def plan(self, outcome: str) -> Plan:
        """Return a plain round with this outcome."""

    def free_round(self, number: int, detour: int = 0) -> Plan:
        """Return how to play this round of a long game. Each detour is another way."""
        return Plan()

    def sample_rounds(self) -> list[Round]:
        """Return a first round of every kind."""
        return list(self.payouts.plain_rounds().values())

    def failures(self, plan: Plan, round_: Round) -> list[Failure]:
        """Return what went wrong in a round at the usual stake, each under its rule."""
        return [
            finding(round_, violation)
            .at(round_, plan.outcome)
            .under(self.payouts.rule(plan.outcome))
            for violation in referee(round_.record)
        ]

    @property
    def profile(self) -> Profile:
        return self.blame.need("game", self._learn)

    def is_playable(self) -> bool:
        return self.blame.works("game", self._learn)

    def is_lost(self) -> bool:
        return not self.is_playable() and isinstance(self.blame.steps["game"], NeedsReview)

    def play(
        self,
        plan: Plan,
        profile: Profile | None = None,
        bet: Decimal | None = None,
        start: Decimal | None = None,
        **setup: Any,
    ) -> Round:
        profile = profile or self.profile
        try:
            return playing.play(profile, plan, start or profile.start, bet or profile.bet, **setup)
        except Lost as lost:
            raise cannot_follow(str(lost), lost.console.transcript) from None

    def start(self, **setup: Any) -> Session:
        return Session(self.profile, self.profile.start, **setup)

    def expect(self, outcome: str, start: Amount, bet: Amount, roughly: bool = False) -> None:
        """Check the balance after one round. `roughly` lets the cents be wrong."""
        self.payouts.expect(_legal_outcome(outcome), *_amounts(start, bet), roughly)

    def round(self, case: str, start: Amount = 100, bet: Amount = 10) -> Played:
        """Play one round. One that breaks a rule is left to the check that owns that rule."""
        self.payouts.insist_on_money()
        plan = self.plan_of(case)
        money, stake = self.payouts.limits.fit(*_amounts(start, bet))
        for failure in self.failures(plan, self.payouts.play(plan)):
            raise failure
        round_ = self.play(plan, start=money, bet=stake)
        record = round_.record
        if record.before is None or record.after is None:
            raise finding(round_, next(iter(referee(record)), Violation.NO_BALANCE))
        balances = float(record.before), float(record.after)
        return Played(list(record.player), list(record.dealer), *balances, round_.transcript)

    def plan_of(self, case: str) -> Plan:
        return self.plan(_legal_outcome(case))

    def expect_to_run(self) -> None:
        """It shows a balance, and does not crash alike in every kind of round."""
        self.payouts.insist_on_money()
        for outcome, round_ in self.payouts.plain_rounds().items():
            for failure in self.failures(self.plan(outcome), round_):
                if failure.rule == Rule.RUNS:
                    raise failure

    def expect_a_balance_in_time(self) -> None:
        if not (late := self.profile.late):
            return
        for round_ in self.payouts.plain_rounds().values():
            record = round_.record
            if record.gain and record.after not in numbers(round_.text):
                when = "the end" if late.is_a_farewell else "after the next bet"
                got = f"none until {when} (where the other checks read it)"
                got += f"\n{quoted(round_.transcript, 6)}"
                raise mismatch(case(record), "the new balance after the round", got).at(round_)

    def expect_starting_money(self) -> None:
        if not self.is_playable() and not self.upload.doubt and self._opens_rightly():
            return
        profile = self.profile
        if not profile.takes_bets:
            self.payouts.insist_on_money()
        if profile.exchange:
            start = self.payouts.usual_stake[0]
            got = f"one of {profile.opening_balance(start):.2f} (which the other checks began with)"
            raise mismatch(f"The grader typed {start} as the starting money.", "that balance", got)
        if profile.bets_first or not profile.asks_start:
            note = ""
            if file := profile.balance_file:
                note = f" (in the other checks, the grader put the money in {file[0]})"
            if literal := profile.literal:
                place = f"{literal.file}, line {literal.line}"
                note = f" (the other checks start with more than the {literal.value} in {place})"
            expected = "a question about the starting money"
            raise mismatch("The grader started the program.", expected, f"the bet came first{note}")

    def expect_table_limits(self) -> None:
        """With no balance, a refusal may be of a bet that there is no money for."""
        if not self.profile.takes_bets or not self.payouts.is_ever_played():
            self.payouts.insist_on_money()
        if failure := self.payouts.limits.failure():
            self.payouts.insist_on_money()
            raise failure.at(self.payouts.not_taken)

    def expect_lessons_words(self) -> None:
        """Later prompts for a move may have other words, so rounds of every kind come first."""
        assert self.sample_rounds()
        for cue in self.profile.dialogue.having(Role.MOVE):
            if cue.own_words:
                lessons = (
                    "b, w, p and l, or their words"
                    if len(cue.words) > 2
                    else "h and s, or hit and stand"
                )
                got = f"only its own: {listed(cue.words.values())} (which the other checks typed)"
                raise mismatch(
                    f"The program asked: {cue.prompt.question}", f"it to take {lessons}", got
                )

    def plan_that_works(self) -> Plan:
        """Return a plain round that the game goes on from, or else one that is played out."""
        records = {name: round_.record for name, round_ in self.payouts.plain_rounds().items()}
        played = [name for name, record in records.items() if not record.fall]
        going_on = [name for name in played if records[name].sequel == Sequel.NEXT_ROUND]
        return self.plan([*going_on, *played, *records][0]) if records else self.free_round(0)

    def first_round(self, seed: int) -> str:
        """Return all that a game prints up to the end of its first round."""
        return self.play(self.free_round(0), seed=seed).transcript

    def explain(self, lost: Lost) -> Failure | NeedsReview:
        """Blame the program only where none of our answers can be the cause."""
        console = lost.console
        if (
            not any(map(console.may_not_have_read, console.typed))
            and NAME not in console.typed[-1:]
            and not _another_move_gets_through(console)
        ):
            case = f"The grader ran the program:\n{quoted(console.transcript, 6)}"
            try:
                insist_on_running(console.reply, case, "a program that runs")
            except Failure as failure:
                return failure.at(console)
        if not console.typed and not console.prompt:
            printed = quoted(console.transcript)
            return Failure(
                f"The program ended without asking for anything. It printed:\n{printed}"
            ).at(console)
        return cannot_follow(str(lost), console.transcript + console.reply.error)

    def _opens_rightly(self) -> bool:
        """The opening can be seen even in a game that never gets through a round."""
        profile = Profile(self.sandbox, self.upload.assignment.script, self.kind)
        with contextlib.suppress(Lost):
            learn_opening(profile)
        if not (profile.asks_start and profile.takes_bets) or profile.bets_first:
            return False
        # Where we lost our way, the two amounts may have been others: then the words must agree.
        start, bet = (profile.dialogue.having(role)[0].prompt for role in (Role.START, Role.BET))
        is_worded = start.says(f"{START}|{BALANCE}") and bet.says(BET)
        return not self.is_lost() or (is_worded and self.kind != Kind.PLAYER)  # or the outcome

    def _learn(self) -> Profile:
        try:
            script = self.require(self.upload.assignment.script)
            try:
                return trials.learn(self.sandbox, script, self.kind, self.upload.files)
            except Lost as lost:
                raise self.explain(lost) from None
        except Failure as failure:
            missing = f"{failure.fall.missing}.py" if failure.fall else ""
            lacks_module = missing == self.upload.assignment.module
            raise failure.under(
                failure.rule or (Rule.NAMES if lacks_module else Rule.RUNS)
            ) from None


def _another_move_gets_through(console: Console) -> bool:
    """Then a crash spoils only some rounds, and is not why the game could not be followed.

    That may be so too if no word for a move was found to type.
    """
    before = console.rewound(max(0, len(console.typed) - 1))
    if not (before.prompt and before.prompt.says(MOVE)):
        return False
    answer = console.typed[-1].lower() if console.typed else ""
    if answer and not any(means(move, answer, before.prompt) for move in MEANINGS):
        return True
    then = (before.fork(word).prompt for word in before.prompt.offers)
    return any(prompt and not prompt.says(MOVE) and not prompt.is_pause for prompt in then)


def _legal_outcome(outcome: str) -> str:
    if outcome not in OUTCOMES:
        raise BadCheck(f'"{outcome}" is no outcome: write {listed(OUTCOMES, "or")}')
    return outcome


def _amounts(start: Amount, bet: Amount) -> tuple[Decimal, Decimal]:
    return Decimal(str(start)), Decimal(str(bet))
