"""Levels 3 to 5: the program is really built the way that the level teaches."""

import ast
import re

import pytest

from blackjack_course.games.parts import face
from blackjack_course.judging.rules import hard_total
from blackjack_course.judging.verdicts import Failure, insist_on_running, mismatch
from blackjack_course.text import listed, quoted
from blackjack_course.uploads import parse


def used(reply, file):
    """The functions and methods of a file that were called."""
    return {name.partition(":")[2] for name in reply.called if name.lower().startswith(f"{file}:")}


def expect_no_other_level(reply, *also):
    for module in reply.loaded:
        if re.fullmatch(r"level\d_blackjack", module) or module.lower() in also:
            raise Failure(f"The game imports {module}.py, which belongs to another level.")


@pytest.mark.points(level3=8)
def test_functions(game):
    """The program is organised into functions

    Hint: give each job a name: showing the title, drawing an outcome, paying the bet.
    """
    reply = game.play(game.plan_that_works(), game.profile, watch=True).reply
    expect_no_other_level(reply)
    if len(reply.called) < 2:
        got = listed(used(reply, "level3_blackjack.py") or ["none"])
        raise mismatch("The grader played a round.", "at least two functions to be called", got)


@pytest.mark.points(level4=1)
def test_module_is_quiet(parts, game):
    """cards.py neither prints nor asks

    Hint: the script does the talking. Put any trial code under a main guard.
    """
    parts.fresh("The grader used the functions of cards.py.")
    imported = parts.imported(parts.require("cards.py"))
    insist_on_running(imported, "The grader imported cards.py.", "nothing to happen")
    parts.reload()
    for ability in filter(parts.has, ["shuffle", "deal_card"]):
        parts.do(ability, parts.new_deck())
    if parts.has("get_points"):
        parts.total(parts.hand_of(["7", "8"]))
    text = imported.text + "".join(call.text for call in parts.calls if not call.asked_about_ace)
    if text or imported.value is None:
        raise mismatch(parts.case, "silence", f"output or a question\n{quoted(text, 3)}")
    called = used(game.show("10 8 v 10 9").reply, "cards.py") if game.is_playable() else set()
    called -= {member.name for member in parts.found.values()}  # those were heard above
    for function in parse(parts.upload.files[parts.module]).body:
        if getattr(function, "name", "") in called and "id='print'" in ast.dump(function):
            got = f"{function.name} prints"
            raise mismatch("The grader played a round.", "silence from cards.py", got)


@pytest.mark.points(level4=2)
def test_lists(game):
    """The game keeps its cards in lists

    Hint: a card is a list, and a hand is a list of cards.
    """
    hands = [hand["kinds"] for hand in game.show("10 8 v 10 9", moves=0).reply.hands]
    if ["list", "list"] not in hands:
        got = "a {} of {}s".format(*hands[0]) if hands else "no hand of cards"
        raise mismatch("The grader looked at the hands during a round.", "a list of lists", got)


@pytest.mark.points(level4=3)
def test_module_is_used(game):
    """The game plays with the functions of cards.py

    Hint: import cards, and call its functions instead of repeating their work.
    """
    reply = game.show("10 8 v 10 9").reply
    expect_no_other_level(reply)
    if len(called := used(reply, "cards.py")) < 2:
        got = f"only {listed(called)}" if called else "none"
        raise mismatch("The grader played a round.", "calls to the functions of cards.py", got)


@pytest.mark.points(level5=2)
def test_card_class(parts):
    """A Card knows its points, and describes itself as text

    Hint: the points and the text both belong in the Card class.
    """
    parts.fresh("The grader looked at the cards of a new deck.")
    cards = parts.cards(parts.new_deck())
    if not cards or cards[0].kind.lower() != "card":
        raise mismatch(
            parts.case,
            "Card objects",
            str(cards[0]) if cards else "no cards",
            ["deck"] * (not cards),
        )
    readings = parts.readings(cards)
    pips = [
        (i, hard_total([card.rank])) for i, card in enumerate(cards) if card.rank not in ("A", None)
    ]
    if not any(all(str(values[i]) == str(points) for i, points in pips) for values in readings):
        raise mismatch(
            parts.case,
            "a member that gives each card's points",
            "none",
            ["face card", "number card"],
        )
    if not any(len(set(map(str, values))) == len(set(map(face, cards))) for values in readings):
        raise mismatch(
            parts.case,
            "a text for each card, such as Ace of Spades",
            "none that tells the cards apart",
        )


@pytest.mark.points(level5=2)
def test_counting(parts):
    """A Deck and a Hand count their cards

    Hint: the count must follow the cards as they come and go.
    """
    parts.fresh("The grader counted the cards of a deck and of a hand.")
    deck = parts.new_deck()
    hand, dealt = (
        parts.hand_of("789"),
        parts.has("deal_card") and "dealing" not in parts.ledger.broken,
    )
    size = len(parts.cards(deck))
    if dealt:
        parts.do("deal_card", deck)
    for ability, owner, right in [
        ("deck_count", deck, size - dealt),
        ("hand_count", hand, len(parts.cards(hand))),
    ]:
        if (got := parts.count(ability, owner)) != right:
            raise mismatch(parts.case, f"{right} in the {owner.kind}", repr(got))


@pytest.mark.points(level5=2)
def test_get_card(parts):
    """A Hand gives one of its cards without losing it

    Hint: indexing a list leaves it as it is; pop does not.
    """
    parts.fresh("The grader asked a hand of 7, 8, 9 for each of its cards.")
    hand = parts.hand_of("789")
    held = parts.faces(hand)
    given = parts.all_cards(hand, len(held))
    if sorted(given) != sorted(held) or parts.faces(hand) != held:
        raise mismatch(
            parts.case, "; ".join(held), f"{'; '.join(given)}, with {len(parts.cards(hand))} left"
        )


@pytest.mark.points(level5=4)
def test_classes_are_used(game):
    """The game plays with the classes of objects.py

    Hint: deal Cards from a Deck into Hands, and let the Hand work out its total.
    """
    reply = game.show("10 8 v 10 9").reply
    expect_no_other_level(reply, "cards")
    methods = [name.lower() for name in used(reply, "objects.py") if not name.endswith("init__")]
    for name in ["Deck", "Hand"]:
        if not any(method.startswith(f"{name.lower()}.") for method in methods):
            raise mismatch(
                "The grader played a round.", f"calls to the methods of {name}", "none", ["names"]
            )
