"""Levels 1 and 2, where the player's entries alone decide the money."""

import re
from dataclasses import replace
from decimal import Decimal

from ..judging.rules import PAYS
from .balance import Reader, balances, is_right
from .game import Game, Plan
from .learning import best_reader, insist_on_money, stuck, with_closing
from .session import Profile, Round

LABELS = {
    "blackjack": r"black ?-?jack|\bbj\b|natural|\b21\b|3:2|3 to 2",
    "win": r"\bw[io]n|beat|victor|higher|regular|normal",
    "push": r"push|\btie|draw|\beven\b|same|nobody|no one|neither",
    "loss": r"\blo+s[est]|bust|defeat|dealer|house|lower",
}
VOCABULARIES = [
    "b w p l",
    "blackjack win push lose",
    "blackjack win push loss",
    "blackjack win tie lose",
    "B W P L",
    "Blackjack Win Push Lose",
    "b w t l",
    "bj w p l",
    "1 2 3 4",
]


class PayoutSum(Game):
    """Level 1 prints all four outcomes at once."""

    def fit(self, profile: Profile) -> Profile:
        profile = replace(with_closing(profile, self.plays([Plan()])), yes=None)
        round_ = self.play(Plan(), profile)
        insist_on_money(profile, [round_], understood=not round_.prompt)
        return profile

    def plan(self, outcome: str) -> Plan:
        return Plan(outcome)

    def read(self, plan: Plan, round_: Round) -> Decimal | None:
        """The right amount wherever it stands: labels have a check of their own."""
        exact = {outcome: round_.before + pays * round_.bet for outcome, pays in PAYS.items()}
        amounts = self.labelled_amounts(round_)
        own = [amount for label, amount in amounts if named_by(label) == {plan.outcome}]
        if own and not any(is_right(a, right) for a in own for right in exact.values()):
            return own[-1]
        everywhere = [amount for _, amount in amounts]
        right = [amount for amount in everywhere if is_right(amount, exact[plan.outcome])]
        return min(
            right or own or everywhere, key=lambda a: abs(a - exact[plan.outcome]), default=None
        )

    def labelled_amounts(self, round_: Round) -> list[tuple[str, Decimal]]:
        """Each amount with its line, or with the words above a bare number."""
        found, label = [], ""
        for line in round_.text.splitlines():
            label = line.strip() if re.search(r"[^\W\d]", line) else label
            found += [(label, amount) for amount in balances(line, round_.before, round_.bet)]
        return found


def named_by(label: str) -> set[str]:
    return {outcome for outcome, words in LABELS.items() if re.search(words, label.lower())}


class Scorekeeper(Game):
    """Level 2 is told each outcome."""

    def fit(self, profile: Profile) -> Profile:
        console = self.play(Plan(), profile).console
        prompt = console.prompt
        if not prompt:
            raise stuck(console, "it did not ask for the outcome", profile.plainly_bets)
        tried = []
        for words in sorted(map(str.split, VOCABULARIES), key=lambda w: not prompt.offers(*w)):
            guess = replace(profile, move_prompt=prompt, words=dict(zip(PAYS, words, strict=True)))
            tried.append(self._try(guess))
            if tried[-1][0] == len(PAYS):
                break
        right, profile, rounds = max(tried, key=lambda attempt: attempt[0])
        understood = prompt.offers(*VOCABULARIES[0].split())
        insist_on_money(profile, rounds, understood)
        if (
            right < 3
            and not understood
            and len({r.gain(profile.reader) for r in rounds} - {None}) < 3
        ):
            raise stuck(rounds[0].console, "it does not seem to take b, w, p and l, or their words")
        return profile

    def plan(self, outcome: str) -> Plan:
        return Plan(outcome, [outcome])

    def free_round(self, number: int) -> Plan:
        outcomes = ["win", "loss", "blackjack", "loss", "push", "win", "loss"]
        working = [outcome for outcome in outcomes if outcome not in self.ledger.broken] or outcomes
        return self.plan(working[number % len(working)])

    def _try(self, profile: Profile) -> tuple[int, Profile, list[Round]]:
        plans = [self.plan(outcome) for outcome in PAYS]
        profile = with_closing(profile, self.plays(plans))
        rounds = [self.play(plan, profile) for plan in plans]

        def score(reader: Reader) -> int:
            return sum(
                r.gain(reader) == pays for r, pays in zip(rounds, PAYS.values(), strict=True)
            )

        reader = best_reader(score)
        return score(reader), replace(profile, reader=reader), rounds
