"""What a person would type at a side question, by its wording alone."""

import re
from collections.abc import Iterator

from . import prompts
from .prompts import Prompt, spellings

NAME = "Sam"
NONSENSE = "?"
YES_NO = ["y", "yes", "n", "no"]
MOST_WORDS = 16  # of a prompt, that are tried as answers when nothing else will do
FEWER_ROUNDS = [100, 50, 20, 10, 5]  # for a game that will not play so many


def answers(prompt: Prompt) -> list[str]:
    """What a person would try, the likeliest first."""
    worded = [w for answer in _answers(prompt) for w in [answer, *in_capitals(prompt, [answer])]]
    capitals = [spelling for answer in worded for spelling in spellings(answer)]
    return list(
        dict.fromkeys(
            [*worded, *capitals, "", "y", "yes", "n", NAME, "1", "30", *prompt.words[:MOST_WORDS]]
        )
    )


def promises_to_go_on(prompt: Prompt) -> list[str]:
    """The offered answers that mean "another round", if the prompt plainly asks about one."""
    asks_again, asks_to_quit = prompt.asks(prompts.AGAIN), prompt.asks(prompts.QUIT)
    if any(Prompt(0, prompt.offers.get(no, "")).says(prompts.QUIT) for no in ("n", "no")):
        return []  # "y to play, or n to exit" explains its own answers
    goes_on = any(Prompt(0, prompt.offers.get(yes, "")).says(prompts.AGAIN) for yes in ("y", "yes"))
    if asks_to_quit and (goes_on or prompt.asks(prompts.AN_ORDER)):
        return []  # so do "Quit? (y to continue)" and "To quit, type no"
    if prompt.asks(prompts.NEGATION):
        return []  # "Not done yet?"
    if prompt.says(prompts.SIDE_OFFER) or prompt.is_pause or asks_again == asks_to_quit:
        return []
    if not prompt.is_yes_no and (prompt.offers or not prompt.says(r"play|round|hand|game")):
        return []
    words = ["y", "yes"] if asks_again else ["n", "no"]
    return _numbered(prompt, words) + ([word for word in words if word in prompt.offers] or words)


def _numbered(prompt: Prompt, words: list[str]) -> list[str]:
    """The numbers that stand for these words, as in "1. Yes, play again"."""
    labels = {key: Prompt(0, label).words[:1] for key, label in prompt.offers.items()}
    return [key for word in words for key in labels if key.isdigit() and labels[key] == (word,)]


def in_capitals(prompt: Prompt, words: list[str]) -> list[str]:
    """These words as the question spells them, where that is with a capital."""
    shown = prompts.WORD.findall(prompt.screen.rstrip().rpartition("\n")[2])
    return [word for word in shown if word.lower() in words and word not in words]


def _answers(prompt: Prompt) -> Iterator[str]:
    yield from promises_to_go_on(prompt)
    if prompt.count:
        yield prompt.count
        named = sorted(map(int, re.findall(r"\b\d{1,3}\b", prompt.question)))[-1:]
        yield from map(str, [*named, *FEWER_ROUNDS]) if prompt.counts_rounds else ()
    if prompt.is_pause or prompt.refusal is not None:
        yield prompt.refusal or ""
    if prompt.says(prompts.NAME) and not prompt.is_yes_no:
        yield NAME
    yes_no = ["n", "no", "y", "yes"] if prompt.says(prompts.SIDE_OFFER) else YES_NO

    def unlikeliness(key: str) -> int:
        meaning = Prompt(0, prompt.offers[key])
        if meaning.says(prompts.NO_THANKS) and not prompt.is_yes_no:
            return -2
        is_avoided = meaning.says(f"{prompts.QUIT}|{prompts.SIDE_OFFER}")
        return is_avoided - meaning.says(r"play|start|new|deal|begin|bet|continue")

    offers = sorted(prompt.offers, key=unlikeliness)
    yield from offers if prompt.is_either_or else ()
    if prompt.is_yes_no or prompt.is_closed:
        yield from _numbered(prompt, yes_no)
        yield from sorted(yes_no, key=lambda word: word not in prompt.offers)
    yield from offers
    if prompt.says(prompts.A_SCALE):
        yield "1"
