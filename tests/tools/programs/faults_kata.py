"""Faults in the kata."""

from .fault import But, Table

TABLE = Table("k")

PLAY = (
    "higher_total tie player_hits dealer_hits several_hits player_busts dealer_busts 21 any_decks"
)

add = TABLE.check("result")
add("the winner is in lower case")
add("the winner is printed", "everything", PLAY)
add("always the dealer", "everything", PLAY)

add = TABLE.check("higher_total")
add("a higher dealer loses", "compare dealer-bust")
add("a win needs two points more", "compare")

add = TABLE.check("tie")
add("the player wins ties", "compare ties")
add("a tie returns Tie", "compare")

add = TABLE.check("player_hits")
add("the player stays on 16")
add("the player hits on 17")

add = TABLE.check("dealer_hits")
add("the dealer stays on 17")
add("the dealer hits on 18")

add = TABLE.check("several_hits")
add("one hit only", "turn")
add("two hits at most", "turn")
add("the dealer hits once only", "turn", turns="a helper each")
add("the player hits once only", "turn", turns="a helper each")

add = TABLE.check("player_busts")
add("the player's 22 stands", "player-bust")
add("the dealer's bust counts first", "player-bust dealer-bust", after_bust="dealer draws")

add = TABLE.check("dealer_busts")
add("the dealer's 22 stands", "dealer-bust")
add("the dealer never busts", "dealer-bust")

add = TABLE.check("21")
add("the dealer's 21 busts", "dealer-bust")
add("the player's 21 busts", "player-bust")
add("the player's 21 wins outright", "ties")

add = TABLE.check("any_decks")
add("the place in the deck is kept", "turn state", drawing="index", turns="a helper each")
add("a bust is remembered", "player-bust state")

add = TABLE.check("deal_first_two_cards")
add("dealing has another name")
add("dealing returns the cards")
add("dealing counts one card twice")
add("dealing counts a pair once")

add = TABLE.check("helper")
add("no other helper", winner="inline", drawing=But("recursion"))
add("the helper is never called", winner="inline", drawing=But("recursion"))

add = TABLE.check("guard")
add("no guard", "state")
add("input() at import")
add("main() is never called")
add("the guard is misspelt")
