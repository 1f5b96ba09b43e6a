"""Our lessons, edited into shapes that beginners' programs have. Each costs only its own checks."""

import re

import pytest
from edits import OWN_TOTAL, checked, edited, failed

from blackjack_course.grading.rubric import run_rubric
from blackjack_course.submission.uploads import find_uploads

pytestmark = pytest.mark.slow

START = 'ask_amount("Starting money: ", TABLE_LIMIT)'
ASK_BET = 'bet = ask_amount("Bet amount: ", money, can_exit=True)'
SHOW_MONEY = 'print(f"Money: {money:.2f}")'
ASK_MOVE = 'ask_choice("Hit or stand? (h/s): ", "hit stand") == "stand"'
TURN = "        play_player(deck, player)\n"


def all_in_the_script(deal, name, rank, deck="list(range(52))"):
    """Level 4 without cards.py. These are expressions: a new card, its text, its rank, a deck."""
    script = edited("level4", {})["level4_blackjack.py"]
    helpers = f"""import random
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()

def get_points(hand):
    ranks = [{rank} for card in hand]
    points = sum(min(RANKS.index(rank) + 1, 10) for rank in ranks)
    return points + 10 if "A" in ranks and points <= 11 else points
"""
    for old, new in {
        "import cards\nfrom cards import Card\n": f"{helpers}\nCard = list\n",
        'f"{card[cards.RANK]} of {card[cards.SUIT]}"': name,
        "cards.get_deck()": deck,
        "cards.shuffle(": "random.shuffle(",
        "cards.get_empty_hand()": "[]",
        "cards.add_card": "list.append",
        "cards.deal_card(deck)": deal,
        "cards.get_points": "get_points",
    }.items():
        script = script.replace(old, new)
    return {"level4_blackjack.py": script}


def refilled_below(size):
    refill = f"if len(deck) < {size}:\n        deck[:] = get_deck()\n        shuffle(deck)"
    deal = f"card = deck.pop()\n    {refill}\n    return card"
    return edited("level4", {"return deck.pop()": deal})


def with_a_fault(files):
    return {n: text.replace("< DEALER_STANDS", "<= DEALER_STANDS") for n, text in files.items()}


PICKED = all_in_the_script("random.choice(RANKS)", "card", "card")
NUMBERED = all_in_the_script("deck.pop()", "RANKS[card % 13]", "RANKS[card % 13]")
WOULD_YOU = 'if input(f"You have ${money}.Would you like a hand? ") != "yes":'
RUNNING_SCORE = "self.score = points\n        return points\n\n    score = 0"
AFRESH = r'(setattr(\1, "score", 0) or \1.get_points())'
NO_TEN = 'all(card[1] != "10" for card in hand)'
LOOPS_ON_A_BLACKJACK = """    show_hand("YOUR CARDS:", player)
    while is_blackjack(player):
        get_name(player[0])
"""
LATE_AND_REBUILT = """def give(hand, deck):
    print(get_name(card := cards.deal_card(deck)))
    return hand + [card]

def play_round():
    cards.shuffle(deck := cards.get_deck())
    player, dealer = give([], deck), give([], deck)
    player = give(player, deck)
    play_player(deck, player)
    dealer = give(dealer, deck)
    while cards.get_points(dealer) < 17 and not is_blackjack(player):
        dealer = give(dealer, deck)
    return get_outcome(player, dealer)

"""
DEAL_OR_QUIT = """key("'d' to deal, 'q' to quit") == "d" or quit()"""
TAKE = "(card := random.choice(deck), deck.remove(card))[0]"
TWO_ACES = "[card.points for card in player._cards] == [11, 11]"
A_A_K_K = "sorted(card[POINTS] for card in hand) == [10, 10, 11, 11]"
UNUSED_ADJUSTER = """        return points - self.lowered

    lowered = 0

    def adjust_for_aces(self):
        points, aces = self.get_points(), sum(card.rank == "Ace" for card in self._cards)
        if points > 21 and self.lowered < 10 * aces:
            self.lowered += 10
        while False:"""
FILLED_BY_A_SHUFFLE = """class Deck(Full):
    def __init__(self):
        self._cards = []

    def shuffle(self):
        self._cards += Full()._cards
        random.shuffle(self._cards)
"""
SHOE_OF_COPIES = """deck = sum([cards.random.sample(deck, 52) for _ in range(6)], [])
    cards.shuffle(deck)"""
DRAWS_WHILE_BEHIND = """play_dealer(deck, dealer)
            while dealer.get_points() < player.get_points():
                dealer.add_card(deck.deal_card())"""
A_JACK = 'any(card.rank == "Jack" for card in player._cards)'
ASKED_AGAIN = """bet = float(input("Bet amount (0 to quit): "))
        while bet > money:
            bet = float(input("Too much. Give a new value: "))"""
MENU = """print("Play: 1\\nWait: 2\\nExit: 3")
        if input(">") == "3":
            break"""
MOVE = """def move():
    answer = input("Hit or stay? ")
    while answer not in ("hit", "stay"):
        answer = input("Try again: ")
    return answer
"""
ONE_ACE_A_CARD = """
class Hand(Hand):
    value = high = 0

    def add_card(self, card):
        self._cards.append(card)
        self.value += card.points
        self.high += card.points == 11
        self.lower_an_ace()

    def lower_an_ace(self):
        if self.value > 21 and self.high:
            self.value, self.high = self.value - 10, self.high - 1

    def get_points(self):
        return self.value
"""
ANNOUNCED = """def announced(card):
    print("Dealt:", get_name(card))
    return card[cards.POINTS]

def add_up(hand):
    total = sum(hand)
    for _ in range(hand.count(11)):
        total -= 10 * (total > 21)
    return total

"""
BUST_PUSHES = '"push" * (dealer.get_points() > 21)'
STALE_BUST = """    busts.extend([1] * (get_points(dealer) > 21 >= get_points(player)))
    return "win" if busts and get_points(player) <= 21 else get_outcome("""
IS_SOFT = "sum(min(card % 13 + 1, 10) for card in hand) < get_points(hand) < 21"
CASES = {
    "ranks picked from a list": (PICKED, "names lists deck dealing"),
    "ranks picked as numbers": (
        all_in_the_script("random.randint(1, 13)", "RANKS[card - 1]", "RANKS[card - 1]"),
        "names lists deck dealing",
    ),
    "ranks picked by scaling a fraction": (
        all_in_the_script("int(random.random() * 13)", "RANKS[card]", "RANKS[card]"),
        "names lists deck dealing",
    ),
    "a closed question with no space before it": (
        edited(
            "level4",
            {ASK_BET: f"{WOULD_YOU}\n            break\n        {ASK_BET}"},
        ),
        "",
    ),
    "a dealer who stands on 16 does not hide a blackjack's tie with 21": (
        edited(
            "level4",
            {
                "DEALER_STANDS = 17": "DEALER_STANDS = 16",
                "if not is_blackjack(player) and not is_blackjack(dealer):": "if True:",
                "if is_blackjack(player):": "if is_blackjack(player) and dealer_points != 21:",
            },
        ),
        "dealers_rule blackjack_corners",
    ),
    "a crash on a second ace, which a long game meets too": (
        edited("level4", {"points -= 10": "points -= 10 if aces == 1 else ten"}),
        "aces",
    ),
    "only the first deck is shuffled": (
        edited(
            "level4",
            {
                "cards.shuffle(deck)": "SEEN or SEEN.append(cards.shuffle(deck))",
                "DEALER_STANDS = 17": "DEALER_STANDS, SEEN = 17, []",
            },
        ),
        "shuffle",
    ),
    "any 21 with an ace and a ten is a blackjack": (
        edited("level4", {"len(hand) == 2 and": "{10, 11} <= {card[2] for card in hand} and"}),
        "long_21",
    ),
    "a bust counts only on the first hit": (
        edited("level4", {"or player_points > 21": "or (player_points > 21 and len(player) == 3)"}),
        "player_busts",
    ),
    "an endless loop on a blackjack, in which cards could be dealt": (
        edited("level4", {'    show_hand("YOUR CARDS:", player)\n': LOOPS_ON_A_BLACKJACK}),
        "blackjack",
    ),
    "a blackjack needs a face, even against 21": (
        edited("level4", {"len(hand) == 2 and": f"len(hand) == 2 and {NO_TEN} and"}),
        "any_blackjack",
    ),
    "the dealer takes three cards at most": (
        edited("level4", {"< DEALER_STANDS:": "< DEALER_STANDS and len(hand) < 5:"}),
        "dealers_rule",
    ),
    "the hands are not emptied after a blackjack": (
        edited(
            "level4",
            {
                "player = cards.get_empty_hand()": "player = KEPT.pop() if KEPT else []",
                "    return get_outcome(": "    KEPT.extend([player] * is_blackjack(player))\n"
                "    return get_outcome(",
                "DEALER_STANDS = 17": "DEALER_STANDS, KEPT = 17, []",
            },
        ),
        "long_game",
    ),
    "a deck with no pictures, and totals in a module": (
        edited("level4", {'"Jack", "Queen", "King", "Ace"]': '"10", "10", "10", "Ace"]'}),
        "deck",
    ),
    "the dealer's hand is never emptied": (
        edited(
            "level4",
            {
                "dealer = cards.get_empty_hand()": "dealer = KEPT",
                "DEALER_STANDS = 17": "DEALER_STANDS, KEPT = 17, []",
            },
        ),
        "long_game",
    ),
    "a late second card, in a hand that is built anew and not printed again": (
        edited("level4", {"def play_round() -> str:": LATE_AND_REBUILT + "def unused():"}),
        "",
    ),
    "picked ranks, and a bust that is never forgotten": (
        {
            name: text.replace("    return get_outcome(", STALE_BUST).replace(
                "Card = list", "Card = list\nbusts = []"
            )
            for name, text in PICKED.items()
        },
        "names lists deck dealing long_game",
    ),
    "picked ranks, and a fault": (with_a_fault(PICKED), "names lists deck dealing dealers_rule"),
    "no module, and a dealer who hits every soft total": (
        {
            name: text.replace("< DEALER_STANDS:", f"< DEALER_STANDS or {IS_SOFT}:")
            for name, text in NUMBERED.items()
        },
        "names lists soft_17",
    ),
    "cards numbered 0 to 51": (NUMBERED, "names lists"),
    "numbered cards, and a fault": (with_a_fault(NUMBERED), "names lists dealers_rule"),
    "ranks picked by their place in a list": (
        all_in_the_script("[*RANKS[1:], 'A'][random.randint(0, 12)]", "repr(card)", "card"),
        "names lists deck dealing",
    ),
    "equal cards, chosen and then removed": (
        all_in_the_script(TAKE, "card", "card", "RANKS * 4"),
        "names lists",
    ),
    "the first card is always the same": (
        edited("level4", {"random.shuffle(deck)": "deck[:-1] = random.sample(deck[:-1], 51)"}),
        "shuffle",
    ),
    "a deck that will not deal its last card": (
        edited("level4", {"if len(deck) == 0:": "if len(deck) <= 1:"}),
        "dealing",
    ),
    "a deck that is refilled once it is empty": (refilled_below(1), ""),
    "a deck that is refilled when it runs low": (refilled_below(15), ""),
    "a module that prints only after a pause": (
        edited(
            "level4",
            {
                SHOW_MONEY: f'{SHOW_MONEY}\n        input("Press Enter")\n        cards.rule_off()',
                "def get_empty_hand(": 'def rule_off():\n    print("-")\n\n\ndef get_empty_hand(',
            },
        ),
        "module_is_quiet",
    ),
    "a question whether to stay": (
        edited(
            "level5",
            {
                'ask_choice("Hit or stand? (h/s): ", "hit stand")': 'input("Stay? (y/n) ")',
                '== "stand":': '== "y":',
            },
        ),
        "words",
    ),
    "a deck that gets its cards when it is shuffled": (
        edited(
            "level5",
            {
                "class Deck:": "class Full:",
                "class Hand:": f"{FILLED_BY_A_SHUFFLE}\n\nclass Hand:",
            },
        ),
        "",
    ),
    "a deck that needs no shuffling, since it deals at random": (
        edited(
            "level5",
            {
                "random.shuffle(self._cards)": "self.__init__()",
                "._cards.pop()": "._cards.pop(random.randrange(self.count()))",
            },
        ),
        "",
    ),
    "only an ace and a jack are a blackjack": (
        edited("level5", {"if is_blackjack(player):": f"if is_blackjack(player) and {A_JACK}:"}),
        "any_blackjack",
    ),
    "five chips, and another question after too high a bet": (
        edited("level5", {START: "5", ASK_BET: ASKED_AGAIN, "Enter 'x' for bet to exit": ""}),
        "starting_money",
    ),
    "a menu with each number after its word": (
        edited(
            "level5",
            {
                "Enter 'x' for bet to exit": "",
                ASK_BET: 'bet = float(input("Bet amount: "))',
                SHOW_MONEY: f"{SHOW_MONEY}\n        {MENU}",
            },
        ),
        "",
    ),
    "a stand that is refused in other words": (
        edited(
            "level5",
            {
                'ask_choice("Hit or stand? (h/s): ", "hit stand")': "move()",
                '== "stand":': '== "stay":',
                "def main(": f"{MOVE}\n\ndef main(",
            },
        ),
        "words",
    ),
    "a dealer who plays on against a blackjack, and whose bust pays nothing": (
        edited(
            "level5",
            {
                "if not is_blackjack(player) and not is_blackjack(dealer):": "if True:",
                "    return get_outcome(": f"    return {BUST_PUSHES} or get_outcome(",
            },
        ),
        "dealer_busts",
    ),
    "21 wins at once, and the dealer stands on 16": (
        edited(
            "level5",
            {
                "player.get_points() <= 21:": "player.get_points() < 21:",
                "STANDS = 17": "STANDS = 16",
            },
        ),
        "long_21 dealers_rule",
    ),
    "a fixed bet, until the money is gone": (
        edited(
            "level5",
            {
                START: "100",
                ASK_BET: "bet = 10",
                SHOW_MONEY: 'input("Again? (y/n) ") == "y" or quit()',
            },
        ),
        "runs",
    ),
    "a class of its own in a file called Cards.py": (
        {
            **edited("level5", {"import Deck, Hand": "import Deck, Hand\nimport Cards"}),
            "Cards.py": "class Picture:\n    pass\n",
        },
        "",
    ),
    "two aces are a bust, and the dealer stands on 16": (
        edited(
            "level5",
            {
                "player.get_points() <= 21:": f"player.get_points() <= 21 and not {TWO_ACES}:",
                "or player_points > 21:": f"or player_points > 21 or {TWO_ACES}:",
                "STANDS = 17": "STANDS = 16",
            },
        ),
        "aces_in_play dealers_rule",
    ),
    "a method for the aces that nothing calls": (
        edited("level5", {"        while points > 21 and aces > 0:": UNUSED_ADJUSTER}),
        "aces",
    ),
    "a second ace that can save any bust": (
        edited("level4", {"    return points": f"    return 12 if {A_A_K_K} else points"}),
        "aces",
    ),
    "a shoe of decks that were each shuffled": (
        edited("level4", {"cards.shuffle(deck)": SHOE_OF_COPIES}),
        "deck",
    ),
    "every 21 pays 3:2, and the dealer draws while behind": (
        edited(
            "level5",
            {
                "if is_blackjack(player):": "if player_points == 21 and dealer_points != 21:",
                "play_dealer(deck, dealer)": DRAWS_WHILE_BEHIND,
            },
        ),
        "long_21 dealers_rule",
    ),
    "a second card that must be asked for": (edited("level4", {"in range(2)": "in range(1)"}), ""),
    "a turn that ends at five cards": (
        edited("level5", {"get_points() < 21:": "get_points() < 21 and hand.count() < 5:"}),
        "hits",
    ),
    "a tie that is not named": (
        edited("level5", {'print("You push.")': "pass", SHOW_MONEY: "pass"}),
        "runs totals_are_compared",
    ),
    "so many decks as the player asks for": (
        edited(
            "level4",
            {
                "show_title()\n": 'global DECKS; DECKS = int(input("How many decks? "))\n',
                "cards.get_deck()": "sum([cards.get_deck() for _ in range(DECKS)], [])",
            },
        ),
        "",
    ),
    "one bare input for every question": (
        edited(
            "level5",
            {
                'ask_choice("Hit or stand? (h/s): ", "hit stand")': "key(\"'h' or 's'?\")",
                '== "stand":': '== "s":',
                SHOW_MONEY: f"{SHOW_MONEY}\n        {DEAL_OR_QUIT}",
                "def main(": "def key(text):\n    print(text)\n    return input()\n\n\ndef main(",
            },
        ),
        "",
    ),
    "a dealer with a name of its own": (
        edited("level5", {"You lose.": "Croupier wins.", SHOW_MONEY: "pass"}),
        "runs",
    ),
    "a balance that is shown only with the next bet": (
        edited(
            "level5",
            {
                START: "100",
                SHOW_MONEY: "pass",
                '"Bet amount: ", money': 'f"Bet (you have {money:.2f}): ", money',
            },
        ),
        "starting_money",
    ),
    "a shoe": (edited("level4", {"    return deck\n": "    return deck * 6\n"}), "deck"),
    "a small fixed start": (edited("level4", {START: "20"}), "starting_money"),
    "no move is asked": (edited("level5", {TURN: ""}), "hits"),
    "no winner is named": (
        edited("level5", {"        show_outcome(outcome)\n": "", SHOW_MONEY: "pass"}),
        "runs totals_are_compared",
    ),
    "a Hand that is a list": (
        edited(
            "level5",
            {
                "class Hand:": "class Hand(list):",
                "self._cards: list[Card] = []\n\n": "pass\n\n    _cards = property(lambda h: h)\n",
            },
        ),
        "",
    ),
    "a deck that is shuffled while it is built": (
        edited("level4", {"(rank)])\n": "(rank)])\n            random.shuffle(deck)\n"}),
        "",
    ),
    "a helper module that imports the script": (
        {
            **edited("level5", {"import Deck, Hand": "import Deck, Hand\nimport helper"}),
            "helper.py": "import level5_blackjack\n",
        },
        "",
    ),
    "a card's text in a property with a made-up name": (
        edited(
            "level5",
            {
                "def __str__(": "@property\n    def __text__(",
                "get_card(index))": "get_card(index).__text__)",
                "get_card(0))": "get_card(0).__text__)",
            },
        ),
        "",
    ),
    "a win that pays 1 to 1": (edited("level1", {"Win:  ": "Win (pays 1 to 1):"}), ""),
    "an offer that is made twice": (
        edited("level5", {TURN: f'        [input("Split? (y/n) ") for _ in "12"]\n{TURN}'}),
        "",
    ),
    "leaving by a negative bet": (
        edited(
            "level5",
            {
                "Enter 'x' for bet to exit": "Bet a negative amount to quit",
                ASK_BET: 'bet = max(0, float(input("Bet amount: ")))',
            },
        ),
        "",
    ),
    "the house's money beside the player's": (
        edited(
            "level4",
            {
                START: "1000",
                '"Bet amount: "': 'f"You have {money}. The house has {1400 - money}. Bet: "',
                SHOW_MONEY: "",
            },
        ),
        "starting_money",
    ),
    "a __str__ that prints": (
        edited(
            "level5",
            {
                'return f"{self.rank} of {self.suit}"': 'print(f"{self.rank} of {self.suit}")',
                "print(hand.get_card(index))": "hand.get_card(index).__str__()",
                "print(dealer.get_card(0))": "dealer.get_card(0).__str__()",
            },
        ),
        "card_class",
    ),
    "one ace is lowered for each card, by a method that only add_card calls": (
        {**edited("level5", {}), "objects.py": edited("level5", {})["objects.py"] + ONE_ACE_A_CARD},
        "aces",
    ),
    "hands that hold only the points of their cards": (
        edited(
            "level4",
            {
                "cards.deal_card(deck))": "announced(cards.deal_card(deck)))",
                "def show_hand": ANNOUNCED + "def show_hand",
                "print(get_name(card))": "pass",
                "print(get_name(dealer[0]))": "pass",
                "cards.get_points(": "add_up(",
            },
        ),
        "lists",
    ),
    "numbers for the moves, the stand first": (
        edited("level4", {ASK_MOVE: 'int(input("1= stand 2=hit 3=double")) == 1'}),
        "words",
    ),
    "the same numbers, in words that we do not know": (
        edited("level4", {ASK_MOVE: 'input("Passe:1, Carte:2 > ") != "2"'}),
        "words",
    ),
    "a high minimum bet that only the greeting names": (
        edited(
            "level4",
            {
                START: "print('Bets start at 300.') or 90000",
                "if bet == 0:": "if 0 < bet < 300:\n            continue\n        if bet == 0:",
            },
        ),
        "starting_money table_limits",
    ),
    "a sum in the bank, and a part of it brought to the table": (
        edited(
            "level5",
            {START: f'int(input("Money in the bank: ")) and {START}'},
        ),
        "",
    ),
}


def test_corners_are_not_passed_where_there_can_be_no_blackjack():
    files = edited("level4", {"return 11": "return 10", "and aces > 0": "and False"} | OWN_TOTAL)
    assert checked(files, "test_blackjack_corners").status == "skipped"


def test_a_running_score_in_another_class_is_judged_in_play():
    files = edited(
        "level5", {"Hand": "Seat", "        points = 0\n": "        points = self.score\n"}
    )
    files["objects.py"] = files["objects.py"].replace("return points", RUNNING_SCORE)
    script = files["level5_blackjack.py"]
    files["level5_blackjack.py"] = re.sub(r"(\w+)\.get_points\(\)", AFRESH, script)
    assert failed(files) == {"names"}


def test_a_class_that_is_given_a_deck_is_no_deck():
    files = edited("level5", {"class Deck": "class Pack", "Deck": "Pack"})
    files["objects.py"] += "class Table:\n    def __init__(self, deck):\n        self.deck = deck\n"
    assert failed(files) == {"names"}


def test_a_class_in_another_file_costs_once():
    files = edited("level5", {"from objects import": "from pile import Hand\nfrom objects import"})
    files["objects.py"], hand = files["objects.py"].split("class Hand")
    files["pile.py"] = f"from objects import Card\nclass Hand{hand}"
    files["level5_blackjack.py"] = files["level5_blackjack.py"].replace("Deck, Hand", "Deck")
    [upload] = find_uploads({name: text.encode() for name, text in files.items()})
    assert run_rubric([upload])[0].score == 120 - 3


OWN_LIST = 'holds."""\n\n    def __init__(self) -> None:\n        self._cards: list[Card] = []'
BY_DEFAULT = 'holds."""\n    def __init__(self, cards=[]):\n        self._cards = cards'


@pytest.mark.parametrize(
    "files, score",
    [
        (edited("level5", {OWN_LIST: 'holds."""\n    _cards = []'}), 120 - 3),
        (edited("level5", {OWN_LIST: BY_DEFAULT}), 120 - 3),
        (edited("level4", {"return []": "return NONE", "SUIT = 0": "SUIT = 0\nNONE = []"}), 98),
    ],
    ids=["in the class", "as a default", "in the module"],
)
def test_one_list_for_all_hands_costs_once(files, score):
    [upload] = find_uploads({name: text.encode() for name, text in files.items()})
    [report] = run_rubric([upload])
    [lost] = [check for check in report.checks if check.status != "passed"]
    assert (report.score, lost.test) == (score, "test_hands")
    assert "gave each hand a list of its own" in lost.detail


def test_a_kata_that_makes_up_for_its_opening_is_played_as_it_is():
    one_card = {"get_card(deck, 0) + get_card(deck, 1)": "deck[0]", "position = 2": "position = 1"}
    assert failed(edited("kata", one_card)) == {"deal_first_two_cards"}


@pytest.mark.parametrize("name", CASES)
def test_only_the_departure_costs(name):
    files, checks = CASES[name]
    assert failed(files) == set(checks.split())


def verdicts_on(files):
    [upload] = find_uploads({name: text.encode() for name, text in files.items()})
    return {check.test: check.status for check in run_rubric([upload])[0].checks}


def test_hands_that_cannot_be_followed_are_not_judged():
    draw = "(RANKS[min(random.randrange(4) + random.randrange(4) * 4, 12)], 0)"
    verdicts = verdicts_on(all_in_the_script(draw, "card[0]", "card[0]", "[]"))
    assert verdicts["test_hits"] == verdicts["test_dealers_rule"] == "needs review"


def test_a_deck_of_13_cards_costs_the_deck_and_its_play_is_judged():
    draw, deck = "deck.pop(random.randint(0, len(deck) - 1))", "[(rank, 0) for rank in RANKS]"
    verdicts = verdicts_on(all_in_the_script(draw, "card[0]", "card[0]", deck))
    assert verdicts["test_deck"] == "failed"
    assert verdicts["test_hits"] == verdicts["test_dealers_rule"] == "passed"


def test_hits_that_are_kept_apart_and_count_for_both_hands_are_seen_in_the_totals():
    files = {
        name: text.replace("list.append(hand, ", "list.append(HITS, ", 1)
        .replace("Card = list", "Card = list\nHITS = []")
        .replace("for card in hand]", "for card in hand + HITS]")
        for name, text in PICKED.items()
    }
    verdicts = verdicts_on(files)
    assert (verdicts["test_hits"], verdicts["test_dealers_rule"]) == ("failed", "passed")


@pytest.mark.parametrize(
    "balance, lost", [(True, {"push"}), (False, {"runs", "totals_are_compared"})]
)
def test_a_tie_that_goes_to_the_shorter_hand_costs_once(balance, lost):
    tie = "    if player_points == dealer_points:\n"
    shorter = "        if len(player) != len(dealer) and player_points < 21:\n"
    shorter += "            return 'win' if len(player) < len(dealer) else 'lose'\n"
    changes = {tie: tie + shorter} | ({} if balance else {'print(f"Money: {money:.2f}")': "pass"})
    assert failed(edited("level4", changes)) == lost


def test_table_limits_are_judged_with_no_balance():
    files = edited("level4", {'print(f"Money: {money:.2f}")': "pass"})
    assert checked(files, "test_table_limits").status == "passed"


def test_a_bet_from_a_menu_needs_review():
    menu = "while (key := int(input('(2) 500 (3) 1000. Amount of your bet: '))) not in (2, 3):\n"
    menu += "            pass\n        bet = 500 * (key - 1)"
    files = edited("level4", {'bet = ask_amount("Bet amount: ", money, can_exit=True)': menu})
    assert checked(files, "test_win").status == "needs review"


def test_a_bet_that_is_raised_to_the_minimum_costs_only_the_limits():
    raised = 'bet = max(bet, 100)\n        print("Bet:", bet)\n        outcome = play_round()'
    assert failed(edited("level4", {"outcome = play_round()": raised})) == {"table_limits"}
