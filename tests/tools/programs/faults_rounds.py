"""Faults in the loop of rounds, in the words typed, and in Level 3's chance."""

from .fault import But, Table

TABLE = Table("2345")

add = TABLE.check("words", "245")
add("numbers for words", "moves", words_hint="shown")
add("words of its own", "moves", words_hint="shown", other_word="asked again")
add("y/n for another card", "moves", where="45", words_hint="shown")
add("hit or stay", "moves", where="45", words_hint="shown", other_word="asked again")

add = TABLE.check("next_round")
ASKS_AGAIN = ("again", "both")
PRINTED = {"report": But("next prompt")}
LATER = "running_balance long_game"
add("one round only", "rounds leaving", f"{LATER} drawn_anew", leave="x", **PRINTED)
add("a crash after the first result", "rounds leaving", f"{LATER} drawn_anew", leave="x", **PRINTED)
add("the bet is asked once", "rounds bet", leave=ASKS_AGAIN, loop=But("priming"))
add("it ends after a blackjack", "rounds blackjack", **PRINTED)
add("it ends after a loss", "rounds lose", **PRINTED)
add("y quits and n plays", "rounds leaving", leave="again", again=("y/n", "yes/no"))

add = TABLE.check("running_balance")
add("the balance resets", "start carried")
add("a loss is forgotten", "lose carried", **PRINTED)

add = TABLE.check("leaving")
NO_OTHER_WAY = {"menu": "none", "late": But("keep going")}
add("no way to leave", "leaving", leave="x", **NO_OTHER_WAY)
add("x crashes", "leaving", leave=("x", "both"), validation="none")
add("x is ignored", "leaving", leave="x", **NO_OTHER_WAY)
add("the answer to play again is ignored", "leaving", leave="again", **NO_OTHER_WAY)

add = TABLE.check("odds", "3")
add("odds of 5/38/8/49", "odds")
add("odds of 5/38/10/47", "odds")
add("odds of 5/39/5/51", "odds")
add("odds of 25/25/25/25", "odds")
add("a new number in each branch", "odds", draw="randint")

add = TABLE.check("drawn_anew", "3")
add("a fixed seed", "rounds crash", draw=But("SystemRandom"))
add("drawn before the loop", "rounds")
ONLY_WINS = "loss push blackjack odds outcome_is_named"
add("seeded in every round", "everything", ONLY_WINS, draw="randint", chatter="none")

add = TABLE.check("outcome_is_named", "3")
MERGED = "lines push/lose win/push blackjack/win"
UNNAMED = {"report": But("amount won")}
add("no outcome line", MERGED, **UNNAMED)
add("one line for every outcome", MERGED, **UNNAMED)
add("push and loss have each other's line", f"{MERGED} push lose odds", wording=But("spanish"))

add = TABLE.check("functions", "3")
add("no functions", structure="functions", loop=But("recursion"))
add("main alone", structure="functions", loop=But("recursion"))
add("a second function is never called", structure="functions", loop=But("recursion"))
