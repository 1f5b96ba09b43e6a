"""Dialogue and dealing that look like a fault or another prompt, until their effect is seen."""

import pytest
from crossing import untruths
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

HIT = '        cards.add_card(hand, cards.deal_card(deck))\n        show_hand("YOUR'
START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
BET = 'ask_amount("Bet amount: ", money, can_exit=True)'
ASK_BET = 'def ask_bet():\n    return input("Bet amount: ")\n\n\ndef main()'
SHOW_CARD = "    print(get_name(dealer[0]))\n"
LOOP, GOAL = "    while money > 0:\n", "    goal = money\n"
OWN_NAMES = "doi trei patru cinci sase sapte opt noua zece juvete dama popa as".split()


def with_a_further_bet(condition):
    """One `input` asks for the bet, and again before the card of each hit."""
    return edited(
        "level4",
        {
            "def main()": ASK_BET,
            BET: 'float(ask_bet().replace("x", "0"))',
            HIT: f"        while {condition}:\n            pass\n{HIT}",
        },
    )


RIGHT = {
    "a pause that speaks of money": edited(
        "level4", {START: f'    input("Bring $100 or more. Tap a key when seated...")\n{START}'}
    ),
    "a pause in another language before each card": edited(
        "level4", {HIT: f'        input("Pulsa Intro...")\n{HIT}'}
    ),
    "prompts that speak of players": edited(
        "level4",
        {
            "Bet amount: ": "Players, your bets: ",
            "Starting money: ": "All seats need cash. Yours? ",
        },
    ),
    "a move that speaks of an ace": edited("level4", {"Hit or stand? (h/s)": "Need an ace? h, s"}),
    "a move that speaks of side bets": edited(
        "level4/blind_plain", {"Would you like to hit": "No side bets here. Hit"}
    ),
    "another round that is asked for as a hit": edited(
        "level4/blind_plain", {"Play again? Type yes or no": "Hit me with a new deal? (yes/no)"}
    ),
    "starting money that speaks of the bet": edited(
        "level1",
        {
            'ask_amount("Starting money:': 'ask_amount("Before you bet, what do you have?',
            'ask_amount("Bet amount:': 'ask_amount("How much of your starting money is at risk?',
        },
    ),
    "a deck that keeps its last card": edited(
        "level5",
        {"return self._cards.pop()": "return self._cards.pop() if self.count() > 1 else None"},
    ),
    "starting money after a word on bets": edited(
        "level1",
        {
            'ask_amount("Starting money:': 'ask_amount("Bets are welcome. What is in your purse?',
            'ask_amount("Bet amount:': 'ask_amount("How much money will you risk?',
        },
    ),
    "another round that speaks of stopping": edited(
        "level4/blind_plain", {"Play again? Type yes or no": "Never stop! Will you try? (yes/no)"}
    ),
    "a bet in other words each time": edited(
        "level3", {'"Bet amount: "': 'random.choice(["Your bet: ", "Money on the table: "])'}
    ),
    "a table whose columns follow the outcome": edited(
        "level3",
        {
            'f"Money: {money:.2f}"': 'f"{outcome:12}{money:10.2f}{2 * goal:10.2f}"',
            LOOP: GOAL + LOOP,
        },
    ),
    "a blackjack that is shown only once its hands are gone": edited(
        "level4",
        {
            "def play_round() -> str:": "def play_round():\n    lines = []\n"
            "    print = lines.append\n"
            "    show_hand = lambda title, hand: print(title + str(hand))",
            "    print()\n    print(\"DEALER'S SHOW": "    print(\"DEALER'S SHOW",
            "        play_player(deck, player)": "        while lines:\n"
            "            sys.stdout.write(lines.pop(0) + '\\n')\n        play_player(deck, player)",
            '    print()\n    print("YOUR POINTS:    ", cards.get_points(player))\n': "",
            '    print("DEALER\'S POINTS:", cards.get_points(dealer))\n    print()\n': "",
            "return get_outcome(player, dealer)": "return get_outcome(player, dealer), lines",
            "outcome = play_round()": "outcome, lines = play_round()\n        print(*lines)",
        },
    ),
    "the same cue under two menus": edited(
        "level4",
        {
            '"Bet amount: "': 'print("  a number - your bet\\n  x - leave") or "Choice: "',
            '"Hit or stand? (h/s): "': 'print("  h - hit\\n  s - stand") or "Choice: "',
        },
    ),
    "a remark under each question": edited(
        "level4/blind_plain",
        {
            "money = float(input(": "money = float(ask(",
            "bet = float(input(": "bet = float(ask(",
            "import cards": "import cards\ndef ask(text):\n"
            "    print(text + '\\n(Then you may hit or stand.)')\n    return input('> ')",
        },
    ),
    "starting money after the limits on bets": edited(
        "level1", {'ask_amount("Starting money:': 'ask_amount("Bets are from 5. Now, your cash:'}
    ),
    "a row of amounts under an earlier row of headings": {
        "level1_blackjack.py": """m, b = float(input("Money: ")), float(input("Bet: "))
print("|       | Lose | Push | Win | Blackjack |")
print(f"| Bet   | {b} | {b} | {b} | {b} |")
print(f"| After | {m - b:.2f} | {m:.2f} | {m + b:.2f} | {m + 1.5 * b:.2f} |")
"""
    },
    "two outcomes on a line, after a prompt that begins with the bet": {
        "level1_blackjack.py": """m = float(input("Before you bet, what is in your purse? "))
b = float(input("And what part of that starting money will you risk? "))
print(f"Lose: {m - b:.2f}    Push: {m:.2f}")
print(f"Win: {m + b:.2f}    Blackjack: {m + 1.5 * b:.2f}")
"""
    },
    "a host who is called Ace": edited("level4/blind_plain", {'input("': 'input("Ace asks: '}),
    "a bet that is to be named": edited("level4", {"Bet amount: ": "Name your wager: "}),
    "a bet that is to be named, and is read after the round": edited(
        "level4",
        {
            BET: 'input("Name your wager: ")',
            "if bet == 0:": 'if bet == "x":',
            "settle(money, bet, outcome)": "settle(money, float(bet), outcome)",
        },
    ),
    "a round that is a generator": edited(
        "level4",
        {
            'ask_choice("Hit or stand? (h/s): ", "hit stand") ==': "(yield) ==",
            "        play_player(deck, player)": "        yield from play_player(deck, player)",
            "        outcome = play_round()\n": """        turn, move = play_round(), None
        try:
            while True:
                turn.send(move)
                move = ask_choice("Hit or stand? (h/s): ", "hit stand")
        except StopIteration as end:
            outcome = end.value
""",
        },
    ),
    "a further bet before each move": edited(
        "level4",
        {
            "def main()": ASK_BET,
            BET: 'float(ask_bet().replace("x", "0"))',
            "        # The plain form: if input": "        ask_bet()\n        # if input",
        },
    ),
    "a bet after the deal": edited(
        "level4",
        {
            f"        bet = {BET}\n        if bet == 0:\n            break\n": "",
            "outcome = play_round()": "outcome, bet = play_round(money)",
            "def play_round() -> str:": "def play_round(money):",
            SHOW_CARD: f"    bet = {BET} or sys.exit()\n{SHOW_CARD}",
            "return get_outcome(player, dealer)": "return get_outcome(player, dealer), bet",
            "Starting money: ": "What do you put in your bank? ",
        },
    ),
    "a further bet that may be nothing": with_a_further_bet("float(ask_bet()) < 0"),
    "a card that is turned up as it is dealt": edited(
        "level5",
        {
            "self.points = points\n": "self.points = points\n        self.side = 'down'\n",
            "        return self._cards.pop()": "        self._cards[-1].side = 'up'\n"
            "        return self._cards.pop()",
        },
    ),
    "ranks in unknown words, with a table of points and no totals shown": edited(
        "level5",
        {
            'RANKS = ["2"': f"WORTH = dict(zip({OWN_NAMES}, [*range(2, 11), 10, 10, 10, 11]))\n#",
            "for rank in RANKS": "for rank in WORTH",
            ", get_rank_points(rank))": ")",
            ", points: int": "",
            "        self.points = points\n": "\n    def points(self, high=11):\n"
            "        return WORTH[self.rank]\n",
            "+= card.points": "+= card.points()",
            'card.rank == "Ace"': 'card.rank == "as"',
            'print("Total:"': 'max("Total:"  and 0',
        },
    ),
    "a start menu after the first cards are drawn": edited(
        "level4",
        {
            "    show_title()\n": "    upcoming.append(deal())\n"
            '    if input("1. Start\\n2. Exit\\nSelect: ") == "2":\n        return\n'
            "    show_title()\n",
            "def play_round() -> str:": "upcoming = []\n\n\ndef deal():",
            "\n    print()\n    print(\"DEALER'S SHOW": "    return deck, player, dealer\n\n\n"
            "def play_round():\n    deck, player, dealer = upcoming.pop() if upcoming else deal()\n"
            "    print(\"DEALER'S SHOW",
        },
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_work_is_followed(name):
    assert failed(RIGHT[name]) == set()


def test_a_further_bet_that_cannot_be_declined_is_no_ignored_hit():
    check = checked(with_a_further_bet("float(ask_bet()) < 5"), "test_hits")
    assert check.status == "needs review"
    assert "a further bet" in check.detail


def test_opening_cards_that_are_dealt_again_are_no_ignored_hits():
    changes = {
        "for _ in range(2):": "for n in (1, 3):",
        "player, cards.deal_card(deck)": "player, deck[-n]",
        "dealer, cards.deal_card(deck)": "dealer, deck[-n - 1]",
    }
    assert failed(edited("level4", changes)) == {"dealing"}


@pytest.mark.parametrize("suit", ["Diamonds", "Spades"])
def test_a_crash_on_one_suit_costs_the_cards_that_are_shown(suit):
    symbols = {name: name[0] for name in ["Clubs", "Diamonds", "Hearts", "Spades"] if name != suit}
    changes = {
        "class Card:": f"SYMBOLS = {symbols}\nclass Card:",
        "self.suit}": "SYMBOLS[self.suit]}",
    }
    assert failed(edited("level5", changes)) == {"cards_are_shown"}


def test_hands_that_are_dictionaries_of_points_cost_the_lists():
    changes = {
        "[suit, rank, get_rank_points(rank)]": "(suit, rank, get_rank_points(rank))",
        "    return []": "    return {}",
        "hand.append(card)": "hand[card] = card[POINTS]",
        "get_name(dealer[0])": "get_name(list(dealer)[0])",
    }
    assert failed(edited("level4", changes)) == {"lists"}


@pytest.mark.parametrize(
    ("faults", "styles"),
    [
        (["level3", "no money at all", "it ends after a loss", "odds of 5/39/5/51"], {}),
        (["level3", "whole dollars", "a loss takes double"], {"rounding": "payout"}),
        (
            ["level3", "the balance comes from a file, or is 500", "drawn before the loop"],
            {"wording": "spanish", "limits": "balance", "validation": "loops", "pause": "enter"},
        ),
        (["level2", "every outcome adds a dollar"], {"report": "best"}),
        (["level3", "no money at all", "y quits and n plays"], {}),
        (["level2", "no balance is shown"], {"wording": "tabs", "words_hint": "hidden"}),
        (
            ["level2", "the balance comes from a file"],
            {"wording": "spanish", "words_hint": "hidden"},
        ),
        (
            ["level5", "the dealer hits 17", "two aces stand as 22"],
            {"dealer_plays": "first", "hand_total": "running"},
        ),
    ],
)
def test_each_fault_is_named(faults, styles):
    assert untruths(make(*faults, **styles), thorough=False) == []


def test_a_move_in_unknown_words_is_not_said_to_be_missing():
    program = make("level5", "every answer hits", wording="chatty", words_hint="hidden")
    assert "Got:      none" not in checked(program.files(), "test_hits").detail


def test_a_ten_that_counts_one_costs_once_where_no_total_can_be_asked_for():
    changes = {
        "return int(rank)": "return int(rank[0])",
        "def get_points(": "def count(who, ",
        "cards.get_points(": "cards.count(0, ",
    }
    assert failed(edited("level4", changes)) == {"names", "total"}


@pytest.mark.parametrize("order", ["rows[-3:]", "rows[::-1]"])
def test_a_ledger_that_gains_rows_is_read_by_its_new_one(order):
    row = 'rows.append(f"| {outcome:12} | {money:10.2f} |")\n        '
    row += f'print("\\n".join({order}))'
    files = edited("level2", {LOOP: f"    rows = []\n{LOOP}", 'print(f"Money: {money:.2f}")': row})
    assert failed(files) == set()


def test_a_long_loop_is_not_called_endless():
    chips = f"    for chip in range(100_000):\n        str(chip)\n{START}"
    check = checked(edited("level4", {START: chips}), "test_runs")
    assert check.status == "needs review"
    assert "has an end" in check.detail


def test_a_stand_that_is_refused_on_a_low_hand_costs_the_hits_alone():
    stand = '"hit stand") == "stand":\n'
    refusal = "            if cards.get_points(hand) < 10:\n                continue\n"
    files = edited("level4", {stand: stand + refusal, "< DEALER_STANDS": "< 16"})
    assert failed(files) == {"hits", "dealers_rule"}


def test_an_empty_answer_is_no_way_out_where_only_another_is_said():
    show = '        print(f"Money: {money:.2f}")\n'
    leave = '        if input("Another round? (y/n) ") == "":\n            break\n'
    files = edited("level2", {show: show + leave, "can_exit=True": "can_exit=False"})
    files = {name: text.replace("Enter 'x' for bet to exit", "") for name, text in files.items()}
    assert failed(files) == {"leaving"}


def test_a_deck_may_inherit_from_list_and_keep_a_list_of_its_own():
    assert failed(edited("level5", {"class Deck:": "class Deck(list):"})) == set()


def test_a_variable_that_held_the_last_rounds_hand_may_be_given_this_rounds():
    turn = "            play_dealer(deck, dealer)\n"
    changes = {
        turn: f"            table[0] = dealer\n{turn}",
        "def play_round()": "def play_round(table)",
        "= play_round()": "= play_round(table)",
        LOOP: f"    table = [[]]\n{LOOP}",
    }
    assert failed(edited("level4", changes)) == set()
