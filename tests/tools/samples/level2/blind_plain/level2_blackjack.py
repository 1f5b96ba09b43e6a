# Level 2
# Keeps score for somebody playing at a real table

print("*** Blackjack Score Keeper ***")
wallet = float(input("How many dollars are you starting with? "))
hand = 0
again = "yes"

while again == "yes" or again == "y":
    hand += 1
    print("\n--- Hand #" + str(hand) + " ---")
    wager = float(input("What did you bet on this hand? "))
    result = input("How did it go? Type blackjack, win, push or lose: ")
    result = result.strip().lower()
    while result not in ["blackjack", "win", "push", "lose"]:
        result = input("Sorry, I need the whole word. How did it go? ")
        result = result.strip().lower()

    if result == "blackjack":
        wallet += wager * 1.5
        print("Wow, lucky you!")
    elif result == "win":
        wallet += wager
        print("Nice one.")
    elif result == "lose":
        wallet -= wager
        print("Ouch, sorry about that.")
    else:
        print("No harm done.")

    wallet = round(wallet, 2)
    print("That leaves you with $%.2f in your wallet." % wallet)
    again = input("Do you want to play again? (yes/no) ").strip().lower()

print("\nThanks for playing! You are going home with $%.2f." % wallet)
