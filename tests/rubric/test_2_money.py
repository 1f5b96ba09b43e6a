"""Every level: what one round does to the money."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_course.games.balance import is_right
from blackjack_course.games.sums import named_by
from blackjack_course.judging.cases import pinned, stakes
from blackjack_course.judging.rules import PAYS
from blackjack_course.judging.verdicts import insist_on_running, mismatch

WHOLE = stakes("2")  # even, so that 3:2 gives no cents
FEW = settings(max_examples=8)


@pytest.mark.points(level1=2, level2=2, level3=3, level4=2, level5=2)
def test_runs(game, assignment):
    """The program runs, and works with the amounts typed in

    Hint: run it yourself, from a folder that holds only what you uploaded.
    """
    if game.profile.usual_crash and assignment == "level1":  # later, the loop's check says so
        reply = game.play(game.plan("win"), game.profile).reply
        insist_on_running(reply, "The grader ran the program.", "it to run to its end")


@pytest.mark.points(level1=2, level2=2, level3=3, level4=2, level5=2)
def test_starting_money(game):
    """It asks for the starting money, and then for the bet

    Hint: the player chooses the starting money, not a file or the program.
    """
    if not game.profile.asks_start:
        file = game.profile.balance_file
        note = f" (in the other checks, the grader put the money in {file[0]})" if file else ""
        raise mismatch(
            "The grader started the program.",
            "a question about the starting money",
            f"the bet came first{note}",
        )


@pytest.mark.points(level1=5, level2=5, level3=8, level4=4, level5=5)
@pytest.mark.covers("win")
@FEW
@given(WHOLE)
@pinned((100, 10), (5000, 1000))
def test_win(game, stake):
    """A win adds the bet

    Hint: the player keeps the bet, and wins as much again.
    """
    game.expect("win", *stake)


@pytest.mark.points(level1=5, level2=5, level3=8, level4=4, level5=5)
@pytest.mark.covers("loss")
@FEW
@given(WHOLE)
@pinned((100, 10))
def test_loss(game, stake):
    """A loss takes the bet

    Hint: take the bet once, either before the round or after it.
    """
    game.expect("loss", *stake)


@pytest.mark.points(level1=4, level2=4, level3=7, level4=3, level5=4)
@pytest.mark.covers("push")
@FEW
@given(WHOLE)
@pinned((100, 10))
def test_push(game, stake):
    """A push changes nothing

    Hint: after a tie the player has what they had before the bet.
    """
    game.expect("push", *stake)


@pytest.mark.points(level1=7, level2=6, level3=8, level4=4, level5=5)
@pytest.mark.covers("blackjack")
@FEW
@given(WHOLE)
@pinned((100, 10))
def test_blackjack(game, stake):
    """A blackjack adds 1.5 times the bet

    Hint: 3:2 is the gain, on top of what the player had before the bet.
    """
    game.expect("blackjack", *stake)


@pytest.mark.points(level1=5, level2=4, level3=5, level4=2, level5=2)
@pytest.mark.covers("decimals")
def test_decimals(game):
    """Decimal entries are accepted

    Hint: int() and isdigit() cannot read 5.5.
    """
    for outcome in ["win", "loss", "blackjack"]:
        game.expect(outcome, 100, "5.5", roughly=True)
        game.expect(outcome, "100.5", 10, roughly=True)


@pytest.mark.points(level1=6, level2=5, level3=6, level4=3, level5=3)
@pytest.mark.covers("cents")
@settings(max_examples=25)
@given(st.tuples(st.sampled_from(list(PAYS)), stakes("0.01")))
@pinned(
    ("blackjack", (100, 5)),
    ("blackjack", (100, "5.25")),
    ("loss", ("100.5", 10)),
    *[(outcome, ("100.07", "5.01")) for outcome in PAYS],
    ("blackjack", ("100.1", "8.2")),
    ("win", ("4321.09", "70.1")),
)
def test_cents(game, round_):
    """Money is right to the cent

    Hint: round every result to two decimals: no fewer, and no more.
    """
    outcome, stake = round_
    game.expect(outcome, *stake)


@pytest.mark.points(level1=4)
def test_labels(game):
    """Each amount has the right label

    Hint: read each line of your output aloud, and check its sum by hand.
    """
    round_ = game.play(game.plan("win"), game.profile, Decimal(10))
    amounts = game.labelled_amounts(round_)
    for outcome, pays in PAYS.items():
        right = round_.before + pays * round_.bet
        labels = [label for label, amount in amounts if is_right(amount, right)]
        # A label in words that we do not know will do, if it is this amount's alone.
        alone = [
            label for label in labels if {a for other, a in amounts if other == label} == {right}
        ]
        misnamed = [label for label in labels if named_by(label) and label in alone]
        if labels and not any(outcome in named_by(label) for label in labels):
            if misnamed or not any(alone):
                case = f"You had {round_.before} and bet {round_.bet}."
                got = (misnamed or labels)[-1] or "no label"
                raise mismatch(case, f"{right:.2f} to be labelled as the {outcome}", got)
