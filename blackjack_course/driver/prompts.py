"""Read a prompt: which answers it offers, and what its wording suggests.

Wording only says what to try first. What a prompt is for is learnt from its effect.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from ..judging.records import Reply
from ..text import ESCAPE_SEQUENCE

WORD = re.compile(r"[^\W\d_]+")
KEY = r"[^\W_]{1,10}"

BET = r"\b(bet|wager|stake)"
FOR_BETTING = r"\b(for|your) betting"
BALANCE = r"money|balance|bankroll|cash|funds"
MONEY = rf"{BALANCE}|chips|amount|how much|\$"
START = (
    r"\b(start|begin|initial|opening|bring|buy.in|deposit|have to|total)"
    r"|(bet|play) with|do you have\b"
)
A_SUM = rf"{BET}|how much|start.*({BALANCE})"
A_CHOICE = r"\b(cho[oi]|select|option|action|move)"
NAME = r"\b(name|who|call you)\b"
MOVE = r"\bhit\b(?! \W?(enter|return|any))|\b(stand|stay|stick|twist)\b|\b(another|more|a) cards?\b"
PAUSE = r"(^|[^\w\s]|please)\s*(press|hit) \W?(enter|return|any key)"
AGAIN = r"\b(again|another|continue|keep (playing|going)|go on|more|next|new (game|round|hand))\b"
QUIT = (
    r"\b(quit(ting)?|stop(ping)?|exit(ing)?|leav(e|ing)|cash(ing)? out|done|enough|finish(ed)?)\b"
)
NEGATION = r"\b(not|never|no more)\b|n['’]t\b"
SURE = r"\b(sure|confirm|really|certain)\b"
SIDE_OFFER = (
    r"\b(buy|purchase|insur\w+|double\w*|split|surrender|rules|instructions|same"
    rf"|add (more )?(chips|{BALANCE}))\b"
)
SIDE_BET = r"\b(insur|side.?(bet|wager))"
NO_THANKS = r"\b(no|none|nothing|skip|decline|not now)\b"
ONE_OR_ELEVEN = r"\b(1\W*(or\D{1,5}|/)11|11\W*(or\D{1,5}|/)1)\b"
ACE_VALUE = rf"{ONE_OR_ELEVEN}|\baces?\b(?! of)"
HOW_MANY = r"(many|number of|amount of) (\w+ )?(players|decks|people|seats|rounds|games|hands)"
MANY_ROUNDS = "200"
COUNTS = {
    r"\b(players|decks|people|seats)\b": "1",
    r"\bage\b|how old": "30",
    r"(many|of) (round|game|hand)s?\b": MANY_ROUNDS,
}
ANY_TOPIC = "|".join([BET, MONEY, START, A_CHOICE, NAME, MOVE, PAUSE, AGAIN, QUIT, *COUNTS])
IN_PASSING = re.compile(r"\b(before|after|while|until) (you|we|i|the|your)\b[^,.!?:]*")
HOW_TO_ANSWER = {"please", "type", "enter", "press", "answer", "say", "reply", "with", "for", "or"}
AN_ORDER = r"^[^?]*\b(press|type|enter|answer)\b[^?]*$"  # "To quit, type no"
AN_EMPTY_ANSWER = r"\b(enter|return)\W{0,3}(=|for\b|to\b)|\b(blank|empty)\b"
SHOWS_THE_BALANCE = rf"\b(show|see|view|check|display) (\w+ ){{0,2}}({BALANCE})"
ASKS_FOR_A_COUNT = r"^\W*how many\b"
A_SCALE = r"\b[01] ?(-|to) ?(\d|10)\b(?![,.]\d)"  # "1 to 5" leaves no room for a bet
THE_DEALER = r"\b(dealer|house|computer|bank)\b"
RUNS_ON = r"\d (would|do|will) you\b[^.?!]*\?\W*$"  # "You have 90 do you want more?"
A_MERE_CUE = re.compile(r"\w{2,}( \w{2,})? ?[:>]+")

# Ways of offering a key. The first group is the key, and the second says what it means.
LABELLED = [
    re.compile(pattern, re.MULTILINE)
    for pattern in [
        r"(?<!\w)[(\[](\w)[)\]]([^\W\d]+)",  # (h)it
        rf"^[\W_]*({KEY})[)\].:]?(?:\s*[-=:>]+\s*|(?<=[)\].])\s+|\s\s+)([^\W\d].*)$",  # 1. Play
        # [1] hit, 2 = stand, 3 -> split
        r"(?<![\w'])[(\[]?(\w)(?:[)\]]|\s*[-=]>|\s*[=:]|\s+-)\s*(?:to |for )?([^\W\d]+)",
        rf"""(?<!\w)['"(\[<]({KEY})['")\]>]\s+(?:to|for|if)\s+((?:\w+ ?){{1,3}})""",  # 'h' to hit
        r"^\W*(\d)\.([^\W\d].*)$",  # 1.Play
        r"(?<![\w'])(\w)\s+(?:to|for)\s+([^\W\d]\w*(?: (?!or\b)\w\w+){0,2})",  # 1 for a card
        r"\b(?:type|enter|or) (\w+) (?:to|for) (\w+(?: (?!or\b)\w\w+){0,2})",  # type go to play
    ]
]
NEXT_KEY = re.compile(r",?\s\w(?: ?=| ?->|\) )")  # on the same line
KEY_AFTER = re.compile(r"([^\W\d]+)\s*[(\[](?:enter |type |press )?(\w)[)\]](?!\w)")  # hit (h)
NUMBER_AFTER = re.compile(r"^\W*([^\W\d][^\d\n]*?) *[:=-] *(\d) *$", re.MULTILINE)  # Play: 1
IN_A_ROW = re.compile(r"(?<![\w.])(\d)(?:\. ?| (?!(?:or|to|for|and) ))([^\W\d]+)")  # 1.Hit 2.Stand
BEGINS_A_ROW = re.compile(r"(^|[^\w\s]) *1[. ]|1\.\w", re.MULTILINE)  # as "Round 1. Bet" does not
CHOICES = re.compile(rf"""['"]?{KEY}['"]?(?:\s*(?:/|\||,? or |,)\s*['"]?{KEY}['"]?)+""")
CLAUSES = re.compile(r"\d+(, [^\W\d]{2,}|(,\d{3})+)")  # "12, do you" and "5,010" offer nothing
QUOTED = re.compile(rf"""(?<!\w)['"(\[<]({KEY})['")\]>](?!\w)""")


@dataclass(eq=False)
class Prompt:
    """One call of `input`: where it is, its argument, and what was printed up to it."""

    site: int
    argument: str
    reply: Reply | None = None
    is_foreign: bool = False  # its words are taken to suggest nothing

    @cached_property
    def screen(self) -> str:
        """It ends with the argument."""
        return ESCAPE_SEQUENCE.sub("", self.reply.text[-800:]) if self.reply else self.argument

    @cached_property
    def question(self) -> str:
        """The argument, or for a bare `input()` the last line with words in it.

        An argument such as "Answer:" belongs to the question printed above it, as a remark does.
        """
        own = self.argument.strip().lower()
        if WORD.search(own) and (not A_MERE_CUE.fullmatch(own) or re.search(ANY_TOPIC, own)):
            return own
        worded = [line.strip().lower() for line in self.screen.splitlines() if WORD.search(line)]
        if WORD.search(own):
            return f"{worded[-2]} {own}" if len(worded) > 1 and "?" in worded[-2] else own
        is_a_remark = len(worded) > 1 and "?" in worded[-2] and worded[-1].endswith((".", ".)"))
        return " ".join(worded[-1 - is_a_remark :])

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(WORD.findall(self.question))

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self._gist))

    @cached_property
    def _gist(self) -> str:
        """The question without such clauses as "before you bet"."""
        return "" if self.is_foreign else IN_PASSING.sub("", self.question)

    def _has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.question))

    def asks(self, pattern: str) -> bool:
        """As `says`, but only in the sentence that asks: the last question, or else the last."""
        parts = re.split(r"(?<=[.!?])\s|, (?=how |what |but )", self._gist)
        sentences = [part for part in parts if WORD.search(part) and not _only_lists_answers(part)]
        asking = [sentence for sentence in sentences if "?" in sentence] or sentences
        return bool(asking and re.search(pattern, asking[-1]))

    def is_same(self, other: "Prompt | None") -> bool:
        """The same words, or the same place in the program and not wholly other words."""
        if other is None:
            return False
        if self.site != other.site:
            return bool(self.words) and self.words == other.words and not self._is_other_menu(other)
        are_worded = WORD.search(self.argument) and WORD.search(other.argument)
        if not are_worded and self.words != other.words and self._offers_other_keys(other):
            return False
        shared = set(self.words) & set(other.words)
        return not are_worded or 2 * len(shared) > min(len(set(self.words)), len(set(other.words)))

    def _offers_other_keys(self, other: "Prompt") -> bool:
        """One bare `input()` may serve every question."""
        keys = [set(QUOTED.findall(prompt.question)) for prompt in (self, other)]
        return min(map(len, keys)) > 1 and keys[0].isdisjoint(keys[1])

    def _is_other_menu(self, other: "Prompt") -> bool:
        """The same "Your choice:" may stand under two lists."""
        menus = [{label for key, label in p.offers.items() if key != label} for p in (self, other)]
        return all(menus) and max(map(len, menus)) > 1 and menus[0].isdisjoint(menus[1])

    @cached_property
    def offers(self) -> dict[str, str]:
        """Each answer that is offered, with the words that explain it. Keys come first."""
        lines = [line for line in self.screen.splitlines() if line.strip()][-8:]
        found = offered(self.question)
        is_for_a_sum = self._has(A_SUM) and not self._has(A_CHOICE)
        is_for_a_sum &= not LABELLED[1].match(self.question)  # as a menu's last line does
        if len(set(found.values())) < 2 and not is_for_a_sum:  # the choices may stand above it
            found = {**_labelled("\n".join(lines).lower()), **found}
        return found

    @property
    def is_yes_no(self) -> bool:
        return bool({"y", "yes"} & self.offers.keys()) or self._has(r"\by(es)?\b.*\bno?\b")

    @property
    def yes_and_no(self) -> tuple[str, str]:
        """The two answers, spelt as the prompt offers them."""
        return ("yes", "no") if "yes" in self.offers else ("y", "n")

    @property
    def is_closed(self) -> bool:
        """Whether it is put as a question that yes or no would answer."""
        clause = r"(^|[.,!])\W*(would|do|are|shall|will|want|ready)\b[^.?!]*"
        if self.says(RUNS_ON) and not self.says(r"\b(how|what|which)\b"):
            return True
        if self.says(rf"{clause}\?\W*$"):
            return True
        return self.says(rf"{clause}:\W*$") and not self.says(f"{MONEY}|{BET}")

    @property
    def is_either_or(self) -> bool:
        """As "Do you want to play or watch?" is, though it is put as a closed question."""
        is_about_words = len(self.offers) == 2 and all(len(key) > 3 for key in self.offers)
        return is_about_words and self.says(r"\bor\b") and not self.is_yes_no

    @property
    def confirmation(self) -> str:
        """The yes to an "Are you sure?" that is not about leaving."""
        if not (self.is_yes_no and self.says(SURE)) or self.says(QUIT):
            return ""
        return self.yes_and_no[0]

    @property
    def refusal(self) -> str | None:
        """What declines an offer, as in "Tip (0 for none)" or "Goal (Enter to skip)"."""
        no = f"({NO_THANKS}|continue)" if self.says(SIDE_OFFER) else NO_THANKS
        found = re.search(rf"\b(?:(0)|enter|blank) (?:to|for) {no}", self.question)
        if not found or (self.says(f"{BET}|{MOVE}") and not self.says(SIDE_BET)):
            return None
        return found[1] or ""

    @property
    def count(self) -> str:
        """The answer to "How many players?" and the like. A bet's prompt may only mention them."""
        if self._has(HOW_MANY):  # even as foreign, or a table would be laid for thousands
            return next((answer for pattern, answer in COUNTS.items() if self._has(pattern)), "")
        if self.says(f"{BET}|{MONEY}|{MOVE}"):
            return ""
        return next((answer for pattern, answer in COUNTS.items() if self.says(pattern)), "")

    @property
    def opens_the_game(self) -> bool:
        return self.says(rf"{NAME}|\b(play|ready)\b") and not self.says(f"{MOVE}|{AGAIN}")

    @property
    def counts_rounds(self) -> bool:
        return self.count == MANY_ROUNDS

    @property
    def is_about_an_ace(self) -> bool:
        """It may only mention one, as it asks for something else."""
        is_other = self.says(rf"{MOVE}|{BET}|{BALANCE}|{NAME}|\b(play|quit|exit)")
        return self.says(ONE_OR_ELEVEN) or (self.says(ACE_VALUE) and not is_other)

    @property
    def is_menu(self) -> bool:
        is_labelled = [self.offers.get(key, key) != key for key in "012"]
        return all(is_labelled[1:]) or (all(is_labelled[:2]) and "yes" in self.offers.values())

    @property
    def is_pause(self) -> bool:
        """In any words, if the answer is thrown away. A question may lose its own by mistake."""
        if self.says(PAUSE):
            return True
        if not (self.reply and self.reply.is_unread):
            return False
        may_ask = self._has(f"{BET}|{MOVE}") and not self._has(r"[.!]$")
        return not (may_ask or self._has(r"\?|[:>]\W*$") or self.is_yes_no)


def _only_lists_answers(sentence: str) -> bool:
    """As "Type y or n?" does, and "Yes (any key) or no (Enter)?"."""
    words = set(WORD.findall(re.sub(r"(?<=\w) \([^)]*\)", "", sentence)))
    is_yes_no = bool(words & {"y", "yes"} and words & {"n", "no"})
    return is_yes_no and words <= {"y", "yes", "n", "no", *HOW_TO_ANSWER}


def offered(text: str) -> dict[str, str]:
    found = _labelled(text)
    listed = re.sub(r"\bor (an?|the) (?=\w{3})", "or ", text)
    lists = [group for group in CHOICES.findall(listed) if not CLAUSES.fullmatch(group)]
    groups = [re.findall(KEY, re.sub(r"\bor\b", " ", group)) for group in lists]
    for group in sorted(groups, key=lambda group: sum(map(len, group)) / len(group)):
        spelt_out = (other for other in groups if other != group and len(other) == len(group))
        for key, label in zip(group, next(spelt_out, group), strict=True):
            found.setdefault(key, label if len(label) > len(key) else key)
    for key in QUOTED.findall(text):
        found.setdefault(key, key)
    return found


def _labelled(text: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, rest in LABELLED[0].findall(text):
        found[key] = found[key + rest] = key + rest
    for pattern in LABELLED[1:]:
        for key, label in pattern.findall(text):
            label = NEXT_KEY.split(label)[0]
            if pattern is not LABELLED[1] or len(key) == 1 or " - " in text:
                found.setdefault(key, label.strip())
    menu = NUMBER_AFTER.findall(text)
    if [key for _, key in menu[:2]] == ["1", "2"]:
        found.update({key: label for label, key in menu})
    row = IN_A_ROW.findall(text)
    if [key for key, _ in row[:2]] == ["1", "2"] and "2" not in found and BEGINS_A_ROW.search(text):
        found.update(row)
    after = KEY_AFTER.findall(text)
    is_one_verb = len(after) > 1 == len({label for label, _ in after})  # "Press [1] to ..."
    if len(after) >= len(found) and not is_one_verb:
        found.update({key: label for label, key in after})
    return found


def spellings(word: str) -> list[str]:
    """A person tries capitals when small letters will not do."""
    return list(dict.fromkeys([word, word.upper(), word.title()]))
