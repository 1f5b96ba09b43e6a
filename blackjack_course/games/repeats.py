"""Rounds in which a game that does not remove its cards must deal one twice."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ..driver.profile import Cards, Plan
from ..driver.session import Round
from ..judging.verdicts import NeedsReview
from ..sandbox.child.decks import ONE_DECK, PLACES
from .game import Game


def card_dealt_twice(game: Game) -> str:
    """When every random draw is the same, only dealing properly keeps cards apart."""
    rounds: Iterable[Round]
    moves = ["hit"] * (3 if game.profile.has_no_deck else 1) + ["stand"]  # a rank comes 4 times
    rounds = _rounds_of_one_draw(game, moves)
    if game.profile.has_no_deck:
        rounds = chain(rounds, game.sample_rounds(), _rounds_of_twos(game, moves))
    elif len(game.profile.ranks.faces) > ONE_DECK or game.profile.cards == Cards.BARE:
        rounds = chain(rounds, _low_rounds_from_a_shoe(game))
    return next((r.record.dealt_twice for r in rounds if r.record.dealt_twice), "")


def _rounds_of_one_draw(game: Game, moves: list[str]) -> list[Round]:
    """A draw may give a blackjack in round after round, with no prompt to stop at."""
    rounds, lost = [], []
    for draw in (0, 0.3, 0.5, 0.99):
        try:
            rounds.append(game.play(Plan(moves=moves), draws=[draw] * 200))
        except NeedsReview as review:
            lost.append(review)
    if len(lost) > 1:
        raise lost[0]
    return rounds


def _rounds_of_twos(game: Game, moves: list[str]) -> Iterator[Round]:
    """For both hands, and for the dealer alone: a game may keep repeats out of only one."""
    by_rank = game.profile.ranks.by_rank
    yield game.play(Plan(moves=moves), stack=list(enumerate(by_rank["2"][:1] * 8)))
    high = zip(game.profile.places[2][0], by_rank["9"][:1] + by_rank["8"][:1], strict=False)
    stack = dict(enumerate(by_rank["2"][:1] * 12)) | dict(high)
    yield game.play(Plan(moves=["stand"]), stack=list(stack.items()), spread=True)


def _low_rounds_from_a_shoe(game: Game) -> Iterator[Round]:
    """A shoe holds many of each card. If none leaves it, a round of 2s can need more still."""
    moves, draws = ["hit"] * 8 + ["stand"], [0.5] * 400
    hand = game.play(Plan(moves=moves), draws=draws).hands[0]
    for two in game.profile.ranks.by_rank["2"][:1] if hand.serials else ():
        stack = [(hand.serials[-1] % PLACES, two)]
        yield game.play(Plan(moves=moves), draws=draws, stack=stack)
