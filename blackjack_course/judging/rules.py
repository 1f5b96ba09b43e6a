"""The rubric's own model of the levels' rules. It shares no code with the lessons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from .house import OUTCOMES, InForce, house

Hand = Sequence[str]
Count = Callable[[Hand], int]

TENS = ["10", "K", "Q", "J"]
RANKS = [*TENS, "9", "8", "7", "6", "5", "4", "3", "2", "A"]
POINTS = {rank: 1 if rank == "A" else 10 if rank in TENS else int(rank) for rank in RANKS}
PAYS = InForce(
    lambda rules: dict(
        zip(OUTCOMES, [rules.blackjack_gain, *map(Decimal, [1, 0, -1])], strict=True)
    )
)
ODDS = InForce(lambda rules: {o: n / 100 for o, n in zip(OUTCOMES, rules.odds, strict=True)})
DEALER_STANDS = 17


def hard_total(hand: Hand) -> int:
    return sum(map(POINTS.__getitem__, hand))


def is_soft(hand: Hand) -> bool:
    """Whether an ace counts 11. Two never can."""
    return "A" in hand and hard_total(hand) <= 11


def total(hand: Hand) -> int:
    hard = 0
    for rank in hand:  # twice as quick as `hard_total`, and this runs very often
        hard += POINTS[rank]
    return hard + 10 if hard <= 11 and "A" in hand else hard


def is_blackjack(hand: Hand) -> bool:
    return len(hand) == 2 and total(hand) == 21


def is_soft_17(hand: Hand) -> bool:
    return is_soft(hand) and total(hand) == DEALER_STANDS


def dealer_draws(hand: Hand, count: Count = total) -> bool:
    points = count(hand)
    hits_it = house().dealer_hits_soft_17 and is_soft_17(hand)
    return points < DEALER_STANDS or (points == DEALER_STANDS and hits_it)


def drawn_to(limit: int, pile: Hand) -> tuple[str, ...]:
    """The hand of someone who draws from the pile until the total is `limit` or more."""
    enough = (n for n in range(2, len(pile)) if total(pile[:n]) >= limit)
    return tuple(pile[: next(enough, len(pile))])


def outcome_of(player: Hand, dealer: Hand, count: Count = total) -> str:
    """`count` may be a program's own way of adding up a hand."""

    def strength(hand: Hand) -> int:
        points = count(hand)
        return 0 if points > 21 else points + (points == 21 and len(hand) == 2)

    if count(player) > 21 or strength(player) < strength(dealer):
        return "loss"
    if strength(player) == strength(dealer):
        return "loss" if house().dealer_wins_ties and strength(player) <= 21 else "push"
    return "blackjack" if strength(player) > 21 else "win"


def hand_topics(hand: Hand) -> set[str]:
    """What a program must get right to score this hand, card by card."""
    topics = {"face card" if rank in "JQK" else "number card" for rank in hand if rank != "A"}
    for size in range(2, len(hand) + 1):
        if is_soft(hand[:size]):
            topics.add("high ace")
        if hand[:size].count("A") > is_soft(hand[:size]):
            topics.add("low ace")
    return topics


def show(hand: Hand) -> str:
    return f"{', '.join(hand)} ({total(hand)})"


@dataclass(frozen=True)
class Deal:
    """The player's cards, and the pile that the dealer draws from."""

    player: tuple[str, ...]
    dealer: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Deal":
        """Read "K 6 5 v A K": the player's cards, then the dealer's."""
        player, dealer = text.split(" v ")
        return cls(tuple(player.split()), tuple(dealer.split()))

    @property
    def is_legal(self) -> bool:
        return not self.flaw

    @property
    def flaw(self) -> str:
        """Why no game could go so. On a soft 17 the dealer may do either: see `by_the_rules`."""
        cards = self.player + self.dealer
        if unknown := [rank for rank in cards if rank not in POINTS]:
            return f"{unknown[0]} is no rank: use 2 to 10, J, Q, K and A"
        if min(len(self.player), len(self.dealer)) < 2:
            return "each hand needs at least two cards"
        if any(total(self.player[:n]) >= 21 for n in range(2, len(self.player))):
            return "the player hits on 21 or more"
        for hand in (self.dealer[:n] for n in range(2, len(self.dealer))):
            if total(hand) >= DEALER_STANDS and not is_soft_17(hand):
                return f"the dealer draws on {total(hand)}"
        if total(self.dealer) < DEALER_STANDS:
            return f"the dealer stops on {total(self.dealer)}"
        return ""

    def by_the_rules(self) -> "Deal":
        """The same deal, with the dealer's soft 17 played as the house plays it."""
        sizes = range(2, len(self.dealer) + 1)
        if not (size := next((n for n in sizes if is_soft_17(self.dealer[:n])), 0)):
            return self
        if not house().dealer_hits_soft_17:
            return Deal(self.player, self.dealer[:size])
        return Deal(self.player, (*self.dealer, self.next_card)) if size == sizes[-1] else self

    @property
    def outcome(self) -> str:
        return outcome_of(self.player, self.dealer)

    @property
    def next_card(self) -> str:
        """The card that turns the round if the dealer wrongly draws it."""
        gap = 21 - total(self.dealer)
        return str(gap) if self.outcome != "loss" and 2 <= gap <= 4 else "10"

    @cached_property
    def topics(self) -> set[str]:
        facts = {
            self.outcome: True,
            "comparison": max(total(self.player), total(self.dealer)) <= 21,
            "hit": len(self.player) > 2,
            "bust": total(self.player) > 21,
            "long 21": total(self.player) == 21 and len(self.player) > 2,
            "dealer draws": len(self.dealer) > 2,
            "dealer bust": total(self.dealer) > 21 >= total(self.player),
            "soft 17": is_soft_17(self.dealer),
            "dealer blackjack": is_blackjack(self.dealer),
            "blackjack v 21": is_blackjack(self.player) and total(self.dealer) == 21,
        }
        found = {topic for topic, holds in facts.items() if holds}
        return found | hand_topics(self.player) | hand_topics(self.dealer)

    @property
    def text(self) -> str:
        """The opposite of `of`."""
        return f"{' '.join(self.player)} v {' '.join(self.dealer)}"

    def __str__(self) -> str:
        return f"You {_story(self.player)} The dealer {_story(self.dealer)}"


def _story(hand: Hand) -> str:
    if not hand:
        return "got no cards."
    drew = f" and drew {show(hand).split(', ', 2)[2]}" if len(hand) > 2 else ""
    return f"held {show(hand[:2])}{drew}."
