# Level 4 - blackjack with real cards
import cards


def describe(hand):
    names = []
    for card in hand:
        names.append(card[0] + " of " + card[1])
    return ", ".join(names) + " (worth " + str(cards.get_points(hand)) + ")"


def play_round(bet):
    # plays one round and returns how much the money goes up or down
    deck = cards.get_deck()
    cards.shuffle(deck)
    me = cards.get_empty_hand()
    dealer = cards.get_empty_hand()
    for i in range(2):
        cards.add_card(me, cards.deal_card(deck))
        cards.add_card(dealer, cards.deal_card(deck))
    print("The dealer is showing the", dealer[0][0], "of", dealer[0][1])
    print("You are holding", describe(me))

    my_blackjack = cards.get_points(me) == 21
    dealer_blackjack = cards.get_points(dealer) == 21
    while not my_blackjack and cards.get_points(me) <= 21:
        move = input("Would you like to hit or stand? ").strip().lower()
        if move == "hit":
            cards.add_card(me, cards.deal_card(deck))
            print("Now you are holding", describe(me))
        elif move == "stand":
            break
        else:
            print("Please type the whole word, hit or stand.")

    mine = cards.get_points(me)
    if mine <= 21 and not my_blackjack:
        while cards.get_points(dealer) < 17:
            cards.add_card(dealer, cards.deal_card(deck))
    theirs = cards.get_points(dealer)
    print("The dealer ends up with", describe(dealer))

    if mine > 21:
        print("Oh no, you went bust, so you lose this one.")
        return -bet
    elif my_blackjack and not dealer_blackjack:
        print("That's a blackjack, well done!")
        return bet * 1.5
    elif dealer_blackjack and not my_blackjack:
        print("The dealer had blackjack all along, so you lose.")
        return -bet
    elif theirs > 21 or mine > theirs:
        print("You beat the dealer, so you win!")
        return bet
    elif mine == theirs:
        print("It's a tie, so you get your bet back.")
        return 0
    else:
        print("The dealer got closer, so you lose.")
        return -bet


print("Pull up a chair, we're playing blackjack!")
money = float(input("How much money do you have with you today? "))
again = "yes"
while again in ["yes", "y"]:
    print()
    bet = float(input("How much would you like to bet? "))
    money = round(money + play_round(bet), 2)
    print("You now have $" + format(money, ".2f") + " to play with.")
    again = input("Play again? Type yes or no: ").strip().lower()
print("Okay, see you next time!")
