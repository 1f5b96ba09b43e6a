"""Level 5: what a Hand can do, and whether the game plays with the classes."""

import ast
import contextlib
import re

from ..judging.verdicts import Failure, mismatch
from ..sandbox.child.decks import ONE_DECK
from ..submission.sources import parse
from .cardgame import CardGame
from .classes import Classes
from .decks import expect_names, keeps_only_totals
from .parts import face
from .structure import PLAIN_ROUND, expect_no_other_level, used
from .work import Thing


def _is_public_in_play(parts: Classes, game: CardGame) -> bool:
    """Where the grader cannot fill a hand, the game's may be seen to be an object's public list."""
    if parts.can_use_deck("add_card") or not game.is_playable() or game.profile.tallied:
        return False
    return any(re.search(r"\.[^\W\d_]\w*$", name) for name in game.profile.player.names)


def expect_counting(parts: Classes, game: CardGame) -> None:
    if _is_public_in_play(parts, game):
        return
    parts.insist_on_a_hand()
    has_no_cards = parts.can_use_deck("add_card") and keeps_only_totals(parts, game)
    for ranks in ["789", "97"]:
        with parts.blame.case():
            parts.fresh(f"The grader counted the cards of a hand of {', '.join(ranks)}.")
            hand = parts.hand_of(ranks)
            held = len(ranks) if has_no_cards else len(parts.cards(hand))
            if (count := parts.count("hand_count", hand)) != held:
                got = "no way to count them" if count is None else repr(count)
                raise mismatch(parts.case, str(len(ranks)), got)


def expect_a_card_from_a_hand(parts: Classes, game: CardGame) -> None:
    if _is_public_in_play(parts, game):
        return
    parts.insist_on_a_hand()
    parts.fresh("The grader asked a hand of 7, 8, 9 for each of its cards.")
    hand = parts.hand_of("789")
    held = parts.faces(hand)
    given = parts.all_cards(hand, len(held))
    if not given and _gives_one_card(parts, hand):
        return
    if not given:
        raise mismatch(parts.case, "; ".join(held), "no way to get one")
    if sorted(given) != sorted(held) or parts.faces(hand) != held:
        got = f"{'; '.join(given)}, with {len(parts.cards(hand))} left"
        raise mismatch(parts.case, "; ".join(held), got)


def _gives_one_card(parts: Classes, hand: Thing) -> bool:
    """Whether a member gives one card, such as the face-up one, and leaves it in the hand."""
    held = parts.faces(hand)
    for name in [name for name, needs in parts.members(hand).items() if not needs]:
        with contextlib.suppress(Failure):
            if face(parts.use(hand, name)) in held and parts.faces(hand) == held:
                return True
    return False


def expect_classes_to_be_used(parts: Classes, game: CardGame) -> None:
    parts.require("objects.py")
    reply = game.show(PLAIN_ROUND).console.reply
    module = parts.upload.find("cards.py")
    tree = parse(parts.upload.files[module] if module else b"")
    has_classes = any(isinstance(node, ast.ClassDef) for node in tree.body)  # so is not Level 4's
    expect_no_other_level(game, reply, *["cards"] * (not has_classes))
    called = used(reply, "objects.py")
    wanted = {"get_deck": "deal_card", "get_empty_hand": "add_card"}
    there = [key for key in wanted if parts.has(key) and parts.found[key].file == parts.module]
    if not there:  # one missing class has cost its points already
        expect_names(parts)
    for made_by in there:
        ability = wanted[made_by]
        name = parts.found[made_by].name
        family = parts.family(made_by) + parts.own_calls.heirs(name)
        # A class that lacks the method has lost the points for that already.
        # So has a shoe, which may only take the cards of its decks.
        is_a_shoe = made_by == "get_deck" and len(game.profile.ranks.faces) > ONE_DECK
        must_do_more = parts.has(ability) and not is_a_shoe
        methods = {m for m in called if not (must_do_more and m.endswith(".__init__"))}
        if not any(method.partition(".")[0] in family for method in methods):
            raise mismatch("The grader played a round.", f"calls to the methods of {name}", "none")
