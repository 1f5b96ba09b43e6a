"""Words that belong to another question or outcome cost nothing, and hide no fault."""

import pytest
from crossing import untruths
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

SUMS = """
money = float(input("Money: "))
bet = float(input("Bet: "))
for label, gain in zip({labels}, [1.5, 1, 0, -1]):
    print(f"{{label}}: {{money + bet * gain:.2f}}")
"""
TABLE = """
money = float(input("Money: "))
bet = float(input("Bet: "))
print("| Ending   | Blackjack | Win | Push | Loss |")
print("| You have |", *[f"{money + bet * gain:.2f} |" for gain in [1.5, 1, 0, -1]])
"""
START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'


def labelled(*labels):
    return {"level1_blackjack.py": SUMS.format(labels=labels)}


@pytest.mark.parametrize("wording", ["saloon", "bank", "coach"])
@pytest.mark.parametrize("assignment", ["level1", "level2", "level3", "level4"])
def test_right_work_in_misleading_words_keeps_its_points(assignment, wording):
    assert failed(make(assignment, wording=wording, validation="loops").files()) == set()


@pytest.mark.parametrize("dealer_plays", ["first", "last"])
def test_an_offer_of_advice_on_hitting_is_not_the_move(dealer_plays):
    assert failed(make("level4", offer="advice", dealer_plays=dealer_plays).files()) == set()


@pytest.mark.parametrize(
    ("faults", "styles"),
    [
        (["level1", "the bet is asked first"], {"wording": "bank"}),
        (["level2", "y quits and n plays"], {"wording": "coach"}),
        (["level1", "a crash after the bet"], {"wording": "bank", "limits": "all"}),
        (["level1", "win and loss have each other's label"], {"wording": "saloon"}),
        (["level2", "one unset variable"], {}),
        (
            ["level3", "y quits and n plays", "the balance comes from a file, or is 500"],
            {"wording": "saloon", "pause": "enter"},
        ),
        (["level3", "a new number in each branch", "no money at all"], {"wording": "saloon"}),
        (["level4", "asks about an ace in every total"], {"offer": "insurance"}),
        (["level2", "no balance is shown"], {"wording": "coach"}),
        (["level3", "x crashes"], {"wording": "saloon"}),
        (["level3", "print for return"], {"wording": "saloon"}),
        (["level3", "no money at all"], {"wording": "bank", "between": "rating", "leave": "again"}),
        (["level3", "push and loss have each other's line"], {"wording": "saloon"}),
        (["level4", "a crash on a loss"], {"wording": "saloon"}),
        (["level4", "no balance is shown"], {"wording": "bank"}),
        (["level4", "always 1000 to start"], {"wording": "bank"}),
        (["level3", "a crash after the first result"], {"confirm": "y/n", "pause": "enter"}),
        (
            ["level3", "the balance comes from a file, or is 500", "drawn before the loop"],
            {"wording": "spanish", "limits": "balance"},
        ),
        (
            ["level4", "asks about an ace as it is dealt"],
            {"order": "PPD", "burn": "one card", "changes": "new list", "copies": "kept"},
        ),
    ],
)
def test_each_fault_is_named_and_no_other(faults, styles):
    assert untruths(make(*faults, **styles), thorough=False) == []


@pytest.mark.parametrize(
    "labels",
    [
        ("Blackjack", "Dealer loses", "No winner, no loser", "Dealer wins"),
        ("Blackjack", "The robot loses", "Push", "The robot wins"),
        ("Blackjack", "Dealer takes a loss", "Push", "You lose"),
        ("Blackjack", "House defeated", "Push", "House victorious"),
        ("Blackjack", "Robot defeated", "Push", "Robot victory"),
        ("Blackjack", "Win (dealer loss)", "Push", "Loss (dealer win)"),
        ("Blackjack", "Gagné sans blackjack", "Égalité", "Perdu"),
    ],
)
def test_a_label_is_read_with_its_subject(labels):
    assert failed(labelled(*labels)) == set()


@pytest.mark.parametrize(
    "labels",
    [
        ("Blackjack", "Dealer wins", "Push", "Dealer loses"),
        ("Blackjack", "Losing hand", "Push", "Winning hand"),
        ("Blackjack", "Win", "You win", "Loss"),
    ],
)
def test_a_label_that_is_plainly_another_outcomes_still_fails(labels):
    assert failed(labelled(*labels)) == {"labels"}


def test_a_table_may_have_a_heading_for_its_first_column():
    assert failed({"level1_blackjack.py": TABLE}) == set()


def test_a_pause_may_be_a_remark_about_betting():
    pause = f'    input("Never bet what you cannot spare.")\n{START}'
    assert failed(edited("level2", {START: pause})) == set()


def test_a_question_that_is_put_in_the_negative_is_not_said_to_mislead():
    show = '        print(f"Money: {money:.2f}")\n'
    leave = '        if input("Not done yet? (y/n) ") == "n":\n            break\n'
    assert checked(edited("level2", {show: show + leave}), "test_next_round").status == "passed"


def test_an_offer_that_mentions_playing_again_is_no_way_out():
    show = '        print(f"Money: {money:.2f}")\n'
    offer = '        if input("A tip before you play again? (y/n) ") == "y":\n'
    offer += '            print("Stop while ahead.")\n'
    assert failed(edited("level2", {show: show + offer})) == set()


@pytest.mark.parametrize("prompt", ["h = hit, s = stand > ", "Hit or stand? h: no stand, s: stop "])
def test_the_dealers_one_card_after_a_stand_is_no_hit(prompt):
    program = make("level4", "the dealer always takes one card", other_word="last")
    files = {n: t.replace("Hit or stand? (h/s): ", prompt) for n, t in program.files().items()}
    assert failed(files) == {"dealers_rule"}
