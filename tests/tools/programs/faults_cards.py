"""Faults in the module and in the play of Levels 4 and 5."""

from .fault import But, Table
from .faults_money import A_ROUND, THE_SCRIPT

TABLE = Table("45")

add = TABLE.check("names", "4")
add("get_points has another name", "module")
add("deal_card has another name", "module")
add("build(suits) for get_deck()", "module")
add("give(hand, deck) for add_card", "module add pick")
add("deal_card(deck, hand)", "module add pick")
add("no get_empty_hand", "module empty")
add("shuffle lives in the script", "module shuffle")
add("get_points lives in the script", "module")
add("no cards.py", "module", "module_is_quiet module_is_used")

add = TABLE.check("names", "5")
PUBLIC = ("methods", "public list")
add("Hand has another name", "module")
add("the script fills the Deck", "module fill", new_deck="in order")
add("a Deck cannot shuffle", "module shuffle", new_deck="in order", hand_class=PUBLIC)
add("a Hand cannot total", "module two-totals", hand_total="method")

add = TABLE.check("deck")
add("no tens", "tens")
add("no threes")
add("three suits")
add("a shoe of six decks", "deal fill", copies="none")
add("a deck of one suit", "deal fill", deck="fresh", copies="none")
NO_LIST = {"deck": "fresh", "dealing": "pop", "copies": "none", "shuffling": "shuffle"}
add(
    "each card is picked from the ranks",
    "deal fill shuffle pick two-totals",
    also="dealing",
    where="4",
    **NO_LIST,
)

add = TABLE.check("hands")
add("get_empty_hand returns one list", "empty", where="4")
add("add_card loses the card", "add", where="4", changes="in place")
add("hands share a list until cleared", "empty", where="5", hands="cleared")
add("hands share a list", "everything", where="5", hands="rebound")

add = TABLE.check("total")
add("a king counts 13", "ranks")
add("faces count 11, 12 and 13", "tens ranks")
add("a queen counts nothing", "ranks")
IN_A_COPY = f"{A_ROUND} starting_money shuffle dealing"
add("every card but an ace counts 10", "tens ranks", "aces", delays=IN_A_COPY)
add(
    "the total is returned after one card",
    "aces ranks each-card",
    "aces",
    delays=IN_A_COPY,
    hand_total=But("running"),
)

add = TABLE.check("no_ace_question")
STORED = {"ace": "11", "card_class": ("attributes", "dataclass"), "hand_total": But("running")}
add("asks 1 or 11", "aces soft fields", **STORED)
add("asks big or small", "aces soft fields", **STORED)
add("asks about an ace as it is dealt", "aces soft fields pick", **STORED)
add("asks about an ace in every total", "aces soft each-card", hand_total=But("running"))

add = TABLE.check("aces")
add("an ace is always 11", "aces")
NO_SOFT_HANDS = "blackjack any_blackjack blackjack_corners soft_17"
add("an ace is always 1", "aces blackjack", delays=NO_SOFT_HANDS)
add("only one ace is lowered", "aces")
add("all aces are lowered together", "aces")
add("an ace is fixed when it is dealt", "aces")
add("aces are added last, 11 if it fits", "aces each-card", hand_total=But("running"))

# These do not count as hiding others: a player who stacks the deck still sees every hand.
add = TABLE.check("shuffle")
FROM_THE_TOP = {"dealing": But("choice and remove", "pop at random")}
add("the game never shuffles", "shuffle deal", new_deck="in order", **FROM_THE_TOP)
add("a copy is shuffled", "shuffle deal", changes="in place", **FROM_THE_TOP)
add("a fixed seed", "shuffle")

add = TABLE.check("dealing")
add("cards stay in the deck", "deal", dealing="choice and remove", copies=But("dealt"))
add("copies are dealt and nothing is removed", "deal", dealing="pop at random", copies="dealt")
add("the game picks cards itself", "deal pick", where="4")

add = TABLE.check("totals_are_compared")
add("totals are compared as text", "compare")
add("a win needs 20", "compare")
add("the lower total wins", "everything")

add = TABLE.check("dealer_busts")
add("a dealer's bust loses", "dealer-bust")
add("a dealer's bust pushes", "dealer-bust win/push")
add("a crash on a dealer's bust", "dealer-bust only-win")  # else it looks like a crash on a win

add = TABLE.check("dealers_rule")
LAST = {"dealer_plays": "last"}
add("the dealer stands on 16", "dealer")
add("the dealer hits 17", "dealer")
add("the dealer draws once", "dealer")
add("the dealer always takes one card", "dealer", **LAST)
FOUR_CARDS = {"order": But("PDP", "PPD", "DPP")}
add("each stand deals the dealer one card", "dealer hits", **FOUR_CARDS, **LAST)
add("the dealer chases the player", "dealer compare only-win", **LAST)
add("the dealer stops when ahead", "dealer", **LAST)
add("the dealer never draws", "dealer draws", "dealer_busts")
add("the dealer drops the cards", "dealer draws deal", "dealer_busts", **LAST)
add(
    "the dealer's first total is compared",
    "dealer draws compare dealer-bust",
    "dealer_busts",
    **LAST,
)
add("the dealer draws with each hit", "dealer hits", **FOUR_CARDS, **LAST)
add("a crash on the dealer's draw", "dealer draws crash", delays="dealer_busts soft_17", **LAST)
add("a crash unless the dealer draws", "dealer draws crash test_blackjack_corners", **LAST)

add = TABLE.check("hits")
NO_HITS = "player_busts long_21"
add("one hit only")
add("the turn ends at five cards", "hits")
add("the total before the hits is compared", "hits compare bust 21 aces", NO_HITS, **LAST)
add("the turn is played twice", "hits")
add("a crash on a pair", "crash each-card")
add("a crash on a hit", "hits", delays=NO_HITS)
add("a hit is taken for a stand", "hits moves", NO_HITS)
add("no move is asked", "everything", f"runs {THE_SCRIPT}")
add("every answer hits", "everything", "totals_are_compared", on_21="stands")

add = TABLE.check("player_busts")
BOTH_BUST = {"after_bust": "dealer draws"}
add("the dealer's bust counts first", "bust dealer-bust draws", **BOTH_BUST)
add("two busts push", "bust draws push/lose", **BOTH_BUST)
add("22 is no bust", "bust")
add("a crash on a bust", "bust")

add = TABLE.check("long_21")
add("every 21 pays 3:2", "21 blackjack/win")
add("21 wins outright", "21 draws win/push")
add("the dealer's 21 wins a tie", "21 draws hits push/lose")
add("the dealer does not draw against 21", "21 draws dealer hits", **LAST)
add("21 is a bust", "21 bust")

add = TABLE.check("aces_in_play")  # with no total in the module, "aces" owns these
add("two aces stand as 22", "aces bust two-totals each-card")
add("the game counts the player's aces as 11", "aces two-totals each-card")
add("the game counts the dealer's aces as 11", "aces dealer dealer-bust two-totals each-card")

add = TABLE.check("soft_17")
add("the dealer hits a soft 17", "dealer soft")
add("the dealer hits a soft 17 or 18", "dealer soft")
add("the dealer stands on a soft 16", "dealer soft")

add = TABLE.check("any_blackjack")
PLAYS_ON = {"on_blackjack": "plays on"}
add("a blackjack needs a face", "tens ranks each-card")
add("a blackjack needs the ace first", "each-card")
add("a blackjack pays even money if the dealer busts", "draws dealer-bust lines", **PLAYS_ON)

add = TABLE.check("blackjack_corners")
LATE_PEEK = {"on_blackjack": But("ends")}
NO_DRAW = ["a crash unless the dealer draws"]
add("two blackjacks pay", hidden_by=NO_DRAW)
add("two blackjacks lose", "push/lose", hidden_by=NO_DRAW)
add("two blackjacks crash", "crash")
add("a blackjack ties with a longer 21", "21 draws win/push", **PLAYS_ON)
add("a longer 21 ties with a blackjack", "21 hits push/lose", "", NO_DRAW, **LATE_PEEK)

add = TABLE.check("cards_are_shown")
add("the dealer's cards are not shown", "each-card")
add("the player's cards are not shown", "each-card", totals="shown")
add("a card from a hit is not shown", "hits each-card")

add = TABLE.check("long_game")
add("the deck is never rebuilt", "deal", deck="kept")
add("the deck is rebuilt too late", "deal", deck="kept")
add("the hands are never emptied", "empty", hands="cleared")

add = TABLE.check("module_is_quiet", "4")
add("shuffle prints", "shuffle")
add("shuffle asks", "shuffle")
add("cards.py prints when imported", "import")

add = TABLE.check("lists", "4")
add("cards are tuples", "fields")
add("cards are dictionaries", "fields")
BARE = {"ace": ("11", "1"), "copies": "none"}
NAMED = {"ranks": But("1 to 13", "2 to 14", "int pips")}
add("cards are words", "fields", ace=("11", "1"), **NAMED)
add("cards are bare ranks", "fields deal", **BARE)
add("cards are bare points", "fields deal ranks tens", **BARE)
ONLY_A_TOTAL = "fields each-card add empty module"
NO_CARDS = {"offer": But("insurance"), "copies": "none", "hand_total": "running"}
add("a hand is only its total", ONLY_A_TOTAL, hands="rebound", changes="in place", **NO_CARDS)

add = TABLE.check("module_is_used", "4")
add("the script has its own copy of the module", "module import")
add("only get_deck is used", "module")

add = TABLE.check("card_class", "5")
add("a Card has no text", card_class=But("dataclass"))
add("a Card has no points", "fields", card_class="attributes")

add = TABLE.check("counting", "5")
add("a Hand cannot be counted", "count", hand_class="private")
add("a Hand's count is one short", "count", hand_class="private")

add = TABLE.check("get_card", "5")
add("a Hand gives no card", hand_class="private")
add("get_card removes the card", hand_class="private")
add("a hand is only its total", f"{ONLY_A_TOTAL} count", hand_class="private", **NO_CARDS)

add = TABLE.check("classes_are_used", "5")
add("the script has its own copy of the module", "module")
add("the game plays with cards.py", "everything", dealing=But("pointer"))
