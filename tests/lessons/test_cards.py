"""Our four scorers, our decks and our dealer."""

from collections import Counter
from functools import cache

import modules
import multivalue
import pytest
from consoles import play
from hypothesis import given, settings
from hypothesis import strategies as st

import cards
import level4_blackjack as level4
import level5_blackjack as level5
import objects
from blackjack_course.judging.rules import Deal, total

CARD = {card[1] if card[1] == "10" else card[1][0]: card for card in cards.get_deck()}
ONE_DECK = {"A": 4, **{str(pips): 4 for pips in range(2, 10)}, "10": 16}


def hands_up_to(room, ranks=tuple(ONE_DECK)):
    """Every one-deck hand, by point values, whose hard total is `room` or less."""
    if not ranks:
        yield ()
        return
    points = 1 if ranks[0] == "A" else int(ranks[0])
    for count in range(min(ONE_DECK[ranks[0]], room // points) + 1):
        for rest in hands_up_to(room - count * points, ranks[1:]):
            yield (ranks[0],) * count + rest


def four_scores(ranks):
    """Each scorer's total, with None for a bust."""
    hand, running = objects.Hand(), modules.Hand()
    for suit, rank, points in map(CARD.get, ranks):
        hand.add_card(objects.Card(rank, suit, points))
        running.add_card(modules.Card(suit, rank))
    totals = [cards.get_points([CARD[rank] for rank in ranks]), hand.get_points(), running.value]
    monad = multivalue.hand_value([int(rank) if rank.isdigit() else rank for rank in ranks])
    return [points if points <= 21 else None for points in totals] + [monad]


def test_the_four_scorers_agree_on_every_hand_up_to_31():
    hands = list(hands_up_to(31))
    assert len(hands) == 12_440
    for hand in hands:
        assert four_scores(hand) == [total(hand) if total(hand) <= 21 else None] * 4, hand


@given(st.lists(st.sampled_from([*CARD, "A", "A"]), max_size=7), st.randoms())
def test_the_order_of_cards_never_matters(ranks, chance):
    assert four_scores(chance.sample(ranks, len(ranks))) == four_scores(ranks)


def test_scoring_changes_nothing():
    hand = [["Spades", "Ace", 11], ["Clubs", "Ace", 11]]
    assert cards.get_points(hand) == 12
    assert hand == [["Spades", "Ace", 11], ["Clubs", "Ace", 11]]


@given(st.random_module(), st.integers(0, 52))
def test_52_cards_are_conserved(_, count):
    deck, hand = cards.get_deck(), cards.get_empty_hand()
    cards.shuffle(deck)
    for _ in range(count):
        cards.add_card(hand, cards.deal_card(deck))
    assert len(hand) == count and sorted(deck + hand) == sorted(cards.get_deck())


def test_an_empty_deck_says_so():
    deck = objects.Deck()
    assert len({str(deck.deal_card()) for _ in range(52)}) == 52
    for deal in [deck.deal_card, lambda: cards.deal_card([])]:
        with pytest.raises(ValueError, match="empty"):
            deal()


@cache
def dealer_stands(ranks):
    """Ask our dealer: offer one more card, and see whether it is taken."""
    hand = [CARD[rank] for rank in ranks]
    level4.play_dealer([CARD["10"]] * 3, hand)
    return len(hand) == len(ranks)


@cache
def dealer_ends(ranks):
    """The chance of each final total; 22 is any bust, and 0 a blackjack."""
    points = cards.get_points([CARD[rank] for rank in ranks])
    if len(ranks) >= 2 and dealer_stands(ranks):
        return {0 if (points, len(ranks)) == (21, 2) else min(points, 22): 1}
    ends = Counter()
    for rank, count in ONE_DECK.items():
        if left := count - ranks.count(rank):
            for end, chance in dealer_ends(tuple(sorted([*ranks, rank]))).items():
                ends[end] += chance * left / (52 - len(ranks))
    return ends


# Published by Wizard of Odds (blackjack appendix 2): one deck, the dealer stands on every
# 17 and has no blackjack. The chances of 17, 18, 19, 20, 21 and a bust.
@pytest.mark.parametrize(
    "up_card, published",
    [
        (("A",), [0.183786, 0.190890, 0.188680, 0.191692, 0.075137, 0.169815]),
        (("6",), [0.166948, 0.106454, 0.107192, 0.100705, 0.097878, 0.420823]),
        (("10",), [0.124156, 0.122486, 0.124421, 0.356869, 0.039570, 0.232499]),
        ((), [0.153225, 0.145065, 0.141657, 0.184722, 0.077364, 0.297967]),
    ],
)
def test_the_published_dealer_table(up_card, published):
    ends = dealer_ends(up_card)
    ours = [ends[points] / (1 - ends[0]) for points in range(17, 23)]
    assert ours == pytest.approx(published, abs=1e-6)


def test_the_chance_of_a_blackjack():
    assert dealer_ends(())[0] == pytest.approx(32 / 663)


@pytest.mark.parametrize(
    "hands, outcome",
    [
        ("A K v A K", "push"),
        ("A K v K 6 Q", "blackjack"),
        ("A K v K 6 5", "blackjack"),
        ("K 6 5 v A K", "lose"),
        ("K 6 5 v K 9", "win"),
        ("K 6 K v K 6 K", "lose"),
    ],
)
def test_outcomes_even_of_hands_that_our_game_cuts_short(hands, outcome):
    deal = Deal.of(hands)
    assert (
        level4.get_outcome(*([CARD[r] for r in hand] for hand in (deal.player, deal.dealer)))
        == outcome
    )


@settings(max_examples=100)
@given(
    st.integers(), st.lists(st.sampled_from(["5", "7.25", "h", "h", "s", "s", "?"]), min_size=20)
)
def test_levels_4_and_5_print_the_same(seed, keys):
    screen = play(level4, ["100", "10", *keys], seed)
    assert "YOUR CARDS:" in screen
    assert screen == play(level5, ["100", "10", *keys], seed)


def test_our_own_choices_hold_in_every_round():
    def always_hit(screen):
        return "h" if screen.endswith("(h/s): ") else "1000" if screen.endswith("money: ") else "1"

    screen = play(level4, lambda screen: always_hit(screen) if len(screen) < 150_000 else None)
    rounds = screen.split("Bet amount: ")[1:-1]
    assert len(rounds) > 200
    for text in rounds:
        yours, dealers = text.split("DEALER'S CARDS:\n")
        assert "Total: 21\n\nHit" not in yours
        if "YOUR POINTS:     21" not in dealers or "Hit or stand" not in yours:
            assert dealers.count(" of ") == 2  # no draw after a bust or a blackjack
