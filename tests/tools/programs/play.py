"""One round of Levels 4 and 5: the deal, the two turns, and the cards on the screen."""

from .deck import ACE
from .dialogue import ask, ask_word, hint, is_one_of, vocabulary
from .judge import judge
from .source import block, chain, lines, quote, say
from .wordings import text

HANDS = ("player", "dealer")
# The words for hit and for stand, and the prompt if it is not the usual one.
OWN_WORDS = {
    "numbers for words": ("1", "2", "Type 1 to hit or 2 to stand: "),
    "words of its own": ("twist", "stick", "Twist or stick? (twist/stick): "),
    "y/n for another card": ("y", "n", "Another card? (y/n): "),
    "hit or stay": ("hit", "stay", "Hit or stay? (hit/stay): "),
}
STALE_TOTALS = ("the total before the hits is compared", "the dealer's first total is compared")
ACE_QUESTIONS = {
    "asks 1 or 11": ("Is your ace worth 1 or 11? ", "1"),
    "asks big or small": ("Do you want that one big or small? (big/small): ", "small"),
}


class Round:
    def __init__(self, recipe, layout, module):
        self.recipe = recipe
        self.layout = layout
        self.module = module
        self.late_card = len(recipe["order"]) == 3
        if recipe.has(*STALE_TOTALS):
            layout.helpers.append("first_totals = [0, 0]")

    def prepare(self):
        """What is made once, before the first round."""
        return lines(
            self.recipe["deck"] == "kept" and self.new_deck(),
            self.recipe["hands"] == "cleared" and self.new_hands(),
        )

    def play(self):
        recipe, module = self.recipe, self.module
        deck = self.new_deck()
        if recipe["deck"] == "kept":
            low = recipe.pick(22, {"the deck is rebuilt too late": 4})
            deck = block(f"if {module.cards_left()} < {low}", deck)
        hands = self.new_hands()
        if recipe["hands"] == "cleared":
            hands = lines(*map(module.clear, HANDS))
        turns = [self.deal(), self.players_turn(), self.dealers_turn()]
        if recipe["dealer_plays"] == "first":
            turns.insert(1, turns.pop())
        turns.insert(1, self.offer())
        return lines(
            not recipe.has("the deck is never rebuilt") and deck,
            not recipe.has("the hands are never emptied") and hands,
            *turns,
            self.show_dealer(),
            self.layout.step("find_outcome", "player dealer", "outcome", judge(recipe, module)),
        )

    def new_deck(self):
        return self.layout.step(
            "prepare_deck",
            "",
            "deck",
            self.module.new_deck(),
            not self.recipe.has("the game never shuffles") and self.module.shuffle(),
            self.recipe["burn"] == "one card" and self.module.take(),
        )

    def new_hands(self):
        return lines(*(f"{hand} = {self.module.new_hand()}" for hand in HANDS))

    def step(self, name, changed, *body):
        outputs = changed if self.module.rebinds else ""
        return self.layout.step(name, "deck player dealer", outputs, *body)

    def deal(self):
        module = self.module
        up_card = f"print({quote(text(self.recipe, 'hands')[1])}, {module.text('card')})"
        question = self.ace_question()
        return self.step(
            "first_cards",
            "player dealer",
            *(module.draw(HANDS["PD".index(who)]) for who in self.recipe["order"]),
            not module.has_no_cards and lines(f"card = {module.card_at('dealer', 0)}", up_card),
            self.show("player", hidden=self.recipe.has("the player's cards are not shown")),
            question and block(f"for card in {module.cards_of('player')}", question),
        )

    def offer(self):
        """Something that a player may decline, straight after the deal."""
        recipe, module = self.recipe, self.module
        has_money = not recipe.has("no money at all")
        if recipe["offer"] == "insurance" and has_money:
            return block(
                f"if {module.rank_is(module.card_at('dealer', 0), ACE)}",
                ask_word(recipe, "reply", "Cover half your bet against a blackjack? (y/n): "),
                block('if reply == "y"', "bank = bank - bet / 2"),
            )
        if recipe["offer"] == "side bet" and has_money:
            prompt = "Side bet on a pair (0 for none): "
            return lines(ask(recipe, "extra", prompt, "float({})"), "bank = bank - extra")
        return recipe["offer"] == "advice" and lines(
            ask_word(recipe, "reply", "Would you like a tip on when to hit? (y/n): "),
            block('if reply == "y"', say("Stand on seventeen.")),
        )

    def ace_question(self):
        prompt, low = self.recipe.pick((None, None), ACE_QUESTIONS)
        return prompt and block(
            f"if {self.module.rank_is('card', ACE)}",
            ask(self.recipe, "reply", prompt),
            block(f'if reply == "{low}"', f"{self.module.field('card', 'points')} = 1"),
        )

    def show(self, hand, hidden=False):
        module = self.module
        title = text(self.recipe, "hands")[0 if hand == "player" else 2]
        each = f"for card in {module.cards_of(hand)}"
        if hidden or module.has_no_cards:
            shown = say(title)
        elif self.recipe["showing"] == "one line":
            shown = f'print({quote(title)}, ", ".join({module.text("card")} {each}))'
        else:
            shown = lines(say(title), block(each, f"print({module.text('card')})"))
        return lines(shown, self.show_total(hand))

    def show_total(self, hand):
        line = f"print({quote(text(self.recipe, 'total'))}, {self.total(hand)})"
        return self.recipe["totals"] == "shown" and line

    def show_dealer(self):
        shown = self.show("dealer", hidden=self.recipe.has("the dealer's cards are not shown"))
        if self.recipe["after_bust"] == "ends":
            shown = block(f"if {self.still_in()}", shown)
        return self.layout.step("show_dealer", "player dealer", "", shown)

    def total(self, hand):
        if self.recipe.has(f"the game counts the {hand}'s aces as 11"):
            return self.module.summed(hand, 11)
        return self.module.total(hand)

    def still_in(self):
        return f"{self.total('player')} <= {self.recipe.pick(21, {'22 is no bust': 22})}"

    def no_blackjack(self, hand):
        return f"not ({self.module.count(hand)} == 2 and {self.total(hand)} == 21)"

    def move(self):
        """The question, and the condition under which its answer means standing."""
        recipe = self.recipe
        hit, stand = vocabulary(recipe, ("hit", "stand"))
        prompt = text(recipe, "move") + hint(recipe, (hit, stand))
        own = recipe.pick(None, OWN_WORDS)
        if own:
            hit, stand, prompt = [own[0]], [own[1]], own[2]
        accepted = recipe["other_word"] == "asked again" and hit + stand
        stands = is_one_of("move", stand)
        if recipe["other_word"] == "last":
            stands = f"not {is_one_of('move', hit)}"
        wrong = {
            "a hit is taken for a stand": 'move != "Hit"',
            "every answer hits": f'not ({is_one_of("move", hit)} or "H")',
        }
        return ask_word(recipe, "move", prompt, accepted), recipe.pick(stands, wrong)

    def players_turn(self):
        recipe, module = self.recipe, self.module
        if recipe.has("no move is asked"):
            return ""
        question, stands = self.move()
        last = f"{module.count('player')} - 1"
        newest = f"card = {module.card_at('player', last)}"
        shown = self.show("player")
        if recipe["showing"] == "new card" and not module.has_no_cards:
            drawn = f'print("+", {module.text("card")})'
            shown = lines(newest, drawn, self.show_total("player"))
        if recipe.has("the player's cards are not shown", "a card from a hit is not shown"):
            shown = self.show_total("player")
        on_stand = "break"
        if recipe.has("each stand deals the dealer one card"):
            done = block(f"if {self.total('dealer')} >= 17", "break")
            on_stand = lines(done, module.draw("dealer"), "continue")
        turn = block(
            f"while {self.total('player')} {'<' if recipe['on_21'] == 'stands' else '<='} 21",
            question,
            block(f"if {stands}", on_stand),
            recipe.has("a crash on a hit") and "hits += 1",
            module.draw("player"),
            recipe.has("the dealer draws with each hit") and module.draw("dealer"),
            shown,
            recipe.has("the turn ends at five cards") and block(f"if {last} == 4", "break"),
            self.ace_question() and lines(newest, self.ace_question()),
            recipe.has("one hit only") and "break",
        )
        if recipe.has("the turn is played twice"):
            turn = lines(turn, turn)
        if recipe.has("a crash on a pair"):
            one, other = (module.field(module.card_at("player", n), "rank") for n in (0, 1))
            turn = lines(block(f"if {one} == {other}", 'print("Split for " + split_cost)'), turn)
        checked = {"ends": HANDS, "no peek": HANDS[:1], "plays on": ()}[recipe["on_blackjack"]]
        if checked:
            turn = block("if " + " and ".join(map(self.no_blackjack, checked)), turn)
        return self.step("players_turn", "player dealer", self.first_total("player"), turn)

    def first_total(self, hand):
        noted = f"first_totals[{HANDS.index(hand)}] = {self.total(hand)}"
        return self.recipe.has(STALE_TOTALS[HANDS.index(hand)]) and noted

    def dealers_turn(self):
        recipe = self.recipe
        conditions = []
        if recipe["on_blackjack"] != "plays on":
            conditions.append(self.no_blackjack("player"))
        if recipe["after_bust"] == "ends" and recipe["dealer_plays"] == "last":
            conditions.append(self.still_in())
        if recipe.has("the dealer does not draw against 21"):
            conditions.append(f"{self.total('player')} != 21")
        draws = self.dealers_draws()
        if draws and conditions:
            draws = chain((" and ".join(conditions), draws))
        second_card = self.late_card and self.module.draw("dealer")
        return self.step("dealers_turn", "dealer", second_card, self.first_total("dealer"), draws)

    def dealers_draws(self):
        recipe, module = self.recipe, self.module
        mine, theirs, hard = self.total("player"), self.total("dealer"), module.summed("dealer", 1)
        wrong = {
            "the dealer stands on 16": f"while {theirs} < 16",
            "the dealer hits 17": f"while {theirs} <= 17",
            "the dealer draws once": f"if {theirs} < 17",
            "the dealer always takes one card": f"if {self.no_blackjack('dealer')}",
            "the dealer chases the player": f"while {theirs} < 17 or {theirs} < {mine} <= 21",
            "the dealer stops when ahead": f"while {theirs} < 17 and {theirs} <= {mine}",
            "the dealer hits a soft 17": f"while {theirs} < 17 or ({theirs} == 17 and {hard} == 7)",
            "the dealer hits a soft 17 or 18": f"while {theirs} < 19 and {hard} < 17",
            "the dealer stands on a soft 16": f"while {theirs} < 16 or {theirs} == {hard} == 16",
        }
        if recipe.has("the dealer never draws"):
            return ""
        drop = {"the dealer drops the cards": f"card = {module.take()}"}
        hits_soft_17 = recipe.rules.dealer_hits_soft_17 and wrong["the dealer hits a soft 17"]
        header = recipe.pick(hits_soft_17 or f"while {theirs} < 17", wrong)
        crash = recipe.has("a crash on the dealer's draw") and f'print("Draws on " + {theirs})'
        draws = block(header, crash, recipe.pick(module.draw("dealer"), drop))
        if recipe.has("a crash unless the dealer draws"):
            return lines(block(f"if {theirs} >= 17", 'print("Stands on " + dealer_sum)'), draws)
        return draws
