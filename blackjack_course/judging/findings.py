"""Put a violation into words: only what happened, in the round that is quoted."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Protocol

from ..text import quoted
from . import money
from .records import Record
from .referee import Violation, dealers_last_right_hand, outcome
from .rules import DEALER_STANDS, PAYS, Deal, Hand, is_soft_17, total
from .verdicts import Failure, crash_site, mismatch, trouble

ANNOUNCED = {"blackjack": "a win", "win": "a win", "push": "a push", "loss": "a loss"}


class Played(Protocol):
    """A round, with its dialogue."""

    @property
    def record(self) -> Record: ...
    @property
    def transcript(self) -> str: ...


def finding(played: Played, violation: Violation, pays: Mapping[str, Decimal] = PAYS) -> Failure:
    """`pays` may be the program's own payouts, when those were charged elsewhere."""
    record, last_lines = played.record, f"\n{quoted(played.transcript, 6)}"
    if violation in (Violation.NO_BALANCE, Violation.WRONG_AMOUNT):
        expected, got = _money_lines(record, last_lines, pays)
    else:
        expected, got = _expected_and_got(record, violation, last_lines)
    crash = crash_site(record.fall) if record.fall and violation == Violation.FELL_OVER else ""
    if violation == Violation.NO_BALANCE and record.player:
        crash = violation.value  # a round that ends early may be of several kinds
    failure = mismatch(case(record), expected, got, crash=crash)
    failure.violation = violation
    return failure.at(played, fall=record.fall if violation == Violation.FELL_OVER else None)


def case(record: Record) -> str:
    bet = money.typed(record.bet)
    if record.player or record.dealer:
        return f"{Deal(record.player, record.dealer)}" + (
            f" The bet was {bet}." if record.bet else ""
        )
    stake = (
        f"You bet {bet}."
        if record.before is None
        else f"You had {money.typed(record.before)} and bet {bet}."
    )
    return stake + (f" The outcome was a {record.outcome}." if record.outcome else "")


def _expected_and_got(record: Record, violation: Violation, last_lines: str) -> tuple[str, str]:
    match violation:
        case Violation.FELL_OVER:
            assert record.fall
            return "the round to be played to its end", trouble(record.fall)
        case Violation.REFUSED:
            return "the round to be played", f"an entry was not accepted{last_lines}"
        case Violation.DEALT_TWICE:
            return "different cards", f"{record.dealt_twice}, twice in one round"
        case Violation.HIT_IGNORED:
            gained = next(m.gained for m in record.moves if m.name == "hit" and m.gained != 1)
            return "one card for a hit", f"{gained or 'no'} cards{last_lines}"
        case Violation.STAND_IGNORED:
            gained = sum(move.gained for move in record.moves if move.name == "stand")
            got = "another card" if gained else "the same question again"
            return "the turn to end after a stand", got + last_lines
        case Violation.TURN_CUT_SHORT:
            return "to be asked for a move", f"the turn ended at {total(record.player)}{last_lines}"
        case Violation.DEALER_WAITED:
            got = "the dealer drew, and the player was asked again"
            return f"the dealer draws to {DEALER_STANDS} after one stand", got + last_lines
        case Violation.DEALER_DREW:
            stood = dealers_last_right_hand(record)
            got = f"the dealer drew {record.dealer[len(stood)]}"
            return f"the dealer stands on {_dealers_total(stood)}", got
        case Violation.DEALER_STOPPED:
            return (
                f"the dealer draws on {_dealers_total(record.dealer)}",
                "the dealer took no more cards",
            )
        case Violation.NO_CHANCE_TO_TIE:
            return "two cards each, since two blackjacks push", "the round ended before that"
    if record.announced == "nothing":
        return ANNOUNCED[outcome(record)], f"no word of a result{last_lines}"
    if record.announced == "ordinary win":
        return "a blackjack, as for other such hands", f"an ordinary win{last_lines}"
    return ANNOUNCED[outcome(record)], f"{ANNOUNCED[record.announced]}{last_lines}"


def _dealers_total(hand: Hand) -> str:
    return "a soft " * is_soft_17(hand) + str(total(hand))


def _money_lines(record: Record, last_lines: str, pays: Mapping[str, Decimal]) -> tuple[str, str]:
    assert record.before is not None
    start, right = f"money {money.shown(record.before)} ->", outcome(record)
    results = {name: record.before + PAYS[name] * record.bet for name in PAYS}
    expected = f"{start} {money.acceptable(record.before + pays[right] * record.bet)}"
    if pays[right] != PAYS[right]:
        expected += f", at this program's own payout for a {right}"
    if record.after is None:
        missing = f"no line for a {right}" if record.shows_all else "no new balance"
        return expected, f"{missing}. The program's last lines:{last_lines}"
    alike = [
        f", as for a {name}" for name in PAYS if name != right and results[name] == record.after
    ]
    return expected, f"{start} {money.as_printed(record.after, last_lines)}{''.join(alike)}"
