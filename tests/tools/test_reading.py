"""Reading prompts, numbers, ranks, hands and messages, in small cases."""

from decimal import Decimal

import pytest

from blackjack_course.driver.announcements import Announcements
from blackjack_course.driver.answers import answers
from blackjack_course.driver.balance import calibrate, figures, numbers
from blackjack_course.driver.dialogue import Cue, Dialogue, Role
from blackjack_course.driver.messages import announced
from blackjack_course.driver.piles import follow
from blackjack_course.driver.prompts import Prompt
from blackjack_course.driver.ranks import read_ranks
from blackjack_course.games.labels import Sheet
from blackjack_course.judging.records import Reply

ORDER = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
POINTS = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Money:102.5", ["102.5"]),
        ("You have $1,107.50.", ["1107.50"]),
        ("Geld: 107,50", ["107.50"]),
        ("1.107,50 or 1 107,5 or 1'107.50", ["1107.50", "1107.5", "1107.50"]),
        ("10 110.00", ["10", "110.00"]),
        ("1,107 dollars and 5 cents", ["1107.05"]),
        ("-$90 and ---- 95, 5-1000", ["-90", "95", "5", "1000"]),
        ("At 10:42:95 on 2026-01-02 you won 100% of them", []),
    ],
)
def test_numbers(text, expected):
    assert numbers(text) == list(map(Decimal, expected))


def test_the_balance_is_the_number_that_differs_most_between_outcomes():
    def shown(money):
        lines = ["Bet placed: 90", f"Now {money}, best {max(money, 100)}"]
        return figures(
            [Reply(printed=[(2**30 * site, line) for site, line in enumerate(lines, 1)])]
        )

    rounds = [shown(money) for money in (110, 100, 90)]
    reader = calibrate(rounds, {figure.slot for figure in rounds[0]}, set())
    assert [reader.read(shown(money), 100, 10) for money in (115, 85, 20)] == [115, 85, 20]


@pytest.mark.parametrize(
    "question, offers",
    [
        ("Hit or stand? (h/s): ", {"h": "hit", "s": "stand"}),
        ("(H)it or (S)tand >>", {"h": "hit", "s": "stand"}),
        ("Enter 1 for a card or 2 to stop: ", {"1": "a card", "2": "stop"}),
        ("1. Play\n2. Rules\n3. Quit\n> ", {"1": "play", "3": "quit"}),
        ("hit (h) or stay (s)?", {"h": "hit", "s": "stay"}),
        ("Press [1] to hit\nPress [2] to stay\n> ", {"1": "hit", "2": "stay"}),
        ("Choose [1.Hit, 2.Stand, 3.Double]", {"1": "hit", "2": "stand", "3": "double"}),
        ("1) Hit   2) Stand   3) Split", {"1": "hit", "2": "stand"}),
        ("(1 -> Hit, 2 -> Stand)", {"1": "hit", "2": "stand"}),
        ("Should it be big or small? ", {"big": "big", "small": "small"}),
    ],
)
def test_offers(question, offers):
    assert offers.items() <= Prompt(0, question).offers.items()


@pytest.mark.parametrize(
    "question, first",
    [
        ("Play again? (yes/no)", "yes"),
        ("Had enough? (y/n)", "n"),
        ("Buy more chips? (y/n)", "n"),
        ("Press Enter to go on, or q to quit", ""),
        ("q) Quit\np) Play\n>", "p"),
        ("How many decks?", "1"),
    ],
)
def test_the_first_answer_that_is_tried(question, first):
    assert answers(Prompt(0, question))[0] == first


@pytest.mark.parametrize(
    "card",
    [
        lambda n, suit: [suit, "A23456789TJQK"[n]],
        lambda n, suit: [f"{ORDER[n]}{suit[0]}"],
        lambda n, suit: [f"{ORDER[n]} of {suit}"],
        lambda n, suit: [n + 1, suit],
        lambda n, suit: [n + 1 if n else 14, suit, POINTS[n]],
        lambda n, suit: [n, len(suit), POINTS[n]],
        lambda n, suit: [["As", *ORDER[1:10], "Valet", "Dame", "Roi"][n], POINTS[n], suit],
    ],
)
def test_ranks_are_read_from_the_whole_deck(card):
    faces = [
        card(n, suit) for suit in ("Clubs", "Diamonds", "Hearts", "Spade!!") for n in range(13)
    ]
    ranks = read_ranks([(face, {}) for face in faces])
    assert list(map(ranks.of, faces)) == ORDER * 4


def test_a_1_beside_an_ace_and_a_10_is_no_queen():
    ranks = read_ranks([([rank, suit], {}) for suit in "cdhs" for rank in [*range(1, 11), *"JKA"]])
    assert not ranks.by_rank["Q"]


def test_a_balance_with_a_comma_is_no_offer():
    assert list(Prompt(0, "[$5,010.00] Another hand? (yes/no)").offers) == ["yes", "no"]


def test_numbers_in_a_sentence_are_no_menu():
    assert not Prompt(0, "Round 1. Player 2 bets: ").is_menu


def test_a_suit_may_stand_on_either_side_of_its_rank():
    cards = [f"{suit}{rank}" for suit in "♣♦♥" for rank in ORDER] + [f"{r}♠" for r in ORDER]
    assert list(map(read_ranks([([card], {}) for card in cards]).of, cards)) == ORDER * 4


def test_a_rank_may_run_into_its_suit():
    names = ["ace", *ORDER[1:10], "jack", "queen", "king"]
    cards = [
        f"{name}of{suit}" for suit in ("hearts", "spades", "clubs", "diamonds") for name in names
    ]
    assert list(map(read_ranks([([card], {}) for card in cards]).of, cards)) == ORDER * 4


def test_a_total_before_a_comma_is_no_offer():
    assert list(Prompt(0, "You have 12, do you hit or stand?").offers) == ["hit", "stand"]


def test_ranks_that_could_be_read_two_ways_are_not_guessed():
    assert read_ranks([([n, suit], {}) for suit in "cdhs" for n in range(13)]) is None


def test_a_hand_is_followed_through_sorting_and_not_into_the_discards():
    piles = [[5, 7], [2, 9], [1, 5, 7], [1, 3, 5, 7], [1, 3, 5, 7, 2, 9]]
    seen = [{"serials": pile, "faces": pile, "kinds": [], "name": "hand"} for pile in piles]
    assert follow(seen, [5], {2}).serials == [5, 7, 1, 3]


@pytest.mark.parametrize(
    "lines, outcome",
    [
        (["Dealer busts! You win!"], "win"),
        (["You busted."], "loss"),
        (["The house wins, you lose"], "loss"),
        (["You beat the dealer"], "win"),
        (["Good job! You bust the dealer!"], "win"),
        (["Draw wins!"], "push"),
        (["They lost to you"], "win"),
        (["The robot beats you"], "loss"),
        (["No win this time: you lost."], "loss"),
        (["El crupier tiene 20"], ""),
        (["Sam lost against the dealer"], ""),
        (["The winner is the dealer"], "loss"),
        (["Bust dealer wins"], "loss"),
        (["Bust player wins"], "win"),
        (["It's a tie"], "push"),
        (["Winner: none"], "push"),
        (["You neither win nor lose"], "push"),
        (["Dealer draws a card"], ""),
        (["Dealer busts!", "BUST!"], ""),
        (["You win", "You lose"], ""),
    ],
)
def test_who_is_said_to_have_won(lines, outcome):
    assert announced(lines) == outcome


def test_one_bare_input_is_told_apart_by_the_words_above_it():
    bet, move = (Prompt(7, "", Reply([(0, text)])) for text in ("Your bet?\n", "Hit or stand?\n"))
    dialogue = Dialogue()
    dialogue.add(Cue(bet, Role.BET))
    dialogue.add(Cue(move, Role.MOVE))
    assert [dialogue.role(bet), dialogue.role(move)] == [Role.BET, Role.MOVE]


@pytest.mark.parametrize(
    "text, amounts, mislabelled",
    [
        ("Blackjack: 115\nWin: 110\nPush: 100\nLose: 90", [115, 110, 100, 90], []),
        ("You have 100\nBlackjack: 115\nWin: 110\nLose: 90", [115, 110, None, 90], []),
        ("Blackjack\tLose\tPush\tWin\n115\t110\t100\t90", [115, 110, 100, 90], ["win", "loss"]),
        ("Blackjack: 115\nWin: 110\nPush: 90\nLose: 90", [115, 110, 90, 90], []),
        ("Bra: 115\nVinst: 110\nLika: 100\nTapp: 90", [115, 110, 100, 90], []),
        ("Bra: 115\nVinst: 110\nTapp: 90\nLika: 100", [115, 110, 100, 90], []),
        ("10 av 100\nBra: 115\nVinst: 110\nLika: 95\nTapp: 90", [115, 110, 95, 90], []),
        ("Win: 100 + 10 = 110\nPush: 100\nLose: 100 - 10 = 90", [None, 110, 100, 90], []),
        ("Blackjack: 115\nWin: 110\nWin: 100\nLose: 100", [115, 110, 100, 100], ["push"]),
    ],
)
def test_level_1s_four_lines(text, amounts, mislabelled):
    sheet = Sheet(text, Decimal(100), Decimal(10), set())
    assert [sheet.amount(outcome, text) for outcome in sheet.reading] == amounts
    assert list(filter(sheet.mislabelled, sheet.reading)) == mislabelled and sheet.is_clear


def test_two_amounts_under_unknown_words_may_be_either_outcomes():
    assert not Sheet(
        "Bra 115\nVinst 110\nLika 95\nTapp 100", Decimal(100), Decimal(10), set()
    ).is_clear


@pytest.mark.parametrize(
    "above, argument, question",
    [
        ("What is your name?", "Answer: ", "what is your name? answer:"),
        ("Welcome.", "Answer: ", "answer:"),
        ("Feeling lucky?", "Bet: ", "bet:"),
    ],
)
def test_a_mere_cue_belongs_to_the_question_above_it(above, argument, question):
    reply = Reply(prompt=argument, printed=[(0, f"{above}\n"), (0, argument)])
    assert Prompt(0, argument, reply).question == question


def test_whoever_wins_when_the_player_loses_is_the_dealer():
    said = Announcements({"win": ["You win!"], "loss": ["Rival win!"]})
    assert said.read("Rival win!") == "loss"


def test_a_question_that_runs_on_from_an_amount_is_closed_unless_it_asks_which():
    assert Prompt(0, "You have $90 would you like to go on?").is_closed
    assert not Prompt(0, "Which part of your 90 will you put down?").is_closed


def test_a_draw_may_be_announced_in_a_sentence_of_its_own():
    assert announced(["Both have blackjack! Draw!"]) == "push"
    assert announced(["No more cards to draw."]) == ""
