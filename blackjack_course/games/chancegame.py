"""Level 3, where `random` decides. The grader chooses the draws, so nothing is luck."""

from collections import Counter
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from typing import Any

from ..driver.announcements import Announcements
from ..driver.chance import Draws, samples, spread
from ..driver.messages import announced, wording
from ..driver.profile import Kind, Plan
from ..driver.session import Round
from ..judging.rules import ODDS, PAYS
from ..judging.verdicts import Failure, Rule, crash_site, mismatch
from ..text import quoted
from .game import Game
from .many_rounds import WHOLE_GAMES, rounds, whole_game
from .survey import Result, Survey, survey_of

NEAR = 0.02  # odds that are no further off keep most of their points
SHARE_KEPT = 2 / 3


class ChanceGame(Game):
    kind = Kind.CHANCE

    def plan(self, outcome: str) -> Plan:
        survey = self.survey
        own = [result for result in survey.results if survey.outcomes[result] == outcome]
        if not own and survey.error <= survey.tolerance:
            own = survey.crashes[:1]  # it is among the rounds that crash
        if not own:
            changes = sorted(10 * paid for paid in survey.shares if isinstance(paid, Decimal))
            raise mismatch(
                "The grader bet 10 on every value of the random draw.",
                f"some round to be a {outcome}: a change of {10 * PAYS[outcome]:+.2f}",
                f"only changes of {', '.join(f'{change:+.2f}' for change in changes) or 'nothing'}",
                rule=Rule.ODDS if survey.error > survey.tolerance else Rule(outcome),
            )
        result = max(own, key=lambda result: (result[0] != PAYS[outcome], survey.results[result]))
        return Plan(outcome, setup=_luck(survey.examples[result]))

    def odds_failures(self) -> list[Failure]:
        survey = self.survey
        if len(survey.results) == 1:
            self.payouts.insist_on_money()
        if survey.error <= survey.tolerance:
            return []
        failure = mismatch(
            "The grader tried the values of the random draw evenly.",
            ", ".join(f"{outcome} {odds:.0%}" for outcome, odds in ODDS.items()),
            ", ".join(f"{outcome} {odds:.1%}" for outcome, odds in survey.odds.items()),
            rule=Rule.ODDS,
        )
        failure.share = SHARE_KEPT if survey.error <= NEAR + survey.tolerance else 0
        return [failure]

    def expect_odds(self) -> None:
        self.blame.weigh(self.odds_failures(), is_witness=False)
        if self.survey.crashes and not all(self.survey.odds.values()):  # a crash hides a share
            self.blame.weigh(self._plain_failures(), is_witness=False)
        else:
            self.blame.weigh([], is_witness=True)

    def _plain_failures(self) -> list[Failure]:
        plain = self.payouts.plain_rounds()
        return [failure for o in plain for failure in self.failures(self.plan(o), plain[o])]

    def expect_chance_in_each_round(self) -> None:
        def result(round_: Round) -> object:
            return round_.record.gain if self.profile.reader else wording(round_.text)

        if len(self.survey.results) == 1:
            raise [*self.odds_failures(), *self._plain_failures()][0]
        first = self.first_round(0)
        if all(self.first_round(seed) == first for seed in range(1, 30)):
            case = "The grader started the game 30 times."
            raise mismatch(case, "different outcomes", "the same first round")
        longest, stops = 0, list[Failure]()
        for seed in range(4):
            played, stops = whole_game(self, 30, [self.profile.bet], seed)
            named = {self.survey.outcome_lines(round_.text) for _, round_ in played}
            is_one_outcome = self.survey.names_outcomes and len(named) == 1 and all(named)
            if len({result(round_) for _, round_ in played}) > 1 and not is_one_outcome:
                return
            unsteered = rounds(self, 30, [self.profile.bet], seed, strict=False)
            if stops and len(played) > 8 and 0 < len(list(unsteered)) < len(played):
                return  # a later round had another outcome, which another check is charged for
            longest = max(longest, 0 if stops else len(played))  # steering leaves out outcomes
        if longest > 8:
            case = "The grader played four games of up to 30 rounds."
            raise mismatch(case, "wins and losses", "one outcome all through each game")
        self.blame.unclear = "The grader could not keep a game going for long enough."
        self.blame.weigh(stops, is_witness=False)

    def expect_outcomes_to_be_named(self) -> None:
        """Wording is free, so a message is wrong only if it has plainly changed places."""
        plain = self.payouts.plain_rounds()
        texts = {
            outcome: round_.text for outcome, round_ in plain.items() if not round_.record.fall
        }
        if len(texts) < 2:
            self.expect_to_run()
            self.blame.unclear = "The grader saw only one kind of round."
            self.blame.weigh([*self.odds_failures(), *self._plain_failures()], is_witness=False)
            return
        for outcome, text in texts.items():
            if not _has_its_own_words(text, [texts[o] for o in texts if o != outcome]):
                expected = "words that only this outcome has"
                got = f"none\n{quoted(text, 4)}"
                raise mismatch(f"The round was a {outcome}.", expected, got).at(plain[outcome])
        said = Announcements({outcome: [text] for outcome, text in texts.items()})
        claims = {outcome: announced(said.telling(text)) for outcome, text in texts.items()}
        for outcome, claim in claims.items():
            if claim != outcome and claims.get(claim) == outcome:
                got = f"one about a {claim}\n{quoted(texts[outcome], 4)}"
                expected = f"a line about a {outcome}"
                raise mismatch(f"The round was a {outcome}.", expected, got).at(plain[outcome])
        self._expect_no_earlier_name(texts)

    def _expect_no_earlier_name(self, texts: dict[str, str]) -> None:
        """An outcome that sets no message of its own shows the last round's."""
        if not (self.profile.reader and self.survey.names_outcomes) or self.payouts.own != PAYS:
            return
        lines = {outcome: self.survey.outcome_lines(text) for outcome, text in texts.items()}
        played = [round_ for _, round_ in whole_game(self, *WHOLE_GAMES[0])[0]]
        for number, (last, round_) in enumerate(pairwise(played), 2):
            was, now = (
                next((o for o in texts if PAYS[o] == r.record.gain), "") for r in (last, round_)
            )
            said = self.survey.outcome_lines(round_.text)
            if was and now and said and said == lines[was] != lines[now]:
                if not self.blame.is_broken(Rule.RUNNING_BALANCE):
                    case = f"Round {number} of one game was a {now}, after a {was}."
                    got = f"the words for a {was}\n{quoted(round_.text, 4)}"
                    raise mismatch(case, f"a line about a {now}", got).at(round_)

    @cached_property
    def survey(self) -> Survey:
        """The share of each result: over every value of the draw, where one draw decides."""
        self.seen: dict[Draws, Result] = {}
        watched = (self.play(Plan(), draws=spread(n), watch=True) for n in range(20))
        sizes = [round_.console.reply.sizes for round_ in watched]
        has_money = bool(self.profile.reader)
        for points, surely_right, surely_wrong in samples(
            sizes, lambda d: self._result(d)[not has_money]
        ):
            survey = survey_of({draws: self._result(draws) for draws in points}, surely_wrong)
            if not surely_right < survey.error <= surely_wrong:
                break
        return survey

    def _result(self, draws: Draws) -> Result:
        if draws not in self.seen:
            round_ = self.play(Plan(), **_luck(draws))
            record = round_.record
            words = "\n".join(filter(None, map(wording, round_.text.splitlines())))
            crash = record.fall and f"{crash_site(record.fall)} {record.fall.line}"
            self.seen[draws] = crash or record.gain, words
        return self.seen[draws]


def _has_its_own_words(text: str, others: list[str]) -> bool:
    """Their order counts: "You beat the dealer" is not "The dealer beat you"."""
    own, rest = wording(text), list(map(wording, others))
    is_in_each = all(Counter(own.split()) <= Counter(other.split()) for other in rest)
    return own not in rest and not (len(rest) > 1 and is_in_each)


def _luck(draws: Draws) -> dict[str, Any]:
    """The seed decides any draws after these."""
    return {"draws": draws, "seed": hash(draws) % 2**20}
