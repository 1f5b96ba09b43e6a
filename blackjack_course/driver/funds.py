"""Learn from the sample rounds where a game shows its balance, and what that starts from."""

import contextlib
import re
from dataclasses import replace
from decimal import Decimal

from ..judging.records import Sequel
from . import late_balance
from .balance import Slot, calibrate, figures, is_near, moved, numbers
from .console import text_of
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
from .playing import play
from .profile import Kind, Lost, Plan, Profile
from .session import Round, Session

HOUSES_MONEY = re.compile(r"(?i)\b(?:dealer|house|computer|casino)(?:'s)?(?: \w+)?\W+\d[\d,]*")


def learn_money(profile: Profile, plans: list[Plan], rounds: list[Round]) -> None:
    _learn_balance(profile, plans, rounds)
    if _is_a_round_late(profile, plans):
        profile.reader = None
    if profile.kind == Kind.NOTHING:
        return
    if len(_balances(profile, rounds)) < 2:
        with contextlib.suppress(Lost):
            _learn_late_balance(profile, plans, rounds)
    profile.exchange = _exchange(profile, plans[0], rounds)


def _balances(profile: Profile, rounds: list[Round]) -> set[Decimal]:
    if not profile.reader:
        return set()
    read = (profile.reader.read(r.figures, profile.start, profile.bet) for r in rounds)
    return {balance for balance in read if balance is not None}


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
    if profile.start - profile.bet in _balances(profile, rounds) and not profile.late:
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
