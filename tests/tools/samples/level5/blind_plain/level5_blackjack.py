"""Level 5: blackjack with classes."""

from objects import Deck, Hand


def judge(you, house):
    """Return a message and the number to multiply the bet by."""
    if you.score() > 21:
        return "Busted! The house takes your bet.", -1
    if you.is_blackjack() and not house.is_blackjack():
        return "BLACKJACK! That pays extra.", 1.5
    if house.is_blackjack() and not you.is_blackjack():
        return "The house has blackjack. You lost.", -1
    if house.score() > 21 or you.score() > house.score():
        return "You won that one!", 1
    if you.score() < house.score():
        return "You lost that one.", -1
    return "All square, it's a push.", 0


def play_hand(deck):
    you = Hand()
    house = Hand()
    for hand in (you, you, house, house):
        hand.take(deck.draw())
    print(f"  House | {house.look_at(0)} [hidden]")
    print(f"  You   | {you}")
    if not you.is_blackjack() and not house.is_blackjack():
        while you.score() < 21:
            move = input("Your move, (h)it or (s)tand: ").strip().lower()
            if move in ("s", "stand"):
                break
            if move in ("h", "hit"):
                you.take(deck.draw())
                print(f"  You   | {you}")
        while you.score() <= 21 and house.score() < 17:
            house.take(deck.draw())
    print(f"  House | {house}")
    return judge(you, house)


def main():
    print("========== TWENTY-ONE ==========")
    chips = float(input("Buy in for how many dollars? "))
    deck = Deck()
    deck.mix()
    while True:
        entry = input("\nYour wager (x leaves the table): ").strip().lower()
        if entry == "x":
            break
        if deck.cards_left() < 26:  # half a deck is enough for any round
            print("One moment, the house is shuffling a new deck.")
            deck = Deck()
            deck.mix()
        message, rate = play_hand(deck)
        chips = round(chips + float(entry) * rate, 2)
        print(message)
        print(f"Your chips are worth ${chips:.2f}")
        if input("Another hand? [Y/n] ").strip().lower() in ("n", "no"):
            break
    print(f"You leave the table with ${chips:.2f}. Good night!")


if __name__ == "__main__":
    main()
