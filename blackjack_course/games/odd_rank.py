"""Find one rank, or one card of a deck that was typed out, that the game counts wrongly."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..driver.playing import deal_plan
from ..driver.ranks import Face
from ..driver.session import Round
from ..judging.findings import finding
from ..judging.referee import referee, was_seen
from ..judging.rules import Deal
from ..judging.verdicts import Failure, Rule
from .aces import end_alike
from .cardgame import CardGame

# Ways to 20 with one hit, against 20. They differ only in their cards.
TIES = [
    Deal((str(first), str(opening - first), str(20 - opening)), ("10", "10"))
    for opening in (12, 13)
    for first in range(10, 5, -1)
    if 2 * first >= opening
]


def find_odd_rank(dealt: Callable[[Deal], Round]) -> tuple[str, Failure] | None:
    """The rank with which those rounds end in another way than all do without it."""
    try:
        rounds = {deal: dealt(deal) for deal in TIES}
    except Failure:
        return None
    if not all(was_seen(r.record) and r.record.player == deal.player for deal, r in rounds.items()):
        return None
    for rank in "23456789":
        holding = [deal for deal in TIES if rank in deal.player]
        usual = next(rounds[deal].record for deal in TIES if deal not in holding)
        if holding == [deal for deal in TIES if not end_alike(rounds[deal].record, usual)]:
            for violation in referee((round_ := rounds[holding[0]]).record)[:1]:
                failure = finding(round_, violation).at(round_, holding[0].text)
                failure.args = (f"{failure}\nThe same totals end otherwise without the {rank}.",)
                return rank, failure.under(Rule.CARD_VALUES)
    return None


def odd_card_failures(game: CardGame, card: Face, deals: list[Deal]) -> Iterator[Failure]:
    """The deals that go wrong with this card, and end in another way with others of its rank."""
    profile, (start, bet) = game.profile, game.payouts.usual_stake
    others = frozenset(profile.ranks.by_rank[profile.ranks.of(card) or ""]) - {card}
    for deal in filter(game.can_deal, deals):
        round_ = game.play(deal_plan(deal), replace(profile, shunned=others), bet, start)
        if was_seen(round_.record) and not end_alike(round_.record, game.dealt(deal).record):
            for violation in referee(round_.record, game.payouts.own)[:1]:
                failure = finding(round_, violation).at(round_)
                note = f"The same ranks end otherwise without the card {list(card)}."
                failure.args = (f"{failure}\n{note}",)
                yield failure
