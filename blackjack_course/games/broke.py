"""Bets that leave little money, or none."""

import contextlib
from collections.abc import Iterator
from decimal import Decimal

from ..driver.balance import numbers
from ..driver.messages import wording
from ..driver.session import Round
from ..judging.findings import finding
from ..judging.referee import Violation, referee
from ..judging.rules import PAYS
from ..judging.verdicts import Failure, NeedsReview, Rule
from .game import Game

LEFT = [Decimal(4), Decimal(0)]  # under any minimum bet, and nothing


def loss_of_everything_failures(game: Game) -> Iterator[Failure]:
    """A table may refuse such a bet, end without a balance, or start afresh after it."""
    usual = game.payouts.plain_rounds().get("loss")
    if not usual or usual.record.gain != -1 or referee(usual.record):
        return
    start = game.payouts.usual_stake[0]
    for left in () if game.profile.late else LEFT:  # by the next bet, it may have started afresh
        with contextlib.suppress(NeedsReview):  # a large bet may lead anywhere
            round_ = game.play(game.plan("loss"), start=start, bet=start - left)
            violation = _violation(round_, usual, left)
            if violation and not _is_played_for_nothing(game, round_):
                yield finding(round_, violation).at(round_).under(Rule.LOSS)


def large_bet_failures(game: Game, outcome: str) -> Iterator[Failure]:
    """A table may refuse a bet of most of the money. If a loss takes it, the rest must pay it."""
    rounds, start = game.payouts.plain_rounds(), game.payouts.usual_stake[0]
    if not game.profile.reader or any(
        o not in rounds or referee(rounds[o].record) for o in ("loss", outcome)
    ):
        return
    with contextlib.suppress(NeedsReview):
        round_ = game.play(game.plan(outcome), start=start, bet=(bet := start * 3 // 10 * 2))
        is_shown = start + PAYS[outcome] * bet in numbers(round_.text)  # beside what was won
        if Violation.WRONG_AMOUNT in referee(round_.record) and not is_shown:
            if game.play(game.plan("loss"), start=start, bet=bet).record.gain == -1:
                yield finding(round_, Violation.WRONG_AMOUNT).at(round_).under(Rule(outcome))


def _is_played_for_nothing(game: Game, lost: Round) -> bool:
    """A table may set such a bet aside, and deal all the same. Then a win gains nothing either."""
    if lost.record.gain != 0 or "win" not in game.payouts.plain_rounds():
        return False
    return game.play(game.plan("win"), start=lost.before, bet=lost.bet).record.gain == 0


def _violation(round_: Round, usual: Round, left: Decimal) -> Violation | None:
    record = round_.record
    if record.fall:
        is_arithmetic = record.fall.error.startswith("ZeroDivisionError")
        return Violation.FELL_OVER if is_arithmetic else None  # else our answers may be the cause
    is_unpaid = record.after == record.before and wording(round_.text) == wording(usual.text)
    is_wrong = (is_unpaid or record.after == 0) and left not in numbers(round_.text)
    return next((v for v in referee(record) if v == Violation.WRONG_AMOUNT and is_wrong), None)
