"""Levels 4 and 5: deal chosen hands through the student's own console."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from ..judging.rules import Deal, is_blackjack, total
from ..judging.verdicts import (
    Blocked,
    Failure,
    NeedsReview,
    cannot_follow,
    crash_site,
    mismatch,
    trouble,
)
from ..text import quoted
from .dealing import learn_dealing, plan_for, seats
from .game import Game, Plan
from .learning import BET
from .session import Profile, Round

PLAIN = {
    "blackjack": Deal.of("A 10 v 10 9"),
    "win": Deal.of("10 10 v 10 9"),
    "push": Deal.of("10 9 v 10 9"),
    "loss": Deal.of("10 8 v 10 9"),
}
DEALERS_RULE = "dealer's rule"


class CardGame(Game):
    def fit(self, profile: Profile) -> Profile:
        return learn_dealing(self, profile)

    @property
    def profile(self) -> Profile:
        try:
            return super().profile
        except NeedsReview:  # no wonder, if hands share their cards or no card is ever dealt
            if cause := self.ledger.cause_of(Failure("", ["hand", "dealing"])):
                raise Blocked(cause) from None
            raise

    def plan(self, outcome: str) -> Plan:
        # A dealer who wrongly draws will bust, which leaves a win a win.
        return plan_for(self.profile, PLAIN[outcome], next_card="10")

    def topics_of(self, outcome: str) -> set[str]:
        return PLAIN[outcome].topics

    def deals_a_card_twice(self) -> bool:
        """When every random draw is the same, only dealing properly keeps cards apart."""
        for draw in (0.1, 0.3, 0.5):
            reply = self.play(Plan(), self.profile, stack=[], watch=True, draws=[draw] * 200).reply
            piles = [
                [str(card) for card in reply.drawn[:4]],
                *(hand["faces"] for hand in reply.hands),
            ]
            if any(len(set(pile)) < len(pile) for pile in piles):
                return True
        return False

    def free_round(self, number: int) -> Plan:
        return Plan(moves=["hit"] * (number % 3 == 2) + ["stand"])

    def expect_deals(self, deals: Iterable[Deal]) -> None:
        """Play each deal with 100 and a bet of 10, and check the money."""
        profile = self.profile
        for deal in deals:
            if not deal.is_legal:
                raise ValueError(f"the rubric has a deal that breaks the rules: {deal}")
            with self.ledger.case(*deal.topics):
                if deal not in self.passed:
                    self.judge(plan_for(profile, deal), profile.fixed_start or Decimal(100), BET)
                    if self.dealers_rule_is_due:  # until then, a pass may be a postponement
                        self.passed.add(deal)

    @cached_property
    def passed(self) -> set[Deal]:
        return set()

    def show(self, deal: str, moves: int | None = None) -> Round:
        """Play a deal while watching the cards; stop after so many moves, if given."""
        plan = plan_for(self.profile, Deal.of(deal))
        return self.play(replace(plan, moves=plan.moves[:moves]), self.profile, watch=True)

    def went_right(self, plan: Plan, round_: Round, roughly: bool = False) -> bool:
        return super().went_right(plan, round_, roughly) and not _refused_a_hit(plan, round_)

    def explain(self, plan: Plan, round_: Round) -> Failure | None:
        assert plan.deal
        deal, topics = plan.deal, set(plan.deal.topics)
        topics.update(["ace question"] * round_.console.asked_about_ace)
        expected, got = self.money_lines(plan, round_)
        case = f"{deal} The bet was {round_.bet}."
        if trouble(round_.reply) and got == trouble(round_.reply):
            return mismatch(case, expected, got, topics, crash_site(round_.reply))
        if _refused_a_hit(plan, round_):
            got = f"the turn ended at {total(deal.player[: 2 + round_.moves_made])}"
            return mismatch(
                case, "to be asked for another move", f"{got}\n{quoted(round_.text, 6)}", topics
            )
        played = self._as_played(plan, round_)
        if played.dealer != deal.dealer and len(played.dealer) > 1 and _dealer_must_play(deal):
            # The cards that it did draw may have been settled rightly. Then the fault is
            # the dealer's alone, and waits for the check on the dealer's rule.
            settled = super().went_right(replace(plan, outcome=played.outcome), round_)
            if settled and not self.dealers_rule_is_due:
                return None
            case = f"{played} The bet was {round_.bet}."
            extra = deal.dealer[len(played.dealer) :]
            move = f"draws {', '.join(extra)}" if extra else f"stands on {total(deal.dealer)}"
            expected = f"the dealer {move}; {expected}"
            topics.add(DEALERS_RULE)
        return mismatch(case, expected, got, topics)

    @property
    def dealers_rule_is_due(self) -> bool:
        return DEALERS_RULE in self.ledger.covered

    def _as_played(self, plan: Plan, round_: Round) -> Deal:
        """Play the round again, watching, to see which cards the dealer really took."""
        assert plan.deal
        profile = self.profile
        again = self.play(plan, profile, round_.bet, round_.before, watch=True)
        drawn = dict(again.reply.drawn[: len(profile.places)])
        needed = min(len(again.reply.drawn), len(seats(profile.order, plan.deal)))
        if set(drawn) != set(profile.places[: len(drawn)]) or needed > len(profile.places):
            raise cannot_follow(
                "the cards did not come in the order it had learnt", again.console.transcript
            )
        dealt = zip(profile.places, seats(profile.order, plan.deal), strict=False)
        others = {place for place, (seat, _) in dealt if seat != "D"}
        dealer = [drawn[place] for place in profile.places[: len(drawn)] if place not in others]
        return Deal(plan.deal.player, tuple(dealer))


def _refused_a_hit(plan: Plan, round_: Round) -> bool:
    """A dealer's blackjack may end the round before any move."""
    assert plan.deal
    return round_.moves_made < plan.moves.count("hit") and not is_blackjack(plan.deal.dealer)


def _dealer_must_play(deal: Deal) -> bool:
    return total(deal.player) <= 21 and not is_blackjack(deal.player)
