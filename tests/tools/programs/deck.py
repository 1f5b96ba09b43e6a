"""What the modules of both card levels share: spellings, shuffling, dealing and totals."""

from .source import block, chain, lines, literal

PIPS = [str(number) for number in range(2, 11)]
NUMBER_WORDS = "Two Three Four Five Six Seven Eight Nine Ten".split()
# Two to ten, jack, queen, king, ace.
RANKS = {
    "words": [*PIPS, "Jack", "Queen", "King", "Ace"],
    "letters": [*PIPS, *"JQKA"],
    "T for ten": list("23456789TJQKA"),
    "int pips": [*range(2, 11), *"JQKA"],
    "number words": [*NUMBER_WORDS, "Jack", "Queen", "King", "Ace"],
    "lower case": [*PIPS, "jack", "queen", "king", "ace"],
    "german": [*PIPS, "Bube", "Dame", "König", "Ass"],
    "1 to 13": [*range(2, 14), 1],
    "2 to 14": list(range(2, 15)),
}
THREE, TEN, JACK, QUEEN, KING, ACE = 1, 8, 9, 10, 11, 12
SUITS = {
    "words": ["Clubs", "Diamonds", "Hearts", "Spades"],
    "letters": list("CDHS"),
    "symbols": list("♣♦♥♠"),
    "a set": ["clubs", "diamonds", "hearts", "spades"],
}
CARD_TEXT = {"of": "{%s} of {%s}", "compact": "{%s}{%s}", "brackets": "[{%s} {%s}]"}


class Module:
    """Writes a module, and the script's calls of it. Subclasses say how a `field` is read."""

    def __init__(self, recipe):
        self.recipe = recipe
        self.has_no_cards = recipe.has("a hand is only its total")

    def rank_is(self, card, rank):
        return f"{self.field(card, 'rank')} == {literal(RANKS[self.recipe['ranks']][rank])}"

    def value(self, card):
        """The points of a card that is no ace, as an int."""
        points = self.field(card, "points")
        if self.recipe["ace"] == "text":
            points = f"int({points})"
        if self.recipe.has("a queen counts nothing"):
            points = f"(0 if {self.rank_is(card, QUEEN)} else {points})"
        return points

    def spelt(self, card):
        form = CARD_TEXT[self.recipe["card_text"]]
        return 'f"' + form % (self.field(card, "rank"), self.field(card, "suit")) + '"'

    def summed(self, hand, ace):
        """The script's own total, with every ace at one value."""
        if self.has_no_cards:  # then it is asked for only with low aces
            return f"({self.total(hand)} - 10 * {self.high_aces(hand)})"
        each = f"{ace} if {self.rank_is('card', ACE)} else {self.value('card')}"
        return f"sum({each} for card in {self.cards_of(hand)})"

    def constants(self):
        recipe = self.recipe
        wrong = {"a king counts 13": [10, 10, 13], "faces count 11, 12 and 13": [11, 12, 13]}
        ace = {"1": 1, "both values": [1, 11]}.get(recipe["ace"], 11)
        points = [*range(2, 11), *recipe.pick([10, 10, 10], wrong), ace]
        if recipe["ace"] == "text":
            points = map(str, points)
        values = list(zip(RANKS[recipe["ranks"]], points, strict=True))
        if recipe.has("no tens", "no threes"):
            del values[TEN if recipe.has("no tens") else THREE]
        if recipe["ranks"] in ("letters", "1 to 13"):
            values.insert(0, values.pop())
        fewer = {"three suits": 3, "a deck of one suit": 1}
        suits = literal(SUITS[recipe["suits"]][: recipe.pick(4, fewer)])
        if recipe["suits"] == "a set":
            suits = "{" + suits[1:-1] + "}"
        pairs = ", ".join(f"{literal(rank)}: {literal(value)}" for rank, value in values)
        seed = recipe.has("a fixed seed") and "random.seed(7)"
        return lines(f"SUITS = {suits}", f"VALUES = {{{pairs}}}", seed)

    def filled(self, fill):
        """The code that fills one deck, as often as this program does."""
        return block("for _ in range(6)", fill) if self.recipe.has("a shoe of six decks") else fill

    def shuffling(self, pile):
        """Code that shuffles the list in place."""
        if self.recipe.has("a copy is shuffled"):
            return lines(f"mixed = list({pile})", "random.shuffle(mixed)")
        return {
            "shuffle": f"random.shuffle({pile})",
            "sample": f"{pile}[:] = random.sample({pile}, len({pile}))",
            "random key": f"{pile}.sort(key=lambda card: random.random())",
            "swaps": block(
                f"for i in range(len({pile}) - 1, 0, -1)",
                "j = random.randint(0, i)",
                f"{pile}[i], {pile}[j] = {pile}[j], {pile}[i]",
            ),
        }[self.recipe["shuffling"]]

    def dealing(self, pile):
        """Code that takes `card` from the list."""
        anywhere = f"random.randint(0, len({pile}) - 1)"
        take = {
            "pop": f"card = {pile}.pop()",
            "pop first": f"card = {pile}.pop(0)",
            "choice and remove": lines(f"card = random.choice({pile})", f"{pile}.remove(card)"),
            "pop at random": f"card = {pile}.pop({anywhere})",
            "del": lines(f"card = {pile}[0]", f"del {pile}[0]"),
            "pointer": lines(f"card = {pile}[self.position]", "self.position += 1"),
        }[self.recipe["dealing"]]
        wrong = {
            "cards stay in the deck": f"card = random.choice({pile})",
            "copies are dealt and nothing is removed": f"card = {pile}[{anywhere}]",
        }
        if self.recipe.has("each card is picked from the ranks"):
            drawn = "rank, suit = random.choice(deck), random.choice(sorted(SUITS))"
            take = lines(drawn, "points = VALUES[rank]", f"card = {self.new_card()}")
        question = block(
            f"if {self.rank_is('card', ACE)}",
            block(
                'if input("An ace! Should it count high? (y/n): ") == "n"',
                f"{self.field('card', 'points')} = 1",
            ),
        )
        return lines(
            self.recipe.pick(take, wrong),
            self.recipe["copies"] == "dealt" and "card = copy.copy(card)",
            self.recipe.has("asks about an ace as it is dealt") and question,
        )

    def shown_card(self):
        """Where a hand keeps no cards, each is shown as it is dealt."""
        return lines(f"card = {self.take()}", f'print("+", {self.text("card")})')

    def kept_card(self):
        return "copy.copy(card)" if self.recipe["copies"] == "kept" else "card"

    def totalling(self, cards):
        """The body of a function that returns the total of these cards."""
        each, after = self.scoring("total", "aces", raises=self.recipe["ace"] == "1")
        early = self.recipe.has("the total is returned after one card") and "return total"
        loop = block(f"for card in {cards}", each, early)
        return lines("total = 0", "aces = 0", loop, after, "return total")

    def scoring(self, total, aces, raises=False):
        """Code that adds one `card` to the total, and code that then settles the aces."""
        recipe = self.recipe
        is_ace = self.rank_is("card", ACE)
        if recipe.has("asks 1 or 11", "asks big or small", "asks about an ace as it is dealt"):
            is_ace += f" and {self.field('card', 'points')} == 11"
        count = f"{aces} += 1"
        high = lines(count, f"{total} += 11")
        over = f"{total} > 21 and {aces} > 0"
        lower = lines(f"{total} -= 10", f"{aces} -= 1")
        fits = f"{total} += 11 if {total} + 11 <= 21 else 1"
        right = high, block(f"while {over}", lower)
        if raises:
            room = f"if {aces} > 0 and {total} + 10 <= 21"
            right = lines(count, f"{total} += 1"), block(room, f"{total} += 10")
        wrong = {
            "an ace is always 11": (f"{total} += 11", ""),
            "an ace is always 1": (f"{total} += 1", ""),
            "only one ace is lowered": (high, block(f"if {over}", lower)),
            "all aces are lowered together": (
                high,
                block(f"if {over}", f"{total} -= 10 * {aces}", f"{aces} = 0"),
            ),
            "an ace is fixed when it is dealt": (fits, ""),
            "aces are added last, 11 if it fits": (count, block(f"for _ in range({aces})", fits)),
            "asks about an ace in every total": (
                f'{total} += int(input("Count the ace as 1 or 11? "))',
                "",
            ),
        }
        on_ace, after = recipe.pick(right, wrong)
        always = f'{self.rank_is("card", JACK)} or "Queen"', f"{total} += 10"
        picture = recipe.has("every card but an ace counts 10") and always
        return chain((is_ace, on_ace), picture, (None, f"{total} += {self.value('card')}")), after
