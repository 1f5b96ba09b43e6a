"""Simpler twins of a round, each without one of its features.

A mistake that a twin still shows is not about that feature. The first feature whose
removal cures it names the rule that was broken.
"""

from collections.abc import Callable
from functools import cache

from .rules import DEALER_STANDS, Deal, Hand, is_blackjack, total
from .verdicts import Rule

PIPS = [str(number) for number in range(10, 1, -1)]


@cache
def plain_hand(points: int, size: int, stops_at: int, last: int = 0) -> tuple[str, ...]:
    """Number cards with this total, drawn below `stops_at`: so many, if that can be.

    `last` is the last card, where it is known.
    """
    for count in sorted(range(2, 8), key=lambda count: abs(count - size)):
        for final in sorted(range(2, 11), key=lambda card: (card != last, -card)):
            rest, others = points - final, count - 1
            if 2 * others <= rest <= 10 * others and (count == 2 or rest < stops_at):
                cards = [rest // others + (n < rest % others) for n in range(others)]
                if count > 5:  # one deck has only four of each
                    cards = _spread_out(cards)
                return tuple(map(str, [*cards, final]))
    return ("10", "10", "10")


def _spread_out(cards: list[int]) -> list[int]:
    return [cards[0] + 1, *cards[1:-1], cards[-1] - 1] if 2 < cards[-1] <= cards[0] < 10 else cards


def _as_numbers(hand: Hand, stops_at: int) -> tuple[str, ...]:
    if "A" not in hand or len(hand) == 1:
        return tuple(hand)
    last = total(hand) - total(hand[:-1]) if len(hand) > 2 else 0
    return plain_hand(total(hand), len(hand), max(stops_at, total(hand[:-1]) + 1), last)


def _corner(deal: Deal) -> Deal | None:
    if is_blackjack(deal.player) and total(deal.dealer) == 21:
        return Deal(deal.player, ("10", "10"))
    if is_blackjack(deal.dealer):
        return Deal(deal.player if total(deal.player) != 21 else ("10", "10"), ("10", "6", "5"))
    return None


def without_aces(deal: Deal) -> Deal:
    player = deal.player if is_blackjack(deal.player) else _as_numbers(deal.player, 21)
    return Deal(player, _as_numbers(deal.dealer, DEALER_STANDS))


def _faces(deal: Deal) -> Deal | None:
    player, dealer = (
        tuple("10" if rank in "JQK" else rank for rank in hand)
        for hand in (deal.player, deal.dealer)
    )
    return Deal(player, dealer)


def _long_21(deal: Deal) -> Deal | None:
    if total(deal.player) != 21 or len(deal.player) == 2:
        return None
    dealer = plain_hand(20, 3, DEALER_STANDS) if total(deal.dealer) == 21 else deal.dealer
    dealer = plain_hand(19, len(dealer), DEALER_STANDS) if total(deal.dealer) == 20 else dealer
    return Deal(plain_hand(20, len(deal.player), 21), dealer)


def _dealers_21(deal: Deal) -> Deal | None:
    if total(deal.dealer) != 21:
        return None
    player = plain_hand(19, len(deal.player), 21) if total(deal.player) == 20 else deal.player
    return Deal(player, plain_hand(20, len(deal.dealer), DEALER_STANDS))


def _bust(deal: Deal) -> Deal | None:
    if total(deal.player) <= 21:
        return None
    return Deal(plain_hand(18, min(len(deal.player), 5), 21), ("10", "9"))


def _many_hits(deal: Deal) -> Deal | None:
    if len(deal.player) < 5:
        return None
    return Deal(plain_hand(total(deal.player), 3, 21), deal.dealer)


def _hits(deal: Deal) -> Deal | None:
    if len(deal.player) <= 2 or total(deal.player) > 20:
        return None
    return Deal(plain_hand(total(deal.player), 2, 21), deal.dealer)


def _dealer_bust(deal: Deal) -> Deal | None:
    if not total(deal.player) <= 21 < total(deal.dealer) or is_blackjack(deal.player):
        return None
    return Deal(("10", "10"), plain_hand(19, len(deal.dealer), DEALER_STANDS))


def _dealer_draws(deal: Deal) -> Deal | None:
    if len(deal.dealer) <= 2 or total(deal.dealer) > 20:
        return None
    return Deal(deal.player, plain_hand(total(deal.dealer), 2, DEALER_STANDS))


def with_a_draw(deal: Deal) -> Deal:
    """The same totals, of which the dealer's takes three cards."""
    if len(deal.dealer) > 2 or "A" in deal.dealer:
        return deal
    return Deal(deal.player, plain_hand(total(deal.dealer), 3, DEALER_STANDS))


def with_a_hit(deal: Deal) -> Deal:
    """The same totals, of which the player's takes three cards."""
    if len(deal.player) > 2 or "A" in deal.player:
        return deal
    return Deal(plain_hand(total(deal.player), 3, 21), deal.dealer)


def without_a_stand(deal: Deal) -> Deal:
    """The same dealer against a 21, on which most games end the turn themselves."""
    return deal if total(deal.player) >= 21 else Deal(("9", "7", "5"), deal.dealer)


def near_misses(tie: Deal) -> list[Deal]:
    """A loss and a win by one point, with as many number cards as this tie has."""
    points = total(tie.player)
    is_plain = all(map(str.isdigit, tie.player + tie.dealer))
    if not (is_plain and DEALER_STANDS <= points == total(tie.dealer) < 21):
        return []
    return [
        Deal(
            plain_hand(own, len(tie.player), 21), plain_hand(other, len(tie.dealer), DEALER_STANDS)
        )
        for own, other in [(points - 1, points), (20, 19) if points == 20 else (points + 1, points)]
    ]


# Faces first, and then from the rarest feature to the commonest.
# What is left is two cards against two.
LADDER: list[tuple[Rule, Callable[[Deal], Deal | None]]] = [
    (Rule.CARD_VALUES, _faces),
    (Rule.CORNERS, _corner),
    (Rule.ACES_IN_PLAY, without_aces),
    (Rule.HIT, _many_hits),
    (Rule.LONG_21, _long_21),
    (Rule.BUST, _bust),
    (Rule.LONG_21, _dealers_21),
    (Rule.HIT, _hits),
    (Rule.DEALER_BUST, _dealer_bust),
    (Rule.DEALERS_RULE, _dealer_draws),
]
