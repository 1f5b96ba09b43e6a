"""Levels 4 and 5: deal chosen hands through the student's own console."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from ..driver import shunning
from ..driver.console import Console
from ..driver.messages import announced
from ..driver.piles import sightings
from ..driver.playing import deal_plan
from ..driver.profile import Kind, Lost, Plan, Profile
from ..driver.prompts import MOVE
from ..driver.ranks import Ranks
from ..driver.session import Round
from ..driver.table import NoMove, OneHand, TooFewCards
from ..judging import findings
from ..judging.cases import legal_deal, legal_hand
from ..judging.findings import finding
from ..judging.referee import (
    OF_THE_RESULT,
    Violation,
    is_finished,
    outcome,
    referee,
    was_seen,
)
from ..judging.rules import PAYS, Deal, Hand, total
from ..judging.verdicts import Failure, NeedsReview, Rule, cannot_follow, mismatch
from ..text import quoted
from .aces import Totals
from .announcer import Announcer
from .culprit import Culprit
from .falls import Falls
from .game import Game
from .probes import PROBES, ROUTES, SITUATIONS, USED_AGAIN, routes_to
from .repeats import card_dealt_twice

LOW_HAND = Deal.of("2 3 v 10 9")
OTHER_GAMES = 20
DETOURS = [2, 0, 0, 6, 0, 1]  # how many hits. Other luck alone is mostly enough


class CardGame(Game):
    kind = Kind.CARDS
    totals: Totals  # the module's own count of a hand
    is_witness: Callable[[Deal], bool]  # see witness.py

    @cached_property
    def culprit(self) -> Culprit:
        return Culprit(self.judged, self.falls, self.payouts, self.totals)

    @cached_property
    def falls(self) -> Falls:
        return Falls(self.dealt, self.totals)

    @cached_property
    def announcer(self) -> Announcer:
        return Announcer(lambda deal: Game.play(self, deal_plan(deal)), self.profile.ranks.faces)

    @cached_property
    def played(self) -> dict[Deal, Round]:
        return {}

    def known_ranks(self) -> Ranks:
        return self.profile.ranks if self.is_playable() else Ranks([], [])

    def is_called(self, name: str) -> bool:
        """Whether a plain round uses a function or method of this name, and does not crash."""
        if not self.is_playable() or not self.can_deal(deal := ROUTES["win"][0]):
            return False
        round_ = self.show(deal.text)
        names = [re.split("[:.]", called)[-1] for called in round_.console.reply.called]
        return name in names and not round_.record.fall

    def imports(self) -> list[str]:
        if not self.is_playable() or not self.can_deal(deal := ROUTES["win"][0]):
            return []
        return sorted(self.show(deal.text).console.reply.loaded)

    def expect_a_turn(self) -> None:
        if self.profile.asks_no_move:
            round_ = self.dealt(LOW_HAND)
            miscount = self.totals.miscounted(LOW_HAND)
            if miscount and self.totals.count(LOW_HAND.player) >= 21:
                raise miscount
            raise _no_move(round_.transcript).at(round_.console)

    def shunned_card_failures(self) -> list[Failure]:
        """A suit, or a 10 that the module can count, makes trouble only when it is shown."""
        if not (self.is_playable() and self.profile.shunned):
            return []
        round_ = shunning.play_with(self.profile, self.profile.shunned)
        if not round_.record.fall:
            found = referee(round_.record)[:1]
            return [finding(round_, violation).under(Rule.CARD_VALUES) for violation in found]
        is_counted = self.totals.is_usable() and not self.totals.miscounted(shunning.TRIAL)
        is_a_suit = set(map(self.profile.ranks.of, self.profile.shunned)) != {"10"}
        rule = Rule.CARDS_SHOWN if is_counted or is_a_suit else Rule.CARD_VALUES
        return [finding(round_, Violation.FELL_OVER).under(rule)]

    def expect_a_winner(self) -> None:
        """With no balance, only words can say who won."""
        if not self.profile.reader and self.announcer.is_silent:
            round_ = self.dealt(ROUTES["win"][0])
            got = f"the same words as after a loss\n{quoted(round_.transcript, 6)}"
            failure = mismatch(findings.case(round_.record), "a win", got, rule=Rule.COMPARISON)
            raise failure.at(round_)

    def expect_lessons_words(self) -> None:
        self.expect_a_turn()
        super().expect_lessons_words()

    def dealt(self, deal: Deal) -> Round:
        """Play a deal at the usual stake."""
        deal = deal.by_the_rules()
        if deal not in self.played:
            self.played[deal] = self.payouts.play(deal_plan(deal))
        return self.played[deal]

    def play(
        self,
        plan: Plan,
        profile: Profile | None = None,
        bet: Decimal | None = None,
        start: Decimal | None = None,
        **setup: Any,
    ) -> Round:
        try:
            round_ = super().play(plan, profile, bet, start, **setup)
        except TooFewCards as rank:
            message = f"{plan.deal}\nThe game's deck has too few cards of rank {rank}."
            raise Failure(message, rule=Rule.DECK) from None
        return round_ if self.profile.reader else self.announcer.heard(round_)

    def judged(self, deal: Deal) -> Round:
        """Where a win pays what a loss does, the balance cannot tell who won."""
        round_, own = self.dealt(deal), self.payouts.own
        return self.announcer.heard(round_) if own["win"] == own["loss"] else round_

    def plan(self, outcome: str) -> Plan:
        if outcome not in self.routes:
            self.routes[outcome] = self._route(outcome)
        return deal_plan(self.routes[outcome])

    @cached_property
    def routes(self) -> dict[str, Deal]:
        return {}

    def _route(self, wanted: str) -> Deal:
        """The plainest deal that comes to this outcome.

        If that is settled as the opposite, and another way there is right, the payout is right.
        """
        usable, routes = [], routes_to(wanted)
        for deal in filter(self.can_deal, self.falls.way_round(routes[0]) + routes):
            record = self.dealt(deal).record
            spoilt = set(referee(record)) - OF_THE_RESULT - {Violation.DEALER_DREW}
            is_reached = outcome(record) == wanted and not spoilt - {Violation.NO_CHANCE_TO_TIE}
            is_reached &= min(total(record.player), total(record.dealer)) <= 21  # not two busts
            fell_on_the_way = record.fall and (not is_finished(record) or outcome(record) == wanted)
            is_usable = fell_on_the_way or (is_reached and was_seen(record))
            if not is_usable or self.totals.miscounted(deal) or self.falls.is_on_the_way(record):
                continue
            is_a_wrong_21 = wanted == "push" and total(deal.player) == 21 and referee(record)
            if is_a_wrong_21 and self.culprit.ties.are_played_on():
                continue  # which is another fault than the tie's
            usable.append(deal)
            is_opposite = record.gain == -PAYS[wanted] != 0 or record.announced not in ("", wanted)
            is_plain = wanted != "blackjack" and total(record.dealer) <= 21
            if not referee(record) or (len(usable) == 1 and is_plain and not is_opposite):
                return deal
        if not usable:
            deal = routes[0]
            raise self.totals.miscounted(deal) or self.culprit.spoiler(deal, self.dealt(deal))
        if wanted == "win" and (spoiler := self._only_a_bust_could_win(usable)):
            raise spoiler
        no_corners = [deal for deal in usable if total(self.dealt(deal).record.dealer) != 21]
        return [*no_corners, *usable][0]

    def _only_a_bust_could_win(self, usable: list[Deal]) -> Failure | None:
        """A dealer who draws until ahead loses no other way. Was that bust even called a win?"""
        rounds = [self.dealt(deal) for deal in usable]
        if any(total(round_.record.dealer) <= 21 for round_ in rounds):
            return None
        round_ = rounds[0]
        if round_.record.gain not in (0, -1) or announced(round_.text.splitlines()) == "win":
            return None
        failure = finding(round_, Violation.WRONG_AMOUNT)
        return failure.at(round_, usable[0].text).under(Rule.DEALER_BUST)

    def free_round(self, number: int, detour: int = 0) -> Plan:
        hits = DETOURS[detour % len(DETOURS)] if detour else number % 3 == 2
        return Plan(moves=["hit"] * (0 if hits and self._hits_crash else hits) + ["stand"])

    @cached_property
    def _hits_crash(self) -> bool:
        deals = [deal for deal in PROBES[Rule.HIT] if len(deal.player) > 2 and self.can_deal(deal)]
        records = [self.dealt(deal).record for deal in deals]
        return bool(records) and all(r.fall and r.moves and not is_finished(r) for r in records)

    def sample_rounds(self) -> list[Round]:
        deals = [deal for deals in PROBES.values() for deal in deals if self.can_deal(deal)]
        return [*super().sample_rounds(), *map(self.dealt, deals)]

    def can_deal(self, deal: Deal) -> bool:
        assert self.profile
        try:
            return bool(self.dealt(deal))
        except Failure:
            return False

    def deal_of(self, round_: Round) -> Deal | None:
        """A later round's cards. If it was over before any move, only the player's are known."""
        record, names = round_.record, self.profile.player.names
        piles = (pile for pile in sightings(round_.result) if pile["name"] in names)
        faces = next((pile["faces"] for pile in piles if len(pile["faces"]) == 2), ())
        opening = () if record.moves else tuple(filter(None, map(self.profile.ranks.of, faces)))
        player = record.player or opening
        return Deal(player, record.dealer or ("10", "9")) if len(player) > 1 else None

    def failures(self, plan: Plan, round_: Round) -> list[Failure]:
        assert plan.deal
        record, found = round_.record, list[Failure]()
        for violation in referee(record) if was_seen(record) else ():
            failure = finding(round_, violation).at(round_, plan.deal.text)
            known = self.shunned_card_failures() if failure.crash else []
            if known and known[0].crash == failure.crash:
                return [failure.under(known[0].rule or Rule.CARDS_SHOWN)]
            failure.rule = self.culprit.rule(plan.deal, round_, violation)
            if found and found[-1].violation == Violation.DEALER_STOPPED:
                failure.rule = found[-1].rule  # no right game has to settle such hands
            if (
                violation in (Violation.FELL_OVER, Violation.NO_BALANCE)
                and failure.rule in SITUATIONS
                and self.falls.is_out_of_place(record)
            ):
                failure.args = (f"{failure}\nThis ending belongs to another outcome.",)
                failure.crash = ""
            found.append(failure)
        return found

    def examine(self, deal: Deal) -> list[Failure]:
        assert self.profile
        try:
            return self.failures(deal_plan(deal.by_the_rules()), self.judged(deal))
        except Failure as failure:
            return [failure]

    def expect_deals(self, deals: Iterable[Deal | str]) -> None:
        """Play each deal with 100 and a bet of 10, and have the referee judge it."""
        for deal in map(legal_deal, [deals] if isinstance(deals, str | Deal) else deals):
            is_new = deal not in self.played
            if self._weigh(deal):
                for other in self.falls.way_round(deal):
                    self._weigh(other)
            elif is_new and deal not in USED_AGAIN:
                self.played.pop(deal, None)  # hundreds of these would fill the memory

    def _weigh(self, deal: Deal) -> list[Failure]:
        """Return the failures that other checks account for."""
        failures = self.examine(deal)
        self.blame.weigh(failures, self.can_deal(deal) and self.is_witness(deal))
        return failures

    def busts_too_soon(self, deal: Deal) -> bool:
        """Whether the game gives the player all of these cards, and then ends the turn."""
        if not (self.is_playable() and self.can_deal(deal)):
            return False
        record = self.dealt(deal).record
        return record.player == deal.player and Violation.TURN_CUT_SHORT in referee(record)

    def expect_total(self, ranks: Hand) -> None:
        self.totals.expect(legal_hand(ranks))

    def plan_of(self, case: str) -> Plan:
        return self.plan(case) if case in PAYS else deal_plan(legal_deal(case).by_the_rules())

    def show(self, deal: str, moves: int | None = None) -> Round:
        """Play a deal while watching the calls; stop after so many moves, if given."""
        plan = deal_plan(Deal.of(deal))
        first = self.dealt(Deal.of(deal))
        round_ = self.play(replace(plan, moves=plan.moves[:moves]), watch=True)
        if round_.record.fall and first.console.typed and not round_.console.typed:
            raise cannot_follow("it no longer starts, as it did before", round_.transcript)
        return round_

    def deals_a_card_twice(self) -> str:
        return card_dealt_twice(self)

    def explain(self, lost: Lost) -> Failure | NeedsReview:
        problem, last_lines = super().explain(lost), quoted(lost.console.transcript, 8)
        if isinstance(problem, Failure) and _is_bad_luck(lost.console):
            error = lost.console.reply.error
            why = "it crashed on the first cards that were tried, but not on some others"
            return cannot_follow(why, lost.console.transcript + error)
        if isinstance(lost, NoMove) and not lost.console.reply.fell_over:
            return _no_move(lost.console.transcript).at(lost.console)
        if isinstance(lost, OneHand) and self.blame.evidence(Rule.HAND):
            return Failure(
                f"The player and the dealer share one hand.\n{last_lines}", rule=Rule.HAND
            )
        return problem


def _is_bad_luck(console: Console) -> bool:
    """Whether the same answers get past this crash in a fair share of other games."""
    if console.reply.end != "crash" or not console.reply.draws:
        return False
    others = (console.again(seed=seed, stack=[], spread=False) for seed in range(OTHER_GAMES))
    asked = [other.prompt for other in others if len(other.typed) == len(console.typed)]
    return 4 * sum(prompt.says(MOVE) for prompt in asked if prompt) >= OTHER_GAMES


def _no_move(transcript: str) -> Failure:
    case, got = "The grader dealt the player a low hand.", f"none\n{quoted(transcript, 8)}"
    return mismatch(case, "a question: hit or stand?", got, rule=Rule.HIT)
