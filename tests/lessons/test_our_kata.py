"""What our kata promises beyond the rubric."""

import re

import pytest
from consoles import play
from hypothesis import given
from hypothesis import strategies as st

import blackjack

DECKS = st.lists(st.integers(2, 10), min_size=9, max_size=12)


@given(DECKS, DECKS)
def test_the_lists_are_unchanged(player, dealer):
    before = player.copy(), dealer.copy()
    blackjack.play_blackjack(player, dealer)
    assert (player, dealer) == before


def test_the_dealer_does_not_draw_after_a_bust():
    assert blackjack.play_blackjack([10, 5, 10], [2, 2]) == "Dealer"


@pytest.mark.parametrize(
    "deck, cause",
    [
        ([], "ran out"),
        ([10, 2], "ran out"),
        *[([10, 9, bad], "not a card") for bad in (1, 11, "K", 2.0, True, None)],
    ],
)
def test_a_bad_list_is_refused(deck, cause):
    for decks in [(deck, [10, 10]), ([10, 10], deck)]:
        with pytest.raises(ValueError, match=cause):
            blackjack.play_blackjack(*decks)


def test_main_gets_its_seven_cases_right():
    assert len(re.findall(r"expected: (\w+)  computed: \1", play(blackjack, []))) == 7
