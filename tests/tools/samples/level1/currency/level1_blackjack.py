import locale

locale.setlocale(locale.LC_ALL, "en_US")
print("BLACKJACK!\nBlackjack payout is 3:2\n")
print("How much money do you have to bet with?")
money = float(input())
print("And the stake?")
bet = float(input())
print("\nYou came with", locale.currency(money, grouping=True))
print("Blackjack:\t", locale.currency(round(money + bet * 1.5, 2), grouping=True))
print("Win:\t\t", locale.currency(money + bet, grouping=True))
print("Tie:\t\t", locale.currency(money, grouping=True))
print("Dealer wins:\t", locale.currency(money - bet, grouping=True))
input("Press Enter to close")
