"""Hypothesis strategies for the rubric. Each shrinks towards the smallest hands."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import product
from random import Random
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, example, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from .rules import RANKS, Deal, drawn_to, total

Test = TypeVar("Test", bound=Callable[..., Any])
Hand = tuple[str, ...]

SPREAD = 400  # hands for Hypothesis to choose from, where there are too many to list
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
    return pinned([Deal.of(text) for text in texts])


def pairs(low: int, high: int) -> list[Hand]:
    """Two cards, no ace, with a total in this range."""
    return [pair for pair in product(NO_ACES, repeat=2) if low <= total(pair) <= high]


def drawing(ranks: list[str], low: int, high: int) -> list[Hand]:
    """Hands of someone who draws until a total from `low` to `high`, or more."""
    source = Random(0)
    found = {}
    for _ in range(SPREAD):
        limit = source.randint(low, high)
        hand = drawn_to(limit, source.choices(ranks, k=5))
        found[hand] = total(hand) >= limit
    return [hand for hand, is_finished in found.items() if is_finished]


def any_cards(ranks: list[str]) -> st.SearchStrategy[Hand]:
    """Two to six cards that one deck can give."""
    source = Random(0)
    return _smallest_first([tuple(source.choices(ranks, k=2 + n % 5)) for n in range(SPREAD)])


def _smallest_first(hands: Iterable[Hand]) -> st.SearchStrategy[Hand]:
    """One draw for a whole hand is several times quicker than a draw for each card."""
    return st.sampled_from(sorted(dict.fromkeys(filter(_fits_a_deck, hands)), key=len))


def _fits_a_deck(cards: Hand) -> bool:
    return max(map(cards.count, cards)) <= 4


def deals(
    player: Iterable[Hand], dealer: Iterable[Hand], without: tuple[str, ...] = ()
) -> st.SearchStrategy[list[Deal]]:
    """A few rounds that one deck can deal, and that touch none of the topics in `without`.

    They come in batches because an example costs Hypothesis as much time as a game costs
    us. A failing batch shrinks to one round.
    """

    def is_wanted(deal: Deal) -> bool:
        return _fits_a_deck(deal.player + deal.dealer) and deal.topics.isdisjoint(without)

    deal = st.builds(Deal, _smallest_first(player), _smallest_first(dealer))
    return st.lists(deal.filter(is_wanted), min_size=1, unique=True)


def stakes(step: str) -> st.SearchStrategy[tuple[Decimal, Decimal]]:
    """Starting money and a bet, both multiples of `step`, within every usual table limit."""
    source, unit = Random(0), Decimal(step)

    def amount(low: int, high: int) -> Decimal:
        return source.randint(int(low / unit), int(high / unit)) * unit

    small = [(amount(100, 120), amount(6, 16)) for _ in range(SPREAD // 4)]
    large = [(amount(4000, 7000), amount(6, 500)) for _ in range(SPREAD // 4)]
    return st.sampled_from(sorted({*small, *large}))
