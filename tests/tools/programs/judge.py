"""Who won a round of Levels 4 and 5."""

from .deck import ACE, TEN
from .source import chain, lines
from .wordings import OUTCOMES

BLACKJACK, WIN, PUSH, LOSE = (f'outcome = "{outcome}"' for outcome in OUTCOMES)


def judge(recipe, module):
    """Code that sets `outcome` from the two hands."""
    mine, theirs = module.total("player"), module.total("dealer")
    raw = module.summed("player", 11)
    wrong = {
        "the game counts the player's aces as 11": raw,
        "the total before the hits is compared": "first_totals[0]",
        "two aces stand as 22": f"{raw} if {module.count('player')} == 2 else {mine}",
    }
    if recipe.has("the game counts the dealer's aces as 11"):
        theirs = module.summed("dealer", 11)
    if recipe.has("the dealer's first total is compared"):
        theirs = "first_totals[1]"
    return lines(
        f"mine = {recipe.pick(mine, wrong)}",
        f"theirs = {theirs}",
        f"natural = mine == 21 and {module.count('player')} == 2",
        f"dealer_natural = theirs == 21 and {module.count('dealer')} == 2",
        chain(*bust(recipe, module), *blackjacks(recipe, module), *totals(recipe)),
    )


def bust(recipe, module):
    condition = {
        "22 is no bust": "mine > 22",
        "21 is a bust": "mine >= 21 and not natural",
        "the dealer's bust counts first": "mine > 21 and theirs <= 21",
        "two aces stand as 22": f"mine > 21 and {module.count('player')} > 2",
    }
    return [
        recipe.has("two busts push") and ("mine > 21 and theirs > 21", PUSH),
        (
            recipe.pick("mine > 21", condition),
            recipe.pick(LOSE, {"a crash on a bust": lines('print("Bust with " + mine)', LOSE)}),
        ),
    ]


def blackjacks(recipe, module):
    both = {
        "two blackjacks pay": BLACKJACK,
        "two blackjacks lose": LOSE,
        "two blackjacks crash": "outcome = tie",
    }
    ten = f"any({module.rank_is('card', TEN)} for card in {module.cards_of('player')})"
    demoted = {
        "a blackjack needs a face": (ten, WIN),
        "a blackjack needs the ace first": (module.rank_is(module.card_at("player", 1), ACE), WIN),
        "a blackjack pays even money if the dealer busts": ("theirs > 21", WIN),
        "a blackjack ties with a longer 21": ("theirs == 21", PUSH),
    }
    branches = [("natural and dealer_natural", recipe.pick(PUSH, both))]
    for name, (condition, result) in demoted.items():
        branches.append(recipe.has(name) and (f"natural and {condition}", result))
    ties = {"a longer 21 ties with a blackjack": "dealer_natural and mine != 21"}
    return [*branches, ("natural", BLACKJACK), (recipe.pick("dealer_natural", ties), LOSE)]


def totals(recipe):
    tie = LOSE if recipe.rules.dealer_wins_ties else PUSH
    long_21 = {"every 21 pays 3:2": BLACKJACK, "21 wins outright": WIN}
    dealer_bust = {
        "a dealer's bust loses": LOSE,
        "a dealer's bust pushes": PUSH,
        "a crash on a dealer's bust": lines('print("The dealer busts with " + theirs)', WIN),
    }
    higher = {
        "totals are compared as text": "str(mine) > str(theirs)",
        "a win needs 20": "mine > theirs and mine >= 20",
        "the lower total wins": "mine < theirs",
    }
    return [
        recipe.has(*long_21) and ("mine == 21", recipe.pick(None, long_21)),
        recipe.has("the dealer's 21 wins a tie") and ("theirs == 21", LOSE),
        ("theirs > 21", recipe.pick(WIN, dealer_bust)),
        (recipe.pick("mine > theirs", higher), WIN),
        ("mine == theirs", recipe.pick(tie, {"a tie loses": LOSE, "a tie wins": WIN})),
        (None, LOSE),
    ]
