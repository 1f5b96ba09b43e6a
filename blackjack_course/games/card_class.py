"""Level 5: whether a Card tells its points and describes itself, by any of its members."""

import contextlib
from itertools import product

from ..judging.rules import hard_total
from ..judging.verdicts import Failure, Rule, mismatch
from .cardgame import CardGame
from .classes import Classes
from .parts import face
from .work import Thing


def expect_card_class(parts: Classes, game: CardGame) -> None:
    shunned = game.profile.shunned if game.is_playable() else ()  # which another check reports
    parts.fresh("The grader looked at the cards of a new deck.")
    cards = parts.cards(parts.new_deck())
    if not cards:
        raise mismatch(parts.case, "Card objects", "no cards", rule=Rule.DECK)
    if cards[0].kind in ("list", "tuple", "dict", "str", "int"):
        has_class = any("Card" in parts.members(module) for module in parts.modules.values())
        rule = None if has_class and parts.has("get_deck") else Rule.NAMES
        raise mismatch(parts.case, "Card objects", str(cards[0]), rule=rule)
    cards = [card for card in cards if tuple(card.plain) not in shunned]
    readings = parts.readings(cards)
    if _card_failure(parts, cards, readings):
        readings += _readings_with_arguments(parts, cards) + _readings_when_turned(parts, cards)
    if failure := _card_failure(parts, cards, readings):
        raise failure


def _card_failure(
    parts: Classes, cards: list[Thing], readings: list[list[object]]
) -> Failure | None:
    readings = readings + [list(part) for values in readings for part in _parts_of(values)]
    pips = {n: hard_total([c.rank]) for n, c in enumerate(cards) if c.rank and c.rank != "A"}
    # Points that are wrong for some ranks are for the check on totals to report.
    numeric = [values for values in readings if all(str(values[n]).isdigit() for n in pips)]
    right = [sum(str(values[n]) == str(pips[n]) for n in pips) for values in numeric]
    needed = len(pips) // 4 if parts.blame.evidence(Rule.CARD_VALUES) else len(pips)
    if max(right, default=0) < needed:
        return mismatch(parts.case, "a member that gives each card's points", "none")
    if not any(len(set(map(str, values))) == len(set(map(face, cards))) for values in readings):
        expected = "a text for each card, such as Ace of Spades"
        return mismatch(parts.case, expected, "none that tells the cards apart")
    return None


def _parts_of(values: list[object]) -> list[tuple[object, ...]]:
    """A card's rank may be a pair or a dictionary that holds its points too."""
    lists = [value for value in values if isinstance(value, list)]
    return list(zip(*lists, strict=False)) if len(lists) == len(values) else []


def _readings_when_turned(parts: Classes, cards: list[Thing]) -> list[list[object]]:
    """A card may lie face down, and tell nothing until a method has turned it over."""
    readings, wanted = [], set(map(face, cards))
    for name in parts.plain_methods(cards[0]):
        with contextlib.suppress(Failure):
            cards = parts.fresh_cards(wanted)
            if all(parts.use(card, name).plain is None for card in cards):
                others = (n for n, needs in parts.members(cards[0]).items() if not needs)
                others = (other for other in others if other != name)
                readings += [[parts.read(card, other) for card in cards] for other in others]
    return readings


def _readings_with_arguments(parts: Classes, cards: list[Thing]) -> list[list[object]]:
    """As `Classes.readings`, for such members as `describe(hidden)` and `points(ace)`."""
    readings, wanted = [], set(map(face, cards))
    members = [(n, needs) for n, needs in parts.members(cards[0]).items() if needs]
    for (name, needs), value in product(members, [False, True, 11]):
        with contextlib.suppress(Failure):
            cards = parts.fresh_cards(wanted)  # it may change them
            readings.append([parts.read(card, name, *[value] * len(needs)) for card in cards])
    return readings
