"""Read who won a round of cards from what a program prints, where its balance cannot tell."""

import re
from collections.abc import Iterable, Mapping, Sequence

from .answers import NAME
from .messages import CLAUSE, OPPOSITE, announced, has_blackjack, wording

WINNER = re.compile(r"(\w+) (?:wins?|won)\b")
DRAWING = re.compile(r"[\u2500-\u259f\u2660-\u2667]")  # frames, shading and suits


class Announcements:
    """`plain` has what was printed after a few plain wins, losses and pushes, with other cards."""

    def __init__(self, plain: Mapping[str, Sequence[str]], cards: Iterable[object] = ()) -> None:
        self.dealer = _dealers_name(plain)
        self.card_words = {word for card in cards for word in wording(str(card)).split()}
        lines = {outcome: [set(self._lines(t)) for t in texts] for outcome, texts in plain.items()}
        # A line with a number in it may be a tally of wins.
        plain_lines = [
            [line for line in text.splitlines() if not re.search(r"\d", line)]
            for texts in plain.values()
            for text in texts
        ]
        self.says_one_result = all(map(announced, plain_lines))
        self.orders = {o: list(map(self._order, texts)) for o, texts in plain.items()}
        self.always = {outcome: set.intersection(*rounds) for outcome, rounds in lines.items()}
        self.ever = {outcome: set.union(*rounds) for outcome, rounds in lines.items()}

    def telling(self, text: str) -> list[str]:
        """The lines that do not come with every outcome."""
        lines = self._lines(text)
        return [line for line in lines if not all(line in ever for ever in self.ever.values())]

    @property
    def is_silent(self) -> bool:
        """Whether plain wins and losses differ in nothing but their cards and totals."""
        said = [
            set(map(self._without_cards, lines))
            for lines in (self.ever.get("win"), self.ever.get("loss"))
            if lines is not None
        ]
        is_alike = len(said) == 2 and said[0] == said[1]
        # The player's name may stand under "Winners" in one, and under "Losers" in the other.
        is_alike = is_alike and any(order in self.orders["loss"] for order in self.orders["win"])
        return is_alike and (not announced(list(said[0])) or self.says_one_result)

    @property
    def names_results(self) -> bool:
        """Whether plain wins and losses are each called that, or one has no words of its own."""
        if not {*OPPOSITE} <= self.ever.keys():
            return False
        lines = {outcome: set(map(self._without_cards, self.ever[outcome])) for outcome in OPPOSITE}
        own = {o: self.ever[o] - self.ever[OPPOSITE[o]] for o in OPPOSITE}
        named = [o for o in OPPOSITE if announced([*own[o]]) == o]
        return bool(named) and all(o in named or lines[o] <= lines[OPPOSITE[o]] for o in OPPOSITE)

    def without_cards(self, text: str) -> set[str]:
        return set(map(self._without_cards, self._lines(text)))

    def read(self, text: str, blackjack: str = "") -> str:
        """Return "win", "push" or "loss", or "" if the text does not say.

        `blackjack` is "player" or "dealer", if only that one has it.
        """
        telling = self.telling(text)
        if "win" in self.ever and "loss" in self.ever:  # a dealer may "draw" in any round
            of_a_push = self._only_after("push", [*OPPOSITE]).intersection(telling)
            if re.search(r"\bdraw\b", " ".join(of_a_push)):
                return "push"
        verdict = announced(telling)
        if not verdict and blackjack:
            verdict = has_blackjack(telling, blackjack == "player")
        if verdict or not telling:
            return verdict
        if not {"win", "loss"} <= self.ever.keys():
            return ""
        if self._only_after("push", ["win", "loss"]).intersection(telling):
            return "push"
        said = [o for o in OPPOSITE if self._only_after(o, [OPPOSITE[o]]).intersection(telling)]
        if len(said) > 1:  # the lines above the last may be cards
            said = [o for o in said if telling[-1] in self._only_after(o, [OPPOSITE[o]])]
        said = said or [o for o in OPPOSITE if self._has_a_sentence_of(o, telling)]
        return said[0] if len(said) == 1 else ""

    def _has_a_sentence_of(self, outcome: str, lines: list[str]) -> bool:
        """In any language, "The dealer busts! You win!" ends as "You win!" does."""
        others = [other for other in self.ever if other != outcome]
        own = _sentences(self._only_after(outcome, others))
        own -= _sentences(line for other in others for line in self.ever[other])
        return not own.isdisjoint(_sentences(lines))

    def _lines(self, text: str) -> list[str]:
        """Each line's sentences, without their numbers."""
        if self.dealer:
            text = re.sub(rf"\b{self.dealer}\b", "dealer", text, flags=re.IGNORECASE)
        return [". ".join(map(wording, re.split("[.!,]", line))) for line in text.splitlines()]

    def _order(self, text: str) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self._without_cards, self._lines(text)))))

    def _without_cards(self, line: str) -> str:
        words = DRAWING.sub("", line).split()
        return " ".join(word for word in words if word.strip(".") not in self.card_words)

    def _only_after(self, outcome: str, others: list[str]) -> set[str]:
        """The lines that this outcome always has, and those others never. Cards say nothing."""
        lines = self.always.get(outcome, set()).difference(*(self.ever[other] for other in others))
        return {line for line in lines if self.card_words.isdisjoint(re.findall(r"[^\s.]+", line))}


def _sentences(lines: Iterable[str]) -> set[str]:
    return {sentence.strip() for line in lines for sentence in line.split(".")} - {""}


def _dealers_name(plain: Mapping[str, Sequence[str]]) -> str:
    """The word, new to us, for whoever wins when the player loses."""
    won, lost = (set(WINNER.findall("\n".join(plain.get(o, ())).lower())) for o in OPPOSITE)
    names = [name for name in lost - won if not CLAUSE.match(name) and name != NAME.lower()]
    names = [name for name in names if name not in ("nobody", "one", "neither")]
    return names[0] if len(names) == 1 else ""
