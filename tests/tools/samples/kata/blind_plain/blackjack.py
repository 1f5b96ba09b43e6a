# Blackjack kata


def play_blackjack(players_deck, dealers_deck):
    player = deal_first_two_cards(players_deck)
    dealer = deal_first_two_cards(dealers_deck)
    player = keep_hitting(player, players_deck, 16)
    dealer = keep_hitting(dealer, dealers_deck, 17)
    return pick_winner(player, dealer)


def deal_first_two_cards(deck):
    first = deck.pop(0)
    second = deck.pop(0)
    return first + second


def keep_hitting(score, deck, limit):
    # limit is the biggest score that still takes a card
    while score <= limit:
        score = score + deck.pop(0)
    return score


def pick_winner(player, dealer):
    if player > 21:
        return "Dealer"
    elif dealer > 21 or player > dealer:
        return "Player"
    else:
        return "Dealer"


def try_case(name, mine, theirs, answer):
    got = play_blackjack(mine, theirs)
    if got == answer:
        print(name, "-> good, the winner is", got)
    else:
        print(name, "-> OOPS, I got", got, "but it should be", answer)


def main():
    try_case("both hit once", [10, 5, 5], [7, 2, 10], "Player")
    try_case("tie", [10, 5, 4], [7, 2, 10], "Dealer")
    try_case("player busts", [10, 5, 10], [7, 2, 10], "Dealer")
    try_case("both would bust", [10, 5, 10], [10, 5, 10], "Dealer")
    try_case("dealer stays", [10, 5, 5], [10, 8, 3], "Player")
    try_case("dealer hits 17, busts", [10, 7, 7], [10, 7, 7], "Player")
    try_case("player hits twice", [10, 2, 2, 7], [10, 5, 5, 7], "Player")
    # my extra ones
    try_case("player hits 16", [10, 6, 4], [10, 9], "Player")
    try_case("both get 21", [10, 6, 5], [10, 7, 4], "Dealer")
    try_case("dealer gets 22", [10, 8], [10, 6, 6], "Player")


if __name__ == "__main__":
    main()
