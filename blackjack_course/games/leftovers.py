"""A long game of cards: the deck must last, and no round may leave anything to the next."""

import contextlib
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from ..driver.piles import sightings
from ..driver.profile import Cards, Plan
from ..driver.session import Round
from ..driver.shunning import holds_shunned
from ..judging.findings import finding
from ..judging.records import Record, Sequel
from ..judging.referee import OF_THE_RESULT, OF_THE_TURN, Violation, referee
from ..judging.rules import PAYS, Deal, dealer_draws
from ..judging.verdicts import Failure, NeedsReview, Rule, mismatch
from ..sandbox.child.decks import PLACES
from .cardgame import CardGame
from .last_cards import last_round_failures
from .many_rounds import LONG_ENOUGH, SEVERAL_DECKS, keeps_its_deck, whole_game
from .no_move import failure_without_a_move
from .probes import ROUTES

ROUNDS_IN_A_DECK = 8


def long_game(
    game: CardGame, count: int, seed: int, busts: bool = False
) -> tuple[list[tuple[Plan, Round]], list[Failure]]:
    lowest = game.payouts.limits.bets[0] if game.profile.fixed_start else 0  # to make it last
    bet = Decimal(lowest + lowest % 2) or game.profile.bet
    return whole_game(game, count, [bet], seed, busts)


def long_game_failures(game: CardGame, count: int, seed: int) -> Iterator[Failure | None]:
    """Yield the failures, and None if the game lasted long enough to use up a deck."""
    played, stops = long_game(game, count, seed)
    yield from stops
    later, left_over = [round_ for _, round_ in played[1:]], _all_left_over(game, played)
    # We may misread a round in which the deck is renewed. That mostly loses sight of a card.
    results = [failure for failure in left_over if failure.violation in OF_THE_RESULT]
    if len(results) == 1 and not stops:
        more = _all_left_over(game, long_game(game, count, seed + 1)[0])
        results += [failure for failure in more if failure.violation in OF_THE_RESULT]
    if kept := _kept_hand(played):
        yield from filter(None, [_left_over(game, played[kept][1], kept + 1)])
    if keeps_its_hand(played) or len(left_over) > max(1, len(later) // ROUNDS_IN_A_DECK):
        yield from left_over[:1]
    elif len(results) > 1:
        yield results[0]
    yield from _dealer_keeps_the_hand(game, played)
    gains = [r.record.gain for plan, r in played[3:] if "hit" not in plan.moves]
    if (
        len(gains) > 20
        and not stops  # steering leaves out outcomes
        and len(set(gains)) == 1
        and gains[0] is not None
        and len(set(game.payouts.own.values())) > 2
    ):
        what = f"The grader stood on two cards in {len(gains)} rounds of one game."
        rule = _cause(game, Rule.SHUFFLE, Rule.HIT, Rule.RUNNING_BALANCE)
        yield mismatch(what, "wins and losses", "the same result every time", rule=rule).at(
            played[-1][1]
        )
    if len(later) >= LONG_ENOUGH - 1 and not any(round_.record.moves for round_ in later[1:]):
        what = f"The grader played {len(played)} rounds of one game."
        rule = Rule.LONG_GAME if _grows_on(played) else _cause(game, Rule.HIT, Rule.SHUFFLE)
        got = "no move was asked for after the second"
        yield mismatch(what, "a new hand in each", got, rule=rule).at(played[-1][1])
    packs = max(1, len(game.profile.ranks.faces) // 52)
    has_new_deck = any(s >= PLACES for _, r in played[-1:] for s in r.hands[0].serials)
    needed = SEVERAL_DECKS if stops and keeps_its_deck(played) else LONG_ENOUGH
    if len(played) >= needed * (1 if has_new_deck else packs):
        yield None


def _cause(game: CardGame, *rules: Rule) -> Rule:
    """The first that is broken. Broken hits explain nothing, if a player who stands is served."""
    stands_work = not game.profile.asks_no_move and all(
        failure.rule != Rule.HIT for failure in game.examine(ROUTES["win"][0])
    )
    suspects = (rule for rule in rules if not (rule == Rule.HIT and stands_work))
    return next(filter(game.blame.is_broken, suspects), Rule.LONG_GAME)


def keeps_its_hand(played: list[tuple[Plan, Round]]) -> bool:
    """Whether the second round's hand is the first round's, and two cards more."""
    if len(played) < 2 or not played[1][1].record.moves:
        return False
    first, second = (round_.record for _, round_ in played[:2])
    size = len(first.player)
    return second.player[:size] == first.player and second.moves[0].held == size + 2 > 2


def _grows_on(played: list[tuple[Plan, Round]]) -> bool:
    """Whether the player's first hand gains cards in the second round, in which no move is made."""
    (_, first), (_, second) = played[:2]
    old = first.hands[0].serials
    later = sightings(second.console.replies[first.answers : second.answers + 1])
    return bool(old) and any(p["serials"][: len(old)] == old != p["serials"] for p in later)


def _kept_hand(played: list[tuple[Plan, Round]]) -> int:
    """The index of a round that began with a hand of the one before it, and two cards more."""
    for index, ((_, last), (_, round_)) in enumerate(pairwise(played), 1):
        held = round_.record.moves[0].held if round_.record.moves else 0
        since = played[index - 2][1].answers if index > 1 else 0
        earlier = sightings(round_.console.replies[since : last.answers + 1]) if held > 3 else []
        if any(pile["serials"] == round_.hands[0].serials[: held - 2] for pile in earlier):
            return index
    return 0


def _dealer_keeps_the_hand(game: CardGame, played: list[tuple[Plan, Round]]) -> Iterator[Failure]:
    """No right dealer holds a finished hand of the round before, and more."""
    for number, ((_, last), (_, round_)) in enumerate(pairwise(played), 2):
        old, new = last.hands[1].serials, round_.hands[1].serials
        is_finished = len(old) > 1 and not dealer_draws(last.record.dealer)
        is_finished &= last.record.sequel == Sequel.NEXT_ROUND  # else the two may run together
        if is_finished and len(new) > len(old) and new[: len(old)] == old:
            what = f"The grader played round {number} of one game."
            got = f"{', '.join(round_.record.dealer)}, which begins with the last round's cards"
            rule = _cause(game, Rule.SHUFFLE, Rule.DEALING)
            yield mismatch(what, "a new hand for the dealer", got, rule=rule).at(round_)
            return


def _all_left_over(game: CardGame, played: list[tuple[Plan, Round]]) -> list[Failure]:
    later = [r if game.profile.reader else game.announcer.heard(r) for _, r in played[1:]]
    return [f for number, r in enumerate(later, 2) if (f := _left_over(game, r, number))]


def _left_over(game: CardGame, round_: Round, number: int) -> Failure | None:
    """A later round that goes wrong where the same cards go right in a first round."""
    record = round_.record
    if round_.asked_about_ace or holds_shunned(game.profile, round_):
        return None
    if game.totals.remembers_earlier_hands():
        return None
    if not record.moves:
        return failure_without_a_move(game, round_, number)
    if not (record.player and record.dealer):
        return None
    player, dealer = (pile.serials for pile in round_.hands)
    is_in_doubt = game.profile.cards != Cards.PICKED and game.blame.is_broken(Rule.DEALING)
    if is_in_doubt or len({*player, *dealer}) < len(player) + len(dealer):
        return None  # with cards in both hands, a later round cannot be followed for sure
    is_about_aces = "A" in record.player + record.dealer and record.moves[0].held <= 2
    if is_about_aces and any(map(game.blame.is_broken, [Rule.ACE_QUESTION, Rule.ACES])):
        return None  # what an ace is worth may be what is left over
    if record.moves[0].held > 2:
        if _is_drawn_unasked(game, record):
            return None
        held = ", ".join(record.player[: record.moves[0].held])
        return mismatch(
            f"The grader played round {number} of one game.",
            "a new hand of two cards",
            held,
            rule=Rule.LONG_GAME,
        ).at(round_)
    found = set(referee(record)) & set(referee(record, game.payouts.own)) - {Violation.DEALT_TWICE}
    if (
        record.gain not in [*game.payouts.own.values(), *PAYS.values()]
        and record.before is not None
    ):
        found -= OF_THE_RESULT  # an odd amount is about the balance, not the cards
    if Violation.HIT_IGNORED in found:
        return None  # far more likely a card that we did not know, from a deck that was added to
    deal = Deal(record.player, record.dealer)
    if not found or not game.can_deal(deal) or referee(game.dealt(deal).record, game.payouts.own):
        return None
    violation = min(found, key=list(Violation).index)
    of_any_result = Rule.RUNNING_BALANCE, Rule.COMPARISON
    if violation in OF_THE_RESULT and any(map(game.blame.is_broken, of_any_result)):
        return None
    if violation in OF_THE_TURN and game.blame.evidence(Rule.HIT):
        return None
    what = finding(round_, violation)
    message = (
        f"This was round {number} of one game. As a first round, the same cards go right.\n{what}"
    )
    failure = Failure(message, rule=Rule.LONG_GAME).at(round_)
    failure.violation = violation
    return failure


def _is_drawn_unasked(game: CardGame, record: Record) -> bool:
    """Whether a first round with these cards also gives a third before it asks for a move."""
    deal = Deal(record.player[:3], record.dealer)
    moves = game.dealt(deal).record.moves if game.can_deal(deal) else ()
    return bool(moves) and moves[0].held > 2


def expect_long_game(game: CardGame) -> None:
    """Another fault may end a game early. Then shorter ones will do."""
    game.blame.unclear = "The grader could not keep a game going for long enough."
    shorter = 30 if len(game.profile.ranks.faces) <= 52 and not has_a_kept_deck(game) else 150
    is_slow = len(long_game(game, 150, 0)[1]) > SEVERAL_DECKS  # each detour plays it again
    may_go_broke = game.profile.fixed_start and shorter == 150 and not is_slow  # before a shoe ends
    for seed, length in enumerate([150, *[shorter] * (9 if may_go_broke else 3)]):
        for failure in long_game_failures(game, 150 if game.blame.seen else length, seed):
            game.blame.weigh([failure] if failure else [], is_witness=not failure)
        if game.blame.seen and (seed > 1 or is_slow or not has_a_kept_deck(game)):
            break
    if _ever_keeps_its_deck(game):  # it may be renewed too late for a long hand, or not on a bust
        with contextlib.suppress(NeedsReview):  # so many losses may lead anywhere
            played, stops = long_game(game, 150, 0, busts=True)
            crashes = (stop for stop in stops if stop.crash and stop.rule == Rule.LONG_GAME)
            game.blame.weigh(crashes, is_witness=False)
            for _, round_ in played[-1:]:
                game.blame.weigh(last_round_failures(game, round_), is_witness=False)


def _ever_keeps_its_deck(game: CardGame) -> bool:
    hands = (round_.hands[0].serials for _, round_ in long_game(game, 150, 0)[0])
    decks = [serials[0] // PLACES for serials in hands if serials]
    return game.profile.cards != Cards.PICKED and len(set(decks)) < len(decks)


def has_a_kept_deck(game: CardGame) -> bool:
    return keeps_its_deck(long_game(game, 150, 0)[0])
