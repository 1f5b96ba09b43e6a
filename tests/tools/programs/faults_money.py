"""Faults in starting, in the entries and in the money.

Two faults that touch the same word are never combined. A word names code that a fault edits or
must reach ("win", "start"), or two outcomes that it merges or must tell apart ("push/lose").
"everything" keeps a fault alone.
"""

from .fault import But, Table

TABLE = Table("12345")

OUTCOMES = "win loss push blackjack"
MONEY = f"starting_money table_limits {OUTCOMES} decimals cents running_balance"
PLAY = (
    "totals_are_compared dealer_busts dealers_rule hits player_busts long_21 aces_in_play soft_17 "
    "any_blackjack blackjack_corners"
)
A_ROUND = (
    f"table_limits {OUTCOMES} decimals cents labels words next_round running_balance odds "
    f"drawn_anew outcome_is_named {PLAY} cards_are_shown long_game"
)
USE = "functions module_is_used classes_are_used"
THE_SCRIPT = f"starting_money leaving lists {A_ROUND} {USE}"

add = TABLE.check("runs")
add("a syntax error", "everything", THE_SCRIPT)
add("a data file is not uploaded", "everything", THE_SCRIPT)
add("a crash after the bet", "everything", f"{A_ROUND} {USE} leaving lists", leave=("x", "both"))
add("print for return", "everything", A_ROUND, where="3", draw="randint", leave=("x", "both"))
add("a crash at the end", "labels", where="1")  # it cannot be told from a missing line
add("the sample is hard-coded", "everything", f"{MONEY} labels", where="1", echo="none")
NO_FIGURES = {"report": "label", "stake": "settled after"}
add("no balance is shown", "lines", MONEY, where="2345", **NO_FIGURES)
add("the old balance is shown", "lines rounds carried", where="2345", **NO_FIGURES)
add("no money at all", "lines bet", MONEY, where="345", leave="again", **NO_FIGURES)

add = TABLE.check("starting_money")
add("always 1000 to start", "start")
add("the balance comes from a file", "start", where="2345")
add("the balance comes from a file, or is 500", "start", where="2345")
add("a bonus is added to the start", "start", where="2345")
add("the bet is asked first", where="1", limits=("none", "5 to 1000"), wording=But("spanish"))

add = TABLE.check("table_limits")
add("the minimum bet is 10", limits=("none", "balance"))
add("the maximum bet is 100", limits=("none", "balance"))
add("starting money is at most 5000", "start", limits=("none", "balance"))

add = TABLE.check("win")
add("a win pays double", "win")
add("a win pays half", "win")
add("a win only returns the bet", "win win/push nothing-paid", where="123")
add("a crash on a win", "win crash", "dealer_busts", where="2345")
add("no line for a win", "win labels", where="1")
add("every outcome is a blackjack", "everything", "loss push", where="2")
add(
    "every outcome adds a dollar",
    "everything",
    "loss push blackjack cents running_balance",
    where="123",
)
UNSET = "loss blackjack cents running_balance drawn_anew outcome_is_named"  # only a push is left
add("one unset variable", "everything", UNSET, where="23", stake="settled after")

add = TABLE.check("loss")
add("a loss takes double", "lose")
add("a loss takes half", "lose")
add("a loss costs nothing", "lose push/lose nothing-paid", where="123")
add("a crash on a loss", "lose crash", "player_busts", where="2345")
add("no line for a loss", "lose labels", where="1")

add = TABLE.check("push")
add("a push takes the bet", "push push/lose")
add("a push takes half", "push")
add("a push pays the bet", "push win/push")
add("a crash on a push", "push crash", where="2345")
add("no line for a push", "push labels", where="1")
add("a tie loses", "push push/lose", where="45")
add("a tie wins", "push win/push", where="45")

add = TABLE.check("blackjack")
add("a blackjack pays even money", "blackjack blackjack/win", "any_blackjack")
add("a blackjack pays 2.5", "blackjack")
add("a blackjack pays 6:5", "blackjack")
add("a crash on a blackjack", "blackjack crash", "any_blackjack", where="2345")
add("no line for a blackjack", "blackjack labels", where="1")

add = TABLE.check("decimals")
add("int() for the bet", "bet-cents")
add("int() for the starting money", "start")
add("int() for both entries", "start whole")

add = TABLE.check("cents")
INT_BET = ("int() for the bet", "int() for both entries")
add("no rounding", "blackjack", hidden_by=INT_BET, format=("plain", "whole"))
add("one decimal", "bet-cents", hidden_by=["int() for both entries"], format=But("locale"))
add("whole dollars", "whole", format=But("locale"))
add("the payout is truncated", "blackjack")
add("the starting money is truncated", "start")
add("a loss drops the cents", "lose whole bet-cents")

add = TABLE.check("labels", "1")
ENGLISH = {"wording": But("spanish")}
add("win and loss have each other's label", "labels win lose", **ENGLISH)
add("the push is labelled as a win", "labels win push", **ENGLISH)
add("no labels", "labels win lose push blackjack", layout="label first")
