"""Learn a program's profile: its opening, its table, its money and where it shows the balance."""

import contextlib
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from ..judging.records import Sequel
from ..judging.rules import PAYS, Deal
from ..judging.verdicts import crash_site
from . import late_balance
from .answers import NAME
from .balance import Slot, calibrate, figures, is_near, moved, numbers
from .console import text_of
from .dialogue import Role
from .lookalikes import (
    Changes,
    has_rivals,
    keeps_step,
    out_of_step,
    shifted,
    shows_a_loss_later,
    slow_to_follow,
    unmoved,
    with_no_bet,
)
from .opening import learn_opening
from .profile import Kind, Lost, Plan, Profile
from .prompts import BET
from .session import Round, Session
from .shunning import cards_to_shun
from .sight import insist_on_seeing_the_hands
from .table import TooFewCards, learn_table, play_deal

SAMPLE_DEALS = ["10 10 v 10 9", "10 8 v 10 9", "10 9 v 10 9", "10 10 v 10 2 10", "10 2 10 v 10 9"]
# The same without a pair or a ten of the dealer's, each of which may bring an offer that crashes.
NO_TEN_UP = ["10 9 v 9 8", "10 7 v 9 9", "10 7 v 9 8", "10 9 v 9 7 10", "10 2 10 v 9 8"]
# Each is won only with a high ace, also against a dealer who always takes a card.
WITH_ACES = ["A 9 v 10 2 7", "2 7 A v 10 2 7"]
AGAINST_TWO_CARDS = ["A 9 v 10 9", "2 7 A v 10 9"]  # for a dealer who never gains a card
RICH = 1000
HOUSES_MONEY = re.compile(r"(?i)\b(?:dealer|house|computer|casino)(?:'s)?(?: \w+)?\W+\d[\d,]*")


class NoOutcome(Lost):
    """Level 2 asked nothing that decides a round."""


def deal_plan(deal: Deal) -> Plan:
    return Plan(deal.outcome, ["hit"] * (len(deal.player) - 2) + ["stand"], deal=deal)


def play(profile: Profile, plan: Plan, start: Decimal, bet: Decimal, **setup: Any) -> Round:
    """Play one round in a run of its own."""
    if plan.deal:
        return play_deal(profile, plan.deal, plan.moves, start, bet, **setup)
    ahead = profile.likely_answers(start, bet, plan.moves)
    session = Session(profile, start, ahead=ahead, **{**plan.setup, **setup})
    round_ = session.play(bet, plan.moves, go_on=profile.kind != Kind.NOTHING)
    if profile.kind == Kind.CARDS:
        return round_
    return replace(round_, record=replace(round_.record, outcome=plan.outcome))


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
    if shunned := cards_to_shun(profile, rounds):
        profile.shunned = shunned
        rounds = [play(profile, plan, profile.start, profile.bet) for plan in plans]
    if profile.kind == Kind.CARDS and all(r.record.fall and not r.record.moves for r in rounds):
        with contextlib.suppress(Lost, TooFewCards):
            others = [deal_plan(Deal.of(text)) for text in NO_TEN_UP]
            played = [play(profile, plan, profile.start, profile.bet) for plan in others]
            if not all(round_.record.fall for round_ in played):
                plans, rounds = others, played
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
        _learn_balance(profile, plans, rounds)
        profile.exchange = _exchange(profile, plans[0], rounds)
    if _is_a_round_late(profile, plans):
        profile.reader = None
    if profile.takes_bets and not profile.reader and profile.kind != Kind.NOTHING:
        with contextlib.suppress(Lost):
            _learn_late_balance(profile, plans, rounds)
    profile.usual_crash = _crash_after_the_result(profile, rounds)
    return profile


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


def _is_a_round_late(profile: Profile, plans: list[Plan]) -> bool:
    """Whether the balance that was found is only what the bet had left, before the result."""
    if profile.kind != Kind.CARDS or not profile.reader or profile.reader.varying:
        return False
    rounds = [play(profile, plan, profile.start, profile.bet) for plan in plans[:2]]
    return [round_.record.gain for round_ in rounds] == [-1, -1] and shows_a_loss_later(*rounds)


def _exchange(profile: Profile, plan: Plan, rounds: list[Round]) -> tuple[Decimal, Decimal] | None:
    """A game may change the money into chips, or add a bonus, and say so before the first bet."""
    reader, starts, bets = profile.reader, profile.starts[:2], profile.bets[:2]
    if not (reader and profile.asks_start and len(starts) == len(bets) == 2):
        return None
    shown = [reader.read(round_.figures, profile.start, profile.bet) for round_ in rounds]
    if profile.kind == Kind.NOTHING or profile.start - profile.bet in shown:
        return None
    openings = []
    for start in starts:
        one, other = (play(profile, plan, start, bet) for bet in bets)
        if one.record.after is None or other.record.after is None:
            return None
        openings.append(with_no_bet(one.record.after, other.record.after, *bets))
        session = Session(profile, start)
        session.reach_the_bet()
        if openings[-1] == start or openings[-1] not in numbers(session.console.transcript):
            return None
    rate = (openings[0] - openings[1]) / (starts[0] - starts[1])
    return rate, openings[0] - rate * starts[0]


def _learn_late_balance(profile: Profile, plans: list[Plan], rounds: list[Round]) -> None:
    runs = [r.console for r in rounds if r.record.sequel == Sequel.NEXT_ROUND]
    if len(runs) < 2 or len(profile.bets) < 2:
        return
    other = play(profile, plans[0], profile.start, profile.bets[1]).console
    for late in late_balance.candidates(profile, runs, other):
        trial = replace(profile, late=late, fixed_start=None)
        _learn_balance(trial, plans, [play(trial, plan, trial.start, trial.bet) for plan in plans])
        if trial.reader and trial.reader.varying:
            profile.late, profile.reader = late, trial.reader
            profile.fixed_start = trial.fixed_start
            return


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
        if len(values) > 1 or len(shown) > len({slot for slot, _ in shown}):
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


def _learn_balance(profile: Profile, plans: list[Plan], rounds: list[Round]) -> None:
    """Play the samples again with other amounts, and see which numbers follow."""

    def changes(start: Decimal, bet: Decimal) -> list[Changes]:
        again = [play(profile, plan, start, bet) for plan in plans]
        return [moved(one.figures, other.figures) for one, other in zip(rounds, again, strict=True)]

    start, bet = profile.start, profile.bet
    other_bet = next(iter(profile.bets[1:]), bet + 2)
    each_round = changes(start, other_bet)
    by_bet = [(slot, *pair) for slots in each_round for slot, pair in slots.items()]
    money: set[Slot] = set()
    if profile.asks_start or profile.balance_file or profile.literal:
        other_start = next(iter(profile.starts[1:]), start + 20)
        by_start = changes(other_start, bet)
        money = {slot for slots in by_start for slot, (old, new) in slots.items() if old != new}
        money -= out_of_step(by_start, other_start - start)
        profile.keeps_step = keeps_step(by_start, other_start - start, each_round)
    if not money and not profile.asks_start:  # what would be left with no bet at all?
        starts = [with_no_bet(old, new, bet, other_bet) for _, old, new in by_bet if old != new]
        starts = [amount for amount in starts if amount >= max(bet, other_bet)]
        if not starts:
            return
        opening = text_of(rounds[0].console.replies[:2])  # the house may have money too
        said, houses = numbers(opening), numbers(" and ".join(HOUSES_MONEY.findall(opening)))
        start = max(reversed(starts), key=lambda n: (starts.count(n), n in said, n not in houses))
        profile.fixed_start = start
        money = {
            slot
            for slot, old, new in by_bet
            if is_near(old, start, bet) and (old != new or old == start)
        }
    some_crash = any(round_.record.fall for round_ in rounds)  # it may get through only a push
    if any(slot in money and (old != new or some_crash) for slot, old, new in by_bet):
        others = {slot for slot, _, _ in by_bet}
        # What is printed before the last move, such as the balance less the bet, is no result.
        shown = {figure.slot for round_ in rounds for figure in round_.figures}
        earlier = (round_.console.replies[: round_.result_at] for round_ in rounds)
        others |= {figure.slot for replies in earlier for figure in figures(replies)} - shown
        reader = calibrate([round_.figures for round_ in rounds], money, others)
        with_bet = frozenset(slot for slot, old, new in by_bet if slot in money and old != new)
        with_bet -= reader.ignored  # such as what the bet has left
        settled = [round_ for round_ in rounds if not round_.record.fall] or rounds
        is_in_each = all(any(f.slot in with_bet for f in round_.figures) for round_ in settled)
        if is_in_each and not reader.varying and profile.kind == Kind.CARDS:  # all ended alike
            reader = replace(reader, ignored=reader.ignored | (money - with_bet))
        profile.reader = reader = replace(
            reader, ignored=reader.ignored | unmoved(reader, each_round)
        )
        if profile.kind != Kind.NOTHING and any(has_rivals(reader, r.figures) for r in rounds):
            unstaked = [
                (slot, with_no_bet(old, new, bet, other_bet) if old != new else None)
                for slot, old, new in by_bet
            ]
            reader = replace(reader, ignored=reader.ignored | shifted(reader, unstaked, start))
            slow = slow_to_follow(profile, reader, other_bet)
            profile.reader = replace(reader, ignored=reader.ignored | slow)
