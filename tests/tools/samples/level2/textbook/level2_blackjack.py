print("BLACKJACK!\nBlackjack payout is 3:2\nEnter 'x' for bet to exit\n")
money = float(input("Starting money:\t"))
while True:
    bet = input("\nBet amount:\t")
    if bet == "x":
        break
    bet = float(bet)
    if bet < 5 or bet > 1000 or bet > money:
        print("Bet from 5 to 1,000, and no more than you have.")
        continue
    money = money - bet
    result = input("Result (b/w/p/l): ")
    if result == "b":
        money = money + round(bet * 2.5, 2)
    elif result == "w":
        print("You won", bet)
        money = money + bet * 2
    elif result == "p":
        money = money + bet
    print("Money:" + str(round(money, 2)))
print("Bye!")
