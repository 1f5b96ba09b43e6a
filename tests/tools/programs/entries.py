"""Asking for the starting money and for the bet."""

from .dialogue import ask, ask_word, offers_x, play_again
from .money import amount, balance_line, in_prompt
from .source import block, chain, lines, say
from .wordings import text

FILE_FAULTS = ("the balance comes from a file", "the balance comes from a file, or is 500")


def refuse(condition, message):
    return block(f"if {condition}", say(message), "continue")


def convert(recipe, target, whole):
    """Turn `entry` into a number. Returns the code, and whether it must stand in a loop."""
    code = f"{target} = {'int' if whole else 'float'}(entry)"
    if target == "bank" and recipe.has("the starting money is truncated"):
        code = "bank = int(float(entry))"
    if recipe["validation"] == "none":
        return code, False
    complaint = say("Whole numbers only." if whole else "That is not a number.")
    return lines(block("try", code), block("except ValueError", complaint, "continue")), True


def starting_money(recipe, layout):
    read = 'bank = float(open("money.txt").read())'
    unasked = {
        "always 1000 to start": "bank = 1000",
        FILE_FAULTS[0]: read,
        FILE_FAULTS[1]: lines(block("try", read), block("except OSError", "bank = 500")),
    }
    body = recipe.pick("", unasked)
    if body:
        shown = not recipe.has("no balance is shown") and balance_line(recipe)
        return layout.step("get_money", "", "bank", body, shown)
    whole = recipe.has("int() for the starting money", "int() for both entries")
    number, loops = convert(recipe, "bank", whole)
    limit = recipe.pick(
        recipe["limits"] == "all" and refuse("not 100 <= bank <= 10000", "Bring 100 to 10,000."),
        {"starting money is at most 5000": refuse("bank > 5000", "Bring at most 5,000.")},
    )
    body = lines(ask(recipe, "entry", text(recipe, "start")), number, limit)
    if loops or limit:
        body = block("while True", body, "break")
    if recipe.has("a bonus is added to the start"):
        body = lines(body, "bank = round(bank + 50, 2)", balance_line(recipe))
    return layout.step("get_money", "", "bank", body)


def buy_chips(recipe):
    return recipe.has(*FILE_FAULTS) and block(
        "if bank < 10",
        ask_word(recipe, "reply", "You are low. Buy more chips? (y/n): "),
        block('if reply == "y"', ask(recipe, "chips", "How many? ", "float({})"), "bank += chips"),
    )


def save(recipe):
    write = block('with open("money.txt", "w") as file', "file.write(str(bank))")
    return recipe.has(*FILE_FAULTS) and write


def data_files(recipe):
    return {"money.txt": "1000.0\n"} if recipe.has(FILE_FAULTS[0]) else {}


def minimum_bet(recipe):
    usual = 5 if recipe["limits"] in ("5 to 1000", "all") else 0
    return recipe.pick(usual, {"the minimum bet is 10": 10})


def bet_checks(recipe):
    table = recipe.pick(
        minimum_bet(recipe) and refuse("bet < 5 or bet > 1000", "Bets run from 5 to 1,000."),
        {
            "the minimum bet is 10": refuse("bet < 10", "The minimum bet is 10."),
            "the maximum bet is 100": refuse("bet > 100", "The maximum bet is 100."),
        },
    )
    covered = "bank" if recipe["rounding"] == "balance" else "round(bank, 2)"
    return lines(
        recipe["validation"] == "loops" and refuse("bet <= 0", "A bet must be above zero."),
        table,
        recipe["limits"] in ("balance", "all")
        and refuse(f"bet > {covered}", "You can't afford it."),
        recipe["confirm"] == "y/n"
        and lines(
            ask_word(recipe, "reply", "You are betting {bet}. Is that right? (y/n): "),
            block('if reply not in ("y", "yes")', "continue"),
        ),
    )


def bet(recipe, layout):
    """Code that sets `bet`, to None if the player leaves."""
    prompt = text(recipe, "bet")
    if offers_x(recipe) and recipe["x_hint"] == "prompt":
        prompt = f"{text(recipe, 'exit')}. {prompt.lstrip()}"
    if in_prompt(recipe) == "bet":
        prompt = f"[{text(recipe, 'balance')} {amount(recipe)}] {prompt.lstrip()}"
    question = ask(recipe, "entry", prompt)
    whole = recipe.has("int() for the bet", "int() for both entries")
    number, loops = convert(recipe, "bet", whole)
    checks = bet_checks(recipe)

    on_x = ""
    if recipe.has("x is ignored"):
        on_x, loops = "continue", True
    elif recipe["leave"] == "x then again":
        again, leaves = play_again(recipe)
        on_x, loops = lines(again, block(f"if {leaves}", "bet = None", "break"), "continue"), True
    elif offers_x(recipe) and not recipe.has("x crashes"):
        on_x = lines("bet = None", (loops or checks) and "break")

    is_x = 'entry.lower() == "x"'
    if loops or checks:
        leave = on_x and block(f"if {is_x}", on_x)
        body = block("while True", question, leave, number, checks, "break")
    else:
        body = lines(question, chain((is_x, on_x), (None, number)) if on_x else number)
    return layout.step(
        "get_bet", "" if recipe.has("the bet is asked first") else "bank", "bet", body
    )
