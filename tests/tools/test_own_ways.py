"""Games with their own ways of asking, refusing and announcing cost only what they get wrong."""

import pytest
from crossing import untruths
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
ASK_BET = '        bet = ask_amount("Bet amount: ", money, can_exit=True)\n'
SHOW_CARD = "    print(get_name(dealer[0]))\n"
TURN = "        play_player(deck, player)\n"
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


@pytest.mark.parametrize("marker", [{}, {"table/__init__.py": ""}])
def test_a_package_may_hold_a_module_of_its_own_name(marker):
    files = edited("level4", {"import cards\n": "import cards\nfrom table.table import NAME\n"})
    assert failed(files | marker | {"table/table.py": "NAME = 'Green'"}) == set()


def test_a_hit_on_a_soft_21_may_need_two_aces_lowered():
    changes = {
        "def get_points(": "def count(who, ",
        "cards.get_points(": "cards.count(0, ",
        "while cards.count(0, hand) < 21": "while cards.count(0, hand) <= 21",
        "    while points > 21 and aces > 0:": "    if points > 21 and aces > 0:\n"
        "        next(card for card in hand if card[POINTS] == 11)[POINTS] = 1",
        'card[RANK] == "Ace":\n            aces': "card[POINTS] == 11:\n            aces",
        '        show_hand("YOUR CARDS:", hand)\n': "        print(hand)\n"
        "        if cards.count(0, hand) > 21:\n            hand[0][2] = 30\n",
    }
    check = checked(edited("level4", changes), "test_aces")
    assert check.status == "failed"
    assert "drew A, A (12)" in check.detail


def test_a_lone_ace_that_is_miscounted_is_no_fault_of_the_dealers():
    changes = {
        "        cards.add_card(dealer, cards.deal_card(deck))": (
            "    cards.add_card(dealer, cards.deal_card(deck))"
        ),
        "    return points": "    return points + 10 * (aces > 0 and points <= 11)",
        "    while points > 21": "    if points > 21",
    }
    assert failed(edited("level4", changes)) == {"aces", "blackjack_corners"}


def test_cards_are_shown_though_the_whole_deck_is_too():
    changes = {
        "    cards.shuffle(deck)\n": "    cards.shuffle(deck)\n    print([c[1] for c in deck])\n",
        "    print(get_name(dealer[0]))\n": "    print(dealer[0], [c[1] for c in deck])\n",
        "        return 10\n": "        return 11 + ['Jack', 'Queen', 'King'].index(rank)\n",
    }
    assert checked(edited("level4", changes), "test_cards_are_shown").status == "passed"


def test_a_blackjack_that_is_miscounted_does_not_pass_by_luck():
    changes = {
        "        return 10\n": "        return 13\n",
        "    while points > 21 and": "    while points > 20 and",
    }
    files = edited("level4", changes | NO_BALANCE)
    assert checked(files, "test_any_blackjack").detail.startswith("Judged in a copy")


def test_the_dealers_own_balance_is_not_the_players():
    both = 'print(f"The dealer\'s balance is {1000 - money:.2f}, and yours {money:.2f}")'
    changes = {START: "    money = 500\n", 'print(f"Money: {money:.2f}")': both}
    assert failed(edited("level4", changes)) == {"starting_money"}


def test_a_menu_of_0_and_1_that_mentions_the_bet_is_no_bet():
    offer = "    while dealer[0][1] == 'Ace' and int(input('Give up half your bet?\\n"
    offer += "0 - no, 1 - yes\\n')) not in (0, 1):\n        pass\n"
    assert failed(edited("level4", {SHOW_CARD: SHOW_CARD + offer})) == set()


def test_an_offer_to_raise_after_the_turn_is_no_new_round():
    offer = "        if ask_choice('Would you like to raise your bet? ', 'yes no') == 'yes':\n"
    offer += "            int(input('How much would you like to bet? '))\n"
    changes = {
        START: "",
        "    while money > 0:": "    for money in [80]:",
        ASK_BET: "        bet = 20\n",
        TURN: TURN + offer,
    }
    assert checked(edited("level4", changes), "test_dealers_rule").status == "passed"


def test_a_bet_that_is_matched_or_raised_goes_to_review():
    choice = "        raises = ask_choice('The least is $10: match or raise? ', 'match raise')\n"
    choice += "        bet = 10 + (int(input('By how much? ')) if raises == 'raise' else 0)\n"
    files = edited("level4", {START: "    money = 500\n", ASK_BET: choice})
    assert checked(files, "test_runs").status == "needs review"


def test_a_small_balance_that_is_shown_a_round_late_is_read():
    late = "        print('Chips:', money - bet)\n        outcome = play_round()"
    changes = {START: "    money = 50\n", "        outcome = play_round()": late}
    assert checked(edited("level4", changes | NO_BALANCE), "test_win").status == "passed"


def test_a_balance_of_none_costs_its_outcome_and_not_the_next_round():
    changes = {
        "    return money\n": '    return None if outcome == "push" else money\n',
        'f"Money: {money:.2f}"': '"Money:", money',
        "while money > 0:": "while True:",
        "money, can_exit": "5000, can_exit",
    }
    assert failed(edited("level3", changes)) == {"push"}


def test_a_game_that_ends_with_a_new_deck_in_each_round_has_not_run_out_of_cards():
    changes = {
        "    while money > 0:": "    losses = 0\n    while money > 0 and losses < 12:",
        "        show_outcome(outcome)\n": "        losses += outcome == 'lose'\n",
    }
    assert failed(edited("level4", changes)) == {"next_round"}


def test_a_deck_that_is_handed_its_cards_is_judged_in_the_game():
    changes = {
        "class Deck:": "class Deck:\n    def __init__(self, pack):\n        self._cards = pack\n\n"
        "    def shuffle(self):\n        self._cards.sort(key=lambda card: random.random())\n\n"
        "    def deal_card(self):\n        return self._cards.pop()\n\n\nclass Pack:",
        "= Deck()": "= Deck(Pack()._cards)",
        "import Deck, Hand": "import Deck, Hand, Pack",
    }
    assert checked(edited("level5", changes), "test_deck").status == "passed"


def test_hits_are_judged_by_a_dealers_bust_if_every_comparison_crashes():
    compare = "if dealer_points > 21 or player_points > dealer_points:"
    files = edited("level4", {compare: compare.replace("> dealer_points", "> dealer")})
    assert checked(files, "test_hits").status == "passed"


def test_a_dealer_who_stops_on_a_low_tie_costs_the_dealers_rule():
    draw = "            play_dealer(deck, dealer)\n"
    unless = "            if cards.get_points(player) != cards.get_points(dealer):\n    "
    assert failed(edited("level4", {draw: unless + draw})) == {"dealers_rule"}


@pytest.mark.parametrize(
    "question, status", [("Draw, or stop?", "failed"), ("Well?", "needs review")]
)
def test_a_move_that_speaks_of_money_is_no_bet_though_no_hit_works(question, status):
    asked = f"        input('Your money is down. {question} ').lower()\n"
    check = checked(edited("level4", {TURN: asked}), "test_hits")
    assert check.status == status
    assert "Got:      none" not in check.detail


def test_a_small_y_is_not_typed_where_only_the_capital_that_is_shown_counts():
    again = '        print(f"Money: {money:.2f}")\n        answer = input("Play again? (Y/N) ")\n'
    again += '        if answer == "N":\n            break\n        if answer == "Y":\n'
    again += '            print("Good.")\n        else:\n            money -= 1\n'
    assert failed(edited("level4", dict.fromkeys(NO_BALANCE, again))) == set()


def test_a_hand_that_is_made_with_its_deck_may_draw_for_itself():
    changes = {
        'holds."""\n\n    def __init__(self) -> None:\n': (
            'holds."""\n\n    def __init__(self, deck):\n        self._deck = deck\n'
        ),
        "add_card(self, card: Card) -> None:": "take(self):\n        card = self._deck.deal_card()",
        "add_card(deck.deal_card())": "take()",
        "= Hand()": "= Hand(deck)",
    }
    assert failed(edited("level5", changes)) == set()


def test_leaving_is_tried_after_a_push_if_no_other_round_leads_on():
    program = make("level2", "a crash on a win", "it ends after a loss", leave="again")
    assert checked(program.files(), "test_leaving").status == "passed"


@pytest.mark.parametrize(
    ("question", "leaves"),
    [
        ("Quit? (y/n)? ", "== 'y'"),
        ("Stop now? Yes or no? ", "in ('y', 'yes')"),
        ("Quit? (n/y)? ", "== 'y'"),
        ("Quit? Please type y or n? ", "== 'y'"),
        ("Play again? Yes (type anything) or no (just Enter)? ", "== ''"),
    ],
)
def test_a_question_may_be_followed_by_one_that_only_lists_its_answers(question, leaves):
    shown = '        print(f"Money: {money:.2f}")\n'
    asked = f"{shown}        if input({question!r}) {leaves}:\n            break\n"
    assert failed(edited("level4", {shown: asked})) == set()


@pytest.mark.parametrize("leaves", ["!= 'y'", "== 'n'"])
def test_a_question_may_run_on_from_the_balance(leaves):
    asked = (
        f"        if input(f'You have ${{money:.2f}} would you like to play again? ') {leaves}:\n"
    )
    changes = {'        print(f"Money: {money:.2f}")\n': asked + "            break\n"}
    assert failed(edited("level4", changes)) == set()
