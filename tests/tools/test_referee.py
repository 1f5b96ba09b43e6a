"""The referee and the twins: pure functions, on small records."""

from decimal import Decimal
from types import SimpleNamespace

import pytest
from hypothesis import given

from blackjack_course.games.culprit import OWNERS
from blackjack_course.judging import kata
from blackjack_course.judging.cases import deals, hand
from blackjack_course.judging.findings import finding
from blackjack_course.judging.records import Move, Record, Reply
from blackjack_course.judging.referee import Violation, referee
from blackjack_course.judging.rules import PAYS, Deal, hard_total, total
from blackjack_course.judging.twins import LADDER, PIPS, plain_hand
from blackjack_course.judging.verdicts import Rule, crash_site


def played(text, after, stands=True, **more):
    deal = Deal.of(text)
    moves = [Move("hit", held, 1, 0, True) for held in range(2, len(deal.player))]
    moves += [Move("stand", len(deal.player), 0, len(deal.dealer) - 2, False)] * stands
    money = {"before": Decimal(100), "bet": Decimal(10), "after": after and Decimal(after)}
    return Record(
        **{**money, "player": deal.player, "dealer": deal.dealer, "moves": tuple(moves), **more}
    )


@pytest.mark.parametrize(
    "record, violations",
    [
        (played("K 8 v K 7", 110), []),
        (played("K 8 v K 7 4", 90), [Violation.DEALER_DREW]),
        (played("K 8 v A 6 4", 110), [Violation.DEALER_DREW, Violation.WRONG_AMOUNT]),
        (played("K 2 v K 6", 90), [Violation.DEALER_STOPPED]),
        (played("K 2 K v K 6", 90, stands=False), []),
        (played("K 2 3 v K 9", 90, stands=False), [Violation.TURN_CUT_SHORT]),
        (played("K 2 v A K", 90, stands=False), []),
        (played("A K v 9", 115, stands=False), []),
        (played("A K v A", 115, stands=False), [Violation.NO_CHANCE_TO_TIE]),
        (played("K 6 5 v A K", 100), [Violation.WRONG_AMOUNT]),
        (played("K 9 v K 9", None), [Violation.NO_BALANCE]),
        (played("K 9 v K 9", "100.00000000001"), []),
        (played("A K v K 9", "107.875", bet=Decimal("5.25")), [Violation.WRONG_AMOUNT]),
        (played("A K v K 9", "107.87", bet=Decimal("5.25")), []),
        (played("A K v K 9", None, before=None, announced="win"), []),
        (played("K 9 v K 9", None, before=None, announced="loss"), [Violation.WRONG_OUTCOME]),
        (played("K 2 v K 9", 90, moves=(Move("hit", 2, 0, 0, False),)), [Violation.HIT_IGNORED]),
        (played("K 2 v K 9", 90, moves=(Move("stand", 2, 0, 0, True),)), [Violation.STAND_IGNORED]),
        (played("K 2 v K 9", 90, fall=Reply(end="hang")), [Violation.FELL_OVER]),
    ],
)
def test_violations(record, violations):
    assert referee(record) == violations


def test_a_programs_own_rules_explain_only_what_they_do_explain():
    doubled = {**PAYS, "win": Decimal(2)}
    assert not referee(played("K Q v K 9", 120), doubled)
    assert referee(played("K 9 v K 9", 120), doubled)
    assert not referee(played("A 9 v K 9", 90), count=hard_total)


def test_a_finding_quotes_the_round_that_was_played():
    text = str(
        finding(
            SimpleNamespace(record=played("K 8 v K 7 4", 90), transcript=""), Violation.DEALER_DREW
        )
    )
    assert text.splitlines() == [
        "You held K, 8 (18). The dealer held K, 7 (17) and drew 4 (21). The bet was 10.",
        "Expected: the dealer stands on 17",
        "Got:      the dealer drew 4",
    ]


def test_every_violation_has_an_owner():
    assert set(OWNERS) == set(Violation)


def test_one_unset_name_is_one_crash_on_any_line():
    def crash(error, line):
        return crash_site(Reply(end="crash", error=error, file="a.py", line=line))

    assert crash("NameError: name 'a'", 1) == crash("NameError: name 'a'", 2)
    assert crash("TypeError: no", 1) != crash("TypeError: no", 2)


@given(deals(hand(4, 30, 21, aces=True), hand(17, 26, 17, aces=True)))
def test_a_twin_is_legal_and_ends_alike(batch):
    for deal in batch:
        assert deal.is_legal
        for rule, simplify in LADDER:
            is_about_the_outcome = rule == Rule.CORNERS or 21 in map(
                total, (deal.player, deal.dealer)
            )
            if (twin := simplify(deal)) and not is_about_the_outcome:
                assert twin.outcome == deal.outcome, (rule, twin.text)


def test_a_kata_twin_has_the_same_winner():
    every = [
        "21",
        "several hits",
        *(f"{who}{x}" for who in kata.LIMITS for x in (" hits", "'s limit", " bust")),
    ]
    for player in kata.hands("player", *every)[::40]:
        for dealer in kata.hands("dealer", *every)[::40]:
            decks = kata.Decks(player, dealer)
            assert all(twin.winner == decks.winner for _, twin in kata.twins(decks)), decks


@pytest.mark.parametrize("size", range(2, 9))
def test_a_plain_twin_of_any_hand_has_only_number_cards(size):
    hands = [plain_hand(points, size, points) for points in range(4, 70)]
    assert {rank for hand in hands for rank in hand} <= set(PIPS)
