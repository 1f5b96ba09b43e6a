"""The questions that are not about money."""

from .source import block, chain, lines, literal, quote, say
from .wordings import text


def ask(recipe, target, prompt, around="{}"):
    """Code that asks, and stores the answer after passing it through `around`."""
    if recipe["asking"] == "prompt":
        return f"{target} = " + around.format(f"input({quote(prompt)})")
    end = "" if recipe["asking"] == "print" else ', end=""'
    return lines(f"print({quote(prompt)}{end})", f"{target} = " + around.format("input()"))


def ask_word(recipe, target, prompt, accepted=None):
    """Ask for a word, and again until it is one of `accepted`, if there are any."""
    question = ask(recipe, target, prompt, "{}.lower()")
    if not accepted:
        return question
    retry = block(f"while {target} not in {literal(accepted)}", say("Not understood."), question)
    return lines(question, retry)


def is_one_of(variable, words):
    if len(words) == 1:
        return f"{variable} == {literal(words[0])}"
    return f"{variable} in {literal(words)}"


def vocabulary(recipe, words):
    """For each of the lesson's words, the spellings that this program takes."""
    spell = {"letters": lambda w: [w[0]], "whole words": lambda w: [w], "both": lambda w: [w[0], w]}
    return [spell[recipe["words"]](word) for word in words]


def hint(recipe, spellings):
    if recipe["words_hint"] == "hidden":
        return ""
    return "(" + "/".join(words[0] for words in spellings) + "): "


def offers_x(recipe):
    return recipe["leave"] not in (None, "again") and not recipe.has("no way to leave")


def opening(recipe, layout):
    exit_hint = offers_x(recipe) and recipe["x_hint"] == "banner"
    return layout.step(
        "show_title",
        "",
        "",
        recipe["format"] == "locale" and 'locale.setlocale(locale.LC_ALL, "")',
        recipe.has("a data file is not uploaded") and 'print(open("banner.txt").read())',
        say(text(recipe, "banner")),
        name(recipe),
        number(recipe),
        menu(recipe),
        exit_hint and say(text(recipe, "exit")),
    )


def name(recipe):
    if recipe["name"] == "none":
        return ""
    prompt = {
        "what do they call you": "What do they call you around here? ",
        "who is playing": "Who's taking the seat? ",
    }[recipe["name"]]
    return lines(ask(recipe, "who", prompt), say("Good luck, {who}!"))


def number(recipe):
    if recipe["number"] == "an age":
        question = ask(recipe, "age", "How many years have you been alive? ", "int({})")
        return lines(question, block("if age < 18", say("Adults only."), "sys.exit()"))
    return recipe["number"] == "a lucky number" and lines(
        ask(recipe, "lucky", "Pick a lucky number: ", "int({})"), say("May {lucky} serve you well.")
    )


def menu(recipe):
    if recipe["menu"] == "none":
        return ""
    play, rules, leave = "123" if recipe["menu"] == "numbers" else "prq"
    return block(
        "while True",
        say(f"{play}) Play\n{rules}) Rules\n{leave}) Quit"),
        ask_word(recipe, "option", "Choose: "),
        chain(
            (f'option == "{play}"', "break"),
            (f'option == "{rules}"', say("Get closer to twenty-one than the dealer.")),
            (f'option == "{leave}"', "sys.exit()"),
        ),
    )


def pause(recipe):
    return {
        "none": "",
        "enter": 'input("Press Enter to go on...")',
        "sleep": "time.sleep(1)",
        "clear": 'os.system("cls" if os.name == "nt" else "clear")',
    }[recipe["pause"]]


def play_again(recipe, before=""):
    """The question, and the condition under which its answer means leaving."""
    yes, no = ("yes", "no") if recipe["again"] == "yes/no" else ("y", "n")
    prompt = text(recipe, "quit" if recipe["again"] == "quit y/n" else "again")
    accepted = recipe["validation"] == "loops" and [yes, no]
    leaves = {"until n": 'answer == "n"', "quit y/n": 'answer == "y"'}
    leaves = recipe.pick(
        leaves.get(recipe["again"], f'answer != "{yes}"'),
        {
            "y quits and n plays": f'answer == "{yes}"',
            "the answer to play again is ignored": "answer is None",
        },
    )
    return ask_word(recipe, "answer", f"{before}{prompt}({yes}/{no}): ", accepted), leaves


def between_rounds(recipe, stop):
    """Questions after a round, other than "play again?"."""
    between = {
        "none": "",
        "statistics": lines(
            ask_word(recipe, "reply", "Show your statistics? (y/n): "),
            block('if reply == "y"', say("Rounds so far: {rounds}")),
        ),
        "rating": ask(recipe, "reply", "How did that feel? (good/bad): "),
        "stars": ask(recipe, "stars", "Give the table 1 to 5 stars: ", "int({})"),
    }[recipe["between"]]
    late = {
        "none": "",
        "drink": block(
            "if rounds % 12 == 0",
            ask_word(recipe, "reply", "The waiter comes by. A free lemonade? (y/n): "),
            block('if reply == "y"', say("Cheers!")),
        ),
        "keep going": block(
            "if rounds % 25 == 0",
            ask_word(recipe, "reply", "You have been here a while. Keep going? (y/n): "),
            block('if reply == "n"', stop),
        ),
    }[recipe["late"]]
    return lines(counts_rounds(recipe) and "rounds += 1", between, late)


def counts_rounds(recipe):
    return recipe["between"] == "statistics" or recipe["late"] != "none"
