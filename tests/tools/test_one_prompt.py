"""A game whose one prompt takes the moves, the next deal and the way out."""

import pytest
from edits import edited, lost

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
