"""Extras that a player may decline cost nothing, however they are offered."""

import pytest
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

TURN = "    if not is_blackjack(player) and not is_blackjack(dealer):\n"
SHOW = 'print(f"Money: {money:.2f}")'
LOOP = "    while money > 0:\n"
SHOWS_AN_ACE = 'dealer[0][cards.RANK] == "Ace"'


def before_the_turn(when, is_taken):
    """Taking the offer settles the round as a push."""
    offer = f'    if {when} and {is_taken}:\n        return "push"\n'
    return edited("level4", {TURN: offer + TURN})


def after(outcome, price, level="level4"):
    purchase = f'if outcome == "{outcome}":\n            money -= {price}\n        '
    return edited(level, {SHOW: purchase + SHOW})


CASES = {
    "insurance in other words": before_the_turn(SHOWS_AN_ACE, 'input("Cover it? Y/N ") == "y"'),
    "an amount of insurance": before_the_turn(SHOWS_AN_ACE, 'float(input("Insurance amount: "))'),
    "insurance on a menu": before_the_turn(
        SHOWS_AN_ACE, r'input("1. Insure\n2. No thanks\nChoice: ") == "1"'
    ),
    "a double down by its number": before_the_turn(
        "cards.get_points(player) == 10",
        'input("Enter 1 to double down or ENTER to continue ") == "1" '
        "and not cards.add_card(player, cards.deal_card(deck))",
    ),
    "even money": before_the_turn("is_blackjack(player)", 'input("Even money? [y/N] ") == "y"'),
    "advice on a 20": before_the_turn(
        "cards.get_points(player) == 20 and player[0][cards.RANK] == 'Ace'",
        'input("Un conseil ? (o/n) ") == "o" and print("Restez.")',
    ),
    "a tip after a blackjack": after("blackjack", '(input("Tip the dealer? [y/N] ") == "y")'),
    "the size of a tip": after("win", 'float(input("Propina: "))', "level2"),
    "a drink": after("push", r'int(input("1) Tea\n2) Cake\n0) Nothing\nOrder: "))'),
    "a goal": edited("level3", {LOOP: f'    input("Goal (amount, or Enter to skip): ")\n{LOOP}'}),
}


@pytest.mark.parametrize("name", CASES)
def test_an_offer_is_declined(name):
    assert failed(CASES[name]) == set()


def test_an_offer_that_was_declined_excuses_no_wrong_payout():
    files = before_the_turn("True", 'input("Double down? (y/n) ") == "y"')
    files = {name: text.replace("money + bet,", "money + 2 * bet,") for name, text in files.items()}
    assert failed(files) == {"win"}


def test_a_question_about_an_ace_is_no_offer_though_another_follows_the_result():
    program = make("level4", "asks big or small", between="rating")
    assert failed(program.files()) == {"no_ace_question"}


def test_a_confirmation_is_no_offer():
    program = make("level3", "drawn before the loop", "a loss drops the cents", confirm="y/n")
    assert failed(program.files()) == {"drawn_anew", "cents"}


def test_a_price_that_the_grader_may_have_chosen_goes_to_review():
    files = after("win", r'int(input("1) Tee\n2) Kuchen\n0) Danke\nWahl: "))', "level2")
    assert checked(files, "test_win").status == "needs review"
