"""Blackjack as a pair of lazy streams. No deck is ever modified."""

from itertools import accumulate, islice

LIMIT = 21
HITS_UP_TO = {"Dealer": 17, "Player": 16}


def play_blackjack(players_deck, dealers_deck):
    decks = {"Dealer": dealers_deck, "Player": players_deck}
    dealt = {seat: deal_first_two_cards(deck) for seat, deck in decks.items()}
    final = {seat: draw(dealt[seat], decks[seat], HITS_UP_TO[seat]) for seat in decks}
    # max() keeps the first of equals, so the dealer takes ties and double busts.
    return max(("Dealer", "Player"), key=lambda seat: strength(final[seat]))


def deal_first_two_cards(deck):
    return sum(islice(deck, 2))


def draw(score, deck, hits_up_to):
    """Return the first running total that is too high to hit on."""
    for total in accumulate(islice(deck, 2, None), initial=score):
        if total > hits_up_to:
            return total
    raise ValueError(f"{deck} runs out before the hand is over")


def strength(total):
    return 0 if total > LIMIT else total


def main():
    cases = [
        ("one hit each", [10, 5, 5], [7, 2, 10], "Player"),
        ("dead heat", [10, 5, 4], [7, 2, 10], "Dealer"),
        ("player overshoots", [10, 5, 10], [7, 2, 10], "Dealer"),
        ("both overshoot", [10, 5, 10], [10, 5, 10], "Dealer"),
        ("house rests on 18", [10, 5, 5], [10, 8, 3], "Player"),
        ("house hits 17", [10, 7, 7], [10, 7, 7], "Player"),
        ("two hits", [10, 2, 2, 7], [10, 5, 5, 7], "Player"),
        ("16 takes a card", [10, 6, 5], [10, 10], "Player"),
        ("21 all", [10, 6, 5], [10, 7, 4], "Dealer"),
        ("22 is too many", [10, 6, 6], [10, 8], "Dealer"),
    ]
    for title, *decks, wanted in cases:
        got = play_blackjack(*decks)
        print(f"[{'ok' if got == wanted else 'FAIL':^6}] {title + ' ':.<26} {got}")


if __name__ == "__main__":
    main()
