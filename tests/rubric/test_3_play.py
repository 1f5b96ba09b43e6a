"""Levels 4 and 5: the rules of play, on hands dealt through the student's own console."""

import pytest
from hypothesis import given, settings

from blackjack_course.checks import Rule, deals, hand, pinned_deals

TENS = ["10", "K", "Q", "J"]
TWO_CARDS = hand(4, 20, stops_at=0)
STANDING = hand(18, 20, stops_at=0)
DEALER = hand(17, 26, stops_at=17)
CORNERS = ("blackjack", "dealer blackjack", "soft 17")


@pytest.mark.points(level4=3, level5=4)
@pytest.mark.covers(Rule.COMPARISON)
@settings(max_examples=7)
@given(deals(TWO_CARDS, STANDING))
@pinned_deals("K Q v K 9", "K 9 v K 9", "K 9 v K Q", "K 9 v 9 9", "2 3 v K 8", "K K v Q Q")
def test_totals_are_compared(game, batch):
    """The higher total wins, and equal totals {equal_totals}

    Hint: compare the two totals, not the cards.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers(Rule.DEALER_BUST)
@settings(max_examples=6)
@given(deals(TWO_CARDS, hand(22, 26, stops_at=17)))
@pinned_deals("K Q v K 2 K", "K 2 v K 6 K")
def test_dealer_busts(game, batch):
    """A dealer's bust is a win

    Hint: 22 is higher than the player's total, but it is a bust.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=6, level5=8)
@pytest.mark.covers(Rule.DEALERS_RULE)
@settings(max_examples=9)
@given(deals(TWO_CARDS, DEALER))
@pinned_deals(
    *[
        "K 8 v K 7",
        "K 2 v K 7",
        "K 7 v K 7",
        "K 9 v K 8",
        "K Q v K 9",
        "K 9 v K 9",
        "K K v Q Q",
        "K 8 v K 9",
    ],
    *["K 2 v K 6 K", "K 7 v K 6 2", "K Q v K 6 5", "K 8 v K 2 8", "K 8 v K 2 5", "K 2 v K 3 K"],
    *["K 8 v K 2 3 4", "K 8 v 2 3 4 5 6", "K Q v 2 3 2 3 2 4 3"],
)
def test_dealers_rule(game, batch):
    """The dealer draws to 17, then {dealer_stands}

    Hint: the dealer draws on 16, but not on a hard 17.
    Test the dealer's own total after every card.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=4, level5=5)
@pytest.mark.covers(Rule.HIT)
@settings(max_examples=10)
@given(deals(hand(15, 20, stops_at=21), STANDING))
@pinned_deals(
    *["K 2 8 v K 9", "K 2 7 v K 9", "K 2 3 v K 9", "K 8 2 v K 9", "2 3 4 K v K 8"],
    *["2 3 2 3 4 6 v K 9", "2 3 2 3 2 3 2 v K 9"],
)
def test_hits(game, batch):
    """The player hits for as long as they like

    Hint: after each hit, work out the total again and ask again.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=4, level5=5)
@pytest.mark.covers(Rule.BUST)
@settings(max_examples=7)
@given(deals(hand(22, 30, stops_at=21), DEALER))
@pinned_deals("K 2 K v K 9", "K 2 K v K 6 K", "K 6 K v K 2 K", "K 2 K v K 2 Q", "K Q 2 v K 7")
def test_player_busts(game, batch):
    """A bust loses, whatever the dealer has

    Hint: 22 is a bust. Whose bust must be looked at first?
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=2, level5=2)
@pytest.mark.covers(Rule.LONG_21)
@settings(max_examples=5)
@given(deals(hand(21, 21, stops_at=21), DEALER))
@pinned_deals(
    "K 6 5 v K 9",
    "9 7 5 v 9 9",
    "7 7 7 v 9 9",
    "K 6 5 v K Q",
    "K 6 5 v K 6 5",
    "K 6 5 v K 6 K",
    "K 2 4 5 v K 9",
    "K Q v K 6 5",
)
def test_long_21(game, batch):
    """A 21 of three or more cards is an ordinary total

    Hint: it is no bust, no sure win, and no blackjack.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers(Rule.ACES_IN_PLAY)
@settings(max_examples=11)
@given(deals(hand(16, 26, 21, aces=True), hand(17, 26, 17, aces=True), without=CORNERS))
@pinned_deals(
    *[
        "A 9 v K 9",
        "K 9 v A 9",
        "A A v K 7",
        "A A v K 2 5",
        "A A v K 6 K",
        "K 8 v A A 7",
        "A 8 v K 9",
        "K 9 A v K 9",
        "A 9 K v K 9",
        "A 5 K v K 6 K",
    ],
    *["K 9 v K 6 A", "K 8 v A 5 K 3", "A A 8 v K 9", "4 4 A A 9 v K 9", "K 8 v A A K 7"],
    *["A 2 3 K 3 v K 9", "K 8 v A 2 3 K 3"],
)
def test_aces_in_play(game, batch):
    """The game counts aces for the best, in both hands

    Hint: an ace that counted 11 may have to count 1 after the next card.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=2, level5=2)
@pytest.mark.covers(Rule.SOFT_17)
@settings(max_examples=5)
@given(deals(TWO_CARDS, [("A", "6"), ("2", "4", "A"), ("A", "7"), ("A", "5", "4")]))
@pinned_deals(
    "K 8 v A 6", "K 8 v 6 A", "K 8 v A A 5", "K Q v A A 7", "K 8 v A 5 3", "K 9 v A 6 5 6"
)
def test_soft_17(game, batch):
    """{soft_rule}

    Hint: A 6 is 17, and the dealer {on_soft_17}.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers(Rule.ANY_BLACKJACK)
@settings(max_examples=6)
@given(
    deals(
        [pair for ten in TENS for pair in [("A", ten), (ten, "A")]],
        DEALER,
        without=("blackjack v 21",),
    )
)
@pinned_deals("A K v K 9", "10 A v 9 9", "K A v K Q", "A Q v K 6 K", "J A v K 2 8")
def test_any_blackjack(game, batch):
    """An ace with any ten or face is a blackjack, whatever the dealer draws

    Hint: a blackjack is any 21 on the first two cards.
    """
    game.expect_deals(batch)


@pytest.mark.points(level4=4, level5=5)
@pytest.mark.covers(Rule.CORNERS)
def test_blackjack_corners(game):
    """Two blackjacks push, and a blackjack beats a longer 21

    Hint: look for a blackjack in both hands before you compare the totals.
    """
    corners = [
        "A K v A K",
        "A 10 v 10 A",
        "K A v K A",
        "A K v K 6 5",
        "A K v K 2 9",
        "K 6 5 v A K",
        "K 6 5 v K A",
        "K Q v A K",
        "K 2 K v A K",
    ]
    game.expect_deals(corners)


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers(Rule.CARDS_SHOWN)
def test_cards_are_shown(game):
    """The cards that are dealt are shown

    Hint: show the player's cards before each move, and all the dealer's at the end.
    """
    game.expect_rule(Rule.CARDS_SHOWN)
