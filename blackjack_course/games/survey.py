"""How often each of Level 3's results comes, and which outcome each is taken to be."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from ..driver.chance import Draws
from ..driver.messages import announced, named_by, wording
from ..judging.rules import ODDS, PAYS

Paid = Decimal | str | None  # the gain in bets, a crash, or no balance
Result = tuple[Paid, str]  # and the words that were printed

MOST_RESULTS = 6  # with more, the words are chatter
FAR = 0.25  # odds that are further off are more likely our misreading


@dataclass(frozen=True)
class Survey:
    """How often each result comes, and which outcome it is taken to be."""

    results: dict[Result, float]
    examples: dict[Result, Draws]
    outcomes: dict[Result, str]
    tolerance: float

    @property
    def shares(self) -> dict[Paid, float]:
        paid = {paid for paid, _ in self.results}
        return {one: sum(s for (p, _), s in self.results.items() if p == one) for one in paid}

    @property
    def odds(self) -> dict[str, float]:
        return {o: sum(s for r, s in self.results.items() if self.outcomes[r] == o) for o in ODDS}

    @property
    def crashes(self) -> list[Result]:
        return [result for result in self.results if isinstance(result[0], str)]

    @property
    def names_outcomes(self) -> bool:
        return len({words for _, words in self.results}) == len(self.results) > 1

    def outcome_lines(self, text: str) -> frozenset[str]:
        """The lines of a round's text that some results have, and others do not."""
        lines = [set(words.split("\n")) for _, words in self.results]
        telling = set.union(*lines) - set.intersection(*lines)
        return frozenset(telling.intersection(map(wording, text.splitlines())))

    @property
    def error(self) -> float:
        """A crash, or a wrong payout with no words of its own, hides one outcome in another."""
        odds = self.odds
        off = {outcome: odds[outcome] - ODDS[outcome] for outcome in ODDS}
        if self.crashes or (len(self.results) > 2 and not self.names_outcomes):
            for hidden in [outcome for outcome in ODDS if not odds[outcome]]:
                off[max(off, key=off.__getitem__)] += off.pop(hidden)
        return max(map(abs, off.values()))

    @property
    def mistakes(self) -> tuple[float, float]:
        """How much would be wrong, if the results were these outcomes."""
        wrong = {o for (paid, _), o in self.outcomes.items() if paid != PAYS[o]}
        hidden = ODDS.keys() - self.outcomes.values()
        said = [(announced([*self.outcome_lines(w)]), o) for (_, w), o in self.outcomes.items()]
        misnamed = sum(claim not in ("", "win" if o == "blackjack" else o) for claim, o in said)
        odds = (self.error > self.tolerance) + (self.error > FAR)
        words = min(0.6 * misnamed, 0.8)  # two that have changed places are one mistake
        return 0.7 * len(wrong) + 0.75 * len(hidden) + odds + words, self.error


def _without_chatter(seen: dict[Draws, Result]) -> dict[Draws, Result]:
    """Where the balance does not tell the four apart, the lines that name an outcome may."""
    named = {
        draws: (paid, "\n".join(filter(named_by, words.split("\n"))))
        for draws, (paid, words) in seen.items()
    }
    if len({paid for paid, _ in named.values()}) < len(set(named.values())) == len(ODDS):
        return named
    return {draws: (paid, "") for draws, (paid, _) in seen.items()}


def survey_of(seen: dict[Draws, Result], tolerance: float) -> Survey:
    """Take the results for those outcomes that leave the least to be explained."""
    if len(set(seen.values())) > MOST_RESULTS:
        seen = _without_chatter(seen)
    counts = Counter(seen.values())
    results = {result: count / len(seen) for result, count in counts.most_common(MOST_RESULTS)}
    examples = {result: draws for draws, result in reversed(seen.items())}
    if {paid for paid, _ in results} == set(PAYS.values()):
        choices = [[outcome for outcome in PAYS if PAYS[outcome] == paid] for paid, _ in results]
    else:
        choices = [list(ODDS)] * len(results)
    surveys = (
        Survey(results, examples, dict(zip(results, outcomes, strict=True)), tolerance)
        for outcomes in product(*choices)
    )
    return min(surveys, key=lambda survey: survey.mistakes)
