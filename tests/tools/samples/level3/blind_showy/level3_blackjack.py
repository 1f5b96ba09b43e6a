"""Blackjack without the cards: a hundred tickets in a hat, and a coroutine bank."""

import random
import sys
from collections import namedtuple
from math import nan

Ticket = namedtuple("Ticket", "copies pays icon cheer")
HAT = (
    Ticket(49, -1, "💸", "Ouch, you lost that one."),
    Ticket(9, 0, "🤝", "A push. Nobody moves."),
    Ticket(37, 1, "🎉", "You won, nicely done!"),
    Ticket(5, 1.5, "🌟", "B-b-b... BLACKJACK!"),
)


def pull_ticket():
    [ticket] = random.sample(HAT, 1, counts=[kind.copies for kind in HAT])
    return ticket


def number(text):
    """Parse text. Nonsense becomes NaN, which fails every range test."""
    try:
        return float(text)
    except ValueError:
        return nan


def amounts(prompt, low, high):
    """Yield acceptable amounts until the player types x."""
    for text in iter(lambda: input(prompt).strip().lower(), "x"):
        if low <= (value := number(text)) <= high:
            yield value
        else:
            print(f"🚫 Numbers from {low:,} to {high:,} only, please.")


def bank(balance):
    """Send in a change, get back the balance."""
    while True:
        balance = round(balance + (yield balance), 2) or 0.0  # never -0.00


def main():
    sys.stdout.reconfigure(encoding="utf-8")
    print("🎩 ~~~ THE LUCKY HAT ~~~ 🎩\nCredit is unlimited. Luck is not.\n")
    deposit = next(amounts("How big is your bankroll? ", 0, 50_000), None)
    if deposit is not None:
        account = bank(deposit)
        next(account)
        for bet in amounts("\nPut something on the felt (x walks away): ", 1, 2_500):
            ticket = pull_ticket()
            print(ticket.icon, ticket.cheer)
            print(f"💰 Bankroll → {account.send(bet * ticket.pays):,.2f}")
    print("👋 The hat will miss you.")


if __name__ == "__main__":
    main()
