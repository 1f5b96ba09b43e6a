"""A game whose one prompt takes the moves, the next deal and the way out."""

from contextlib import closing

import pytest
from edits import edited, lost

from blackjack_course.driver.dialogue import Role
from blackjack_course.driver.profile import Kind
from blackjack_course.driver.trials import learn
from blackjack_course.sandbox.process import Sandbox

pytestmark = pytest.mark.slow

MENU = """
def menu():
    return ask("Type 'h' to hit, 's' to stand, 'd' to deal or 'q' to quit: ")


def wait_for_the_deal():
    while (key := menu()) != "d":
        if key == "q":
            sys.exit()


def show_title"""
MONEY = '        print(f"Money: {money:.2f}")\n'
ONE_PROMPT = {
    "\ndef show_title": MENU,
    'ask_choice("Hit or stand? (h/s): ", "hit stand") == "stand"': 'menu() == "s"',
    MONEY: f"{MONEY}        wait_for_the_deal()\n",
}
SLIPS = {
    "none": ({}, {}),
    "a tie loses": ({'return "push"\n    return': 'return "lose"\n    return'}, {"push": "failed"}),
    "the dealer stands on 16": ({"STANDS = 17": "STANDS = 16"}, {"dealers_rule": "failed"}),
    "no way out": (
        {'key == "q"': "False", "can_exit=True": "can_exit=False"},
        {"leaving": "failed"},
    ),
}


@pytest.mark.parametrize(("slip", "expected"), SLIPS.values(), ids=SLIPS)
def test_it_is_followed_and_judged(slip, expected):
    assert lost(edited("level4", ONE_PROMPT | slip)) == expected


def test_a_spare_key_that_stands_is_not_taken_for_the_deal():
    changes = {
        'ask_amount("Bet amount: ", money, can_exit=True)': "1",
        'ask_choice("Hit or stand? (h/s): ", "hit stand") == "stand"': (
            'ask("0 = stick, 1 = twist: ") != "1"'
        ),
    }
    changes['ask_amount("Starting money: ", TABLE_LIMIT)'] = "1000"
    files = {name: text.encode() for name, text in edited("level4", changes).items()}
    with closing(Sandbox(files)) as sandbox:
        profile = learn(sandbox, "level4_blackjack.py", Kind.CARDS, files)
    [move] = profile.dialogue.having(Role.MOVE)
    assert move.words.keys() == {"hit", "stand"}
