"""Right work in any style gets full marks, and each fault fails the check that owns it."""

import sys

import pytest
from course import grade, run
from edits import ROOT, SAMPLES, edited, sample, save
from programs import make

pytestmark = pytest.mark.slow

PYTEST = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"]
START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
CARDS_LEFT = '(self) -> int:\n        """Return how many cards are left'
RIGHT = {
    **{
        p.relative_to(SAMPLES).as_posix(): sample(p.relative_to(SAMPLES).as_posix())
        for p in SAMPLES.glob("*/*")
    },
    "a new deck that is never popped": make(
        "level4", shuffling="swaps", dealing="del", changes="new list", loop="recursion"
    ).files(),
    "copies of cards, in hands that are built anew": make(
        "level4", dealing="del", copies="dealt", changes="new list", hands="cleared"
    ).files(),
    "a count that is a property, beside a method that empties the hand": make(
        "level5", hands="cleared", members="camel", hand_class="mangled"
    ).files(),
    "ten is T": make("level5", ranks="T for ten").files(),
    "a balance line in each branch": make("level4", report="per branch").files(),
    "a pause before the outcome": make("level3", pause="enter").files(),
    "a word for quitting beside the x": make(
        "level2", wording="spanish", leave="both", again="quit y/n"
    ).files(),
    "a greeting before the question": edited(
        "level2", {'"Starting money: "': '"Ready when you are! Starting money: "'}
    ),
    "x, then play again": make("level2", leave="x then again").files(),
    "a Deck that cannot count": edited(
        "level5",
        {
            "if self.count() == 0:": "if not self._cards:",
            f"def count{CARDS_LEFT}": f"def _left{CARDS_LEFT}",
        },
    ),
    "a file saved by Windows": {
        **edited("level2", {START: '    print(open("title.txt").read())\n' + START}),
        "title.txt": "Caf\xe9 \u2013 21".encode("cp1252"),
    },
}
# A program; words from each check that it fails, in order; and words from the first failure.
WRONG = [
    (
        make("kata", "a higher dealer loses", "the player's 22 stands"),
        ["higher", "bust"],
        "'Dealer'",
    ),
    (
        make("level1", "the bet is asked first", "the maximum bet is 100", wording="chatty"),
        ["starting money", "table limits"],
        "came first",
    ),
    (
        make(
            "level2",
            "no balance is shown",
            "numbers for words",
            other_word="ignored",
            wording="tabs",
        ),
        ["runs", "words"],
        "no balance",
    ),
    (
        make("level5", "the dealer always takes one card", "a crash on a dealer's bust"),
        ["dealer's bust", "to 17"],
        "TypeError",
    ),
    (
        make(
            "level4",
            "the deck is rebuilt too late",
            shuffling="sample",
            dealing="del",
            deck="kept",
            on_21="asks",
            dealer_plays="first",
        ),
        ["long game"],
        "IndexError",
    ),
    (
        make("level4", "cards stay in the deck", "the hands are never emptied", deck="kept"),
        ["leaves the deck", "long game"],
        "52 cards left",
    ),
    (
        make("level3", "drawn before the loop", wording="spanish", validation="loops"),
        ["anew"],
        "four games",
    ),
    (make("level3", "a crash after the bet", confirm="y/n"), ["runs"], "TypeError"),
    (
        make("level5", "a loss is forgotten", "it ends after a blackjack", format="locale"),
        ["goes on", "carries over"],
        "ended",
    ),
    (make("level5", "asks big or small", report="best"), ["without asking"], "a question"),
    (
        make("kata", "one hit only", "a win needs two points more", "the dealer's 22 stands"),
        ["higher", "as often", "bust"],
        "'Player'",
    ),
    (
        make("level4", "a card from a hit is not shown", "faces count 11, 12 and 13"),
        ["faces 10", "are shown"],
        "a total of 12",
    ),
    (
        make("level4", "a crash after the first result", report="per branch"),
        ["Play goes on"],
        "a crash",
    ),
    (make("level4", "no money at all", wording="terse", menu="numbers"), ["runs"], "no question"),
    (
        make(
            "level2",
            "a push takes the bet",
            "the balance comes from a file, or is 500",
            broke="plays on",
        ),
        ["starting money", "push"],
        "came first",
    ),
    (
        make(
            "level1",
            "the bet is asked first",
            "a push takes the bet",
            "no line for a blackjack",
            wording="chatty",
        ),
        ["starting money", "push", "blackjack"],
        "came first",
    ),
    (
        make("level4", "get_points has another name", "a king counts 13"),
        ["lesson names", "faces 10"],
        "get_points",
    ),
    (make("level4", "one hit only"), ["hits for as long"], "the turn ended"),
    (
        make("level4", "no balance is shown", "a blackjack needs a face"),
        ["runs", "any ten"],
        "no balance",
    ),
    (make("level4", "no money at all", "a tie loses"), ["runs", "higher total"], "no question"),
    (make("level1", "the bet is asked first", wording="chatty"), ["starting money"], "came first"),
    (make("level2", "int() for the bet", "x crashes"), ["Decimal", "leave"], "ValueError"),
    (make("level2", "x crashes", wording="spanish", leave="both"), ["leave"], "ValueError"),
    (
        make("level4", "asks about an ace as it is dealt", changes="new list"),
        ["without asking"],
        "",
    ),
    (make("level4", "the dealer drops the cards", order="DPP", changes="new list"), ["to 17"], ""),
    (
        make("level4", "a blackjack pays even money", "the dealer chases the player"),
        ["blackjack adds", "to 17"],
        "as for a win",
    ),
    (make("kata", "two hits at most", "a higher dealer loses"), ["higher", "as often"], "'Dealer'"),
    (
        make("kata", "dealing has another name", "no other helper"),
        ["starting score", "helper"],
        "no function",
    ),
    (make("level1", "the push is labelled as a win", layout="table"), ["right label"], "push"),
    (make("level5", "a copy is shuffled", members="odd"), ["is shuffled"], "the same order"),
    (make("level5", "no threes"), ["52 cards"], "0 of rank 3"),
    (make("level1", "no line for a loss"), ["A loss"], "no line for a loss"),
    (make("level2", "a push takes the bet"), ["A push"], "as for a loss"),
    (
        make("level2", "the bet is asked once", "x crashes", leave="both"),
        ["Play goes on", "leave"],
        "without a new bet",
    ),
    (make("level2", "one unset variable"), ["A win"], "NameError"),
    (make("level2", "a data file is not uploaded"), ["runs"], ".txt"),
    (make("level3", "print for return"), ["runs"], "None"),
    (make("level4", "y quits and n plays"), ["Play goes on"], 'answered "y"'),
    (make("level4", "two aces stand as 22"), ["game counts aces"], "A, A (12)"),
    (make("level4", "the dealer drops the cards"), ["draws to 17"], "K, 6 (16)"),
    (
        make("level4", "the dealer stops when ahead", "a win pays double", "a tie loses"),
        ["A win", "A push", "draws to 17"],
        "120.00",
    ),
    (make("level4", "asks big or small"), ["without asking"], "a question"),
    (
        make("level4", "the balance comes from a file", "a loss drops the cents"),
        ["starting money", "to the cent"],
        "bet came first",
    ),
    (make("level4", "give(hand, deck) for add_card"), ["lesson names"], "add_card(hand, card)"),
    (make("level4", "deal_card(deck, hand)"), ["lesson names"], "deal_card(deck)"),
    (make("level4", "build(suits) for get_deck()"), ["lesson names"], "get_deck()"),
    (
        make("level4", "copies are dealt and nothing is removed"),
        ["leaves the deck"],
        "52 cards left",
    ),
    (make("level4", "the minimum bet is 10"), ["table limits"], "lowest bet that it takes is 10"),
    (make("level4", "each stand deals the dealer one card"), ["draws to 17"], "asked again"),
    (make("level4", "it ends after a blackjack"), ["Play goes on"], "the program ended"),
    (make("level5", "the script fills the Deck"), ["lesson names"], "its own cards"),
    (make("level5", "no balance is shown"), ["runs"], "no balance"),
    (
        make("level4", "a hit is taken for a stand", "the hands are never emptied"),
        ["player hits", "long game"],
        "no cards",
    ),
    (
        make("level4", "a crash on a hit", "the deck is rebuilt too late"),
        ["player hits", "long game"],
        "UnboundLocalError",
    ),
    (
        make("level4", "no get_empty_hand", "add_card loses the card"),
        ["lesson names", "A hand starts"],
        "get_empty_hand()",
    ),
    (
        make(
            "level5",
            "asks about an ace in every total",
            "always 1000 to start",
            wording="spanish",
            pause="enter",
            shuffling="sample",
            dealing="pop first",
            dealer_plays="first",
        ),
        ["without asking", "starting money"],
        "a question",
    ),
    (make("level4", "no threes", "a win needs 20"), ["52 cards", "higher total"], "48 cards"),
    (
        make("level4", "a dealer's bust pushes", "the dealer chases the player"),
        ["dealer's bust", "draws to 17"],
        "(22)",
    ),
    (
        make("level5", "no money at all", "a dealer's bust loses"),
        ["runs", "dealer's bust"],
        "no question about a bet",
    ),
]


def failed(result):
    return [test for test in result.lost if test["tags"] == ["failed"]]


def test_a_seeded_sample_of_crossed_programs():
    result = run(ROOT / "tests/tools/crossing.py", 80, command=[sys.executable])
    assert result.returncode == 0 and result.stdout.startswith("80 programs"), result.text


@pytest.mark.parametrize("name", sorted(RIGHT))
def test_right_work_gets_full_marks(name):
    result = grade(RIGHT[name])
    assert result.returncode == 0, result.text


@pytest.mark.parametrize("program, checks, words", WRONG, ids=[str(row[0]) for row in WRONG])
def test_a_fault_fails_its_own_check_and_says_what_happened(program, checks, words):
    result = grade(program.files())
    names = [test["name"] for test in failed(result)]
    assert len(names) == len(checks) and all(map(str.__contains__, names, checks)), result.text
    assert words in failed(result)[0]["output"] and not result.json["extra_data"]["needs_review"]


def test_old_cards_in_a_hand_are_not_taken_for_an_unshuffled_deck():
    styles = {"dealing": "choice and remove", "copies": "kept", "shuffling": "swaps"}
    result = grade(make("level4", "the hands are never emptied", **styles).files())
    assert [test["name"] for test in result.lost] == ["A long game never runs out of cards"]


def test_rounds_with_no_bet_between_them_are_no_kept_hand():
    faults = "the dealer always takes one card", "the bet is asked once"
    styles = {"copies": "dealt", "order": "DPPD", "deck": "kept", "burn": "one card"}
    assert len(failed(grade(make("level5", *faults, **styles).files()))) == 2


def test_odds_are_judged_with_no_balance_and_some_chatter():
    program = make("level3", "no balance is shown", "odds of 5/38/8/49", chatter="random remark")
    assert len(failed(grade(program.files()))) == 2


def test_a_kept_deck_does_not_pass_on_one_short_game():
    program = make("level5", "it ends after a loss", "the deck is rebuilt too late")
    assert any(test["name"].startswith("A long game") for test in grade(program.files()).lost)


def test_the_dealer_is_judged_though_every_answer_hits():
    result = grade(make("level4", "every answer hits").files())
    assert [test["name"] for test in result.lost] == [
        "The higher total wins, and equal totals push (skipped)",
        "The player hits for as long as they like",
    ]


def test_words_that_change_nothing_on_the_screen_do_not_pass():
    result = grade(
        make("level2", "no balance is shown", "numbers for words", other_word="ignored").files()
    )
    assert "The player answers with the lesson's words (skipped)" in [
        test["name"] for test in result.lost
    ]


def test_a_question_in_another_language_that_goes_on_for_no_needs_review():
    result = grade(make("level2", "y quits and n plays", wording="spanish").files())
    assert not failed(result) and result.json["extra_data"]["needs_review"]
    assert [test["name"][:12] for test in result.lost] == ["Play goes on"]


def test_an_unfamiliar_module_beside_a_game_that_crashes_needs_review():
    cards = "def pack(suits): ...\ndef mix(pack, times): ...\ndef give(pack, hand, who): ...\n"
    result = grade({"cards.py": cards, "level4_blackjack.py": "import cards\nprint(money)\n"})
    assert len(failed(result)) == 2 and result.json["extra_data"]["needs_review"]


def test_without_a_balance_only_the_money_checks_are_lost():
    assert grade(make("level5", "no balance is shown").files()).score == 120 - 28


@pytest.mark.parametrize("odds, lost", [("5/38/8/49", 5), ("5/38/10/47", 5), ("5/39/5/51", 14)])
def test_odds_that_are_nearly_right_keep_two_thirds(odds, lost):
    assert grade(make("level3", f"odds of {odds}").files()).score == 90 - lost


def test_mending_int_does_not_uncover_a_dearer_fault():
    one_decimal = {"{money:.2f}": "{money:.1f}"}
    before = edited("level2", {**one_decimal, "return float(number)": "return int(number)"})
    assert grade(before).score <= grade(edited("level2", one_decimal)).score < 50


def test_float_noise_is_a_remark():
    result = grade(
        edited("level1", {"round(money - bet, 2)": "money - bet", "{lose:.2f}": "{lose}"})
    )
    assert result.score == 40 and "float noise: 95.0599999" in result.text


def test_a_check_fails_alone_and_passes_alone(tmp_path):
    save(make("level4", "the dealer hits a soft 17", "a win pays double").files(), tmp_path)
    for check, outcome in [("soft_17", "1 failed"), ("dealer_busts", "1 passed")]:
        assert outcome in run(f"--submission={tmp_path}", "-k", check, command=PYTEST).stdout


@pytest.mark.parametrize(
    "line, words",
    [
        ("import ctypes; ctypes.windll.kernel32.SetConsoleTitleW('21')", "Windows"),
        ('print(f"{"21"}")', "Python 3.12"),
    ],
)
def test_what_works_on_another_computer_gets_no_final_low_score(line, words):
    result = grade(edited("level2", {START: f"    {line}\n{START}"}))
    assert result.score == 50 or (words in result.text and not failed(result))
    assert result.score == 50 or result.json["extra_data"]["needs_review"]


def test_a_fault_that_no_pinned_hand_shows_is_found_and_shrunk():
    rare = "    if len(hand) > 2 and hand[0][RANK] == '7':\n        return 30\n    aces = 0\n"
    result = grade(edited("level4", {"    aces = 0\n": rare}))
    case = result.lost[0]["output"].splitlines()[0]
    assert "7, " in case and "30" not in case and case.count(",") <= 3, result.text


def test_classes_earn_their_points_without_a_script():
    result = grade({"objects.py": sample("level5")["objects.py"]})
    passed = " ".join(test["name"] for test in result.json["tests"] if test["status"] == "passed")
    wanted = ["52 cards", "Each ace", "shuffled", "leaves the deck", "counts its"]
    assert all(words in passed for words in wanted)
    assert "level5_blackjack.py was not uploaded" in result.text


def test_a_forgotten_module_is_named_once_and_never_supplied():
    result = grade({"level4_blackjack.py": sample("level4")["level4_blackjack.py"]})
    assert result.score == 0 and len(failed(result)) == 1
    assert "cards.py was not uploaded" in failed(result)[0]["output"]


def test_a_game_that_cannot_be_followed_needs_review_even_after_a_failure():
    changes = {'"hit stand") == "stand"': '"card done") == "done"', "Hit or stand? (h/s)": "Well?"}
    changes |= {'print("That is not a choice. Type one of these:", choices)': "pass"}
    changes |= {"return deck.pop()": "return deck[-1] if len(deck) == 9 else deck.pop()"}
    result = grade(edited("level4", changes))
    assert [test["name"][:12] for test in failed(result)] == ["A dealt card"]
    assert "provisional" in result.text and "| Starting money:" in result.text


def test_a_crash_after_one_move_does_not_explain_a_game_that_cannot_be_followed():
    script = """import random
money = float(input("Starting money: "))
while True:
    money -= float(input("Bet: "))
    print("You have", random.randint(2, 20) * "*")
    if input("Hit or stand? (hit/stand) ") == "hit":
        print(card)
"""
    result = grade({"level4_blackjack.py": script})
    assert len(failed(result)) == 1 and result.json["extra_data"]["needs_review"]


def test_a_broken_higher_level_does_not_hide_a_finished_one():
    result = grade({**sample("level2"), "level5_blackjack.py": "def (", **sample("kata")})
    assert (result.score, result.returncode) == (50, 0) and "Level 5: 0 / 120" in result.text
