def deal_first_two_cards(deck):
    return sum(deck[:2])


def finish(score, rest, stay_at):
    upcoming = rest[0]
    print("score", score, "next card", upcoming)
    return score if score >= stay_at else finish(score + upcoming, rest[1:], stay_at)


def play_blackjack(players_deck, dealers_deck):
    mine = finish(deal_first_two_cards(players_deck), players_deck[2:], 17)
    theirs = finish(deal_first_two_cards(dealers_deck), dealers_deck[2:], 18)
    return "Dealer" if mine > 21 or mine <= theirs <= 21 else "Player"


def main():
    assert play_blackjack([10, 5, 5, 2], [7, 2, 10, 2]) == "Player"


if "__main__" == __name__:
    main()
