"""Levels 2 to 5: a game of many rounds, and leaving it."""

from decimal import Decimal

import pytest

from blackjack_course.games.longgame import expect_running_balance, expect_to_leave, rounds
from blackjack_course.judging.verdicts import mismatch

WHOLE_BETS = [Decimal(bet) for bet in (10, 6, 14, 8)]
ODD_BETS = [Decimal(bet) for bet in ("5.25", "7.5", "6.1", "9.99", "5.01")]


@pytest.mark.points(level2=6, level3=5, level4=2, level5=2)
@pytest.mark.covers("next round")
def test_next_round(game, case):
    """Play goes on, with a new bet each round

    Hint: the bet belongs inside the loop, and the starting money before it.
    """
    for seed in range(12):
        with case():
            assert list(rounds(game, 2, WHOLE_BETS, seed))


@pytest.mark.points(level2=5, level3=4, level4=3, level5=3)
def test_running_balance(game, case):
    """The balance carries over from round to round

    Hint: keep one variable for the money, and store each round's result in it.
    """
    for seed in range(3):
        with case("next round"):
            expect_running_balance(game, 20, WHOLE_BETS, seed)
    with case("next round", "decimals", "cents"):
        expect_running_balance(game, 50, ODD_BETS, seed=3)


@pytest.mark.points(level4=3, level5=3)
def test_long_game(game, case):
    """A long game never runs out of cards

    Hint: a deck lasts a few rounds. Each round also needs empty hands.
    """
    # A crash that is already charged may end a game early. Then shorter ones will do.
    for seed, length in enumerate([150, *[25] * 12]):
        with case("next round"):
            played = list(rounds(game, length, [Decimal(6)], seed))[10:]
            stands = [round_ for plan, round_ in played if "hit" not in plan.moves]
            gains = [round_.gain(game.profile.reader) or 0 for round_ in stands]
            if len(gains) > 40 and not min(gains) < 0 < max(gains):
                what = f"The grader stood on two cards in {len(gains)} rounds of one game."
                raise mismatch(what, "wins and losses", "not both", ["shuffle", "win", "loss"])
            return


@pytest.mark.points(level2=6, level3=3, level4=2, level5=2)
def test_leaving(game, case):
    """The player can leave

    Hint: trace your loop's condition with this answer. An x is not a number.
    """
    for played in (1, 2):
        with case("next round"):
            expect_to_leave(game, after_rounds=played)
    if game.ledger.left_out_for and game.profile.yes is None:  # no second bet prompt comes
        with case():
            expect_to_leave(game, after_rounds=0)
