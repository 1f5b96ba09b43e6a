"""Which rule a violation in a round of cards breaks.

A known fault is the culprit only if the referee, given that fault, no longer objects.
Otherwise simpler twins of the round are played, until one no longer shows the violation.
"""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace

from ..driver.session import Round
from ..judging.findings import finding
from ..judging.records import Record
from ..judging.referee import (
    OF_THE_DEALER,
    OF_THE_RESULT,
    OF_THE_TURN,
    Violation,
    dealer_must_play,
    dealers_last_right_hand,
    is_finished,
    outcome,
    referee,
    was_seen,
)
from ..judging.rules import DEALER_STANDS, PAYS, Deal, is_blackjack, is_soft, outcome_of, total
from ..judging.twins import LADDER, without_aces
from ..judging.verdicts import Failure, Rule, cannot_follow
from .aces import Aces, Totals, end_alike
from .falls import Falls
from .payouts import Payouts
from .probes import (
    A_PAIR,
    DEALERS_HIGH_ACE,
    HIGH_ACE,
    PROBES,
    SITUATIONS,
    SOFT_TOTALS,
    WON_WITH_A_HIT,
)
from .ties import Ties

OWNERS = {
    Violation.REFUSED: Rule.LIMITS,
    Violation.DEALT_TWICE: Rule.DEALING,
    Violation.NO_CHANCE_TO_TIE: Rule.CORNERS,
    **dict.fromkeys(OF_THE_TURN, Rule.HIT),
    **dict.fromkeys(OF_THE_DEALER, Rule.DEALERS_RULE),
    **dict.fromkeys([*OF_THE_RESULT, Violation.FELL_OVER], Rule.COMPARISON),
}
# The features that can be the true cause, besides the violation's usual owner.
CARD_VALUES = [Rule.ACES_IN_PLAY, Rule.CARD_VALUES]
SUSPECTS = {Rule.HIT: CARD_VALUES, Rule.DEALERS_RULE: [*CARD_VALUES, Rule.LONG_21, Rule.HIT]}


class Culprit:
    def __init__(
        self,
        dealt: Callable[[Deal], Round],
        falls: Falls,
        payouts: Payouts,
        totals: Totals,
    ) -> None:
        self.dealt, self.payouts, self.totals = dealt, payouts, totals
        self.aces = Aces(dealt, payouts, totals)
        self.falls, self.ties = falls, Ties(dealt, payouts)

    def rule(self, planned: Deal, round_: Round, violation: Violation) -> Rule:
        record, owner = round_.record, OWNERS[violation]
        is_plain = violation == Violation.DEALER_WAITED
        if is_plain or owner in (Rule.LIMITS, Rule.DEALING, Rule.CORNERS):
            return owner
        if round_.asked_about_ace and not _has_one_best_answer(planned):
            return Rule.ACE_QUESTION
        if early := self.falls.rule(record):
            return early
        if known := self._known_fault(round_, violation):
            return known
        if record.fall and outcome(record) != planned.outcome and is_finished(record):
            planned = Deal(record.player, record.dealer)  # another fault brought it here
        named = self._by_twins(_as_played(planned, record, violation), round_, violation)
        return self.payouts.game.blame.likeliest(named, self._suspects(round_, violation))

    def _known_fault(self, round_: Round, violation: Violation) -> Rule | None:
        """The program's own payouts, count or turns, if they account for the violation."""
        record = round_.record
        is_of_the_result = violation in OF_THE_RESULT or (
            violation == Violation.FELL_OVER and is_finished(record)
        )
        if self.totals.holds_an_odd_rank(Deal(record.player, record.dealer)):
            return Rule.CARD_VALUES
        if rule := self._of_an_odd_card(round_):
            return rule
        if violation in OF_THE_TURN and len(set(record.player[:2])) == 1 < len(record.player):
            is_counted = not self.totals.miscounted(A_PAIR)
            if is_counted and self._recurs(record, violation, A_PAIR, False):
                return Rule.HIT
        if violation == Violation.WRONG_AMOUNT and self._is_paid_as_a_blackjack(record):
            return Rule.LONG_21
        if self.aces.account_for(round_, violation) and not self._needs_no_ace(record, violation):
            return Rule.ACES
        if is_of_the_result and self._is_usual_for_its_outcome(record, violation):
            return self._payout(outcome(record))
        miscount = self.totals.miscounted(Deal(record.player, record.dealer))
        if miscount and (miscount.rule == Rule.CARD_VALUES or not round_.asked_about_ace):
            count = self.totals.count
            is_another_round = violation in OF_THE_RESULT and outcome(record, count) != outcome(
                record
            )
            if is_another_round or violation not in referee(record, self.payouts.own, count):
                return miscount.rule
        if violation in OF_THE_RESULT and total(record.player) == total(record.dealer) < 21:
            if outcome(record) == "push" and self.ties.are_wrong():
                return self.ties.rule()
        has_no_twin = is_blackjack(record.player) or Violation.DEALER_DREW in referee(record)
        if is_of_the_result and has_no_twin and self._is_a_dealers_bust(record):
            return Rule.DEALER_BUST
        if violation in OF_THE_RESULT and (rule := self._of_an_old_total(record)):
            return rule
        if violation == Violation.DEALER_DREW and self._draws_with_a_hit(record):
            return Rule.DEALERS_RULE
        if violation == Violation.WRONG_AMOUNT and self._is_paid_for_its_hits(record):
            return Rule.HIT
        if violation == Violation.WRONG_AMOUNT and self._misses_a_blackjack(record):
            return self._name(Rule.ANY_BLACKJACK, round_, violation)
        if violation == Violation.TURN_CUT_SHORT and self._dealer_cut_in(record):
            is_dealers = self.payouts.game.blame.is_broken(Rule.DEALERS_RULE)
            return Rule.DEALERS_RULE if is_dealers else Rule.LONG_21
        if rule := self.ties.unsettled(record, violation):
            return rule
        return miscount.rule if record.fall and miscount else None

    def _of_an_odd_card(self, round_: Round) -> Rule | None:
        game = self.payouts.game
        held = [tuple(face) for hand in round_.hands for face in hand.faces]
        ranks = [game.profile.ranks.of(face) for face in game.profile.ranks.odd if face in held]
        rules = (Rule.ACES if rank == "A" else Rule.CARD_VALUES for rank in ranks)
        return next(filter(game.blame.is_broken, rules), None)

    def _of_an_old_total(self, record: Record) -> Rule | None:
        """If a hand's first two cards explain this result, and the one that broke its rule."""
        blame = self.payouts.game.blame
        for rule, seat in [(Rule.DEALERS_RULE, "dealer"), (Rule.HIT, "player")]:
            if not self._is_by_two_cards(record, seat):
                continue
            for known in filter(None, [blame.evidence(rule), *blame.charged]):
                is_a_result = known.rule == rule and known.violation in OF_THE_RESULT
                if is_a_result and isinstance(known.scene, Round):
                    if self._is_by_two_cards(known.scene.record, seat):
                        return rule
        return None

    def _is_by_two_cards(self, record: Record, seat: str) -> bool:
        hands = {"player": record.player, "dealer": record.dealer}
        old = hands | {seat: hands[seat][:2]}
        stale = replace(record, outcome=outcome_of(old["player"], old["dealer"]))
        return len(hands[seat]) > 2 and OF_THE_RESULT.isdisjoint(referee(stale, self.payouts.own))

    def _draws_with_a_hit(self, record: Record) -> bool:
        """Whether the dealer takes cards during the player's turn, and with no ace too."""
        if not any(move.dealer_gained for move in record.moves[:-1]):
            return False
        return bool(self._recurs(record, Violation.DEALER_DREW, WON_WITH_A_HIT, False))

    def _is_paid_as_a_blackjack(self, record: Record) -> bool:
        """Whether a longer 21 that holds an ace gained what only a blackjack does."""
        own, hand = self.payouts.own, record.player
        paid = [name for name in own if own[name] == record.gain]
        is_long_21 = "A" in hand and len(hand) > 2 and total(hand) == 21
        return is_long_21 and paid == ["blackjack"] and record.gain == PAYS["blackjack"]

    def _misses_a_blackjack(self, record: Record) -> bool:
        """Whether a blackjack that met another 21 is not paid as one against 19 either."""
        hands = record.player, record.dealer
        for hand in filter(is_blackjack, hands) if set(map(total, hands)) == {21} else ():
            with contextlib.suppress(Failure):
                alone = self.dealt(Deal(hand, ("9", "10"))).record
                if alone.gain == self.payouts.own["win"] != self.payouts.own["blackjack"]:
                    return True
        return False

    def _needs_no_ace(self, record: Record, violation: Violation) -> bool:
        """Whether a turn or a dealer stops just as short with other cards of the same totals."""
        if violation not in (Violation.TURN_CUT_SHORT, Violation.DEALER_STOPPED):
            return False
        twin = without_aces(Deal(record.player, record.dealer))
        return len(twin.dealer) > 1 and bool(self._recurs(record, violation, twin, False))

    def _by_twins(self, deal: Deal, round_: Round, violation: Violation) -> Rule:
        record, owner, untold = round_.record, OWNERS[violation], []
        miscount = self.totals.miscounted(Deal(record.player, record.dealer))
        of_a_blackjack = [Rule.CORNERS, Rule.ACES_IN_PLAY, miscount and miscount.rule]
        if not self.totals.is_usable() and self.payouts.game.blame.is_broken(Rule.CARD_VALUES):
            of_a_blackjack.append(Rule.CARD_VALUES)
        suspects = SUSPECTS.get(owner)
        if owner == Rule.DEALERS_RULE and self.payouts.game.blame.evidence(owner):
            suspects = [*CARD_VALUES, Rule.LONG_21]  # such a dealer may also follow the hits
        for rule, simplify in LADDER:
            twin = simplify(deal)
            if not twin or twin == deal or rule not in (suspects or [rule]):
                continue
            if is_blackjack(deal.player) and rule not in of_a_blackjack:
                continue
            recurs = self._recurs(record, violation, twin, rule == Rule.CORNERS)
            if recurs is False:
                if self.ties.is_the_only_fault(deal, violation):
                    return self.ties.rule()
                return self._name(rule, round_, violation)
            if not recurs and rule == Rule.CARD_VALUES and not self.totals.is_usable():
                if self.payouts.game.blame.is_broken(rule):
                    return rule  # the later twins have no faces either
            if recurs:
                deal = twin
            elif rule != Rule.DEALERS_RULE or not self._is_wrong_by_any_total(record, violation):
                untold.append(rule)
        usual = self.payouts.game.blame.evidence(owner) if untold else None
        is_usual = usual and usual.violation == violation
        if is_usual and owner != Rule.COMPARISON:
            return owner
        for rule in untold:  # a twin that went another way cleared nothing
            if self.payouts.game.blame.is_broken(named := self._name(rule, round_, violation)):
                return named
        if owner != Rule.COMPARISON:
            is_about_aces = is_blackjack(deal.player) and self.aces.are_never_high()
            return self.aces.rule(round_) if is_about_aces else owner
        if self._is_usual_for_its_outcome(record, violation, deal.outcome):
            return self._payout(deal.outcome)
        if is_blackjack(deal.player):
            return self._name(Rule.ANY_BLACKJACK, round_, violation)
        if untold and (not is_usual or untold[-1] == Rule.BUST):  # a bust is never compared
            return self._name(untold[-1], round_, violation)
        return Rule.HIT if record.fall and not record.moves else owner  # nothing was compared

    def _is_wrong_by_any_total(self, record: Record, violation: Violation) -> bool:
        """Whether no total that the dealer had along the way would give this result."""
        sizes = range(2, len(record.dealer))
        earlier = (replace(record, dealer=record.dealer[:size]) for size in sizes)
        is_compared = violation in (Violation.WRONG_AMOUNT, Violation.WRONG_OUTCOME)
        return is_compared and all(violation in referee(r, self.payouts.own) for r in earlier)

    def _suspects(self, round_: Round, violation: Violation) -> Iterator[Rule]:
        """The rules that were at stake in the round, and whose breach can have this effect."""
        record, owner = round_.record, OWNERS[violation]
        if owner != Rule.COMPARISON:
            yield owner
        if violation == Violation.DEALER_STOPPED and record.moves and record.moves[-1].gained:
            yield Rule.HIT  # the round may end with any hit
        if "A" in record.player + record.dealer:
            yield self.aces.rule(round_)
        if miscount := self.totals.miscounted(Deal(record.player, record.dealer)):
            yield miscount.rule or Rule.CARD_VALUES
        if owner == Rule.COMPARISON:
            rules = [Rule.LONG_21, Rule.BUST, Rule.DEALER_BUST, Rule.CORNERS]
            yield from (rule for rule in rules if SITUATIONS[rule](record))
            hits = self.payouts.game.blame.evidence(Rule.HIT) if len(record.player) > 2 else None
            if hits and hits.violation == violation:
                yield Rule.HIT

    def _is_paid_for_its_hits(self, record: Record) -> bool:
        """Whether hits are known to be at fault, and bring amounts that no outcome pays."""
        if len(record.player) <= 2 or not self.payouts.game.blame.is_broken(Rule.HIT):
            return False
        usual = [None, *self.payouts.own.values()]
        if record.gain not in [*usual, *PAYS.values()]:
            return True
        with contextlib.suppress(Failure):
            return self.dealt(PROBES[Rule.HIT][0]).record.gain not in usual
        return False

    def _is_a_dealers_bust(self, record: Record) -> bool:
        """Whether it ended just as wrongly as a dealer's bust does against any hand."""
        if total(record.dealer) <= 21 or not self.payouts.game.blame.evidence(Rule.DEALER_BUST):
            return False
        return end_alike(record, self.dealt(PROBES[Rule.DEALER_BUST][0]).record)

    def _dealer_cut_in(self, record: Record) -> bool:
        """Whether the dealer drew to 21 during the player's turn, and hits are otherwise right."""
        has_21 = len(record.dealer) > 2 and total(record.dealer) == 21
        if not has_21 or self.payouts.game.blame.is_broken(Rule.HIT):
            return False
        twin = Deal(record.player, ("10", "9"))
        return not self._recurs(record, Violation.TURN_CUT_SHORT, twin, False)

    def spoiler(self, deal: Deal, round_: Round) -> Failure:
        """Return why a deal did not come to its outcome. The payouts are not known yet."""
        violation = next(iter(referee(round_.record)), None)
        if not violation or not was_seen(round_.record):
            raise cannot_follow(f"it could not deal {deal.text}", round_.transcript)
        rule = self.falls.rule(round_.record) or self.ties.unsettled(round_.record, violation)
        rule = rule or OWNERS[violation]
        if violation == Violation.TURN_CUT_SHORT and is_blackjack(deal.player):
            rule = self.aces.rule(round_)
        return finding(round_, violation).at(round_, deal.text).under(rule)

    def _is_usual_for_its_outcome(
        self, record: Record, violation: Violation, name: str = ""
    ) -> bool:
        plain = self.payouts.plain_rounds().get(name or outcome(record))
        found = referee(plain.record) if plain else []
        if violation in OF_THE_RESULT and Violation.NO_BALANCE in found and record.gain == -1:
            return True  # this outcome shows no new balance, and the last one is less the bet
        return bool(plain and violation in found and end_alike(record, plain.record))

    def _recurs(
        self, record: Record, violation: Violation, twin: Deal, is_corner: bool
    ) -> bool | None:
        """Whether the twin shows the same; None if it went another way, and so tells nothing."""
        try:
            again = self.dealt(twin).record
        except Failure:
            return None
        if violation == Violation.WRONG_OUTCOME and not (again.announced or again.fall):
            return None
        if violation == Violation.TURN_CUT_SHORT and total(again.dealer) > 21:
            return None  # no move could have changed that
        if violation in OF_THE_DEALER and not dealer_must_play(again):
            return None
        if violation in OF_THE_DEALER and is_finished(again):
            again = replace(again, fall=None)  # it came after the dealer had played
        found = referee(again, self.payouts.own)
        if violation in found and (
            violation not in {*OF_THE_RESULT, Violation.FELL_OVER} or end_alike(record, again)
        ):
            return True
        if found and (again.fall or found[0] in OF_THE_TURN) and violation not in OF_THE_TURN:
            return None
        went_elsewhere = (
            violation in OF_THE_RESULT and not is_corner and outcome(again) != outcome(record)
        )
        return None if went_elsewhere else False

    def _payout(self, name: str) -> Rule:
        if name == "blackjack" and self.aces.are_never_high():
            return self.aces.rule(self.dealt(HIGH_ACE))
        rule = self.payouts.rule(name)
        if self.payouts.game.profile.reader:
            return rule
        crashes = [round_.record.fall for round_ in self.payouts.plain_rounds().values()]
        if rule == Rule.RUNS and all(crashes):
            return rule
        return Rule.ANY_BLACKJACK if name == "blackjack" else Rule.COMPARISON  # nothing is paid

    def _name(self, feature: Rule, round_: Round, violation: Violation) -> Rule:
        """An ace may be the real trouble with a blackjack, and a soft total with an ace."""
        if feature not in (Rule.CORNERS, Rule.ANY_BLACKJACK, Rule.ACES_IN_PLAY):
            return feature
        is_of_an_ace = feature == Rule.ACES_IN_PLAY
        if self.aces.are_never_high() if is_of_an_ace else self.aces.spoil_a_blackjack():
            return self.aces.rule(round_)
        own, is_a_win = self.payouts.own, round_.record.gain == PAYS["win"]
        if feature == Rule.ANY_BLACKJACK and is_a_win and own["blackjack"] == own["win"]:
            return self._payout("blackjack")  # it is paid like a win, of which some go wrong
        if feature != Rule.ACES_IN_PLAY:
            return feature
        hand = dealers_last_right_hand(round_.record)
        if violation == Violation.DEALER_DREW and "A" in hand and total(hand) == DEALER_STANDS:
            if not is_soft(hand) and self.payouts.game.blame.evidence(Rule.SOFT_17):
                return Rule.SOFT_17  # it takes any 17 with an ace for a soft one
        if violation in OF_THE_DEALER and is_soft(hand) and not round_.asked_about_ace:
            like_it = SOFT_TOTALS[total(hand) >= DEALER_STANDS]
            is_soft_rule = hand.count("A") == 1 or violation in referee(self.dealt(like_it).record)
            settled = referee(self.dealt(DEALERS_HIGH_ACE).record, self.payouts.own)
            if is_soft_rule and not OF_THE_RESULT.intersection(settled):
                return Rule.SOFT_17
        return self.aces.rule(round_)


def _as_played(planned: Deal, record: Record, violation: Violation) -> Deal:
    """The deal that leads up to the violation."""
    if violation == Violation.FELL_OVER:
        return planned
    if violation in OF_THE_TURN:
        return (
            planned
            if violation != Violation.TURN_CUT_SHORT
            else Deal(record.player, planned.dealer)
        )
    if violation == Violation.DEALER_DREW:
        return Deal(record.player, dealers_last_right_hand(record))
    is_dealt = len(record.dealer) > 1 or violation == Violation.DEALER_STOPPED
    return Deal(record.player, record.dealer if is_dealt else planned.dealer)


def _has_one_best_answer(deal: Deal) -> bool:
    """The grader gives one answer in a round to the question about an ace."""
    hands = [hand for hand in (deal.player, deal.dealer) if "A" in hand]
    soft = [hand for hand in hands if is_soft(hand)]
    return not soft or (soft == hands and all(hand.count("A") == 1 for hand in hands))
