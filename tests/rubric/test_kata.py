"""The kata: the winner on any decks, the helpers, and the main guard."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_course.checks import (
    Decks,
    Rule,
    at_the_limit,
    ending_on,
    house,
    kata_games,
    mismatch,
    pinned,
)

ANY_DECK = st.lists(st.integers(2, 10), min_size=11, max_size=11)
HITS = ["player hits", "dealer hits"]
LIMITS = [*HITS, "player's limit", "dealer's limit"]


@pytest.mark.points(kata=4)
@pytest.mark.covers(Rule.RESULT)
def test_result(kata):
    """play_blackjack returns "Player" or "Dealer"

    Hint: printing the winner is not returning it, and the spelling counts.
    """
    kata.expect_rule(Rule.RESULT)


@pytest.mark.points(kata=10)
@pytest.mark.covers(Rule.COMPARISON)
@given(kata_games())
@pinned(Decks([10, 9], [10, 10]), Decks([10, 10], [10, 9]))
def test_higher_total(kata, decks):
    """The higher total wins

    Hint: nobody needs a card here. Look at the comparison of the two scores.
    """
    kata.expect(decks)


@pytest.mark.points(kata=8)
@pytest.mark.covers(Rule.TIE)
def test_tie(kata):
    """The dealer wins ties

    Hint: should the comparison be < or <=?
    """
    kata.expect(Decks([10, 9], [10, 9]))
    kata.expect(Decks([10, 10], [10, 10]))


@pytest.mark.points(kata=12)
@pytest.mark.covers(Rule.PLAYERS_LIMIT)
@given(kata_games(player=["player hits", "player's limit"]))
@pinned(Decks([10, 2, 8], [10, 9]), Decks([10, 2, 7], [10, 10]), *at_the_limit("player"))
def test_player_hits(kata, decks):
    """The player hits on {player_hits_on} or less, and stays on {player_stays_on}

    Hint: try totals of exactly {player_hits_on} and {player_stays_on}.
    A hit takes the player's own third card.
    """
    kata.expect(decks)


@pytest.mark.points(kata=12)
@pytest.mark.covers(Rule.DEALERS_LIMIT)
@given(kata_games(dealer=["dealer hits", "dealer's limit"]))
@pinned(Decks([10, 9], [10, 2, 8], filler=2), *at_the_limit("dealer"))
def test_dealer_hits(kata, decks):
    """The dealer hits on {dealer_hits_on} or less, and stays on {dealer_stays_on}

    Hint: try totals of exactly {dealer_hits_on} and {dealer_stays_on}.
    Whose limit does the dealer's turn use?
    """
    kata.expect(decks)


@pytest.mark.points(kata=10)
@pytest.mark.covers(Rule.SEVERAL_HITS)
@given(kata_games([*LIMITS, "several hits"], [*LIMITS, "several hits"]))
@pinned(
    Decks([8, 2, 2, 8], [10, 9]),
    Decks([10, 9], [8, 2, 2, 8]),
    Decks([10, 9], [10, 5, 2, 3]),
    Decks([10, 9], [4, 3, 3, 4, 6]),
    Decks([4, 3, 3, 4, 6], [10, 9]),
    Decks([2, 2, 2, 2, 2, 2, 2, 2, 4], [10, 9]),
    Decks([10, 9], [2, 2, 2, 2, 2, 2, 2, 2, 4]),
)
def test_several_hits(kata, decks):
    """Each person hits as often as needed

    Hint: one hit may not be enough, and each hit takes the next card.
    """
    kata.expect(decks)


@pytest.mark.points(kata=8)
@pytest.mark.covers(Rule.BUST)
@given(kata_games([*LIMITS, "player bust"], LIMITS))
@pinned(
    Decks([10, 2, 10], [10, 10]),
    Decks([10, 6, 6], [10, 10]),
    Decks([10, 4, 10], [10, 2, 10]),
    Decks([10, 2, 10], [10, 4, 10]),
)
def test_player_busts(kata, decks):
    """A player's bust loses, even if the dealer would bust too

    Hint: 22 is a bust. Whose bust must be looked at first?
    """
    kata.expect(decks)


@pytest.mark.points(kata=6)
@pytest.mark.covers(Rule.DEALER_BUST)
@given(kata_games(LIMITS, [*LIMITS, "dealer bust"]))
@pinned(Decks([10, 10], [10, 2, 10]), Decks([10, 10], [10, 7, 5]))
def test_dealer_busts(kata, decks):
    """A dealer's bust wins for the player

    Hint: 22 is higher than 20, but it is a bust.
    """
    kata.expect(decks)


@pytest.mark.points(kata=6)
@pytest.mark.covers(Rule.LONG_21)
@given(kata_games([*LIMITS, "21"], [*LIMITS, "21"], ties=True))
@pinned(
    Decks([6, 5, 10], [10, 10]),
    Decks([10, 10], [6, 5, 10]),
    Decks([6, 5, 10], [6, 5, 10]),
    Decks([10, 10], [10, 7, 4]),
    Decks([10, 6, 5], [10, 10]),
    Decks([10, 6, 5], [10, 6, 5]),
)
def test_21(kata, decks):
    """21 is an ordinary total

    Hint: 21 is no bust, and no sure win either.
    """
    kata.expect(decks)


@pytest.mark.points(kata=4)
@pytest.mark.covers(Rule.ANY_DECKS)
@settings(max_examples=60)
@given(st.builds(Decks, ANY_DECK, ANY_DECK))
@pinned(
    Decks([10, 10], [10, 5, 2, 4]),
    Decks([10, 10], [10, 3, 2, 2, 4]),
    Decks([10, 7, 7], [10, 7, 7]),
    Decks([10, 2, 2, 7], [10, 5, 5, 7]),
    *[
        Decks(
            ending_on("player", house().player_hits_on + p),
            ending_on("dealer", house().dealer_hits_on + d),
        )
        for p in range(1, 11)
        for d in range(1, 11)
    ],
)
def test_any_decks(kata, decks):
    """The winner is right on any decks, game after game

    Hint: follow this game on paper. Nothing may be left over from the game before.
    """
    kata.expect(decks, decks)


@pytest.mark.points(kata=7)
@given(ANY_DECK)
@pinned([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10], [10, 10, *range(10, 1, -1)], [9, 4, *[2] * 9])
def test_deal_first_two_cards(kata, deck):
    """deal_first_two_cards returns the starting score

    Hint: it takes one list, and returns the total of its first two cards.
    """
    score, right = kata.result("deal_first_two_cards", deck), deck[0] + deck[1]
    is_beside_the_rest = isinstance(score, list) and right in score and score != deck[:2]
    if score != right and not is_beside_the_rest:
        raise mismatch(f"The grader called deal_first_two_cards({deck}).", right, score)


@pytest.mark.points(kata=7)
@pytest.mark.covers(Rule.HELPER)
def test_helper(kata):
    """play_blackjack uses another helper function

    Hint: give one of its steps a name, and call it.
    """
    kata.expect_rule(Rule.HELPER)


@pytest.mark.points(kata=6)
@pytest.mark.covers(Rule.GUARD)
def test_guard(kata):
    """Running the file calls main(), and importing it starts nothing

    Hint: what is __name__ when the file is run, and when it is imported?
    """
    kata.expect_rule(Rule.GUARD)
