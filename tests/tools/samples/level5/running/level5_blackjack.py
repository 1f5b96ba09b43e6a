import objects


class Game:
    def __init__(self):
        self.name = input("What is your name? ")
        self.chips = float(input("Buy in for how much? "))
        self.deck = []

    def round(self, bet):
        if len(self.deck) < 22:
            self.deck = objects.Deck()
            self.deck.shuffle()
        you, house = objects.Hand(self.name), objects.Hand("House")
        for hand in (house, you, house, you):
            hand.add(self.deck.deal())
        print("\033[1mHouse shows\033[0m", house.cards[0])
        while you.totalValue < 21 and input(f"{you.cards} is {you.totalValue}. h/s? ") == "h":
            you.add(self.deck.deal())
        input("Press Enter to see the house play...")
        while house.totalValue < 17:
            house.add(self.deck.deal())
        print(you.name, you.cards, house.name, house.cards)
        if you.is_natural() != house.is_natural():
            return 1.5 * bet if you.is_natural() else -bet
        if you.totalValue > 21 or you.totalValue < house.totalValue <= 21:
            return -bet
        return 0 if you.totalValue == house.totalValue else bet

    def run(self):
        while True:
            try:
                bet = float(input("Wager: "))
            except:
                print("Numbers only.")
                continue
            self.chips = round(self.chips + self.round(bet), 2)
            print(f"\033[92m{self.chips}\033[0m chips")
            if input("Press Enter to go on, or q to quit ") == "q":
                return


if __name__ == "__main__":
    Game().run()
