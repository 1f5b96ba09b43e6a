"""Level 5's objects.py, and how a script calls it."""

from .deck import Module
from .source import block, lines, paragraphs, with_imports

# What each member is called, under the styles snake, camel, short and odd.
MEMBERS = {
    "rank": ("rank", "rank", "rank", "face"),
    "suit": ("suit", "suit", "suit", "family"),
    "points": ("points", "value", "value", "pips"),
    "text": ("describe", "displayCard", "text", "caption"),
    "shuffle": ("shuffle", "shuffleDeck", "shuffle", "mix"),
    "deal": ("deal_card", "dealCard", "deal", "top"),
    "add": ("add_card", "addCard", "add", "receive"),
    "get": ("get_card", "getCard", "card", "peek"),
    "count": ("count", "cardCount", "size", "how_many"),
    "total method": ("get_points", "getTotal", "total", "worth"),
    "total": ("points", "totalValue", "total", "worth"),
    "clear": ("clear", "resetHand", "reset", "muck"),
}
PILES = {"private": "_cards", "mangled": "__cards", "len and index": "_cards"}
COUNT_FAULTS = ("a Hand cannot be counted", "a Hand's count is one short")
GET_FAULTS = ("a Hand gives no card", "get_card removes the card")


def method(name, parameters, *body, is_property=False):
    header = f"def {name}({', '.join(['self', *parameters.split()])})"
    return lines(is_property and "@property", block(header, *body))


def class_(name, *members):
    return block(f"class {name}", paragraphs(*members, gap=1))


class Objects(Module):
    rebinds = False

    def __init__(self, recipe):
        super().__init__(recipe)
        column = ("snake", "camel", "short", "odd").index(recipe["members"])
        self.names = {member: names[column] for member, names in MEMBERS.items()}
        self.list_name = PILES.get(recipe["hand_class"], "cards")
        self.pile = f"self.{self.list_name}"
        self.hand_name = recipe.pick("Hand", {"Hand has another name": "Player"})
        self.copied = recipe.has("the script has its own copy of the module")
        self.prefix = "" if self.copied else "objects."

    def files(self):
        return {"objects.py": with_imports(self.classes(), random=self.recipe["random_import"])}

    def in_script(self):
        if self.recipe.has("a Hand cannot total"):
            return block("def add_up(hand)", self.totalling(self.cards_of("hand")))
        return self.copied and self.classes()

    def classes(self):
        code = paragraphs(self.constants(), self.card_class(), self.deck_class(), self.hand_class())
        return code.replace("objects.", "")

    def given_fields(self):
        """The arguments of Card(...)."""
        derived = self.recipe["card_class"] == "derived points"
        derived = derived or self.recipe.has("a Card has no points")
        return [it for it in self.recipe["fields"].split() if it != "points" or not derived]

    def getter(self, field):
        name = self.names[field]
        return f"get{name.title()}" if self.recipe["members"] == "camel" else f"get_{name}"

    def field(self, card, field):
        if field == "points" and self.recipe.has("a Card has no points"):
            return f"{self.prefix}VALUES[{self.field(card, 'rank')}]"
        if self.recipe["card_class"] == "getters":
            return f"{card}.{self.getter(field)}()"
        is_method = field == "points" and self.recipe["card_class"] == "derived points"
        return f"{card}.{self.names[field]}" + "()" * is_method

    def card_class(self):
        kind, fields = self.recipe["card_class"], self.given_fields()
        names = [self.names[field] for field in fields]
        hidden = {"properties": "_", "getters": "__"}.get(kind, "")
        stores = (f"self.{hidden}{name} = {name}" for name in names)
        members = [method("__init__", " ".join(names), *stores)]
        if kind == "dataclass":
            members = [lines(*(f"{name}: object" for name in names))]
        for field in fields if hidden else ():
            name = self.getter(field) if kind == "getters" else self.names[field]
            read = f"return self.{hidden}{self.names[field]}"
            members.append(method(name, "", read, is_property=kind == "properties"))
        if kind == "derived points":
            look_up = f"return VALUES[{self.field('self', 'rank')}]"
            members.append(method(self.names["points"], "", look_up))
        if not self.recipe.has("a Card has no text"):
            name = {"str": "__str__", "repr": "__repr__", "method": self.names["text"]}
            members.append(
                method(name[self.recipe["describes"]], "", f"return {self.spelt('self')}")
            )
        return lines(kind == "dataclass" and "@dataclasses.dataclass", class_("Card", *members))

    def filling(self, add):
        card = f"{self.prefix}Card({', '.join(self.given_fields())})"
        ranks = block(f"for rank, points in {self.prefix}VALUES.items()", f"{add}({card})")
        return block(f"for suit in {self.prefix}SUITS", ranks)

    def deck_class(self):
        recipe, names = self.recipe, self.names
        by_script = recipe.has("the script fills the Deck")
        has_packs = recipe["parameters"] == "a number of packs"
        fill = self.filled(self.filling(f"{self.pile}.append"))
        flag = "face_up" * (recipe["parameters"] == "a flag for the deal")
        pointer = recipe["dealing"] == "pointer"
        left = f"return len({self.pile})" + " - self.position" * pointer
        return class_(
            "Deck",
            method(
                "__init__",
                "packs" * has_packs,
                f"{self.pile} = []",
                pointer and "self.position = 0",
                not by_script and (block("for _ in range(packs)", fill) if has_packs else fill),
                recipe["new_deck"] == "shuffled" and f"self.{names['shuffle']}()",
            ),
            by_script and method(names["add"], "card", f"{self.pile}.append(card)"),
            not recipe.has("a Deck cannot shuffle")
            and method(names["shuffle"], "", self.shuffling(self.pile)),
            method(names["deal"], flag, self.dealing(self.pile), "return card"),
            recipe["deck"] == "kept" and method(names["count"], "", left),
        )

    def hand_class(self):
        recipe, names = self.recipe, self.names
        running = recipe["hand_total"] == "running"
        shared = recipe.has("hands share a list", "hands share a list until cleared")
        empty = "self._size = 0" if self.has_no_cards else f"{self.pile} = []"
        zero = running and lines(f"self.{names['total']} = 0", "self.aces = 0")
        owner = "owner" * (recipe["parameters"] == "a name for each hand")
        start = lines(owner and "self.owner = owner", not shared and empty, zero)
        draws = recipe["gains"] == "from the deck"
        keep = f"{self.pile}.append({self.kept_card()})"
        is_property = recipe["hand_total"] == "property"
        total = names["total" if is_property else "total method"]
        return class_(
            self.hand_name,
            shared and f"{self.list_name} = []",
            start and method("__init__", owner, start),
            recipe["hands"] == "cleared" and method(names["clear"], "", empty, zero),
            method(
                names["add"],
                "deck" if draws else "card",
                draws and f"card = {self.take()}",
                draws and self.has_no_cards and f'print("+", {self.text("card")})',
                "self._size += 1" if self.has_no_cards else keep,
                running and lines(*self.scoring(f"self.{names['total']}", "self.aces")),
            ),
            *self.hand_access(),
            not (running or recipe.has("a Hand cannot total"))
            and method(total, "", self.totalling(self.pile), is_property=is_property),
        )

    def hand_access(self):
        """The members that count a hand's cards and give one of them."""
        recipe, kind = self.recipe, self.recipe["hand_class"]
        if kind == "public list":
            return []
        count, get = self.names["count"], self.names["get"]
        if kind == "len and index":
            count, get = "__len__", "__getitem__"
        if self.has_no_cards:
            return [method(count, "", "return self._size")]
        size = f"return len({self.pile})" + " - 1" * recipe.has(COUNT_FAULTS[1])
        card = recipe.pick(f"{self.pile}[index]", {GET_FAULTS[1]: f"{self.pile}.pop(index)"})
        return [
            not recipe.has(COUNT_FAULTS[0])
            and method(count, "", size, is_property=kind == "mangled"),
            not recipe.has(GET_FAULTS[0]) and method(get, "index", f"return {card}"),
        ]

    def new_deck(self):
        by_script = self.recipe.has("the script fills the Deck")
        fill = by_script and self.filling(f"deck.{self.names['add']}")
        packs = "1" * (self.recipe["parameters"] == "a number of packs")
        return lines(f"deck = {self.prefix}Deck({packs})", fill)

    def shuffle(self):
        if self.recipe.has("a Deck cannot shuffle"):
            return self.shuffling("deck.cards")
        return self.recipe["new_deck"] == "in order" and f"deck.{self.names['shuffle']}()"

    def cards_left(self):
        return f"deck.{self.names['count']}()"

    def new_hand(self):
        owner = '"Seat"' * (self.recipe["parameters"] == "a name for each hand")
        return f"{self.prefix}{self.hand_name}({owner})"

    def clear(self, hand):
        return f"{hand}.{self.names['clear']}()"

    def take(self):
        flag = "True" * (self.recipe["parameters"] == "a flag for the deal")
        return f"deck.{self.names['deal']}({flag})"

    def high_aces(self, hand):
        return f"{hand}.aces"

    def draw(self, hand):
        if self.has_no_cards and self.recipe["gains"] == "a card":
            return lines(self.shown_card(), f"{hand}.{self.names['add']}(card)")
        argument = "deck" if self.recipe["gains"] == "from the deck" else self.take()
        return f"{hand}.{self.names['add']}({argument})"

    def total(self, hand):
        if self.recipe.has("a Hand cannot total"):
            return f"add_up({hand})"
        if self.recipe["hand_total"] == "method":
            return f"{hand}.{self.names['total method']}()"
        return f"{hand}.{self.names['total']}"

    def plain_list(self, hand):
        """What the script can use as a list. It reaches past members that are faulty."""
        if self.recipe["hand_class"] == "public list" or self.recipe.has(
            *COUNT_FAULTS, *GET_FAULTS
        ):
            return f"{hand}.{self.list_name}"
        return self.recipe["hand_class"] == "len and index" and hand

    def count(self, hand):
        if self.plain_list(hand):
            return f"len({self.plain_list(hand)})"
        return f"{hand}.{self.names['count']}" + "()" * (self.recipe["hand_class"] != "mangled")

    def card_at(self, hand, index):
        if self.plain_list(hand):
            return f"{self.plain_list(hand)}[{index}]"
        return f"{hand}.{self.names['get']}({index})"

    def cards_of(self, hand):
        each = f"[{self.card_at(hand, 'i')} for i in range({self.count(hand)})]"
        return self.plain_list(hand) or each

    def text(self, card):
        if self.recipe.has("a Card has no text"):
            return self.spelt(card)
        named = self.recipe["describes"] == "method"
        return f"{card}.{self.names['text']}()" if named else f"str({card})"
