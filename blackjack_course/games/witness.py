"""Whether a round of cards shows that the running check's rule holds."""

from collections.abc import Iterable

from ..driver.session import Round
from ..judging.records import Record
from ..judging.referee import (
    OF_THE_DEALER,
    OF_THE_RESULT,
    OF_THE_TURN,
    Violation,
    referee,
    was_seen,
)
from ..judging.rules import PAYS, Deal, total
from ..judging.verdicts import Failure, Rule
from ..text import quoted
from .blame import failures_of
from .cardgame import CardGame
from .probes import DEALERS_BLACKJACKS, PROBES, ROUTES, SITUATIONS

OF_A_DEALER = {Rule.DEALERS_RULE, Rule.SOFT_17}
OF_A_BLACKJACK = {Rule.ANY_BLACKJACK, Rule.CORNERS}


def is_witness(game: CardGame, deal: Deal) -> bool:
    """Whether the rule was at stake in the round as played, and held. If not, blame learns why."""
    round_, blame = game.judged(deal), game.blame
    record, covers = round_.record, blame.covers
    if not was_seen(record):
        blame.unclear = f"The grader lost sight of the hands:\n{quoted(round_.transcript)}"
        return False
    wrong = _what_counts_against(game, record)
    has_no_result = record.before is None and not record.announced
    if has_no_result and not wrong and OF_A_DEALER.isdisjoint(covers):
        if game.announcer.is_silent and Rule.HIT in covers:
            return len(record.player) > 2
        _note_the_lack_of_a_winner(game, round_)
        return False
    if cause := _hidden_by_aces(game, deal, record):
        blame.weigh([cause], is_witness=False)
        return False
    is_of_a_21 = {Rule.ANY_BLACKJACK, Rule.LONG_21}.intersection(covers)
    if is_of_a_21 and record.before is None and total(record.dealer) > 21:
        return False  # any hand would have won
    at_stake = [_could_break(rule, record) for rule in covers if rule in SITUATIONS]
    if at_stake and not any(at_stake):
        if game.profile.asks_no_move:
            blame.weigh(failures_of(game.expect_a_turn), is_witness=False)
        blame.unclear = "The grader could not deal the hands that this check needs."
        return False
    return not wrong


def expect_turns_alone(game: CardGame) -> None:
    """Where a round with hits comes to no result at all, its turn can still be seen to be right."""
    for deal in filter(game.can_deal, PROBES[Rule.HIT]):
        record = game.dealt(deal).record
        is_played = record.player == deal.player and len(record.moves) == len(deal.player) - 1 > 2
        is_right = is_played and OF_THE_TURN.isdisjoint(referee(record))
        is_unsettled = bool(record.fall) or (record.after is None and not record.announced)
        game.blame.weigh(game.examine(deal), is_witness=is_right and is_unsettled)


def _what_counts_against(game: CardGame, record: Record) -> set[Violation]:
    covers = game.blame.covers
    wrong = set(referee(record)) & set(referee(record, game.payouts.own))
    if OF_A_DEALER.intersection(covers):
        return wrong - OF_THE_RESULT
    if Rule.CORNERS not in covers:
        wrong.discard(Violation.NO_CHANCE_TO_TIE)
    elif game.payouts.crashes_as_a_push(record):
        wrong.discard(Violation.FELL_OVER)
    return wrong - OF_THE_DEALER


def _could_break(rule: str, record: Record) -> bool:
    """Whether a wrong rule would have given the round another result."""
    if rule == Rule.CORNERS and total(record.player) != 21:
        return False  # a lower hand loses to any 21
    if rule == Rule.LONG_21 and record.before is None and len(record.dealer) < 3:
        return False  # only a dealer who draws shows that it is no sure win
    return SITUATIONS[rule](record)


def _note_the_lack_of_a_winner(game: CardGame, round_: Round) -> None:
    blame = game.blame
    blame.weigh(_why_no_winner(game), is_witness=False)
    crash = blame.evidence(Rule.RUNS)  # it may be why no balance was learnt
    blame.weigh([crash] if crash and crash.crash else [], is_witness=False)
    blame.unclear = f"The grader could not tell who won:\n{quoted(round_.transcript)}"
    blame.has_a_gap |= Rule.CORNERS in blame.covers  # each corner is a rule apart


def _why_no_winner(game: CardGame) -> Iterable[Failure]:
    """With a balance, words are listened to only because a win pays what a loss does."""
    if game.profile.reader and game.announcer.is_silent:
        return filter(None, map(game.blame.evidence, [Rule.WIN, Rule.LOSS]))
    return failures_of(game.expect_a_winner)


def _hidden_by_aces(game: CardGame, deal: Deal, record: Record) -> Failure | None:
    """A wrong count, beside which this rule could hold only by luck."""
    covers = game.blame.covers
    is_by_luck = Rule.ACES_IN_PLAY in covers and game.culprit.aces.are_never_right()
    if (is_by_luck or _needs_a_high_ace(game)) and (cause := game.blame.evidence(Rule.ACES)):
        return cause
    if Rule.CORNERS in covers and (drawn := _draws_on(game, DEALERS_BLACKJACKS[0])):
        if _draws_on(game, DEALERS_BLACKJACKS[1]):
            return drawn  # which leaves most corners unseen
    if OF_A_BLACKJACK.intersection(covers) and record.before is None:
        return game.totals.miscounted(deal)
    return None


def _draws_on(game: CardGame, deal: Deal) -> Failure | None:
    drawn = (f for f in game.examine(deal) if f.violation == Violation.DEALER_DREW)
    return next((failure for failure in drawn if failure.rule == Rule.ACES), None)


def _needs_a_high_ace(game: CardGame) -> bool:
    """Whether the running check is of a soft hand, in a game that shows no sign of one."""
    aces, own = game.culprit.aces, game.payouts.own
    if Rule.SOFT_17 in game.blame.covers:
        return aces.are_low_in_any_order()
    if OF_A_BLACKJACK.isdisjoint(game.blame.covers):
        return False
    if "blackjack" not in game.payouts.plain_rounds():
        return aces.are_low_in_any_order()
    if own["blackjack"] != PAYS["blackjack"] or own["blackjack"] == own["win"]:
        return own["blackjack"] <= 0 or aces.are_low_in_any_order()
    records = (game.judged(deal).record for deal in ROUTES["blackjack"] if game.can_deal(deal))
    said = {record.announced for record in records}
    return said <= {"loss"} or (
        not said.isdisjoint({"loss", "push"}) and aces.are_low_in_any_order()
    )
