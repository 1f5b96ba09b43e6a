"""Hypothesis strategies for the rubric. Each shrinks towards the smallest hands."""

from collections.abc import Callable
from decimal import Decimal
from itertools import product
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, example, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from .rules import RANKS, Deal, drawn_to, total

Test = TypeVar("Test", bound=Callable[..., Any])
Hands = st.SearchStrategy[tuple[str, ...]]

NO_ACES = RANKS[:-1]
MANY_ACES = [*RANKS, "A", "A", "A"]


def use_fixed_cases() -> None:
    """Give every submission the same cases, on any machine and from any folder."""
    settings.register_profile(
        "blackjack",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=40,
        phases=[Phase.explicit, Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("blackjack")
    # Hypothesis mixes in numbers from whatever local source is loaded, which differs
    # between a clone and a wheel. It has no public switch for that.
    if hasattr(providers, "_local_constants"):
        vars(providers)["_get_local_constants"] = lambda: providers._local_constants


def pinned(*cases: object) -> Callable[[Test], Test]:
    """Always try these values of a test's last parameter first, in this order."""

    def decorate(test: Test) -> Test:
        for case in reversed(cases):
            test = example(case)(test)
        return test

    return decorate


def pinned_deals(*texts: str) -> Callable[[Test], Test]:
    return pinned(*map(Deal.of, texts))


def pairs(low: int, high: int) -> Hands:
    """Two cards, no ace, with a total in this range."""
    return st.sampled_from([p for p in product(NO_ACES, repeat=2) if low <= total(p) <= high])


def piles(ranks: list[str], size: int) -> Hands:
    """`size` cards, drawn as one number: quicker than a draw for each card."""

    def cards(number: int) -> tuple[str, ...]:
        return tuple(ranks[number // len(ranks) ** n % len(ranks)] for n in range(size))

    return st.sampled_from(range(len(ranks) ** size)).map(cards)


def drawing(ranks: list[str], low: int, high: int) -> Hands:
    """The hand of someone who draws until they have a total from `low` to `high`, or more."""
    hands = st.builds(drawn_to, st.integers(low, high), piles(ranks, 5))
    return hands.filter(lambda hand: total(hand) >= low)


def deals(player: Hands, dealer: Hands, without: tuple[str, ...] = ()) -> st.SearchStrategy[Deal]:
    """Rounds that one deck can deal, and that touch none of the topics in `without`."""

    def is_wanted(deal: Deal) -> bool:
        cards = deal.player + deal.dealer
        return max(map(cards.count, cards)) <= 4 and deal.topics.isdisjoint(without)

    return st.builds(Deal, player, dealer).filter(is_wanted)


def stakes(step: str) -> st.SearchStrategy[tuple[Decimal, Decimal]]:
    """Starting money and a bet, both multiples of `step`, within every usual table limit."""

    def amounts(low: int, high: int) -> st.SearchStrategy[Decimal]:
        unit = Decimal(step)
        return st.integers(int(low / unit), int(high / unit)).map(lambda n: n * unit)

    small = st.tuples(amounts(100, 120), amounts(6, 16))
    return small | st.tuples(amounts(4000, 7000), amounts(6, 500))
