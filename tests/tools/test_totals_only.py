"""Games that keep a hand only as its total. The hand is then the cards that went into that."""

import pytest
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

GAME = """
import random

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def add(points, aces, card):
    rank, suit = card.split(" of ")
    if rank == "A":
        points += 11
        aces += 1
    elif rank in "JQK":
        points += 10
    else:
        points += int(rank)
    while points > 21 and aces:
        points -= 10
        aces -= 1
    return points, aces


def draw(who, points, aces):
    card = deck.pop()
    print(who, "got", card)
    return add(points, aces, card)


money = float(input("Starting money: "))
while (bet := input("Bet (x to quit): ")) != "x":
    bet = float(bet)
    deck = [f"{rank} of {suit}" for rank in RANKS for suit in "CDHS"]
    random.shuffle(deck)
    mine, my_aces = draw("You", *draw("You", 0, 0))
    theirs, their_aces = draw("Dealer", *draw("Dealer", 0, 0))
    if mine == 21 and theirs != 21:
        money += 1.5 * bet
    elif theirs == 21:
        money -= bet * (mine != 21)
    else:
        while mine < 21 and input("Hit or stand? ") == "hit":
            mine, my_aces = draw("You", mine, my_aces)
        while mine <= 21 and theirs < 17:
            theirs, their_aces = draw("Dealer", theirs, their_aces)
        if mine > 21 or mine < theirs <= 21:
            money -= bet
        elif mine != theirs:
            money += bet
    money = round(money, 2)
    print("Money:", money)
"""
LOOP = GAME[GAME.index("def draw") :]
ACES_LOW_FIRST = """
import random

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def worth(card):
    if card[0] == "A":
        return 1
    if card[0] in "1JQK":
        return 10
    return int(card[0])


def add(_, hand, card):
    hand = {**(hand or {}), card: worth(card)}
    points = sum(hand.values())
    return points + 10 if 1 in hand.values() and points < 12 else points, hand
"""
ELEVEN = "def eleven(points):\n    if points >= 0:\n        return 11\n\n\ndef add"
NO_DECK = {"deck.pop()": 'random.choice(RANKS) + " of C"', "    random.shuffle(deck)\n": ""}


@pytest.mark.parametrize(
    "script, changes, faults",
    [
        (GAME, {}, set()),
        (ACES_LOW_FIRST + LOOP, {}, set()),
        (GAME, {"points += 11": "points += eleven(points)", "def add": ELEVEN}, set()),
        (GAME, NO_DECK, {"deck", "dealing"}),
        (GAME, {"theirs < 17": "theirs <= 17"}, {"dealers_rule"}),
        (GAME, {"points > 21 and aces": "False"}, {"aces"}),
        (GAME, {"points += 10": "points += RANKS.index(rank) + 1"}, {"total"}),
        (GAME, {"mine < theirs <= 21": "mine <= theirs <= 21"}, {"push"}),
    ],
    ids=[
        "right",
        "a dictionary",
        "a function for aces",
        "no deck",
        "hits 17",
        "aces",
        "faces",
        "ties",
    ],
)
def test_only_the_departure_and_the_fault_cost(script, changes, faults):
    for old, new in changes.items():
        assert old in script
        script = script.replace(old, new)
    assert failed({"level4_blackjack.py": script}) == {"names", "lists"} | faults


def test_a_card_that_is_shown_before_its_hand_is_rebuilt_is_not_lost():
    script = ACES_LOW_FIRST.replace("{**(hand or {}), card: worth(card)}", "[*(hand or []), card]")
    script = script.replace("hand.values()", "list(map(worth, hand))") + LOOP
    assert failed({"level4_blackjack.py": script}) == {"names", "lists"}


DRAWS = """    while cards.get_points(hand) < DEALER_STANDS:
        cards.add_card(hand, cards.deal_card(deck))
"""
ADDS_UP = """    global dealers
    low = sum(1 if card[1] == "Ace" else card[2] for card in hand)
    has_ace = "Ace" in (hand[0][1], hand[1][1])
    while dealers < DEALER_STANDS:
        card = cards.deal_card(deck)
        print("The dealer draws", get_name(card))
        low += 1 if card[1] == "Ace" else card[2]
        has_ace = has_ace or card[1] == "Ace"
        dealers = low + 10 if has_ace and low < 12 else low
"""


def test_a_dealer_whose_draws_go_straight_into_a_total():
    changes = {
        DRAWS: ADDS_UP,
        "dealer_points = cards.get_points(dealer)": "dealer_points = dealers",
    }
    keeps = "    global dealers\n    dealers = cards.get_points(dealer)\n"
    changes["    print(\"DEALER'S SHOW"] = keeps + "    print(\"DEALER'S SHOW"
    assert failed(edited("level4", changes)) == set()


def test_a_module_whose_hands_are_totals_is_judged_by_its_own_hands():
    files = edited("level4", {})
    files["cards.py"] += """
def get_empty_hand():
    return {"low": 0, "has_ace": False}

def add_card(hand, card):
    hand["low"] += 1 if card[RANK] == "Ace" else card[POINTS]
    hand["has_ace"] |= card[RANK] == "Ace"

def get_points(hand):
    return hand["low"] + 10 if hand["has_ace"] and hand["low"] < 12 else hand["low"]
"""
    files["level4_blackjack.py"] = "import cards\n" + LOOP.replace(
        'deck = [f"{rank} of {suit}" for rank in RANKS for suit in "CDHS"]',
        "deck = cards.get_deck()",
    ).replace("random.shuffle", "cards.shuffle").replace(
        "return add(points, aces, card)",
        "hand = aces or cards.get_empty_hand()\n"
        "    cards.add_card(hand, card)\n"
        "    return cards.get_points(hand), hand",
    )
    assert failed(files) == {"lists"}


def test_a_hand_that_keeps_a_wrong_total_and_no_cards_is_not_called_empty():
    files = make("level5", "a hand is only its total", "every card but an ace counts 10").files()
    assert checked(files, "test_hands").status == "needs review"
