"""A later round in which no move was asked for, beside a first round with the same cards."""

from ..driver.piles import sightings
from ..driver.profile import Seat
from ..driver.session import Round
from ..judging.referee import Violation, referee
from ..judging.rules import Deal, is_blackjack
from ..judging.verdicts import Failure, Rule, mismatch
from ..text import quoted
from .cardgame import CardGame

OTHER_CAUSES = Rule.RUNNING_BALANCE, Rule.DEALING, Rule.HIT
OF_AN_ACE = Rule.ACES, Rule.ACE_QUESTION


def failure_without_a_move(game: CardGame, round_: Round, number: int) -> Failure | None:
    """A flag that an earlier round left may spoil a blackjack, or skip the turn."""
    record, deal = round_.record, _deal_of(game, round_)
    if not deal or record.gain not in game.payouts.own.values() or not game.can_deal(deal):
        return None
    first = game.dealt(deal).record
    if referee(first, game.payouts.own):
        return None
    if first.moves and not (is_blackjack(deal.player) or is_blackjack(deal.dealer)):
        violation, expected, got = Violation.TURN_CUT_SHORT, "to be asked for a move", "no question"
    elif first.gain is not None and record.gain is not None and first.gain != record.gain:
        violation = Violation.WRONG_AMOUNT
        expected = f"a change of {first.gain * record.bet:+.2f}"
        got = f"one of {record.gain * record.bet:+.2f}"
    else:
        return None
    causes = OTHER_CAUSES + OF_AN_ACE * ("A" in deal.player + deal.dealer)
    if any(map(game.blame.is_broken, causes)):
        return None
    case = f"This was round {number} of one game. As a first round, the same cards go right."
    got += f"\n{quoted(round_.text, 4)}"
    failure = mismatch(f"{case}\n{deal}", expected, got, rule=Rule.LONG_GAME).at(round_)
    failure.violation = violation
    return failure


def _deal_of(game: CardGame, round_: Round) -> Deal | None:
    """With no move, only their variables tell the hands."""
    first = game.payouts.plain_rounds().get("blackjack")
    if not first or any(reply.hands for reply in first.console.replies[: first.result_at]):
        return None  # it deals before the bet, so these may be the next round's cards
    player, dealer = (_held(game, round_, s) for s in (game.profile.player, game.profile.dealer))
    if len(player) != 2 or not dealer:
        return None
    return Deal(player, dealer if len(dealer) > 1 else (*dealer, "9"))


def _held(game: CardGame, round_: Round, seat: Seat) -> tuple[str, ...]:
    piles = [pile["faces"] for pile in sightings(round_.result) if pile["name"] in seat.names]
    ranks = [game.profile.ranks.of(face) for face in piles[-1]] if piles else []
    return () if None in ranks else tuple(filter(None, ranks))
