"""Read which outcome a label or a message names."""

import re

from .prompts import WORD

LABELS = {
    "blackjack": r"black ?-?jack|\bbj\b|natural|\b21\b|\b(?!1\D)\d+(:| to )\d\b",
    "win": r"\bw[io]n|beat|victor|higher|regular|normal",
    "push": r"push|\btie|draw|\beven\b|same|nobody|no one|neither",
    "loss": r"\blo+s([est]|ing)|bust|defeat|dealer|house|lower",
}
NOBODY = "(no ?body|no ?one|none|neither)"
TIE = re.compile(
    r"\b(push(ed|es)?|tie[sd]?\b|a draw|stand.?off|(^|(?<=[.!:] ))draw(\W*$|[.,!]| wins)"
    rf"|{NOBODY} (wins?|won)\b|winner\W+(is )?{NOBODY}\b|no winner)"
)
PLAYER, DEALER = "you|your|player", "dealer|house|computer|bank|cpu|casino"
CLAUSE = re.compile(
    rf"\b(?:(?P<player>{PLAYER})|(?P<dealer>{DEALER})"
    r"|(?P<wins>wins?|won|beats?|winner)|(?P<loses>lo+ses?|lost|loss)|(?P<busts>bust(?:s|ed)?))\b"
)
DENIED = re.compile(r"\b(no|not an?|without( an?)?) (win|loss|push|tie|black ?jack)\b")
ITS_OBJECT = re.compile(r"\b(beats?|lo+ses? to|lost to) ")  # "they lost to you"
ITS_SUBJECT = re.compile(  # "The winner is the dealer"
    r"(wins?|winner|loss|bust(ed)?|won)\W+((is|for|by|goes|to|the|of|this|round|hand|game)\W+)*"
    rf"({PLAYER}|{DEALER})\b"
)
SOMEONE_WINS = re.compile(r"[^\W\d] (wins|lo+ses|beats|beaten|defeated|victorious)\b")
OPPOSITE = {"win": "loss", "loss": "win"}


def named_by(label: str) -> set[str]:
    return {outcome for outcome, words in LABELS.items() if re.search(words, label.lower())}


def named_by_label(label: str) -> set[str]:
    """As `named_by`, but minding who wins or loses, and what is only denied."""
    label = DENIED.sub("", label.lower())
    people = {match.lastgroup for match in CLAUSE.finditer(label)} & {"player", "dealer"}
    if TIE.search(label):
        return named_by(label) - {*OPPOSITE} | {"push"}
    if not people and SOMEONE_WINS.search(label):
        return named_by(label) - {*OPPOSITE}  # that may be the dealer's name, or the player's
    if "dealer" not in people:
        return named_by(label)
    if said := announced([label]):
        return named_by(label) - {*OPPOSITE} | {said}
    is_unsure = named_by(CLAUSE.sub("", label)) & {*OPPOSITE}  # as in "Dealer defeated"
    return named_by(label) | {*OPPOSITE} if is_unsure else named_by(label)


def announced(lines: list[str]) -> str:
    """Return "win", "push" or "loss" if the lines plainly say one and no other, else ""."""
    results, busts = set[str](), set[str]()
    for line in map(str.lower, lines):
        if TIE.search(line := DENIED.sub("", line)):
            results.add("push")
            continue
        for sentence in re.split(r"[.!,;(]", line):
            sentence = re.sub(r"bust\w* (the \w+)\s*$", r"beat \1", sentence)
            kinds = [match.lastgroup for match in CLAUSE.finditer(sentence)]
            if kinds[:1] == ["busts"] and {"wins", "loses"}.intersection(kinds):
                kinds = kinds[1:]  # "Bust dealer wins" does not say that the dealer is bust
            verb = next((kind for kind in kinds if kind in ("wins", "loses", "busts")), None)
            people = [kind for kind in kinds if kind in ("player", "dealer")]
            if not verb or re.search(r"\bnot\b|n't", sentence):
                continue
            if verb == "busts" and not people:
                busts.add("")  # whose, we do not know
                continue
            before = [kind for kind in kinds[: kinds.index(verb)] if kind in people]
            result = "win" if verb == "wins" else "loss"
            if people and not before and ITS_OBJECT.search(sentence):
                result = OPPOSITE[result]
            elif people and not before and not ITS_SUBJECT.search(sentence):
                continue  # who it is that wins or loses, we do not know
            result = OPPOSITE[result] if (before[-1:] or people[:1]) == ["dealer"] else result
            (busts if verb == "busts" else results).add(result)
    said = results or busts
    return said.pop() if len(said) == 1 else ""


def has_blackjack(lines: list[str], is_players: bool) -> str:
    """Weaker than `announced`: a line that says whose the blackjack is, and no more.

    One that names nobody we know is a win only for the player's own blackjack.
    """
    if not is_players:
        lines = [line for line in lines if CLAUSE.search(line.lower())]
    said = [re.sub(r"black ?jack", "wins", line, flags=re.IGNORECASE) for line in lines]
    return announced(said)


def wording(line: str) -> str:
    """A line without its numbers."""
    return " ".join([*WORD.findall(line.lower()), *re.findall(r"[^\x00-\x7f\w]", line)])
