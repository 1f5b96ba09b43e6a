from time import sleep
from objects import Deck, Hand


def show(who, hand):
    line = ""
    for i in range(hand.how_many()):
        line += str(hand.look_at(i)) + " "
    print(f"{who}: {line}= {hand.score()}")


print("======== BLACKJACK TABLE ========")
try:
    bank = float(input("Enter your starting money >> "))
except:
    bank = float(input("Numbers only. Starting money >> "))
won = 0
lost = 0
deck = Deck()
deck.mix()
playing = True
while playing:
    try:
        wager = float(input("Enter your bet >> "))
    except:
        wager = float(input("Numbers only. Your bet >> "))
    if deck.cards_left() < 30:  # so we dont run out in the middle
        print("Getting a new deck...")
        sleep(0.5)
        deck = Deck()
        deck.mix()
    player = Hand()
    house = Hand()
    house.take(deck.draw())
    player.take(deck.draw())
    house.take(deck.draw())
    player.take(deck.draw())
    print(f"Dealer: {house.look_at(0)} [hidden]")
    show("You", player)

    if player.score() == 21 and house.score() == 21:
        show("Dealer", house)
        print("You both have blackjack. Push.")
    elif player.score() == 21:
        show("Dealer", house)
        print("Blackjack! You win!")
        bank += wager * 3 / 2
        won += 1
    elif house.score() == 21:
        show("Dealer", house)
        print("Dealer has blackjack. You lost.")
        bank -= wager
        lost += 1
    else:
        done = False
        while done == False:
            if player.how_many() == 2:
                move = input("Type hit or stand >> ")
            elif player.score() >= 17:
                move = input("Getting close! Risk another hit, or stand? >> ")
            else:
                move = input("One more card? hit or stand >> ")
            if move.lower() in ("hit", "h"):
                player.take(deck.draw())
                show("You", player)
                if player.score() >= 21:
                    done = True
            elif move.lower() in ("stand", "s"):
                done = True
        print("Dealer's turn...")
        sleep(0.2)
        show("Dealer", house)
        while house.score() <= 16:
            house.take(deck.draw())
            show("Dealer", house)
        if player.score() > 21:
            print("You busted. You lost.")
            bank -= wager
            lost += 1
        elif house.score() > 21:
            print("Dealer busted. You win!")
            bank += wager
            won += 1
        elif player.score() > house.score():
            print("You were higher. You win!")
            bank += wager
            won += 1
        elif player.score() < house.score():
            print("Dealer was higher. You lost.")
            bank -= wager
            lost += 1
        else:
            print("Same total. Push.")

    print(f"SCOREBOARD  won {won} | lost {lost} | balance ${bank:,.2f}")
    if bank < 0.005:
        print("You are out of money.")
        playing = False
    elif input("Play again? (yes/no) >> ").lower() in ("no", "n"):
        playing = False
print(f"You leave the table with ${bank:,.2f}. Bye!")
