"""The deck and the hands. Each is tried in the module where that can be, and seen in the game."""

from collections import Counter

from ..driver.piles import sightings
from ..driver.profile import Plan
from ..judging.rules import RANKS
from ..judging.verdicts import Failure, NeedsReview, Rule, cannot_follow, mismatch
from ..sandbox.child.decks import SMALLEST_DECK
from ..text import listed
from .cardgame import CardGame
from .parts import Parts, face

SHARED_LIST = "shared list"
OWN_LISTS = "\n(For the other checks, the grader gave each hand a list of its own.)"


def expect_names(parts: Parts) -> None:
    parts.fresh("The grader imported the module.")
    if missing := parts.missing():
        raise Failure(f"{parts.module} lacks {listed(missing)}.", rule=Rule.NAMES)


def expect_deck(parts: Parts, game: CardGame) -> None:
    in_the_game = _games_deck(game) if game_too(parts, game, parts.has("get_deck")) else None
    if parts.has("get_deck"):
        parts.fresh("The grader made a deck.")
        first = parts.new_deck()
        cards = [(face(card), card.rank) for card in parts.cards(first)]
        if failure := _deck_failure(parts.case, cards):
            maker = parts.found["get_deck"]  # with parameters, we may have passed the wrong things
            is_named = parts.abilities["get_deck"].is_name(maker.name) and not maker.needs
            holds_piles = cards and not any(rank for _, rank in cards)  # such as the four suits
            if (holds_piles or not is_named) and game.is_playable() and not in_the_game:
                return  # what we took for a deck is more than that
            if holds_piles and game.is_playable():
                raise NeedsReview(f"The grader could not see the cards in a deck of {cards[0][0]}.")
            raise failure
        parts.refill(first)
        is_shared = (size := len(parts.cards(parts.new_deck()))) != 52 or parts.cards(first)
        if is_shared and not (parts.filler and game.is_playable()):  # the game knows its use
            case = "The grader emptied one deck and made another."
            failure = mismatch(
                case, "a separate deck of 52", f"{size} cards, shared with the first"
            )
            failure.topics.add(SHARED_LIST)
            raise failure
    if in_the_game and (not parts.has("get_deck") or len(game.profile.ranks.faces) > 52):
        raise in_the_game


def _games_deck(game: CardGame) -> Failure | None:
    case, ranks = "The grader looked at the game's deck.", game.profile.ranks
    if game.profile.has_one_suit:
        note = "for the other checks, the grader put in four of each"
        return mismatch(case, "52 cards", f"{len(set(ranks.faces))} cards ({note})")
    if game.profile.has_no_deck and game.deals_a_card_twice():  # else it counts what is left
        got = f"no deck: each card is picked from {len(set(ranks.faces))} values"
        return mismatch(case, "52 cards", got)
    return _deck_failure(case, [(str(list(card)), ranks.of(card)) for card in ranks.faces])


def _deck_failure(case: str, cards: list[tuple[str, str | None]]) -> Failure | None:
    counts = Counter(rank for _, rank in cards)
    is_bare = not any("," in card for card, _ in cards)  # it has no suit, and may have no picture
    are_apart = len({card for card, _ in cards}) == 52  # so 16 tens are pictures, read by points
    if (is_bare or are_apart) and counts == Counter(4 * [*RANKS[4:], *["10"] * 4]):
        return None
    if len(cards) != 52 or any(counts[rank] != 4 for rank in RANKS):
        odd = [f", {counts[rank]} of rank {rank}" for rank in RANKS if counts[rank] != 4]
        got = f"{len(cards)} cards{''.join(odd[:3]) if counts.keys() - {None} else ''}"
        return mismatch(case, "52 cards, 4 of each rank", got)
    faces = Counter(card for card, _ in cards)
    [(twice, times)] = faces.most_common(1)
    parts_in_all = set.intersection(*(set(card.strip("[]").split(", ")) for card in faces))
    if times == 1 or (len(faces) == len(RANKS) and not parts_in_all):  # it has no suits, not one
        return None
    return mismatch(case, "52 different cards", f"{twice}, {times} times")


def expect_hands(parts: Parts, game: CardGame) -> None:
    """A game that can be followed has shown two hands of their own, and one that gains a card."""
    try:
        _expect_hands_in_the_module(parts, game)
    except Failure as failure:
        failure.args = (f"{failure}{OWN_LISTS}",) if _has_one_hand(game) else failure.args
        raise
    if _has_one_hand(game):
        raise Failure(f"The player and the dealer share one hand.{OWN_LISTS}", rule=Rule.HAND)


def _has_one_hand(game: CardGame) -> bool:
    return game.is_playable() and game.profile.own_lists


def _expect_hands_in_the_module(parts: Parts, game: CardGame) -> None:
    if not (parts.can_use_deck("add_card") and parts.can_make_a_hand()):
        if parts.can_use_deck("get_empty_hand") and not parts.found["get_empty_hand"].needs:
            _expect_empty_hands(parts)
        game_too(parts, game, module_was_tried=False)
        return
    if keeps_only_totals(parts, game):
        return
    _expect_empty_hands(parts)
    parts.fresh("The grader added a 7 and an 8 to a new hand, and made a second hand.")
    hand = parts.hand_of(["7", "8"])
    if (held := sorted(str(card.rank) for card in parts.cards(hand))) != ["7", "8"]:
        raise mismatch(parts.case, "a hand of 7, 8", f"a hand of {', '.join(held) or 'no cards'}")
    if shared := parts.cards(parts.new_hand()):
        raise mismatch(parts.case, "an empty second hand", f"one with {len(shared)} cards")


def keeps_only_totals(parts: Parts, game: CardGame) -> bool:
    """Such hands were seen to start afresh and to grow in the game, and hold no card to look at.

    Nor does a dictionary, whose cards could be anywhere in it.
    """
    parts.fresh("The grader added a 7 and an 8 to a new hand.")
    if game.is_lost() and parts.has("get_points"):
        if not parts.cards(hand := parts.hand_of(["7", "8"])) and parts.total(hand).plain:
            raise NeedsReview("The grader could not follow the game, whose hands keep no cards.")
    if not game.is_playable() or not (game.profile.tallied or parts.new_hand().kind == "dict"):
        return False
    return not {"7", "8"} <= {card.rank for card in parts.cards(parts.hand_of(["7", "8"]))}


def _expect_empty_hands(parts: Parts) -> None:
    parts.fresh("The grader made a new hand.")
    if cards := parts.cards(hand := parts.new_hand()):
        raise mismatch(parts.case, "an empty hand", f"one with {len(cards)} cards")
    if hand.kind == "list":
        parts.refill(hand, *parts.cards(parts.new_deck())[:1])
        if parts.cards(parts.new_hand()):
            raise mismatch("The grader made two hands.", "a new list each time", "the same list")


def expect_shuffling(parts: Parts, game: CardGame) -> None:
    if usable := parts.can_use_deck("shuffle") and not parts.is_shuffled_anyway():
        orders, moved = set(), set()
        for seed in range(4):
            parts.fresh("The grader shuffled a new deck, in four separate runs.", seed)
            deck = parts.new_deck()
            before = parts.faces(deck)
            after = parts.faces(parts.shuffled(deck))
            if Counter(after) != Counter(before):
                got = f"{len(set(after))} different cards"
                raise mismatch(parts.case, f"the same {len(before)} cards", got)
            orders.add(tuple(after) if after != before else ())
            moved |= {place for place, card in enumerate(after) if card != before[place]}
        if len(orders) < 4:
            raise mismatch(parts.case, "a new order each time", "the same order")
        if 2 * len(moved) <= len(before):
            got = f"{len(before) - len(moved)} of the {len(before)} cards never moved"
            raise mismatch(parts.case, "any card in any place", got)
    if game_too(parts, game, usable):
        rounds = [game.play(Plan(), seed=seed) for seed in range(6)]
        seen = [[h["faces"] for r in round_.console.replies for h in r.hands] for round_ in rounds]
        if not any(seen):
            raise cannot_follow("it lost sight of the hands", rounds[0].transcript)
        if len(set(map(str, seen))) < 3:
            case = "The grader started the game six times."
            raise mismatch(case, "different cards", "the same cards")
        for seat in (game.profile.player, game.profile.dealer):
            games = (sightings(round_.console.replies) for round_ in rounds)
            hands = ([pile for pile in piles if pile["name"] in seat.names] for piles in games)
            firsts = [str(hand[0]["faces"][0]) for hand in hands if hand]
            has_suits = len(set(game.profile.ranks.faces)) >= SMALLEST_DECK
            if len(firsts) > 3 and len(set(firsts)) == 1 and has_suits:
                case = "The grader started the game six times."
                raise mismatch(case, "any card first", f"always {firsts[0]}")


def expect_dealing(parts: Parts, game: CardGame) -> None:
    if usable := parts.can_use_deck("deal_card"):
        _expect_cards_to_leave(parts)
    if game_too(parts, game, usable) and (twice := game.deals_a_card_twice()):
        raise mismatch(
            "The grader made the random draws repeat.",
            "different cards",
            f"{twice}, twice in one round",
        )


def _expect_cards_to_leave(parts: Parts) -> None:
    parts.fresh("The grader dealt from a new deck.")
    deck = parts.new_deck()
    now = full = Counter(parts.faces(deck))
    left, ranks = full.copy(), {face(card): card.rank for card in parts.cards(deck)}
    for number in range(1, min(full.total(), 52) + 1):
        card = parts.do("deal_card", deck)
        before, now = now, Counter(parts.faces(deck))
        if number > 10 and now != before and now.total() > left.total():
            break  # it refills itself when it runs low
        if left.total() == now.total() == 1:
            break  # it keeps its last card back, or remembers what it dealt
        dealt = face(card)
        if not left[dealt]:  # it may have been turned up, or given its points, as it was dealt
            dealt = next((gone for gone in left - now if ranks[gone] == card.rank), dealt)
        if not left[dealt]:
            raise mismatch(parts.case, f"card {number} to be one of the deck's", face(card))
        left[dealt] -= 1
        may_keep_it = now.total() == full.total() and "list" not in (card.kind, deck.kind)
        if now != +left and not (may_keep_it and parts.stated_size(deck) in (None, left.total())):
            expected = f"{left.total()} cards left, without {dealt}"
            raise mismatch(parts.case, expected, f"{now.total()} cards left")


def game_too(parts: Parts, game: CardGame, module_was_tried: bool) -> bool:
    """Either is enough to judge by. With neither, this raises why the game cannot be played."""
    if module_was_tried or game.is_playable():
        return game.is_playable()
    if parts.is_unfamiliar():
        raise NeedsReview(
            f"The game cannot be played, and the grader could not tell how to use {parts.module}."
        )
    return bool(game.profile)
