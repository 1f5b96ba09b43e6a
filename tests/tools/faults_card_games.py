"""The same for Levels 4 and 5, with the departures that cost only their own check."""

from edits import Edit

ACES = "while points > 21 and aces > 0:"
START = 'ask_amount("Starting money: ", TABLE_LIMIT)'
MONEY_LINE = '        print(f"Money: {money:.2f}")\n'
OWN_FILE = {
    START: 'float(open("money.txt").read())\n    if money < 5 and input("Buy chips? (y/n) ") == "y":\n        money += float(input("How many? "))',
    MONEY_LINE: MONEY_LINE + '        with open("money.txt", "w") as file:\n            file.write(str(money))\n',
}  # fmt: skip
BOTH = [
    ("A A is 2 aces of 11", {ACES: "while False:"}, "Each ace"),
    ("only one ace is lowered", {ACES: "if points > 21 and aces > 0:"}, "Each ace"),
    ("all aces are lowered together", {"points -= 10": "points -= 10 * aces", "aces -= 1": "aces = 0"}, "Each ace"),
    ("two blackjacks pay", {'is_blackjack(dealer):\n        return "push"': 'is_blackjack(dealer):\n        return "blackjack"'}, "Two blackjacks"),
    ("two blackjacks crash", {'is_blackjack(dealer):\n        return "push"': "is_blackjack(dealer):\n        return tie"}, "Two blackjacks"),
    ("blackjack pays even money", {"PAYOUT = 1.5": "PAYOUT = 1"}, "blackjack adds"),
    ("every 21 pays 3:2", {"    if is_blackjack(player):": "    if player_points == 21:"}, "21 of three"),
    ("a win pays double", {"money + bet, 2": "money + bet * 2, 2"}, "win adds"),
    ("a tie loses", {"player_points == dealer_points": "False"}, "push changes"),
    ("a crash on a win", {'print("You win!")': 'print("You win " + 1)'}, "win adds", True),
    ("a dealer's bust loses", {"dealer_points > 21 or ": ""}, "dealer's bust"),
    ("a bust can win", {" or player_points > 21": ""}, "A bust loses"),
    ("the dealer stands on 16", {"STANDS = 17": "STANDS = 16"}, "draws to 17"),
    ("the dealer hits 17", {"STANDS = 17": "STANDS = 18"}, "draws to 17"),
    ("decimals crash", {"return float(number)": "return int(number)"}, "Decimal"),
    ("no rounding", {"round(money + bet * BLACKJACK_PAYOUT, 2)": "money + bet * 1.5", "Money: {money:.2f}": "Money: {money}"}, "to the cent"),
    ("the balance resets", {"    while money > 0:\n": "    start = money\n    while money > 0:\n        money = start\n"}, "carries over"),
    ("x does not exit", {"bet == 0:\n            break": "bet == 0:\n            continue"}, "leave"),
    ("48 cards", {'"9", "10",': '"9",'}, "52 cards"),
    ("the dealer's cards are not shown", {'    show_hand("DEALER\'S CARDS:", dealer)\n': ""}, "are shown"),
    ("a fixed seed", {"import random\n": "import random\nrandom.seed(7)\n"}, "shuffled"),
    ("always 100 to start", {START: "100"}, "starting money"),
]  # fmt: skip
SHARED = [
    *(Edit(name, level, *rest) for level in ("level4", "level5") for name, *rest in BOTH),
    Edit("an own balance file", "level4", OWN_FILE, "starting money", files={"money.txt": "2.5\n"}),
    Edit("an own balance file, not uploaded", "level5", OWN_FILE, "starting money"),
]  # fmt: skip

DEAL = "        cards.add_card(player, cards.deal_card(deck))\n        cards.add_card(dealer, cards.deal_card(deck))\n"
DEALER = "while cards.get_points(hand) < DEALER_STANDS:"
NEW_DECK = "    deck = cards.get_deck()\n    cards.shuffle(deck)\n"
ADD_POINTS = "points += int(card[POINTS])"
LATE = "    add_card(dealer, deal_card(deck))\n    add_card(player, deal_card(deck))\n    add_card(player, deal_card(deck))\n"


def dealt(order):
    hands = {"P": "player", "D": "dealer"}
    lines = "".join(f"    add_card({hands[who]}, deal_card(deck))\n" for who in order)
    return Edit(f"dealt {order}", "level4/textbook", {LATE: lines})


LEVEL4 = [
    *map(dealt, ["PPD", "PDP", "PPDD", "DDPP", "DPDP", "PDDP", "DPPD"]),
    Edit("a card is burnt", "level4", {NEW_DECK: NEW_DECK + "    cards.deal_card(deck)\n"}),
    Edit("a card is burnt, and the dealer gets one", "level4/textbook", {LATE: "    deal_card(deck)\n" + LATE}),
    Edit("cards.py shows the hands", "level4", {"def get_deck(": "def say(text):\n    print(text)\n\n\ndef get_deck(", "print(title)": "cards.say(title)"}, "neither prints"),
    Edit("hands hold copies", "level4", {"hand.append(card)": "hand.append(list(card))"}),
    Edit("the dealer plays first", "level4", {"        play_player(deck, player)\n": "        play_dealer(deck, dealer)\n        play_player(deck, player)\n"}),
    Edit("an ace is fixed when it is dealt", "level4", {ACES: "while False:", ADD_POINTS: "points += 1 if card[POINTS] == 11 and points > 10 else card[POINTS]"}, "Each ace"),
    Edit("it asks what an ace is worth", "level4", {"return deck.pop()": 'card = deck.pop()\n    if card[RANK] == "Ace":\n        card[POINTS] = int(input("An ace! Is it 1 or 11? "))\n    return card', ACES: "while False:"}, "without asking"),
    Edit("a king is 13", "level4", {"        return 10\n": '        return 13 if rank == "King" else 10\n'}, "faces 10"),
    Edit("the dealer hits a soft 17", "level4", {DEALER: "while cards.get_points(hand) < 17 or (cards.get_points(hand) == 17 and sum(c[2] % 11 or 1 for c in hand) == 7):"}, "soft total"),
    Edit("the dealer draws once", "level4", {DEALER: "if" + DEALER[5:]}, "draws to 17"),
    Edit("the dealer chases the player", "level4/textbook", {"get_points(dealer) < 17": "get_points(dealer) < max(17, min(21, get_points(player)))"}, "draws to 17"),
    Edit("the dealer never draws", "level4", {DEALER: "while False:"}, "draws to 17", skips=True),
    Edit("the dealer stops when ahead", "level4/textbook", {"get_points(dealer) < 17": "len(dealer) < 2 or get_points(dealer) < min(17, get_points(player) + 1)"}, "draws to 17"),
    Edit("a blackjack ties with a longer 21", "level4/textbook", {"dealer_natural = theirs == 21 and len(dealer) == 2": "dealer_natural = theirs == 21 and (natural or len(dealer) == 2)"}, "Two blackjacks"),
    Edit("a longer 21 ties with a blackjack", "level4/textbook", {" or (dealer_natural and not natural)": ""}, "Two blackjacks"),
    Edit("the last card cannot be dealt", "level4", {"len(deck) == 0": "len(deck) == 1"}, "leaves the deck"),
    Edit("the deck refills itself", "level4", {'raise ValueError("cannot deal a card: the deck is empty")': "deck.extend(get_deck())", "len(deck) == 0": "len(deck) < 15"}),
    Edit("it never asks for a move", "level4", {"(hand) < 21": "(hand) > 21"}, "program runs", skips=True),
    Edit("one hit only", "level4", {'show_hand("YOUR CARDS:", hand)': 'show_hand("YOUR CARDS:", hand)\n        break'}, "hits for as long", skips=True),
    Edit("a crash on a hit", "level4", {'show_hand("YOUR CARDS:", hand)': "show_hand(hand)"}, "hits for as long", skips=True),
    Edit("every answer hits", "level4/textbook", {'choice == "hit"': 'choice == "hit" or "h"'}, "program runs", skips=True),
    Edit("cards never leave the deck", "level4/textbook", {"    deck.remove(card)\n": ""}, "leaves the deck"),
    Edit("the game picks cards itself", "level4", {"cards.deal_card(deck)": "cards.random.choice(deck)"}, "leaves the deck"),
    Edit("the deck is never rebuilt", "level4/textbook", {"len(deck) < 20": "not deck and money and 'made' not in globals()", "            shuffle(deck)": "            shuffle(deck)\n            globals()['made'] = True"}, "never runs out"),
    Edit("the game does not shuffle", "level4", {"    cards.shuffle(deck)\n": ""}, "shuffled"),
    Edit("one bet only", "level4/textbook", {'        bet = float(input("Bet amount (5-1000): "))\n': "", "    deck = []\n    while m": '    deck = []\n    bet = float(input("Bet amount (5-1000): "))\n    while m'}, "new bet", skips=True),
    Edit("a function has another name", "level4", {"get_points": "add_up"}, "lesson names"),
    Edit("a function lives in the script", "level4", {"def shuffle(": "def _unused(", "cards.shuffle(deck)": "shuffle(deck)", "def show_title(": "def shuffle(deck):\n    cards.random.shuffle(deck)\n\n\ndef show_title("}, "lesson names"),
    Edit("add_card takes the card first", "level4/textbook", {"add_card(hand, card):": "add_card(card, hand):", "add_card(dealer, deal_card(deck))": "add_card(deal_card(deck), dealer)", "add_card(player, deal_card(deck))": "add_card(deal_card(deck), player)"}, "gains cards"),
    Edit("no add_card", "level4/textbook", {"def add_card(hand, card):\n    hand.append(card)": "", "add_card(dealer, ": "dealer.append(", "add_card(player, ": "player.append("}, "lesson names"),
    Edit("cards.py prints", "level4", {"    random.shuffle(deck)": "    print('Shuffling')\n    random.shuffle(deck)"}, "neither prints"),
    Edit("cards are tuples", "level4", {"[suit, rank, get_rank_points(rank)]": "(suit, rank, get_rank_points(rank))"}, "in lists"),
    Edit("the module is copied, not used", "level4/textbook", {"from cards import *": "exec(open('cards.py').read())"}, "functions of cards.py"),
]  # fmt: skip

OWN_LIST = """    def __init__(self) -> None:
        self._cards: list[Card] = []

    def add_card"""
LEVEL5 = [
    Edit("other names", "level5", {"get_points": "worth", "deal_card": "top", "add_card": "receive", "count": "how_many"}),
    Edit("a deck with a pointer", "level5/running", {"card, self.cards = self.cards[0], self.cards[1:]": "card = self.cards[self.at]\n        self.at += 1", "return len(self.cards)\n": "return len(self.cards) - self.at\n", "class Deck:\n": "class Deck:\n    at = 0\n"}),
    Edit("get_card counts from 1", "level5/camel", {"return self.__cards[index]": "assert index > 0\n        return self.__cards[index - 1]", "range(hand.count)": "range(1, hand.count + 1)"}),
    Edit("a hand draws from the deck", "level5/camel", {"def addCard(self, card):": "def draw(self, deck):\n        card = deck.dealCard()", "addCard(deck.dealCard())": "draw(deck)"}),
    Edit("hands share one list", "level5", {OWN_LIST: "    _cards = []\n\n    def add_card"}, "shares none", skips=True),
    Edit("get_card removes the card", "level5/running", {"    def add(": "    def get_card(self, index):\n        return self.cards.pop(index)\n\n    def add("}, "without losing"),
    Edit("a wrong count", "level5/camel", {"return len(self.__deck)": "return 52"}, "count their"),
    Edit("a card has no text", "level5", {"def __str__": "def _name", "print(hand.get_card(index))": "print(hand.get_card(index)._name())", "print(dealer.get_card(0))": "pass"}, "describes itself"),
    Edit("the game totals hands itself", "level5/camel", {"player.getTotal()": "total(player)", "dealer.getTotal()": "total(dealer)", "def display(": "def total(hand):\n    return sum(hand.getCard(i).getValue() for i in range(hand.count))\n\n\ndef display("}, "game counts aces", skips=True),
    Edit("it imports cards.py", "level5", {"from objects import": "import cards\nfrom objects import"}, "classes of objects.py", files={"cards.py": "SUITS = 4\n"}),
]  # fmt: skip
