"""Level 4's cards.py, and how a script calls it."""

from .deck import Module
from .source import block, lines, paragraphs, say, with_imports

RENAMED = {
    "get_points": {"get_points has another name": "hand_value"},
    "deal_card": {"deal_card has another name": "draw_card"},
    "get_deck": {"build(suits) for get_deck()": "build"},
    "add_card": {"give(hand, deck) for add_card": "give"},
}
FUNCTIONS = ("get_deck", "shuffle", "deal_card", "get_empty_hand", "add_card", "get_points")
MOVED = {
    "shuffle lives in the script": ("shuffle",),
    "get_points lives in the script": ("get_points",),
    "no cards.py": FUNCTIONS,
}
PLAIN_CARDS = {
    "cards are words": 'rank + " of " + suit',
    "cards are bare ranks": "rank",
    "cards are bare points": "points",
}
COPIED = {
    "the script has its own copy of the module": FUNCTIONS,
    "only get_deck is used": FUNCTIONS[1:],
}


class Lists(Module):
    def __init__(self, recipe):
        super().__init__(recipe)
        self.local = recipe.pick((), MOVED | COPIED)  # the functions that the script defines
        self.rebinds = recipe["changes"] == "new list"

    def files(self):
        if self.recipe.has("no cards.py"):
            return {}
        moved = self.recipe.pick((), MOVED)
        code = paragraphs(
            self.constants(),
            *(code for name, code in self.functions().items() if name not in moved),
            self.recipe.has("cards.py prints when imported") and say("The cards are ready."),
        )
        code = code.replace("cards.VALUES", "VALUES")
        return {"cards.py": with_imports(code, random=self.recipe["random_import"])}

    def in_script(self):
        functions = [code for name, code in self.functions().items() if name in self.local]
        return paragraphs("get_deck" in self.local and self.constants(), *functions)

    def name(self, function):
        return self.recipe.pick(function, RENAMED.get(function, {}))

    def functions(self):
        """The lesson's name of each function -> its source."""
        recipe = self.recipe
        suits = "suits" if recipe.has("build(suits) for get_deck()") else ""
        fill = block("for rank, points in VALUES.items()", f"deck.append({self.new_card()})")
        fill = self.filled(block(f"for suit in {suits or 'SUITS'}", fill))
        build = lines("deck = []", fill, "return deck")
        build = recipe.pick(build, {"each card is picked from the ranks": "return list(VALUES)"})
        noise = {
            "shuffle prints": say("Shuffling..."),
            "shuffle asks": 'input("Press Enter to cut the deck.")',
        }
        shuffle = lines(
            recipe.pick("", noise),
            self.rebinds and "deck = list(deck)",
            self.shuffling("deck"),
            self.rebinds and "return deck",
        )
        card = self.kept_card()
        add = f"return hand + [{card}]" if self.rebinds else f"hand.append({card})"
        add = recipe.pick(add, {"add_card loses the card": f"hand = hand + [{card}]"})
        parts = {
            "get_deck": (suits, build),
            "shuffle": ("deck", shuffle),
            "deal_card": ("deck", lines(self.dealing("deck"), "return card")),
            "get_empty_hand": ("", "return []"),
            "add_card": ("hand, card", add),
            "get_points": ("hand", self.totalling("hand")),
        }
        if self.has_no_cards:
            scoring = self.scoring("hand['total']", "hand['aces']")
            parts["get_empty_hand"] = "", 'return {"total": 0, "aces": 0, "count": 0}'
            parts["add_card"] = "hand, card", lines('hand["count"] += 1', *scoring)
            parts["get_points"] = "hand", 'return hand["total"]'
        if recipe.has("give(hand, deck) for add_card"):
            parts["add_card"] = "hand, deck", lines("card = deal_card(deck)", add)
        if recipe.has("deal_card(deck, hand)"):
            parts["deal_card"] = "deck, hand", lines(self.dealing("deck"), add)
        if recipe.has("no get_empty_hand"):
            del parts["get_empty_hand"]
        functions = {
            name: block(f"def {self.name(name)}({parameters})", body)
            for name, (parameters, body) in parts.items()
        }
        if recipe.has("get_empty_hand returns one list"):
            shared = block("def get_empty_hand()", "return EMPTY")
            functions["get_empty_hand"] = paragraphs("EMPTY = []", shared)
        return functions

    def new_card(self):
        fields = self.recipe["fields"].split()
        if self.recipe.has("cards are dictionaries"):
            return "{" + ", ".join(f'"{field}": {field}' for field in fields) + "}"
        brackets = self.recipe.pick("[{}]", {"cards are tuples": "({})"})
        return self.recipe.pick(brackets.format(", ".join(fields)), PLAIN_CARDS)

    def rank_is(self, card, rank):
        if self.recipe.has("cards are bare points"):  # only aces are asked about
            return f"{card} == {self.recipe['ace']}"
        return super().rank_is(card, rank)

    def field(self, card, field):
        if self.recipe.has("cards are dictionaries"):
            return f"{card}['{field}']"
        if self.recipe.has(*PLAIN_CARDS):
            words = self.recipe.has("cards are words")
            rank = f"{card}.split()[0]" if words else card
            is_looked_up = field == "points" and not self.recipe.has("cards are bare points")
            table = "VALUES" if "get_deck" in self.local else "cards.VALUES"
            return f"{table}[{rank}]" if is_looked_up else rank
        return f"{card}[{self.recipe['fields'].split().index(field)}]"

    def call(self, function, arguments=""):
        return f"{'' if function in self.local else 'cards.'}{self.name(function)}({arguments})"

    def new_deck(self):
        suits = "cards.SUITS" if self.recipe.has("build(suits) for get_deck()") else ""
        return f"deck = {self.call('get_deck', suits)}"

    def shuffle(self):
        return ("deck = " if self.rebinds else "") + self.call("shuffle", "deck")

    def cards_left(self):
        return "len(deck)"

    def new_hand(self):
        if self.recipe.has("no get_empty_hand", "get_empty_hand returns one list"):
            return "[]"
        return self.call("get_empty_hand")

    def clear(self, hand):
        return f"{hand}.clear()"

    def take(self):
        """An expression that takes a card from the deck."""
        if self.recipe.has("the game picks cards itself"):
            return "random.choice(deck)"
        into = ", []" if self.recipe.has("deal_card(deck, hand)") else ""
        return self.call("deal_card", f"deck{into}")

    def draw(self, hand):
        if self.has_no_cards:
            return lines(self.shown_card(), self.call("add_card", f"{hand}, card"))
        if self.recipe.has("add_card loses the card"):
            return f"{hand}.append({self.take()})"
        wrong = {
            "give(hand, deck) for add_card": self.call("add_card", f"{hand}, deck"),
            "deal_card(deck, hand)": self.call("deal_card", f"deck, {hand}"),
        }
        call = self.recipe.pick(self.call("add_card", f"{hand}, {self.take()}"), wrong)
        return f"{hand} = {call}" if self.rebinds else call

    def total(self, hand):
        return self.call("get_points", hand)

    def count(self, hand):
        return f"{hand}['count']" if self.has_no_cards else f"len({hand})"

    def high_aces(self, hand):
        return f"{hand}['aces']"

    def cards_of(self, hand):
        return hand

    def card_at(self, hand, index):
        return f"{hand}[{index}]"

    def text(self, card):
        is_plain = self.recipe["card_text"] == "brackets" or self.recipe.has(*PLAIN_CARDS)
        return f"str({card})" if is_plain else self.spelt(card)
