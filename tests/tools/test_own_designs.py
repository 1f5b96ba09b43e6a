"""Right classes that are designed in other ways than the lesson's."""

import pytest
from edits import checked, edited, failed

pytestmark = pytest.mark.slow

NEW_CARD = "Card(rank, suit, get_rank_points(rank))"
ADD = "self._cards.append(card)"
ADD_CARD = "def add_card(self, card: Card)"
DEAL = "return self._cards.pop()"
DECK = """    def __init__(self) -> None:
        self._cards: list[Card] = []
        for suit in SUITS:
            for rank in RANKS:
                self._cards.append(Card(rank, suit, get_rank_points(rank)))
"""
STANDARD = f"""    def __init__(self, cards):
        self._cards = cards

    @classmethod
    def standard(cls):
        return cls([{NEW_CARD} for suit in SUITS for rank in RANKS])
"""
ACE = """class Ace(Card):
    rank = "Ace"
    points = 11

    def __init__(self, suit):
        self.suit = suit


class Deck:"""
MARKED = """card = next(card for card in self._cards if not card.is_dealt)
        card.is_dealt = True
        return card"""
BUST = {
    ADD: f"{ADD}\n        if self.get_points() > 21:\n            raise Bust",
    "class Hand:": "class Bust(Exception):\n    pass\n\n\nclass Hand:",
    "import Deck": "import Bust, Deck",
}
DRAW = "hand.add_card(deck.deal_card())"
GET_CARD = "def get_card(self, index: int) -> Card:"
FACE_UP = {
    GET_CARD: "def __str__(self):\n        return ', '.join(map(str, self._cards))\n\n"
    "    def face_up(self):",
    "self._cards[index]": "self._cards[0]",
    "for index in range(hand.count()):\n        print(hand.get_card(index))": "print(hand)",
    "get_card(0)": "face_up()",
}
RIGHT = {
    "an ace whose class has its fields": {
        "class Deck:": ACE,
        NEW_CARD: f"Ace(suit) if rank == 'Ace' else {NEW_CARD}",
    },
    "a parent with constants and a count": {
        "class Card:": f"class Thing:\n    {' = '.join('ABCDEFGHIJKLM')} = made = 0\n\n\n"
        "class Card(Thing):",
        "self.points = points": "self.points = points\n        Thing.made += 1",
    },
    "a card with a random tag": {
        "import random\n": "import random\nimport uuid\n",
        "self.points = points": "self.points = points\n        self.tag = uuid.uuid4().hex",
    },
    "cards that are marked as dealt": {
        "self.points = points": "self.points = points\n        self.is_dealt = False",
        DEAL: MARKED,
        'left."""\n        return len(self._cards)': 'left."""\n'
        "        return sum(not card.is_dealt for card in self._cards)",
    },
    "a deck from a class method": {DECK: STANDARD, "Deck()": "Deck.standard()"},
    "a deck that is empty by default": {
        DECK: DECK.replace("(self)", "(self, full=False)").replace("SUITS", "SUITS * full"),
        "Deck()": "Deck(full=True)",
    },
    "cards that lie face down": {
        "self.points = points": "self.points, self.is_up = points, False",
        "def __str__(self) -> str:\n        return": "def turn(self):\n"
        "        self.is_up = not self.is_up\n\n"
        "    def __str__(self):\n        return '?' * (not self.is_up) or",
        ADD: f"card.turn()\n        {ADD}",
    },
    "a bust that is raised": BUST
    | {DRAW: f"try:\n            {DRAW}\n        except Bust:\n            pass"},
    "a card by keyword": {ADD_CARD: "def add_card(self, *, card)", "card(deck": "card(card=deck"},
    "cards in a list": {
        DEAL: "return [self._cards.pop()]",
        ADD_CARD: "def add_card(self, new)",
        ADD: "self._cards += new",
    },
    "a total that comes with the first card": {
        ADD: f"{ADD}\n        self.points = self._add_up()",
        "def get_points(self)": "def _add_up(self)",
        ".get_points()": ".points",
    },
    "only the face-up card is given": FACE_UP,
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_design_is_free(name):
    assert failed(edited("level5", RIGHT[name])) == set()


def test_an_error_that_the_game_does_not_catch_is_a_crash():
    assert checked(edited("level5", BUST), "test_total").status == "failed"


def test_a_face_up_card_must_stay_in_the_hand():
    files = edited("level5", FACE_UP | {"self._cards[0]": "self._cards.pop(0)"})
    assert checked(files, "test_get_card").status == "failed"


def test_pictures_that_are_known_only_by_their_points_make_a_whole_deck():
    name = "suit if rank.isdigit() else f'{rank} {suit} {len(self._cards)}'"
    changes = {NEW_CARD: f"Card(None, {name}, get_rank_points(rank))"}
    assert checked(edited("level5", changes), "test_deck").status == "passed"


def test_a_large_shoe_is_not_said_to_lose_cards_in_its_shuffle():
    files = edited("level5", {"for suit in SUITS": "for suit in SUITS * 10"})
    assert checked(files, "test_shuffle").status == "passed"


def test_decks_that_share_one_list_cost_once():
    own = "    def __init__(self) -> None:\n        self._cards: list[Card] = []\n        for"
    shared = "    _cards = []\n\n    def __init__(self):\n        for"
    assert failed(edited("level5", {own: shared})) == {"deck"}


def test_a_set_of_all_cards_is_not_the_list_that_is_dealt_from():
    built = "        self._all = set(self._cards)\n        self._cards = vars(self).pop('_cards')\n"
    changes = {DECK: DECK + built, "deal_card(self)": "deal_card(self, end)", ".pop()": ".pop(end)"}
    files = edited("level5", changes | {"deal_card()": "deal_card(-1)"})
    assert checked(files, "test_shuffle").status == "passed"


@pytest.mark.parametrize("suit, status", [("rank", "passed"), ("'Hearts'", "failed")])
def test_a_deck_may_have_no_suits_but_not_one_suit_four_times(suit, status):
    files = edited("level5", {NEW_CARD: NEW_CARD.replace("suit", suit)})
    assert checked(files, "test_deck").status == status


def test_a_deck_may_be_filled_from_a_list_of_all_cards():
    made = "append(Card(rank, suit, get_rank_points(rank)))"
    changes = {
        "= []\n        for suit": "= []\n        self._all = []\n        for suit",
        f"_cards.{made}": f"_all.{made}\n\n    def fill(self):\n        self._cards = self._all[:]",
        "    deck.shuffle()": "    deck.fill()\n    deck.shuffle()",
    }
    assert failed(edited("level5", changes)) == set()


def test_a_hand_may_add_up_only_the_cards_that_it_has_turned_over():
    changes = {
        "        self._cards.append(card)\n": "        self.closed.append(card)\n\n"
        "    def turn_over(self):\n        self._cards.append(self.closed.pop())\n",
        "        self._cards: list[Card] = []\n\n": "        self._cards, self.closed = [], []\n\n",
        "get_points": "sum_up",
    }
    for hand in ("player", "dealer", "hand"):
        dealt = f"{hand}.add_card(deck.deal_card())"
        changes[dealt] = f"{dealt}; {hand}.turn_over()"
    assert checked(edited("level5", changes), "test_names").status == "passed"
