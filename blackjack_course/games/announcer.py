"""Who won a round by the program's own words, where its balance cannot tell."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from ..driver.announcements import Announcements
from ..driver.console import text_of
from ..driver.messages import TIE, announced
from ..driver.ranks import Face
from ..driver.session import Round
from ..driver.table import TooFewCards
from ..judging.records import Record
from ..judging.referee import is_finished, outcome
from ..judging.rules import Deal, is_blackjack, total
from .probes import AFTER_A_DRAW, ANNOUNCED, ONE_BLACKJACK, ROUTES, WON_AND_LOST


class Announcer:
    def __init__(self, play: Callable[[Deal], Round], cards: Sequence[Face]) -> None:
        self.play, self.cards = play, cards

    @property
    def is_silent(self) -> bool:
        return self._said.is_silent

    def heard(self, round_: Round) -> Round:
        """Return the round with the outcome that was printed, and the money left aside."""
        record = replace(round_.record, before=None, after=None, announced=self._verdict(round_))
        return replace(round_, record=record)

    def _verdict(self, round_: Round) -> str:
        record, telling = round_.record, self._said.telling(self._text(round_))
        players, dealers = is_blackjack(record.player), is_blackjack(record.dealer)
        verdict = self._said.read(self._text(round_), _sole_blackjack(record))
        if not verdict and players and dealers and telling:
            verdict = self._as_for_one_blackjack.get(telling[-1], "")
        if not verdict and total(record.player) > 21 >= total(record.dealer):
            verdict = "loss" if "bust" in "".join(telling) or self._ends_apart(round_) else ""
        if not verdict and min(total(record.player), total(record.dealer)) > 21:
            verdict = "push" if any("both" in line.split() for line in telling) else ""
        is_level = total(record.player) == total(record.dealer)
        if verdict == "push" and is_level and outcome(record) == "loss":  # "A tie: you lose"
            verdict = announced([TIE.sub("", round_.text.lower())]) or verdict
        says_blackjack = "blackjack" in "".join(telling)
        is_named = verdict and says_blackjack and (players or dealers)  # in the title's own word
        if is_finished(record) and not is_named and self._says_nothing(round_):
            return "nothing"
        is_ordinary = not says_blackjack and total(record.dealer) <= 21
        if verdict == "win" and players and not dealers and is_ordinary:
            return "ordinary win" if self._names_a_blackjack else verdict
        return verdict

    def _says_nothing(self, round_: Round) -> bool:
        """Whether the whole round has only lines that come in wins and losses alike."""
        return self._said.names_results and self._lines(round_) <= self._neutral_lines

    def _ends_apart(self, round_: Round) -> bool:
        """Whether it has words of its own, in any language, and none that belong to a win."""
        lines, won, lost = self._lines(round_), *self._won_and_lost
        return bool(lines - won - lost - {""}) and bool(won - lost) and lines.isdisjoint(won - lost)

    @cached_property
    def _won_and_lost(self) -> tuple[set[str], set[str]]:
        """The lines of some rounds of each kind, with a hit and without."""
        lines: dict[str, set[str]] = {"win": set(), "loss": set()}
        for deal, round_ in self._rounds(WON_AND_LOST):
            lines[deal.outcome] |= self._lines(round_)
        return lines["win"], lines["loss"]

    @cached_property
    def _neutral_lines(self) -> set[str]:
        won, lost = self._won_and_lost
        return {line for line in won & lost if not announced([line])}

    def _lines(self, round_: Round) -> set[str]:
        replies = round_.console.replies[: round_.result_at]
        return self._said.without_cards(f"{text_of(replies)}\n{round_.text}")

    def _text(self, round_: Round) -> str:
        """A round that asks for nothing follows the title at once, which may say "Blackjack"."""
        if round_.result_at:
            return round_.text
        lines = round_.text.splitlines()
        for line in self._opening.intersection(lines):
            lines.remove(line)  # only once, since the result may be the same word
        return "\n".join(lines)

    @cached_property
    def _opening(self) -> set[str]:
        rounds = [round_ for _, round_ in self._rounds(ANNOUNCED[:1]) if round_.result_at]
        return {line for round_ in rounds for line in round_.console.rewound(0).text.splitlines()}

    @cached_property
    def _said(self) -> Announcements:
        texts = self._texts(ANNOUNCED)
        lacking = [deal for deal in AFTER_A_DRAW if deal.outcome not in texts]
        return Announcements(self._texts(lacking) | texts, self.cards)

    def _texts(self, deals: list[Deal]) -> dict[str, list[str]]:
        """What was printed, by outcome, in the rounds that came to the outcome planned."""
        texts: dict[str, list[str]] = {}
        for deal, round_ in self._rounds(deals):
            if not round_.record.fall and outcome(round_.record) == deal.outcome:
                earlier = texts.setdefault(deal.outcome, [])
                said = {announced(text.splitlines()) for text in [*earlier, round_.text]}
                earlier += [round_.text] * (len(said) == 1)  # else it misjudges the pictures
        return texts

    @cached_property
    def _as_for_one_blackjack(self) -> dict[str, str]:
        """The last line after the player's blackjack and after the dealer's, if those differ."""
        lines = {
            line: self._said.read(self._text(round_), _sole_blackjack(round_.record))
            for _, round_ in self._rounds(ONE_BLACKJACK)
            for line in self._said.telling(self._text(round_))[-1:]
        }
        return lines if len(lines) == len(ONE_BLACKJACK) else {}

    @cached_property
    def _names_a_blackjack(self) -> bool:
        """Whether the program says so for some blackjack, and not for a plain win."""
        rounds = self._rounds([ROUTES["win"][0], *ROUTES["blackjack"]])
        said = [
            "blackjack" in "".join(self._said.telling(self._text(round_))) for _, round_ in rounds
        ]
        return any(said) and not said[0]

    def _rounds(self, deals: list[Deal]) -> list[tuple[Deal, Round]]:
        played = []
        for deal in deals:
            with contextlib.suppress(TooFewCards):
                played.append((deal, self.play(deal)))
        return played


def _sole_blackjack(record: Record) -> str:
    players, dealers = is_blackjack(record.player), is_blackjack(record.dealer)
    return "" if players == dealers else "player" if players else "dealer"
