"""The kata's blackjack.py."""

from .source import block, chain, lines, paragraphs, say

CASES = """cases = [
    ([10, 5, 5], [7, 2, 10], "Player"),
    ([10, 5, 4], [7, 2, 10], "Dealer"),
    ([10, 5, 10], [7, 2, 10], "Dealer"),
    ([10, 5, 10], [10, 5, 10], "Dealer"),
    ([10, 5, 5], [10, 8, 3], "Player"),
    ([10, 7, 7], [10, 7, 7], "Player"),
    ([10, 2, 2, 7], [10, 5, 5, 7], "Player"),
]"""
WRONG_LIMITS = {
    "player": {"the player stays on 16": 15, "the player hits on 17": 17},
    "dealer": {"the dealer stays on 17": 16, "the dealer hits on 18": 18},
}


def files(recipe):
    helpers = {}
    play = play_blackjack(recipe, helpers)
    if recipe.has("the helper is never called"):
        helpers["is_bust"] = block("def is_bust(score)", "return score > 21")
    state = {
        "the place in the deck is kept": 'places = {"player": 2, "dealer": 2}',
        "a bust is remembered": "busts = []",
    }
    start = {
        "no guard": "main()",
        "main() is never called": "",
        "the guard is misspelt": block('if __name__ == "main"', "main()"),
    }
    code = paragraphs(
        recipe.has("input() at import") and 'input("Press Enter to start.")',
        recipe.pick("", state),
        dealing(recipe),
        *helpers.values(),
        play,
        main(recipe),
        recipe.pick(block('if __name__ == "__main__"', "main()"), start),
    )
    return {"blackjack.py": code + "\n"}


def dealing_name(recipe):
    return recipe.pick("deal_first_two_cards", {"dealing has another name": "first_cards"})


def dealing(recipe):
    cards = ("deck.pop(0)",) * 2 if recipe["drawing"] == "pops" else ("deck[0]", "deck[1]")
    wrong = {
        "dealing returns the cards": "[{}, {}]",
        "dealing counts one card twice": "2 * [{}, {}][0]",
        "dealing counts a pair once": "sum(set([{}, {}]))",
    }
    result = recipe.pick("{} + {}", wrong).format(*cards)
    return block(f"def {dealing_name(recipe)}(deck)", f"return {result}")


def play_blackjack(recipe, helpers):
    deal = recipe.pick("{}", {"dealing returns the cards": "sum({})"})
    deals = [
        f"{who} = " + deal.format(f"{dealing_name(recipe)}({who}s_deck)") for who in WRONG_LIMITS
    ]
    players, dealers = (turn(recipe, who, helpers) for who in WRONG_LIMITS)
    if recipe["after_bust"] == "ends":
        dealers = block(f"if not {players_bust(recipe)}", dealers)
    winner = judging(recipe)
    if recipe["winner"] == "helper":
        helpers["winner"] = block("def determine_winner(player, dealer)", winner)
        winner = "return determine_winner(player, dealer)"
    return block(
        "def play_blackjack(players_deck, dealers_deck)",
        *deals,
        players,
        dealers,
        recipe["prints"] == "scores" and say("Player has {player}, Dealer has {dealer}"),
        winner,
    )


def turn(recipe, who, helpers):
    """The code that plays one hand. The helper that it calls is added to `helpers`."""
    limit = recipe.pick(getattr(recipe.rules, f"{who}_hits_on"), WRONG_LIMITS[who])
    wrong = {"one hit only": 1, "two hits at most": 2, f"the {who} hits once only": 1}
    most = recipe.pick(None, wrong)
    if recipe.has("no other helper", "the helper is never called"):
        return hitting(recipe, who, f"{who}s_deck", who, limit, most)
    shared = recipe["turns"] == "one helper"
    name = "hit_or_stay" if shared else f"{who}s_turn"
    parameters = "deck, score, limit" if shared else "deck, score"
    bound = "limit" if shared else limit
    if recipe["drawing"] == "recursion":
        stays = f"score > {bound}" + (f" or place == {2 + most}" if most else "")
        rest = parameters.replace("score", "score + deck[place]")
        body = lines(block(f"if {stays}", "return score"), f"return {name}({rest}, place + 1)")
        parameters += ", place=2"
    else:
        body = lines(hitting(recipe, who, "deck", "score", bound, most), "return score")
    helpers[name] = block(f"def {name}({parameters})", body)
    return f"{who} = {name}({who}s_deck, {who}{f', {limit}' if shared else ''})"


def hitting(recipe, who, deck, score, limit, most):
    if recipe["drawing"] == "for loop":
        stay = block(f"if {score} > {limit}", "break")
        return block(f"for card in {deck}[2:{2 + most if most else ''}]", stay, f"{score} += card")
    before, hit, after = {
        "index": ("place = 2", lines(f"{score} += {deck}[place]", "place += 1"), ""),
        "pops": ("", f"{score} += {deck}.pop(0)", ""),
        "copies": (f"rest = {deck}[2:]", f"{score} += rest.pop(0)", ""),
    }[recipe["drawing"]]
    if recipe.has("the place in the deck is kept"):
        before, after = f'place = places["{who}"]', f'places["{who}"] = place'
    hits = block(f"{'if' if most else 'while'} {score} <= {limit}", hit)
    return lines(before, *[hits] * (most or 1), after)


def players_bust(recipe):
    wrong = {"the player's 22 stands": "player > 22", "the player's 21 busts": "player >= 21"}
    return recipe.pick("player > 21", wrong)


def judging(recipe):
    def wins(who):
        who = recipe.pick(who, {"the winner is in lower case": who.lower()})
        who = recipe.pick(who, {"always the dealer": "Dealer"})
        return say(who) if recipe.has("the winner is printed") else f'return "{who}"'

    dealers_bust = {
        "the dealer's 22 stands": "dealer > 22",
        "the dealer's 21 busts": "dealer >= 21",
    }
    higher = {
        "a higher dealer loses": "player != dealer",
        "a win needs two points more": "player > dealer + 1",
        "the player wins ties": "player >= dealer",
    }
    remembered = recipe.has("a bust is remembered")
    busts = [
        ("busts" if remembered else players_bust(recipe), wins("Dealer")),
        not recipe.has("the dealer never busts")
        and (recipe.pick("dealer > 21", dealers_bust), wins("Player")),
    ]
    if recipe.has("the dealer's bust counts first"):
        busts.reverse()
    return lines(
        remembered and block("if player > 21", "busts.append(player)"),
        chain(
            *busts,
            recipe.has("the player's 21 wins outright") and ("player == 21", wins("Player")),
            (recipe.pick("player > dealer", higher), wins("Player")),
            recipe.has("a tie returns Tie") and ("player == dealer", wins("Tie")),
            (None, wins("Dealer")),
        ),
    )


def main(recipe):
    if recipe["main"] == "one game":
        return block("def main()", "print(play_blackjack([10, 5, 5, 9, 9], [7, 2, 10, 9, 9]))")
    return block(
        "def main()",
        CASES,
        block(
            "for players, dealers, expected in cases",
            "winner = play_blackjack(players + [10] * 20, dealers + [10] * 20)",
            say("expected: {expected}  computed: {winner}"),
        ),
    )
