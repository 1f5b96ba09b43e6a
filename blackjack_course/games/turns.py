"""Mistakes in the player's turn that the referee cannot see in one round's record."""

from ..judging import findings
from ..judging.findings import finding
from ..judging.referee import OF_THE_RESULT, Violation, referee
from ..judging.rules import Deal
from ..judging.verdicts import Rule, mismatch
from .cardgame import LOW_HAND, CardGame


def expect_no_card_unasked(game: CardGame) -> None:
    round_ = game.dealt(LOW_HAND)
    record = round_.record
    if record.moves and record.moves[0].held > 2:
        expected, got = "two cards before the first move", record.moves[0].held
        raise mismatch(findings.case(record), expected, got, rule=Rule.HIT).at(round_)


def expect_one_stand_to_do(game: CardGame) -> None:
    """A question in other words may ask whether the player is sure."""
    for round_ in game.payouts.plain_rounds().values():
        stands = [move for move in round_.record.moves if move.name == "stand"]
        is_spoilt = not OF_THE_RESULT.issuperset(referee(round_.record))
        if len(stands) > 1 and not stands[0].dealer_gained and not is_spoilt:
            earlier = (round_.console.rewound(round_.result_at - n).prompt for n in (1, 2))
            if len({prompt and prompt.words for prompt in earlier}) == 1:
                raise finding(round_, Violation.STAND_IGNORED).at(round_).under(Rule.HIT)


def expect_if_stands_are_ignored(game: CardGame, deals: list[Deal]) -> None:
    failure = game.blame.evidence(Rule.HIT)
    if failure and failure.violation == Violation.STAND_IGNORED:
        game.expect_deals(deals)
