"""Games with their own ways of asking, refusing and announcing cost only what they get wrong."""

import pytest
from crossing import untruths
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
ASK_BET = '        bet = ask_amount("Bet amount: ", money, can_exit=True)\n'
NO_BALANCE = {'        print(f"Money: {money:.2f}")\n': ""}
PICKS = """
import random

while input("Play a round? (y/n) ") == "y":
    mine = [random.randint(1, 10), random.randint(1, 10)]
    theirs = [random.randint(1, 10), random.randint(1, 10)]
    print(mine, theirs[0])
    while sum(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(random.randint(2, 11))
        print(mine)
    while sum(theirs) < 17:
        theirs.append(random.randint(2, 11))
    print(theirs)
    if sum(mine) > 21 or sum(mine) < sum(theirs) <= 21:
        print("You lose")
    else:
        print("Push" if sum(mine) == sum(theirs) else "You win")
"""


def test_a_stray_number_is_no_misspelt_rank():
    check = checked(edited("level4", {'"8", ': '"1", '}), "test_deck")
    assert check.status == "failed"
    assert "0 of rank 8" in check.detail


def test_a_bust_in_another_language_is_a_loss():
    bust = '        print("Te has pasado." if outcome == "bust" else "Pierdes.")'
    changes = {
        '        print("You lose.")': bust,
        'if is_blackjack(dealer) or player_points > 21:\n        return "lose"': (
            'if player_points > 21:\n        return "bust"\n'
            '    if is_blackjack(dealer):\n        return "lose"'
        ),
        "You win!": "Ganas.",
        "You push.": "Empate.",
    }
    assert checked(edited("level4", changes | NO_BALANCE), "test_player_busts").status == "passed"


def test_an_ace_may_be_asked_about_with_letters():
    question = "        if hand[-1][1] == 'Ace':\n"
    question += "            ask_choice('Count it as 1 or 11? Type a or b: ', 'a b')\n"
    files = edited("level4", {'        show_hand("YOUR': f'{question}        show_hand("YOUR'})
    assert failed(files) == {"no_ace_question"}


def test_a_start_question_may_want_the_capitals_that_it_shows():
    ready = '    if input("Sit down? (Yes/No) ") != "Yes":\n'
    ready += '        input("Why not? ")\n        return\n'
    assert failed(edited("level4", {START: ready + START})) == set()


def test_a_refused_bet_may_come_again_after_a_pause():
    refusal = "        if 0 < bet < 20:\n            input('Too little. Press enter.')\n"
    refusal += "            continue\n"
    assert failed(edited("level4", {ASK_BET: ASK_BET + refusal})) == {"table_limits"}


def test_a_name_in_unknown_words_is_not_where_the_money_went():
    name = '    who = input("Nombre: ")\n    print("Hola", who)\n'
    assert failed(edited("level4", {START: name + START} | NO_BALANCE)) == {"runs"}


def test_cards_may_be_picked_from_two_ranges():
    assert checked({"level4_blackjack.py": PICKS}, "test_hits").status == "passed"


def test_a_round_ends_where_the_next_is_dealt_on_top_of_it():
    faults = "the hands are never emptied", "the bet is asked once", "no tens"
    program = make("level5", *faults, wording="spanish", offer="advice", hands="cleared")
    assert "false failure" not in dict(untruths(program, thorough=False))
