"""One stake, four futures. Decimal, because floats are no way to count money."""

import re
import sys
from decimal import ROUND_HALF_UP, Decimal

AMOUNT = re.compile(r"\$?(\d+\.?\d*|\.\d+)")
FUTURES = {"Loss": "-1", "Push": "0", "Win": "1", "Blackjack": "1.5"}


def ask(question, low, high):
    while True:
        found = AMOUNT.fullmatch(input(f"» {question} $").strip().replace(",", ""))
        if found and low <= (amount := Decimal(found[1])) <= high:
            return amount
        print(f"  The cashier takes amounts from ${low:,} to ${high:,}.")


sys.stdout.reconfigure(encoding="utf-8")
print(" THE CRYSTAL BALL ".center(31, "░"))
wallet = ask("What is in your wallet?", 0, 1_000_000)
stake = ask("And what do you wager?", 1, 5_000)
if stake > wallet:
    print("  Bold. The house will lend you the difference.")

print(f"╔{'═' * 12}╤{'═' * 16}╗")
print(f"║ {'Fate':<10} │ {'You leave with':>14} ║")
print(f"╟{'─' * 12}┼{'─' * 16}╢")
for fate, factor in FUTURES.items():
    left = (wallet + stake * Decimal(factor)).quantize(Decimal(".01"), ROUND_HALF_UP)
    cell = f"{'-' * (left < 0)}${abs(left):,}"
    print(f"║ {fate:<10} │ {cell:>14} ║")
print(f"╚{'═' * 12}╧{'═' * 16}╝")
