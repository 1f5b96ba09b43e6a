"""Find the cards that make a game crash whatever they count: the 10s, or a suit."""

import contextlib
from dataclasses import replace

from ..judging.rules import Deal
from .profile import Kind, Lost, Profile
from .ranks import Face
from .session import Round
from .table import TooFewCards, play_deal

TRIAL = Deal.of("10 9 v 10 8")


def crashing_cards(profile: Profile, samples: list[Round]) -> frozenset[Face]:
    """A game may take a rank to be one character, or lack a symbol for one suit."""
    if profile.kind != Kind.CARDS:
        return frozenset()
    with contextlib.suppress(Lost, TooFewCards):
        tens, suits = frozenset(profile.ranks.by_rank["10"]), profile.ranks.suits
        if all(round_.record.fall for round_ in samples):  # each of them holds a 10
            if not _play(replace(profile, shunned=tens)).record.fall:
                return tens
        crashing = [suit for suit in suits if play_with(profile, suit).record.fall]
        if len(crashing) < len(suits):
            return frozenset().union(*crashing)
    return frozenset()


def play_with(profile: Profile, cards: frozenset[Face]) -> Round:
    """Play a plain round with these cards, as far as they go."""
    return _play(replace(profile, shunned=frozenset(profile.ranks.faces) - cards))


def _play(profile: Profile) -> Round:
    return play_deal(profile, TRIAL, ["stand"], profile.start, profile.bet)
