"""A hand's total: asked of the module where it can tell, and else seen in play."""

import contextlib
from collections.abc import Iterator
from functools import cached_property

from ..judging.house import house
from ..judging.referee import referee, was_seen
from ..judging.rules import Deal, Hand, hard_total, is_blackjack, total
from ..judging.twins import plain_hand
from ..judging.verdicts import Failure, Rule, mismatch
from .ace_setting import is_asked_beforehand
from .cardgame import CardGame
from .odd_rank import find_odd_rank, odd_card_failures
from .parts import Parts
from .probes import WITH_AN_ACE

ABOUT_TOTALS = {
    Rule.ACES,
    Rule.CARD_VALUES,
    Rule.ACE_QUESTION,
    Rule.HIT,
    Rule.DECK,
    Rule.COMPARISON,
}
MOST_ODD_CARDS = 4
LONE_ACE = ("A",)  # of a dealer whose second card comes late
PROBE_HANDS = {
    Rule.CARD_VALUES: ["10 2", "9 8", "7 6", "5 4 3", "K 2", "Q 2", "J 2"],
    Rule.ACES: ["A 5", "A K", "A A", "A 5 K", "K 5 A", "K A A", "5 5 A A", "A A K K", "A 6 5"],
}
PROBE_HANDS[Rule.ACES] += [
    "K 5 A K",  # a low ace may be lowered again
    "K Q A",  # it can be played even where a turn has only one hit
    "A 5 5 A",  # one card makes two aces low, for a player who may hit on 21
    "A 10",  # for a program that gets the pictures wrong too
]


class HandTotals:
    def __init__(self, parts: Parts, game: CardGame) -> None:
        self.parts, self.game, self.blame = parts, game, game.blame
        self.counts: dict[tuple[str, ...], int] = {}
        self.wrong: dict[tuple[str, ...], Failure | None] = {}

    def is_usable(self) -> bool:
        return self._is_usable

    def takes_two_steps(self) -> bool:
        return self.parts.has_a_step_for_aces()

    @cached_property
    def _is_usable(self) -> bool:
        """Not if hands cannot be built, or if only the game knows how to get a total."""
        parts = self.parts
        if not parts.can_use_deck("get_points"):
            return False
        if parts.found["get_points"].file:
            return True
        builds_hands = parts.has("add_card") and parts.trial("add_card")
        is_a_hand = parts.found["get_empty_hand"].name.lower() == "hand" if builds_hands else False
        works = parts.trial("get_points") and (is_a_hand or not self._ask_the_module(("2", "3")))
        works = works or (is_a_hand and self._is_plainly_meant())
        return bool(builds_hands and (works or not self._adds_up_in_play()))

    def _is_plainly_meant(self) -> bool:
        total = self.parts.found["get_points"]
        is_named = self.parts.abilities["get_points"].is_name(total.name)
        return is_named and self.parts.follows_the_cards(total)

    def _adds_up_in_play(self) -> bool:
        if not self.game.is_playable() or not self.game.can_deal(Deal.of("7 8 v 10 9")):
            return False
        record = self.game.dealt(Deal.of("7 8 4 v 10 2 7")).record
        return not record.fall and len(record.player) == 3 <= len(record.dealer) < 5

    def count(self, hand: Hand) -> int:
        return self.counts.get(tuple(hand), total(hand)) if self.failure(hand) else total(hand)

    def miscounted(self, deal: Deal) -> Failure | None:
        """Return how the module miscounts either hand, at any point of the round."""
        hands = [
            hand[:size] for hand in (deal.player, deal.dealer) for size in range(2, len(hand) + 1)
        ]
        hands += [deal.dealer] * (deal.dealer == LONE_ACE)
        failure = next((f for f in map(self.failure, hands) if f and f.rule != Rule.DECK), None)
        asks = failure and failure.rule == Rule.ACES and self.is_asked
        return None if asks and "A" not in deal.dealer else failure

    def holds_an_odd_rank(self, deal: Deal) -> bool:
        return bool(self._odd_rank and self._odd_rank[0] in deal.player + deal.dealer)

    @cached_property
    def _odd_rank(self) -> tuple[str, Failure] | None:
        is_only_in_play = not self.is_usable() and self.game.is_playable()
        return find_odd_rank(self.game.dealt) if is_only_in_play else None

    def remembers_earlier_hands(self) -> bool:
        return bool(self._after_a_soft_hand)

    @cached_property
    def _after_a_soft_hand(self) -> Failure | None:
        """A count of aces that is kept outside the hand lowers the next one too."""
        parts, bust = self.parts, ("10", "9", "5")
        if not self.is_usable() or self.failure(bust) or self.is_asked:
            return None
        with contextlib.suppress(Failure):
            parts.fresh("The hand was 10, 9, 5. Before it, the grader had added up A, 5.")
            _, got = (parts.total(parts.hand_to_count(h)).plain for h in [("A", "5"), bust])
            if got == total(bust) - 10:
                failure = mismatch(parts.case, f"a total of {total(bust)}", got, rule=Rule.ACES)
                return failure.at(list(parts.calls))
        return None

    def failure(self, hand: Hand) -> Failure | None:
        ranks = tuple(hand)
        if (len(ranks) < 2 and ranks != LONE_ACE) or not self.is_usable():
            return None
        if ranks not in self.wrong:
            self.wrong[ranks] = self._ask_the_module(ranks)
        return self.wrong[ranks]

    def _ask_the_module(self, ranks: tuple[str, ...]) -> Failure | None:
        parts, best = self.parts, total(ranks)
        more = ranks.count("A") - 1  # each call may use up an ace
        try:
            parts.fresh(f"The hand was {', '.join(ranks)}.")
            hand = parts.hand_to_count(ranks)
            for when in ["", ", when asked a second time", *[", when asked again"] * more]:
                got = parts.total(hand)
                is_number = isinstance(got.plain, int | float)
                if got.plain != best and not (best > 21 and is_number and got.plain > 21):
                    if is_number:
                        self.counts[ranks] = int(got.plain)
                    raise mismatch(parts.case, f"a total of {best}", f"{got}{when}")
        except Failure as failure:
            failure.at(list(parts.calls), " ".join(ranks))
            return failure if failure.rule else failure.under(self._rule(ranks))
        return None

    def _rule(self, ranks: tuple[str, ...]) -> Rule:
        """The aces are to blame only if the other cards add up without them."""
        others = [rank for rank in ranks if rank != "A"]
        if len(others) == len(ranks):
            return Rule.ACES if self._lowers_a_missing_ace(ranks) else Rule.CARD_VALUES
        failure = self.failure([*others, "2", "3"][: max(2, len(others))])
        return Rule.CARD_VALUES if failure and failure.rule != Rule.DECK else Rule.ACES

    def _lowers_a_missing_ace(self, ranks: tuple[str, ...]) -> bool:
        """Whether a bust is lowered by tens, though each of its cards counts rightly."""
        is_lowered = self.counts.get(ranks) in range(total(ranks) - 10, 11, -10)
        is_of_a_card = any(self.failure([rank, "2"]) for rank in ranks if is_lowered)
        return is_lowered and not is_of_a_card and not self.failure(["5", "4", "10"])

    def failures(self, ranks: Hand) -> Iterator[Failure]:
        """Where the player is asked about aces, any choice of 1 or 11 is the player's doing."""
        if not self.is_usable() or ("A" in ranks and self.is_asked and self.game.is_playable()):
            for deal in _deals_that_show(tuple(ranks)):
                yield from self.game.examine(deal)
        elif failure := self.failure(ranks):
            choices = range(hard_total(ranks), hard_total(ranks) + 10 * ranks.count("A") + 1, 10)
            if failure.rule == Rule.ACES and self.is_asked and self.count(ranks) in choices:
                failure = Failure(str(failure), rule=Rule.ACE_QUESTION).at(
                    failure.scene, failure.case
                )
            yield failure

    def expect(self, ranks: Hand) -> None:
        failures = list(self.failures(ranks))
        is_played = self.is_usable() or any(map(self._was_seen, _deals_that_show(tuple(ranks))))
        is_witness = is_played and not any(f.crash or f.rule in ABOUT_TOTALS for f in failures)
        # A round that is played to see a total may break a rule that has nothing to do with it.
        telling = [f for f in failures if f.rule in ABOUT_TOTALS or self.blame.cause_of(f)]
        self.blame.unclear = "The grader could not see a hand's total, in the module or in play."
        self.blame.has_a_gap |= is_witness and "A" in ranks and self._is_untold(ranks)
        self.blame.weigh(telling, is_witness)

    def _is_untold(self, ranks: Hand) -> bool:
        """Whether a game that names some winners names none that we can read for this hand."""
        if self.is_usable():
            return False
        deals = filter(self._was_seen, _deals_that_show(tuple(ranks)))
        records = [self.game.dealt(deal).record for deal in deals]
        if self.game.profile.reader or any(r.announced or referee(r) for r in records):
            return False
        return not self.game.announcer.is_silent

    def _was_seen(self, deal: Deal) -> bool:
        return self.game.can_deal(deal) and was_seen(self.game.dealt(deal).record)

    def probe(self, rule: Rule) -> Iterator[Failure]:
        if rule == Rule.CARD_VALUES and self._odd_rank:
            yield self._odd_rank[1]
        for hand in PROBE_HANDS[rule]:
            yield from self.failures(hand.split())
        if rule == Rule.ACES and self._after_a_soft_hand:
            yield self._after_a_soft_hand
        for card in self.game.known_ranks().odd[:MOST_ODD_CARDS]:
            rank = self.game.profile.ranks.of(card)
            if rank and (rank == "A") == (rule == Rule.ACES):
                deals = _deals_that_show((rank, "8" if rank == "9" else "9"))
                yield from (f.under(rule) for f in odd_card_failures(self.game, card, deals))

    def expect_no_question(self) -> None:
        if self.is_asked or (self.game.is_playable() and is_asked_beforehand(self.game)):
            got = "a question about its value"
            raise mismatch("The hand held an ace.", "no question", got, rule=Rule.ACE_QUESTION)
        if self.game.is_lost():
            assert self.game.profile  # raises the need for review: the script may ask

    @cached_property
    def is_asked(self) -> bool:
        """Whether the program asks what an ace is worth."""
        if self.game.is_playable():
            deals = filter(self.game.can_deal, WITH_AN_ACE)
            return any(self.game.dealt(deal).asked_about_ace for deal in deals)
        if not self.is_usable():
            return not self.game.profile
        self._ask_the_module(("A", "5"))
        return any(call.asked_about_ace for call in self.parts.calls)


def _deals_that_show(ranks: tuple[str, ...]) -> list[Deal]:
    """Deals that a player with this hand just ties, or plainly loses, if it is added up rightly."""
    earlier = (ranks[:size] for size in range(2, len(ranks)))
    if any(hard_total(hand) >= 21 or is_blackjack(hand) for hand in earlier):
        return []
    points = total(ranks)
    if 17 <= points <= 20:
        is_lost = house().dealer_wins_ties and points > 17  # then one point less must win
        return [Deal(ranks, plain_hand(points - less, 2, 17)) for less in range(1 + is_lost)]
    deals = [Deal(ranks, ("10", "10") if points == 21 else ("10", "7"))]
    if points > 21 and "A" in ranks:  # a bust that is missed may still be too low to win
        deals.append(Deal(ranks, ("10", "6", "10")))
    if points < 17:
        gap = 19 - points
        more = (str(gap),) if gap <= 10 else plain_hand(max(gap, 4), 2, 21)
        deals += _deals_that_show(ranks + more)
    return deals
