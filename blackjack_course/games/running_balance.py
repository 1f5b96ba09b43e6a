"""Each round must start from the last one's balance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import filterfalse

from ..driver.playing import deal_plan
from ..driver.session import Round
from ..driver.shunning import holds_shunned
from ..judging import money
from ..judging.findings import finding
from ..judging.records import Record
from ..judging.referee import Violation, outcome, referee
from ..judging.rules import PAYS
from ..judging.verdicts import Failure, Rule, mismatch
from ..text import listed, quoted
from .cardgame import CardGame
from .game import Game
from .many_rounds import whole_game, whole_games
from .probes import PROBES

ODD_BETS = [Decimal(bet) for bet in ("5.25", "7.5", "6.1", "9.99", "5.01")]
ODD_GAME = 30, ODD_BETS, 3
DRIFT = Decimal("0.0101")  # of a program that rounds only what it shows


def running_balance_failures(
    game: Game, count: int, bets: Sequence[Decimal], seed: int
) -> Iterator[Failure | None]:
    """Yield a failure, or None for each round that rightly began with a changed balance."""
    game.payouts.insist_on_money()
    own, start = game.payouts.own, game.profile.opening_balance(game.profile.start)
    played, stops = whole_game(game, count, bets, seed)
    yield from stops
    for number, (plan, round_) in enumerate(played, 1):
        record = round_.record
        if record.gain is None or record.after is None or record.refused:
            continue  # which is another check's matter
        if number > 1 and _left_its_bet(game, played[number - 2][1].record):
            continue
        gains = [own[plan.outcome]] if plan.outcome else list(own.values())
        error = _error(record, gains)
        if error <= DRIFT:
            if round_.before != start:
                yield None
        elif erratic := game.payouts.erratic():
            yield erratic
        elif number > 1 and not _is_as_in_a_first_round(game, round_):
            amounts = sorted(
                {money.shown(round(round_.before + gain * round_.bet, 2)) for gain in gains}
            )
            is_about_cents = error <= 1 and game.blame.evidence(Rule.CENTS)
            yield mismatch(
                f"Round {number} began with {money.shown(round_.before)}, and bet {record.bet}.",
                f"money {listed(amounts, 'or')}",
                f"money {money.as_printed(record.after, round_.text)}\n{quoted(round_.text, 4)}",
                rule=Rule.CENTS if is_about_cents else Rule.RUNNING_BALANCE,
            ).at(round_)


def _left_its_bet(game: Game, last: Record) -> bool:
    """A push that takes the bet may have left it on the table, for the next round."""
    return bool(last.player) and outcome(last) == "push" and game.payouts.own["push"] == -1


def _error(record: Record, gains: Sequence[Decimal]) -> Decimal:
    assert record.before is not None and record.after is not None
    return min(abs(record.after - record.before - gain * record.bet) for gain in gains)


def _is_as_in_a_first_round(game: Game, round_: Round) -> bool:
    """Some branch may pay an odd amount in any round."""
    record = round_.record
    if holds_shunned(game.profile, round_):
        return True
    samples = game.sample_rounds() if not record.outcome else []
    if isinstance(game, CardGame) and (deal := game.deal_of(round_)):
        same = [game.dealt(deal)] if game.can_deal(deal) else []
        if any(first.record.fall for first in same):
            return True  # on a variable that by now holds an earlier round's value
        samples = same if record.dealer else samples + same
    gains = [sample.record.gain for sample in samples if sample.record.gain is not None]
    return bool(gains) and _error(record, gains) <= DRIFT


def expect_running_balance(game: Game, count: int, bets: Sequence[Decimal], seed: int) -> None:
    if _are_ruled_out(game, bets):
        return
    for failure in running_balance_failures(game, count, bets, seed):
        game.blame.weigh([failure] if failure else [], is_witness=not failure)
    if not game.blame.seen:  # no round may be able to change it
        causes = map(game.blame.evidence, [Rule.WIN, Rule.LOSS])
        game.blame.weigh(filter(None, causes), is_witness=False)
    game.blame.unclear = "The grader never saw a round begin with a changed balance."


def expect_balance_to_carry_over(game: Game) -> None:
    for count, bets, seed in _games(game):
        expect_running_balance(game, count, bets, seed)


def early_stops(game: Game) -> Iterator[Failure]:
    """What ends these games early may be another rule's only evidence."""
    for count, bets, seed in _games(game) if game.profile.reader else ():
        if not _are_ruled_out(game, bets):
            yield from whole_game(game, count, bets, seed)[1]


def fractions_of_a_cent(game: Game) -> Iterator[Failure]:
    """One branch may print the balance as it is, which shows only after a half cent."""
    if not game.profile.reader or _are_ruled_out(game, ODD_BETS):
        return
    for number, (_, round_) in enumerate(whole_game(game, *ODD_GAME)[0], 1):
        for after in filterfalse(money.is_whole_cent, _balances_shown(game, round_)):
            got = f"money {after}\n{quoted(round_.text, 4)}"
            case = f"This was round {number} of one game, with bets in cents."
            yield mismatch(case, "whole cents", got, rule=Rule.CENTS).at(round_)


def _balances_shown(game: Game, round_: Round) -> list[Decimal]:
    """The next prompt may show the same balance again, and not round it."""
    reader, after = game.profile.reader, round_.record.after
    if not reader or after is None:
        return []
    again = (f.value for f in round_.figures if f.slot in reader.varying - reader.ignored)
    return [after, *(value for value in again if abs(value - after) <= DRIFT)]


def cents_after_a_bust(game: CardGame) -> Iterator[Failure]:
    """Each bust may have a branch of its own, which rounds in another way."""
    if not game.profile.reader or _are_ruled_out(game, ODD_BETS):
        return
    start, bet = game.payouts.limits.fit(Decimal(100), ODD_BETS[0])
    for deal in filter(game.can_deal, [PROBES[Rule.BUST][0], PROBES[Rule.DEALER_BUST][0]]):
        round_ = game.play(deal_plan(deal), start=start, bet=bet)
        record, usual = round_.record, game.dealt(deal).record
        if referee(record) == [Violation.WRONG_AMOUNT] and not referee(usual):
            if _error(record, [PAYS[deal.outcome]]) < 1:
                failure = finding(round_, Violation.WRONG_AMOUNT)
                yield failure.at(round_, deal.text).under(Rule.CENTS)


def later_decimal_failures(game: Game) -> Iterator[Failure]:
    """The first bet may be read with float(), and the later ones with int()."""
    if not game.profile.reader:
        return
    (played, stops), gains = whole_game(game, *ODD_GAME), list(game.payouts.own.values())
    for stop in stops:
        if stop.fall and any(f"'{bet}'" in stop.fall.error for bet in ODD_BETS):
            yield Failure(str(stop), crash=stop.crash, rule=Rule.DECIMALS).at(
                stop.scene, fall=stop.fall
            )
    later = [round_ for _, round_ in played[1:] if round_.record.gain]
    as_whole = [replace(round_.record, bet=round_.bet // 1) for round_ in later]
    if len(later) > len(ODD_BETS) and all(_error(record, gains) <= DRIFT for record in as_whole):
        round_ = max(later, key=lambda round_: round_.bet % 1)
        case = f"A later round began with {money.shown(round_.before)}, and bet {round_.bet}."
        got = f"one of {round_.bet // 1}\n{quoted(round_.text, 4)}"
        yield mismatch(case, f"a bet of {round_.bet}", got, rule=Rule.DECIMALS).at(round_)


def _games(game: Game) -> list[tuple[int, list[Decimal], int]]:
    return [*whole_games(game), ODD_GAME]


def _are_ruled_out(game: Game, bets: Sequence[Decimal]) -> bool:
    return any(bet % 1 for bet in bets) and bool(game.blame.evidence(Rule.DECIMALS))
