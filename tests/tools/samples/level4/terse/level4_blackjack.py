import os

import cards

print("Your cash")
cash = float(input())
while cash > 0:
    print("How much this time? x stops")
    entry = input()
    if entry == "x":
        exit()
    os.system("clear")
    deck = cards.shuffle(cards.get_deck())
    house = me = cards.get_empty_hand()
    for _ in range(2):
        house = cards.add_card(house, cards.deal_card(deck))
    for _ in range(2):
        me = cards.add_card(me, cards.deal_card(deck))
    print("House:", house[0][1] + house[0][0])
    while True:
        print("You:", " ".join(card[1] + card[0] for card in me))
        if cards.get_points(me) >= 21:
            break
        print("Your move")
        if input() != "h":
            break
        me = cards.add_card(me, cards.deal_card(deck))
    while cards.get_points(house) < 17:
        house = cards.add_card(house, cards.deal_card(deck))
    print("House:", " ".join(card[1] + card[0] for card in house))
    a, b = [(cards.get_points(hand), len(hand) == 2) for hand in (me, house)]
    a, b = [(points, short and points == 21) for points, short in (a, b)]
    old = cash
    if a[0] > 21 or (b[0] <= 21 and a < b):
        cash -= float(entry)
    elif a != b:
        cash += float(entry) * (1.5 if a[1] else 1)
    cash = round(cash, 2)
    print(f"Cash:{cash} (was {old})")
