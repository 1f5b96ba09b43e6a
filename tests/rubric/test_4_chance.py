"""Level 3: the odds, and the line that names the outcome."""

import re
from collections import Counter
from itertools import combinations

import pytest

from blackjack_course.games.learning import BET
from blackjack_course.games.longgame import rounds
from blackjack_course.judging.rules import ODDS, PAYS
from blackjack_course.judging.verdicts import mismatch
from blackjack_course.text import quoted

PLAINLY = {"win": "you w[io]n", "push": r"\b(push|tie)\b", "loss": "you los[et]"}


@pytest.mark.points(level3=14)
def test_odds(game):
    """The odds are 5% blackjack, 37% win, 9% push and 49% loss

    Hint: draw one number a round, and count each range with both its ends.
    """
    survey = game.survey
    if survey.error > survey.tolerance:
        raise mismatch(
            "The grader tried the values of the random draw evenly.",
            ", ".join(f"{outcome} {odds:.0%}" for outcome, odds in ODDS.items()),
            ", ".join(
                f"{outcome} {survey.shares.get(pays, 0):.1%}" for outcome, pays in PAYS.items()
            ),
        )


@pytest.mark.points(level3=4)
def test_drawn_anew(game, case):
    """Chance decides each round anew

    Hint: draw inside the loop, and do not fix the random seed.
    """
    games = [
        [r.gain(game.profile.reader) for _, r in rounds(game, 30, [BET], seed, strict=False)]
        for seed in range(4)
    ]
    with case("next round"):
        if all(len(set(gains)) == 1 for gains in games):
            raise mismatch(
                "The grader played four games of 30 rounds.",
                "wins and losses",
                "one outcome all through each game",
            )
    with case():
        if len({game.first_round(seed) for seed in range(30)}) == 1:
            raise mismatch(
                "The grader started the game 30 times.",
                "different outcomes",
                "the same first round",
            )


@pytest.mark.points(level3=4)
def test_outcome_is_named(game):
    """A line names each round's outcome

    Hint: four outcomes need four messages, chosen by the same draw as the payout.
    """
    said = {}
    for outcome in [outcome for outcome in PAYS if outcome not in game.ledger.broken]:
        text = game.play(game.plan(outcome), game.profile).text
        said[outcome] = text, Counter(re.findall(r"[^\W\d]+|[^\x00-\x7f]", text))
    for outcome, (text, words) in said.items():
        others = [other for name, (_, other) in said.items() if name != outcome]
        if words in others or (len(others) > 1 and all(words <= other for other in others)):
            raise mismatch(
                f"The round was a {outcome}.",
                "words that only this outcome has",
                f"none\n{quoted(text, 4)}",
            )
    # Wording is free, so only two messages that have plainly changed places count as wrong.
    for one, other in combinations([outcome for outcome in PLAINLY if outcome in said], 2):
        claims = [
            {o for o in PLAINLY if re.search(PLAINLY[o], said[x][0].lower())} for x in (one, other)
        ]
        if claims == [{other}, {one}]:
            raise mismatch(
                f"The round was a {one}.",
                f"a line about a {one}",
                f"one about a {other}\n{quoted(said[one][0], 4)}",
            )
