# Level 1 - what could happen to my bet?

print("Hi there! Let's see how your next hand could turn out.")
cash = float(input("How much money did you bring to the table? $"))
bet = float(input("And how much of it do you want to bet? $"))

best = round(cash + bet * 1.5, 2)
good = round(cash + bet, 2)
same = round(cash, 2)
bad = round(cash - bet, 2)

print()
print("If you win the normal way, you will have", good, "dollars.")
print("If you lose, you will be down to", bad, "dollars.")
print("If it's a tie, you will still have", same, "dollars.")
print("And if you get a blackjack, you walk away with", best, "dollars!")
print("Good luck out there!")
