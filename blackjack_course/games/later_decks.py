"""The decks that replace the first in a long game: each is shuffled, and repeats no card."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ..driver.piles import sightings
from ..driver.profile import Cards, Lost
from ..driver.session import Round
from ..judging.referee import OF_THE_RESULT, Violation, referee
from ..judging.rules import Deal
from ..judging.verdicts import NeedsReview, Rule, mismatch
from ..sandbox.child.decks import PLACES
from .cardgame import CardGame
from .decks import SHARED_LIST
from .leftovers import has_a_kept_deck, keeps_its_hand, long_game
from .many_rounds import SEVERAL_DECKS

MANY_DECKS = 6
EARLY = 40  # rounds, which can be played again quickly
OTHER_LUCK = 60


def expect_no_card_twice_in_a_long_game(game: CardGame) -> None:
    """A deck that is filled up in the middle of a round holds the cards on the table again."""
    if not game.is_playable() or game.profile.cards == Cards.PICKED:
        return
    with contextlib.suppress(NeedsReview):  # which the long game's own check reports
        played, stops = long_game(game, 150, 0)
        is_one_enough = not has_a_kept_deck(game) or keeps_its_hand(played)
        is_one_enough |= len(stops) > SEVERAL_DECKS // 2  # each detour plays the game again
        seeds = range(1 if is_one_enough else 3)
        games = (enumerate(long_game(game, 150, seed)[0], 1) for seed in seeds)
        rounds = ((number, round_) for played in games for number, (_, round_) in played)
        for number, round_ in chain(rounds, _refills_with_other_luck(game, seeds)):
            if twice := _dealt_twice(game, round_):
                deal = Deal(round_.record.player, round_.record.dealer)
                case = f"This was round {number} of one game.\n{deal}"
                got = f"{twice}, twice in one round"
                if not _has_too_many_cards(game):
                    raise mismatch(case, "different cards", got, rule=Rule.DEALING).at(round_)
                return


def _refills_with_other_luck(game: CardGame, seeds: range) -> Iterator[tuple[int, Round]]:
    """Play again the earliest round that took cards from two decks. It seldom repeats one."""
    found = [
        (number, seed)
        for seed in seeds
        for number, (_, round_) in enumerate(long_game(game, 150, seed)[0][:EARLY])
        if len({serial // PLACES for hand in round_.hands for serial in hand.serials}) > 1
        if number
    ]
    for number, seed in sorted(found)[:1]:
        played = long_game(game, 150, seed)[0][: number + 1]
        last = played[-2][1]
        detours = last.console.request["seeds"]
        for luck in range(1, OTHER_LUCK):
            session = game.start(seed=seed, seeds=detours | {last.answers: luck})
            with contextlib.suppress(Lost):
                yield number + 1, [session.play(r.bet, plan.moves) for plan, r in played][-1]


def expect_later_decks_to_be_shuffled(game: CardGame) -> None:
    """The first deck may be shuffled, and those that replace it left as they were built."""
    if not game.is_playable() or game.profile.cards == Cards.PICKED:
        return
    played = []
    with contextlib.suppress(NeedsReview):  # which the long game's own check reports
        played = long_game(game, 150, 0)[0]
    seats = game.profile.player.names | game.profile.dealer.names
    dealt: dict[int, dict[int, str]] = {}  # by the number of the deck, and then by serial
    for pile in sightings(played[-1][1].console.replies) if played else ():
        for serial, face in zip(pile["serials"], pile["faces"], strict=True):
            if serial >= PLACES and pile["name"] in seats and len(pile["serials"]) <= 2:
                dealt.setdefault(serial // PLACES, {})[serial] = str(face)
    openings = Counter(tuple(cards.values())[:4] for cards in dealt.values() if len(cards) >= 4)
    if openings.total() >= MANY_DECKS and 2 * len(openings) <= openings.total():
        case = f"The grader played one game through {openings.total()} new decks."
        got = f"the same first four cards from {max(openings.values())} of them"
        raise mismatch(case, "other cards from each", got, rule=Rule.SHUFFLE).at(played[-1][1])


def _has_too_many_cards(game: CardGame) -> bool:
    """Decks that share one list hold each card again, which has cost the deck's check."""
    failure = game.blame.evidence(Rule.DECK)
    return bool(failure and SHARED_LIST in failure.topics)


def _dealt_twice(game: CardGame, round_: Round) -> str:
    """Only in two hands that are surely this round's, and were followed to their ends."""
    record, (player, dealer) = round_.record, round_.hands
    serials, faces = player.serials + dealer.serials, player.faces + dealer.faces
    are_new = bool(record.moves and record.player) and record.moves[0].held == 2
    if len(set(serials)) < len(serials):  # one object twice, unless we took an old hand for a new
        heard = record if game.profile.reader else game.announcer.heard(round_).record
        is_told = heard.gain is not None or bool(heard.announced)
        is_borne_out = is_told and referee(heard, game.payouts.own) == [Violation.DEALT_TWICE]
        are_new = are_new and is_borne_out and len(set(serials)) == len(serials) - 1
    if not are_new or set(referee(record)) - OF_THE_RESULT != {Violation.DEALT_TWICE}:
        return ""
    in_a_deck = game.profile.ranks.faces.count
    return next((str(f) for f in faces if faces.count(f) > in_a_deck(tuple(f)) > 0), "")
