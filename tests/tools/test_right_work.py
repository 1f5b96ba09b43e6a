"""Our lessons, edited in ways that the pages leave free. Each keeps full marks."""

import pytest
from edits import edited, lost

pytestmark = pytest.mark.slow

LOOP = "    while money > 0:\n"
MONEY = 'print(f"Money: {money:.2f}")'
ASK_BET = 'bet = ask_amount("Bet amount: ", money, can_exit=True)\n        if bet == 0:'
HIT = 'cards.add_card(hand, cards.deal_card(deck))\n        show_hand("YOUR CARDS:", hand)'
DRAW = "DEALER_STANDS:\n        cards.add_card(hand, cards.deal_card(deck))"
ONE_FUNCTION_EACH = """
import random

def gain(amount):
    return round(money + amount, 2)

def farewell():
    print("Bye")

money = float(input("Starting money: "))
while (bet := input("Bet, or x to stop: ")) != "x":
    [(word, pays)] = random.choices(
        [("Blackjack", 1.5), ("Win", 1), ("Push", 0), ("Lose", -1)], [5, 37, 9, 49]
    )
    money = gain(pays * float(bet))
    print(word)
    print(money)
farewell()
"""
NO_LIST = """
def parse(text):
    fields = [card.split(",") for card in text.split(";")[:-1]]
    return [Card(rank, suit, int(points)) for rank, suit, points in fields]

class Hand(Hand):
    _cards = property(lambda self: {read})

    def __init__(self):
        self.kept = {kept}

    def take(self, card):
        self.kept = {added}
"""
TYPEWRITER = """
def print(*words):
    for letter in " ".join(map(str, words)) + "\\n":
        sys.stdout.write(letter)
        sys.stdout.flush()

import sys
"""
GIVE = """def give(deck, hand):
    card = cards.deal_card(deck)
    print("A card is dealt.")
    return hand + [card]

"""
FLIP = """    is_up = True

    def flip(self):
        self.is_up = not self.is_up

    def __str__(self):
        if not self.is_up:
            return '?'"""
MENU = """        while (choice := input("play[p], money[m] or quit[q] ")) not in ("p", "q"):
            print(money if choice == "m" else "What?")
        if choice == "q":
            break
"""
PADDED = """
class Hand(Hand):
    _cards = property(lambda self: [card for card in self._places if card])

    def __init__(self):
        self._places = [None] * 21

    def add_card(self, card):
        self._places[self.count()] = card
"""
COMPOSED = """
class Stack:
    def __init__(self, items):
        self.items = items

class Deck(Deck):
    _cards = property(lambda self: self.stack.items)
    _cards = _cards.setter(lambda self, cards: setattr(self, "stack", Stack(cards)))
"""
CODES = """
class Deck(Deck):
    def __init__(self):
        self._cards = [f"{rank}{suit[0]}" for suit in SUITS for rank in RANKS]

    def deal_card(self):
        code = self._cards.pop()
        suit = next(suit for suit in SUITS if suit[0] == code[-1])
        return Card(code[:-1], suit, get_rank_points(code[:-1]))
"""
BESIDE = """
class Deck(Deck):
    def __init__(self):
        super().__init__()
        self.examples = self._cards[:13]
"""
KEEPS_DEALT = """
class Deck(Deck):
    def __init__(self):
        super().__init__()
        self.dealt = []

    def deal_card(self):
        self.dealt.append(self._cards.pop())
        return self.dealt[-1]
"""
RESTOCKED = """
class Deck(Deck):
    def __init__(self):
        super().__init__()
        self.full_set = self.__dict__.pop("_cards")
        self._cards = self.full_set[:]
"""
SLOTTED = """
class Hand:
    __slots__ = ("__held",)
    _cards = property(lambda self: self.__held)
    add_card, get_card, count = Hand.add_card, Hand.get_card, Hand.count
    get_points = Hand.get_points

    def __init__(self):
        self.__held = []
"""
TRIAL = "print(cards.get_points(trial := [cards.deal_card(cards.get_deck())]) > 0)"
SHUFFLE = "cards.shuffle(deck)"
SORT = "self._cards.sort(key=lambda card: card.points)"
NEW_HANDS = "player = cards.get_empty_hand()\n    dealer = cards.get_empty_hand()\n"
SWEEP = """outcome = get_outcome(player, dealer)
    del TRAY[: -6]
    for hand in (player, dealer):
        while hand:
            TRAY.append(hand.pop())
    return outcome"""
DRAW_FROM_A_KEPT_DECK = """DECK, TABLE = [], []


def draw():
    if not DECK:
        DECK.extend({refill})
        cards.shuffle(DECK)
    TABLE.append(cards.deal_card(DECK))
    return TABLE[-1]


def play_round"""


def with_a_kept_deck(refill):
    """It is filled up whenever it is empty, which is mostly in the middle of a round."""
    return edited(
        "level4",
        {
            "deck = cards.get_deck()\n    cards.shuffle(deck)": "deck = TABLE.clear()",
            "cards.deal_card(deck)": "draw()",
            "def play_round": DRAW_FROM_A_KEPT_DECK.format(refill=refill),
        },
    )


def asking_to_confirm(when):
    question = f'if {when} and input("Are you sure you want to hit? (y/n) ") != "y": continue'
    return edited("level4", {HIT: f"{question}\n        {HIT}"})


def with_class(source):
    files = edited("level5", {})
    return {**files, "objects.py": files["objects.py"] + source}


def with_statistics(level, line, **more):
    record = f"past.append(money)\n        {line}\n        {MONEY}"
    return edited(level, {LOOP: f"    past = []\n{LOOP}", MONEY: record, **more})


def with_rebuilt_hands(new_hand, between=""):
    """Each card that is drawn makes a new list."""
    draw = f"card = cards.deal_card(deck)\n        {between}\n        hand = {new_hand}"
    return edited(
        "level4",
        {
            HIT: f'{draw}\n        show_hand("YOUR CARDS:", hand)\n    return hand',
            DRAW: f"DEALER_STANDS:\n        {draw}\n    return hand",
            "  play_player(deck, player)": "  player = play_player(deck, player)",
            "  play_dealer(deck, dealer)": "  dealer = play_dealer(deck, dealer)",
        },
    )


STATISTICS = {
    "a history": 'print("So far:", past)',
    "a history, newest first": 'for old in past[::-1][:3]: print("-", old)',
    "an average": 'print(f"Average {sum(past) / len(past):.2f}")',
    "the highest and the lowest": 'print("Best", max(past), "Worst", min(past))',
    "a goal": 'print(f"{1000000 - money:.2f} short of a million")',
    "what a win would bring": 'print(f"Win ten more, and you have {money + 10:.2f}")',
    "another currency": 'print(f"{money * 0.9:.2f} in euros")',
}


@pytest.mark.parametrize("name", STATISTICS)
def test_amounts_that_follow_the_balance_are_not_taken_for_it(name):
    assert not lost(with_statistics("level2", STATISTICS[name]))
    wrong = with_statistics("level2", STATISTICS[name], **{"PAYOUT = 1.5": "PAYOUT = 2"})
    assert lost(wrong) == {"blackjack": "failed"}


RIGHT = {
    "a history in a card game": with_statistics("level4", STATISTICS["a history"]),
    "a card is announced before its hand is rebuilt": with_rebuilt_hands(
        "hand + [card]", 'print("Next:", get_name(card))'
    ),
    "hands are rebuilt in order": with_rebuilt_hands("sorted(hand + [card], key=lambda c: c[2])"),
    "hands are rebuilt with the newest first": with_rebuilt_hands("[card] + hand"),
    "a bet in another language, read only after the round": edited(
        "level4",
        {
            "Starting money": "Beginkapitaal",
            ASK_BET: 'bet = input("Inzet: ")\n        if bet == "x":',
            "settle(money, bet, outcome)": "settle(money, float(Decimal(bet)), outcome)",
            "import cards\n": "from decimal import Decimal\nimport cards\n",
        },
    ),
    "operators in place of methods": edited(
        "level5",
        {
            "deal_card(self)": "__next__(self)",
            "deck.deal_card()": "next(deck)",
            "add_card": "__iadd__",
            "self._cards.append(card)": "self._cards.append(card)\n        return self",
        },
    ),
    "a question before a risky hit": asking_to_confirm("cards.get_points(hand) > 16"),
    "a question before every hit": asking_to_confirm("True"),
    "a typewriter": edited("level2", {"BLACKJACK_PAYOUT =": TYPEWRITER + "BLACKJACK_PAYOUT ="}),
    "a shuffled copy, whose first cards are announced before each hand is rebuilt": edited(
        "level4",
        {
            "cards.shuffle(deck)": "deck = cards.random.sample(deck, 52)",
            "cards.add_card(player, cards.deal_card(deck))": "player = give(deck, player)",
            "cards.add_card(dealer, cards.deal_card(deck))": "dealer = give(deck, dealer)",
            "def play_round": GIVE + "def play_round",
        },
    ),
    "a shuffle by sorting a copy": edited(
        "level4", {"random.shuffle(deck)": "deck[:] = sorted(deck, key=lambda _: random.random())"}
    ),
    "cards that can be turned over": edited("level5", {"    def __str__(self) -> str:": FLIP}),
    "the old balance after each hit, and the new one with the next bet": edited(
        "level4",
        {
            HIT: f'{HIT}\n        print("Purse:", purse)',
            ASK_BET: f'global purse\n        print("Money:", purse := money)\n        {ASK_BET}',
            MONEY: 'if input("Play again? (y/n) ") == "n": break',
        },
    ),
    "a menu that speaks of money": edited("level4", {LOOP: LOOP + MENU}),
    "a hand of fixed length": with_class(PADDED),
    "a deck that has a stack object": with_class(COMPOSED),
    "a list of every card played, from a pack that is made once": edited(
        "level4",
        {
            "def play_round": "PACK, PLAYED = cards.get_deck(), []\n\n\ndef play_round",
            "deck = cards.get_deck()": "deck = list(PACK)",
            "return get_outcome(": "PLAYED.extend(player + dealer)\n    return get_outcome(",
        },
    ),
    "a cut that the player chooses": edited(
        "level4", {SHUFFLE: f'{SHUFFLE}\n    deck = deck[int(input("Cut at (1-30): ")) :]'}
    ),
    "a rounded headline above the balance": edited(
        "level2", {MONEY: f'print(f"About {{money:.0f}} dollars")\n        {MONEY}'}
    ),
    "a deck that is built in a while loop": edited(
        "level4",
        {
            "for suit in SUITS:": "while len(deck) < 52:\n        suit = SUITS[len(deck) // 13]",
            "    return deck\n": "        while not len(deck): pass\n    return deck\n",
        },
    ),
    "a deck that is refilled without the cards on the table": with_a_kept_deck(
        "[card for card in cards.get_deck() if card not in TABLE]"
    ),
    "a history of the rounds, which is no deck": edited(
        "level4",
        {
            "def play_round": "PAST = []\n\n\ndef play_round",
            "return get_outcome(": "PAST.append((len(PAST), *player[0]))\n    return get_outcome(",
        },
    ),
    "sorted hands, from a deck that is rebuilt for each card": edited(
        "level5",
        {
            "self._cards.append(card)": "self._cards.append(card)\n        " + SORT,
            "return self._cards.pop()": "card, *self._cards = self._cards\n        return card",
        },
    ),
    "shuffle is the library's own": edited(
        "level4", {"def shuffle(": "from random import shuffle\n\n\ndef _unused("}
    ),
    "a shuffle by a dictionary of random keys": edited(
        "level5",
        {
            "random.shuffle(self._cards)": "keys = {c: random.random() for c in self._cards}\n"
            "        self._cards.sort(key=keys.get)"
        },
    ),
    "both hands in one list": edited(
        "level4",
        {
            NEW_HANDS: 'table = [[], []]\n    print("Dealing")\n    player, dealer = table\n',
            "cards.add_card(player, cards.deal_card(deck))": "player.append(deck.pop())",
        },
    ),
    "a burnt card, and a list of the cards dealt": edited(
        "level4",
        {
            "return deck.pop()": "DEALT.append(deck.pop())\n    return DEALT[-1]",
            "SUIT = 0": "SUIT = 0\nDEALT = []",
            SHUFFLE: f"{SHUFFLE}\n    cards.DEALT.clear()\n    cards.deal_card(deck)",
        },
    ),
    "hands that are swept up a card at a time": edited(
        "level4",
        {
            "def play_round": "TRAY = []\n\n\ndef play_round",
            "return get_outcome(player, dealer)": SWEEP,
        },
    ),
    "a deck of short codes, each made into a Card as it is dealt": with_class(CODES),
    "copied cards, from a deck that is refilled without them": {
        name: text.replace("hand.append(card)", "hand.append(list(card))")
        for name, text in with_a_kept_deck(
            "[c for c in cards.get_deck() if c not in TABLE]"
        ).items()
    },
    "the hands of every round in one list": edited(
        "level4",
        {
            NEW_HANDS: "PAST.extend([player := [], dealer := []])\n",
            "def play_round()": "PAST = []\n\n\ndef play_round(past)",
            "outcome = play_round()": "outcome = play_round(past := PAST)",
        },
    ),
    "a deck that keeps its suits beside its cards": with_class(BESIDE),
    "a deck that keeps the cards that it has dealt": with_class(KEEPS_DEALT),
    "a deck that keeps a full set beside its cards": with_class(RESTOCKED),
    "an index with a default": edited("level5", {"index: int)": "index: int = 0)"}),
    "a hand with a private slot": with_class(SLOTTED),
    "the player's earlier hands in one list": edited(
        "level4",
        {
            NEW_HANDS: "past.append(player := [])\n    dealer = []\n",
            "def play_round()": "PAST = []\n\n\ndef play_round(past)",
            "outcome = play_round()": "outcome = play_round(past := PAST)",
        },
    ),
    "a trial of the module before the game": edited(
        "level4", {"    show_title()\n": f"    show_title()\n    {TRIAL}\n"}
    ),
    "a rounded headline above each amount": edited(
        "level1", {"{blackjack:.2f}": "about {blackjack:.0f}\\n  exactly {blackjack:.2f}"}
    ),
    "a function that only says goodbye": {"level3_blackjack.py": ONE_FUNCTION_EACH},
}


@pytest.mark.parametrize("name", RIGHT)
def test_full_marks(name):
    assert not lost(RIGHT[name])


def test_a_refill_with_the_cards_on_the_table_deals_one_twice():
    assert lost(with_a_kept_deck("cards.get_deck()")) == {"dealing": "failed"}


def test_classes_in_a_package_are_judged():
    files = edited("level5", {"from objects import": "from table.pieces import"})
    files["table/pieces.py"] = "from . import __name__ as _\n" + files.pop("objects.py")
    assert lost(files) == {"names": "failed", "classes_are_used": "skipped"}


@pytest.mark.parametrize(
    "kept, added, read",
    [
        ("''", "self.kept + f'{card.rank},{card.suit},{card.points};'", "parse(self.kept)"),
        ("{}", "{**self.kept, len(self.kept): card}", "list(self.kept.values())"),
    ],
    ids=["text", "a dictionary"],
)
def test_a_hand_that_keeps_no_list_loses_nothing_without_review(kept, added, read):
    files = edited("level5", {".add_card(": ".take(", "def add_card": "def _unused"})
    files["objects.py"] += NO_LIST.format(kept=kept, added=added, read=read)
    assert set(lost(files).values()) == {"needs review"}
