"""Run a scene at the student's own keyboard: the cards and the luck are chosen, and no more."""

import bdb
import builtins
import json
import os
import pdb
import sys
import traceback

from . import loader, steps
from .chance import Chance
from .decks import Decks
from .hands import Hands
from .remote import Objects
from .serve import Message, Server


class Live(Server):
    """Without the sandbox's console, disk and limits."""

    def __init__(self, folder: str) -> None:
        self.objects, self.decks = Objects(), Decks()
        self.hands = Hands(self.decks, lambda: 0)
        self.chance = Chance(self.hands)
        vars(builtins).update(
            self.hands.hooks(),
            __step__=lambda *_: steps.restart(),
            __look__=lambda: None,
            __glance__=lambda: None,
        )
        sys.breakpointhook = _debug
        loader.install(folder)
        self.chance.install()

    def reset(self, request: Message) -> None:
        loader.edit(request)
        self.decks.reset(request.get("stack"), request.get("cards", "deck"))
        self.chance.reset(
            request.get("seed", 0), request.get("draws", []), request.get("spread", False)
        )


def _debug(*_: object, **__: object) -> None:
    """Stepping passes over our hooks."""
    pdb.Pdb(skip=["blackjack_course.*", "random"]).set_trace(sys._getframe(1))


def _print_crash(error: BaseException) -> None:
    """As Python would, with the student's own lines alone."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in loader.files]
    lines = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
    text = "".join(["\nThe program crashed:\n", *lines])
    print(text.replace(os.getcwd() + os.sep, ""), end="")


def main() -> None:
    del sys.path[0]  # the folder that holds this package
    with open(sys.argv[1], encoding="utf-8") as file:
        messages = [message for message in json.load(file) if "do" in message]
    live = Live(os.getcwd())
    try:
        for message in messages:
            result = live.perform(message)
            if message is messages[-1] and message["do"] == "use" and isinstance(result, dict):
                print(f"{message['name']} returned {live.objects.held[result['ref']]!r}")
    except (EOFError, KeyboardInterrupt, bdb.BdbQuit):
        print()
    except Exception as error:
        _print_crash(error)
        sys.exit(1)
