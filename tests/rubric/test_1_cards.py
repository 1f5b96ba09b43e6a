"""Levels 4 and 5: the deck and the hands, used directly."""

import contextlib
from collections import Counter

import pytest
from hypothesis import given, settings

from blackjack_course.games.parts import face
from blackjack_course.judging.cases import MANY_ACES, NO_ACES, any_cards, pinned
from blackjack_course.judging.rules import RANKS, hand_topics, total
from blackjack_course.judging.verdicts import Failure, mismatch
from blackjack_course.text import listed


def expect_total(parts, ranks):
    parts.fresh(f"The hand was {', '.join(ranks)}.")
    hand, best = parts.hand_of(ranks), total(ranks)
    for when in ["", ", when asked a second time"]:
        got = parts.total(hand)
        is_bust = isinstance(got.plain, int | float) and got.plain > 21
        if got.plain != best and not (best > 21 and is_bust):
            # A program that asks about aces has lost the points for that already.
            topics = ["ace question"] * ("A" in ranks)
            raise mismatch(parts.case, f"a total of {best}", f"{got}{when}", topics)


def game_is_judged_too(game, module_was_judged):
    """Three checks look at both the module and the game. Either is enough to judge by."""
    if not module_was_judged and not game.is_playable():
        raise Failure(
            "Neither the module nor the game works well enough yet.",
            ["names", "deck", "number card"],
        )
    return game.is_playable()


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers("names")
def test_names(parts):
    """The module has everything that the lesson names

    Hint: the lesson's table says what the module must hold.
    """
    parts.fresh("The grader imported the module.")
    if missing := parts.missing():
        raise Failure(f"{parts.module} lacks {listed(missing)}.")


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers("deck")
def test_deck(parts):
    """A new deck has the 52 cards

    Hint: 4 suits times 13 ranks, built anew each time. Where does range() stop?
    """
    parts.fresh("The grader made a deck.")
    first = parts.new_deck()
    cards = parts.cards(first)
    counts = Counter(card.rank for card in cards)
    if len(cards) != 52 or any(counts[rank] != 4 for rank in RANKS):
        odd = [f", {counts[rank]} of rank {rank}" for rank in RANKS if counts[rank] != 4]
        got = f"{len(cards)} cards{''.join(odd[:3])}" if cards else f"{first}, with no cards"
        raise mismatch(parts.case, "52 cards, 4 of each rank", got)
    [(twice, times)] = Counter(map(face, cards)).most_common(1)
    if times > 1:
        raise mismatch(parts.case, "52 different cards", f"{twice}, {times} times")
    parts.refill(first)
    if (size := len(parts.cards(parts.new_deck()))) != 52 or parts.cards(first):
        raise mismatch(
            "The grader emptied one deck and made another.",
            "a separate deck of 52",
            f"{size} cards, shared with the first",
        )


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers("hand")
def test_hands(parts):
    """A hand starts empty, gains cards, and shares none with another

    Hint: every hand needs a list of its own.
    """
    parts.fresh("The grader added a 7 and an 8 to a new hand, and made a second hand.")
    hand = parts.hand_of(["7", "8"])
    if (held := sorted(str(card.rank) for card in parts.cards(hand))) != ["7", "8"]:
        raise mismatch(parts.case, "a hand of 7, 8", f"a hand of {', '.join(held) or 'no cards'}")
    if shared := parts.cards(parts.new_hand()):
        raise mismatch(parts.case, "an empty second hand", f"one with {len(shared)} cards")


@pytest.mark.points(level4=2, level5=3)
@pytest.mark.covers("face card", "number card")
@settings(max_examples=10)
@given(any_cards(NO_ACES))
@pinned(*[(rank, "2") for rank in reversed(NO_ACES)], ("10", "9", "2"), ("10", "10", "2"))
def test_total(parts, case, ranks):
    """Number cards count their number, and faces 10

    Hint: add up the points of every card, starting from 0 each time.
    """
    with case(*hand_topics(ranks)):
        expect_total(parts, ranks)


@pytest.mark.points(level4=4, level5=4)
@pytest.mark.covers("ace question")
def test_no_ace_question(parts, game):
    """The program values aces without asking

    Hint: the best value follows from the rest of the hand.
    """
    consoles = []
    if parts.can_use_deck("get_points"):
        parts.fresh("The hand was A, 5.")
        with contextlib.suppress(Failure):  # the checks on totals report it
            consoles = parts.calls if parts.total(parts.hand_of(["A", "5"])).plain else []
    if game_is_judged_too(game, consoles):
        consoles += [game.show(deal).console for deal in ["A 5 v 10 9", "2 3 A v 10 9"]]
    if any(console.asked_about_ace for console in consoles):
        raise mismatch("The hand held an ace.", "no question", "a question about its value")


@pytest.mark.points(level4=5, level5=6)
@pytest.mark.covers("low ace", "high ace")
@settings(max_examples=40)
@given(any_cards(MANY_ACES))
@pinned(
    *map(
        str.split,
        ["A 5", "5 A", "A K", "A A", "A 5 K", "K A A", "A 2 9", "K 5 A", "A 5 5", "5 5 A"],
    ),
    *map(
        str.split,
        [
            "A A K",
            "A K A",
            "A A 9",
            "9 A A",
            "A A A",
            "A K K",
            "5 5 A A",
            "A A A A",
            "A A A 8",
            "A K K 2",
        ],
    ),
)
def test_aces(parts, case, ranks):
    """Each ace counts 11 or 1, whichever is best, in any order

    Hint: decide about the aces after you have seen the whole hand. There may be several.
    """
    with case(*hand_topics(ranks)):
        expect_total(parts, ranks)


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers("shuffle")
def test_shuffle(parts, game):
    """The deck is shuffled

    Hint: shuffle before you deal, keep every card, and do not fix the random seed.
    """
    if usable := parts.can_use_deck("shuffle"):
        orders = set()
        for seed in range(4):
            parts.fresh("The grader shuffled a new deck, in four separate runs.", seed)
            deck = parts.new_deck()
            before = parts.faces(deck)
            after = parts.faces(parts.shuffled(deck))
            if Counter(after) != Counter(before):
                raise mismatch(
                    parts.case,
                    f"the same {len(before)} cards",
                    f"{len(set(after))} different cards",
                )
            orders.add(tuple(after) if after != before else ())
        if len(orders) < 4:
            raise mismatch(parts.case, "a new order each time", "the same order")
    if not game_is_judged_too(game, usable):
        return
    if len({game.first_round(seed) for seed in range(6)}) < 3:
        raise mismatch(
            "The grader started the game six times.", "different cards", "the same cards"
        )


@pytest.mark.points(level4=3, level5=3)
@pytest.mark.covers("dealing")
def test_dealing(parts, game):
    """A dealt card leaves the deck, and is not dealt twice

    Hint: looking at a card does not remove it. Deal both hands from one deck.
    """
    if usable := parts.can_use_deck("deal_card"):
        parts.fresh("The grader dealt from a new deck.")
        deck = parts.new_deck()
        left, full = Counter(parts.faces(deck)), Counter(parts.faces(deck))
        for number in range(1, full.total() + 1):
            card = parts.do("deal_card", deck)
            now = Counter(parts.faces(deck))
            if number > 10 and now != full and now.total() >= left.total():
                break  # it refills itself when it runs low
            if not left[face(card)]:
                raise mismatch(parts.case, f"card {number} to be one of the deck's", face(card))
            left[face(card)] -= 1
            if now != +left and (now, parts.stated_size(deck)) != (full, left.total()):
                expected = f"{left.total()} cards left, without {face(card)}"
                raise mismatch(parts.case, expected, f"{now.total()} cards left")
    if not game_is_judged_too(game, usable):
        return
    if game.deals_a_card_twice():
        raise mismatch(
            "The grader made the random draws repeat.",
            "different cards",
            "the same card twice in one round",
        )
