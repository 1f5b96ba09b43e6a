import locale
import time

import db
from cards import *

locale.setlocale(locale.LC_ALL, "")


def show(title, hand):
    print("\n" + title)
    for card in hand:
        print(card[0], "of", card[1])


def play(deck):
    dealer = get_empty_hand()
    player = get_empty_hand()
    add_card(dealer, deal_card(deck))
    add_card(player, deal_card(deck))
    add_card(player, deal_card(deck))
    show("DEALER'S SHOW CARD:", dealer)
    show("YOUR CARDS:", player)
    while get_points(player) <= 21:
        choice = input("\nHit or stand? ")
        if choice == "hit":
            add_card(player, deal_card(deck))
            show("YOUR CARDS:", player)
        elif choice == "stand":
            break
    while get_points(dealer) < 17:
        time.sleep(1)
        add_card(dealer, deal_card(deck))
    show("DEALER'S CARDS:", dealer)
    mine = get_points(player)
    theirs = get_points(dealer)
    print(f"\nYOUR POINTS:\t{mine}\nDEALER'S POINTS:\t{theirs}")
    natural = mine == 21 and len(player) == 2
    dealer_natural = theirs == 21 and len(dealer) == 2
    if natural and not dealer_natural:
        return 2.5
    if mine > 21 or (dealer_natural and not natural):
        return 0
    if theirs > 21 or mine > theirs:
        return 2
    return 1 if mine == theirs else 0


def main():
    print("BLACKJACK!\nBlackjack payout is 3:2\n")
    money = float(input("Starting money: "))
    deck = []
    while money >= 5:
        bet = float(input("Bet amount (5-1000): "))
        if bet < 5 or bet > 1000 or bet > money:
            print("That bet is not allowed.")
            continue
        money -= bet
        print("Money:", locale.currency(money, grouping=True))
        if len(deck) < 20:
            deck = get_deck()
            shuffle(deck)
        money = round(money + bet * play(deck), 2)
        db.save(money)
        print("Money:", locale.currency(money, grouping=True))
        if input("\nPlay again? (y/n): ").lower() != "y":
            break
    print("Come back soon!")


if __name__ == "__main__":
    main()
