"""Find the cards that a game cannot cope with, and others can stand in for: 10s, or a suit."""

import contextlib
from dataclasses import replace

from ..judging.rules import Deal
from .profile import Kind, Lost, Profile
from .ranks import Face
from .session import Round
from .table import TooFewCards, play_deal

TRIAL = Deal.of("9 8 v 10 8")
WITHOUT_A_TEN = Deal.of("9 8 v 9 9")


def cards_to_shun(profile: Profile, samples: list[Round]) -> frozenset[Face]:
    """A game may take a rank to be one character, or lack a symbol for one suit."""
    if profile.kind != Kind.CARDS:
        return frozenset()
    with contextlib.suppress(Lost, TooFewCards):
        tens, suits = frozenset(profile.ranks.by_rank["10"]), profile.ranks.suits
        with_pictures = replace(profile, shunned=tens)
        if all(round_.record.fall for round_ in samples):  # each of them holds a 10
            if not _play(with_pictures).record.fall:
                return tens
        if _has_drawn(samples[0]) and _has_drawn(play_with(profile, tens)):
            if not any(map(_has_drawn, [_play(with_pictures), _play(profile, WITHOUT_A_TEN)])):
                return tens  # they count less than a picture
        crashing = [suit for suit in suits if play_with(profile, suit).record.fall]
        if len(crashing) < len(suits):
            return frozenset().union(*crashing)
    return frozenset()


def play_with(profile: Profile, cards: frozenset[Face]) -> Round:
    """Play a plain round with these cards, as far as they go."""
    return _play(replace(profile, shunned=frozenset(profile.ranks.faces) - cards))


def holds_shunned(profile: Profile, round_: Round) -> bool:
    """Such a later round cannot be played again as a first one, which would get other cards."""
    kept_out = profile.shunned.union(profile.ranks.odd)
    return any(tuple(face) in kept_out for hand in round_.hands for face in hand.faces)


def _has_drawn(round_: Round) -> bool:
    return len(round_.record.dealer) > 2


def _play(profile: Profile, deal: Deal = TRIAL) -> Round:
    return play_deal(profile, deal, ["stand"], profile.start, profile.bet)
