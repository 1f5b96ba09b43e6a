"""Play one planned round, in a run of its own."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from ..judging.rules import Deal
from .profile import Kind, Plan, Profile
from .session import Round, Session
from .table import play_deal


def deal_plan(deal: Deal) -> Plan:
    return Plan(deal.outcome, ["hit"] * (len(deal.player) - 2) + ["stand"], deal=deal)


def play(profile: Profile, plan: Plan, start: Decimal, bet: Decimal, **setup: Any) -> Round:
    if plan.deal:
        return play_deal(profile, plan.deal, plan.moves, start, bet, **setup)
    ahead = profile.likely_answers(start, bet, plan.moves)
    session = Session(profile, start, ahead=ahead, **{**plan.setup, **setup})
    round_ = session.play(bet, plan.moves, go_on=profile.kind != Kind.NOTHING)
    if profile.kind == Kind.CARDS:
        return round_
    return replace(round_, record=replace(round_.record, outcome=plan.outcome))
