"""A pit ledger. Everything is booked in integer cents."""

from contextlib import suppress
from fractions import Fraction
from itertools import count


def dollars(cents):
    return "%s$%d.%02d" % ("-" if cents < 0 else "", *divmod(abs(cents), 100))


def read_cents(label, allowed):
    while True:
        with suppress(ValueError, ZeroDivisionError):
            cents = round(Fraction(input(f"{label} >> ")) * 100)
            if cents in allowed:
                return cents
        print(f"!! Stay between {dollars(allowed[0])} and {dollars(allowed[-1])}.")


def read_profit(stake):
    while True:
        match input("Result [blackjack | win | push | lose] >> ").casefold().split():
            case ["blackjack"]:
                return stake + stake // 2  # the house keeps an odd half cent
            case ["win"]:
                return stake
            case ["push"]:
                return 0
            case ["lose"]:
                return -stake
        print("!! The ledger wants one of those four words, in full.")


def carry_on():
    while (word := input("Another hand? [yes | no] >> ").strip().lower()) not in {
        "y",
        "yes",
        "n",
        "no",
    }:
        print("!! A simple yes or no will do.")
    return word.startswith("y")


print("+------------------+\n|  P I T  B O O K  |\n+------------------+")
with suppress(EOFError, KeyboardInterrupt):
    chips = read_cents("Buy-in", range(10_000_00 + 1))
    for entry in count(1):
        print(f" entry {entry:03} ".center(40, "-"))
        profit = read_profit(read_cents("Stake", range(5_00, 1_000_00 + 1)))
        chips += profit
        trend = ("even", "up", "down")[(profit > 0) - (profit < 0)]
        print(f"Chips: {dollars(chips)}  ({trend} {dollars(abs(profit))})")
        if chips < 0:
            print("You are playing on house credit.")
        if not carry_on():
            break
print("\nLedger closed.")
