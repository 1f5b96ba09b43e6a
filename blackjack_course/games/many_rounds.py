"""Games of many rounds, and whether play goes on."""

import contextlib
import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain

from ..driver.balance import HIGHEST_TOTAL, numbers
from ..driver.dialogue import Cue, Role
from ..driver.piles import sightings
from ..driver.profile import Lost, Plan
from ..driver.prompts import AGAIN, NEGATION, QUIT
from ..driver.session import Round
from ..judging.findings import case
from ..judging.records import Sequel
from ..judging.referee import Violation, outcome, referee
from ..judging.rules import PAYS, Deal
from ..judging.verdicts import (
    Failure,
    NeedsReview,
    Rule,
    cannot_follow,
    crash_site,
    mismatch,
    trouble,
)
from ..sandbox.child.decks import PLACES
from ..text import quoted
from .cardgame import CardGame
from .game import Game
from .probes import PROBES

WHOLE_BETS = [Decimal(bet) for bet in (10, 6, 14, 8)]
WHOLE_GAMES = [(20, WHOLE_BETS, seed) for seed in range(2)]  # rounds, bets and seed
WITH_STREAKS = 100, WHOLE_BETS, 4
LONG_ENOUGH = 16  # rounds, to use up a deck
SEVERAL_DECKS = 50  # rounds
LONGEST_CAREFUL = 100  # rounds. A shorter game stops well before a fixed start is lost
MOST_DETOURS = 16  # round any one round
TO_A_BUST = Plan(moves=["hit"] * 11 + ["stand"])
OF_LATER_ROUNDS = Rule.NEXT_ROUND, Rule.LONG_GAME, Rule.RUNNING_BALANCE, Rule.LEAVING
UNSETTLED = {Violation.NO_BALANCE, Violation.STAND_IGNORED, Violation.HIT_IGNORED}
SEQUELS = {Sequel.NO_NEW_BET: "another round without a new bet", Sequel.ENDED: "the program ended"}


def whole_games(game: Game) -> list[tuple[int, list[Decimal], int]]:
    """A game with no cards has no long game of its own, in which streaks would come."""
    return WHOLE_GAMES if isinstance(game, CardGame) else [*WHOLE_GAMES, WITH_STREAKS]


def rounds(
    game: Game, count: int, bets: Sequence[Decimal], seed: int, strict: bool = True
) -> Iterator[tuple[Plan, Round]]:
    """Play on with the cards left to chance. If `strict`, the game must go on."""
    played, stops = _one_game(game, count, bets, seed, steers=False)
    yield from played
    if stops and strict:
        raise stops[0]


def whole_game(
    game: Game, count: int, bets: Sequence[Decimal], seed: int, busts: bool = False
) -> tuple[list[tuple[Plan, Round]], list[Failure]]:
    """Play a game. Where another check's fault stops it early, steer round that and go on.

    With `busts`, the player hits for as long as the game lets them, and nothing is steered round.
    """
    key = count, tuple(bets), seed, busts
    if key not in game.whole_games:
        game.whole_games[key] = _one_game(game, count, bets, seed, steers=not busts, busts=busts)
    return game.whole_games[key]


def _one_game(
    game: Game, count: int, bets: Sequence[Decimal], seed: int, steers: bool, busts: bool = False
) -> tuple[list[tuple[Plan, Round]], list[Failure]]:
    """Return the rounds, and what stopped any. A detour replays one with other luck and moves."""
    seeds: dict[int, int] = {}  # the luck of each detour, by the answer at which it starts
    session, played, stops = game.start(seed=seed, seeds=seeds), [], []
    number = detour = 0
    while number < count:
        bet = game.profile.bet
        if game.profile.reader:
            bet = game.payouts.limits.fit(session.start, bets[number % len(bets)])[1]
        is_unread = game.profile.reader and not session.is_money_known  # it may be too small to see
        money = session.money - (HIGHEST_TOTAL if is_unread else 0)
        if money < (1 if count > LONGEST_CAREFUL else 3) * bet and number:
            break
        before, answers = copy.copy(session), len(session.console.typed)
        plan = TO_A_BUST if busts else game.free_round(number, detour)
        try:
            round_ = session.play(bet, plan.moves)
        except Lost as lost:
            raise cannot_follow(str(lost), lost.console.transcript) from None
        round_ = replace(round_, record=replace(round_.record, outcome=plan.outcome))
        played.append((plan, round_))
        if round_.record.sequel in (Sequel.NEXT_ROUND, Sequel.NO_NEW_BET):
            number, detour = number + 1, 0
            continue
        failure = why_it_stopped(game, round_, number + 1)
        stops += [failure] if failure else []
        is_another_fault = failure and failure.rule != Rule.LONG_GAME
        if not (steers and is_another_fault and detour < MOST_DETOURS and _is_short(played, count)):
            break
        played.pop()
        session, detour = before, detour + 1
        seeds[answers] = 1000 * detour + number
        session.console = session.console.rewound(answers)
    return [(plan, round_) for plan, round_ in played if not round_.record.fall], stops


def _is_short(played: Sequence[tuple[Plan, Round]], count: int) -> bool:
    is_for_the_deck = count > LONGEST_CAREFUL and keeps_its_deck(played)
    return len(played) <= (SEVERAL_DECKS if is_for_the_deck else LONG_ENOUGH)


def keeps_its_deck(played: Sequence[tuple[Plan, Round]]) -> bool:
    """Such a game runs out of cards only if a long round comes at the wrong time."""
    return any(serial < PLACES for _, round_ in played[1:2] for serial in round_.hands[0].serials)


def why_it_stopped(game: Game, round_: Round, number: int) -> Failure | None:
    record = round_.record
    is_money_unknown = game.profile.takes_bets and not (
        game.profile.reader or game.profile.asks_start
    )
    # The last balance may be too small to tell from the other numbers of a farewell.
    left = [round_.before - record.bet, record.after] if game.profile.reader else []
    is_broke = any(amount is not None and amount < 2 * record.bet for amount in left)
    if record.sequel == Sequel.ENDED and (is_broke or (is_money_unknown and number > 3)):
        return None
    if record.sequel == Sequel.ENDED and number == game.profile.most_rounds > 2:
        return None
    if record.sequel == Sequel.ENDED and not game.profile.takes_bets:
        is_spent = number > LONG_ENOUGH or (number > 2 and 0 in numbers(round_.text))
        if is_spent and record.player and outcome(record) == "loss":
            return None  # it may keep money without asking for bets
    if record.sequel == Sequel.UNKNOWN:
        return game.blame.evidence(Rule.HIT) or game.blame.evidence(Rule.RUNS)
    if isinstance(game, CardGame) and game.falls.is_on_the_way(record):
        return next(game.falls.failures())
    failure = _stopped(round_, f"The grader played round {number} of one game, and wanted another.")
    if record.fall and (lost_balance := _balance_lost_earlier(game, round_)):
        return lost_balance
    if record.fall:  # the same crash in a first round is that round's own
        rules = [rule for rule in Rule if rule not in OF_LATER_ROUNDS]
        rules.sort(key=lambda rule: rule == Rule.SHUFFLE)  # its probe plays a long game
        for known in filter(None, map(game.blame.evidence, rules)):
            if failure.crash in (known.crash, known.fall and crash_site(known.fall)):
                return known
        if isinstance(game, CardGame) and (first := _same_crash_in_a_first_round(game, round_)):
            return first
    is_usual = any(_ends_alike(sample, round_) for sample in game.sample_rounds())
    if isinstance(game, CardGame) and not is_usual and (deal := game.deal_of(round_)):
        if record.sequel == Sequel.ENDED and game.can_deal(deal):
            is_usual = game.dealt(deal).record.sequel == Sequel.ENDED
    is_late = (
        isinstance(game, CardGame) and not is_usual and (number > 2 or _is_by_luck(game, round_))
    )
    if is_late and record.sequel == Sequel.ENDED:
        is_late = not _has_had_a_deck_for_each(round_, number) and not game.blame.need(
            f"{number} rounds", lambda: _counts_its_rounds(game, number)
        )
    return failure.under(Rule.LONG_GAME if is_late else Rule.NEXT_ROUND)


def _balance_lost_earlier(game: Game, round_: Round) -> Failure | None:
    """An outcome that leaves None for a balance makes the next sum crash."""
    record = round_.record
    if not (record.fall and record.before is None and "NoneType" in record.fall.error):
        return None
    known = (game.blame.evidence(Rule(name)) for name in PAYS if game.profile.reader)
    return next((f for f in known if f and f.violation == Violation.NO_BALANCE), None)


def _has_had_a_deck_for_each(round_: Round, rounds: int) -> bool:
    """Then it is not for want of cards that a game ends."""
    dealt = (pile["serials"][0] for pile in sightings(round_.console.replies))
    return max(dealt, default=0) // PLACES >= max(2, rounds - 2)


def _counts_its_rounds(game: Game, last: int) -> bool:
    """Whether it ends after as many rounds, however many cards they take."""
    ends = set()
    for seed, moves in enumerate([["stand"], TO_A_BUST.moves] * 2, 10):
        session, sequel = game.start(seed=seed), Sequel.NEXT_ROUND
        with contextlib.suppress(Lost):
            while sequel == Sequel.NEXT_ROUND and session.rounds < last:
                sequel = session.play(game.profile.bet, moves).record.sequel
        if session.rounds == last or session.money >= game.profile.bet:  # else it went broke
            ends.add((session.rounds, sequel))
    return ends == {(last, Sequel.ENDED)}


def _same_crash_in_a_first_round(game: CardGame, round_: Round) -> Failure | None:
    """Only under a rule that is known to be broken, whose check then answers for it."""
    record = round_.record
    assert record.fall
    own = [Deal(record.player, record.dealer)] if record.player and record.dealer else []
    for deal in chain(own, *PROBES.values()):
        for failure in game.examine(deal):
            is_same = failure.fall and crash_site(failure.fall) == crash_site(record.fall)
            if is_same and failure.rule and game.blame.evidence(failure.rule):
                return failure
    return None


def _is_by_luck(game: Game, round_: Round) -> bool:
    """Whether an early crash is an index past the deck's end, which most games get past."""
    if not (round_.record.fall and round_.record.fall.error.startswith("IndexError")):
        return False
    for seed in range(10, 14):
        session = game.start(seed=seed)
        with contextlib.suppress(Lost):
            sequels = (session.play(game.profile.bet, ["stand"]).record.sequel for _ in range(3))
            if all(sequel == Sequel.NEXT_ROUND for sequel in sequels):
                return True
    return False


def _ends_alike(one: Round, other: Round) -> bool:
    ends = [
        (r.record.sequel, crash_site(r.console.reply), round(r.record.gain or 0, 1))
        for r in (one, other)
    ]
    return ends[0] == ends[1]


def _stopped(round_: Round, what: str) -> Failure:
    reply = round_.console.reply
    got = f"{trouble(reply) or SEQUELS[round_.record.sequel]}\n{quoted(round_.transcript, 6)}"
    failure = mismatch(what, "the game to go on, with a new bet", got, crash=crash_site(reply))
    return failure.at(round_, fall=reply)


def next_round_failures(game: Game) -> Iterator[Failure]:
    """After a round of every kind, and after second rounds."""
    samples = [round_ for round_ in game.sample_rounds() if not round_.record.fall]
    goes_on = any(round_.record.sequel == Sequel.NEXT_ROUND for round_ in samples)
    for round_ in samples:
        if goes_on and UNSETTLED.intersection(referee(round_.record)):
            continue  # this kind of round is never settled, which its own check reports
        if round_.record.sequel not in (Sequel.NEXT_ROUND, Sequel.UNKNOWN):
            what = f"{case(round_.record)}\nThen the grader wanted another round."
            yield _stopped(round_, what).under(Rule.NEXT_ROUND)
    with contextlib.suppress(NeedsReview):  # a large bet may lead anywhere
        yield from _stops_with_money_left(game)
        yield from _stops_when_rich(game)
    for cue in game.profile.dialogue.having(Role.AGAIN):
        if cue.misleads:
            yield mismatch(
                f'The grader answered "{cue.misleads}" to: {cue.prompt.question}',
                "another round",
                f'none. It plays on for "{cue.words["go"]}", which the other checks then typed',
                rule=Rule.NEXT_ROUND,
            )
    length = 2 if isinstance(game, CardGame) else 30
    for seed in range(6 if length == 2 else 1):
        try:
            list(rounds(game, length, WHOLE_BETS, seed))
        except Failure as failure:
            yield failure
    if game.profile.reader:  # the running balance's games
        for count, bets, seed in whole_games(game):
            stops = whole_game(game, count, bets, seed)[1]
            yield from (stop for stop in stops if stop.rule == Rule.NEXT_ROUND)


def _stops_with_money_left(game: Game) -> Iterator[Failure]:
    """A loss of more than half the money still leaves enough for several bets."""
    usual = game.payouts.plain_rounds().get("loss")
    if not usual or usual.record.sequel != Sequel.NEXT_ROUND or usual.record.gain != -1:
        return
    start = game.payouts.usual_stake[0]
    round_ = game.play(game.plan("loss"), start=start, bet=start * 3 // 5)
    record = round_.record
    is_enough = record.gain == -1 and start - record.bet >= 2 * game.profile.bet
    if is_enough and record.sequel == Sequel.ENDED:
        what = f"You had {start}, and lost a bet of {record.bet}. The grader wanted another round."
        yield _stopped(round_, what).under(Rule.NEXT_ROUND)


def _stops_when_rich(game: Game) -> Iterator[Failure]:
    """Neither a limit on the starting money nor a big win is a reason to stop."""
    usual = game.payouts.plain_rounds().get("win")
    if not (usual and usual.record.sequel == Sequel.NEXT_ROUND and game.profile.reader):
        return
    limits, own = game.payouts.limits, game.payouts.usual_stake[0]
    stakes = [(Decimal(limits.starts[1]), game.profile.bet)] * game.profile.asks_start
    for start, bet in [*stakes, (own, min(own, Decimal(limits.bets[1])))]:
        round_ = game.play(game.plan("win"), start=start, bet=bet)
        gain = round_.record.gain
        if round_.record.sequel == Sequel.ENDED and gain and gain > 0:
            what = f"You had {start}, and won a bet of {bet}. The grader wanted another round."
            yield _stopped(round_, what).under(Rule.NEXT_ROUND)


def expect_next_round(game: Game) -> None:
    goes_on = any(round_.record.sequel == Sequel.NEXT_ROUND for round_ in game.sample_rounds())
    game.blame.unclear = "The grader never got to a second round."
    game.blame.weigh(next_round_failures(game), goes_on)
    for cue in game.profile.dialogue.having(Role.AGAIN):
        if cue.words["go"].lower() in ("n", "no") and not _may_ask_to_quit(game, cue):
            raise NeedsReview(
                f'The game goes on for "{cue.words["go"]}". The grader could not tell whether '
                f"that is what this question promises:\n{quoted(cue.prompt.question)}"
            )


def _may_ask_to_quit(game: Game, cue: Cue) -> bool:
    """In any language, the word for quitting is the one beside the offer of an x."""
    said = game.sample_rounds()[0].transcript.lower()
    own = re.findall(r"(?<!\w)x\W{1,3}(?:[^\W\d]{1,4} )?([^\W\d]{5,})", said)
    is_worded = cue.prompt.asks("|".join([QUIT, AGAIN, *own[:1]]))
    is_explained = any(re.search(f"{QUIT}|{AGAIN}", label) for label in cue.prompt.offers.values())
    return is_explained or (is_worded and not cue.prompt.asks(NEGATION))
