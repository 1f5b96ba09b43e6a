"""Our levels' money, against exact fractions, and their handling of bad entries."""

import importlib
import random
import re
from collections import Counter
from fractions import Fraction
from unittest import mock

import pytest
from consoles import play
from hypothesis import given
from hypothesis import strategies as st

import level1_blackjack as level1
import level2_blackjack as level2
import level3_blackjack as level3

LEVELS = [importlib.import_module(f"level{n}_blackjack") for n in range(1, 6)]
PAYS = {"blackjack": Fraction(3, 2), "win": 1, "push": 0, "lose": -1}
CENTS = st.integers(1, 100_000_000_000)


def entry(cents):
    return f"{cents // 100}.{cents % 100:02}"


def is_nearest_cent(printed, exact_cents):
    return abs(Fraction(printed) * 100 - exact_cents) <= Fraction(1, 2)


@given(CENTS, CENTS)
def test_level1_is_right_to_the_cent_up_to_the_table_limit(a, b):
    bet, money = sorted([a, b])
    screen = play(level1, [entry(money), entry(bet)])
    for outcome, pays in PAYS.items():
        printed = re.search(rf"{outcome.title()}: +(\d+\.\d\d)\n", screen)[1]
        assert is_nearest_cent(printed, money + pays * bet)


def test_level2_does_not_drift_over_thousands_of_rounds():
    chance = random.Random(1)
    rounds = [(chance.randint(1, 9999), chance.choice(list(PAYS))) for _ in range(5000)]
    keys = [key for bet, outcome in rounds for key in (entry(bet), outcome)]
    balances = re.findall(r"Money: (\S+)", play(level2, ["100000", *keys]))
    before = 100_000_00
    for (bet, outcome), printed in zip(rounds, balances, strict=True):
        assert is_nearest_cent(printed, before + PAYS[outcome] * bet)
        before = Fraction(printed) * 100


def test_settle_stores_whole_cents_over_thousands_of_rounds():
    chance, money = random.Random(2), 100_000.0
    for _ in range(5000):
        bet, outcome = chance.randint(1, 9999), chance.choice(list(PAYS))
        exact = Fraction(str(money)) * 100 + PAYS[outcome] * bet
        money = level3.settle(money, bet / 100, outcome)
        assert money == round(money, 2) and is_nearest_cent(str(money), exact)


def test_level3_odds_over_every_value_of_its_draw():
    with mock.patch("random.randint", side_effect=range(1, 101)) as draw:
        outcomes = Counter(level3.play_round() for _ in range(100))
    assert outcomes == {"blackjack": 5, "win": 37, "push": 9, "lose": 49}
    assert draw.call_args_list == [mock.call(1, 100)] * 100


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "typed, cause",
    [
        *[
            (text, "not a number")
            for text in ["ten", "nan", "inf", "1e3", "1_0", "5.5.5", ".", "²"]
        ],
        ("  ", "Nothing"),
        ("0", "zero"),
        ("-5", "negative"),
        ("5.255", "fractions of a cent"),
        ("1,000", "comma"),
        ("10,50", "comma"),
        ("1000000000.01", "too large"),
        ("9" * 5000, "too large"),
        ("100.01", "more than your balance"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_bet_is_explained_and_changes_nothing(level, typed, cause):
    rest = ["10", "w", "s", "x"]
    clean, mistyped = play(level, ["100", *rest]), play(level, ["100", typed, *rest])
    message = re.search(rf"Bet amount: {re.escape(typed)}\n(.*)\n", mistyped)
    assert cause in message[1]
    assert mistyped.replace(message[0], "") == clean


def test_entries_may_have_spaces_a_dollar_sign_capitals_and_whole_words():
    screen = play(level2, [" $100.50 ", "$ .5", " WIN ", "1.000", "what", "L", " X "])
    assert re.findall(r"Money: (\S+)", screen) == ["101.00", "100.00"]
    assert "not a choice" in screen and screen.endswith("Bye!\n")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_game_ends_at_zero(level):
    def go_all_in(screen):
        if screen.endswith("Bet amount: "):
            return re.findall(r"[Mm]oney: (\S+)", screen)[-1]
        return {"money: ": "0.30", "(h/s): ": "h", "/p/l): ": "l"}[screen[-7:]]

    assert play(level, go_all_in).endswith("Money: 0.00\nYou are out of money.\nBye!\n")
