"""European table: no hole card, and one deck played down to the cut card."""

import sys
from decimal import Decimal, InvalidOperation

import cards

CUT_CARD = 26  # no round can use this many cards
CENT = Decimal("0.01")


def ask_amount(prompt, low, high):
    """Return an amount within the limits, or None for x."""
    while (text := input(prompt).strip().lower()) != "x":
        try:
            if low <= Decimal(text) <= high:
                return Decimal(text)
        except InvalidOperation:
            pass
        print(f"Pardon, this table accepts {low:,} to {high:,}.")
    return None


def wants_card():
    while True:
        word = input("Your move, (h)it or (s)tand: ").strip().lower()
        if word in ("h", "hit", "s", "stand"):
            return word[0] == "h"
        print("Pardon?")


def show(owner, hand):
    faces = "".join(f"│{rank + suit:>3} │" for _, rank, suit in hand)
    print(" " * 7 + "┌────┐" * len(hand))
    print(f"{owner:<7}{faces} = {cards.get_points(hand)}")
    print(" " * 7 + "└────┘" * len(hand))


def standing(hand):
    """Order live hands: the total first, then a natural above a longer 21."""
    total = cards.get_points(hand)
    return total, (total, len(hand)) == (21, 2)


def play_round(deck):
    """Play one round, and return the announcement and the multiple of the bet."""
    mine, house = cards.get_empty_hand(), cards.get_empty_hand()
    for hand in (mine, house, mine):
        cards.add_card(hand, cards.deal_card(deck))
    show("Dealer", house)
    show("You", mine)
    natural = standing(mine)[1]
    while not natural and wants_card():  # hitting on 21 is your privilege
        cards.add_card(mine, cards.deal_card(deck))
        show("You", mine)
        if cards.get_points(mine) > 21:
            return "Bust. You lose.", -1
    while cards.get_points(house) < 17:
        cards.add_card(house, cards.deal_card(deck))
    show("Dealer", house)
    if cards.get_points(house) > 21 or standing(mine) > standing(house):
        return ("Blackjack, bravo!", Decimal("1.5")) if natural else ("You win.", 1)
    if standing(mine) == standing(house):
        return "A push.", 0
    return "You lose.", -1


def main():
    sys.stdout.reconfigure(encoding="utf-8")
    print("♠ ♥  SALON VINGT-ET-UN  ♦ ♣\nGuests may play on credit.\n")
    purse, deck = ask_amount("Money brought to the table: ", 0, 100_000), []
    while purse is not None:
        bet = ask_amount("\nPlace your bet, or x to retire: ", 5, 1_000)
        if bet is None:
            break
        if len(deck) < CUT_CARD:
            print("~ The croupier shuffles a full deck. ~")
            deck = cards.get_deck()
            cards.shuffle(deck)
        announcement, multiple = play_round(deck)
        purse = (purse + bet * multiple).quantize(CENT)
        print(f"{announcement}\nPurse ····· €{purse:,}")
    print("Au revoir.")


if __name__ == "__main__":
    main()
