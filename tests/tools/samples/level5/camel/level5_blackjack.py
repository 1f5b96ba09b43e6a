from objects import Deck, Hand


def display(title, hand):
    print(title)
    for index in range(hand.count):
        print("\t" + hand.getCard(index).displayCard())


def playRound(bet):
    deck = Deck()
    deck.shuffleDeck()
    player = Hand()
    dealer = Hand()
    player.addCard(deck.dealCard())
    dealer.addCard(deck.dealCard())
    player.addCard(deck.dealCard())
    display("DEALER", dealer)
    display("YOU", player)
    while player.getTotal() < 22:
        if input("Hit or stand? (hit/stand): ") == "stand":
            break
        player.addCard(deck.dealCard())
        display("YOU", player)
    if player.getTotal() > 21:
        return -bet
    while dealer.getTotal() < 17:
        dealer.addCard(deck.dealCard())
    display("DEALER", dealer)
    playerScore = player.getTotal() + (player.getTotal() == 21 and player.count == 2)
    dealerScore = dealer.getTotal() + (dealer.getTotal() == 21 and dealer.count == 2)
    if playerScore == 22 and (dealerScore != 22 or dealer.count > 2):
        return round(bet * 1.5, 2)
    if dealer.getTotal() > 21 or playerScore > dealerScore:
        return bet
    return 0 if playerScore == dealerScore else -bet


def main():
    money = float(input("Starting money: "))
    while True:
        print(f"\nYou have ${money:,.2f}")
        entry = input("Bet (x to leave): ")
        if entry.lower() == "x":
            break
        change = playRound(float(entry))
        print("Change:", change)
        money = round(money + change, 2)
        if input("Another round? (yes/no): ") != "yes":
            break
    print(f"You leave with ${money:,.2f}")


main()
