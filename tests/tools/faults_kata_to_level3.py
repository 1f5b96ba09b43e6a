"""Styles that must cost nothing, and faults that must fail the check that names them."""

from edits import Edit

GUARD = 'if __name__ == "__main__":\n    main()'
HIT_LOOP = "while score <= hit_limit:"
KATA = [
    Edit("a higher dealer loses", "kata", {"players_score > dealers_score": "players_score != dealers_score"}, "higher total"),
    Edit("the player wins ties", "kata", {"players_score > dealers_score": "players_score >= dealers_score"}, "ties"),
    Edit("player's 22 stands", "kata", {"players_score > 21": "players_score > 22"}, "player's bust"),
    Edit("dealer's 22 stands", "kata", {"dealers_score > 21": "dealers_score > 22"}, "dealer's bust"),
    Edit("dealer's 21 busts", "kata", {"dealers_score > 21": "dealers_score >= 21"}, "21 is"),
    Edit("player's 21 wins outright", "kata", {"players_score <= 21": "players_score < 21"}, "21 is"),
    Edit("one hit only", "kata", {HIT_LOOP: "if score <= hit_limit:"}, "as often"),
    Edit("two hits at most", "kata", {HIT_LOOP: "while score <= hit_limit and position < 4:"}, "as often"),
    Edit("dealer hits once only", "kata", {HIT_LOOP: "while score <= hit_limit and (position < 3 or hit_limit == 16):"}, "as often"),
    Edit("player stays on 16", "kata", {"LIMIT = 16": "LIMIT = 15"}, "player hits"),
    Edit("player hits on 17", "kata", {"LIMIT = 16": "LIMIT = 17"}, "player hits"),
    Edit("dealer stays on 17", "kata", {"LIMIT = 17": "LIMIT = 16"}, "dealer hits"),
    Edit("dealer's bust counts first", "kata/recursive", {"mine > 21 or mine <= theirs <= 21": "theirs <= 21 and (mine > 21 or mine <= theirs)"}, "player's bust"),
    Edit("no guard", "kata", {GUARD: "main()"}, "importing"),
    Edit("input() at import", "kata", {"PLAYER_HIT_LIMIT = 16": "input('Ready? ')\nPLAYER_HIT_LIMIT = 16"}, "importing"),
    Edit("lower case", "kata", {'return "Player"': 'return "player"'}, "returns \"Player\""),
    Edit("always the dealer", "kata", {'return "Player"': 'return "Dealer"'}, "returns \"Player\"", skips=True),
    Edit("another name for dealing", "kata", {"deal_first_two_cards": "deal"}, "deal_first_two_cards"),
    Edit("no other helper", "kata/recursive", {"def finish(": "def unused(", "    mine = finish(": "    finish = lambda s, r, n: s if s >= n else finish(s + r[0], r[1:], n)\n    mine = finish("}, "another helper"),
    Edit("a hit never ends", "kata", {"score += get_card(deck, position)": "pass"}, "player hits", skips=True),
]  # fmt: skip

FLOAT = "return float(number)"
PAYOUT = "round(money + bet * BLACKJACK_PAYOUT, 2)"
LEVEL1 = [
    Edit("amounts before labels", "level1", {'f"Win:       {win:.2f}"': 'f"{win} if you win"'}),
    Edit("a table", "level1", {'print(f"Blackjack: {blackjack:.2f}")': 'print("Blackjack Win Push Lose"); print(blackjack, win, push, lose); return'}),
    Edit("float noise", "level1", {"round(money + bet, 2)": "money + bet", "{win:.2f}": "{win}"}),
    Edit("decimals crash", "level1", {FLOAT: "return int(number)"}, "Decimal"),
    Edit("no rounding", "level1", {PAYOUT: "money + bet * 1.5", "{blackjack:.2f}": "{blackjack}"}, "to the cent"),
    Edit("one decimal", "level1", {":.2f}": ":.1f}"}, "to the cent"),
    Edit("truncated", "level1", {"bet * BLACKJACK_PAYOUT": "int(bet * 1.5)"}, "to the cent"),
    Edit("blackjack pays 2.5", "level1", {"PAYOUT = 1.5": "PAYOUT = 2.5"}, "blackjack adds"),
    Edit("a push loses", "level1/currency", {'"Tie:\\t\\t", locale.currency(money,': '"Tie:\\t\\t", locale.currency(money - bet / 2,'}, "push"),
    Edit("labels swapped", "level1", {"Win:    ": "Lose! ", "Lose:   ": "Win! "}, "label"),
    Edit("a label repeated", "level1", {"Push:  ": "Win:   "}, "label"),
    Edit("a label repeated, after an echo", "level1/currency", {'"Tie:': '"Win:'}, "label"),
    Edit("a crash at the end", "level1", {'    print("Bye!")': "    print(bye)"}, "program runs"),
    Edit("hard-coded", "level1", {"    blackjack = ": "    money, bet = 100, 5\n    blackjack = "}, "amounts typed", skips=True),
]  # fmt: skip

BET = '        bet = ask_amount("Bet amount: ", money, can_exit=True)\n'
START = '    money = ask_amount("Starting money: ", TABLE_LIMIT)\n'
LEVEL2 = [
    Edit("no prompts at all", "level2/textbook", {'input("Starting money:\\t")': "input()", 'input("\\nBet amount:\\t")': "input()", 'input("Result (b/w/p/l): ")': "input()"}),
    Edit("the bet prompt changes", "level2/textbook", {"while True:": "label = 'First bet: '\nwhile True:", 'input("\\nBet amount:\\t")': "input(label); label = 'How much now? '"}),
    Edit("only the display is rounded", "level2", {PAYOUT: "money + bet * 1.5", "round(money + bet, 2)": "money + bet", "round(money - bet, 2)": "money - bet"}),
    Edit("a best score", "level2/textbook", {"while True:": "best = 0\nwhile True:", 'print("Money:" + str(round(money, 2)))': 'best = max(best, money); print("Money:", round(money, 2), "best", round(best, 2))'}),
    Edit("decimal bets crash", "level2/textbook", {"bet = float(bet)": "bet = int(bet)"}, "Decimal"),
    Edit("the start is truncated", "level2/textbook", {'float(input("Starting money:\\t"))': 'int(float(input("Starting money:\\t")))'}, "to the cent"),
    Edit("a win returns the bet", "level2/textbook", {"bet * 2\n": "bet\n"}, "win adds"),
    Edit("a crash on a win", "level2/textbook", {'"You won", bet': '"You won " + bet'}, "win adds"),
    Edit("one bet only", "level2", {BET: "", START: START + BET[4:]}, "new bet"),
    Edit("the balance resets", "level2", {START: START + "    start = money\n", BET: "        money = start\n" + BET}, "carries over"),
    Edit("x does not exit", "level2/textbook", {"        break": "        continue"}, "leave"),
    Edit("x crashes", "level2/textbook", {'== "x"': '== "exit now"'}, "leave"),
    Edit("one round only", "level2", {'        print(f"Money: {money:.2f}")': '        print(f"Money: {money:.2f}")\n        break'}, "new bet"),
]  # fmt: skip

DRAW = "random.randint(1, 100)"
DRAWS = {
    "randrange": "random.randrange(100) + 1",
    "uniform": "random.uniform(0, 100)",
    "choice": "random.choice(range(1, 101))",
    "choices": "random.choices(range(1, 101), [1] * 100)[0]",
    "a shuffled list": "(random.shuffle(hat := list(range(1, 101))), hat[7])[1]",
    "SystemRandom": "random.SystemRandom().randint(1, 100)",
    "a remainder": "random.randint(0, 999_999) % 100 + 1",
    "two dice": "random.randint(0, 9) * 10 + random.randint(1, 10)",
    "a random message too": "(print(random.choice(['Hm.', 'Well.'])), random.randint(1, 100))[1]",
}
LEVEL3 = [
    *(Edit(name, "level3", {DRAW: draw}) for name, draw in DRAWS.items()),
    *(Edit(f"{name}, 5/37/10/48", "level3", {DRAW: draw, "37 + 9": "37 + 10"}, "odds") for name, draw in DRAWS.items()),
    Edit("rightly weighted draws in each branch", "level3", {"number <= 5 + 37 + 9": "random.random() < 9 / 58", "number <= 5 + 37": "random.random() < 37 / 95"}),
    Edit("5/38/10/47", "level3", {"5 + 37": "5 + 38", "+ 9:": "+ 10:"}, "odds"),
    Edit("5/39/5/51", "level3", {"5 + 37": "5 + 39", "+ 9:": "+ 5:"}, "odds"),
    Edit("101 values", "level3", {DRAW: "random.randint(1, 101)"}, "odds"),
    Edit("a new number in each branch", "level3", {"if number <=": f"if {DRAW} <="}, "odds"),
    Edit("blackjack pays even money", "level3", {"PAYOUT = 1.5": "PAYOUT = 1"}, "blackjack adds"),
    Edit("a push loses half", "level3/textbook", {'"A tie.", 0': '"A tie.", -0.5'}, "push"),
    Edit("a crash on a push", "level3", {'print("You push.")': "print(pushed)"}, "push"),
    Edit("a fixed seed", "level3", {"    show_title()\n": "    show_title()\n    random.seed(1)\n"}, "anew"),
    Edit("drawn before the loop", "level3", {"        outcome = play_round()\n": "", START: START + "    outcome = play_round()\n"}, "anew"),
    Edit("push and loss have each other's line", "level3", {'elif outcome == "push"': 'elif outcome != "push"'}, "names each"),
    Edit("no outcome line", "level3", {"        show_outcome(outcome)\n": ""}, "names each"),
    Edit("main alone", "level3/textbook", {"message, factor = get_result()": "message, factor = __import__('random').choices([('Wow', 1.5), ('Won', 1), ('Tie', 0), ('Lost', -1)], [5, 37, 9, 49])[0]"}, "functions"),
]  # fmt: skip
