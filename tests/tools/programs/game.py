"""Levels 2 to 5: the loop of rounds, around whatever decides each of them."""

import re

from . import dialogue, entries, money, outcomes
from .layout import Layout
from .lists import Lists
from .objects import Objects
from .play import Round
from .source import block, lines, say, with_imports
from .wordings import text

# What one round hands on to the next.
STATE = ("bank", "start", "best", "rounds", "bet", "outcome", "deck", "player", "dealer")


def files(recipe):
    layout = Layout(recipe)
    has_money = not recipe.has("no money at all")
    is_stale = recipe.has("the old balance is shown")
    title = dialogue.opening(recipe, layout)
    start = has_money and entries.starting_money(recipe, layout)
    bet = has_money and lines(entries.buy_chips(recipe), entries.bet(recipe, layout))
    prepare, play, conditions, others = decide(recipe, layout)
    setup = lines(
        title,
        start,
        recipe.has("the balance resets") and "start = bank",
        recipe["report"] == "best" and "best = bank",
        dialogue.counts_rounds(recipe) and "rounds = 0",
        outcomes.fixed_seed(recipe),
        prepare,
    )
    if recipe.has("the bet is asked once"):
        leave = dialogue.offers_x(recipe) and block("if bet is None", "sys.exit()")
        setup, bet = lines(setup, bet, leave), ""
    one_round = lines(
        recipe.has("a crash after the bet") and 'print("Betting " + bet)',
        recipe.has("the balance resets") and "bank = start",
        dialogue.pause(recipe),
        money.take_stake(recipe),
        play,
        is_stale and money.report(recipe),
        money.settle(recipe, layout, conditions),
        has_money and not is_stale and money.report(recipe),
        after_round(recipe, conditions),
    )
    script = layout.script(
        setup, loop(recipe, layout, setup, bet, one_round), say(text(recipe, "bye"))
    )
    imports = {"cards": recipe["module_import"], "objects": recipe["module_import"]}
    script = with_imports(script, random=recipe["random_import"], **imports)
    return {f"{recipe.assignment}_blackjack.py": script, **others, **entries.data_files(recipe)}


def decide(recipe, layout):
    """Code for before the loop, code that sets `outcome`, how to test it, and further files."""
    if recipe.assignment == "level2":
        return "", *outcomes.asked(recipe, layout), {}
    if recipe.assignment == "level3":
        draw = outcomes.drawn(recipe, layout)
        before, inside = (draw, "") if recipe.has("drawn before the loop") else ("", draw)
        return before, inside, outcomes.NAMED, {}
    if recipe.assignment == "level4":
        module = Lists(recipe)
        others = module.files()
    elif recipe.has("the game plays with cards.py"):
        module = Lists(recipe)
        others = module.files() | Objects(recipe).files()
    else:
        module = Objects(recipe)
        others = module.files()
    layout.helpers.append(module.in_script())
    game = Round(recipe, layout, module)
    return game.prepare(), game.play(), outcomes.NAMED, others


def stop(recipe):
    """The statement that ends the game."""
    farewell = lines(say(text(recipe, "bye")), "sys.exit()")
    return {"exit": farewell, "recursion": "return"}.get(recipe["loop"], "break")


def after_round(recipe, conditions):
    lost = conditions[3] or "not (" + " or ".join(conditions[:3]) + ")"
    if conditions is outcomes.NAMED:
        lost = 'outcome == "lose"'
    ending = {
        "one round only": stop(recipe),
        "a crash after the first result": "played += 1",
        "it ends after a blackjack": block(f"if {conditions[0]}", stop(recipe)),
        "it ends after a loss": block(f"if {lost}", stop(recipe)),
    }
    return lines(
        recipe.has("a loss is forgotten") and block(f"if {lost}", "bank = round(bank + bet, 2)"),
        entries.save(recipe),
        recipe.pick("", ending),
        broke(recipe),
        dialogue.between_rounds(recipe, stop(recipe)),
    )


def broke(recipe):
    if recipe.has("no money at all", *entries.FILE_FAULTS):
        return ""
    minimum = entries.minimum_bet(recipe)
    no_bet_left = recipe["limits"] in ("balance", "all")
    if recipe["broke"] == "plays on" and not no_bet_left:
        return ""
    gone = f"round(bank, 2) < {minimum}" if minimum and no_bet_left else "bank < 0.005"
    if not minimum and recipe["rounding"] == "balance":
        gone = "bank <= 0"
    last_word = money.in_prompt(recipe) and money.balance_line(recipe)
    return block(f"if {gone}", last_word, say("You cannot cover another bet."), stop(recipe))


def loop(recipe, layout, setup, bet, one_round):
    question, leaves = "", ""
    if recipe["leave"] in ("again", "both"):
        balance = f"[{text(recipe, 'balance')} {money.amount(recipe)}] "
        question, leaves = dialogue.play_again(recipe, balance if money.in_prompt(recipe) else "")
        question = layout.step(
            "ask_again", "bank" if money.in_prompt(recipe) else "", "answer", question
        )
    again = question and lines(question, block(f"if {leaves}", stop(recipe)))
    x_leaves = bet and recipe["leave"] != "again"

    if recipe["loop"] == "priming" and x_leaves:
        return lines(bet, block("while bet is not None", one_round, again, bet))
    if recipe["loop"] == "priming":
        body = lines(bet, one_round, question, f"finished = {leaves}")
        return lines("finished = False", block("while not finished", body))
    body = lines(bet, x_leaves and block("if bet is None", stop(recipe)), one_round, again)
    if recipe["loop"] == "recursion":
        state = " ".join(name for name in STATE if re.search(rf"\b{name} = ", setup))
        layout.define("next_round", state, body, layout.call("next_round", state))
        return layout.call("next_round", state)
    return block("while True", body)
