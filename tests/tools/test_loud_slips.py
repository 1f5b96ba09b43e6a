"""One mistake that spoils most rounds, the plainest among them, still costs only its own check."""

import pytest
from crossing import untruths
from edits import OWN_TOTAL, checked, edited, lost
from programs import make

from blackjack_course.judging.house import HouseRules

pytestmark = pytest.mark.slow

BEFORE_THE_TURN = "    if not is_blackjack(player) and not is_blackjack(dealer):\n"
TURN = "        play_player(deck, player)\n"
STAND = "            break\n        cards.add_card"
HIT = "cards.add_card(hand, cards.deal_card(deck))\n        show"
DRAWS = "    while cards.get_points(hand) < DEALER_STANDS:\n"
DEALERS_TURN = "            play_dealer(deck, dealer)\n"
LOOP = "    while money > 0:"
MONEY = '        print(f"Money: {money:.2f}")\n'
ROUND = "        outcome = play_round()\n"

STALE = {MONEY: "", "        money = settle": f"{MONEY}        money = settle"}
LESS_THE_BET = {MONEY: "", ROUND: f'        print(f"{{money - bet:.2f}} left")\n{ROUND}'}
AT_THE_END = {MONEY: "", "    if money == 0:": f"{MONEY[4:]}    if money == 0:"}
BONUS = {LOOP: f'    money += 50\n    print("With your bonus:", money)\n{LOOP}'}
EVEN_MONEY = {"PAYOUT = 1.5": "PAYOUT = 1"}


def crash_if(condition, before):
    indent = " " * (len(before) - len(before.lstrip()))
    return {before: f"{indent}if {condition}:\n{indent}    print(1 + '')\n{before}"}


CASES = {
    "a crash on a pair": (crash_if("player[0][2] == player[1][2]", BEFORE_THE_TURN), "hits"),
    "a crash on an opening 11": (crash_if("cards.get_points(player) == 11", TURN), "hits"),
    "a crash on a stand": ({STAND: f"            print(1 + '')\n{STAND}"}, "hits"),
    "a stand ends the program": ({STAND: STAND.replace("break", "sys.exit()")}, "hits"),
    "a crash unless the player hit": (crash_if("len(player) == 2", DEALERS_TURN), "hits"),
    "a crash unless the dealer draws": (
        crash_if("cards.get_points(hand) >= 17", DRAWS),
        "dealers_rule",
    ),
    "a hang unless the dealer draws": (
        {DRAWS: f"    while cards.get_points(hand) >= 17:\n        pass\n{DRAWS}"},
        "dealers_rule",
    ),
    "the player must stand twice": ({TURN: TURN * 2}, "hits"),
    "a bust is lowered with no ace": ({"and aces > 0": "and aces >= 0"}, "aces"),
    "a joker on top": ({"    return deck\n": '    return deck + [["", "Joker", 0]]\n'}, "deck"),
    "the old balance is shown": (STALE, "runs"),
    "the balance comes after the next bet": (LESS_THE_BET, "runs"),
    "the balance comes only at the end": (AT_THE_END, "runs"),
    "a balance at the end, and even money": (AT_THE_END | EVEN_MONEY, "runs blackjack"),
    "a late balance with a fixed start": (
        LESS_THE_BET | {'ask_amount("Starting money: ", TABLE_LIMIT)': "100"},
        "runs starting_money",
    ),
    "a late balance, and even money": (STALE | EVEN_MONEY, "runs blackjack"),
    "a late balance that starts afresh": (
        STALE | {"= settle(money": "= settle(start", LOOP: f"    start = money\n{LOOP}"},
        "runs running_balance",
    ),
    "a bonus": (BONUS, "starting_money"),
    "a bonus, and even money": (BONUS | EVEN_MONEY, "starting_money blackjack"),
    "ten chips for a dollar": (
        {LOOP: f'    money = round(10 * money, 2)\n    print(money, "chips")\n{LOOP}'},
        "starting_money",
    ),
}


@pytest.mark.parametrize(("changes", "checks"), CASES.values(), ids=CASES)
def test_only_its_own_check_is_lost(changes, checks):
    assert lost(edited("level4", changes)) == dict.fromkeys(checks.split(), "failed")


@pytest.mark.parametrize("level", ["level2", "level3"])
def test_a_balance_that_is_printed_before_the_round_costs_once(level):
    changes = {MONEY: "", "            break\n": f"            break\n{MONEY}"}
    assert lost(edited(level, changes)) == {"runs": "failed"}


def test_what_the_bet_left_may_be_shown_with_the_dealers_cards():
    changes = {
        MONEY: "",
        '"Bet amount: "': 'f"Bet amount (1-{money}): "',
        ROUND: f"        LEFT[:] = [round(money - bet, 2)]\n{ROUND}",
        "    print(title)\n": '    print(title, "Bankroll:", *LEFT)\n',
        DRAWS: f'{DRAWS}        show_hand("DEALER:", hand)\n',
        "def show_title": "LEFT = []\n\n\ndef show_title",
    }
    assert lost(edited("level4", changes)) == {}


def test_a_game_with_a_fixed_stake_may_end_when_the_money_is_gone():
    changes = {
        'ask_amount("Starting money: ", TABLE_LIMIT)': "3",
        'ask_amount("Bet amount: ", money, can_exit=True)': 'int(ask("Play again? (y/n) ") == "y")',
        "PAYOUT = 1.5": "PAYOUT = 1",
    }
    found = lost(edited("level4", changes))
    assert "failed" not in (found.get("next_round"), found.get("long_game"))


def test_a_label_that_may_be_the_win_is_not_taken_for_the_missing_blackjack():
    program = make("level1", "no line for a blackjack", "a win pays double", wording="saloon")
    assert untruths(program, thorough=False) == []


def test_a_late_balance_is_quoted_in_a_round_that_lacks_it():
    on_a_win = f'        if outcome == "win":\n    {MONEY}        money = money or 100\n'
    files = edited("level4", LESS_THE_BET | {MONEY: on_a_win})
    assert lost(files) == {"runs": "failed"}
    assert "You held 10, 8" in checked(files, "test_runs").detail


def test_a_colon_and_a_dash_are_no_minus():
    assert lost(edited("level2", {"Money: {": "Money:-{"})) == {}


@pytest.mark.parametrize("level, label", [("level1", "Lose:      {"), ("level2", "Money: {")])
def test_a_minus_after_a_colon_is_still_a_minus(level, label):
    files = edited(level, {label: label.replace(" ", ""), "money - bet": "bet - money"})
    assert checked(files, "test_loss").status == "failed"


def test_a_sum_of_the_bets_is_no_late_balance():
    staked = f'        staked += bet\n        print("Staked:", staked)\n{ROUND}'
    files = edited("level4", {MONEY: "", ROUND: staked, LOOP: f"    staked = 100\n{LOOP}"})
    assert checked(files, "test_win").status == "skipped"


def test_a_crash_on_the_dealers_ten_leaves_the_payouts_to_be_judged():
    found = lost(edited("level4", crash_if("dealer[0][2] >= 10", BEFORE_THE_TURN)))
    assert found == {"hits": "failed"}


def test_a_crash_in_every_turn_of_the_dealer_is_not_put_down_to_the_win():
    found = lost(edited("level4", crash_if("True", DRAWS)))
    assert [check for check in found if found[check] != "skipped"] == ["dealers_rule"]


def test_a_dealer_who_draws_the_deck_empty_has_compared_nothing():
    found = lost(edited("level4", {DRAWS: DRAWS.replace("<", ">")}))
    assert [check for check in found if found[check] != "skipped"] == ["dealers_rule"]


@pytest.mark.parametrize(
    "old, new",
    [
        ('rank in ["Jack", "Queen", "King"]:', 'rank == "Jack" or "Queen" or "King":'),
        ('if rank == "Ace":', 'if rank == "Ace" or "A":'),
    ],
)
def test_a_total_that_is_far_too_high_is_not_put_down_to_the_hits(old, new):
    found = lost(edited("level4", {old: new}))
    assert [check for check in found if found[check] != "skipped"] == ["total"]


def test_the_player_can_leave_a_game_in_which_no_total_is_right():
    files = edited("level4", {"    points = 0\n": "    points = 1\n"})
    assert checked(files, "test_leaving").status == "passed"


def test_a_blackjack_is_judged_where_an_ace_is_high_only_in_a_21():
    changes = {
        "points > 21 and aces > 0": "points != 21 and aces > 0",
        "    if is_blackjack(player):\n": "    if is_blackjack(player) and dealer_points < 21:\n",
        "not is_blackjack(player) and not is_blackjack(dealer)": "True",
    }
    assert checked(edited("level4", changes), "test_blackjack_corners").status == "failed"


def test_the_dealers_cards_in_the_players_hand_do_not_swap_the_seats():
    found = lost(edited("level4", {DEALERS_TURN: DEALERS_TURN.replace(" dealer", " player")}))
    assert found.keys().isdisjoint({"win", "loss", "blackjack"})


def test_a_hit_that_replaces_a_card_starts_no_new_round():
    files = edited("level4", {HIT: "hand[1] = cards.deal_card(deck)\n        show"})
    assert checked(files, "test_next_round").status == "passed"


@pytest.mark.parametrize("question", ["Really stand? (h/s): ", "Sure? Type s again, or h: "])
def test_a_stand_may_be_confirmed_in_other_words(question):
    confirmed = f'            if input("{question}") == "s":\n    '
    assert lost(edited("level4", {STAND: confirmed + STAND})) == {}


def test_a_dealer_who_changes_a_card_needs_review():
    swap = f"            dealer[1] = cards.deal_card(deck)\n{DEALERS_TURN}"
    assert set(lost(edited("level4", {DEALERS_TURN: swap})).values()) == {"needs review"}


def test_aces_that_are_never_right_show_nothing_of_the_games_count():
    files = edited("level4", {"return 11": "return 10", "aces += 1": "pass"} | OWN_TOTAL)
    assert checked(files, "test_aces_in_play").status == "skipped"


TWO_STEPS = {
    "        self._cards.append(card)\n": """        self._cards.append(card)
        self.lowered = 0

    def adjust_for_aces(self):
        for card in self._cards:
            if card.rank == "Ace" and self.get_points() > 21:
                self.lowered += 10
""",
    "while points > 21 and aces > 0:": "points -= self.lowered\n        while False:",
    "hand.add_card(deck.deal_card())": "hand.add_card(deck.deal_card()); hand.adjust_for_aces()",
}


def test_a_step_for_aces_is_taken_no_more_often_than_the_game_takes_it():
    assert lost(edited("level5", TWO_STEPS)) == {"aces_in_play": "failed"}


def test_a_step_that_the_opening_leaves_out_is_the_games_fault_with_no_hand_to_try():
    needs_the_game = {
        "def __init__(self) -> None:\n        self._cards: list[Card] = []\n\n": (
            "def __init__(self, table):\n        self._cards = table.pop()\n\n"
        ),
        "    player = Hand()\n    dealer = Hand()\n": (
            "    player, dealer = map(Hand, [[[]], [[]]])\n"
        ),
    }
    files = edited("level5", TWO_STEPS | needs_the_game)
    assert checked(files, "test_aces").status == "passed"
    assert checked(files, "test_aces_in_play").status == "failed"


def test_a_crash_after_every_result_is_not_put_down_to_the_only_outcome_that_gets_there():
    faults = "a crash on a loss", "a crash after the first result"
    program = make("level5", *faults, rules=HouseRules(dealer_wins_ties=True), report="per branch")
    assert "false failure" not in dict(untruths(program, thorough=False))


def test_a_crash_after_every_result_is_told_from_one_on_a_win():
    faults = "a crash after the first result", "a crash on a win"
    assert untruths(make("level4", *faults, report="per branch"), thorough=False) == []


@pytest.mark.parametrize(
    "program",
    [
        make("level3", "no money at all", number="an age", between="stars"),
        make(
            "level3",
            *["a win only returns the bet", "always 1000 to start"],
            wording="bank",
            between="stars",
        ),
        make("level5", "a crash unless the dealer draws", "the total before the hits is compared"),
    ],
    ids=["an age and no money", "a bet worded as the start", "an old total beside a crash"],
)
def test_one_fault_does_not_make_another_look_like_a_third(program):
    assert untruths(program, thorough=False) == []
