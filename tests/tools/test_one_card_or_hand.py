"""Mistakes that only one card, one seat or one kind of hand shows. Each costs its own check."""

import pytest
from edits import checked, edited, failed, sample
from programs import make

pytestmark = pytest.mark.slow

NAME = 'f"{card[cards.RANK]} of {card[cards.SUIT]}"'
DEALERS_LOOP = "    while cards.get_points(hand) < DEALER_STANDS:\n"
DEALERS_DRAW = f"{DEALERS_LOOP}        cards.add_card(hand, cards.deal_card(deck))\n"
DEALERS_TURN = "            play_dealer(deck, dealer)\n"
TURN = "        play_player(deck, player)\n"
SHOW_MONEY = 'print(f"Money: {money:.2f}")'
DRAWS_ON_A_TIE = f"""{DEALERS_TURN}\
            if cards.get_points(dealer) == cards.get_points(player):
                cards.add_card(dealer, cards.deal_card(deck))
"""
DRAWN_PICTURES = f"""{DEALERS_DRAW}\
        hand[-1][cards.POINTS] += dict(Jack=1, Queen=2, King=3).get(hand[-1][cards.RANK], 0)
"""
FIRST_DRAW_LOWERS_ACES = """    points = cards.get_points(hand)
    while points < DEALER_STANDS:
        cards.add_card(hand, cards.deal_card(deck))
        points = cards.get_points(hand) if len(hand) == 3 else points + hand[-1][cards.POINTS]
"""
MUST_DRAW = f"""        while cards.get_points(player) < dealer[0][cards.POINTS]:
            cards.add_card(player, cards.deal_card(deck))
            show_hand("YOUR CARDS:", player)
{TURN}"""
ASKS_TWICE = f"""{SHOW_MONEY}
        if input("Play again? (y/n): ") == "n" and input("Play again? (y/n): ") == "n":
            break"""
ASKS_BY_LETTER = f"""        for card in [card for card in player if card[cards.RANK] == "Ace"]:
            if input("Your ace:\\nA - Add 11 points\\nB - Add 1 point\\n").lower() != "a":
                card[:] = [card[0], "One", 1]
{TURN}"""
LAST_DRAW_SHOWN = """    show_hand("DEALER'S CARDS:", dealer[:2] + dealer[2:][-1:])"""
STOPS_WHEN_AHEAD = """            while cards.get_points(dealer) < DEALER_STANDS:
                cards.add_card(dealer, cards.deal_card(deck))
                if cards.get_points(dealer) > cards.get_points(player):
                    break
"""
OUTCOME = "    return get_outcome(player, dealer)"
STALE_FLAG = """    SEEN.extend([1] * is_blackjack(dealer))
    outcome = get_outcome(player, dealer)
    is_lost = SEEN and outcome == "push" and cards.get_points(player) < 19
    return "lose" if is_lost else outcome"""


def renewed_below(size):
    fresh = "    deck = cards.get_deck()\n    cards.shuffle(deck)\n"
    kept = f"""    deck = KEPT
    if len(deck) < {size}:
        deck[:] = cards.get_deck()
        cards.shuffle(deck)
"""
    return {fresh: kept, "TABLE_LIMIT = ": "KEPT = []\nTABLE_LIMIT = "}


CASES = {
    "a kept deck is renewed with 6 cards left": (renewed_below(7), "long_game"),
    "a kept deck is renewed with 11 cards left": (renewed_below(12), ""),
    "a dealer's blackjack spoils some later ties": (
        {OUTCOME: STALE_FLAG, "TABLE_LIMIT = ": "SEEN = []\nTABLE_LIMIT = "},
        "long_game",
    ),
    "only the dealer's last draw is shown": (
        {"""    show_hand("DEALER'S CARDS:", dealer)""": LAST_DRAW_SHOWN},
        "cards_are_shown",
    ),
    "a hit to 21 is not shown": (
        {'show_hand("YOUR CARDS:", hand)': 'cards.get_points(hand) == 21 or show_hand("", hand)'},
        "cards_are_shown",
    ),
    "the dealer stops when a draw puts them ahead": (
        {DEALERS_TURN: STOPS_WHEN_AHEAD},
        "dealers_rule",
    ),
    "only an empty answer leaves": (
        {
            SHOW_MONEY: f'{SHOW_MONEY}\n        input("Continue? ") or quit()',
            '== "x"': '== "xx"',
            "Enter 'x' for bet to exit": "",
        },
        "leaving",
    ),
    "a 10 crashes the total": (
        {"int(card[POINTS])": 'int(card[POINTS]) + 0 // (card[RANK] != "10")'},
        "total",
    ),
    "a 10 crashes as it is shown": (
        {NAME: f'{NAME} * (1 // (card[cards.RANK] != "10"))'},
        "cards_are_shown",
    ),
    "a 10 counts 1": ({"return int(rank)": "return int(rank[0])"}, "total"),
    "only the dealer's drawn pictures are miscounted": ({DEALERS_DRAW: DRAWN_PICTURES}, "total"),
    "the dealer draws again on a tie": ({DEALERS_TURN: DRAWS_ON_A_TIE}, "push"),
    "only the dealer's first draw lowers an ace": (
        {DEALERS_DRAW: FIRST_DRAW_LOWERS_ACES},
        "aces_in_play",
    ),
    "a low hand is given cards unasked": ({TURN: MUST_DRAW}, "hits"),
    "no leads to the same question again": ({SHOW_MONEY: ASKS_TWICE}, "leaving"),
}


@pytest.mark.parametrize("name", CASES)
def test_only_its_own_check_is_lost(name):
    changes, checks = CASES[name]
    files = edited("level4", changes)
    assert failed(files) == set(checks.split())
    assert checked(files, "test_blackjack").status == "passed"


def test_a_card_class_in_the_script_is_read_though_there_is_no_deck_class():
    module, script = sample("level5")["objects.py"], sample("level5")["level5_blackjack.py"]
    hidden = "Deck = lambda kind=Deck: kind()"
    files = {
        "level5_blackjack.py": module + script.replace("from objects import Deck, Hand", hidden)
    }
    assert checked(files, "test_card_class").status == "passed"


def test_a_game_that_dies_late_is_still_judged_on_its_first_rounds():
    grows = {OUTCOME: f"    SEEN.append(len(SEEN) > 40 and 9**9**9)\n{OUTCOME}"}
    files = edited("level4", grows | {"TABLE_LIMIT = ": "SEEN = []\nTABLE_LIMIT = "})
    assert failed(files) == {"long_game"}


def test_a_balance_from_before_the_result_is_not_taken_for_the_new_one():
    left = 'print("Left:", money - bet)'
    late = {SHOW_MONEY: "pass", "outcome = play_round()": f"{left}; outcome = play_round(); {left}"}
    assert checked(edited("level4", late), "test_win").status == "passed"


def test_a_crash_on_one_suit_is_not_taken_for_a_crash_in_every_round():
    files = edited("level4", {NAME: f'{NAME} * (1 // (card[cards.SUIT] != "Clubs"))'})
    assert checked(files, "test_runs").status == "needs review"


def test_an_aces_value_is_chosen_by_its_letter():
    assert checked(edited("level4", {TURN: ASKS_BY_LETTER}), "test_aces_in_play").status == "passed"


def test_a_dealer_who_stops_when_ahead_shows_no_soft_17_where_aces_count_1():
    faults = "an ace is always 1", "the dealer stops when ahead", "get_points has another name"
    files = make("level4", *faults).files()
    assert checked(files, "test_soft_17").status == "skipped"


def test_a_crash_after_every_result_is_told_from_a_crash_on_a_win():
    program = make("level4", "a crash after the first result", "a crash on a win")
    assert failed(program.files()) == {"next_round", "win"}


def test_a_game_without_money_whose_dealer_always_draws_is_still_heard():
    faults = "no money at all", "the dealer always takes one card", "a dealer's bust loses"
    files = make("level4", *faults).files()
    assert failed(files) == {"runs", "dealers_rule", "dealer_busts"}


def test_a_cards_points_may_be_part_of_its_rank():
    within = {
        "self.rank = rank": 'self.rank = {"name": rank, "worth": points}',
        "        self.points = points\n": "",
        "{self.rank} of": "{self.rank['name']} of",
        "card.points": 'card.rank["worth"]',
        'card.rank == "Ace"': 'card.rank["worth"] == 11',
    }
    assert checked(edited("level5", within), "test_card_class").status == "passed"


@pytest.mark.parametrize(
    ("dealing", "lost"), [("deck.pop()", {"deck"}), ("random.choice(deck)", {"deck", "dealing"})]
)
def test_a_card_must_leave_a_shoe_too(dealing, lost):
    changes = {"    return deck\n": "    return deck * 4\n", "deck.pop()": dealing}
    files = edited("level4", changes | {"def deal_card(": "def take(", ".deal_card(": ".take("})
    assert failed(files) == {"names", *lost}


PICKED_BY_NUMBER = """
import random

def total(hand):
    points = sum(1 if c == "A" else 10 if c in ("J", "Q", "K") else c for c in hand)
    return points + 10 if "A" in hand and points <= 11 else points

def draw(count):
    drawn = []
    for card in [random.randint(1, 13) for _ in range(count)]:
        if card == 1:
            card = "A"
        elif card == 11:
            card = "J"
        elif card == 12:
            card = "Q"
        elif card == 13:
            card = "K"
        drawn.append(card)
    return drawn[:2], drawn[2:]

mine, theirs = draw(4)
while total(mine) < 21 and input(f"{mine} Hit or stand? (h/s) ") == "h":
    mine += draw(1)[0]
while total(theirs) < 16:
    theirs += draw(1)[0]
print(mine, theirs)
if total(mine) > 21 or total(mine) < total(theirs) <= 21:
    print("You lose.")
else:
    print("Push." if total(mine) == total(theirs) else "You win.")
"""


@pytest.mark.parametrize("king", ['"K"', "10"])
def test_numbers_that_become_pictures_after_the_whole_deal_are_followed(king):
    script = PICKED_BY_NUMBER.replace('card = "K"', f"card = {king}")
    of_play = {"total", "totals_are_compared", "hits", "dealers_rule"}
    assert failed({"level4_blackjack.py": script}) & of_play == {"dealers_rule"}


def test_a_dealer_whose_draws_stay_in_the_deck_fails_the_dealing():
    keeps = f"{DEALERS_LOOP}        cards.add_card(hand, deck[-1])\n"
    assert failed(edited("level4", {DEALERS_DRAW: keeps})) == {"dealing"}


def test_a_crash_that_a_hit_avoids_is_not_called_a_crash_in_every_round():
    end = "    return get_outcome(player, dealer)\n"
    crash = "    assert len(player) > 2 or cards.get_points(dealer) > 21\n"
    assert checked(edited("level4", {end: crash + end}), "test_runs").status == "passed"
    on_a_loss = {'print("You lose.")': 'print("You lose " + 1)'}
    files = edited("level4", {end: crash + end} | on_a_loss)
    assert checked(files, "test_runs").status == "needs review"


@pytest.mark.parametrize("rank", "2678")
def test_one_wrong_number_card_costs_once_where_no_total_can_be_asked_for(rank):
    changes = {
        "def get_points(": "def worth(who, ",
        "cards.get_points(": "cards.worth(0, ",
        "+= int(card[POINTS])": f"+= int(card[POINTS]) + (int(card[POINTS]) == {rank})",
    }
    assert failed(edited("level4", changes)) == {"names", "total"}


def test_the_dealers_blackjack_must_be_shown_whichever_card_was_hidden():
    shown = """    show_hand("DEALER'S CARDS:", dealer)"""
    changes = {"get_name(dealer[0])": "get_name(dealer[1])"}
    changes[shown] = f"    if not is_blackjack(dealer):\n    {shown}"
    assert failed(edited("level4", changes)) == {"cards_are_shown"}


def test_a_dealer_who_draws_on_every_17_with_an_ace_costs_once():
    with_ace = "cards.get_points(hand) < 17 + any(card[1] == 'Ace' for card in hand)"
    files = edited("level4", {"cards.get_points(hand) < DEALER_STANDS": with_ace})
    assert failed(files) == {"soft_17"}


def test_a_bust_on_the_fifth_card_is_no_win():
    rule = '    if len(player) == 5 and player_points > 21:\n        return "win"\n'
    first = "    if is_blackjack(player) and is_blackjack(dealer):\n"
    assert failed(edited("level4", {first: rule + first})) == {"player_busts"}
