"""Levels 4 and 5: the deck and the hands, used directly."""

import pytest
from hypothesis import given, settings

from blackjack_course.checks import RANKS, Rule, any_cards, pinned

NO_ACES = [rank for rank in RANKS if rank != "A"]
MANY_ACES = [*RANKS, "A", "A", "A"]


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers(Rule.NAMES)
def test_names(game):
    """The module has everything that the lesson names

    Hint: the lesson's table says what the module must hold.
    """
    game.expect_rule(Rule.NAMES)


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers(Rule.DECK)
def test_deck(game):
    """A new deck has the 52 cards

    Hint: 4 suits times 13 ranks, built anew each time. Where does range() stop?
    """
    game.expect_rule(Rule.DECK)


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers(Rule.HAND)
def test_hands(game):
    """A hand starts empty, gains cards, and shares none with another

    Hint: every hand needs a list of its own.
    """
    game.expect_rule(Rule.HAND)


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers(Rule.CARD_VALUES)
@settings(max_examples=10)
@given(any_cards(NO_ACES))
@pinned(*[(rank, "2") for rank in reversed(NO_ACES)], ("10", "9", "2"), ("10", "10", "2"))
def test_total(game, ranks):
    """Number cards count their number, and faces 10

    Hint: add up the points of every card, starting from 0 each time.
    """
    game.expect_total(ranks)


@pytest.mark.points(level4=4, level5=4)
@pytest.mark.covers(Rule.ACE_QUESTION)
def test_no_ace_question(game):
    """The program values aces without asking

    Hint: the best value follows from the rest of the hand.
    """
    game.expect_rule(Rule.ACE_QUESTION)


@pytest.mark.points(level4=5, level5=6)
@pytest.mark.covers(Rule.ACES)
@settings(max_examples=40)
@given(any_cards(MANY_ACES))
@pinned(
    *map(str.split, ["A 5", "5 A", "A K", "A A", "A 5 K", "K A A", "A 2 9", "K 5 A", "A 5 5"]),
    *map(str.split, ["5 5 A", "A A K", "A K A", "A A 9", "9 A A", "A A A", "A K K", "5 5 A A"]),
    *map(str.split, ["A A A A", "A A A 8", "A K K 2", "A A K K", "K 9 A A", "A A A 9"]),
)
def test_aces(game, ranks):
    """Each ace counts 11 or 1, whichever is best, in any order

    Hint: decide about the aces after you have seen the whole hand. There may be several.
    """
    game.expect_total(ranks)


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers(Rule.SHUFFLE)
def test_shuffle(game):
    """The deck is shuffled

    Hint: shuffle before you deal, keep every card, and do not fix the random seed.
    """
    game.expect_rule(Rule.SHUFFLE)


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers(Rule.DEALING)
def test_dealing(game):
    """A dealt card leaves the deck, and is not dealt twice

    Hint: looking at a card does not remove it. Deal both hands from one deck.
    """
    game.expect_rule(Rule.DEALING)
