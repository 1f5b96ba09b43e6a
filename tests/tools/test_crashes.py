"""A beginner's crash is quoted with the calls that led to it, and a hint that fits the error."""

import pytest
from edits import checked, edited, failed, sample

OPENING = 'money = float(input("Starting money: "))\nbet = float(input("Bet: "))\n'
LINES = (
    'print("Blackjack", money + bet * 1.5)\nprint("Win", money + bet)\n'
    'print("Push", money)\nprint("Lose", money - bet)\n'
)
ASKS = 'def main():\n    money = float(input("Starting money: "))\n'
# What follows the opening, words of its hint, and the lines that are quoted.
CRASHES = {
    "no indentation": ("if bet > 0:\nprint(bet)\n", "indent the next line", [4]),
    "too much indentation": ("  print(bet)\n", "Line them up", [3]),
    "uneven indentation": ("if bet:\n    print(1)\n  print(2)\n", "exactly under", [5]),
    "no colon": ("if bet > 0\n    print(bet)\n", "with a colon", [3]),
    "= for ==": ("if bet = 0:\n    print(bet)\n", "To compare, write ==", [3]),
    "an open bracket": ("print(round(bet, 2)\n", "each bracket needs its pair", [3]),
    "text plus a number": ('print("Win: " + money)\n', "text and a number do not mix", [3]),
    "a number plus text": ('print(money + "$")\n', "text and a number do not mix", [3]),
    "a misspelt name": ("print(mony + bet)\n", "did you mean money?", [3]),
    "a capital": ("Print(money)\n", "did you mean print?", [3]),
    "an unset name": ("print(winnings)\n", "winnings has no value here", [3]),
    "a name that is set later": ("print(won)\nwon = bet\n", "has no value yet", [3, 4]),
    "another function's name": (
        "def pay():\n    won = bet\npay()\nprint(won)\n",
        "won exists only inside pay",
        [6, 4],
    ),
    "no import": ("print(random.random())\n", "import random", [3]),
    "a shadowed round": (
        "round = 1\nprint(round(money, 2))\n",
        "your variable round hides the built-in function round",
        [4, 3],
    ),
    "a function called round": (
        "def round():\n    print(round(money, 2))\nround()\n",
        "your function round hides the built-in function round",
        [4, 3, 5],
    ),
    "a shadowed module": (
        "import random\nrandom = 4\nprint(random.randint(1, 6))\n",
        "your variable random hides the module random",
        [5, 4],
    ),
    "a module shadowed in a function": (
        "import random\ndef draw():\n    random = random.random()\ndraw()\n",
        "your variable random hides the module random",
        [5, 6],
    ),
    "a missing return": (
        "def pay(money):\n    money += 1\nmoney = pay(money)\nprint(money + bet)\n",
        "pay returns nothing. Give it a return",
        [6, 5],
    ),
    "a missing return, used at once": (
        "def pay():\n    print(bet)\nprint(money + pay())\n",
        "pay returns nothing",
        [5],
    ),
    "a list's own None": (
        "hand = [1]\nhand = hand.append(2)\nprint(len(hand))\n",
        "append returns nothing. If it works in place",
        [5, 4],
    ),
    "a global that is assigned": (
        "def pay():\n    money = money + bet\npay()\n",
        "pay assigns to money, which makes it a new variable of its own",
        [4, 1, 5],
    ),
    "an index past the end": (
        "def last(hand):\n    return hand[len(hand)]\ndef show():\n    print(last([1]))\nshow()\n",
        "this index is past the end",
        [4, 6, 7],
    ),
    "an endless loop": ("while bet > 0:\n    money += 1\n", "must change what its condition", [3]),
}


def first_failure(files, test="test_runs"):
    check = checked(files, test)
    assert check.status == "failed" and not check.traceback, check
    return check


@pytest.mark.parametrize("code, hint, lines", CRASHES.values(), ids=CRASHES)
def test_a_crash_gets_its_lines_and_its_own_hint(code, hint, lines):
    source = OPENING + code + LINES
    check = first_failure({"level1_blackjack.py": source})
    assert hint in check.detail.splitlines()[-1] and "run it yourself" not in check.detail
    assert [line["line"] for line in check.lines] == lines
    for number in lines:
        assert f"level1_blackjack.py line {number}" in check.detail
        assert f"\n    {source.splitlines()[number - 1].strip()}\n" in check.detail


def test_a_shuffle_that_returns_nothing_is_followed_back_from_another_file():
    files = sample("level4")
    script = files["level4_blackjack.py"].replace("    cards.shuffle(", "    deck = cards.shuffle(")
    check = first_failure({**files, "level4_blackjack.py": script})
    assert "in play_round: shuffle gave None here\n    deck = cards.shuffle(deck)" in check.detail
    assert [line["file"] for line in check.lines] == ["cards.py", *["level4_blackjack.py"] * 2]


@pytest.mark.parametrize(
    "ending, hint",
    [
        ("", "def only defines main"),
        ("    main()\n", "def only defines main"),
        ("main\n", "a call needs its brackets: main()"),
        ('if __name__ == "main":\n    main()\n', "write the guard exactly so"),
    ],
)
def test_a_main_that_is_never_called_is_named(ending, hint):
    check = first_failure({"level3_blackjack.py": ASKS + ending})
    assert "line 1, in main: this is defined, but was never called" in check.detail
    assert hint in check.detail


def test_an_or_with_bare_text_is_shown_with_its_cure():
    files = sample("level4")
    old = 'ask_choice("Hit or stand? (h/s): ", "hit stand") == "stand"'
    new = 'input("Hit or stand? (h/s): ") == "s" or "stand"'
    script = files["level4_blackjack.py"].replace(old, new)
    check = checked({**files, "level4_blackjack.py": script}, "test_hits")
    assert check.status != "passed" and "'stand' alone always counts as True" in check.detail
    assert "== 's' or input('Hit or stand? (h/s): ') == 'stand'" in check.detail


@pytest.mark.parametrize("form, printed", [("{}", "125.0"), ("{:.3f}", "125.000")])
def test_a_wrong_amount_is_quoted_as_it_was_printed(form, printed):
    wrong = LINES.replace("money + bet * 1.5", f"{form!r}.format(money + bet * 2.5)")
    check = first_failure({"level1_blackjack.py": OPENING + wrong}, "test_blackjack")
    assert f"Got:      money 100.00 -> {printed}\n" in check.detail


@pytest.mark.slow
def test_a_script_that_never_comes_back_is_not_held_against_its_module():
    files = edited("level4", {"def main() -> None:\n": "def main() -> None:\n    9**9**9\n"})
    assert failed(files) == {"runs"}
