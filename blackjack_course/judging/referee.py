"""The referee: from the record of a round to the ways in which it broke the rules.

It judges the round that was played, whether or not that was the one planned.
"""

from collections.abc import Mapping
from decimal import Decimal
from enum import Enum

from . import rules
from .money import is_right
from .records import Record
from .rules import PAYS, Count, dealer_draws, is_blackjack


class Violation(Enum):
    FELL_OVER = "the program crashed, or never came back"
    REFUSED = "an entry was refused"
    DEALT_TWICE = "a card was dealt twice"
    HIT_IGNORED = "a hit did not give the player one card"
    STAND_IGNORED = "a stand did not end the player's turn"
    TURN_CUT_SHORT = "the turn ended below 21, without a stand"
    DEALER_WAITED = "the dealer needed more than one stand to finish"
    DEALER_DREW = "the dealer drew on a total to stand on"
    DEALER_STOPPED = "the dealer stopped on a total to draw on"
    NO_CHANCE_TO_TIE = "a blackjack won before the other hand had two cards"
    NO_BALANCE = "no new balance was shown"
    WRONG_AMOUNT = "the new balance is wrong"
    WRONG_OUTCOME = "the wrong outcome was announced"


OF_THE_TURN = {Violation.HIT_IGNORED, Violation.STAND_IGNORED, Violation.TURN_CUT_SHORT}
OF_THE_DEALER = {Violation.DEALER_WAITED, Violation.DEALER_DREW, Violation.DEALER_STOPPED}
OF_THE_RESULT = {Violation.NO_BALANCE, Violation.WRONG_AMOUNT, Violation.WRONG_OUTCOME}


def referee(
    record: Record, pays: Mapping[str, Decimal] = PAYS, count: Count = rules.total
) -> list[Violation]:
    """Return the violations, in the order in which they happened.

    `pays` and `count` can be a program's own, to ask whether they explain a round.
    """
    if record.fall:
        has_stopped = is_finished(record) and rules.total(record.dealer[:-1]) <= 21
        overdrew = has_stopped and _dealer(record, count) == Violation.DEALER_DREW
        return [Violation.DEALER_DREW] * overdrew + [Violation.FELL_OVER]
    if record.refused:
        return [Violation.REFUSED]
    found = [Violation.DEALT_TWICE] if record.dealt_twice else []
    if record.player or record.dealer:
        if spoilt := _turn(record, count):
            return [*found, spoilt]  # the rest of the round follows from this
        found += filter(None, [_dealer(record, count)])
    return found + list(filter(None, [_result(record, pays, count)]))


def outcome(record: Record, count: Count = rules.total) -> str:
    return record.outcome or rules.outcome_of(record.player, record.dealer, count)


def dealer_must_play(record: Record, count: Count = rules.total) -> bool:
    points = count(record.player)
    return points < 21 or (points == 21 and len(record.player) > 2)


def is_finished(record: Record) -> bool:
    """Whether both hands were played out, even if the program then fell over."""
    stood = bool(record.moves) and record.moves[-1].name == "stand"
    is_players_done = stood or rules.total(record.player) >= 21
    is_dealers_done = not dealer_draws(record.dealer) or not dealer_must_play(record)
    return is_players_done and is_dealers_done


def was_seen(record: Record) -> bool:
    """A hand with too few cards, in a round that was played out, is the grader's misreading."""
    if record.fall or record.refused:
        return True
    if record.player and record.dealer:
        return len(record.player) > 1 or is_blackjack(record.dealer)
    if not record.player:
        return is_blackjack(record.dealer) and not record.moves
    stood = any(move.name == "stand" for move in record.moves)
    return not dealer_must_play(record) or (len(record.player) > 1 and not stood)


def dealers_last_right_hand(record: Record, count: Count = rules.total) -> tuple[str, ...]:
    """The dealer's cards, without any that were drawn on a total to stand on."""
    sizes = range(2, len(record.dealer))
    enough = (size for size in sizes if not dealer_draws(record.dealer[:size], count))
    return record.dealer[: next(enough, len(record.dealer))]


def _turn(record: Record, count: Count) -> Violation | None:
    for move in record.moves:
        is_live = count(record.player[: move.held]) < 21
        if move.name == "hit" and move.gained != 1 and is_live:
            return Violation.HIT_IGNORED
        if move.name == "stand" and move.gained:
            return Violation.STAND_IGNORED
    if record.moves and record.moves[-1].name == "stand":
        return Violation.STAND_IGNORED if record.moves[-1].asked_again else None
    dealer_has_blackjack = len(record.dealer) == 2 and count(record.dealer) == 21
    is_settled = dealer_has_blackjack or count(record.dealer) > 21  # no move could change it
    if count(record.player) < 21 and not is_settled:
        return Violation.TURN_CUT_SHORT
    return None


def _dealer(record: Record, count: Count) -> Violation | None:
    if len(record.player) < 2:
        return Violation.NO_CHANCE_TO_TIE
    if not dealer_must_play(record, count):
        could_tie = len(record.dealer) < 2 and (not record.dealer or count(record.dealer) >= 10)
        return Violation.NO_CHANCE_TO_TIE if could_tie and count(record.player) == 21 else None
    if any(
        move.name == "stand" and move.asked_again and move.dealer_gained for move in record.moves
    ):
        return Violation.DEALER_WAITED
    if dealers_last_right_hand(record, count) != record.dealer:
        return Violation.DEALER_DREW
    return Violation.DEALER_STOPPED if dealer_draws(record.dealer, count) else None


def _result(record: Record, pays: Mapping[str, Decimal], count: Count) -> Violation | None:
    right = outcome(record, count)
    if record.before is None:  # without money, a blackjack is one more win
        is_wrong = record.announced not in ("", "win" if right == "blackjack" else right)
        return Violation.WRONG_OUTCOME if is_wrong else None
    if record.after is None:
        return Violation.NO_BALANCE
    exact = record.before + pays[right] * record.bet
    return None if is_right(record.after, exact) else Violation.WRONG_AMOUNT
