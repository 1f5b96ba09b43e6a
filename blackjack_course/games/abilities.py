"""What a deck and a hand must be able to do: the usual names, and a trial for each."""

from collections import Counter

from ..judging import rules
from ..sandbox.child.decks import SMALLEST_DECK
from .parts import Ability, Parts, face

COUNT = r"(get)?(cards?)?(count|len|length|size|remaining|left)(cards)?"
OF_A_DECK = {"shuffle", "deal_card", "deck_count"}
TRIAL_HANDS = ["78", "A6", "A59", "95A", "AA", "9AAA"]  # no pictures, which may be mispriced


def _makes_deck(parts: Parts) -> bool:
    return len(set(parts.faces(parts.new_deck()))) >= SMALLEST_DECK


def _shuffles(parts: Parts) -> bool:
    before = parts.faces(deck := parts.new_deck())
    draws = parts.calls[-1].reply.draws
    after = parts.faces(parts.shuffled(deck))
    is_by_chance = parts.calls[-1].reply.draws > draws
    return is_by_chance and after != before and Counter(after) == Counter(before)


def _deals(parts: Parts) -> int:
    before = parts.faces(deck := parts.new_deck())
    card = parts.do("deal_card", deck)
    is_a_card = bool(card.rank) or face(card) in before  # a joker has no rank
    return is_a_card and 1 + (len(parts.cards(deck)) == len(before) - 1)


def _makes_hand(parts: Parts) -> bool:
    hand = parts.do("get_empty_hand")
    return hand.kind == "list" and not parts.cards(hand)


def _adds(parts: Parts) -> bool:
    return sorted(str(card.rank) for card in parts.cards(parts.hand_of("78"))) == ["7", "8"]


def _scores(parts: Parts) -> int:
    right = 0
    for hand in TRIAL_HANDS:
        parts.reload()
        right += parts.total(parts.hand_of(hand)).plain == rules.total(hand)
        if not right:
            break
    return right


def _counts_deck(parts: Parts) -> bool:
    deck = parts.new_deck()
    return bool(parts.do("deck_count", deck).plain == len(parts.cards(deck)))


def _counts_hand(parts: Parts) -> bool:
    """Hands hold more if they share one list, and none if they keep only a total."""
    hands = ((parts.hand_of(ranks), len(ranks)) for ranks in ["78", "789"])
    return all(parts.do("hand_count", h).plain == (len(parts.cards(h)) or n) for h, n in hands)


def _gives_card(parts: Parts) -> bool:
    hand = parts.hand_of("78")
    return parts.do("get_card", hand, 1).rank in ("7", "8") and len(parts.cards(hand)) == 2


SHARED = {
    "get_deck": Ability("make a deck", r"(get|create|make|build|new|generate)?deck", _makes_deck),
    "shuffle": Ability("shuffle a deck", r"shuffled?(deck|cards)?", _shuffles),
    "deal_card": Ability("deal a card", r"(deal|draw)(one)?(cards?)?", _deals),
    "get_empty_hand": Ability(
        "make an empty hand", r"((get|create|make|new)?empty)?hand", _makes_hand
    ),
    "add_card": Ability("add a card to a hand", r"add(card)?(tohand)?", _adds),
    "get_points": Ability(
        "get a hand's total",
        r"(get|calculate|calc)?(hand|total)?(points|total|value|score)",
        _scores,
    ),
}
OF_CLASSES = {
    **{key: SHARED[key] for key in ("get_deck", "get_empty_hand")},  # a deal may need a hand
    **SHARED,
    "deck_count": Ability("count a deck's cards", COUNT, _counts_deck),
    "hand_count": Ability("count a hand's cards", COUNT, _counts_hand),
    "get_card": Ability("get one of a hand's cards", r"get(card|item)(at)?", _gives_card),
}
