"""The pairs of answers that a prompt's wording suggests for a hit and a stand."""

import re
from itertools import permutations, product

from .prompts import AGAIN, AN_EMPTY_ANSWER, MOVE, QUIT, QUOTED, Prompt

MEANINGS = {
    "hit": r"^(h|y|yes|1)$|hit|card|draw|twist|take",
    "stand": r"^(s|n|no|2)$|stand|stay|stick|hold|pass|stop|keep",
}
OTHER_MOVES = r"double|split|surrender|insur|quit|exit|help|fold"
LESSONS_MOVES = [("h", "s"), ("hit", "stand")]
UNOFFERED_MOVES = [("hit", "stay"), ("y", "n"), ("yes", "no"), ("1", "2"), ("y", ""), ("hit", "")]
UNOFFERED_MOVES += [("2", "1"), ("1", "0")]
SAYS_HIT = r"\b(hit|h|draw|twist|(another|a) card)\b"
PHRASES_AND_SIGNS = re.compile(r"""(?<!\w)['"]([^'"\n]{1,12})['"]|(?<!\S)([^\s\d])(?![^\s,.?])""")
MOST_UNLABELLED = 5


def means(move: str, key: str, prompt: Prompt) -> bool:
    label = prompt.offers.get(key, key)
    meant = [name for name, pattern in MEANINGS.items() if re.search(pattern, label)]
    if not meant and not (key != label and label.startswith(key)):  # the h of "(h)alt" says nothing
        meant = [name for name, pattern in MEANINGS.items() if re.search(pattern, key)]
    return meant[-1:] == [move]  # "keep my cards" is a stand


def offered_pairs(prompt: Prompt) -> list[tuple[str, str]]:
    keys = [key for key, label in prompt.offers.items() if not re.search(OTHER_MOVES, label)][:6]
    keys += [word for word in ("hit", "stand", "stay") if word in prompt.words and word not in keys]
    hits, stands = ([key for key in keys if means(move, key, prompt)] for move in MEANINGS)
    if hits and not stands:  # whatever it is called, the only other move is the stand
        others = [key for key, label in prompt.offers.items() if key not in keys and key != label]
        stands = others if len(others) == 1 and len(keys) == len(hits) else []
    if not hits or not stands:  # words that we do not know: either may be the hit
        hits = stands = keys
    if prompt.is_yes_no and _asks_whether_to_stand(prompt):
        hits, stands = ["n", "no"], ["y", "yes"]
    pairs = [(hit, stand) for hit, stand in product(hits, stands) if hit != stand]
    quoted = set(QUOTED.findall(prompt.question))
    pairs.sort(key=lambda pair: not quoted.issuperset(pair))
    pairs.sort(key=lambda pair: (len(pair[0]) == 1) != (len(pair[1]) == 1))
    is_unworded = not prompt.says(f"{SAYS_HIT}|{MOVE}|{AGAIN}|card|take")
    yes_may_stand = prompt.is_yes_no and is_unworded and prompt.says(QUIT)  # as at "Enough?"
    return pairs + [("n", "y"), ("no", "yes")] * yes_may_stand


def _asks_whether_to_stand(prompt: Prompt) -> bool:
    """As "Stay? (y/n)" does, and not "Keep going? (y/n)"."""
    words = " ".join(word for word in prompt.words if word not in ("y", "yes", "n", "no", "keep"))
    says = {move: re.search(rf"\b({pattern})", words) for move, pattern in MEANINGS.items()}
    return bool(says["stand"]) and not says["hit"]


def in_each_case(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    cases = (str.lower, str.upper, str.title)
    return list(dict.fromkeys((case(a), case(b)) for case in cases for a, b in pairs))


def plain_pairs(prompt: Prompt) -> list[tuple[str, str]]:
    """Any two of its last words, as in "ja oder nein", of which we do not know the first."""
    words = [word for word in prompt.words[::-1] if not re.search(OTHER_MOVES, word)]
    pairs = permutations(list(dict.fromkeys(words))[:MOST_UNLABELLED], 2)
    return [pair for pair in pairs if not any(means(move, pair[0], prompt) for move in MEANINGS)]


def unlabelled_pairs(prompt: Prompt) -> list[tuple[str, str]]:
    """Any two of its quoted phrases and single signs, for when no likelier word is understood."""
    shown = prompt.screen.rstrip().rpartition("\n")[2]
    keys = [phrase or sign for phrase, sign in PHRASES_AND_SIGNS.findall(shown)]
    keys = list(dict.fromkeys(keys))[-MOST_UNLABELLED:]
    return list(permutations(keys + [""] * prompt.says(AN_EMPTY_ANSWER), 2))
