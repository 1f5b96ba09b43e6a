"""A check that another's mistake spoils is judged in a copy without that mistake."""

import pytest
from edits import checked, edited, lost

pytestmark = pytest.mark.slow

ALWAYS_TEN = {'if rank in ["Jack", "Queen", "King"]:': 'if rank == "Jack" or "Queen":'}
ONE_CARD = {"            aces += 1\n": "            aces += 1\n        return points\n"}
ACE_IS_ONE = {"return 11": "return 1", "and aces > 0": "and False"}
MONEY = 'print(f"Money: {money:.2f}")'
TEXT_PLUS_MONEY = {MONEY: 'print("Money: " + money)'}
DRAWS = "    while cards.get_points(hand) < DEALER_STANDS:\n"
TEXT_PLUS_TOTAL = {DRAWS: f'{DRAWS}        print("Dealer: " + cards.get_points(hand))\n'}
AFTER_A_HIT = '        show_hand("YOUR CARDS:", hand)'
CRASH_ON_A_HIT = {AFTER_A_HIT: f"        hits += 1\n{AFTER_A_HIT}"}
NO_ART = {"import cards\n": "import cards\nfrom art import logo\n", '"BLACKJACK!"': "logo"}
TEXT_BET = {
    'ask_amount("Bet amount: ", money, can_exit=True)': 'input("Bet: ")',
    "bet == 0": 'bet == "x"',
}
TURN = "        play_player(deck, player)\n"
UNSET_FLAG = {
    TURN: f"""{TURN}        if len(player) > 2:
            drew = True
        if drew:
            print("No more cards for you.")
"""
}
EVEN_MONEY = {"PAYOUT = 1.5": "PAYOUT = 1"}

ALONE = {
    "every number counts 10": ("level4", ALWAYS_TEN, "total"),
    "every Card counts 10": ("level5", ALWAYS_TEN, "total"),
    "an ace is always 1": ("level5", ACE_IS_ONE, "aces"),
    "a text plus the dealer's total": ("level4", TEXT_PLUS_TOTAL, "dealers_rule"),
    "a crash after every round": ("level4", {MONEY: f"{MONEY}\n        n += 1"}, "next_round"),
    "a crash on a hit": ("level4", CRASH_ON_A_HIT, "hits"),
    "a flag that only a hit sets": ("level4", UNSET_FLAG, "hits"),
    "the bet stays a text": ("level2", TEXT_BET, "win"),
}


@pytest.mark.parametrize(("level", "changes", "check"), ALONE.values(), ids=ALONE)
def test_only_its_own_check_is_lost(level, changes, check):
    assert lost(edited(level, changes)) == {check: "failed"}


SECOND_MISTAKES = {
    "a payout": (ACE_IS_ONE | EVEN_MONEY, "blackjack"),
    "a bust": (CRASH_ON_A_HIT | {"player_points > 21": "player_points > 22"}, "player_busts"),
    "the shuffle": (ONE_CARD | {"    cards.shuffle(deck)\n": ""}, "shuffle"),
    "the dealer": (ALWAYS_TEN | {"DEALER_STANDS = 17": "DEALER_STANDS = 16"}, "dealers_rule"),
    "the aces": (ONE_CARD | ACE_IS_ONE, "aces"),
}


@pytest.mark.parametrize(("changes", "check"), SECOND_MISTAKES.values(), ids=SECOND_MISTAKES)
def test_a_second_mistake_is_not_mended_with_the_first(changes, check):
    assert check in lost(edited("level4", changes))


def test_a_total_that_prints_is_not_silenced():
    found = lost(edited("level4", {"    return points\n": "    print(points)\n"}))
    assert found == {"total": "failed", "aces": "skipped", "module_is_quiet": "failed"}


@pytest.mark.parametrize("changes", [NO_ART, TEXT_PLUS_MONEY], ids=["at once", "in every round"])
def test_a_program_that_always_crashes_is_not_mended(changes):
    found = lost(edited("level4", changes))
    assert (found["runs"], found["win"]) == ("failed", "skipped")


def test_a_total_that_crashes_does_not_cost_the_quiet_module():
    found = lost(edited("level4", {"int(card[POINTS])": "card[SUIT]"}))
    assert found == {"total": "failed", "aces": "skipped"}


def test_a_pass_in_a_copy_says_so_and_needs_no_other_check():
    check = checked(edited("level4", ACE_IS_ONE), "test_soft_17")
    assert check.status == "passed"
    assert check.detail.startswith('Judged in a copy without the fault under "Each ace counts')


def test_a_failure_in_a_copy_is_noted_but_not_quoted():
    check = checked(edited("level4", ACE_IS_ONE | EVEN_MONEY), "test_blackjack")
    assert check.status == "skipped"
    assert check.detail.endswith("this check failed in a mended copy.")


def test_looking_for_a_mend_leaves_a_failure_its_own_lines():
    check = checked(edited("level4", {"for suit in SUITS:": "for suit in SUITS[:3]:"}), "test_deck")
    assert {line["file"] for line in check.lines} == {"cards.py"}
