"""Questions that are easily taken for the money, the bet, a move or "play again?"."""

import pytest
from edits import checked, edited, failed

pytestmark = pytest.mark.slow

BET = '        bet = ask_amount("Bet amount: ", money, can_exit=True)\n'
LOOP = "    while money > 0:\n"
HIT = '        cards.add_card(hand, cards.deal_card(deck))\n        show_hand("YOUR'
MOVE = '        if ask_choice("Hit or stand? (h/s): ", "hit stand") == "stand":'
TITLE = """    print("Enter 'x' for bet to exit")\n"""
START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
LEAVE = "        if bet == 0:\n            break\n"
SHUFFLE = "    cards.shuffle(deck)\n"
DEALT = '    show_hand("YOUR CARDS:", player)\n'
TURN = "        play_player(deck, player)\n"
DRAWS = "    while cards.get_points(hand) < DEALER_STANDS:\n"
STAND = '== "stand":\n'
MONEY = '        print(f"Money: {money:.2f}")\n'


def new_bet_if(condition, first="None"):
    asked = f"        if not bet or {condition}:\n    {BET}"
    return {LOOP: f"    bet = {first}\n{LOOP}", BET: asked}


def unless_sure(total, question, indent):
    condition = f'cards.get_points(hand) {total} and ask("{question} (y/n) ") != "y"'
    return f"{indent}if {condition}:\n{indent}    continue\n"


def asking(line, question):
    """After this line, and indented as it is."""
    return {line: f"{line}{line[: len(line) - len(line.lstrip())]}{question}\n"}


def goes_on_for(answer, question):
    return {MONEY: f'{MONEY}        if ask("{question}") != "{answer}":\n            break\n'}


def goes_on_unless_zero(question):
    return {MONEY: f'{MONEY}        if not int(ask("{question}")):\n            break\n'}


RIGHT = {
    "change the bet": new_bet_if('ask("Change your bet? (y/n) ") == "y"'),
    "deal or change the bet": new_bet_if('ask("(d)eal again, or (c)hange bet: ") == "c"'),
    "a risky hit": {HIT: unless_sure("> 16", "That is risky. Hit anyway?", " " * 8) + HIT},
    "a timid stand": {STAND: STAND + unless_sure("< 12", "Stand anyway?", " " * 12)},
    "a numbered yes": goes_on_for("1", "Play again?\\n1. Yes, deal.\\n2. No, end it.\\nNumber: "),
    "a yes after an arrow": goes_on_for("1", "Continue playing? (1 -> Yes, 2 -> No) "),
    "an empty yes": goes_on_for("", "Play again? (Enter = yes, n = no) "),
    "one or zero": goes_on_unless_zero("Enter 1 to play again or 0 to stop: "),
    "any number but zero": goes_on_unless_zero("Type 0 to stop, or any other number: "),
    "a key for yes": goes_on_for("d", "Another hand? Press d for yes and q for no: "),
    "a yes that is explained": goes_on_for("y", "Quit? (q to quit, y to continue) "),
    "to bet again": goes_on_unless_zero("Would you like to bet again? 1/0 "),
    "a new game or the next hand": asking(
        MONEY, 'money = 100 if ask("n) New game  c) Continue: ") == "n" else money'
    ),
    "the balance on request": {
        MONEY: f'        if ask("Show your balance? (y/n) ") == "y":\n    {MONEY}'
    },
    "a saved game": {
        START: START.replace("= ", '= 500 if ask("Load a game? (y/n) ") == "y" else ')
    },
    "a game to continue": {
        START: START.replace("= ", '= 500 if ask("1) New game\\n2) Continue\\n") == "2" else ')
    },
    "more shuffles": asking(SHUFFLE, 'while ask("Shuffle again? (y/n) ") == "y":\n    ' + SHUFFLE),
    "a guess": asking(DEALT, 'int(ask("Guess the hidden card, 2 to 11: "))'),
    "a fold": asking(DEALT, 'if ask("Play this hand? (y/n) ") == "n":\n        return "lose"'),
    "a swap": asking(
        DEALT, 'if ask("Swap a card? (y/n) ") == "y":\n        player[0] = deck.pop()'
    ),
    "how many cards": {HIT: f'        for _ in range(int(ask("How many cards? "))):\n    {HIT}'},
    "a key for the dealer": asking(
        TURN, 'while int(ask("Enter 1 to go on: ")) != 1:\n            pass'
    ),
    "a split from a menu": asking(
        DEALT, 'if ask("1) Split 2) Keep them: ") == "1":\n        return "push"'
    ),
    "a yes before each card of the dealer's": asking(
        DRAWS, '    while ask("The dealer must hit. OK? (y/n) ") != "y":\n            pass'
    ),
    "a way out before each card of the dealer's": asking(
        DRAWS,
        '    if ask("The dealer takes a card. Go on? (y/n) ") == "n":\n            exit()',
    ),
    "a seat": asking(START, 'while not 1 <= int(ask("Which seat (1-7)? ")) <= 7:\n        pass'),
    "an order that ends with leaving": goes_on_for("y", "Press Y for more! To exit, press N: "),
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_question_is_free(name):
    assert failed(edited("level4", RIGHT[name])) == set()


MENU = """    while True:
        choice = ask("1. Deposit\\n2. Gamble\\n3. Exit\\n> ")
        if choice == "1":
            money += ask_amount("How much? ", TABLE_LIMIT)
            print("You have", money)
        if choice == "3":
            break
        if choice != "2" or money <= 0:
            continue
"""


@pytest.mark.parametrize("level", ["level2", "level4"])
@pytest.mark.parametrize("gift, lost", [(0, set()), (1000, {"starting_money"})])
def test_the_starting_money_may_be_a_choice_of_the_menu(level, gift, lost):
    assert failed(edited(level, {START: f"    money = {gift}\n", LOOP: MENU})) == lost


def test_a_game_may_ask_how_many_rounds_within_a_limit():
    asked = '    while (left := int(ask("How many games, 1-100? "))) > 100:\n        pass\n'
    loop = asked + "    while money > 0 and (left := left - 1) >= 0:\n"
    assert failed(edited("level4", {LOOP: loop})) == set()


def test_a_first_hand_may_be_dealt_before_the_game_is_agreed_to():
    changes = {
        "def show_title": "EARLY = [Deck(), Hand()]\nEARLY[0].shuffle()\nfor _ in 'ab':\n"
        "    EARLY[1].add_card(EARLY[0].deal_card())\n\n\ndef show_title",
        TITLE: f'{TITLE}    if ask("Would you like to play? (y/n) ") != "y":\n        exit()\n',
        "    for _ in range(2):\n": "    if EARLY:\n        deck, dealer = EARLY\n"
        "        EARLY.clear()\n    for _ in range(2):\n",
        "        dealer.add_card(deck.deal_card())": "        if dealer.count() < 2:\n"
        "            dealer.add_card(deck.deal_card())",
    }
    assert checked(edited("level5", changes), "test_hits").status == "passed"


def test_a_bet_that_only_another_mode_has_is_not_called_missing():
    changes = {
        START: '    money, mode = 100, ask("(B)asic or (C)asino rules: ")\n',
        BET: f'        bet = 1\n        if mode == "c":\n    {BET}',
        MONEY: '        if ask("Play again? (y/n) ") == "n":\n            break\n',
    }
    assert checked(edited("level4", changes), "test_runs").status == "needs review"


def test_a_dealers_bust_is_read_by_a_sentence_that_a_win_has():
    bust = '    print("Überkauft! " * (cards.get_points(dealer) > 21), end="")\n'
    changes = {
        MONEY: "",
        "    return get_outcome(": f"{bust}    return get_outcome(",
        "You win!": "Du gewinnst!",
        "You lose.": "Du verlierst.",
        "You push.": "Unentschieden.",
    }
    assert checked(edited("level4", changes), "test_dealer_busts").status == "passed"


def test_a_prompt_that_shows_half_a_cent_costs_the_cents():
    changes = {
        '"Bet amount: "': 'f"You have {money}. Bet amount: "',
        "round(money + bet * BLACKJACK_PAYOUT, 2)": "money + bet * BLACKJACK_PAYOUT",
    }
    assert failed(edited("level2", changes)) == {"cents"}


def test_a_player_who_can_stop_the_dealer_breaks_the_dealers_rule():
    asked = asking(DRAWS, '    if ask("Should the dealer hit? (y/n) ") == "n":\n            break')
    assert checked(edited("level4", asked), "test_dealers_rule").status == "failed"


def test_a_yes_that_only_asks_to_play_again_has_not_worked():
    files = edited("level2", asking(MONEY, 'while ask("Play again? (y/n) ") == "y": pass'))
    assert checked(files, "test_next_round").status == "failed"


def test_a_menu_with_a_b_and_a_p_does_not_ask_for_the_outcome():
    menu = '        while (key := ask("[P]lay  [B]alance  [Q]uit > ")) not in ("p", "q"):\n'
    menu += '            print(money if key == "b" else "What?")\n'
    menu += '        if key == "q":\n            break\n'
    assert failed(edited("level2", {BET: menu + BET})) == set()


def moves(question, hit, stand):
    asked = f"        while (move := input({question!r})) not in ({hit!r}, {stand!r}):\n"
    return edited("level4", {MOVE: f"{asked}            pass\n        if move == {stand!r}:"})


@pytest.mark.parametrize(
    "question, hit, stand",
    [
        ("Enough? (yes/no) ", "no", "yes"),
        ("Press Enter to hit, or s to stand: ", "", "s"),
        ("Type + for a card or - to stop: ", "+", "-"),
        ('Say "hit me" or "I stand": ', "hit me", "I stand"),
        ("(s)pin another or (h)alt? ", "s", "h"),
        ("Hit: a, Stand: b ", "a", "b"),
        ("Noch eine Karte, ja oder nein? ", "ja", "nein"),
    ],
)
def test_other_words_for_the_moves_cost_only_the_words(question, hit, stand):
    assert failed(moves(question, hit, stand)) == {"words"}


@pytest.mark.parametrize(
    "question, hit, stand",
    [("Another card? (y/n) ", "n", "y"), ("Hit or stand? h/s ", "s", "h")],
)
def test_words_that_have_changed_places_are_not_changed_back(question, hit, stand):
    assert checked(moves(question, hit, stand), "test_hits").status == "failed"


NUMBERS = {
    "first of all": asking(TITLE, 'print("Good luck with", int(input("Your lucky number: ")))'),
    "a key to start": asking(TITLE, 'int(input("Press 1 to start: ")) == 1 or quit()'),
    "after the money": asking(START, 'print(float(input("What is your goal for today? ")) > 0)'),
    "after the bet": asking(LEAVE, 'print(int(input("Pick a number from 1 to 30: ")) % 2)'),
    "a confirmation": asking(LEAVE, 'int(input("Confirm bet? 1) Yes 2) No ")) == 1 or quit()'),
    "an addition": asking(LEAVE, 'bet += float(input("Add to your bet (0 for nothing): "))'),
    "a dare": asking(LEAVE, 'bet *= 1 + (input("Make it twice as much? (y/n) ") == "y")'),
}


@pytest.mark.parametrize("level", ["level2", "level3", "level4"])
@pytest.mark.parametrize("name", NUMBERS)
def test_a_further_number_is_not_the_money_or_the_bet(name, level):
    assert failed(edited(level, NUMBERS[name])) == set()


def test_amounts_that_cannot_be_told_apart_need_review():
    again = 'while float(input("Once more, to be sure: ")) != money:\n        pass'
    assert checked(edited("level3", asking(START, again)), "test_runs").status == "needs review"


@pytest.mark.parametrize(
    "question, keys",
    [("1 blackjack, 2 win, 3 push, 4 lose: ", "1 2 3 4"), ("bj/w/t/l: ", "bj w t l")],
)
def test_other_keys_for_the_outcomes_cost_only_the_words(question, keys):
    asked = f"lambda *_: dict(zip({keys.split()}, _[1].split()))[input({question!r})]"
    assert failed(edited("level2", {"outcome = ask_choice(": f"outcome = ({asked})("})) == {"words"}


WITH_OBJECTS = """
from objects import Deck, Hand

money = {money}
while True:
    deck, mine, theirs = Deck(), Hand(), Hand()
    deck.shuffle()
    for hand in (mine, theirs, mine, theirs):
        hand.add_card(deck.deal_card())
{question}
    print(mine.get_card(0), mine.get_card(1), "v", theirs.get_card(0))
    while mine.get_points() < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.add_card(card := deck.deal_card())
        print(card)
    while theirs.get_points() < 17:
        theirs.add_card(deck.deal_card())
    print(*(theirs.get_card(n) for n in range(theirs.count())))
    own, other = mine.get_points(), theirs.get_points()
    sign = -1 if own > 21 or own < other < 22 else own != other
    print(["A tie.", "You win.", "You lose."][sign])
{result}
"""
PAID = '    money += sign * bet\n    print("Money:", money)'


def dealt_first(question, result="", money="100"):
    script = WITH_OBJECTS.format(question=question, result=result, money=money)
    return edited("level5", {}) | {"level5_blackjack.py": script}


def test_cards_that_are_dealt_before_a_start_question_are_shown_after_it():
    files = dealt_first('    if input("Ready to play a hand? (y/n) ") == "n":\n        break')
    assert checked(files, "test_cards_are_shown").status == "passed"


def test_a_bet_that_is_refused_after_the_deal_is_no_further_bet():
    asked = '    bet = float(input("Bet: "))\n    while bet < 10:\n'
    asked += '        bet = float(input("Bet: "))'
    check = checked(dealt_first(asked, PAID, 'float(input("Money: "))'), "test_table_limits")
    assert "the lowest bet that it takes is 10" in check.detail


def test_a_bet_that_is_only_ever_changed_is_not_said_to_be_missing():
    changed = '    if input("Change bet? (y/n) ") == "y":\n        bet = int(input("Bet: "))'
    files = dealt_first("", f"{PAID}\n{changed}", "100\nbet = 5")
    assert checked(files, "test_runs").status == "needs review"


def test_a_bet_after_the_deal_is_found_in_unknown_words():
    files = dealt_first('    bet = float(input("Panos: "))', PAID, 'float(input("Kassa: "))')
    assert checked(files, "test_win").status == "passed"


@pytest.mark.parametrize("question", ["Deal one? (y/n) ", "Otra carta? (y/n) "])
def test_a_no_that_hits_is_not_taken_to_be_meant_in_unknown_words(question):
    assert checked(moves(question, "n", "y"), "test_hits").status == "needs review"
