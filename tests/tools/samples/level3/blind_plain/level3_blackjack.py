import random


def pull_ticket():
    """Pick one of 100 tickets out of a hat and say what it means."""
    hat = ["blackjack"] * 5 + ["win"] * 37 + ["push"] * 9 + ["loss"] * 49
    return random.choice(hat)


def pay_out(bank, bet, outcome):
    """Give back the new amount in the bank."""
    rates = {"blackjack": 1.5, "win": 1, "push": 0, "loss": -1}
    return round(bank + bet * rates[outcome], 2)


def main():
    print("Welcome to the Lucky Hat Casino, where the computer plays for you.")
    bank = float(input("First, how much cash do you have? > "))
    rounds = 0
    while True:
        print()
        answer = input("Place your bet, or type x to cash out > ")
        if answer.strip().lower() == "x":
            break
        bet = float(answer)
        outcome = pull_ticket()
        bank = pay_out(bank, bet, outcome)
        rounds += 1
        print(f"The cards are down... and that one is a {outcome}.")
        print(f"Your bank now holds ${bank:,.2f}")
    print(f"You stayed for {rounds} round(s). Come back soon!")


main()
