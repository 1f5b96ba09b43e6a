"""Learn how a card game deals: its words, the places of its deck, and who gets which."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations

from ..judging.rules import PAYS, TENS, Deal, is_blackjack, is_soft, total
from ..judging.verdicts import Failure, crash_site, mismatch, trouble
from ..text import quoted
from .balance import READERS
from .game import Game, Plan
from .learning import best_reader, insist_on_money, stuck, with_closing
from .session import Profile, Round

MOVE_WORDS = [
    "h s",
    "hit stand",
    "hit stay",
    "H S",
    "Hit Stand",
    "HIT STAND",
    "y n",
    "yes no",
    "1 2",
]
LOW_CARDS = [rank for rank in "2345" for _ in range(4)]
# Rounds without aces, faces or close calls. Only the true order gets them all right.
PROBES = [
    Deal.of(text)
    for text in [
        "10 10 v 2 3 4 9",
        "7 3 4 v 9 9",
        "2 3 6 9 v 10 8",
        "10 9 v 4 10 10",
        "8 10 v 3 7 10",
        "3 10 7 v 9 9",
        "10 10 v 9 9",
        "9 9 v 10 10",
    ]
]


def learn_dealing(game: Game, profile: Profile) -> Profile:
    profile = _with_opening(game, profile)
    opening = len(profile.places)
    profile = _with_words(game, profile)
    stands = [
        _low_round(profile, ["stand"], ranks)
        for ranks in (LOW_CARDS, LOW_CARDS[::-1], ["9", "10"] * 4)
    ]
    profile = _with_places(game, with_closing(profile, game.plays(stands)))
    return _with_order(game, profile, opening)


def seats(order: str, deal: Deal) -> list[tuple[str, str]]:
    """Return who gets each card, and its rank. "*" is the rest of the dealer's; "X" is burnt."""
    left = {"P": list(deal.player), "D": list(deal.dealer), "X": [""]}
    dealt = []
    for seat in order + "P" * (len(deal.player) - 2) + "*":
        count = len(left["D"]) if seat == "*" else 1
        seat = seat.replace("*", "D")
        dealt += [(seat, left[seat].pop(0)) for _ in range(count)]
    return dealt


def plan_for(profile: Profile, deal: Deal, next_card: str = "") -> Plan:
    """Stack the deck for a deal. Any card worth ten stands in for one that has run out."""
    left = Counter(profile.deck)

    def take(rank: str) -> str:
        rank = next((r for r in [rank, *TENS * (rank in TENS)] if left[r] > 0), rank)
        left[rank] -= 1
        return rank

    deal = Deal(tuple(map(take, deal.player)), tuple(map(take, deal.dealer)))
    if missing := [rank for rank, count in left.items() if count < 0]:
        raise Failure(f"{deal}\nThe game's deck has too few cards of rank {missing[0]}.", ["deck"])
    ranks = [rank for _, rank in seats(profile.order, deal)] + [
        take(next_card or deal.next_card),
        take("10"),
    ]
    moves = ["hit"] * (len(deal.player) - 2) + ["stand"]
    is_over = total(deal.player) > 21 or is_blackjack(deal.player)
    if is_over and profile.closing_prompt and profile.closing_prompt.repeats(profile.move_prompt):
        moves.pop()  # it deals again without a bet, and this would be the next round's move
    stack = list(zip(profile.places, ranks, strict=False))
    return Plan(
        deal.outcome, moves, {"stack": stack, "ace": "11" if is_soft(deal.player) else "1"}, deal
    )


def _low_round(profile: Profile, moves: Sequence[str], ranks: Sequence[str] = LOW_CARDS) -> Plan:
    return Plan(
        moves=moves, setup={"stack": list(zip(profile.places, ranks, strict=False)), "watch": True}
    )


def _places(round_: Round) -> tuple[int, ...]:
    return tuple(place for place, _ in round_.reply.drawn)


def _with_opening(game: Game, profile: Profile) -> Profile:
    """See which places are dealt first. Then, with no blackjack there, the move prompt."""
    for _ in range(3):
        round_ = game.play(_low_round(profile, []), profile)
        profile = replace(profile, places=_places(round_), deck=tuple(round_.reply.deck))
    if len(profile.places) < 2:
        raise stuck(round_.console, "no cards were seen to come from a deck")
    if not round_.prompt or round_.prompt.repeats(profile.bet_prompt):
        raise stuck(
            round_.console, "it did not ask the player to hit or stand", profile.plainly_bets
        )
    return replace(profile, move_prompt=round_.prompt)


def _with_words(game: Game, profile: Profile) -> Profile:
    """Find the pair of words that do something which nonsense does not."""
    prompt = profile.move_prompt
    assert prompt

    def say(word: str) -> Round:
        return game.play(_low_round(profile, ["word"]), replace(profile, words={"word": word}))

    def effect(round_: Round) -> tuple[bool, int, str]:
        return (
            profile.is_move(round_.prompt) and prompt.likeness(round_.prompt)[0] > 0.5,
            len(_places(round_)),
            crash_site(round_.reply),
        )

    nonsense = effect(say("?"))
    one_more_card = (True, len(profile.places) + 1, "")
    scores = {}
    for pair in sorted(MOVE_WORDS, key=lambda pair: not prompt.offers(*pair.split())):
        hit, stand = (effect(say(word)) for word in pair.split())
        clues = [hit == one_more_card, hit != nonsense, not stand[0], stand != nonsense]
        scores[pair] = sum(clues) * (hit != stand)
        if scores[pair] == len(clues):
            break
    best = max(scores, key=scores.__getitem__)
    if scores[best] < 2:
        round_ = say("stand")
        if not prompt.offers("hit", "stand") or trouble(round_.reply):
            raise stuck(round_.console, "it does not seem to take h and s, or hit and stand")
        raise mismatch(
            "The grader answered h, s, hit and stand.",
            "a card for a hit, and the end of the turn for a stand",
            f"the same for both\n{quoted(round_.console.transcript, 8)}",
        )
    return replace(profile, words=dict(zip(["hit", "stand"], best.split(), strict=True)))


def _with_places(game: Game, profile: Profile) -> Profile:
    """Low cards make long rounds, and each round shows where the next cards come from."""
    for hits in (0, 5):
        for _ in LOW_CARDS:
            places = _places(game.play(_low_round(profile, ["hit"] * hits + ["stand"]), profile))
            if len(places) <= len(profile.places):
                break
            profile = replace(profile, places=places[: len(LOW_CARDS)])
    return profile


def _with_order(game: Game, profile: Profile, opening: int) -> Profile:
    """Play the probes under each possible order, and keep the one that explains most."""
    orders = _orders(opening) if opening <= 4 else []
    if opening > 3:  # a card may be burnt
        orders += ["X" + order for order in _orders(opening - 1)]
    if opening > 4:  # the dealer may play first
        orders += [order + "*" for order in _orders(4)] + ["DD*PP"]

    @cache
    def probe(order: str, deal: Deal) -> Round:
        guess = replace(profile, order=order)
        return game.play(plan_for(guess, deal), guess, watch=True)

    def clues(order: str) -> Iterator[int]:
        return (_clues(order, deal, probe(order, deal)) for deal in PROBES)

    perfect = next(([order] for order in orders if all(n == 6 for n in clues(order))), None)
    scores = {order: sum(clues(order)) for order in perfect or orders}
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    rounds = [probe(best, deal) for deal in PROBES]
    rivals = [o for o in others if scores[o] == scores[best] and ("X" in o) == ("X" in best)]
    if scores[best] < 2 * len(PROBES) or rivals:
        crashed = [round_ for round_ in rounds if trouble(round_.reply)]
        raise stuck((crashed or rounds)[0].console, "it could not tell who gets which card")
    insist_on_money(profile, rounds, understood=True)
    pays = [PAYS[deal.outcome] for deal in PROBES]
    reader = best_reader(
        lambda reader: sum(r.gain(reader) == p for r, p in zip(rounds, pays, strict=True))
    )
    return replace(profile, order=best, reader=reader)


def _orders(cards: int) -> list[str]:
    orders = {"".join(order) for order in permutations("PPDD"[:cards])}
    return sorted(orders, reverse=True)


def _clues(order: str, deal: Deal, round_: Round) -> int:
    """How well a round fits, out of 6. A wrong dealer or payout spoils only some clues."""
    hands = [hand["ranks"] for hand in round_.at_last_move.hands]
    dealer = deal.dealer if "*" in order else deal.dealer[: order.count("D")]
    is_held = sorted(deal.player) in hands and (not dealer or sorted(dealer) in hands)
    all_drawn = len(round_.reply.drawn) == len(seats(order, deal))
    right_way = any((round_.gain(reader) or 0) * PAYS[deal.outcome] > 0 for reader in READERS)
    return 3 * is_held + 2 * all_drawn + right_way
