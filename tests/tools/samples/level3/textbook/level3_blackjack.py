import os
import time


def get_result():
    from random import random

    chance = random()
    if chance < 0.49:
        return "Sorry.", -1
    if chance < 0.58:
        return "A tie.", 0
    if chance < 0.95:
        return "Well done.", 1
    return "BLACKJACK!", 1.5


def main():
    print("BLACKJACK!")
    bank = float(input("\nBank: "))
    again = "yes"
    while again == "yes" and bank > 0:
        stake = float(input("Stake: "))
        print("On the table:", stake, "- in your pocket:", round(bank - stake, 2))
        time.sleep(2)
        os.system("cls" if os.name == "nt" else "clear")
        message, factor = get_result()
        bank = round(bank + factor * stake, 2)
        print(message)
        print(f"That leaves you ${bank:,.2f} to play with.")
        again = input("Once more (yes/no)? ")


main()
