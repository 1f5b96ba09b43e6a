# blackjack level 4
import cards
import time

wins = 0
losses = 0
ties = 0


def askMoney():
    try:
        return float(input("How much money are you starting with? $"))
    except:
        print("Thats not a number")
        return askMoney()


def playerCard():
    c = cards.deal_card(deck)
    cards.add_card(me, c)
    print("You got the", c[1], "of", c[2])


def myTurn(question):
    print("That makes", cards.get_points(me))
    if cards.get_points(me) <= 21:
        ans = input(question).lower()
        if ans == "h" or ans == "hit":
            playerCard()
            myTurn("Hit again or stand now? (h/s) ")
        elif ans != "s" and ans != "stand":
            myTurn("Please just type h or s: ")


def dealerTurn():
    print(
        "Dealer has the",
        dealer[0][1],
        "of",
        dealer[0][2],
        "and the",
        dealer[1][1],
        "of",
        dealer[1][2],
    )
    while cards.get_points(dealer) < 17:
        time.sleep(0.3)
        c = cards.deal_card(deck)
        cards.add_card(dealer, c)
        print("Dealer takes the", c[1], "of", c[2])
    print("Dealer ends up with", cards.get_points(dealer))


def payUp():
    global money, wins, losses, ties
    p = cards.get_points(me)
    d = cards.get_points(dealer)
    myBJ = p == 21 and len(me) == 2
    dealerBJ = d == 21 and len(dealer) == 2
    if p > 21:
        print("BUST!! You lose")
        money = money - bet
        losses = losses + 1
    elif myBJ and not dealerBJ:
        print("BLACKJACK!!! You win extra")
        money = money + bet * 1.5
        wins = wins + 1
    elif dealerBJ and not myBJ:
        print("Dealer got blackjack, you lose")
        money = money - bet
        losses = losses + 1
    elif d > 21 or p > d:
        print("You win :)")
        money = money + bet
        wins = wins + 1
    elif p < d:
        print("You lose :(")
        money = money - bet
        losses = losses + 1
    else:
        print("Its a tie")
        ties = ties + 1
    money = round(money, 2)


print("*** WELCOME TO BLACKJACK ***")
money = askMoney()
betQuestion = "Place your first bet (x to quit): $"
while money > 0:
    typed = input(betQuestion)
    if typed.lower() == "x":
        break
    try:
        bet = float(typed)
    except:
        print("Thats not a number")
        continue
    betQuestion = "How much do you bet this time? (x to quit) $"
    deck = cards.shuffle(cards.get_deck())
    me = cards.get_empty_hand()
    dealer = cards.get_empty_hand()
    playerCard()
    playerCard()
    cards.add_card(dealer, cards.deal_card(deck))
    cards.add_card(dealer, cards.deal_card(deck))
    print("Dealer is showing the", dealer[0][1], "of", dealer[0][2])
    if cards.get_points(me) != 21:
        myTurn("Do you want to hit or stand? (h/s) ")
    if cards.get_points(me) <= 21:
        dealerTurn()
    payUp()
    print("You now have $" + format(money, ".2f"))
    print("Wins:", wins, " Losses:", losses, " Ties:", ties)
    print()
print("Thanks for playing!")
