"""Learn a program's profile: its opening, its table, and its money."""

import contextlib
from collections import Counter
from random import Random

from ..judging.rules import PAYS, Deal
from ..judging.twins import with_a_draw, with_a_hit
from ..judging.verdicts import crash_site
from .answers import NAME
from .balance import HIGHEST_TOTAL, numbers
from .console import DASH
from .dialogue import Role
from .funds import learn_money
from .opening import learn_opening
from .playing import deal_plan, play
from .profile import Kind, Lost, Plan, Profile
from .prompts import BET
from .session import Round
from .shunning import cards_to_shun
from .sight import insist_on_seeing_the_hands
from .table import TooFewCards, learn_table

SAMPLE_DEALS = ["10 10 v 10 9", "10 8 v 10 9", "10 9 v 10 9", "10 10 v 10 2 10", "10 2 10 v 10 9"]
# The same without a pair or a ten of the dealer's, each of which may bring an offer that crashes.
NO_TEN_UP = ["10 9 v 9 8", "10 7 v 9 9", "10 7 v 9 8", "10 9 v 9 7 10", "10 2 10 v 9 8"]
# Each is won only with a high ace, also against a dealer who always takes a card.
WITH_ACES = ["A 9 v 10 2 7", "2 7 A v 10 2 7"]
AGAINST_TWO_CARDS = ["A 9 v 10 9", "2 7 A v 10 9"]  # for a dealer who never gains a card
RICH = 1000


class NoOutcome(Lost):
    """Level 2 asked nothing that decides a round."""


def learn_dialogue(profile: Profile) -> Profile:
    learn_opening(profile)
    if profile.kind == Kind.CARDS:
        learn_table(profile)
    plans, rounds = [], []
    for plan in _samples(profile.kind):
        try:
            rounds.append(play(profile, plan, profile.start, profile.bet))
            plans.append(plan)
        except TooFewCards:
            continue
    if not rounds:
        raise Lost("its deck cannot give an ordinary hand", profile.run())
    if _writes_dashes(rounds):
        profile.has_dashes = True
        rounds = [play(profile, plan, profile.start, profile.bet) for plan in plans]
    if shunned := cards_to_shun(profile, rounds):
        profile.shunned = shunned
        rounds = [play(profile, plan, profile.start, profile.bet) for plan in plans]
    if profile.kind == Kind.CARDS and rounds[0].record.fall:
        plans, rounds = _with_fewer_crashes(profile, plans, rounds)
    if _falls_only_when_rich(profile, plans, rounds):
        profile.starts = [start for start in profile.starts if start < RICH]
        rounds = [play(profile, plan, profile.start, profile.bet) for plan in plans]
    console = rounds[0].console
    if all(_stops_at_a_further_amount(profile, round_) for round_ in rounds):
        raise Lost("it asks for more amounts than the grader could tell apart", console)
    if profile.kind == Kind.PLAYER and not profile.dialogue.having(Role.MOVE):
        raise NoOutcome("it was not seen to take an outcome", console)
    guesses = [cue.words["go"] for cue in profile.dialogue.having(Role.ASIDE)]
    # A word that is read as a number only later may have been typed in the wrong place.
    late = [word for word in console.typed[:-1] if "ValueError" in console.reply.error]
    for guess in [NAME, *guesses, *late]:
        if all(guess in r.console.typed and r.console.may_not_have_read(guess) for r in rounds):
            raise Lost("every round crashed on an answer that was only a guess", console)
    if profile.kind == Kind.CARDS:
        insist_on_seeing_the_hands(profile, rounds)
        profile.longest_hands = [max(len(r.hands[n].serials) for r in rounds) for n in (0, 1)]
    profile.knows_plain_rounds = True
    profile.bets_again = any(profile.dialogue.role(r.console.prompt) == Role.BET for r in rounds)
    profile.sandbox.has_played |= not all(round_.record.fall for round_ in rounds)
    profile.asks_no_move &= not profile.dialogue.having(Role.MOVE)  # its first round ended early
    _meet_any_question_about_an_ace(profile)
    profile.draws_after_bet = console.reply.draws > console.replies[rounds[0].result_at - 1].draws
    if profile.takes_bets:
        learn_money(profile, plans, rounds)
    profile.usual_crash = _crash_after_the_result(profile, rounds)
    return profile


def _writes_dashes(rounds: list[Round]) -> bool:
    """Whether several balances follow a ":-". After only one outcome, that is a minus."""
    after = (n for r in rounds for text in DASH.split(r.text)[1:] for n in numbers(text)[:1])
    return len({amount for amount in after if amount > HIGHEST_TOTAL}) > 1


def _with_fewer_crashes(
    profile: Profile, plans: list[Plan], rounds: list[Round]
) -> tuple[list[Plan], list[Round]]:
    """The balance cannot be learnt from rounds that never get to it."""
    usual = list(map(Deal.of, SAMPLE_DEALS))
    for deals in map(Deal.of, NO_TEN_UP), map(with_a_draw, usual), map(with_a_hit, usual):
        with contextlib.suppress(Lost, TooFewCards):
            others = list(map(deal_plan, deals))
            played = [play(profile, plan, profile.start, profile.bet) for plan in others]
            if not any(round_.record.fall for round_ in played[:2]):
                return others, played
    return plans, rounds


def _stops_at_a_further_amount(profile: Profile, round_: Round) -> bool:
    """Whether a bet led to no round and no new number, but to a question for an amount.

    The same one again is a refusal, if it is plainly for the bet or says something else.
    """
    console, bets = round_.console, profile.dialogue.having(Role.BET)
    if not bets or profile.dialogue.role(console.prompt) != Role.BET:
        return False
    has_drawn = console.reply.draws > console.replies[-2].draws
    if round_.record.moves or has_drawn or set(numbers(round_.text)) - {round_.before, round_.bet}:
        return False
    taken, has_a_remark = bets[0].prompt, any(round_.text.splitlines()[:-1])
    return not (taken.is_same(console.prompt) and (taken.says(BET) or has_a_remark))


def _falls_only_when_rich(profile: Profile, plans: list[Plan], rounds: list[Round]) -> bool:
    """As a game does that reads its own "5,010.00" back. It is then played with less."""
    less = [start for start in profile.starts if start < RICH]
    if not (profile.asks_start and less and profile.start >= RICH and rounds[0].record.fall):
        return False
    return not play(profile, plans[0], less[0], profile.bet).record.fall


def _crash_after_the_result(profile: Profile, rounds: list[Round]) -> str:
    """Where every round crashes: the crash that comes once each has shown its own balance."""
    crashes = [crash_site(round_.console.reply) for round_ in rounds]
    if not profile.reader or not all(crashes):
        return ""
    for crash, count in Counter(crashes).most_common():
        alike = [round_ for round_, own in zip(rounds, crashes, strict=True) if own == crash]
        money = profile.reader.money
        shown = {(f.slot, f.value) for round_ in alike for f in round_.figures if f.slot in money}
        values = {value for _, value in shown if count == len(rounds) or value != profile.start}
        is_paid = count > 1 and any(value > profile.start for value in values)
        each = {tuple(f.value for f in round_.figures if f.slot in money)[-1:] for round_ in alike}
        is_paid |= {(profile.start,), (profile.start - profile.bet,)} <= each  # a push and a loss
        if len(values) > 1 or is_paid or len(shown) > len({slot for slot, _ in shown}):
            return crash
    return ""


def _meet_any_question_about_an_ace(profile: Profile) -> None:
    """Later, it could not be told from an offer that comes with a blackjack or a dealer's ace."""
    profile.is_trying_aces = True
    is_dealer_stuck = profile.longest_hands[1:] == [2]
    deals = AGAINST_TWO_CARDS if is_dealer_stuck else WITH_ACES
    for deal in deals if profile.kind == Kind.CARDS else ():
        with contextlib.suppress(Lost, TooFewCards):
            play(profile, deal_plan(Deal.of(deal)), profile.start, profile.bet)
    profile.is_trying_aces = False


def _samples(kind: Kind) -> list[Plan]:
    match kind:
        case Kind.PLAYER:
            return [Plan(outcome, [outcome]) for outcome in PAYS]
        case Kind.CHANCE:
            source = Random(0)  # evenly spaced draws can fall in step with `% 100`
            firsts = [0.01, 0.99, *((tenth + source.random()) / 10 for tenth in range(10))]
            points = [[first, *(source.random() for _ in range(11))] for first in firsts]
            return [Plan(setup={"draws": draws}) for draws in points]
        case Kind.CARDS:
            return [deal_plan(Deal.of(text)) for text in SAMPLE_DEALS]
    return [Plan()]
