"""Games that move their cards from the deck to the hands in ways of their own."""

import re

import pytest
from edits import checked, edited, failed

pytestmark = pytest.mark.slow

DEAL = """    for _ in range(2):
        player.add_card(deck.deal_card())
        dealer.add_card(deck.deal_card())
"""
GIVE = "        card = self._cards.pop()\n        receiver.add_card(card)\n        return card\n"
INTO_A_HAND = {
    "def deal_card(self) -> Card:": "def give(self, receiver):",
    "        return self._cards.pop()\n": GIVE,
    "hand.add_card(deck.deal_card())": "deck.give(hand)",
    "player.add_card(deck.deal_card())": "deck.give(player)",
    "dealer.add_card(deck.deal_card())": "deck.give(dealer)",
}
TABLE = """
class Table:
    def __init__(self, deck):
        self.seen = []
        self.house, self.guest = Hand(), Hand()
        for hand in [self.{first}, self.{second}]:
            for _ in range(2):
                self.seen.append(deck.deal_card())
                hand.add_card(self.seen[-1])
            print("Two cards are dealt.")


def play_round("""
NAMES = [f"{rank} of {suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDHS"]
DEALT_BEFORE_THE_BET = """
money = float(input("Starting money: "))
while True:
    deck = new_deck()
    mine, theirs = [deck.pop(), deck.pop()], [deck.pop(), deck.pop()]
    print(mine, theirs[0])
    bet = float(input("Bet: "))
    while total(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(deck.pop())
        print(mine)
    print(theirs)
    while total(theirs) < 17:
        theirs.append(deck.pop())
    print(total(theirs))
    if total(mine) > 21 or total(mine) < total(theirs) <= 21:
        money -= bet
    elif total(mine) != total(theirs):
        money += bet
    print("Money:", money)
"""
WRITTEN_OUT = f"""
import random


def new_deck():
    deck = {NAMES}
    random.shuffle(deck)
    return deck


def total(hand):
    ranks = [card.split()[0] for card in hand]
    points = sum(int(rank) if rank.isdigit() else 1 if rank == "A" else 10 for rank in ranks)
    return points + 10 if "A" in ranks and points < 12 else points


deck = new_deck()
money = float(input("Starting money: "))
while (answer := input("Bet (x to exit): ")) != "x":
    deck = new_deck()
    mine, theirs = [deck.pop(), deck.pop()], [deck.pop(), deck.pop()]
    print(mine, theirs[0])
    while total(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(deck.pop())
        print(mine)
    while total(theirs) < 17:
        theirs.append(deck.pop())
    print(theirs)
    if total(mine) > 21 or total(mine) < total(theirs) <= 21:
        money -= float(answer)
    elif total(mine) != total(theirs):
        money += float(answer)
    print(f"Money: {{money:.2f}}")
"""


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, set()),
        ({"self._cards.pop()": "random.choice(self._cards)"}, {"dealing"}),
        ({"        return card\n": ""}, {"names"}),
    ],
)
def test_a_deck_may_put_the_card_that_it_returns_into_a_hand(changes, lost):
    assert failed(edited("level5", INTO_A_HAND | changes)) == lost


@pytest.mark.parametrize(
    "changes",
    [
        INTO_A_HAND
        | {"give(self, receiver)": "give(self, face_up, receiver)", ".give(": ".give(True, "},
        INTO_A_HAND
        | {"receiver.add_card": "receiver['hand'].add_card"}
        | {f"give({name})": f"give(dict(hand={name}))" for name in ("hand", "player", "dealer")},
        {
            "add_card(self, card: Card)": "receive(self, card, face_up)",
            "add_card(deck.deal_card())": "receive(deck.deal_card(), face_up=True)",
        },
        {
            "shuffle(self)": "mix(self, times)",
            "  random.shuffle(": "  for _ in range(times): random.shuffle(",
            "deck.shuffle()": "deck.mix(3)",
        },
        {
            "get_points(self)": "worth(self, limit)",
            "while points > 21": "while points > limit",
            ".get_points()": ".worth(LIMIT)",
            "DEALER_STANDS = 17": "DEALER_STANDS = 17\nLIMIT = 21",
        },
    ],
    ids=["deal", "deal to a player", "add", "shuffle", "total"],
)
def test_a_method_may_have_a_name_and_further_parameters_of_its_own(changes):
    assert failed(edited("level5", changes)) == set()


@pytest.mark.parametrize(("first", "second"), [("house", "guest"), ("guest", "house")])
def test_a_list_of_all_cards_dealt_is_no_hand_while_its_object_is_made(first, second):
    changes = {
        DEAL: "    table = Table(deck)\n    player, dealer = table.guest, table.house\n",
        "\ndef play_round(": TABLE.format(first=first, second=second),
    }
    assert failed(edited("level5", changes)) == set()


def test_a_deck_that_is_written_out_may_be_built_twice_before_the_deal():
    twice = failed({"level4_blackjack.py": WRITTEN_OUT})
    once = failed({"level4_blackjack.py": WRITTEN_OUT.replace("deck = new_deck()\nmoney", "money")})
    assert twice == once
    assert "blackjack" in twice and "dealers_rule" not in twice


REDRAWN = """
from random import choice, randint


def draw(dealt):
    while True:
        number = randint(1, 13)
        card = [{1: "A", 11: "J", 12: "Q", 13: "K"}.get(number, number), choice("SHDC")]
        if card not in dealt:
            dealt.append(card)
            return card


def total(hand):
    ranks = [card[0] for card in hand]
    points = sum(1 if rank == "A" else 10 if rank in list("JQK") else rank for rank in ranks)
    return points + 10 if "A" in ranks and points < 12 else points


def score(hand):
    return 22 if len(hand) == 2 and total(hand) == 21 else total(hand) * (total(hand) < 22)


money = float(input("Starting money: "))
while (answer := input("Bet (x to exit): ")) != "x":
    dealt = []
    for _ in range(4):
        draw(dealt)
    mine, theirs = [dealt[0], dealt[1]], [dealt[2], dealt[3]]
    print(mine, theirs[0])
    while total(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(draw(dealt))
        print(mine)
    while total(theirs) < 17:
        theirs.append(draw(dealt))
    print(theirs)
    if not score(mine) or score(mine) < score(theirs):
        money -= float(answer)
    elif score(mine) > score(theirs):
        money += float(answer) * (1.5 if score(mine) == 22 else 1)
    money = round(money, 2)
    print(f"Money: {money:.2f}")
"""


def test_picked_cards_may_be_redrawn_renamed_and_moved_into_the_hands():
    assert failed({"level4_blackjack.py": REDRAWN}) == {"names"}


TURN = """while guest.hand.get_points() < 21 and input("Hit or stand? (h/s) ") == "h":
            guest.hand.add_card(deck.deal_card())
            show_hand("YOUR CARDS:", guest.hand)"""


def test_two_modules_may_each_call_their_hand_the_same():
    changes = {
        "from objects import": "import guest\nimport house\nfrom objects import",
    }
    files = edited("level5", changes) | {"guest.py": "hand = None\n", "house.py": "hand = None\n"}
    before, round_ = files["level5_blackjack.py"].split("def play_round")
    round_ = re.sub(r"\bdealer\b", "house.hand", re.sub(r"\bplayer\b", "guest.hand", round_))
    round_ = round_.replace("play_player(deck, guest.hand)", TURN)
    files["level5_blackjack.py"] = f"{before}def play_round{round_}"
    assert failed(files) == set()


def test_a_package_keeps_a_file_that_has_the_modules_name():
    files = edited("level4", {"import cards\n": "from table import cards\n"})
    files |= {"table/__init__.py": "", "table/cards.py": files.pop("cards.py")}
    assert failed(files) == {"names"}


@pytest.mark.parametrize(
    "statement", ["FACES.update(Jack=10, Queen=10, King=10)", "if True:\n    FACES = FULL"]
)
def test_a_module_is_loaded_whole_though_it_lacks_a_function(statement):
    table = f"FACES = {{}}\nFULL = dict(Jack=10, Queen=10, King=10)\n{statement}\n\n\n"
    changes = {
        "def get_points(": f"{table}def get_points(",
        "    points = 0\n": "    points = FACES['King'] - 10\n",
        "get_empty_hand(": "new_hand(",
    }
    assert failed(edited("level4", changes)) == {"names"}


def test_a_hand_may_give_its_list_beside_a_method_that_prints_it():
    changes = {
        "    def get_card(self, index: int) -> Card:": "    def print_hand(self):\n"
        "        print(*self._cards)\n\n    def get_cards(self):",
        "self._cards[index]": "self._cards",
        "hand.get_card(index)": "hand.get_cards()[index]",
        "dealer.get_card(0)": "dealer.get_cards()[0]",
    }
    assert failed(edited("level5", changes)) == set()


SHOE = """
class Shoe:
    def __init__(self, decks):
        self.cards = Deck()._cards
        self.cards *= decks

    def deal_card(self):
        return self.cards.pop(random.randrange(len(self.cards)))


class Hand:"""


HEIR = {
    "class Shoe:": "class Shoe(Deck):",
    "Deck()._cards": "[Card(r, s, get_rank_points(r)) for r in RANKS for s in SUITS]",
}


@pytest.mark.parametrize("further", [{}, HEIR], ids=["holds decks", "is a deck"])
def test_a_shoe_that_calls_no_method_of_the_deck_costs_once(further):
    changes = {
        "\nclass Hand:": SHOE,
        "import Deck, Hand": "import Deck, Hand, Shoe",
        "    deck = Deck()\n    deck.shuffle()\n": "    deck = Shoe(6)\n",
    }
    assert failed(edited("level5", changes | further)) == {"deck"}


@pytest.mark.parametrize(("deal", "status"), [("deck.pop()", "passed"), ("choice(deck)", "failed")])
def test_a_card_must_leave_a_deck_of_bare_ranks(deal, status):
    script = WRITTEN_OUT.replace(str(NAMES), str([name.split()[0] for name in NAMES]))
    script = script.replace("deck.pop()", deal).replace("choice", "random.choice")
    assert checked({"level4_blackjack.py": script}, "test_dealing").status == status


def test_the_line_that_drew_a_card_is_not_one_that_builds_the_next_deck():
    bet = 'ask_amount("Bet amount: ", money, can_exit=True)'
    changes = {"DEALER_STANDS = 17": "DEALER_STANDS = 18", bet: f"Deck().count() and {bet}"}
    detail = checked(edited("level5", changes), "test_dealers_rule").detail
    assert "in play_dealer: the dealer drew" in detail


@pytest.mark.parametrize(
    "card, lost",
    [
        ("[suit, rank, get_rank_points(rank)]", {"deck"}),
        ("(suit, rank, get_rank_points(rank))", {"deck", "lists"}),
    ],
)
def test_a_deck_of_one_suit_is_played_with_four(card, lost):
    changes = {"in SUITS:": "in SUITS[:1]:", "[suit, rank, get_rank_points(rank)]": card}
    assert failed(edited("level4", changes)) == lost


def test_a_later_deck_is_read_though_a_few_swaps_left_most_of_it_in_place():
    swap = "for _ in range(20):\n        a, b = random.randrange(52), random.randrange(52)\n"
    swap += "        deck[a], deck[b] = deck[b], deck[a]"
    assert failed(edited("level4", {"random.shuffle(deck)": swap})) == set()


BY_PLACE = """
import random

NAMES = [f"{rank}{suit}" for suit in "CDHS" for rank in [*range(2, 11), *"JQKA"]]
POINTS = [*range(2, 11), 10, 10, 10, 11] * 4


def total(hand):
    points = [POINTS[NAMES.index(card)] for card in hand]
    while sum(points) > 21 and 11 in points:
        points[points.index(11)] = 1
    return sum(points)


deck = NAMES[:]
random.shuffle(deck)
mine, theirs = [deck.pop(), deck.pop()], [deck.pop(), deck.pop()]
while total(mine) < 21 and input(f"{mine} Hit or stand? (h/s) ") == "h":
    mine.append(deck.pop())
while total(theirs) < 17:
    theirs.append(deck.pop())
own, other = total(mine), total(theirs)
print(mine, theirs)
print("You lose." if own > 21 or own < other < 22 else "A tie." if own == other else "You win.")
"""


@pytest.mark.parametrize("test", ["test_total", "test_dealers_rule", "test_totals_are_compared"])
def test_points_may_be_looked_up_by_a_cards_place_in_the_deck(test):
    assert checked({"level4_blackjack.py": BY_PLACE}, test).status == "passed"


def test_a_list_of_the_dealers_face_up_card_is_not_the_dealers_hand():
    changes = {
        "    print(get_name(dealer[0]))": "    shown = dealer[:1]\n    print(get_name(shown[0]))",
        "play_dealer(deck, dealer)": "play_dealer(deck, dealer, cards.get_points(player))",
        "def play_dealer(deck: list[Card], hand: list[Card])": "def play_dealer(deck, hand, mark)",
        "< DEALER_STANDS": "< mark",
    }
    assert failed(edited("level4", changes)) == {"dealers_rule"}


def test_the_next_deal_does_not_stand_in_for_a_card_that_is_never_shown():
    script = WRITTEN_OUT.partition("deck = new_deck()\nmoney")[0] + DEALT_BEFORE_THE_BET
    assert checked({"level4_blackjack.py": script}, "test_cards_are_shown").status == "failed"
    shown = script.replace("print(total(theirs))", "print(theirs)")
    assert checked({"level4_blackjack.py": shown}, "test_cards_are_shown").status == "passed"
