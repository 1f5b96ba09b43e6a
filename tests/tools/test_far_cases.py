"""Mistakes that only a long hand, one total, a later round or one way of printing shows."""

import pytest
from edits import checked, edited, failed
from programs import make

pytestmark = pytest.mark.slow

COMPARED = "    if dealer_points > 21 or player"
TIE = "if player_points == dealer_points:"
LOOP = "    while money > 0:"
HALF = "    top = deck[26:]\n    random.shuffle(top)\n    deck[26:] = top"

TURN = "        play_player(deck, player)\n"
DEALERS_CARDS = """show_hand("DEALER'S CARDS:", dealer)"""
HIT_SHOWN = '        show_hand("YOUR CARDS:", hand)\n'
BUILT = "    return deck\n"
DRAW = """ALL, KEPT = cards.get_deck(), []


def draw():
    if not KEPT:
        KEPT.extend(ALL)
        cards.shuffle(KEPT)
    return cards.deal_card(KEPT)


def show_title"""
REFILLED = {
    "    deck = cards.get_deck()\n    cards.shuffle(deck)\n": "    deck = KEPT\n",
    "cards.deal_card(deck)": "draw()",
    "def show_title": DRAW,
}
WORDS = "blackjack", "win", "push", "lose"
LINES = "".join(f'    print(f"{word.title() + ":":11}{{{word}:.2f}}")\n' for word in WORDS)


def settled_if(condition, outcome):
    return {COMPARED: f'    if {condition}:\n        return "{outcome}"\n{COMPARED}'}


CASES = {
    "seven cards win": (settled_if("len(player) >= 7", "win"), "hits"),
    "three sevens pay 3:2": (
        settled_if('[card[1] for card in player] == ["7"] * 3', "blackjack"),
        "long_21",
    ),
    "a tie at 17 loses": ({TIE: TIE.replace(":", " > 17:")}, "totals_are_compared"),
    "five cards at most are shown": (
        {"in hand:\n        print": "in hand[:5]:\n        print"},
        "cards_are_shown",
    ),
    "one 8 counts 7": ({BUILT: f"    deck[45][POINTS] = 7\n{BUILT}"}, "total"),
    "one king counts 1": ({BUILT: f"    deck[11][POINTS] = 1\n{BUILT}"}, "total"),
    "one ace counts 1": ({BUILT: f"    deck[51][POINTS] = 1\n{BUILT}"}, "aces"),
    "the same cards come back in mid-round": (REFILLED, "dealing"),
    "a pair gets no move": (
        {TURN: f"        if player[0][1] != player[1][1]:\n    {TURN}"},
        "hits",
    ),
    "aces are counted across hands": (
        {"    aces = 0\n": "    global aces\n", "SUIT = 0": "aces = SUIT = 0"},
        "aces",
    ),
    "after a hit the dealer's cards are hidden": (
        {DEALERS_CARDS: f"if len(player) == 2:\n        {DEALERS_CARDS}"},
        "cards_are_shown",
    ),
    "a dealer's blackjack is remembered": (
        {
            "if is_blackjack(player) and is_blackjack(dealer):": "SEEN[:] += [1] * is_blackjack("
            "dealer)\n    if is_blackjack(player) and SEEN:",
            "TABLE_LIMIT = ": "SEEN = []\nTABLE_LIMIT = ",
        },
        "long_game",
    ),
    "the hits of a whole game are limited": (
        {
            "(hand) < 21:": "(hand) < 21 and len(HITS) < 12:",
            HIT_SHOWN: f"{HIT_SHOWN}        HITS.append(1)\n",
            "TABLE_LIMIT = ": "HITS = []\nTABLE_LIMIT = ",
        },
        "long_game",
    ),
    "half of the deck is shuffled": ({"    random.shuffle(deck)": HALF}, "shuffle"),
    "doubled money ends the game": (
        {LOOP: "    goal = 2 * money\n    while 0 < money < goal:"},
        "next_round",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_only_its_own_check_is_lost(name):
    changes, check = CASES[name]
    assert failed(edited("level4", changes)) == {check}


@pytest.mark.parametrize("level", ["level2", "level4"])
@pytest.mark.parametrize("whole", ["int(bet)", "int(f'{bet:g}')"])
def test_later_bets_that_must_be_whole_cost_the_decimals(level, whole):
    leave = "        if bet == 0:\n"
    later = f"        if 'outcome' in locals():\n            bet = {whole}\n{leave}"
    assert failed(edited(level, {leave: later})) == {"decimals"}


def in_one_line(*names):
    amounts = ", ".join(
        f"{{{name}}} after a {word}" for name, word in zip(names, WORDS, strict=True)
    )
    return {LINES: f'    print(f"You have {amounts}")\n'}


def test_labels_may_follow_their_amounts():
    assert failed(edited("level1", in_one_line(*WORDS))) == set()
    assert failed(edited("level1", in_one_line(*WORDS[::-1]))) == {"labels"}


def test_the_start_of_a_sum_is_not_taken_for_its_result():
    sums = "".join(f'    print(f"{word}: from {{money}} to {{{word}}}")\n' for word in WORDS)
    assert failed(edited("level1", {LINES: sums})) == set()
    assert failed(edited("level1", {LINES: sums, "push = money": "push = money - 5"})) == {"push"}


def test_outcomes_may_be_drawn_many_rounds_ahead():
    ahead = (
        "AHEAD[:] = AHEAD or [random.randint(1, 100) for _ in range(20)]\n    number = AHEAD.pop()"
    )
    changes = {
        "number = random.randint(1, 100)": ahead,
        "import random\n": "import random\nAHEAD = []\n",
    }
    assert failed(edited("level3", changes)) == set()


def test_only_the_last_frame_of_a_spinner_is_read():
    spin = 'print(*["BLACKJACK", "WIN", "PUSH", "LOSE", "."], sep="\\r", end="")\n        '
    changes = {"show_outcome(outcome)\n": f'{spin}print("\\r" + outcome.upper())\n'}
    assert failed(edited("level3", changes)) == set()


def test_a_winner_may_be_a_member_that_equals_its_word():
    winners = "import enum\nWinner = enum.Enum('Winner', {'P': 'Player'}, type=str)\n"
    changes = {"import sys\n": f"import sys\n{winners}", 'return "Player"': "return Winner.P"}
    assert failed(edited("kata", changes)) == set()


def test_two_blackjacks_that_crash_as_a_push_does_were_taken_for_one():
    files = make("level5", "a crash on a push").files()
    assert checked(files, "test_blackjack_corners").status == "passed"


def test_a_turn_that_is_cut_short_is_not_put_down_to_the_dealers_ace():
    files = make("level5", "one hit only", "the dealer always takes one card").files()
    assert failed(files) == {"hits", "dealers_rule"}


def test_two_wrong_payouts_are_not_taken_for_messages_that_changed_places():
    faults = "a win pays half", "a push pays the bet", "odds of 25/25/25/25"
    assert failed(make("level3", *faults).files()) == {"win", "push", "odds"}


def test_a_total_that_uses_up_its_aces_costs_once():
    changes = {
        "self._cards.append(card)": "self._cards.append(card)\n"
        "        self.aces = getattr(self, 'aces', 0) + (card.rank == 'Ace')",
        "and aces > 0": "and self.aces > 0",
        "            aces -= 1": "            self.aces -= 1",
    }
    assert failed(edited("level5", changes)) == {"aces"}


def test_a_turn_is_judged_in_a_game_that_never_gets_to_a_result():
    files = edited("level4", {"    return get_outcome(player, dealer)": "    return result"})
    assert checked(files, "test_hits").status == "passed"


NO_TOTAL = {"get_points(": "add_up(None, ", "add_up(None, hand:": "add_up(_, hand:"}


def test_an_ace_that_counts_10_shows_no_blackjack_by_beating_19():
    changes = NO_TOTAL | {"return 11": "return 10", '        print(f"Money: {money:.2f}")\n': ""}
    assert checked(edited("level4", changes), "test_any_blackjack").status == "skipped"


def test_a_dealer_who_draws_on_every_soft_total_miscounts_no_ace():
    is_soft = "sum(min(c[2] % 11, 10) or 1 for c in hand) < cards.get_points(hand) < 21"
    changes = {"< DEALER_STANDS:": f"< DEALER_STANDS or {is_soft}:"}
    assert failed(edited("level4", changes | NO_TOTAL)) == {"names", "soft_17"}


def test_a_blackjack_that_is_spoilt_by_an_earlier_hit_costs_the_long_game():
    changes = {
        HIT_SHOWN: f"{HIT_SHOWN}        HITS.append(1)\n",
        'return "blackjack"': 'return "win" if HITS else "blackjack"',
        "TABLE_LIMIT = ": "HITS = []\nTABLE_LIMIT = ",
    }
    assert failed(edited("level4", changes)) == {"long_game"}


def test_a_total_from_before_the_hits_is_not_put_down_to_a_drawn_ace():
    stale = (
        "player_points = cards.get_points(player[:2] if cards.get_points(player) < 21 else player)"
    )
    changes = {"player_points = cards.get_points(player)": stale}
    assert failed(edited("level4", changes)) == {"hits"}


@pytest.mark.parametrize("test", ["test_soft_17", "test_blackjack_corners"])
def test_an_ace_that_is_high_only_as_the_last_card_hides_no_other_rule(test):
    last = "    return points - 10 * (aces > 0 and hand[-1][RANK] != 'Ace')"
    assert checked(edited("level4", {"    return points": last}), test).status == "passed"


def test_a_push_that_takes_only_a_large_bet():
    changes = {"push = money": "push = money - bet * (2 * bet > money)"}
    assert failed(edited("level1", changes)) == {"push"}


def test_a_table_may_lower_a_bet_of_over_half_the_money():
    leave = "        if bet == 0:\n"
    assert failed(edited("level2", {leave: f"        bet = min(bet, money / 2)\n{leave}"})) == set()


def test_a_push_that_shows_the_last_rounds_message():
    said = "        said = locals().get('said', 'Even.') if outcome == 'push' else outcome\n"
    changes = {"        show_outcome(outcome)\n": f"{said}        print(said)\n"}
    assert failed(edited("level3", changes)) == {"outcome_is_named"}


def test_whole_dollars_after_a_bust_cost_the_cents():
    changes = {
        "player_points > 21:\n": "player_points > 21:\n        BUST[:] = [1] * (len(player) > 2)\n",
        "{money:.2f}": "{round(money, 0 if BUST and BUST.pop() else 2)}",
        "TABLE_LIMIT = ": "BUST = []\nTABLE_LIMIT = ",
    }
    assert failed(edited("level4", changes)) == {"cents"}


def test_a_question_about_an_ace_is_seen_though_the_dealer_cannot_draw():
    files = make("level5", "the dealer drops the cards", "asks big or small").files()
    assert checked(files, "test_no_ace_question").status == "failed"


def test_messages_may_differ_only_in_the_order_of_their_words():
    changes = {"You win!": "you beat the dealer", "You lose.": "the dealer beat you"}
    assert failed(edited("level3", changes)) == set()


def test_a_balance_beside_a_rounder_one_is_not_called_wrong():
    files = edited("level2", {"Money: {money:.2f}": "About {round(money, -1)}, or {money:.2f}"})
    assert checked(files, "test_blackjack").status == "needs review"


def test_an_offer_of_advice_is_not_taken_for_a_move_whose_hit_crashes():
    files = make("level5", "a crash on a hit", wording="terse", offer="advice").files()
    assert failed(files) == {"hits"}


def test_a_win_that_needs_20_is_seen_beside_a_dealer_who_always_draws():
    files = make("level4", "the dealer always takes one card", "a win needs 20").files()
    assert checked(files, "test_totals_are_compared").status == "failed"


def test_a_refill_in_mid_round_is_tried_with_other_luck_in_a_short_game():
    changes = REFILLED | {
        LOOP: "    for _ in range(22):",
        "extend(ALL)": "extend(cards.get_deck())",
    }
    assert checked(edited("level4", changes), "test_dealing").status == "failed"


def test_bare_numbers_that_never_leave_the_deck_are_dealt_twice():
    script = """import random
deck = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11] * 4
mine, theirs = random.sample(deck, 2), random.sample(deck, 2)
while sum(mine) < 21 and input(f"{mine} Hit or stand? ") == "hit":
    mine.append(random.choice(deck))
while sum(theirs) < 17:
    theirs.append(random.choice(deck))
print(mine, theirs, "You win" if sum(theirs) < sum(mine) <= 21 else "You lose")
"""
    assert checked({"level4_blackjack.py": script}, "test_dealing").status == "failed"


def test_a_flag_that_a_blackjack_leaves_is_seen_beside_a_wrong_ace():
    turn = "    if not is_blackjack(player) and not is_blackjack(dealer):\n"
    changes = {
        turn: f"    SEEN.extend([1] * is_blackjack(player))\n{turn[:-2]} and not SEEN:\n",
        "def show_title": "SEEN = []\n\n\ndef show_title",
        "while points > 21 and aces > 0": "if points > 21 and aces > 0",
    }
    assert failed(edited("level4", changes)) == {"aces", "long_game"}
