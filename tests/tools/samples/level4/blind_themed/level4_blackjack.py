"""Blackjack below decks on the Leaky Barnacle."""

import random
from decimal import Decimal

import cards

PAYS = {"treasure": Decimal("1.5"), "plunder": 1, "truce": 0, "sunk": -1}
CRIES = {
    "treasure": ["BLACKJACK! A chest of gold!", "Blackjack, by thunder!"],
    "plunder": ["The plunder be yours!", "Ye win, ye lucky barnacle!"],
    "truce": ["Parley! Nobody pays.", "A push. Sheathe yer cutlass."],
    "sunk": ["Yer wager sleeps with the fishes.", "The Captain pockets yer gold."],
}
PARROT = [
    "Pieces of eight!",
    "Never split! Can't split!",
    "Who ate my cracker?",
    "Sixteen men on a dealer's chest!",
    "Awk! Mind the plank!",
]


def draw(deck, hand, who):
    card = cards.deal_card(deck)
    hand = cards.add_card(hand, card)
    print(f"  {who} the {card[2]} of {card[1]} ~ makes {cards.get_points(hand)}")
    return hand


def strength(hand):
    """Rank a hand: a bust is worth nothing, and a blackjack tops any 21."""
    points = cards.get_points(hand)
    if points > 21:
        return 0
    return 22 if points == 21 and len(hand) == 2 else points


def wants_card():
    while True:
        order = (
            input("Yer orders?\n  (h)it   - haul another aboard\n  (s)tand - drop anchor\n~> ")
            .strip()
            .lower()
        )
        if order in ("h", "hit", "s", "stand"):
            return order.startswith("h")
        print("Speak plain, sailor!")


def voyage(deck):
    """Play a round. The Captain takes no second card until the player is done."""
    captain = draw(deck, cards.get_empty_hand(), "The Captain turns up")
    sailor = cards.get_empty_hand()
    while len(sailor) < 2 or (0 < strength(sailor) < 22 and wants_card()):
        sailor = draw(deck, sailor, "Ye haul in")
    if strength(sailor) == 0:
        print("Overboard! Ye be bust.")
        return "sunk"
    while cards.get_points(captain) < 17:
        captain = draw(deck, captain, "The Captain turns up")
    ours, theirs = strength(sailor), strength(captain)
    if theirs == 0:
        print("The Captain runs aground!")
    elif theirs == 22:
        print("The Captain flies the black flag: blackjack!")
    if ours == theirs:
        return "truce"
    if ours < theirs:
        return "sunk"
    return "treasure" if ours == 22 else "plunder"


def main():
    print("~~~~~~~~ THE LEAKY BARNACLE ~~~~~~~~")
    print("The Captain deals, and stands on every 17. Blackjack pays 3:2.\n")
    purse = Decimal(input("Ahoy! How many doubloons be yer starting money?\n~> "))
    deck, log = [], []
    while purse > 0:
        # The smallest 26 cards add up to 98, more than two hands can hold.
        if len(deck) < 26:
            print("\nThe cook gathers all the cards and stirs them in the pot.")
            deck = cards.shuffle(cards.get_deck())
        print(f'\nThe parrot squawks: "{random.choice(PARROT)}"')
        wager = Decimal(input("Slap yer bet on the barrel!\n~> "))
        fate = voyage(deck)
        log.append(fate)
        purse = round(purse + wager * PAYS[fate], 2)
        print(random.choice(CRIES[fate]))
        raids = log.count("plunder") + log.count("treasure")
        print(
            f"[ Voyage {len(log)} | Raids {raids} | Wrecks {log.count('sunk')}"
            f" | Purse {purse:,.2f} doubloons ]"
        )
        if purse <= 0:
            print("Not a coin left. Off to swab the deck with ye!")
        elif input("The tide be turning.\nSail again? (y/n) ").strip().lower() in ("n", "no"):
            break
    print("Fair winds, sailor!")


if __name__ == "__main__":
    main()
