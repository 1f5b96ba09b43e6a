"""Levels 3 and 4: the program is really built with functions, a module and lists."""

import ast
import contextlib
import re

from ..judging.records import Reply
from ..judging.rules import Deal
from ..judging.verdicts import Failure, cannot_follow, insist_on_running, mismatch
from ..submission.sources import parse
from ..text import listed, quoted
from .cardgame import CardGame
from .decks import game_too
from .game import Game
from .parts import Parts

PLAIN_ROUND = "10 8 v 10 9"
TIMES = {"shuffle": 1, "deal_card": 50}  # a deck that runs low may say so
LONG_ROUNDS = ["10 2 6 v 10 2 7", "K 2 A v Q 2 A 4"]


def used(reply: Reply, file: str) -> set[str]:
    """The functions and methods of a file that were called."""
    return {name.partition(":")[2] for name in reply.called if name.lower().startswith(f"{file}:")}


def expect_no_other_level(game: Game, reply: Reply, *also: str) -> None:
    for module in reply.loaded:
        if f"{module}.py" == game.upload.assignment.script:
            continue  # a helper module may import the script in turn
        if re.fullmatch(r"level\d_blackjack", module) or module.lower() in also:
            raise Failure(f"The game imports {module}.py, which belongs to another level.")


def expect_functions(game: Game) -> None:
    round_ = game.play(game.plan_that_works(), watch=True)
    reply = round_.console.reply
    expect_no_other_level(game, reply)
    if len(reply.called) < 2 and len(_called_in_any_round(game)) < 2:
        if round_.record.after is None:
            insist_on_running(reply, "The grader played a round.", "it to be played to its end")
        got = listed(used(reply, "level3_blackjack.py") or ["none"])
        raise mismatch("The grader played a round.", "at least two functions to be called", got)


def _called_in_any_round(game: Game) -> set[str]:
    """A function may serve only one outcome, or the farewell."""
    called: set[str] = set()
    for outcome in game.payouts.plain_rounds():
        round_ = game.play(game.plan(outcome), watch=True)
        for answers in range(round_.result_at, round_.answers + 1):
            for word in ("x", "n"):
                called.update(round_.console.rewound(answers).fork(word).reply.called)
    return called


def expect_quiet_module(parts: Parts, game: CardGame) -> None:
    parts.fresh("The grader used the functions of cards.py.")
    file = parts.require("cards.py")
    imported = parts.imported(file)
    insist_on_running(imported, "The grader imported cards.py.", "nothing to happen")
    game_too(parts, game, module_was_tried=bool(parts.found))
    parts.reload()
    if parts.can_use_deck("get_points"):  # first, since it may load the module again
        with contextlib.suppress(Failure):
            parts.total(parts.hand_to_count(("7", "8")))
    for ability in filter(parts.can_use_deck, TIMES):
        with contextlib.suppress(Failure):  # which is the matter of that function's check
            deck = parts.new_deck()
            for _ in range(TIMES[ability]):
                parts.do(ability, deck)
    calls = [call for call in parts.calls if not call.asked_about_ace]
    text = imported.text + "".join(call.transcript for call in calls)
    if text or imported.value is None:
        raise mismatch(parts.case, "silence", f"output or a question\n{quoted(text, 3)}")
    if not game.is_playable():
        return
    called = used(game.show(PLAIN_ROUND).console.reply, "cards.py")
    called -= {member.name for member in parts.found.values()}  # those were heard above
    for function in parse(parts.upload.files[file]).body:
        if isinstance(function, ast.FunctionDef) and function.name in called:
            if "id='print'" in ast.dump(function):
                got = f"{function.name} prints"
                raise mismatch("The grader played a round.", "silence from cards.py", got)


def expect_lists(game: CardGame) -> None:
    round_ = game.show(PLAIN_ROUND, moves=0)
    kinds = next((hand.kinds for hand in round_.hands if hand.kinds), None)
    if not kinds:
        raise cannot_follow("it lost sight of the hands", round_.transcript)
    if kinds != ["list", "list"]:
        got = (
            "no list, but a running total" if kinds[0] == "Total" else "a {} of {}s".format(*kinds)
        )
        raise mismatch("The grader looked at the hands during a round.", "a list of lists", got)


def expect_module_to_be_used(parts: Parts, game: CardGame) -> None:
    """A module of one function has lost the points for that already."""
    tree = parse(parts.upload.files[parts.require("cards.py")])
    functions = sum(isinstance(node, ast.FunctionDef) for node in ast.walk(tree))
    reply = game.show(PLAIN_ROUND).console.reply
    expect_no_other_level(game, reply)
    called = used(reply, "cards.py")
    for deal in LONG_ROUNDS:
        if len(called) < 2 and game.can_deal(Deal.of(deal)):
            called |= used(game.show(deal).console.reply, "cards.py")
    if len(called) < (1 if functions == 1 else 2):
        got = f"only {listed(called)}" if called else "none"
        raise mismatch("The grader played a round.", "calls to the functions of cards.py", got)
