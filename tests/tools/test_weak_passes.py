"""A check does not pass on cases that could not have broken it, nor miss a branch of its own."""

import pytest
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

BALANCE = '        print(f"Money: {money:.2f}")\n'
DEALERS_CARDS = """    show_hand("DEALER'S CARDS:", dealer)\n"""
YOUR_CARDS = '    show_hand("YOUR CARDS:", player)\n'
NO_DECK = """
import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def draw():
    while True:
        card = [random.choice(RANKS), random.choice("SHDC")]
        if card not in mine:
            return card


def worth(hand):
    total = sum(1 if r == "A" else 10 if r in "JQK" else int(r) for r, _ in hand)
    return total + 10 * (total < 12 and any(r == "A" for r, _ in hand))


while input("Play a round? (y/n) ") == "y":
    mine, theirs = [], []
    for hand in (mine, mine, theirs, theirs):
        hand.append(draw())
    print(mine, theirs[0])
    while worth(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(draw())
        print(mine)
    while worth(theirs) < min(17, worth(mine)):
        theirs.append(draw())
    is_lost = worth(mine) > 21 or worth(mine) <= worth(theirs) < 22
    print(theirs, "You lose" if is_lost else "You win")
"""


def test_repeats_that_are_kept_out_of_only_the_players_hand():
    assert checked({"level4_blackjack.py": NO_DECK}, "test_dealing").status == "failed"


@pytest.mark.parametrize(
    "line, condition",
    [
        (DEALERS_CARDS, "get_outcome(player, dealer) != 'push'"),
        (YOUR_CARDS, "not is_blackjack(player)"),
    ],
)
def test_cards_that_only_one_outcome_hides(line, condition):
    files = edited("level4", {line: f"    if {condition}:\n    {line}"})
    assert failed(files) == {"cards_are_shown"}


@pytest.mark.parametrize("test", ["test_long_21", "test_any_blackjack"])
def test_a_win_against_a_bust_shows_nothing_about_a_21(test):
    changes = {
        BALANCE: "",
        "        show_outcome(outcome)\n": "",
        "    if not is_blackjack(player) and not is_blackjack(dealer):": "    if True:",
        DEALERS_CARDS: DEALERS_CARDS + "    if cards.get_points(player) > 21:\n"
        "        print('You lose.')\n    elif cards.get_points(dealer) > 21:\n"
        "        print('You win!')\n",
    }
    assert checked(edited("level4", changes), test).status == "skipped"


def test_a_tie_without_a_word_is_seen_though_the_dealer_draws_on_ties():
    changes = {
        BALANCE: "",
        '        print("You push.")': "        pass",
        "            play_dealer(deck, dealer)\n": (
            "            if cards.get_points(dealer) <= cards.get_points(player):\n"
            "                cards.add_card(dealer, cards.deal_card(deck))\n"
            "                print('The dealer takes one.')\n"
        ),
    }
    check = checked(edited("level4", changes), "test_totals_are_compared")
    assert check.status == "failed"
    assert "no word of a result" in check.detail


@pytest.mark.parametrize(
    "unless, lost", [("False", set()), ("outcome == 'blackjack'", {"leaving"})]
)
def test_a_way_out_in_other_words_must_work_after_every_outcome(unless, lost):
    question = "        stays = not input('Press Enter to play on. Anything else will quit. ')\n"
    question += f"        if not (stays or {unless}):\n            break\n"
    assert failed(edited("level4", {BALANCE: BALANCE + question})) == lost


def test_the_ace_of_a_dealer_who_draws_one_card_for_each_move():
    draw = "if count(dealer) < 17:\n{0}    dealer.append(cards.deal_card(deck))\n"
    count = "def count(hand):\n    total = 0\n    for card in hand:\n"
    count += (
        "        total += 1 if card[2] == 11 and total > 10 else card[2]\n    return total\n\n\n"
    )
    turn = "        while cards.worth(0, player) < 21:\n"
    turn += "            move = ask_choice('Hit or stand? ', 'hit stand')\n"
    turn += f"            {draw.format(' ' * 12)}            if move == 'stand':\n"
    turn += "                break\n            player.append(cards.deal_card(deck))\n"
    changes = {
        "def main(": f"{count}def main(",
        "cards.get_points(dealer)": "count(dealer)",
        "cards.get_points(": "cards.worth(0, ",
        "def get_points(": "def worth(who, ",
        "        play_player(deck, player)\n": turn,
        "play_dealer(deck, dealer)\n": "pass\n",
    }
    assert checked(edited("level4", changes), "test_aces").status == "failed"


def test_a_question_about_an_ace_is_seen_though_the_dealer_always_draws():
    faults = "asks big or small", "the dealer always takes one card"
    assert {"no_ace_question", "dealers_rule"} <= failed(make("level5", *faults).files())


def test_two_busts_that_push_are_not_put_down_to_the_hits():
    files = make("level4", "a tie wins", "two busts push", "one hit only").files()
    assert failed(files) == {"push", "player_busts", "hits"}


def test_a_wrong_comparison_is_not_put_down_to_a_dealer_who_always_draws():
    faults = "totals are compared as text", "the dealer always takes one card"
    assert failed(make("level4", *faults).files()) == {"totals_are_compared", "dealers_rule"}


def test_two_amounts_with_one_long_label():
    files = make("level1", "the push is labelled as a win", "a loss costs nothing", wording="coach")
    assert failed(files.files()) == {"labels", "loss"}


def test_cents_are_judged_with_a_whole_start_and_no_blackjack():
    files = make("level2", "a crash on a blackjack", "int() for the starting money").files()
    assert checked(files, "test_cents").status == "passed"


def test_a_lower_hand_that_loses_to_a_blackjack_shows_no_corner():
    files = edited(
        "level4",
        {"    if is_blackjack(player) and is_b": "    if is_blackjack(player) and len(0) and is_b"},
    )
    assert checked(files, "test_blackjack").status == "failed"
    assert checked(files, "test_blackjack_corners").status == "skipped"


def test_with_no_balance_only_a_dealer_who_draws_shows_an_ordinary_21():
    files = edited("level4", {BALANCE: "", "play_dealer(deck, dealer)\n": "pass\n"})
    assert checked(files, "test_long_21").status == "skipped"


@pytest.mark.parametrize(("effect", "status"), [("cards.LOW = ", "failed"), ("told = ", "passed")])
def test_a_question_about_aces_before_the_bet_counts_if_it_decides(effect, status):
    ask = f"    {effect}input('Do you like aces high or low? (high/low) ') == 'low'\n"
    changes = {
        "    while money > 0:\n": ask + "    while money > 0:\n",
        "while points > 21 and": "while (points > 21 or LOW) and",
        "import random\n": "import random\n\nLOW = False\n",
    }
    assert checked(edited("level4", changes), "test_no_ace_question").status == status


def test_a_push_is_found_in_a_deck_that_lacks_a_suit():
    faults = "the dealer always takes one card", "three suits", "a tie loses"
    assert failed(make("level5", *faults).files()) == {"dealers_rule", "deck", "push"}


def test_a_push_has_its_own_line_in_a_game_with_no_move():
    files = make("level5", "no move is asked", stake="up front and shown", report="per branch")
    assert failed(files.files()) == {"hits"}


def test_the_dealers_blackjack_must_be_shown():
    hidden = "    if not is_blackjack(dealer):\n    " + DEALERS_CARDS
    assert failed(edited("level4", {DEALERS_CARDS: hidden})) == {"cards_are_shown"}


def test_the_way_out_that_is_quoted_is_no_side_question():
    styles = {"leave": "again", "again": "quit y/n", "between": "statistics"}
    files = make("level2", "the answer to play again is ignored", **styles).files()
    check = checked(files, "test_leaving")
    assert check.status == "failed" and "Quit? (y/n): y" in check.detail


def test_a_loss_is_judged_apart_from_a_bust_that_crashes():
    faults = "a crash on a bust", "the dealer always takes one card", "a loss takes half"
    assert failed(make("level4", *faults).files()) == {"player_busts", "dealers_rule", "loss"}


def test_an_offer_of_advice_is_not_taken_for_a_move_that_has_no_stand():
    styles = {"wording": "saloon", "offer": "advice", "words_hint": "hidden", "order": "PPD"}
    assert failed(make("level4", "every answer hits", **styles).files()) == {"hits"}


def test_a_soft_16_is_seen_in_a_deck_with_no_threes():
    files = make("level5", "the dealer stands on a soft 16", "no threes").files()
    assert failed(files) == {"soft_17", "deck"}


def test_a_balance_is_not_set_aside_because_a_later_round_shows_it():
    styles = {
        "report": "per branch",
        "shuffling": "random key",
        "dealing": "pop at random",
        "order": "DPPD",
        "burn": "one card",
        "deck": "kept",
        "on_blackjack": "no peek",
        "offer": "advice",
        "wording": "bank",
        "leave": "both",
        "again": "until n",
    }
    assert failed(make("level4", "the bet is asked once", **styles).files()) == {"next_round"}


def test_a_move_that_speaks_of_money_is_no_bet_in_a_game_without_any():
    styles = {"wording": "saloon", "other_word": "last", "dealer_plays": "first", "order": "PPD"}
    assert failed(make("level5", "no money at all", **styles).files()) == {"runs"}


def test_a_quiet_module_does_not_clear_a_game_that_cannot_be_followed():
    styles = {"wording": "terse", "words_hint": "hidden", "other_word": "first"}
    files = make("level5", "asks big or small", "a hit is taken for a stand", **styles).files()
    assert checked(files, "test_no_ace_question").status == "needs review"


def test_a_shuffle_that_prints_is_heard_when_its_check_runs_alone():
    files = edited("level4", {"    random.shuffle(deck)": "    print(random.shuffle(deck))"})
    assert checked(files, "test_module_is_quiet").status == "failed"
