"""The ways in which right programs differ. Any choice goes with any other; the first is plain."""

EVERY_LEVEL = {
    "wording": ("lesson", "chatty", "terse", "tabs", "spanish", "saloon", "bank", "coach"),
    "asking": ("prompt", "print", "print on the same line"),
    "name": ("none", "what do they call you", "who is playing"),
    "number": ("none", "an age", "a lucky number"),
    "menu": ("none", "numbers", "letters"),
    "pause": ("none", "enter", "sleep", "clear"),
    "confirm": ("none", "y/n"),
    "validation": ("none", "loops"),
    "limits": ("none", "5 to 1000", "balance", "all"),
    "format": ("two decimals", "plain", "whole", "currency", "locale"),
    "rounding": ("balance", "payout", "display"),
    "structure": ("functions", "flat", "main only", "class"),
    "guard": ("guard", "none"),
}
LEVEL1 = {
    "layout": ("label first", "amount first", "sentences", "table", "loss first"),
    "echo": ("none", "entries"),
}
ROUNDS = {
    "loop": ("break", "priming", "exit", "recursion"),
    "leave": ("x", "again", "both", "x then again"),
    "x_hint": ("banner", "prompt"),
    "again": ("y/n", "yes/no", "until n", "quit y/n"),
    "broke": ("stops", "plays on"),
    "between": ("none", "statistics", "rating", "stars"),
    "late": ("none", "drink", "keep going"),
    "stake": ("settled after", "up front", "up front and shown"),
    "report": ("label", "tight", "sentence", "amount won", "per branch", "best", "next prompt"),
}
WORDS = {
    "words": ("letters", "whole words", "both"),
    "words_hint": ("shown", "hidden"),
    "other_word": ("asked again", "first", "last"),
}
LEVEL2 = {"other_word": ("asked again", "ignored", "last")}
LEVEL3 = {
    "structure": ("functions", "class"),
    "random_import": ("import", "from", "as", "inside"),
    "draw": (
        *("randint", "loss first", "randrange", "random", "uniform", "choice", "choices"),
        *("shuffled list", "SystemRandom", "two dice", "remainder", "stepwise"),
    ),
    "chatter": ("none", "random remark"),
}
CARDS = {
    "fields": ("suit rank points", "rank suit points", "points rank suit", "rank points suit"),
    "ranks": (
        *("words", "letters", "T for ten", "int pips", "number words", "lower case"),
        *("german", "1 to 13", "2 to 14"),
    ),
    "suits": ("words", "letters", "symbols", "a set"),
    "ace": ("11", "1", "text", "both values"),
    "card_text": ("of", "compact", "brackets"),
    "shuffling": ("shuffle", "swaps", "sample", "random key"),
    "dealing": ("pop", "pop first", "choice and remove", "pop at random", "del"),
    "copies": ("none", "dealt", "kept"),
    "module_import": ("import", "from", "star", "as"),
    "random_import": ("import", "from", "as"),
    "order": ("PDPD", "PPDD", "DDPP", "DPDP", "PDDP", "DPPD", "PDP", "PPD", "DPP"),
    "burn": ("none", "one card"),
    "deck": ("fresh", "kept"),
    "hands": ("rebound", "cleared"),
    "on_blackjack": ("ends", "no peek", "plays on"),
    "on_21": ("stands", "asks"),
    "after_bust": ("ends", "dealer draws"),
    "dealer_plays": ("last", "first"),
    "showing": ("whole hand", "one line", "new card"),
    "totals": ("shown", "hidden"),
    "offer": ("none", "insurance", "side bet", "advice"),
}
LEVEL4 = {"changes": ("in place", "new list")}
LEVEL5 = {
    "dealing": (*CARDS["dealing"], "pointer"),
    "members": ("snake", "camel", "short", "odd"),
    "card_class": ("attributes", "properties", "getters", "dataclass", "derived points"),
    "describes": ("str", "repr", "method"),
    "hand_class": ("methods", "private", "mangled", "len and index", "public list"),
    "hand_total": ("method", "property", "running"),
    "gains": ("a card", "from the deck"),
    "parameters": ("none", "a name for each hand", "a number of packs", "a flag for the deal"),
    "new_deck": ("in order", "shuffled"),
}
KATA = {
    "drawing": ("index", "pops", "copies", "recursion", "for loop"),
    "turns": ("one helper", "a helper each"),
    "winner": ("helper", "inline"),
    "after_bust": ("dealer draws", "ends"),
    "prints": ("none", "scores"),
    "main": ("table", "one game"),
}
STYLES = {
    "level1": EVERY_LEVEL | LEVEL1,
    "level2": EVERY_LEVEL | ROUNDS | WORDS | LEVEL2,
    "level3": EVERY_LEVEL | ROUNDS | LEVEL3,
    "level4": EVERY_LEVEL | ROUNDS | WORDS | CARDS | LEVEL4,
    "level5": EVERY_LEVEL | ROUNDS | WORDS | CARDS | LEVEL5,
    "kata": KATA,
}

# These axes keep their plain choice most of the time, or nearly every program would have them all.
EXTRAS = {
    *("name", "number", "menu", "pause", "confirm", "between", "late", "chatter"),
    *("copies", "burn", "dealer_plays", "gains", "offer", "parameters"),
}
