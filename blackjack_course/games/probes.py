"""The few deals that establish each rule of play, and what it takes to see the rule hold."""

from collections.abc import Callable

from ..judging.house import house
from ..judging.records import Record
from ..judging.referee import dealer_must_play
from ..judging.rules import Deal, Hand, is_blackjack, is_soft, is_soft_17, total
from ..judging.verdicts import Rule


def _deals(*texts: str) -> list[Deal]:
    return [Deal.of(text) for text in texts]


# Ways to each outcome. The later ones serve a program that gets the first wrong for another reason.
ROUTES = {
    "win": _deals(
        "10 10 v 10 9",
        "10 10 v 10 2 7",
        "10 10 v 10 2 10",
        "K K v K 9",
        "9 9 v 9 8",
        "10 5 6 v 10 9",
    ),
    "loss": _deals("10 8 v 10 9", "K 8 v K 9", "9 8 v 9 9", "10 8 v 10 2 7", "10 2 10 v 10 9"),
    "push": _deals(
        "10 9 v 10 9", "10 10 v 10 10", "K K v Q Q", "9 9 v 9 9", "10 9 v 10 2 7", "10 5 6 v 9 6 6"
    ),
    "blackjack": _deals(
        *["A K v 9 10", "K A v 9 10", "A 10 v 9 10", "10 A v 9 10", "A K v 10 10", "A J v 9 10"],
        "A K v 9 9",
    ),
}
ONE_BLACKJACK = _deals("A K v 9 10", "9 10 v A K")
DEALERS_BLACKJACKS = _deals("9 10 v A K", "9 10 v K A")
TWO_BLACKJACKS = _deals("A K v A K", "10 A v 10 A")
# A win, a loss, a push and a bust; then a hit and a blackjack, whose crashes may come anywhere.
BRANCHES = _deals(
    "10 10 v 10 9", "10 8 v 10 9", "10 9 v 10 9", "10 2 10 v 10 9", "10 2 8 v 10 9", "A K v 9 10"
)
ANNOUNCED = _deals(  # two plain rounds for each outcome, with no rank in common
    "10 10 v 10 9", "K Q v J 7", "10 8 v 10 9", "K 7 v Q J", "10 9 v 10 9", "K 8 v Q 8"
)
# Some dealers always draw, and some lose only by a bust.
AFTER_A_DRAW = _deals("K Q v J 2 7", "K 8 v J 2 7", "K 9 v J 2 7", "K Q v J 2 K")
WON_AND_LOST = _deals("10 10 v 10 9", "10 8 v 10 9", "10 2 8 v 10 2 7", "10 2 6 v 10 2 7")
WON_WITH_A_HIT = Deal.of("10 2 8 v 10 9")
A_TIE = Deal.of("10 9 v 10 9")
A_PAIR = Deal.of("4 4 9 v 10 8")  # it may bring an offer to split
NO_TIES = _deals("10 10 v 10 9", "10 8 v 10 9", "10 8 v 10 7", "10 2 v 10 7")
HIGH_ACE = Deal.of("A 9 v 10 9")
A_LOW_ACE = Deal.of("10 9 A v 10 9")
DEALERS_HIGH_ACE = Deal.of("10 9 v A 9")
SOFT_TOTALS = _deals("10 8 v A 5 3", "10 8 v A 6")  # the dealer draws, and stands
WITH_AN_ACE = _deals("A 5 v 10 9", "5 A v 10 9", "2 3 A v 10 9", "10 5 A v 10 9")
ACE_DEALS = [
    HIGH_ACE,
    *_deals("A A v 10 7", "A 5 10 3 v 10 9", "10 9 v A 9", "10 8 v A 5 10 3", "10 8 v A A 7"),
    Deal.of("A A v 10 2 10"),  # only a win tells two aces from a bust
]
LOW_ACES = _deals("10 8 v A 2 3 10 3", "10 10 v 10 5 A 10")  # an ace can be lowered only once
LOW_ACES += _deals("10 8 v A A 10 7")  # one card makes two aces low
LOW_ACES += _deals("10 2 6 v A 5 10 3")  # for a dealer who draws one card for each move

PROBES = {
    Rule.CARD_VALUES: _deals(
        "K Q v 10 10", "J 9 v 10 9", "10 10 v K Q", "2 7 K v 10 9", "10 9 v 2 7 K"
    ),
    Rule.DEALING: _deals("10 10 v 2 3 2 3 2 4 3", "2 3 4 10 v 10 8"),
    Rule.COMPARISON: _deals(
        *["10 10 v 10 9", "10 8 v 10 9", "10 9 v 10 9", "10 9 v 10 8", "10 9 v 10 2 7"],
        *["2 3 v 10 2 7", "10 7 v 10 7", "10 8 v 10 8", "10 9 v 10 2 6", "4 5 v 10 9"],
    ),
    Rule.PUSH: _deals("10 9 v 10 2 7", "10 2 7 v 10 9"),
    Rule.DEALER_BUST: _deals("10 10 v 10 2 10"),
    Rule.DEALERS_RULE: _deals(
        "10 8 v 10 7",
        "10 2 v 10 6 2",
        "10 10 v 10 6 3",
        "10 10 v 10 9",
        "10 8 v 10 2 3 4",
        "10 2 v 10 4 2 3",
        "10 2 8 v 10 8",
        "10 10 v 2 3 2 3 2 4 3",
        "10 4 v 10 4 5",
    ),
    Rule.HIT: [
        *_deals("10 2 8 v 10 9", "2 3 4 10 v 10 8", "2 3 2 3 4 6 v 10 9", "2 3 v 10 9"),
        A_PAIR,
        Deal.of("9 2 8 v 10 9"),  # it may bring an offer to double
    ],
    Rule.BUST: _deals(
        *["10 2 10 v 10 9", "10 2 10 v 10 6 10", "10 2 10 v 10 2 10", "10 2 3 10 v 10 9"],
        "2 3 4 5 10 v 10 9",  # some games have a rule of their own for five cards
    ),
    Rule.LONG_21: _deals(
        "10 6 5 v 10 9",
        "10 6 5 v 10 6 5",
        "10 10 v 10 6 5",
        "2 3 4 10 v 10 6 5",
        "10 6 5 v 10 6 10",
        "10 6 5 v 10 4 7",
        "10 10 A v 10 9",
    ),
    Rule.ACES: [*ACE_DEALS, *LOW_ACES],
    Rule.ACES_IN_PLAY: [*ACE_DEALS, *LOW_ACES, Deal.of("A A v 10 8")],
    Rule.SOFT_17: [*SOFT_TOTALS, Deal.of("10 9 v A 5 2")],  # for a deck that lacks a rank
    Rule.ANY_BLACKJACK: [*ROUTES["blackjack"], *_deals("A K v 10 6 10")],
    Rule.CORNERS: _deals("A 10 v A 10", "A 10 v 10 6 5", "10 6 5 v A 10", "A K v K 2 9"),
}
# A player who cannot stand may still get to 21, and then the dealer plays.
WITHOUT_A_STAND = {
    Rule.DEALER_BUST: _deals("10 6 5 v 10 2 10"),
    Rule.DEALERS_RULE: _deals("10 6 5 v 10 7", "10 6 5 v 10 6 2", "10 6 5 v 10 2 3 4"),
    Rule.SOFT_17: _deals("10 6 5 v A 5 3", "10 6 5 v A 6"),
}
# These compare no totals, and let the dealer draw in a game in which only a hit does.
HITS_AND_A_DEALERS_BUST = _deals("10 2 8 v 10 2 10", "2 3 4 10 v 10 6 10", "2 3 2 3 4 6 v 10 6 10")
USED_AGAIN = {deal for deals in [*PROBES.values(), *ROUTES.values()] for deal in deals}


def _is_soft_stand(hand: Hand) -> bool:
    """A dealer who hits every 17 shows on a soft 18 whether softness matters."""
    return is_soft_17(hand) or (
        is_soft(hand) and total(hand) > 17 and not house().dealer_hits_soft_17
    )


SITUATIONS: dict[str, Callable[[Record], bool]] = {
    Rule.COMPARISON: lambda r: (
        total(r.player) != total(r.dealer) and max(total(r.player), total(r.dealer)) <= 21
    ),
    Rule.DEALER_BUST: lambda r: total(r.dealer) > 21 >= total(r.player),
    Rule.DEALERS_RULE: lambda r: dealer_must_play(r) and len(r.dealer) > 2,
    Rule.HIT: lambda r: len(r.player) > 2,
    Rule.BUST: lambda r: total(r.player) > 21,
    Rule.LONG_21: lambda r: total(r.player) == 21 and len(r.player) > 2,
    Rule.ACES_IN_PLAY: lambda r: "A" in r.player + r.dealer,
    Rule.SOFT_17: lambda r: (
        dealer_must_play(r) and any(_is_soft_stand(r.dealer[:n]) for n in range(len(r.dealer) + 1))
    ),
    Rule.ANY_BLACKJACK: lambda r: is_blackjack(r.player),
    Rule.CORNERS: lambda r: (
        (is_blackjack(r.dealer) and total(r.player) <= 21)  # a bust loses to any hand
        or (is_blackjack(r.player) and total(r.dealer) == 21)
    ),
}


def routes_to(outcome: str) -> list[Deal]:
    return TWO_BLACKJACKS if outcome == "push" and house().dealer_wins_ties else ROUTES[outcome]
