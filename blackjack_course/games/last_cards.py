"""A kept deck must last for a long round that comes just before it is renewed."""

import contextlib
from collections.abc import Iterator
from random import Random

from ..driver.piles import sightings
from ..driver.profile import Lost
from ..driver.session import Round
from ..driver.shown import Stack
from ..driver.table import faces_for
from ..judging.records import Sequel
from ..judging.verdicts import Failure, Rule
from ..sandbox.child.decks import ONE_DECK, PLACES
from .cardgame import CardGame
from .many_rounds import LONG_ENOUGH, TO_A_BUST, why_it_stopped

LAST_CARDS = [*"345"] * 4  # a round of these takes 8 to 11 cards
GAMES = 16  # each has other moves, and so comes to those cards with another number left
MOVES = [["stand"], ["hit", "stand"], TO_A_BUST.moves]


def last_round_failures(game: CardGame, bust_game: Round) -> Iterator[Failure]:
    """`bust_game` is the last round of a game with seed 0, which shows the order of dealing."""
    if len(game.profile.ranks.faces) > ONE_DECK:
        return
    stack = _low_cards_last(game, bust_game)
    for seed in range(GAMES):
        with contextlib.suppress(Lost):
            round_, number = _through_one_deck(game, stack, Random(seed))
            failure = why_it_stopped(game, round_, number) if round_.record.fall else None
            if failure and failure.rule == Rule.LONG_GAME:
                yield failure


def _low_cards_last(game: CardGame, round_: Round) -> Stack:
    dealt = [serial for pile in sightings(round_.console.replies) for serial in pile["serials"]]
    order = dict.fromkeys([*dealt, *range(len(game.profile.ranks.faces))])
    places = [place for place in reversed(order) if place < PLACES]
    return list(zip(places, faces_for(game.profile, LAST_CARDS, strict=False), strict=False))


def _through_one_deck(game: CardGame, stack: Stack, luck: Random) -> tuple[Round, int]:
    """Make any moves until the low cards come, and then hit to a bust."""
    session, left = game.start(seed=0, stack=stack), len(game.profile.ranks.faces)
    while True:
        moves = luck.choice(MOVES) if left > len(stack) else TO_A_BUST.moves
        round_ = session.play(game.profile.bet, moves)
        left -= max(4, sum(len(hand.serials) for hand in round_.hands))
        is_renewed = any(serial >= PLACES for serial in round_.hands[0].serials)
        is_over = round_.record.sequel != Sequel.NEXT_ROUND or session.money < game.profile.bet
        if is_renewed or is_over or session.rounds == LONG_ENOUGH:
            return round_, session.rounds
