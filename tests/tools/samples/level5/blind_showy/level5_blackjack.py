"""Blackjack on a mainframe that has seen better days."""

import re
from contextlib import suppress
from enum import Enum
from fractions import Fraction

from objects import Deck, Hand


class Verdict(Enum):
    BLACKJACK, WIN, PUSH, LOSS = Fraction(3, 2), 1, 0, -1


def log(tag, message):
    print(f"[{tag:^8}] {message}")


def query(prompt, pattern):
    while not re.fullmatch(pattern, reply := input(f"{prompt}> ").strip().lower()):
        log("ERROR", "INPUT NOT UNDERSTOOD")
    return reply


def query_amount(prompt, low, high):
    while (reply := query(prompt, r"x|\d+\.?\d*|\.\d+")) != "x":
        if low <= Fraction(reply) <= high:
            return Fraction(reply)
        log("ERROR", f"PERMITTED RANGE IS {low} TO {high}")
    raise EOFError


class Round:
    def __init__(self):
        self.deck, self.player, self.dealer = Deck(), Hand(), Hand()
        self.deck.shuffle()
        for hand in (self.dealer, self.player) * 2:
            hand.take(self.deck.draw())

    def play(self):
        player, dealer = self.player, self.dealer
        log("DEALER", f"{dealer[0]} <face down>")
        log("PLAYER", player)
        # Nobody peeks at the hole card, and the dealer always finishes the hand.
        while player.total < 21 and query("HIT OR STAND", "h(it)?|s(tand)?")[0] == "h":
            player.take(self.deck.draw())
            log("PLAYER", player)
        while dealer.total < 17:
            dealer.take(self.deck.draw())
        log("DEALER", dealer)
        return self.judge()

    def judge(self):
        mine, theirs = self.player.total, self.dealer.total
        match self.player.natural, self.dealer.natural:
            case True, False:
                return Verdict.BLACKJACK
            case False, True:
                return Verdict.LOSS
        if mine > 21 or mine < theirs <= 21:
            return Verdict.LOSS
        return Verdict.PUSH if mine == theirs else Verdict.WIN


def main():
    print(f"{' CARDFRAME ONLINE ':#^48}")
    log("NOTICE", "OVERDRAFT FACILITY ENABLED")
    with suppress(EOFError, KeyboardInterrupt):
        funds = query_amount("INITIAL FUNDS", 0, 99_999)
        while True:
            wager = query_amount("\nWAGER (X LOGS OFF)", 1, 1_000)
            verdict = Round().play()
            funds = round(funds + wager * verdict.value, 2)
            log("RESULT", verdict.name)
            log("FUNDS", f"{float(funds):.2f} CR")
            if query("PLAY AGAIN (Y/N)", "y(es)?|no?")[0] == "n":
                break
    print(f"\n{' END OF JOB ':#^48}")


if __name__ == "__main__":
    main()
