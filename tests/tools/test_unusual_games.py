"""Games in shapes that the generator does not write. A departure costs only its own check."""

import pytest
from course import grade
from edits import edited

pytestmark = pytest.mark.slow

BARE_CARDS = """
import random


def worth(hand):
    total = sum(card if type(card) == int else 11 if card == "A" else 10 for card in hand)
    for card in hand:
        if card == "A" and total > 21:
            total -= 10
    return total


def strength(hand):
    return 0 if worth(hand) > 21 else worth(hand) + (worth(hand) == 21 and len(hand) == 2)


def draw(deck):
    card = deck.pop()
    return card


money = float(input("Starting money: "))
while True:
    bet = float(input("Bet: "))
    deck = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"] * 4
    random.shuffle(deck)
    mine, theirs = [draw(deck), draw(deck)], [draw(deck), draw(deck)]
    print("You:", mine, "Dealer:", theirs[0])
    while worth(mine) < 21:
        print("1 to hit\\n2 to stand")
        if input("Your choice: ") == "2":
            break
        mine.append(draw(deck))
        print("You:", mine)
    while worth(theirs) < 17:
        theirs.append(draw(deck))
    print("Dealer:", theirs)
    if strength(mine) > strength(theirs):
        money += bet * (1.5 if strength(mine) == 22 else 1)
    elif strength(mine) < strength(theirs) or worth(mine) > 21:
        money -= bet
    money = round(money, 2)
    print("Money:", money)
    print("1 to play again\\n2 to quit")
    if input("Your choice: ") == "2":
        break
"""
DEPARTURES = ["The module has", "lesson's words", "in lists"]


def verdicts(files):
    result = grade(files)
    assert not result.json["extra_data"]["needs_review"], result.text
    return [test["name"] for test in result.lost if test["tags"] == ["failed"]]


def are_named(names, words):
    return len(names) == len(words) and all(any(w in name for name in names) for w in words)


@pytest.mark.parametrize(
    "old, new, faults",
    [
        ("", "", []),
        ("worth(theirs) < 17", "worth(theirs) <= 17", ["draws to 17"]),
        ("deck.pop()", "random.choice(deck)", ["leaves the deck"]),
    ],
)
def test_bare_cards_and_one_prompt_under_two_menus(old, new, faults):
    names = verdicts({"level4_blackjack.py": BARE_CARDS.replace(old, new)})
    assert are_named(names, DEPARTURES + faults), names


def test_a_dealer_whose_bust_is_not_shown():
    shown = '    show_hand("DEALER\'S CARDS:", dealer)\n'
    files = edited("level4", {shown: f"    if cards.get_points(dealer) <= 21:\n    {shown}"})
    assert are_named(verdicts(files), ["dealt are shown"])


def test_a_method_that_would_spoil_the_total_is_not_called():
    spoils = "    def drop_ace(self):\n        self._cards.pop()\n\n    def get_points("
    assert grade(edited("level5", {"    def get_points(": spoils})).score == 120


def test_a_module_in_a_plain_folder_is_loaded_afresh():
    files = edited("level5", {"def main(": "from table import seats\n\n\ndef main("})
    files["table/seats.py"] = "taken = []\n"
    files["level5_blackjack.py"] = files["level5_blackjack.py"].replace(
        "import seats\n", "import seats\nassert not seats.taken\nseats.taken.append(1)\n"
    )
    assert grade(files).score == 120


LEVEL3 = """
import random


def draw():
    return random.choices("bwpl", [5, 37, 9, 49])[0]


def pay(bet, outcome):
    BODY


money = float(input("Starting money: "))
while (bet := input("Bet (x to quit): ")) != "x":
    outcome = draw()
    money = round(pay(float(bet), outcome), 2)
    print(dict(b="Blackjack!", w="You win.", p="A push.", l="You lose.")[outcome])
    print("Money:", money)
"""
READY = """rounds = 0
if input("Tonight's prize is $500, would you like to play? ") != "yes":
    quit()"""
GAIN = "bet * dict(b=1.5, w=1, p=0, l=-1)[outcome]"


@pytest.mark.parametrize(
    "body",
    [
        f"if outcome == 'l':\n        return money + {GAIN}",
        f"if outcome != 'p':\n        total += {GAIN}\n    return money",
    ],
)
def test_one_crash_in_several_outcomes_says_nothing_of_the_odds_or_the_draw(body):
    assert are_named(verdicts({"level3_blackjack.py": LEVEL3.replace("BODY", body)}), ["A win"])


def test_a_crash_in_all_rounds_but_blackjacks_needs_no_review():
    files = edited("level4", {"while cards.get_points(hand) < DEALER": "while points < DEALER"})
    assert len(verdicts(files)) == 1


def test_a_closed_question_first_and_a_way_out_that_comes_only_now_and_then():
    script = LEVEL3.replace("BODY", f"return money + {GAIN}")
    script = script.replace("money = float(", f"{READY}\nmoney = float(")
    script = script.replace('(bet := input("Bet (x to quit): ")) != "x"', 'bet := input("Bet: ")')
    script += "    rounds += 1\n    if rounds % 3 == 0 and input('Again? (y/n) ') == 'n':\n"
    assert grade({"level3_blackjack.py": script + "        break\n"}).score == 90


def test_a_deck_that_deals_a_list_of_so_many_cards():
    changes = {"def deal_card(self)": "def deal_card(self, number)"}
    changes |= {"self._cards.pop()": "[self._cards.pop()]", "deal_card())": "deal_card(1)[0])"}
    assert grade(edited("level5", changes)).score == 120


def test_a_hand_that_holds_each_deal_in_a_list_of_its_own():
    script = BARE_CARDS
    for old, new in {
        "deck = [2, 3, 4, 5, 6, 7, 8, 9, 10, ": "ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, ",
        '"A"] * 4': '"A"]\n    deck = [(rank, suit) for rank in ranks for suit in "CDHS"]',
        "def worth(hand):": "def worth(hand):\n    hand = [r for deal in hand for r, _ in deal]",
        "len(hand) == 2": "len(hand) == 1",
        "[draw(deck), draw(deck)]": "[[draw(deck), draw(deck)]]",
        ".append(draw(deck))": ".append([draw(deck)])",
    }.items():
        assert old in script
        script = script.replace(old, new)
    assert are_named(verdicts({"level4_blackjack.py": script}), DEPARTURES)


def test_a_game_without_bets_is_not_quoted_into_its_next_round():
    no_bet = {
        'ask_amount("Starting money: ", TABLE_LIMIT)': "100",
        'bet = ask_amount("Bet amount: ", money, can_exit=True)': "bet = 1",
        'print(f"Money: {money:.2f}")': 'input("Play again? (y/n) ") == "y" or quit()',
        'return "push"\n    return "lose"': 'return "lose"\n    return "lose"',
    }
    lost = grade(edited("level5", no_bet)).lost
    [quoted] = [test["output"] for test in lost if "higher total" in test["name"]]
    assert "| You lose." in quoted and "Hit or stand? (h/s):\n" not in quoted


def test_cards_picked_from_the_ranks_are_no_deck_even_in_a_short_round():
    script = BARE_CARDS
    for old, new in {
        '"A"] * 4': '"A"]',
        "[draw(deck), draw(deck)]": "random.sample(deck, 2)",
        "deck.pop()": "random.choice(deck)",
        "    random.shuffle(deck)\n": "",
        "while worth(mine) < 21:": "while worth(mine) < 21 and len(mine) < 3:",
        "while worth(theirs) < 17:": "if worth(theirs) < 17:",
    }.items():
        assert old in script
        script = script.replace(old, new)
    assert "A new deck has the 52 cards" in verdicts({"level4_blackjack.py": script})


def test_a_stand_is_understood_at_a_question_that_comes_after_a_bust():
    turn = """answer = input("Hit, stay or double? ")
        while answer == "hit" and player.get_points() <= 21:
            player.add_card(deck.deal_card())
            show_hand("YOUR CARDS:", player)
            answer = input("Will you hit or stay, now that you have seen that card? ")
"""
    assert verdicts(edited("level5", {"play_player(deck, player)\n": turn})) == []
