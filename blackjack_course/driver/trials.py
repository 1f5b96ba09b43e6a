"""Learn a program in the usual way, and else in others: its money, words or cards may differ."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import partial

from ..judging.records import Sequel
from ..sandbox.process import Sandbox
from . import purses
from .amounts import is_about_money
from .dialogue import Cue, Role
from .learning import learn_dialogue
from .opening import learn_opening
from .profile import Cards, Kind, Lost, Profile
from .prompts import A_SCALE, START, Prompt
from .session import Session
from .table import NoMove, OneHand

LAST_RESORTS = [  # where the cards come from, and whether the hands are only totals
    *((cards, False) for cards in (Cards.BARE, Cards.PICKED, Cards.DERIVED)),
    *((cards, True) for cards in (Cards.DECK, Cards.BARE, Cards.PICKED)),
]


def learn(sandbox: Sandbox, script: str, kind: Kind, files: Mapping[str, bytes]) -> Profile:
    """Where no balance follows the first number that is asked for, that may be no money."""
    blank = partial(Profile, sandbox, script, kind)
    try:
        profile = _with_any_purse(blank, files)
    except Lost as lost:
        if other := _past_a_number(blank, files, None):
            return other
        lost.console.again()  # so that the child's idea of the deck is not the other's
        raise
    is_in_doubt = not profile.keeps_step if profile.asks_start else not profile.reader
    if is_in_doubt and _amounts(profile):
        if other := _past_a_number(blank, files, profile):
            return other
        profile.run()
    return profile


def _past_a_number(
    blank: Callable[..., Profile], files: Mapping[str, bytes], usual: Profile | None
) -> Profile | None:
    """The reading in which that number is a side question, if the game bears it out."""
    blank = partial(blank, opens_with_a_number=True)
    opened = _opened(blank())
    if not (cue := opened.first_number) or (is_about_money(cue.prompt) and not opened.takes_bets):
        return None
    with contextlib.suppress(Lost):
        profile = _with_any_purse(blank, files)
        if profile.keeps_step or (usual and usual.reader):
            return profile if profile.keeps_step else None
        if profile.reader:
            return None if profile.fixed_start == Decimal(cue.words["go"]) else profile
        if profile.takes_bets:
            return profile if not usual and _is_plainly_before_the_start(profile, cue) else None
        return profile if _is_asked_once(profile, cue) else None
    return None


def _is_plainly_before_the_start(profile: Profile, cue: Cue) -> bool:
    """With no balance to go by, the words of the next amount must say that it is the money."""
    starts = [start.prompt for start in profile.dialogue.having(Role.START)]
    is_worded = any(prompt.says(START) and is_about_money(prompt) for prompt in starts)
    return is_worded and profile.bets_again and not is_about_money(cue.prompt)


def _is_asked_once(profile: Profile, cue: Cue) -> bool:
    if profile.kind not in (Kind.CHANCE, Kind.CARDS):
        return False  # the other levels are nothing without money
    session = Session(profile, profile.start)
    sequels = [session.play(profile.bet, ["stand"]).record.sequel for _ in range(2)]
    asked = [reply for reply in session.console.replies if reply.site == cue.prompt.site]
    return sequels == [Sequel.NEXT_ROUND] * 2 and len(asked) == 1


def _with_any_purse(blank: Callable[..., Profile], files: Mapping[str, bytes]) -> Profile:
    """A data file or a literal holds the balance only if changing it moves what is shown."""

    def with_file(names: list[str]) -> Profile | None:
        return _first_with_a_purse(blank(balance_file=t) for t in purses.templates(names, files))

    opened = purses.files_opened(blank())
    missing = [name for name in opened if name not in files]
    if own := with_file([name for name in opened if name in files]):
        return own
    try:
        profile = _learn(blank())
    except Lost:
        if own := with_file(missing) or _by_effect_alone(blank()):
            return own
        raise
    if profile.bets_first or not profile.keeps_step:
        profile = _by_effect_alone(blank(), profile) or profile
    if not profile.asks_start or not profile.reader or _sells_chips(profile):
        own = with_file(missing)
    richer = (blank(literal=literal) for literal in purses.small_starts(profile, files))
    return own or _first_with_a_purse(richer) or profile


def _by_effect_alone(blank: Profile, worded: Profile | None = None) -> Profile | None:
    """The opening read without its words, if the game then bears that reading out.

    "What is your budget for betting?" may have been taken for the bet.
    """
    by_words = _amounts(worded or _opened(blank))
    blank.opens_misleadingly = True
    opened = _opened(blank)
    if opened.takes_bets and not _amounts(opened).items() <= by_words.items():
        with contextlib.suppress(Lost):
            if _is_borne_out(profile := _learn(blank), worded):
                return profile
    if worded:
        worded.run()  # so that the child's idea of the deck is not the other's
    return None


def _opened(blank: Profile) -> Profile:
    profile = blank.afresh(Cards.DECK)
    with contextlib.suppress(Lost):
        learn_opening(profile)
    return profile


def _is_borne_out(profile: Profile, worded: Profile | None) -> bool:
    """The balance follows the amounts, or else the one that comes again is taken for the bet."""
    if profile.reader and not (worded and worded.reader):
        return True
    is_about_the_order = not worded or worded.bets_first or not worded.takes_bets
    bets = (Prompt(0, cue.prompt.question) for cue in profile.dialogue.having(Role.BET))
    is_a_rating = any(prompt.says(A_SCALE) for prompt in bets)  # which comes again too
    return profile.keeps_step or (profile.bets_again and is_about_the_order and not is_a_rating)


def _amounts(profile: Profile) -> dict[int, Role]:
    cues = profile.dialogue.cues
    return {cue.prompt.site: cue.role for cue in cues if cue.role in (Role.START, Role.BET)}


def _first_with_a_purse(blanks: Iterable[Profile]) -> Profile | None:
    for blank in blanks:
        with contextlib.suppress(Lost):
            profile = _learn(blank)
            if profile.reader and not profile.asks_start and not profile.fixed_start:
                return profile
    return None


def _sells_chips(profile: Profile) -> bool:
    """Whether the money is asked for only after a "yes", as it is when a file has run empty."""
    first = profile.dialogue.cues[0]
    return first.role != Role.START and first.prompt.is_yes_no


def _learn(profile: Profile) -> Profile:
    """Bare numbers and random choices may be anything, so they are cards only as a last resort."""
    try:
        return _with_what_is_only_added(learn_dialogue(profile))
    except NoMove:
        raise
    except OneHand:
        with contextlib.suppress(Lost):
            return learn_dialogue(replace(profile.afresh(profile.cards), own_lists=True))
        raise
    except Lost as lost:
        for cards, tallied in LAST_RESORTS if profile.kind == Kind.CARDS else []:
            with contextlib.suppress(Lost):
                return _with_what_is_only_added(learn_dialogue(profile.afresh(cards, tallied)))
        for cards in (Cards.DECK, Cards.BARE) if profile.kind == Kind.CARDS else ():
            with contextlib.suppress(Lost):
                return learn_dialogue(replace(profile.afresh(cards), has_one_suit=True))
        lost.console.again()  # so that the child's idea of the deck is not the last resort's
        raise


def _with_what_is_only_added(profile: Profile) -> Profile:
    """Where a hand was never seen to grow, its draws may have gone straight into its total."""
    if profile.tallied or min(profile.longest_hands, default=3) > 2:
        return profile
    with contextlib.suppress(Lost):
        cards = Cards.DECK if profile.cards == Cards.DERIVED else profile.cards
        other = learn_dialogue(profile.afresh(cards, tallied=True))
        if sum(other.longest_hands) > sum(profile.longest_hands):
            return other
    profile.run()  # so that the child's idea of the deck is not the other's
    return profile
