"""Level 3, where `random` decides. The grader chooses the draws, so nothing is luck."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import product

from ..judging.rules import ODDS, PAYS
from ..judging.verdicts import crash_site, mismatch
from .balance import Reader
from .game import Game, Plan
from .learning import asks_for_bet, best_reader, insist_on_money, with_closing
from .session import Profile

Result = Decimal | str | None  # the gain in bets, a crash, or no balance
Draws = tuple[float, ...]

PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
EXACT_UP_TO = 10_000  # values of one draw
TOLERANCE = 0.004  # under half of a one-point shift
SAMPLING_TOLERANCE = 0.04  # over four standard deviations
# Where several draws decide together: after so many rounds, an error below the first
# figure or above the second is a verdict.
STAGES = [(500, 0, 0.06), (3000, 0.003, 0.008), (12_000, 0.005, 0.005)]


@dataclass(frozen=True)
class Survey:
    shares: dict[Result, float]
    examples: dict[Result, Draws]
    tolerance: float

    @property
    def error(self) -> float:
        """How far the odds are off. A wrong payout hides an outcome, but keeps its share."""
        if len(self.shares) < 3:
            return 1
        common = sorted(self.shares, key=self.shares.__getitem__, reverse=True)[:6]
        errors = []
        for results in product(*([p] if p in self.shares else common for p in PAYS.values())):
            left = dict(self.shares)
            for result, odds in zip(results, ODDS.values(), strict=True):
                left[result] -= odds
            errors.append(max(map(abs, left.values())))
        return min(errors)


class ChanceGame(Game):
    def fit(self, profile: Profile) -> Profile:
        plans = [Plan(setup={"draws": spread(n), "watch": True}) for n in range(60)]
        profile = with_closing(profile, self.plays(plans[:12]))
        rounds = [self.play(plan, profile) for plan in plans]
        closing = profile.closing_prompt
        understood = not closing or profile.yes is not None or asks_for_bet(profile, closing)
        insist_on_money(profile, rounds, understood)

        def score(reader: Reader) -> tuple[int, int]:
            right = [gain for r in rounds if (gain := r.gain(reader)) in PAYS.values()]
            return len(set(right)), len(right)

        self.sizes = [round_.reply.sizes for round_ in rounds]
        return replace(profile, reader=best_reader(score))

    def plan(self, outcome: str) -> Plan:
        shares = self.survey.shares
        wrong = [result for result in shares if result not in PAYS.values()]
        likeliest = min(wrong, key=lambda result: abs(shares[result] - ODDS[outcome]), default=None)
        if PAYS[outcome] not in shares and not wrong:
            raise mismatch(
                "The grader bet 10 on every value of the random draw.",
                f"some round to be a {outcome}: a change of {10 * PAYS[outcome]:+.2f}",
                "only changes of "
                + ", ".join(f"{10 * gain:+.2f}" for gain in shares if gain is not None),
            )
        result = PAYS[outcome] if PAYS[outcome] in shares else likeliest
        return Plan(outcome, setup={"draws": self.survey.examples[result]})

    @cached_property
    def survey(self) -> Survey:
        """The share of each result: over every value of the draw, where one draw decides."""
        self.ledger.need("game", self._learn)
        self.results: dict[Draws, Result] = {}
        longest = max(self.sizes, key=len)[: len(PRIMES)] or [1]
        for index, size in enumerate(longest):
            if len(longest) == 1 or self._decides_alone(index):
                return self._tally(_with(spread(0), index, draw) for draw in every_value(size))
        if self.sizes.count(longest) == len(self.sizes) and 0 < math.prod(longest) <= EXACT_UP_TO:
            return self._tally(product(*map(every_value, longest)))
        if min(map(len, self.sizes)) > 5:  # so many draws can only be sampled
            return self._tally(map(spread, range(3000)), SAMPLING_TOLERANCE)
        for rounds, surely_right, surely_wrong in STAGES:
            survey = self._tally(map(spread, range(rounds)), surely_wrong)
            if not surely_right < survey.error <= surely_wrong:
                break
        return survey

    def _result(self, draws: Draws) -> Result:
        if draws not in self.results:
            round_ = self.play(Plan(), self.profile, draws=draws, seed=hash(draws) % 2**20)
            gain = round_.gain(self.profile.reader)
            self.results[draws] = crash_site(round_.reply) if self.crashed(round_) else gain
        return self.results[draws]

    def _decides_alone(self, index: int) -> bool:
        """Other draws may only pick a message."""
        return all(
            self._result(spread(n))
            == self._result(_with(spread(7919 * n + 1), index, spread(n)[index]))
            for n in range(200)
        )

    def _tally(self, points: Iterable[Draws], tolerance: float = TOLERANCE) -> Survey:
        results = {draws: self._result(draws) for draws in points}
        shares = {result: n / len(results) for result, n in Counter(results.values()).items()}
        return Survey(shares, {result: draws for draws, result in results.items()}, tolerance)


def spread(number: int) -> Draws:
    """A point of the Halton sequence, which covers every combination of draws evenly."""
    point = []
    for base in PRIMES:
        rest, value, unit = number + 1, 1e-9, 1.0
        while rest:
            rest, digit = divmod(rest, base)
            unit /= base
            value += digit * unit
        point.append(value)
    return tuple(point)


def every_value(size: int) -> list[float]:
    """Each value of a draw; for a float (size 0) or a huge range, evenly spaced ones."""
    # A prime count does not fall in step with tricks such as `% 100`.
    count = size if 0 < size <= EXACT_UP_TO else 1009
    return [(value + 0.5) / count for value in range(count)]


def _with(draws: Draws, index: int, value: float) -> Draws:
    return (*draws[:index], value, *draws[index + 1 :])
