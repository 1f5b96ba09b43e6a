"""Mistakes that only certain stakes, streaks or answers show, and right work that is like them."""

import pytest
from edits import edited, failed

pytestmark = pytest.mark.slow

SHOW = 'print(f"Money: {money:.2f}")'
LOOP = "    while money > 0:\n"
BET = '"Bet amount: "'


def after_each_round(*lines, before="", level="level2"):
    """Our lesson, with more lines after the new balance, and perhaps one before the loop."""
    return edited(level, {SHOW: "\n        ".join([SHOW, *lines]), LOOP: f"    {before}\n{LOOP}"})


def again(question, test, level="level2"):
    return after_each_round(f'if input("{question}") {test}:', "    break", level=level)


CASES = {
    "it stops when the last bet could not be made again": (
        after_each_round("if money <= bet:", "    break"),
        "next_round",
    ),
    "it stops when the balance passes the highest start": (
        after_each_round("if money > 10_000:", "    break"),
        "next_round",
    ),
    "a loss of everything costs nothing": (
        edited("level2", {"round(money - bet, 2)": "round(money - bet, 2) or money"}),
        "loss",
    ),
    "a loss of everything divides by zero": (
        edited("level3", {SHOW: f"share = bet / money\n        {SHOW}"}),
        "loss",
    ),
    "the house lends new money": (
        after_each_round("if money < 5:", "    money = 100", '    print("Have another 100.")'),
        "",
    ),
    "the game starts afresh when the money is gone": (
        edited("level2", {SHOW: f'money = money or print("A new game!") or 100\n        {SHOW}'}),
        "",
    ),
    "a blackjack's gain is capped": (
        edited("level2", {"bet * BLACKJACK_PAYOUT": "min(bet * BLACKJACK_PAYOUT, 1000)"}),
        "blackjack",
    ),
    "six digits are shown": (edited("level2", {"{money:.2f}": "{money:g}"}), "cents"),
    "a balance with a comma is read back": (
        edited("level3", {SHOW: f'money = float(f"{{money:,.2f}}")\n        {SHOW}'}),
        "win",
    ),
    "a push shows the half cent that a blackjack left": (
        edited(
            "level2",
            {
                "round(money + bet * BLACKJACK_PAYOUT, 2)": "money + bet * BLACKJACK_PAYOUT",
                SHOW: 'print("Money:", money if outcome == "push" else round(money, 2))',
            },
        ),
        "cents",
    ),
    "a crash on the fourth loss in a row": (
        after_each_round(
            'run = run + 1 if outcome == "lose" else 0',
            "if run == 4:",
            '    print("Losses: " + run)',
            before="run = 0",
            level="level3",
        ),
        "next_round",
    ),
    "no is offered beside n, and ignored": (again("Play again? (y/n or no) ", '== "n"'), "leaving"),
    "no is only spelt out": (again("Play again? (y)es or (n)o ", '== "n"'), ""),
    "n is ignored, though x works": (again("Play again? (y/n) ", '== "N0"'), "leaving"),
    "n is said to exit": (again("Type 'y' to play or 'n' to exit: ", '!= "y"', "level4"), ""),
    "x crashes before the first round": (
        edited("level2", {"if bet == 0:": "if bet == 0 and outcome:"}),
        "leaving",
    ),
    "a kept deck is renewed only when the dealer has played": (
        edited(
            "level4",
            {
                "    deck = cards.get_deck()\n": "",
                "def play_round()": "deck = cards.get_deck()\n\n\ndef play_round()",
                "    play_dealer(deck, dealer)": "    play_dealer(deck, dealer)\n"
                "            deck[:] = cards.get_deck()",
            },
        ),
        "long_game",
    ),
    "a word must be typed before each bet": (
        edited(
            "level4",
            {LOOP: f"""{LOOP}        while input("Type 'bet' to bet: ") != "bet": pass\n"""},
        ),
        "",
    ),
    "the stand is called a fold": (
        edited(
            "level4",
            {
                '"hit stand") == "stand"': '"hit fold") == "fold"',
                "Hit or stand? (h/s)": "'h' to hit or 'f' to fold",
            },
        ),
        "words",
    ),
    "a bet of everything is set aside, and the round is played for nothing": (
        edited("level2", {"if bet == 0:": "bet *= bet < money or 1e-9\n        if bet == 0:"}),
        "",
    ),
    "the game is over after ten rounds": (
        after_each_round("left -= 1", "if not left: break", before="left = 10", level="level4"),
        "next_round",
    ),
    "cards.py speaks when the deck is low": (
        edited(
            "level4", {"return deck.pop()": 'return len(deck) == 9 and print("Low") or deck.pop()'}
        ),
        "module_is_quiet",
    ),
    "a choice of two words is put as a closed question": (
        edited(
            "level4",
            {
                LOOP: '    role = input("Would you like to be a player or a guest? ")\n'
                f'    while role != "player":\n        play_round()\n{LOOP}'
            },
        ),
        "",
    ),
    "numbered rules above the bet": (
        edited(
            "level4",
            {f"ask_amount({BET}": f'print("1) Aces are 11\\n2) Or 1") or ask_amount({BET}'},
        ),
        "",
    ),
}


def test_a_kata_with_one_position_for_both_decks_costs_once():
    source = """def play_blackjack(mine, theirs):
    scores, position = [], 2
    for deck, limit in [(mine, 16), (theirs, 17)]:
        scores.append(deck[0] + deck[1])
        while scores[-1] <= limit:
            scores[-1] += deck[min(position, 10)]
            position += 1
    return "Player" if scores[0] <= 21 and not scores[0] <= scores[1] <= 21 else "Dealer"
"""
    of_play = {"several_hits", "player_hits", "dealer_hits", "player_busts", "dealer_busts", "21"}
    assert failed({"blackjack.py": source}) & of_play == {"several_hits"}


@pytest.mark.parametrize("name", CASES)
def test_only_its_own_check_fails(name):
    files, checks = CASES[name]
    assert failed(files) == set(checks.split())


def test_the_no_to_play_again_must_work_after_every_outcome():
    show = '        print(f"Money: {money:.2f}")\n'
    leave = '        if input("Play again? (y/n) ") == "n" and outcome != "blackjack":\n'
    assert failed(edited("level3", {show: f"{show}{leave}            break\n"})) == {"leaving"}
